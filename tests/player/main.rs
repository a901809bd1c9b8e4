//! The layers between the engine and the DOM: modes, saves, input, pacing and words.

mod adventure;
mod architecture;
mod controller;
mod controls;
mod daily;
mod fixtures;
mod gesture;
mod growth;
mod keeping;
mod lives;
mod model;
mod modes;
mod narration;
mod saves;
#[path = "../support/shelf.rs"]
mod shelf;
mod shortcuts;
mod source;
mod support;
mod tabs;
mod timeline;
mod transfer;
mod translations;
