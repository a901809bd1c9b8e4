//! Running the timeline. Timers drive it, never `transitionend`, which a hidden page withholds.

use crate::layers::content::Stage;
use crate::layers::engine::{Action, Cells, Position, RuleSet, Status, Step, Turn};
use crate::layers::ui::output::Output;
use crate::layers::ui::scenes::{self, Shot};
use crate::layers::ui::{Draw, HostEvent, Report, Scene, Sound, Timeline, Timer, praise};

const HURRIED_PERCENT: u32 = 45;
/// Long enough for the last wave's effects to have played out.
const EFFECTS_MS: u32 = 800;

pub struct Playback {
    timeline: Timeline,
    pace: Pace,
    /// The last turn left no swap, so the board was shuffled.
    was_stuck: bool,
    /// How long the next scene takes, where a drag has already shown part of it.
    pub head_start: Option<u32>,
}

/// What holds until the board comes to rest.
#[derive(Default)]
struct Pace {
    hurried: bool,
    in_finale: bool,
    /// The scene on the screen ends a wave.
    ends_wave: bool,
    /// Tiles that have slid over another cell, and go back when the cells are next painted.
    displaced: Cells,
}

impl Playback {
    pub fn new(position: &Position) -> Self {
        let timeline = Timeline::new(position.clone());
        Self { timeline, pace: Pace::default(), was_stuck: false, head_start: None }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn is_in_finale(&self) -> bool {
        self.pace.in_finale
    }

    pub fn is_between_waves(&self) -> bool {
        self.pace.ends_wave && matches!(self.timeline.peek(), Some(Scene::Step(Step::Clear(_))))
    }

    pub fn has_more(&self) -> bool {
        self.timeline.peek().is_some()
    }

    /// The key of what the tip line has to say about the turn.
    pub fn notice(&self) -> Option<&'static str> {
        let skip = self.pace.in_finale.then_some("notice.skip");
        skip.or(self.was_stuck.then_some("notice.no-swap"))
    }

    /// Queues a turn. The player's own has a report, and is kept short; a watched one has none.
    pub fn push_turn(&mut self, turn: &Turn, report: Option<Report>) {
        self.was_stuck = false;
        let short = report.is_some();
        self.timeline.push_turn(turn.steps.clone(), report, short);
    }

    pub fn push_bounce(&mut self, from: usize, to: usize) {
        self.timeline.push_bounce(from, to);
    }

    /// Speeds up what is left to show.
    pub fn hurry(&mut self) {
        self.pace.hurried = true;
    }

    /// Starts the next scene that takes any time, and tells whether there was one.
    pub fn next_scene(&mut self, out: &mut Output) -> bool {
        loop {
            if !self.timeline.overlaps_next() {
                out.draw(Draw::Unmark);
            }
            // A bounce is the one scene that needs the tiles to stay where they slid.
            if !matches!(self.timeline.peek(), Some(Scene::Return(..))) {
                self.return_displaced(out);
            }
            let before = self.timeline.shown().clone();
            let Some(cue) = self.timeline.advance() else { return false };
            let percent = if self.pace.hurried { HURRIED_PERCENT } else { 100 };
            let [ms, overlap] = [cue.ms, cue.overlap].map(|ms| out.paced(ms) * percent / 100);
            let ms = self.head_start.take().unwrap_or(ms);
            let (after, cells) = (self.timeline.shown(), self.timeline.moving());
            let shot =
                Shot { before: &before, after, cells, ms: ms + overlap, is_partial: overlap > 0 };
            self.pace.displaced |= scenes::show(&cue.scene, &shot, out);
            self.pace.ends_wave = matches!(cue.scene, Scene::Step(Step::Settle { .. }));
            match cue.scene {
                Scene::Done(report) => {
                    report.as_deref().inspect(|report| praise_turn(report, out));
                    self.turn_shown(report, out)
                }
                Scene::Step(Step::Finale) => self.pace.in_finale = true,
                Scene::Step(Step::Shuffle(_)) => {
                    self.was_stuck = before.board().legal_swaps().is_empty()
                }
                _ => {}
            }
            if ms > 0 {
                out.start(Timer::Scene, ms);
                return true;
            }
        }
    }

    /// Skips all that is left to show. The events of the skipped turns still go out.
    pub fn skip(&mut self, out: &mut Output) {
        out.stop(Timer::Scene);
        out.draw(Draw::Unmark);
        self.pace.displaced |= self.timeline.unseen();
        while let Some(cue) = self.timeline.advance() {
            if let Scene::Done(report) = cue.scene {
                self.turn_shown(report, out);
            }
        }
    }

    /// Repaints from the state, so that whatever happened on the way, the board is right.
    pub fn come_to_rest(&mut self, out: &mut Output) {
        self.return_displaced(out);
        self.pace = Pace::default();
        let board = self.timeline.shown().board();
        out.paint(board, board.grid().all());
        out.start(Timer::Effects, out.paced(EFFECTS_MS));
    }

    fn return_displaced(&mut self, out: &mut Output) {
        let displaced = std::mem::take(&mut self.pace.displaced);
        if !displaced.is_empty() {
            out.paint(self.timeline.shown().board(), displaced);
            displaced.iter().for_each(|cell| out.slide(cell, cell, 0));
        }
    }

    fn turn_shown(&mut self, report: Option<Box<Report>>, out: &mut Output) {
        self.pace.in_finale = false;
        let Some(report) = report else { return };
        let position = report.game.position();
        let (ended, lost) = (position.ending().is_some(), position.status() == Status::Lost);
        let end = ended.then(|| Box::new(report.game.clone()));
        // Running out of time is no move.
        if report.game.actions().last() != Some(&Action::TimeUp) {
            out.tell(HostEvent::Move(report));
        }
        if let Some(game) = end {
            out.sound(if lost { Sound::Loss } else { Sound::Win });
            let is_passed = Stage::stars_for(game.position()) > 0;
            out.tell(HostEvent::End(out.occasion, game));
            if is_passed && out.occasion.stage.is_some_and(|stage| stage.next().is_none()) {
                out.tell(HostEvent::PackEnd(out.occasion));
            }
        }
    }
}

/// The end of a game has words of its own.
fn praise_turn(Report { turn, game }: &Report, out: &mut Output) {
    let is_due = game.level().rule_set() != RuleSet::First && game.position().ending().is_none();
    if let Some(key) = praise::of(turn).filter(|_| is_due) {
        out.draw(Draw::Praise(out.text(key)));
        out.sound(Sound::Praise);
    }
}
