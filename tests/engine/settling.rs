//! How a board comes to rest: before play, by a shuffle, and at the end of a very long cascade.

use tilefall::internals::engine::{
    Action, Board, Flaw, Game, Grid, Level, Spawn, Step, Tile, Turn,
};
use tilefall::internals::format::level;

use crate::reference::first::Table;
use crate::{audit, start};

fn tokens(board: &Board) -> Vec<String> {
    (0..board.grid().area()).map(|cell| level::token(board, cell)).collect()
}

fn pieces_differ(text: &str, seed: u32) -> bool {
    let game = start(text, seed);
    let (written, board) = (&game.level().board, game.position().board());
    assert!(written.legal_swaps().is_empty());
    assert!(board.matched().is_empty() && !board.legal_swaps().is_empty());
    Table::of(written).sorted_pieces() != Table::of(board).sorted_pieces()
}

#[test]
fn written_tiles_fall_before_play_and_the_gaps_are_dealt() {
    let game = start("1 2b a 4\n. x  3 1\n. .  . 2\n3 3  4 3", 1);
    let found = tokens(game.position().board());
    assert_eq!(found[5..], ["x", "a", "1", "1", "2b", "3", "2", "3", "3", "4", "3"]);
    assert!([0, 1, 2, 4].iter().all(|&cell| game.position().board().tile(cell).is_plain()));
}

#[test]
fn a_written_board_without_a_swap_is_shuffled_and_keeps_its_tiles() {
    assert!((0..50).all(|seed| !pieces_differ("1231\n2312\n3123\n1231", seed)));
}

#[test]
fn tiles_that_no_shuffle_can_help_are_dealt_anew() {
    assert!((0..50).all(|seed| pieces_differ("112\n233\n445", seed)));
}

#[test]
fn a_new_deal_leaves_specials_locks_and_acorns_as_they_are() {
    for seed in 0..50 {
        let game = start("1b a 2\n2 3 3\n4 4l 5\n6 6 1", seed);
        let found = tokens(game.position().board());
        assert_eq!([&found[0], &found[1], &found[7]], ["1b", "a", "4l"]);
    }
}

#[test]
fn a_shuffle_booster_moves_the_same_tiles_about() {
    for seed in 0..50 {
        let mut game = start("boosters: 1 shuffle", seed);
        let before = Table::of(game.position().board());
        audit::play(&mut game, 1, &mut |_| Action::Shuffle);
        let after = Table::of(game.position().board());
        assert_ne!(after, before);
        assert_eq!(after.sorted_pieces(), before.sorted_pieces());
    }
}

#[test]
fn a_tight_board_that_passes_the_check_starts_with_every_seed() {
    let level = level::read("kinds: 6\n? ? ? ?\nx x x x\nx x x x").unwrap();
    for seed in 0..500 {
        assert!(!level.start(seed).unwrap().legal_swaps().is_empty());
    }
}

#[test]
fn a_level_built_in_code_meets_the_same_gate() {
    let changed = |change: fn(&mut Level)| {
        let mut level = Level::default();
        change(&mut level);
        Game::new(level, 1).err()
    };
    assert_eq!(changed(|level| level.rules.kinds = 2), Some(Flaw::Kinds));
    assert_eq!(changed(|level| level.rules.kinds = 200), Some(Flaw::Kinds));
    assert_eq!(changed(|level| level.moves = Some(0)), Some(Flaw::Moves));
    assert_eq!(changed(|level| level.board.set_tile(9, Tile::plain(7))), Some(Flaw::StrayKind(9)));
    assert_eq!([Grid::new(2, 8), Grid::new(8, 13), Grid::new(usize::MAX, 3)], [None; 3]);
}

/// The first turn of a game in which it runs to fifty waves.
fn fifty_waves() -> (Game, Turn) {
    let opening = start("size: 12x12\nkinds: 3", 50);
    let (a, b) = opening.position().legal_swaps().iter().next().unwrap();
    audit::play(&mut opening.clone(), 1, &mut |_| Action::Swap(a, b));
    let turn = opening.clone().play(Action::Swap(a, b)).unwrap();
    (opening, turn)
}

#[test]
fn refills_are_calm_from_wave_20_on() {
    let (opening, turn) = fifty_waves();
    let (mut position, mut wave, mut last_restless) = (opening.position().clone(), 0, 0);
    for step in &turn.steps {
        if let Step::Settle { falls, spawned } = step {
            wave += 1;
            let mut board = position.board().clone();
            falls.iter().for_each(|fall| board.swap(fall.from, fall.to));
            for &Spawn { cell, tile, .. } in spawned {
                let mut lands_in_run = |tile| {
                    board.set_tile(cell, tile);
                    board.matched().contains(cell)
                };
                let avoidable = !(1..=3).map(Tile::plain).all(&mut lands_in_run);
                if lands_in_run(tile) && avoidable {
                    last_restless = wave;
                }
            }
        }
        position.apply(step);
    }
    assert_eq!(last_restless, 19);
}

#[test]
fn runs_that_remain_after_wave_50_are_dealt_away() {
    let (_, turn) = fifty_waves();
    assert_eq!(turn.clearings().count(), 50);
    assert!(matches!(turn.steps[..], [.., Step::Settle { .. }, Step::Shuffle(_)]));
}
