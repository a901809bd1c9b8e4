//! What ships with the game: the campaign and the daily board.

pub mod campaign;
mod daily;
mod order;

pub use daily::Date;
