//! The events that the host page hears.

use std::fmt::Display;

use super::Report;
use super::appearance::Theme;
use crate::layers::content::{Pack, Stage};
use crate::layers::engine::{Action, Game, Status};
use crate::layers::format::{replay, summary};
use crate::layers::session::{Mode, Profile};
use crate::layers::text::{Language, show};

/// Which try at which level an event is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occasion {
    /// The attempt's id. A replay has none.
    pub attempt: Option<u64>,
    /// The level, if it is part of a pack.
    pub stage: Option<Stage>,
}

/// Why a game is on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Reason {
    New,
    Retry,
    Resume,
}

/// One event, with what its `detail` is made from.
#[derive(Clone, Debug)]
pub enum HostEvent {
    /// The element shows something for the first time.
    Ready,
    /// A game waits for the host to allow it.
    Request(Occasion, Reason),
    /// A game is on the screen.
    Start(Occasion, Reason, Box<Game>),
    /// A move has been shown.
    Move(Box<Report>),
    /// The end of this game has been shown.
    End(Occasion, Box<Game>),
    /// This game was under way, and has been given up.
    Abandon(Occasion, Box<Game>),
    /// The last level of a pack has been won.
    PackEnd(Occasion),
    /// A hint is shown, which the player did or did not ask for.
    Hint(Occasion, bool),
    /// The game has been paused.
    Pause,
    /// The pause is over.
    Resume,
    /// The saves have changed.
    Save,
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
            Self::Request(..) => "tilefall-request",
            Self::Start(..) => "tilefall-start",
            Self::Move(_) => "tilefall-move",
            Self::End(..) => "tilefall-end",
            Self::Abandon(..) => "tilefall-abandon",
            Self::PackEnd(_) => "tilefall-pack-end",
            Self::Hint(..) => "tilefall-hint",
            Self::Pause => "tilefall-pause",
            Self::Resume => "tilefall-resume",
            Self::Save => "tilefall-save",
            Self::Error(_) => "tilefall-error",
            Self::Settings(..) => "tilefall-settings",
            Self::Screen { .. } => "tilefall-screen",
        }
    }

    /// A player's way through a pack, as JSON.
    pub(super) fn progress(pack: &'static Pack, profile: &Profile) -> String {
        let level = |stage: Stage| {
            summary::object(&[("id", &summary::string(stage.id)), ("stars", &profile.stars(stage))])
        };
        let won = profile.won_in(pack);
        summary::object(&[
            ("pack", &summary::string(pack.id())),
            ("levels", &summary::list(&mut pack.stages().map(level))),
            ("won", &won),
            ("stars", &profile.stars_in(pack)),
        ])
    }

    /// The DOM event's `detail`, as JSON.
    pub fn detail(&self) -> String {
        use summary::{object, state, string};
        match self {
            Self::Ready | Self::Pause | Self::Resume | Self::Save => "null".to_owned(),
            Self::Request(occasion, reason) => occasion.with(&[("reason", &reason.json())]),
            Self::Start(occasion, reason, game) => {
                occasion.with(&[("reason", &reason.json()), ("state", &state(game))])
            }
            Self::PackEnd(occasion) => occasion.with(&[]),
            Self::Hint(occasion, asked) => occasion.with(&[("asked", asked)]),
            Self::Move(report) => object(&[
                ("turn", &summary::turn(Ok(&report.turn))),
                ("state", &state(&report.game)),
            ]),
            Self::End(occasion, game) | Self::Abandon(occasion, game) => {
                let is_puzzle =
                    occasion.stage.is_some_and(|it| Mode::of_pack(it.pack) == Mode::Puzzles);
                let may_undo = is_puzzle && game.position().status() == Status::Lost;
                let may_go_on = may_undo || game.position().allows(Action::Extra).is_ok();
                let can_continue = if may_go_on { "true" } else { "" };
                occasion.with(&[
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

impl Occasion {
    /// An object with its members, and these.
    fn with(self, more: &[(&str, &dyn Display)]) -> String {
        use summary::{object, string};
        let level = |Stage { id, number, pack, .. }| {
            object(&[("id", &string(id)), ("number", &number), ("pack", &string(pack.id()))])
        };
        let attempt = self.attempt.map_or("null".to_owned(), |id| string(&show(&id)));
        let level = self.stage.map_or("null".to_owned(), level);
        let own: [(&str, &dyn Display); 2] = [("attempt", &attempt), ("level", &level)];
        object(&[more, &own].concat())
    }
}

impl Reason {
    fn json(self) -> String {
        summary::string(["new", "retry", "resume"][self as usize])
    }
}
