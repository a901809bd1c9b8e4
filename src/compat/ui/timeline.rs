//! Pacing. A turn is settled before it is shown; this decides what is shown when.

use std::collections::VecDeque;

use crate::compat::adapting::{Converted, of_rules_1};
use crate::compat::engine::{Action, Cells, Game, Position, Step, Turn};
use crate::layers::{engine, ui as layer};

/// How long a cleared tile takes to go.
pub const POP_MS: u32 = layer::POP_MS;

/// One thing to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// A step of a turn.
    Step(Step),
    /// The steps of many late waves, shown as one cross-fade.
    Merged(Vec<Step>),
    /// The two tiles of an illegal swap set out.
    Attempt(usize, usize),
    /// They come back with a shake.
    Return(usize, usize),
    /// A turn has been shown in full. A move comes with its report.
    Done(Option<Box<Report>>),
}

/// What the host is told of a move, once it has been shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// What happened.
    pub turn: Turn,
    /// The game as the move left it. Later moves may have been made by the time it is shown.
    pub game: Game,
}

impl Scene {
    /// The steps of a turn that it shows.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Step(step) => std::slice::from_ref(step),
            Self::Merged(steps) => steps,
            _ => &[],
        }
    }

    fn from_layer(scene: &layer::Scene, report: impl FnOnce() -> Option<Box<Report>>) -> Self {
        match scene {
            layer::Scene::Step(step) => Self::Step(of_rules_1(Step::from_layer(step))),
            layer::Scene::Beat(_) => of_rules_1(None),
            layer::Scene::Merged(steps) => Self::Merged(Turn::from_layer(steps).steps),
            layer::Scene::Attempt(from, to) => Self::Attempt(*from, *to),
            layer::Scene::Return(from, to) => Self::Return(*from, *to),
            layer::Scene::Done(_) => Self::Done(report()),
        }
    }
}

/// A scene and how long it lasts at normal speed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    /// What to show.
    pub scene: Scene,
    /// For how many milliseconds.
    pub ms: u32,
}

/// The position on the screen, and the cues that lead from it to the settled one.
#[derive(Clone, Debug)]
pub struct Timeline {
    inner: layer::Timeline,
    /// The position after every step queued, which the next step is converted against.
    settled: engine::Position,
    /// One for each turn queued.
    reports: VecDeque<Option<Box<Report>>>,
    shown: Converted<Position>,
    next: Converted<Scene>,
}

impl Timeline {
    /// Shows `position`, with nothing to come.
    pub fn new(position: Position) -> Self {
        let settled = position.as_layer().clone();
        let (reports, shown, next) = Default::default();
        Self { inner: layer::Timeline::new(settled.clone()), settled, reports, shown, next }
    }

    /// The position after every cue taken so far.
    pub fn shown(&self) -> &Position {
        self.shown.get(|| Position::from_layer(self.inner.shown().clone()))
    }

    /// Queues a turn's steps, and then [`Scene::Done`] with `report`. Late waves are merged if the
    /// turn is to be kept `short`.
    pub fn push_turn(&mut self, steps: Vec<Step>, report: Option<Report>, short: bool) {
        let convert = |step: &Step| {
            let step = step.to_layer(self.settled.board());
            self.settled.apply(&step);
            step
        };
        self.inner.push_turn(steps.iter().map(convert).collect(), None, short);
        self.reports.push_back(report.map(Box::new));
    }

    /// Queues the there-and-back of an illegal swap.
    pub fn push_bounce(&mut self, from: usize, to: usize) {
        self.inner.push_bounce(from, to);
    }

    /// Ends the cue on the screen and takes the next, whose steps [`shown`](Self::shown) then has.
    pub fn advance(&mut self) -> Option<Cue> {
        (self.shown, self.next) = Default::default();
        let cue = self.inner.advance()?;
        Some(Cue { scene: Scene::from_layer(&cue.scene, || self.reports.pop_front()?), ms: cue.ms })
    }

    /// Notes that the cue on the screen takes `ms` longer than it said, as a sweep does.
    pub fn delay(&mut self, ms: u32) {
        self.inner.delay(ms);
    }

    /// The cells that the cue on the screen changes.
    pub fn moving(&self) -> Cells {
        self.inner.moving()
    }

    /// What comes next.
    pub fn peek(&self) -> Option<&Scene> {
        let scene = self.inner.peek()?;
        Some(self.next.get(|| Scene::from_layer(scene, || self.reports.front()?.clone())))
    }

    /// Whether a legal turn has yet to be shown to its end.
    pub fn has_turn(&self) -> bool {
        self.inner.has_turn()
    }

    /// The cells that are moving or will change: the player has not seen what they hold.
    pub fn unseen(&self) -> Cells {
        self.inner.unseen()
    }

    /// Whether the player can have meant `action` on the `settled` position, given what they have
    /// been shown: nothing pending touches its cells, or the run that it makes.
    pub fn has_shown(&self, settled: &Position, action: Action) -> bool {
        self.inner.has_shown(settled.as_layer(), action.to_layer())
    }
}
