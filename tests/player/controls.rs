//! From taps and keys to actions.

use tilefall::internals::engine::{Action, Board, Booster, Direction};
use tilefall::internals::format::level;
use tilefall::internals::ui::{Controls, Key};

/// Five wide, with a lock at 10, a crate at 11 and a hole at 12.
fn board() -> Board {
    level::read_unchecked("1 2 3 4 5\n3 4 5 1 2\n5l c x 3 4").unwrap().board
}

fn taps(controls: &mut Controls, cells: &[usize]) -> Vec<Action> {
    cells.iter().filter_map(|&cell| controls.tap(&board(), cell)).collect()
}

fn keys(controls: &mut Controls, names: &str) -> Vec<Action> {
    let key = |name: &str| Key::named(name.trim_start_matches('^'), name.starts_with('^')).unwrap();
    names.split(' ').filter_map(|name| controls.press(&board(), key(name))).collect()
}

#[test]
fn the_tap_rules() {
    let cases: [(&[usize], _, &[Action]); 7] = [
        (&[6], Some(6), &[]),
        (&[6, 6], None, &[]),
        (&[6, 1], None, &[Action::Swap(6, 1)]),
        (&[6, 0], Some(0), &[]),
        (&[4, 5], Some(5), &[]),
        (&[10, 11, 12], None, &[]),
        (&[0, 12], None, &[]),
    ];
    for (cells, selected, actions) in cases {
        let mut controls = Controls::default();
        assert_eq!(taps(&mut controls, cells), actions, "{cells:?}");
        assert_eq!(controls.selected, selected, "{cells:?}");
    }
}

#[test]
fn a_swipe_never_wraps_round_an_edge() {
    let swipe = |cell, direction| Controls::default().swipe(&board(), cell, direction);
    assert_eq!(swipe(4, Direction::Down), Some(Action::Swap(4, 9)));
    let edges =
        [(4, Direction::Right), (5, Direction::Left), (2, Direction::Up), (13, Direction::Down)];
    assert_eq!(edges.map(|(cell, direction)| swipe(cell, direction)), [None; 4]);
}

#[test]
fn keys_move_the_cursor_without_wrapping() {
    for (names, cursor) in [
        ("ArrowLeft ArrowUp", 0),
        ("End ArrowRight", 4),
        ("^End ArrowDown", 14),
        ("^End Home", 10),
        ("^End ^Home", 0),
        ("ArrowDown ArrowDown ArrowRight ArrowRight", 12),
    ] {
        let mut controls = Controls::default();
        assert_eq!((keys(&mut controls, names), controls.cursor), (vec![], cursor), "{names}");
    }
    assert_eq!(Key::named("ArrowLeft", true), None);
}

#[test]
fn an_arrow_swaps_only_a_selected_tile() {
    assert_eq!(keys(&mut Controls::default(), "Enter ArrowDown ArrowDown"), [Action::Swap(0, 5)]);
    assert_eq!(keys(&mut Controls::default(), "Enter Enter ArrowDown"), []);
    assert_eq!(keys(&mut Controls::default(), "Enter End ArrowDown"), []);
}

#[test]
fn boosters_are_aimed_by_taps_or_keys_and_can_be_put_back() {
    let armed = |booster| {
        let mut controls = Controls { selected: Some(3), ..Controls::default() };
        assert_eq!(controls.arm(booster), None);
        controls
    };
    assert_eq!(taps(&mut armed(Booster::Hammer), &[11]), [Action::Hammer(11)]);
    assert_eq!(armed(Booster::Hammer).swipe(&board(), 0, Direction::Right), None);
    assert_eq!(taps(&mut armed(Booster::Switch), &[0, 14]), [Action::Switch(0, 14)]);
    let far = keys(&mut armed(Booster::Switch), "Enter ArrowDown End Enter");
    assert_eq!(far, [Action::Switch(0, 9)]);
    assert_eq!(armed(Booster::Hammer).arm(Booster::Shuffle), Some(Action::Shuffle));

    let mut controls = armed(Booster::Hammer);
    controls.arm(Booster::Hammer);
    assert_eq!(controls, Controls::default());
    let mut controls = armed(Booster::Switch);
    assert_eq!([controls.let_go(), controls.let_go()], [true, false]);
}
