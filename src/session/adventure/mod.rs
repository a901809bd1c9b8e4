//! What the adventure adds to a profile: prizes, a streak of wins, scenes to rebuild, and quests.
//!
//! But for the streak, all that is stored here only ever counts up. So two profiles are joined by
//! taking the larger of each number, and an import never takes away what was earned here.

mod prizes;
mod progress;
mod quests;
mod scenery;
mod winnings;

pub use prizes::{Prize, Prizes};
pub use progress::STREAK_STEP;
pub use quests::{Quest, Task};
pub use scenery::PIECE_COSTS;
pub use winnings::Winnings;

/// The group of its entries in a profile.
const GROUP: &str = "adventure";
