use tilefall::internals::content::campaign;
use tilefall::internals::editor::{Draft, Field, History, Mirror, Run, goals, toggle_goal};
use tilefall::internals::engine::{Element, Goal, RuleSet};
use tilefall::internals::format::{Error, level};
use tilefall::internals::text::Language;

use crate::{draft, painted, picture};

fn set(draft: &Draft, field: Field, typed: &str) -> Result<Draft, Error> {
    draft.edited(|level| field.set(level, typed, Language::default()))
}

#[test]
fn every_campaign_level_is_the_same_after_a_change_and_its_opposite() {
    for stage in campaign::stages() {
        let (start, normal) = (draft(stage.text().unwrap()), level::write(&stage.level().unwrap()));
        let moves = Field::Moves.get(start.level());
        let back = set(&set(&start, Field::Moves, "999").unwrap(), Field::Moves, &moves).unwrap();
        assert_eq!(back.text(), normal, "{}", stage.id);
    }
}

#[test]
fn a_problem_names_its_line_and_its_cells_or_its_goal() {
    let blame = |text| {
        let problem = draft(text).problem().unwrap().clone();
        (problem.error.place.unwrap().line, problem.cells.iter().collect::<Vec<_>>(), problem.goal)
    };
    assert_eq!(blame("? ? ?\n1 1 1\n? ? ?"), (2, vec![3, 4, 5], None));
    assert_eq!(blame("kinds: 3\n? 4 ?\n? ? ?\n5 ? ?"), (2, vec![1, 6], None));
    assert_eq!(
        blame("moves: 5\ngoal: 9 red\ngoal: ice"),
        (3, vec![], Some(Goal::All(Element::Ice)))
    );
    assert_eq!(blame("moves: 5\nkinds: lots"), (2, vec![], None));
}

#[test]
fn unreadable_text_keeps_the_last_board_and_is_never_painted_over() {
    let good = draft("m ? ?\n? ? ?\n? ? ?");
    let bad = good.retyped("m ? ?\n? ?\n? ? ?");
    assert_eq!(bad.level(), good.level());
    assert!(set(&bad, Field::Moves, "5").unwrap_err().to_string().contains("ragged"));
    assert_eq!(bad.reverted(), Draft::of(good.level()));
}

#[test]
fn painting_keeps_comments_and_a_title_with_a_hash() {
    let start = draft("\u{feff}# About\r\nTitle = No. #1\r\nsize: 3x3 # small\r\n");
    let text = painted(&start, "m", Mirror::default(), &[0]).text().to_owned();
    assert!(text.starts_with("# About\n# small\ntitle: No. #1\nmoves: 30\n"), "{text}");
}

#[test]
fn resizing_keeps_the_top_left() {
    let start = draft("1 c2 x\n?l m ?ii\na ? ?");
    let wide = set(&set(&start, Field::Cols, "４").unwrap(), Field::Rows, "4").unwrap();
    assert_eq!(picture(&wide), "1 c2 x ? / ?l m ?ii ? / a ? ? ? / ? ? ? ?");
    let back = set(&set(&wide, Field::Cols, "3").unwrap(), Field::Rows, "3").unwrap();
    assert_eq!(back.level(), start.level());
}

#[test]
fn a_bad_value_is_refused_with_its_name_and_its_range() {
    let refusal = |field, typed| set(&Draft::blank(), field, typed).unwrap_err().to_string();
    assert_eq!(refusal(Field::Rows, "13"), "Rows must be a whole number from 3 to 12, not “13”");
    assert!(refusal(Field::Kinds, "").contains("from 3 to 6"));
    let long = "x".repeat(201);
    assert_eq!(refusal(Field::Title, &long), "the title is over the limit of 200 characters");
}

#[test]
fn a_value_that_spoils_the_level_is_blamed_on_its_field() {
    let start = draft("kinds: 5\ngoal: 9 purple");
    let blamed = |field, typed| set(&start, field, typed).unwrap().blamed_field();
    assert_eq!(blamed(Field::Moves, ""), Some(Field::Moves));
    assert_eq!(blamed(Field::Kinds, "3"), Some(Field::Kinds));
    assert_eq!(blamed(Field::Kinds, "6"), None);
    assert_eq!(draft("kinds: 3\n? 4 ?\n? ? ?\n? ? ?").blamed_field(), Some(Field::Kinds));
    assert_eq!(draft("goal: ice").blamed_field(), None);
    assert_eq!(set(&start, Field::Refill, "lucky").unwrap_err().place, None);
}

#[test]
fn fields_write_their_lines_and_show_what_was_set() {
    let cases = [
        (Field::Title, "A \"b\" <i>", "title: A \"b\" <i>\n"),
        (Field::Moves, "", "moves: unlimited\n"),
        (Field::Count(goals(RuleSet::First)[0]), "12", "goal: 12 red\n"),
        (Field::Star(1), "900", "stars: 900 900\n"),
        (Field::Seed, "4294967295", "seed: 4294967295\n"),
        (Field::Refill, "calm", "refill: calm\n"),
        (Field::Refill, "weighted", "refill: weighted 1 1 1 1 1\n"),
        (Field::Specials, "off", "specials: off\n"),
    ];
    for (field, typed, line) in cases {
        let changed = set(&Draft::blank(), field, typed).unwrap();
        assert!(changed.text().contains(line), "{}", changed.text());
        assert_eq!(field.get(changed.level()), typed);
    }
}

#[test]
fn star_marks_stay_in_order_and_steps_stay_in_range() {
    let start = draft("stars: 100 200\nsize: 12x3");
    let marks = |nth, typed| set(&start, Field::Star(nth), typed).unwrap().level().star_marks;
    assert_eq!(marks(0, "300"), Some([300, 300]));
    assert_eq!(marks(1, "50"), Some([50, 50]));
    assert_eq!(marks(1, " "), None);
    let mut level = start.level().clone();
    Field::Rows.step(&mut level, true);
    Field::Cols.step(&mut level, false);
    assert_eq!(&level, start.level());
}

#[test]
fn every_goal_can_be_added_and_removed() {
    let mut level = draft("kinds: 3").level().clone();
    goals(RuleSet::First).into_iter().for_each(|goal| toggle_goal(&mut level, goal));
    assert_eq!(Draft::of(&level).level().goals, goals(RuleSet::First));
    assert_eq!(level.rules.kinds, 6);
    goals(RuleSet::First).into_iter().for_each(|goal| toggle_goal(&mut level, goal));
    assert_eq!(level.goals, []);
}

#[test]
fn a_run_is_one_step_and_a_change_ends_redo() {
    let mut history = History::new(draft("moves: 1"));
    for moves in [2, 3] {
        history.record(draft(&format!("moves: {moves}")), Some(Run::Stroke));
    }
    history.end_run();
    history.record(draft("moves: 4"), Some(Run::Stroke));
    history.call_off(Run::Stroke);
    assert_eq!((history.draft().text(), history.can_redo()), ("moves: 3", false));
    assert!(history.undo() && !history.undo());
    assert_eq!(history.draft().text(), "moves: 1");
    assert!(history.redo() && history.undo());
    history.record(draft("moves: 5"), None);
    assert!(!history.redo());
    (6..500).for_each(|moves| history.record(draft(&format!("moves: {moves}")), None));
    assert_eq!(history.past().len(), 200);
}
