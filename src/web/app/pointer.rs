//! Mouse, pen and touch on the board.

use web_sys::PointerEvent;

use super::playback::EFFECTS_MS;
use super::{App, now};
use crate::layers::engine::{Action, Booster};
use crate::layers::ui::{Drag, Gesture, Release};
use crate::layers::web::dom::{El, Ring};
use crate::layers::web::sound::Sound;

pub(super) const EVENTS: [&str; 5] =
    ["pointerdown", "pointermove", "pointerup", "pointercancel", "lostpointercapture"];
const PREVIEW_MS: u32 = 110;

/// The pointer that is down on the board.
pub(super) struct Held {
    pointer: i32,
    gesture: Gesture,
    /// The neighbour that has made way for the dragged tile.
    partner: Option<usize>,
    /// When the two will have changed places.
    exchanged_at: f64,
}

impl App {
    pub(super) fn pointer(&mut self, name: &str, event: &PointerEvent) {
        let point = (f64::from(event.client_x()), f64::from(event.client_y()));
        if name == "pointerdown" {
            self.ring = Ring::Hidden;
            self.echo_due = El::hit(event, ".board").is_some();
            return self.press(event, point);
        }
        if name == "pointerup" {
            self.unlock_sound();
            if self.echo_due {
                self.skip_finale();
            }
        }
        if self.held.as_ref().is_some_and(|held| held.pointer == event.pointer_id()) {
            match name {
                "pointerup" => self.release(point),
                // A mouse that moves with no button down was released where we could not see it.
                "pointermove" if event.buttons() != 0 => self.drag(point),
                _ => self.end_gesture(PREVIEW_MS),
            }
        }
    }

    fn press(&mut self, event: &PointerEvent, point: (f64, f64)) {
        // A second finger calls the gesture off, and starts none of its own.
        let second = self.held.as_ref().is_some_and(|held| held.pointer != event.pointer_id());
        self.end_gesture(PREVIEW_MS);
        if second || !self.echo_due || event.button() != 0 {
            return;
        }
        self.hurry();
        if !self.accepts_input() {
            return;
        }
        let grid = self.board.painted().grid();
        let gesture = Gesture::press(grid, self.board.projection(), point);
        let Some(gesture) =
            gesture.filter(|gesture| !self.timeline.unseen().contains(gesture.cell))
        else {
            return;
        };
        self.stir();
        let _ = self.board.element.0.set_pointer_capture(event.pointer_id());
        self.board.press(gesture.cell, true);
        self.focus(self.board.cell(gesture.cell).clone());
        self.held =
            Some(Held { pointer: event.pointer_id(), gesture, partner: None, exchanged_at: 0.0 });
    }

    fn drag(&mut self, point: (f64, f64)) {
        let Some(held) = &mut self.held else { return };
        let (cell, board) = (held.gesture.cell, self.board.painted());
        let drag = held.gesture.drag(point);
        let free = board.open() - self.timeline.unseen();
        if !free.contains(cell) || self.controls.armed == Some(Booster::Hammer) {
            return;
        }
        let partner = match drag {
            Drag::Toward(direction) => {
                board.grid().neighbour(cell, direction).filter(|&to| free.contains(to))
            }
            Drag::Follow(_) => None,
        };
        match std::mem::replace(&mut held.partner, partner) {
            Some(former) if Some(former) == partner => return,
            Some(former) => self.board.slide(former, former, PREVIEW_MS),
            None => {}
        }
        match (drag, partner) {
            (_, Some(partner)) => {
                held.exchanged_at = now() + f64::from(PREVIEW_MS);
                self.board.slide(cell, partner, PREVIEW_MS);
                self.board.slide(partner, cell, PREVIEW_MS);
            }
            (Drag::Follow((x, y)), _) => {
                self.board.offset(cell, ((x * 100.0) as i32, (y * 100.0) as i32), 0)
            }
            (Drag::Toward(_), None) => self.board.slide(cell, cell, PREVIEW_MS),
        }
    }

    fn release(&mut self, point: (f64, f64)) {
        let Some(Held { gesture, partner, exchanged_at, .. }) = self.held else { return };
        // The tiles head home, unless a swap sends them on before the next frame.
        self.end_gesture(PREVIEW_MS);
        match gesture.release(point) {
            Release::Tap => self.tap(gesture.cell),
            Release::Swipe(direction) => {
                let action = self.controls.swipe(self.board.painted(), gesture.cell, direction);
                let previewed = partner.is_some()
                    && partner == self.board.painted().grid().neighbour(gesture.cell, direction);
                // Even when no time is left, the first wave gets a task of its own.
                self.pace.swap_left_ms = previewed.then(|| ((exchanged_at - now()) as u32).max(1));
                self.take(action);
                self.pace.swap_left_ms = None;
            }
            Release::CalledOff => {}
        }
        if self.timers.cue.is_none() {
            self.rest_after(self.paced(EFFECTS_MS));
        }
    }

    /// Ends the motion of every tile but those in a drag.
    pub(super) fn land_tiles(&mut self) {
        let mut cells = self.board.painted().grid().all();
        if let Some(Held { gesture, partner, .. }) = self.held {
            partner.into_iter().chain([gesture.cell]).for_each(|cell| cells.set(cell, false));
        }
        self.board.land(cells);
    }

    /// Lets go of the tile that is held, which goes back over `ms`.
    pub(super) fn end_gesture(&mut self, ms: u32) {
        let Some(Held { gesture, partner, .. }) = self.held.take() else { return };
        self.board.press(gesture.cell, false);
        for cell in partner.into_iter().chain([gesture.cell]) {
            self.board.slide(cell, cell, ms);
        }
    }

    pub(super) fn tap(&mut self, cell: usize) {
        if self.accepts_input() && !self.timeline.unseen().contains(cell) {
            let before = self.controls.selected;
            let action = self.controls.tap(self.board.painted(), cell);
            if action.is_none() && self.controls.selected != before {
                self.sound(Sound::Select);
                let key =
                    if self.controls.selected.is_some() { "say.selected" } else { "say.released" };
                self.say(self.look.language.text(key));
            }
            self.take(action);
        }
    }

    pub(super) fn take(&mut self, action: Option<Action>) {
        if let Some(action) = action.filter(|_| self.accepts_input()) {
            self.end_gesture(0);
            self.play_for_player(action);
        }
    }
}
