//! Tilefall: a match-3 game for any web page.
//!
//! The modules are layers, and each uses only those listed before it:
//!
//! | Module | Holds |
//! |---|---|
//! | [`engine`] | the rules |
//! | [`text`] | translated messages |
//! | [`mod@format`] | level files, replay codes and stored records |
//! | [`content`] | the campaign and the daily seed |
//! | [`session`] | modes, progress and saves |
//! | [`ui`] | gestures, pacing and narration, without a DOM |
//! | `web` | the `<tile-fall>` element and the `Game` class; wasm only |
//!
//! [`bot`] stands to the side, and uses only the engine. `editor`, behind the feature of that
//! name, stands on top of them all.
//!
//! ```
//! use tilefall::engine::{Action, Game};
//! use tilefall::format::{level, replay};
//!
//! let level = level::read("size: 6x9\nmoves: 10").unwrap();
//! let mut game = Game::new(level, 7).unwrap();
//! while let Some((a, b)) = game.position().legal_swaps().nth(0) {
//!     game.play(Action::Swap(a, b)).unwrap();
//! }
//! let checked = replay::read(&replay::write(&game)).unwrap();
//! assert_eq!(checked.position().score(), game.position().score());
//! ```

pub mod bot;
pub mod content;
#[cfg(feature = "editor")]
pub mod editor;
pub mod engine;
pub mod format;
pub mod session;
pub mod text;
pub mod ui;
#[cfg(target_arch = "wasm32")]
mod web;
