//! How a person plays and what they are shown, without any DOM: gestures, selection, pacing,
//! hints and narration.

mod sweep;

pub use crate::layers::ui::{
    Controls, Cue, Drag, Gesture, Key, POP_MS, Projection, Release, Report, Scene, Timeline,
    Viewer, appearance, hint, narration, tips,
};
pub use sweep::{Motion, Sweep, sweeps};
