//! Going back in a game, and letting go of its oldest turns.

use tilefall::internals::engine::{Action, Game, Rng};
use tilefall::internals::format::replay;

use crate::{audit, start};

const ENDLESS: &str = "
moves: unlimited
boosters: 9 hammer 9 switch 9 shuffle
? ? a   ?  ? x
? ? ?ii ?  ? ?
? ? ?   c3 ? ?
? ? ?l  ?  ? ?
? ? ?   ?  ? ?
? ? ?   ?  ? m";

fn played(text: &str, turns: usize) -> Game {
    let (mut game, rng) = (start(text, 5), &mut Rng::new(5, 0));
    let count = audit::play(&mut game, turns, &mut |position| audit::any_action(position, rng));
    assert_eq!(count, turns);
    game
}

#[test]
fn rewinding_gives_the_game_as_it_was() {
    for count in [0, 1, 7, 12] {
        let mut game = played(ENDLESS, 12);
        game.rewind(count);
        assert_eq!(game, played(ENDLESS, count));
    }
}

#[test]
fn rewinding_past_the_present_changes_nothing() {
    let mut game = played(ENDLESS, 3);
    game.rewind(usize::MAX);
    assert_eq!(game, played(ENDLESS, 3));
}

#[test]
fn the_same_move_after_a_rewind_has_the_same_result_even_from_a_finished_game() {
    let whole = played("moves: 5", 5);
    let mut game = whole.clone();
    game.rewind(4);
    game.play(whole.actions()[4]).unwrap();
    assert_eq!(game, whole);
}

#[test]
fn a_game_that_lets_go_of_old_turns_goes_on_as_if_it_had_not() {
    let whole = played(ENDLESS, 40);
    let mut game = start(ENDLESS, 5);
    for (index, &action) in whole.actions().iter().enumerate() {
        game.play(action).unwrap();
        game.keep_last(4);
        assert_eq!(game.actions().len(), 4.min(index + 1));
        // Every other turn, go on from the stored form.
        if index % 2 == 0 {
            game = replay::read(&replay::write(&game)).unwrap();
        }
    }
    assert_eq!(game.position(), whole.position());
    assert_eq!(game.level().carry.turns, 36);

    game.rewind(0);
    assert_eq!(game.position(), played(ENDLESS, 36).position());
}

#[test]
fn the_last_action_is_always_kept_so_that_an_ended_game_stays_ended() {
    let mut game = played(ENDLESS, 5);
    game.play(Action::TimeUp).unwrap();
    game.keep_last(0);
    assert_eq!(game.actions(), [Action::TimeUp]);
    assert_eq!(replay::read(&replay::write(&game)), Ok(game));
}

#[test]
fn a_game_that_counts_moves_keeps_every_turn() {
    let mut game = played("", 10);
    game.keep_last(2);
    assert_eq!(game, played("", 10));
}

#[test]
fn an_endless_game_never_outgrows_its_replay_code() {
    let mut game = start("moves: unlimited\nspecials: off", 1);
    let first_swap = |game: &Game| game.position().legal_swaps().nth(0).unwrap();
    for _ in 0..100_000 {
        let (a, b) = first_swap(&game);
        game.play_unrecorded(Action::Swap(a, b)).unwrap();
    }
    let (a, b) = first_swap(&game);
    game.play(Action::Swap(a, b)).unwrap();
    assert_eq!(replay::read(&replay::write(&game)), Ok(game));
}
