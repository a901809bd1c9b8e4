//! What the fuzz targets share.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use tilefall::internals::engine::{Element, Action, Booster, Game, Status};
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

/// Plays an action for each byte; most are legal swaps, and the rest boosters aimed anywhere.
pub fn play(game: &mut Game, choices: &[u8]) {
    for (turn, &choice) in choices.iter().enumerate() {
        let choice = usize::from(choice);
        let swaps = game.position().legal_swaps();
        let Some((a, b)) = swaps.nth(choice % swaps.len().max(1)) else { return };
        let boosters = game.position().boosters();
        let action = match choice % 8 {
            0 if boosters[Booster::Hammer] > 0 => Action::Hammer(choice / 8 + turn),
            1 if boosters[Booster::Switch] > 0 => Action::Switch(a, choice / 8),
            2 if boosters[Booster::Shuffle] > 0 => Action::Shuffle,
            _ => Action::Swap(a, b),
        };
        let played = game.play(action);
        assert!(played.is_ok() || action.booster().is_some());
    }
}

/// A game at rest has a full board without runs, and its replay leads to the same game.
pub fn check_game(game: &Game) {
    let position = game.position();
    let board = position.board();
    assert!(board.matched().is_empty());
    assert_eq!(board.occupied(), board.open() | board.cells(Element::Lock));
    assert!(board.tiles().iter().all(|tile| !tile.is_undealt()));
    assert_eq!(position.legal_swaps().is_empty(), position.status() != Status::Playing);
    assert_eq!(replay::read(&replay::write(game)).as_ref(), Ok(game));
}
