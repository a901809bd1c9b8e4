//! Challenge links.

use tilefall::internals::engine::{Action, Game, Level};
use tilefall::internals::format::challenge::Challenge;
use tilefall::internals::format::link::{self, Link};
use tilefall::internals::format::replay;

fn played(level: Level) -> Game {
    let mut game = Game::new(level, 7).unwrap();
    let (a, b) = game.position().legal_swaps().nth(0).unwrap();
    game.play(Action::Swap(a, b)).unwrap();
    game
}

#[test]
fn a_challenge_comes_back_from_its_code_from_a_replay_and_from_a_chat() {
    let game = played(Level::default());
    let (challenge, code) = (Challenge::of(&game), Challenge::of(&game).write());
    let wrapped = format!("{}\r\n{}", &code[..30], &code[30..]);
    for address in [
        format!("#challenge={code}"),
        format!("#challenge={}", replay::write(&game)),
        format!("Beat me! https://example.com/%23challenge%3D{wrapped}."),
    ] {
        assert_eq!(Link::read(&address), Ok(Link::Challenge(Box::new(challenge.clone()))));
    }
}

#[test]
fn a_code_of_the_first_version_still_reads() {
    let challenge = Challenge::read(include_str!("../fixtures/v2/challenge.txt")).unwrap();
    assert_eq!(challenge, Challenge::of(&played(Level::default())));
}

#[test]
fn what_cannot_be_played_to_an_end_is_refused_with_its_cause() {
    let endless = Challenge::of(&played(Level::default().with(|level| level.moves = None)));
    let mut clock_and_moves = Challenge::of(&played(Level::default()));
    clock_and_moves.seconds = Some(60);
    let level = link::write_level(&Level::default());
    for code in [endless.write(), clock_and_moves.write(), level, "A".repeat(1 << 20)] {
        assert!(Challenge::read(&code).unwrap_err().to_string().contains("no challenge"));
    }
    let cut = &endless.write()[..40];
    assert!(Challenge::read(cut).unwrap_err().to_string().contains("damaged"));
}
