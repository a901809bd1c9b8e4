//! Text in and out: level files, replay codes, links and stored records.

pub mod bundle;
mod code;
mod error;
pub mod level;
pub mod link;
pub mod options;
pub mod record;
pub mod replay;
pub mod summary;
mod typing;

pub use code::checksum;
pub use error::{Error, ErrorKind, Fault, Place};
