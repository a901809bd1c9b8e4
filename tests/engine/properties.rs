//! What holds for every board and every game. `audit` lists the invariants.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use tilefall::internals::bot::Bot;
use tilefall::internals::engine::{Action, Board, Ending, Rng};

use crate::levels::{mixed_level, seeded, unsettled_board};
use crate::reference::first::Table;
use crate::{audit, random_swap, start};

fn audited(text: &str, seed: u32, turns: usize) -> usize {
    let rng = &mut Rng::new(seed, u32::MAX);
    audit::play(&mut start(text, seed), turns, &mut |position| audit::any_action(position, rng))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn masks_agree_with_a_plain_scan(board in unsettled_board()) {
        let table = Table::of(&board);
        let cells = || 0..board.grid().area();
        let in_runs: Vec<_> = cells().filter(|&cell| table.in_run(cell)).collect();
        prop_assert_eq!(&board.matched().iter().collect::<Vec<_>>(), &in_runs);

        let swaps = board.legal_swaps();
        prop_assert_eq!(swaps.iter().collect::<Vec<_>>(), table.legal_swaps());
        let mut picked: Vec<_> = (0..=swaps.len()).filter_map(|n| swaps.nth(n)).collect();
        picked.sort();
        prop_assert_eq!(picked, table.legal_swaps());
    }

    #[test]
    fn gravity_keeps_the_order_of_each_column(board in unsettled_board()) {
        let mut fallen = board.clone();
        fallen.collapse();
        let cols = board.grid().cols();
        for col in 0..cols {
            let column = |board: &Board| -> Vec<_> {
                let loose = (board.open() & board.occupied()).iter();
                loose.filter(|cell| cell % cols == col).map(|cell| board.tile(cell)).collect()
            };
            prop_assert_eq!(column(&fallen), column(&board));
        }
        let mut table = Table::of(&board);
        table.fall();
        prop_assert_eq!(Table::of(&fallen), table);
    }

    #[test]
    fn games_on_mixed_levels_follow_the_rules(text in mixed_level(), seed: u32) {
        prop_assert!(audited(&text, seed, 50) > 0);
    }

    #[test]
    fn a_refused_action_draws_no_random_number(text in mixed_level(), seed: u32) {
        let mut position = start(&text, seed).position().clone();
        let (mut rng, mut steps) = (Rng::new(seed, 1), Vec::new());
        for cell in 0..position.board().grid().area() {
            let swap = Action::Swap(cell, cell + 1);
            if !position.legal_swaps().contains(cell, cell + 1) {
                prop_assert!(position.play(swap, &mut rng, Some(&mut steps)).is_err());
            }
        }
        prop_assert_eq!(steps, []);
        prop_assert_eq!(rng.next_u32(), Rng::new(seed, 1).next_u32());
    }
}

#[test]
fn plain_games_of_every_size_and_number_of_kinds_follow_the_rules() {
    for (seed, (rows, cols)) in (0..).zip((3..=12).flat_map(|r| (3..=12).map(move |c| (r, c)))) {
        for kinds in 3..=6 {
            for specials in ["on", "off"] {
                let text = format!("size: {rows}x{cols}\nkinds: {kinds}\nspecials: {specials}");
                assert_eq!(audited(&text, seed, 8), 8, "{text}");
            }
        }
    }
}

#[test]
fn the_longest_cascades_follow_the_rules() {
    for seed in 0..3 {
        assert_eq!(audited("size: 12x12\nkinds: 3", seed, 30), 30);
        assert_eq!(audited("size: 12x12\nkinds: 3\nrefill: weighted 99 1 1", seed, 30), 30);
    }
}

#[test]
fn a_game_of_9999_moves_follows_the_rules() {
    assert_eq!(audited("size: 6x6\nkinds: 4\nmoves: 9999", 1, usize::MAX), 9999);
}

#[test]
fn the_largest_scores_do_not_overflow() {
    let text = "size: 12x12\nkinds: 3\nmoves: 9999\nrefill: weighted 99 1 1";
    let mut game = start(&format!("{text}\nafter: 0 turns 4,000,000,000 points"), 1);
    let (rng, mut total) = (&mut Rng::new(1, 0), 4_000_000_000);
    while let Some(swap) = random_swap(game.position(), rng) {
        let turn = game.play(swap).unwrap();
        total += turn.clearings().map(|wave| u128::from(wave.points())).sum::<u128>();
    }
    assert_eq!(game.position().ending(), Some(Ending::OutOfMoves));
    assert_eq!(u128::from(game.position().score()), total);
    assert!(total > u32::MAX.into(), "{total}");
}

#[test]
#[ignore = "takes minutes"]
fn a_million_bot_turns_on_mixed_levels_follow_the_rules() {
    let (levels, mut runner) = (mixed_level(), TestRunner::new(seeded(u32::MAX)));
    let (mut games, mut turns) = (0, 0);
    while turns < 1_000_000 {
        let mut game = start(&levels.new_tree(&mut runner).unwrap().current(), games);
        let rng = &mut Rng::new(games, u32::MAX);
        // Random play tries boosters and illegal actions; the greedy bot builds specials and wins.
        turns += audit::play(&mut game, 100, &mut |position| match games % 2 {
            0 => audit::any_action(position, rng),
            _ => Bot::Greedy.choose(position, rng).unwrap(),
        });
        games += 1;
    }
    println!("{turns} turns in {games} games");
}
