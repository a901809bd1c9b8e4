//! How a person plays and what they are shown, without any DOM: gestures, selection, pacing,
//! hints and narration.

pub mod appearance;
mod controls;
mod gesture;
mod hint;
pub mod narration;
mod shortcut;
mod sweep;
mod timeline;
pub mod tips;
mod viewer;

pub use controls::{Controls, Key};
pub use gesture::{Drag, Gesture, Projection, Release};
pub use hint::hint;
pub use shortcut::shortcut;
pub use sweep::{Motion, Sweep, sweeps};
pub use timeline::{Cue, POP_MS, Report, Scene, Timeline};
pub use viewer::Viewer;
