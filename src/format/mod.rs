//! Text in and out: level files, packs, words, replay codes, links and stored records.

pub mod bundle;
pub mod challenge;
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
// Each end of the line to the worker uses half of it.
#[cfg_attr(target_arch = "wasm32", allow(unused))]
pub mod verdict;
pub mod words;

pub use code::checksum;
pub use date::Date;
pub use error::{Error, ErrorKind, Fault, Place};
pub use typing::digits;
