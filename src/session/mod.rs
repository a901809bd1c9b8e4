//! A player's game and progress, over any [`Store`]. The clock and the date are passed in.
//!
//! ```
//! use tilefall::internals::content::Date;
//! use tilefall::internals::engine::Action;
//! use tilefall::internals::session::{Config, Player, Saves};
//!
//! let config = Config::read(&|name| (name == "mode").then(|| "zen".to_owned())).unwrap();
//! let today = Date { year: 2026, month: 3, day: 9 };
//! let mut player = Player::arrive(config, Saves::in_memory(), today).unwrap();
//! let (a, b) = player.game().position().legal_swaps().nth(0).unwrap();
//! player.play(Action::Swap(a, b)).unwrap();
//! assert!(player.undo());
//! assert_eq!(player.game().position().score(), 0);
//! ```

pub mod adventure;
mod attempt;
mod bests;
mod clock;
mod config;
mod daily;
mod days;
mod history;
mod merge;
mod notice;
mod plan;
mod player;
mod profile;
mod pruning;
mod round;
mod saves;
mod seat;
mod setting;
mod stars;
mod stock;
mod transfer;

pub use attempt::Attempt;
pub use clock::Clock;
pub use config::{Config, SECONDS};
pub use daily::DailyResult;
pub use history::History;
pub use notice::Notice;
pub use plan::{Mode, Plan};
pub use player::{Player, Reward};
pub use profile::Profile;
pub use round::Round;
pub use saves::{Saves, Store};
pub use seat::Seat;
pub use setting::Setting;
pub use transfer::Imported;
