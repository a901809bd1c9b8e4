//! Pacing. A turn is settled before it is shown; this decides what is shown when.

use std::collections::VecDeque;
use std::sync::Arc;

use super::durations::{self, POP_MS, SWAP_MS};
use super::{beats, routes};
use crate::layers::engine::{Action, Board, Cells, Clearing, Game, Position, RuleSet, Step, Turn};

const RETURN_MS: u32 = 280;
const MERGE_MS: u32 = 450;
/// Waves that would start later than this are merged, which keeps a turn near four seconds.
const LAST_WAVE_AT_MS: u32 = 2200;

/// One thing to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// A step of a turn.
    Step(Step),
    /// A part of a wave whose blasts take time to travel.
    Beat(Box<Beat>),
    /// The steps of many late waves, shown as one cross-fade.
    Merged(Vec<Step>),
    /// The two tiles of an illegal swap set out.
    Attempt(usize, usize),
    /// They come back with a shake.
    Return(usize, usize),
    /// A turn has been shown in full. A move comes with its report.
    Done(Option<Box<Report>>),
}

/// What is hit and what goes off at one moment of a wave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    /// That much of the wave.
    pub part: Clearing,
    /// The board as the whole wave leaves it.
    pub after: Arc<Board>,
    /// The last beat has the wave's step, which counts from then on.
    pub ends: Option<Step>,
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
            Self::Beat(beat) => beat.ends.as_slice(),
            Self::Merged(steps) => steps,
            _ => &[],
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
    /// For how many more it goes on once the next has started.
    pub overlap: u32,
}

impl Cue {
    fn new(scene: Scene, ms: u32) -> Self {
        Self { scene, ms, overlap: 0 }
    }
}

/// The position on the screen, and the cues that lead from it to the settled one.
#[derive(Clone, Debug)]
pub struct Timeline {
    shown: Position,
    cues: VecDeque<Cue>,
    /// The cells of the cue on the screen now.
    moving: Cells,
    /// The cells of a fall's earlier columns, which are still on their way.
    falling: Cells,
    /// Whether more columns of the fall on the screen are to set out.
    is_mid_fall: bool,
    /// Whether late waves are merged.
    short: bool,
    /// How long the turn on the screen has taken so far, at normal speed.
    elapsed: u32,
}

impl Timeline {
    /// Shows `position`, with nothing to come.
    pub fn new(position: Position) -> Self {
        Self {
            shown: position,
            cues: VecDeque::new(),
            moving: Cells::NONE,
            falling: Cells::NONE,
            is_mid_fall: false,
            short: false,
            elapsed: 0,
        }
    }

    /// The position after every cue taken so far.
    pub fn shown(&self) -> &Position {
        &self.shown
    }

    /// Queues a turn's steps, and then [`Scene::Done`] with `report`. Late waves are merged if the
    /// turn is to be kept `short`.
    pub fn push_turn(&mut self, steps: Vec<Step>, report: Option<Report>, short: bool) {
        self.short = short;
        let mut wave = 1;
        for step in steps {
            if let Step::Clear(clearing) = &step {
                wave = clearing.wave;
            }
            let ms = durations::of(&step, self.shown.board(), wave);
            self.push(Scene::Step(step), ms);
        }
        self.push(Scene::Done(report.map(Box::new)), 0);
    }

    /// Queues the there-and-back of an illegal swap.
    pub fn push_bounce(&mut self, from: usize, to: usize) {
        self.push(Scene::Attempt(from, to), SWAP_MS * 3 / 4);
        self.push(Scene::Return(from, to), RETURN_MS);
    }

    /// Ends the cue on the screen and takes the next, whose steps [`shown`](Self::shown) then has.
    pub fn advance(&mut self) -> Option<Cue> {
        self.falling = if self.is_mid_fall { self.falling | self.moving } else { Cells::NONE };
        self.moving = Cells::NONE;
        let cue = self.merge_late_waves().or_else(|| {
            self.split_next_wave();
            self.split_next_fall();
            self.cues.pop_front()
        })?;
        self.is_mid_fall = cue.overlap > 0;
        self.elapsed = match cue.scene {
            // A fall counts once, however many parts it has.
            _ if self.is_mid_fall => self.elapsed,
            Scene::Done(_) | Scene::Attempt(..) | Scene::Return(..) => 0,
            // A finale is a turn of its own.
            Scene::Step(Step::Finale) => cue.ms,
            _ => self.elapsed + cue.ms,
        };
        self.moving = self.touched(&cue.scene);
        cue.scene.steps().iter().for_each(|step| self.shown.apply(step));
        Some(cue)
    }

    /// Notes that the cue on the screen takes `ms` longer than it said. Only `compat` calls this.
    pub fn delay(&mut self, ms: u32) {
        self.elapsed += ms;
    }

    /// The cells that the cue on the screen changes.
    pub fn moving(&self) -> Cells {
        self.moving
    }

    /// Whether what is on the screen goes on beside the next cue: a tile is still going when the
    /// next is hit, and a column still falls when the next sets out.
    pub fn overlaps_next(&self) -> bool {
        self.is_mid_fall || matches!(self.peek(), Some(Scene::Beat(_)))
    }

    /// What comes next.
    pub fn peek(&self) -> Option<&Scene> {
        self.cues.front().map(|cue| &cue.scene)
    }

    /// Whether a legal turn has yet to be shown to its end.
    pub fn has_turn(&self) -> bool {
        self.cues.iter().any(|cue| matches!(cue.scene, Scene::Done(_)))
    }

    /// The cells that are moving or will change: the player has not seen what they hold.
    pub fn unseen(&self) -> Cells {
        let on_the_way = self.moving | self.falling;
        self.cues.iter().fold(on_the_way, |cells, cue| cells | self.touched(&cue.scene))
    }

    /// Whether the player can have meant `action` on the `settled` position, given what they have
    /// been shown: nothing pending touches its cells, or the run that it makes.
    pub fn has_shown(&self, settled: &Position, action: Action) -> bool {
        let concerned = match action {
            Action::Swap(a, b) | Action::Switch(a, b) => {
                let mut board = settled.board().clone();
                board.swap(a, b);
                board.matched() | Cells::one(a) | Cells::one(b)
            }
            Action::Hammer(cell) | Action::Fire(cell) => Cells::one(cell),
            Action::Shuffle | Action::Extra | Action::TimeUp => settled.board().grid().all(),
        };
        !self.unseen().meets(concerned)
    }

    fn merge_late_waves(&mut self) -> Option<Cue> {
        let late = self.short && self.elapsed > LAST_WAVE_AT_MS;
        if !late || !matches!(self.peek(), Some(Scene::Step(Step::Clear(_)))) {
            return None;
        }
        let mut steps = Vec::new();
        while let Some(Scene::Step(Step::Clear(_) | Step::Settle { .. })) = self.peek() {
            if let Scene::Step(step) = self.cues.pop_front()?.scene {
                steps.push(step);
            }
        }
        Some(Cue::new(Scene::Merged(steps), MERGE_MS))
    }

    /// Puts beats in place of the next cue, if that is a wave with blasts under rules 2.
    fn split_next_wave(&mut self) {
        let Some(Scene::Step(step @ Step::Clear(wave))) = self.peek() else { return };
        if wave.blasts.is_empty() || self.shown.board().rule_set() == RuleSet::First {
            return;
        }
        let mut after = self.shown.clone();
        after.apply(step);
        let (after, mut ends) = (Arc::new(after.board().clone()), Some(step.clone()));
        let parts = beats::split(self.shown.board(), wave);
        let mut next = parts.last().map_or(0, |last| last.0) + 2 * POP_MS;
        self.cues.pop_front();
        for (at, part) in parts.into_iter().rev() {
            let beat = Beat { part, after: after.clone(), ends: ends.take() };
            self.cues.push_front(Cue::new(Scene::Beat(Box::new(beat)), next - at));
            next = at;
        }
    }

    /// Has the columns of the next cue set out a few at a time, if that is a large straight fall
    /// under rules 2.
    fn split_next_fall(&mut self) {
        let Some(&Cue {
            scene: Scene::Step(Step::Settle { ref falls, ref spawned }),
            ms,
            overlap: 0,
        }) = self.cues.front()
        else {
            return;
        };
        let board = self.shown.board();
        if board.rule_set() == RuleSet::First || !routes::are_straight(board, falls, spawned) {
            return;
        }
        let mut parts = routes::by_columns(board.grid(), falls, spawned).into_iter().rev();
        if let Some(last) = parts.next() {
            self.cues[0].scene = Scene::Step(last);
        }
        for part in parts {
            let (ms, overlap) = (beats::TICK_MS, ms - beats::TICK_MS);
            self.cues.push_front(Cue { scene: Scene::Step(part), ms, overlap });
        }
    }

    fn push(&mut self, scene: Scene, ms: u32) {
        self.cues.push_back(Cue::new(scene, ms));
    }

    fn touched(&self, scene: &Scene) -> Cells {
        let pair = |a, b| Cells::one(a) | Cells::one(b);
        if let Scene::Attempt(a, b) | Scene::Return(a, b) = *scene {
            return pair(a, b);
        }
        if let Scene::Beat(beat) = scene {
            return beat.part.cells();
        }
        let cells_of = |step: &Step| step.cells().unwrap_or(self.shown.board().grid().all());
        scene.steps().iter().fold(Cells::NONE, |cells, step| cells | cells_of(step))
    }
}
