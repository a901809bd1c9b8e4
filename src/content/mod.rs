//! What there is to play: the built-in campaign, and the hosts' packs.

pub mod campaign;
pub(crate) mod order;
mod pack;

pub use crate::layers::format::Date;
pub use pack::{Pack, Stage};
