//! The events that the host page hears.

use super::Report;
use super::appearance::Theme;
use crate::layers::engine::{Action, Game};
use crate::layers::format::{replay, summary};
use crate::layers::text::Language;

/// One event, with what its `detail` is made from.
#[derive(Clone, Debug)]
pub enum HostEvent {
    /// The element shows something for the first time.
    Ready,
    /// A game is on the screen.
    Start,
    /// A move has been shown.
    Move(Box<Report>),
    /// The end of this game has been shown.
    End(Box<Game>),
    /// Something went wrong, as these words say.
    Error(String),
    /// The language or the theme in force has changed.
    Settings(Language, Theme),
    /// What lies in front of the player's game has changed.
    Screen {
        /// Whether a dialog is open that can be closed.
        closable: bool,
        /// Whether a replay is being watched.
        replay: bool,
    },
}

impl HostEvent {
    /// The DOM event's type.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Ready => "tilefall-ready",
            Self::Start => "tilefall-start",
            Self::Move(_) => "tilefall-move",
            Self::End(_) => "tilefall-end",
            Self::Error(_) => "tilefall-error",
            Self::Settings(..) => "tilefall-settings",
            Self::Screen { .. } => "tilefall-screen",
        }
    }

    /// The DOM event's `detail`, as JSON.
    pub fn detail(&self) -> String {
        use summary::{object, state, string};
        match self {
            Self::Ready | Self::Start => "null".to_owned(),
            Self::Move(report) => object(&[
                ("turn", &summary::turn(Ok(&report.turn))),
                ("state", &state(&report.game)),
            ]),
            Self::End(game) => {
                let can_continue = game.position().allows(Action::Extra).map_or("", |()| "true");
                object(&[
                    ("state", &state(game)),
                    ("replay", &string(&replay::write(game))),
                    ("canContinue", &can_continue),
                ])
            }
            Self::Screen { closable, replay } => {
                object(&[("closable", closable), ("replay", replay)])
            }
            Self::Error(message) => object(&[("message", &string(message))]),
            Self::Settings(language, theme) => {
                object(&[("lang", &string(language.code())), ("theme", &string(theme.name()))])
            }
        }
    }
}
