use tilefall::internals::editor::{Brush, Detail, Draft, Field, Mirror, Sketch, Stroke, Tool};
use tilefall::internals::engine::{Element, Goal, RuleSet};
use tilefall::internals::text::Language;

use crate::{draft, painted, picture};

const PLAIN: Mirror = Mirror { across: false, down: false };

fn open() -> Draft {
    draft("rules: 2\nsize: 5x5")
}

/// `draft` after a drag through these cells.
fn drawn(draft: &Draft, brush: &str, mirror: Mirror, cells: &str) -> Draft {
    let (grid, brush) = (draft.level().board.grid(), Brush::named(brush, RuleSet::Second).unwrap());
    let cells: Vec<_> = cells.split(' ').map(|name| grid.cell_named(name).unwrap()).collect();
    let mut sketch = Sketch::begin(brush, Tool::Rectangle, mirror, cells[0]).unwrap();
    cells.iter().for_each(|&cell| sketch.reach(grid, cell));
    let draw = |level: &mut _| {
        sketch.draw(level);
        Ok(())
    };
    draft.edited(draw).unwrap()
}

/// The lines below the board.
fn lines(draft: &Draft) -> Vec<&str> {
    let is_feature =
        |line: &&str| Element::all().any(|it| line.starts_with(&format!("{}:", it.name())));
    draft.text().lines().filter(is_feature).collect()
}

#[test]
fn every_element_has_a_brush() {
    for element in Element::all().filter(|element| element.is_in(RuleSet::Second)) {
        let lays_it = |brush: Brush| {
            let after = drawn(&open(), &brush.name(), PLAIN, "b1 b2");
            !after.level().board.cells(element).is_empty()
        };
        assert!(Brush::all(RuleSet::Second).into_iter().any(lays_it), "{element:?}");
    }
}

#[test]
fn a_drag_gives_the_line_that_it_looks_like() {
    for (brush, cells, expected) in [
        ("wall", "b2 c2", &["wall: b2 c2"][..]),
        ("wall", "a2 c3", &["wall: a2 a3", "wall: b2 b3", "wall: c2 c3"]),
        ("wall", "a1 a3", &["wall: a1 b1", "wall: a2 b2", "wall: a3 b3", "wall: a3 a4"]),
        ("wall", "b2", &[]),
        ("portal", "a5 c3 e1", &["portal: a5 > e1"]),
        ("belt", "a2 d2 d4", &["belt: a2 > d2 > d4"]),
        ("belt", "a2 e2 c2", &["belt: a2 > c2"]),
        ("belt", "b2 d2 d4 b4 b2", &["belt: b2 > d2 > d4 > b4 > b2"]),
        ("curtain", "a4 e5", &["curtain: a4 e5 20 red"]),
        ("relic", "b3 c4", &["relic: b3 c4"]),
        ("dispenser", "c1", &["dispenser: c1 a every 3"]),
    ] {
        let after = drawn(&open(), brush, PLAIN, cells);
        assert_eq!((lines(&after), after.problem()), (expected.to_vec(), None), "{brush} {cells}");
        assert_eq!(lines(&drawn(&after, brush, PLAIN, cells)), [""; 0], "again takes it away");
    }
}

#[test]
fn a_line_is_mirrored_unless_it_would_meet_its_image() {
    let across = |brush, cells| {
        lines(&drawn(&open(), brush, Mirror { across: true, down: false }, cells)).join(", ")
    };
    assert_eq!(across("portal", "a5 b1"), "portal: a5 > b1, portal: e5 > d1");
    assert_eq!(across("belt", "a2 e2"), "belt: a2 > e2");
}

#[test]
fn a_new_line_takes_the_place_of_its_own_kind_only_and_the_eraser_takes_lines_first() {
    let before = draft("rules: 2\n? ? ?\n?i ? ?\n? ? ?\nbelt: a2 > c2\nportal: b3 > a1");
    assert_eq!(
        lines(&drawn(&before, "belt", PLAIN, "b1 b3")),
        ["portal: b3 > a1", "belt: b1 > b3"]
    );
    let once = painted(&before, "eraser", PLAIN, &[3]);
    assert_eq!((lines(&once), picture(&once)), (vec!["portal: b3 > a1"], picture(&before)));
    assert_eq!(picture(&painted(&once, "eraser", PLAIN, &[3])), "? ? ? / ? ? ? / ? ? ?");
}

#[test]
fn a_rectangle_and_a_fill_paint_their_cells() {
    let before = draft("rules: 2\n? ? ?\nc c c\n? ? ?");
    assert_eq!(picture(&drawn(&before, "m", PLAIN, "c3 a1 b2")), "? ? ? / c m m / ? m m");
    let (stroke, cells) = (Stroke::laying(Brush::Hole, PLAIN), Tool::Fill.reach(before.level(), 7));
    let filled = before.edited(|level| {
        cells.iter().for_each(|cell| stroke.paint(level, cell));
        Ok(())
    });
    assert_eq!(picture(&filled.unwrap()), "? ? ? / c c c / x x x");
}

#[test]
fn the_form_sets_each_value_of_a_line_and_refuses_a_bad_one() {
    let mut draft = drawn(&drawn(&open(), "curtain", PLAIN, "a5 b5"), "dispenser", PLAIN, "c1");
    let details = Detail::all(draft.level());
    let set = |draft: &Draft, nth: usize, typed| {
        draft.edited(|it| details[nth].set(it, typed, Language::default()))
    };
    for (nth, typed) in ["7", "6", "o2", "9"].into_iter().enumerate() {
        draft = set(&draft, nth, typed).unwrap();
        assert_eq!(details[nth].get(draft.level()), typed);
    }
    assert_eq!(lines(&draft), ["curtain: a5 b5 7 orange", "dispenser: c1 o2 every 9"]);
    assert_eq!(draft.problem(), None);
    assert!(set(&draft, 3, "100").unwrap_err().to_string().contains("from 1 to 99"));
}

#[test]
fn a_goal_asks_for_all_or_for_so_many() {
    let (all, field) =
        (draft("rules: 2\ngoal: eggs\ne ? ?\n? ? ?\n? ? e"), Field::Count(Goal::All(Element::Egg)));
    let set = |draft: &Draft, typed| {
        draft.edited(|it| field.set(it, typed, Language::default())).unwrap()
    };
    assert_eq!(set(&all, "1").level().goals, [Goal::Count(Element::Egg, 1)]);
    assert_eq!(set(&set(&all, "1"), " ").level(), all.level());
}
