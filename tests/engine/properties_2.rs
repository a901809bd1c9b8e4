//! What holds for every game under rules 2. `audit` and the reference list the invariants.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tilefall::internals::bot::Bot;
use tilefall::internals::engine::{Game, Rng};
use tilefall::internals::format::{level, replay};

use crate::levels_2::mixed_level;
use crate::{audit, met};

/// What the quick run must come across, or its agreement would say too little.
const EVENTS: &str = "RowRocket made, ColumnRocket made, Bomb made, Flyer made, Rainbow made, \
    special fired, rocket and rocket, rocket and bomb, bomb and bomb, flyer and flyer, \
    flyer and rocket, flyer and bomb, rainbow and tile, rainbow and rocket, rainbow and bomb, \
    rainbow and flyer, rainbow and rainbow, flight to a timer, flight to a goal, \
    flight to a colour, flight to a blocker, flight to a tile, flight to nowhere, slide, \
    slide skipped, portal passed, belt advanced, dispensed, ice melted, lock opened, \
    crate gathered, moss gathered, moss grew, acorn gathered, egg gathered, boulder gathered, \
    chest gathered, well gathered, timer gathered, geode burst, gilded by a blast, relic freed, \
    curtain opened, golem acted, golem felled, hammer, switch, shuffle, extra, shuffled, \
    won after the move, ended by goals-met, ended by out-of-moves, ended by timer, \
    ended by no-swap";

/// Plays the level of this seed, and returns the number of turns. Random play tries boosters and
/// illegal actions; the greedy bot builds specials and wins.
fn audited(seed: u32) -> usize {
    let mut game = Game::new(mixed_level(seed), seed).unwrap();
    let rng = &mut Rng::new(seed, u32::MAX);
    let played = catch_unwind(AssertUnwindSafe(|| {
        let turns = audit::play(&mut game, 45, &mut |position| match seed % 2 {
            0 => audit::any_action(position, rng),
            _ => Bot::Greedy.choose(position, rng).unwrap(),
        });
        // An endless game is saved from a later start, with its lines in mid-count.
        let mut short = game.clone();
        short.keep_last(1 + rng.below(4));
        audit::assert_reads_back(&short);
        turns
    }));
    played.unwrap_or_else(|_| {
        let (code, last) = (replay::write(&game), game.actions().last().copied());
        game.rewind(game.actions().len().saturating_sub(1));
        let board = game.position().board().clone();
        let text = level::write(&game.level().clone().with(|level| level.board = board));
        panic!("seed {seed}, replay {code}\nthe last action, {last:?}, was played on\n{text}")
    })
}

#[test]
fn games_on_mixed_levels_follow_the_rules() {
    let turns: usize = (0..300).map(audited).sum();
    let met = met::take();
    let missed = Vec::from_iter(EVENTS.split(", ").filter(|&event| !met.contains_key(event)));
    assert!(missed.is_empty(), "{turns} turns never met {missed:?}, only {met:?}");
}

#[test]
#[ignore = "takes minutes"]
fn a_million_bot_turns_on_mixed_levels_follow_the_rules() {
    let (mut games, mut turns) = (0, 0);
    while turns < 1_000_000 {
        turns += audited(games);
        games += 1;
    }
    println!("{turns} turns in {games} games");
    met::take().iter().for_each(|(event, count)| println!("{count:>9} {event}"));
}
