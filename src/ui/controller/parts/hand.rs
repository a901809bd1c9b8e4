//! The pointer that is down on the board, and the tile that it drags.

use crate::layers::engine::{Cells, Grid};
use crate::layers::ui::gesture::Point;
use crate::layers::ui::output::Output;
use crate::layers::ui::{Drag, Draw, Effect, Gesture, Release};

/// How long a dragged tile takes to change places with its neighbour, or to go back.
pub const PREVIEW_MS: u32 = 110;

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

    pub fn grab(&mut self, pointer: i32, gesture: Gesture, out: &mut Output) {
        out.push(Effect::Capture(pointer));
        out.draw(Draw::Press(gesture.cell, true));
        self.held = Some(Held { pointer, gesture, partner: None, exchanged_at: 0.0 });
    }

    /// Follows the pointer to `point`. Only the tiles that are `free` move.
    pub fn drag(&mut self, point: Point, grid: &Grid, free: Cells, now: f64, out: &mut Output) {
        let Some(held) = &mut self.held else { return };
        let (cell, drag) = (held.gesture.cell, held.gesture.drag(point));
        if !free.contains(cell) {
            return;
        }
        let partner = match drag {
            Drag::Toward(direction) => {
                grid.neighbour(cell, direction).filter(|&to| free.contains(to))
            }
            Drag::Follow(_) => None,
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
        let Held { gesture, partner, exchanged_at, .. } = self.held?;
        self.let_go(PREVIEW_MS, out);
        let preview = partner.map(|partner| (partner, (exchanged_at - now) as u32));
        Some(Released { cell: gesture.cell, release: gesture.release(point), preview })
    }

    /// Lets go of the tile that is held, which goes back over `ms`.
    pub fn let_go(&mut self, ms: u32, out: &mut Output) {
        let Some(Held { gesture, partner, .. }) = self.held.take() else { return };
        out.draw(Draw::Press(gesture.cell, false));
        partner.into_iter().chain([gesture.cell]).for_each(|cell| out.slide(cell, cell, ms));
    }
}
