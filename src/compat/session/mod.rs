//! A player's game and progress under rules 1, over any [`Store`]. The clock and the date are
//! passed in.

mod config;
mod plan;
mod player;
mod profile;
mod saves;

pub use crate::layers::session::{Clock, DailyResult, SECONDS, Store};
pub use config::Config;
pub use plan::{Mode, Plan, Round};
pub use player::{Player, Reward};
pub use profile::{Profile, Setting};
pub use saves::Saves;
