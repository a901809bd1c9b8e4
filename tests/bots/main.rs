//! The bots: what they choose, what their games add up to, and the tuners and the generator.

mod choices;
mod figures;
mod generating;
mod insight;
mod tuning;

use tilefall::internals::bot::{Bot, Trial};
use tilefall::internals::engine::Level;
use tilefall::internals::format::level;

/// Every obstacle and every sort of goal.
const MIXED: &str = "
    moves: 14
    goal: 1500 points
    goal: 15 red
    goal: ice
    goal: locks
    goal: crates
    goal: moss
    goal: acorns
    stars: 3000 4000
    x ? ?  a  ?  ? x
    ? ? ?  ?  ?  ? ?
    ? ? ?i ?l ?i ? ?
    ? ? c2 ?b m  ? ?
    ? ? ?  ?  ?  ? ?
    ? ? ?  ?  ?  ? ?";

fn read(text: &str) -> Level {
    level::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn trial(text: &str, bot: Bot, seed: u32) -> Trial {
    Trial::new(read(text), bot, seed).unwrap()
}
