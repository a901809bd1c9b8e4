//! Pacing. A turn is settled before it is shown; this decides what is shown when.

use std::collections::VecDeque;

use crate::engine::{Action, Cells, Position, Step};

const SWAP_MS: u32 = 180;
const RETURN_MS: u32 = 280;
/// How long a cleared tile takes to go.
pub const POP_MS: u32 = 110;
const BLAST_MS: u32 = 330;
const SHUFFLE_MS: u32 = 700;
const MERGE_MS: u32 = 450;
/// Waves that would start later than this are merged, which keeps a turn near four seconds.
const LAST_WAVE_AT_MS: u32 = 2200;

/// How many cells a sweep changes at a time.
pub const SWEEP_CELLS: usize = 12;
/// How long a sweep waits before its next cells.
pub const SWEEP_MS: u32 = 34;

/// Whether a change to these cells is too large for one frame, and sweeps across the board.
pub fn sweeps(cells: Cells) -> bool {
    cells.len() > 2 * SWEEP_CELLS
}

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
    /// A turn has been shown in full. The text is the caller's own.
    Done(String),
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
    shown: Position,
    cues: VecDeque<Cue>,
    /// The cells of the cue on the screen now.
    moving: Cells,
}

impl Timeline {
    /// Shows `position`, with nothing to come.
    pub fn new(position: Position) -> Self {
        Self { shown: position, cues: VecDeque::new(), moving: Cells::NONE }
    }

    /// The position after every cue taken so far.
    pub fn shown(&self) -> &Position {
        &self.shown
    }

    /// Queues a turn's steps, and then [`Scene::Done`] with `report`. Late waves are merged if the
    /// turn is to be kept `short`.
    pub fn push_turn(&mut self, steps: Vec<Step>, report: String, short: bool) {
        let (mut elapsed, mut wave) = (0, 1);
        for step in steps {
            if let Step::Clear(clearing) = &step {
                wave = clearing.wave;
            }
            let merging = matches!(self.cues.back(), Some(Cue { scene: Scene::Merged(_), .. }));
            let merges = match step {
                Step::Clear(_) => short && elapsed > LAST_WAVE_AT_MS,
                Step::Settle { .. } => merging,
                _ => false,
            };
            match self.cues.back_mut() {
                Some(Cue { scene: Scene::Merged(merged), .. }) if merges => merged.push(step),
                _ if merges => self.push(Scene::Merged(vec![step]), MERGE_MS),
                _ => {
                    let ms = self.duration(&step, wave);
                    // A finale is a turn of its own.
                    elapsed = if step == Step::Finale { ms } else { elapsed + ms };
                    let scene = Scene::Step(step);
                    let cells = self.touched(&scene);
                    if sweeps(cells) {
                        elapsed += SWEEP_MS * (cells.len() / SWEEP_CELLS).min(12) as u32;
                    }
                    self.push(scene, ms);
                }
            }
        }
        self.push(Scene::Done(report), 0);
    }

    /// Queues the there-and-back of an illegal swap.
    pub fn push_bounce(&mut self, from: usize, to: usize) {
        self.push(Scene::Attempt(from, to), SWAP_MS * 3 / 4);
        self.push(Scene::Return(from, to), RETURN_MS);
    }

    /// Ends the cue on the screen and takes the next, whose steps [`shown`](Self::shown) then has.
    pub fn advance(&mut self) -> Option<Cue> {
        let cue = self.cues.pop_front();
        self.moving = cue.as_ref().map_or(Cells::NONE, |cue| self.touched(&cue.scene));
        cue.inspect(|cue| cue.scene.steps().iter().for_each(|step| self.shown.apply(step)))
    }

    /// The cells that the cue on the screen changes.
    pub fn moving(&self) -> Cells {
        self.moving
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
        self.cues.iter().fold(self.moving, |cells, cue| cells | self.touched(&cue.scene))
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
            Action::Hammer(cell) => Cells::one(cell),
            Action::Shuffle | Action::TimeUp => settled.board().grid().all(),
        };
        !self.unseen().meets(concerned)
    }

    fn push(&mut self, scene: Scene, ms: u32) {
        self.cues.push_back(Cue { scene, ms });
    }

    fn duration(&self, step: &Step, wave: u32) -> u32 {
        let paced = |ms: u32| ms * (114 - 7 * wave.clamp(2, 7)) / 100;
        match step {
            Step::Act(Action::Swap(..)) => SWAP_MS,
            Step::Act(Action::Switch(..) | Action::Hammer(_)) => 300,
            Step::Clear(wave) if !wave.blasts.is_empty() || !wave.acorns.is_empty() => {
                paced(BLAST_MS)
            }
            Step::Clear(wave) if !wave.created.is_empty() => 2 * POP_MS,
            Step::Clear(_) => POP_MS,
            Step::Settle { falls, spawned } => {
                let cols = self.shown.board().grid().cols();
                let drops = falls.iter().map(|fall| (fall.to - fall.from) / cols);
                let longest =
                    drops.fold(spawned.last().map_or(0, |&(cell, _)| cell / cols + 1), usize::max);
                paced((140 + 20 * longest as u32).clamp(180, 250)).max(150)
            }
            Step::Moss(_) => 300,
            Step::Shuffle(_) | Step::Finale => SHUFFLE_MS,
            Step::Bonus(1..) => SHUFFLE_MS,
            Step::End(_) => 350,
            Step::Act(_) | Step::Bonus(_) => 0,
        }
    }

    fn touched(&self, scene: &Scene) -> Cells {
        let pair = |a, b| Cells::one(a) | Cells::one(b);
        if let Scene::Attempt(a, b) | Scene::Return(a, b) = *scene {
            return pair(a, b);
        }
        let cells_of = |step: &Step| match step {
            Step::Act(Action::Swap(a, b) | Action::Switch(a, b)) => pair(*a, *b),
            Step::Act(_) => Cells::NONE,
            Step::Clear(clearing) => clearing.cells(),
            Step::Settle { falls, spawned } => {
                falls.iter().map(|fall| fall.to).chain(spawned.iter().map(|new| new.0)).collect()
            }
            Step::Moss(cell) => Cells::one(*cell),
            _ => self.shown.board().grid().all(),
        };
        scene.steps().iter().fold(Cells::NONE, |cells, step| cells | cells_of(step))
    }
}
