//! Mouse, pen and touch.

use super::Controller;
use super::parts::PREVIEW_MS;
use crate::layers::engine::{Action, Booster, Cells};
use crate::layers::ui::gesture::Point;
use crate::layers::ui::{
    Aim, Effect, Focus, Gesture, Phase, Pointer, Projection, Release, Sound, Target, Timer,
};

impl Controller {
    /// What the special that is pressed or selected would hit.
    pub fn aim(&self) -> Aim {
        let selected = self.controls.selected.filter(|_| self.controls.armed.is_none());
        let action = match self.hand.pointer() {
            Some(_) => self.hand.aim(),
            None => selected.map(Action::Fire),
        };
        let action = action.filter(|_| self.accepts_input());
        action.map(|action| Aim::of(self.game().position(), action)).unwrap_or_default()
    }

    /// Whether a tile is being pressed or dragged.
    pub fn holds_tile(&self) -> bool {
        self.hand.pointer().is_some()
    }

    pub(super) fn pointer(&mut self, Pointer { id, point, phase }: Pointer) {
        let holds = self.hand.pointer() == Some(id);
        match phase {
            Phase::Down { board, main_button, sent_to } => {
                self.dialogs.press(&mut self.out);
                // A press whose point is not on its cell is left to the click that follows it.
                let grid = self.shown().board().grid();
                let board =
                    board.filter(|it| sent_to.is_none() || sent_to == it.cell_at(grid, point));
                (self.hand.is_pointing, self.hand.echo_due) = (true, board.is_some());
                // A second finger calls the gesture off, and starts none of its own.
                let second = self.hand.pointer().is_some() && !holds;
                self.hand.let_go(PREVIEW_MS, &mut self.out);
                if let Some(projection) = board.filter(|_| main_button && !second) {
                    self.press(id, projection, point);
                }
            }
            Phase::Up => {
                self.out.if_audible(Effect::WakeAudio);
                if self.hand.echo_due {
                    self.skip_finale();
                }
                if holds {
                    self.release(point);
                }
            }
            Phase::Move if holds => self.drag(point),
            Phase::Lost if holds => self.hand.let_go(PREVIEW_MS, &mut self.out),
            Phase::Move | Phase::Lost => {}
        }
    }

    pub(super) fn click(&mut self, target: Target, by_pointer: bool) {
        // An echo would select twice, or press a button that has just opened under the finger.
        let is_echo = std::mem::take(&mut self.hand.echo_due) && by_pointer;
        self.out.if_audible(Effect::WakeAudio);
        if self.dialogs.click() || is_echo {
            if self.dialogs.is_open() {
                // The press has taken the focus to wherever it landed.
                self.out.push(Effect::Focus(Focus::Dialog));
            }
            return;
        }
        match target {
            Target::Button(command) => self.command(command),
            // Screen readers and voice control click without any pointer.
            Target::Cell(cell) if !self.catch_up() => self.tap(cell),
            Target::Other if self.out.is_running(Timer::Travel) => self.go_to_next_level(),
            Target::Cell(_) | Target::Other => {}
        }
    }

    fn press(&mut self, pointer: i32, projection: Projection, point: Point) {
        if self.catch_up() {
            return;
        }
        self.hurry();
        let gesture = Gesture::press(self.shown().board().grid(), projection, point);
        if let Some(gesture) = gesture.filter(|gesture| self.may_touch(gesture.cell)) {
            self.player_is_active();
            let aimed_at = self.firing(gesture.cell).map(|_| self.now.ms);
            self.hand.grab(pointer, gesture, aimed_at, &mut self.out);
            self.out.focus_cell(gesture.cell);
        }
    }

    fn drag(&mut self, point: Point) {
        let timeline = self.playback.timeline();
        let board = timeline.shown().board();
        let free = match self.controls.armed {
            Some(Booster::Hammer) => Cells::NONE,
            _ => (board.open() & board.occupied()) - timeline.unseen(),
        };
        self.hand.drag(point, board, free, self.now.ms, &mut self.out);
    }

    fn release(&mut self, point: Point) {
        let Some(released) = self.hand.release(point, self.now.ms, &mut self.out) else { return };
        match released.release {
            Release::Tap => match self.firing(released.cell) {
                fire @ Some(_) if !self.out.look.fires_on_second_tap => self.play_for_player(fire),
                _ => self.tap(released.cell),
            },
            Release::Swipe(direction) => {
                let board = self.playback.timeline().shown().board();
                let action = self.controls.swipe(board, released.cell, direction);
                let target = board.grid().neighbour(released.cell, direction);
                let previewed = released.preview.filter(|preview| Some(preview.0) == target);
                self.playback.head_start = previewed.map(|(_, ms_left)| ms_left.max(1));
                self.play_for_player(action);
                self.playback.head_start = None;
            }
            Release::CalledOff => {}
        }
    }

    pub(super) fn tap(&mut self, cell: usize) {
        if !self.may_touch(cell) {
            return;
        }
        let before = self.controls.selected;
        let action = self.controls.tap(self.playback.timeline().shown().board(), cell);
        let selected = self.controls.selected;
        if action.is_none() && selected != before {
            self.out.sound(Sound::Select);
            self.out.say_key(if selected.is_some() { "say.selected" } else { "say.released" });
            let aim = self.aim();
            if !aim.hits.is_empty() {
                let words = aim.words(self.out.look.language, self.game().position().board());
                self.out.push(Effect::SayAlso(words));
            }
        }
        self.play_for_player(action);
    }

    fn firing(&self, cell: usize) -> Option<Action> {
        self.controls.firing(self.shown().board(), cell)
    }

    fn may_touch(&self, cell: usize) -> bool {
        self.accepts_input() && !self.playback.timeline().unseen().contains(cell)
    }
}
