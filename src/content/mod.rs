//! What there is to play: the adventure, the campaign, the puzzles, and the hosts' packs.

pub mod adventure;
pub mod campaign;
pub(crate) mod order;
mod pack;
pub mod puzzles;

pub use crate::layers::format::Date;
pub use adventure::World;
pub use pack::{Pack, Stage};
