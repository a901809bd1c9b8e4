//! How a person plays and what they are shown, without any DOM. The [`Controller`] makes every
//! decision: it takes an [`Input`] and returns [`Effect`]s.

mod aim;
pub mod appearance;
pub mod beats;
mod choice;
mod command;
mod controller;
mod controls;
pub mod dialog;
mod durations;
mod effect;
mod gesture;
mod hint;
mod host_event;
mod hud;
mod input;
mod lessons;
mod look;
mod music;
mod naming;
pub mod narration;
mod output;
mod page;
mod praise;
mod reviewing;
mod routes;
mod scenes;
mod sharing;
mod shortcut;
mod timeline;
pub mod tips;
mod tutor;
mod viewer;

pub use aim::Aim;
pub use choice::{Choice, Speed, Volume};
pub use command::Command;
pub use controller::Controller;
pub use controls::{Controls, Key};
pub use durations::POP_MS;
pub use effect::{Answer, Draw, Effect, Focus, Mark, Sound, Timer, Way};
pub use gesture::{Drag, Gesture, Projection, Release};
pub use hint::hint;
pub use host_event::{HostEvent, Occasion, Reason};
pub use hud::{Aside, Hud, LANDS};
pub use input::{Input, KeyPress, Now, Phase, Pointer, Request, Target};
pub use look::Look;
pub use music::Music;
pub use page::Page;
pub use shortcut::shortcut;
#[cfg(feature = "internals")]
pub use timeline::Cue;
pub use timeline::{Beat, Report, Scene, Timeline};
pub use viewer::Viewer;
