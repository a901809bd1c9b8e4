//! The parts of a turn. They name no element: they read what each does from its mechanic.

mod blast;
mod deal;
mod flight;
mod flow;
mod gravity;
mod groups;
mod kinds;
mod matches;
mod refill;
mod swaps;
mod trails;
mod turn;
mod wave;

pub(crate) use blast::Chain;
pub use blast::{Blast, BlastShape};
pub(crate) use groups::Group;
pub use refill::Refill;
pub use swaps::Swaps;
pub(crate) use trails::Trails;
pub(crate) use turn::Referee;
pub use wave::Clearing;
pub(crate) use wave::{Trigger, Wave};
