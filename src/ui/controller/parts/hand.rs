//! The pointer that is down on the board, and the tile that it drags.

use crate::layers::engine::{Action, Board, Cells};
use crate::layers::ui::gesture::Point;
use crate::layers::ui::output::Output;
use crate::layers::ui::{Drag, Draw, Effect, Gesture, Release};

/// How long a dragged tile takes to change places with its neighbour, or to go back.
pub const PREVIEW_MS: u32 = 110;
/// A press that lasts this long is no flick.
const LINGER_MS: f64 = 400.0;

#[derive(Default)]
pub struct Hand {
    held: Option<Held>,
    /// The last press was on the board, so the click that follows it is only its echo.
    pub echo_due: bool,
    /// From a press to the next key.
    pub is_pointing: bool,
}

#[derive(Clone, Copy)]
struct Held {
    pointer: i32,
    gesture: Gesture,
    /// The neighbour that has made way for the dragged tile.
    partner: Option<usize>,
    /// When the two will have changed places.
    exchanged_at: f64,
    /// When it was pressed, if it is a special that can be fired.
    aimed_at: Option<f64>,
}

impl Held {
    /// Any swap of a special is legal, so whoever has only had a look needs a way out: sliding on
    /// past its neighbours.
    fn has_slid_off(&self, point: Point, now: f64) -> bool {
        self.aimed_at.is_some_and(|pressed| now - pressed >= LINGER_MS)
            && self.gesture.is_far(point)
    }
}

/// How a gesture ended.
pub struct Released {
    pub cell: usize,
    pub release: Release,
    /// The neighbour that was making way, and how long it had yet to go.
    pub preview: Option<(usize, u32)>,
}

impl Hand {
    /// The pointer that holds a tile.
    pub fn pointer(&self) -> Option<i32> {
        self.held.map(|held| held.pointer)
    }

    /// What letting go of a special would play.
    pub fn aim(&self) -> Option<Action> {
        let Held { gesture, partner, .. } = self.held.filter(|held| held.aimed_at.is_some())?;
        let swap = partner.map(|partner| Action::Swap(gesture.cell, partner));
        if gesture.is_drag() { swap } else { Some(Action::Fire(gesture.cell)) }
    }

    /// Takes hold of a tile. A special that can be fired comes with the time.
    pub fn grab(
        &mut self,
        pointer: i32,
        gesture: Gesture,
        aimed_at: Option<f64>,
        out: &mut Output,
    ) {
        out.push(Effect::Capture(pointer));
        out.draw(Draw::Press(gesture.cell, true));
        self.held = Some(Held { pointer, gesture, partner: None, exchanged_at: 0.0, aimed_at });
    }

    /// Follows the pointer to `point`. Only the tiles that are `free` move.
    pub fn drag(&mut self, point: Point, board: &Board, free: Cells, now: f64, out: &mut Output) {
        let Some(held) = &mut self.held else { return };
        let (cell, drag) = (held.gesture.cell, held.gesture.drag(point));
        if !free.contains(cell) {
            return;
        }
        let partner = match drag {
            Drag::Toward(direction) if !held.has_slid_off(point, now) => {
                board.layout().step(cell, direction).filter(|&to| free.contains(to))
            }
            _ => None,
        };
        match std::mem::replace(&mut held.partner, partner) {
            Some(former) if Some(former) == partner => return,
            Some(former) => out.slide(former, former, PREVIEW_MS),
            None => {}
        }
        match (drag, partner) {
            (_, Some(partner)) => {
                held.exchanged_at = now + f64::from(PREVIEW_MS);
                out.slide(cell, partner, PREVIEW_MS);
                out.slide(partner, cell, PREVIEW_MS);
            }
            (Drag::Follow(by), _) => out.draw(Draw::Follow(cell, by)),
            (Drag::Toward(_), None) => out.slide(cell, cell, PREVIEW_MS),
        }
    }

    /// Ends the gesture at `point`. The tiles head home, unless a swap then sends them on.
    pub fn release(&mut self, point: Point, now: f64, out: &mut Output) -> Option<Released> {
        let held @ Held { gesture, partner, exchanged_at, .. } = self.held?;
        let release =
            if held.has_slid_off(point, now) { Release::CalledOff } else { gesture.release(point) };
        self.let_go(PREVIEW_MS, out);
        let preview = partner.map(|partner| (partner, (exchanged_at - now) as u32));
        Some(Released { cell: gesture.cell, release, preview })
    }

    /// Lets go of the tile that is held, which goes back over `ms`.
    pub fn let_go(&mut self, ms: u32, out: &mut Output) {
        let Some(Held { gesture, partner, .. }) = self.held.take() else { return };
        out.draw(Draw::Press(gesture.cell, false));
        partner.into_iter().chain([gesture.cell]).for_each(|cell| out.slide(cell, cell, ms));
    }
}
