//! The rules: scenarios, properties of random games, and the pinned results of seeds.

mod audit;
mod chance;
mod history;
mod levels;
mod levels_2;
mod met;
mod pinned;
mod properties;
mod properties_2;
mod reference;
mod released_games;
mod scenario;
mod settling;

use tilefall::internals::engine::{Action, Game, Position, Rng};
use tilefall::internals::format::level;

fn start(text: &str, seed: u32) -> Game {
    let level = level::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    Game::new(level, seed).unwrap()
}

/// A uniformly random legal swap, or `None` once the game is over.
fn random_swap(position: &Position, rng: &mut Rng) -> Option<Action> {
    let swaps = position.legal_swaps();
    swaps.nth(rng.below(swaps.len())).map(|(a, b)| Action::Swap(a, b))
}
