//! What the fuzz targets share.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use tilefall::internals::engine::{Action, Booster, Game, RuleSet, Status};
use tilefall::internals::format::{Error, checksum, replay};
use tilefall::internals::text::Language;

/// `body` as a code with a right checksum, which a fuzzer would never hit upon by itself.
pub fn seal(body: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode([body, &checksum(body).to_le_bytes()].concat())
}

/// An error must have a text in every language.
pub fn check_error(error: &Error) {
    for language in Language::all() {
        assert!(language.lookup(&error.message.key).is_some(), "no text for {error:?}");
        assert!(!error.say(language).is_empty());
    }
}

/// Plays an action for each byte; most are legal moves, and the rest boosters aimed anywhere.
pub fn play(game: &mut Game, choices: &[u8]) {
    for (turn, &choice) in choices.iter().enumerate() {
        let choice = usize::from(choice);
        if game.position().allows(Action::Extra).is_ok() {
            game.play(Action::Extra).expect("it was allowed");
        }
        let swaps = game.position().legal_swaps().iter().map(|(a, b)| Action::Swap(a, b));
        let moves: Vec<_> =
            swaps.chain(game.position().legal_fires().iter().map(Action::Fire)).collect();
        let Some(&legal) = moves.get(choice % moves.len().max(1)) else { return };
        let boosters = game.position().boosters();
        let action = match choice % 8 {
            0 if boosters[Booster::Hammer] > 0 => Action::Hammer(choice / 8 + turn),
            1 if boosters[Booster::Switch] > 0 => Action::Switch(turn, choice / 8),
            2 if boosters[Booster::Shuffle] > 0 => Action::Shuffle,
            _ => legal,
        };
        let played = game.play(action);
        assert!(played.is_ok() || action.booster().is_some());
    }
}

/// A game at rest has no match and no tile that could fall, and its replay leads to the same game.
pub fn check_game(game: &Game) {
    let position = game.position();
    let board = position.board();
    assert!(board.matched().is_empty());
    assert!(board.clone().collapse().is_empty());
    assert!(board.rule_set() != RuleSet::First || (board.open() - board.occupied()).is_empty());
    assert!(board.tiles().iter().all(|tile| !tile.is_undealt()));
    let is_dead = position.legal_swaps().is_empty() && position.legal_fires().is_empty();
    assert_eq!(is_dead, position.status() != Status::Playing);
    assert_eq!(replay::read(&replay::write(game)).as_ref(), Ok(game));
}
