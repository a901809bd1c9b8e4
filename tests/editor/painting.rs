use std::collections::BTreeSet;

use tilefall::internals::editor::{Brush, Draft, Mirror, cells_between};
use tilefall::internals::engine::{Board, Grid, RuleSet, Tile};
use tilefall::internals::format::level;

use crate::{draft, painted, picture};

fn holding(token: &str) -> Draft {
    draft(&format!("kinds: 6\n{token} ? ?\n? ? ?\n? ? ?"))
}

fn after(token: &str, brush: &str) -> String {
    level::token(&painted(&holding(token), brush, Mirror::default(), &[0]).level().board, 0)
}

#[test]
fn the_brushes_reach_every_cell_that_a_file_can_hold_and_no_other() {
    let mut board = Board::filled(Grid::default(), Tile::EMPTY);
    let mut written = BTreeSet::new();
    for base in "? 1 2 3 4 5 6 r a . x c c2 c3 m".split(' ') {
        for layers in ["", "b", "s", "l", "bl", "sl"] {
            for ice in ["", "i", "ii"] {
                if level::read_token(&mut board, 0, &format!("{base}{layers}{ice}")).is_some() {
                    written.insert(level::token(&board, 0));
                }
            }
        }
    }
    let (mut reached, mut unexplored) = (BTreeSet::new(), vec!["?".to_owned()]);
    while let Some(token) = unexplored.pop() {
        if reached.insert(token.clone()) {
            unexplored.extend(
                Brush::all(RuleSet::First).iter().map(|brush| after(&token, &brush.name())),
            );
        }
    }
    assert_eq!(reached, written);
    assert_eq!(reached.len(), 154);
}

#[test]
fn a_brush_keeps_the_layers_that_suit_it() {
    let cases = [
        ("1bli", "2", "2bli"),
        ("1bli", "a", "ali"),
        ("1bli", "c2", "c2i"),
        ("1bli", "x", "x"),
        ("1bli", "eraser", "?"),
        ("1bli", "s", "1sli"),
        ("r", "3", "3"),
        ("c3ii", "b", "?bii"),
        ("m", "l", "?l"),
        ("x", "i", "?i"),
        ("?i", "ii", "?ii"),
        ("1bli", "b", "1li"),
        ("1bli", "l", "1bi"),
        ("1bli", "i", "1bl"),
    ];
    for (token, brush, expected) in cases {
        assert_eq!(after(token, brush), expected, "{brush} on {token}");
    }
}

#[test]
fn a_stroke_lays_or_lifts_as_its_first_cell_decides() {
    let start = draft("?i ? ?ii\n? ? ?\n? ? ?");
    let top = |cells| picture(&painted(&start, "i", Mirror::default(), cells));
    assert_eq!(top(&[0, 1, 2, 0]), "? ? ?ii / ? ? ? / ? ? ?");
    assert_eq!(top(&[1, 0, 2, 1]), "?i ?i ?i / ? ? ? / ? ? ?");
}

#[test]
fn mirrors_reflect_on_a_board_that_is_not_square() {
    let mirrored =
        |across, down| picture(&painted(&draft("size: 3x4"), "m", Mirror { across, down }, &[1]));
    assert_eq!(mirrored(true, false), "? m m ? / ? ? ? ? / ? ? ? ?");
    assert_eq!(mirrored(false, true), "? m ? ? / ? ? ? ? / ? m ? ?");
    assert_eq!(mirrored(true, true), "? m m ? / ? ? ? ? / ? m m ?");
}

#[test]
fn a_new_colour_comes_into_play_with_a_weight() {
    let start = draft("kinds: 3\nrefill: weighted 5 2 1");
    let text = painted(&start, "5", Mirror::default(), &[0]).text().to_owned();
    assert!(text.contains("kinds: 5\nrefill: weighted 5 2 1 1 1\n"), "{text}");
}

#[test]
fn a_fast_pointer_leaves_no_gap() {
    let grid = Grid::new(6, 9).unwrap();
    assert_eq!(cells_between(&grid, 4, 0), [3, 2, 1, 0]);
    for (from, to) in (0..54).flat_map(|from| (0..54).map(move |to| (from, to))) {
        let path = [vec![from], cells_between(&grid, from, to)].concat();
        assert_eq!(path.last(), Some(&to));
        assert!(path.windows(2).all(|pair| (1..=2).contains(&grid.distance(pair[0], pair[1]))));
    }
}
