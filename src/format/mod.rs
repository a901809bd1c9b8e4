//! Text in and out: level files, packs, words, replay codes, links and stored records.

pub mod bundle;
mod code;
mod date;
mod error;
pub mod level;
pub mod link;
pub mod options;
pub mod pack;
pub mod record;
pub mod replay;
pub mod summary;
mod typing;
pub mod words;

pub use code::checksum;
pub use date::Date;
pub use error::{Error, ErrorKind, Fault, Place};
