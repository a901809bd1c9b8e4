//! Tilefall: a match-3 game for any web page.
//!
//! Use [`v2`]: it reads levels, plays them, checks replay codes and runs the bots.
//!
//! ```
//! use tilefall::v2::engine::{Action, Game};
//! use tilefall::v2::format::{level, replay};
//!
//! let level = level::read("size: 6x9\nmoves: 10").unwrap();
//! let mut game = Game::new(level, 7).unwrap();
//! while let Some((a, b)) = game.position().legal_swaps().nth(0) {
//!     game.play(Action::Swap(a, b)).unwrap();
//! }
//! let checked = replay::read(&replay::write(&game)).unwrap();
//! assert_eq!(checked.position().score(), game.position().score());
//! ```
//!
//! The other modules hold the names of version 0.1.0. They keep working, and play rules 1 alone.

mod compat;
pub mod v2;

pub use compat::*;

/// The game itself, one folder of `src` for each layer. This module gives the layers private paths,
/// since `tilefall::engine` and its neighbours belong to `compat`.
#[path = "."]
// Only a browser or a test reaches the upper layers.
#[cfg_attr(not(any(target_arch = "wasm32", feature = "internals")), allow(unused))]
mod layers {
    pub mod bot;
    // The player's module asks a module of its own, which `.coach/` builds.
    #[cfg(any(not(target_arch = "wasm32"), feature = "bundled"))]
    pub mod coach;
    pub mod content;
    #[cfg(feature = "editor")]
    pub mod editor;
    pub mod engine;
    pub mod format;
    pub mod generator;
    pub mod session;
    pub mod text;
    pub mod ui;
    #[cfg(target_arch = "wasm32")]
    pub(crate) mod web;
}

/// The private layers, for the project's own tests and fuzzers.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::layers::*;
}
