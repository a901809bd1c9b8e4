//! Strokes, by pointer and by keyboard.

use web_sys::{KeyboardEvent, PointerEvent};

use super::App;
use crate::layers::editor::{Brush, Run, Stroke, cells_between};
use crate::layers::ui::{Controls, Key, shortcut};
use crate::layers::web::dom::El;

const MAIN_BUTTON: i16 = 0;
const OTHER_BUTTON: i16 = 2;

/// The pointer that is painting.
#[derive(Clone, Copy)]
pub struct Held {
    pointer: i32,
    stroke: Stroke,
    /// Where it was last, unless that was off the board.
    cell: Option<usize>,
}

impl App {
    pub(super) fn press(&mut self, event: &PointerEvent) {
        let brush = match event.button() {
            _ if !event.is_primary() => return,
            MAIN_BUTTON => self.brush,
            OTHER_BUTTON => Brush::Eraser,
            _ => return,
        };
        let Some(cell) = self.view.easel.cell_under(event) else { return };
        let stroke = self.begin_stroke(brush, cell);
        self.held = Some(Held { pointer: event.pointer_id(), stroke, cell: Some(cell) });
        self.paint(stroke, &[cell]);
    }

    pub(super) fn drag(&mut self, event: &PointerEvent) {
        let Some(held) = self.held.filter(|held| held.pointer == event.pointer_id()) else {
            return;
        };
        let cell = self.view.easel.cell_under(event);
        self.held = Some(Held { cell, ..held });
        match (held.cell, cell) {
            (Some(from), Some(to)) if from != to => {
                self.paint(held.stroke, &cells_between(self.draft().level().board.grid(), from, to))
            }
            (None, Some(to)) => self.paint(held.stroke, &[to]),
            _ => {}
        }
    }

    pub(super) fn release(&mut self, event: &PointerEvent) {
        self.held.take_if(|held| held.pointer == event.pointer_id());
    }

    /// A stroke of one cell.
    pub(super) fn dab(&mut self, brush: Brush, cell: usize) {
        let stroke = self.begin_stroke(brush, cell);
        self.paint(stroke, &[cell]);
    }

    fn begin_stroke(&mut self, brush: Brush, cell: usize) -> Stroke {
        self.history.end_run();
        Stroke::begin(brush, self.mirror, self.draft().level(), cell)
    }

    fn paint(&mut self, stroke: Stroke, cells: &[usize]) {
        self.edit(Some(Run::Stroke), |level| {
            cells.iter().for_each(|&cell| stroke.paint(level, cell));
            Ok(())
        });
    }

    /// Tells whether the key meant anything.
    pub(super) fn board_key(&mut self, event: &KeyboardEvent) -> bool {
        let (name, board) = (event.key(), &self.history.draft().level().board);
        match Key::named(&name, event.ctrl_key()) {
            Some(Key::Activate) if event.repeat() => {}
            Some(Key::Activate) => self.dab(self.brush, self.cursor),
            Some(key) => {
                let mut controls = Controls { cursor: self.cursor, ..Controls::default() };
                controls.press(board, key);
                let crossed = cells_between(board.grid(), self.cursor, controls.cursor);
                if event.shift_key() {
                    let stroke = Stroke::laying(self.brush, self.mirror);
                    self.paint(stroke, &[&[self.cursor], &crossed[..]].concat());
                } else {
                    self.history.end_run();
                }
                self.cursor = controls.cursor;
                self.view.easel.focus(self.cursor);
            }
            None if event.ctrl_key() || event.meta_key() => return false,
            None if name == "Escape" && self.held.is_some() => {
                self.held = None;
                self.history.call_off(Run::Stroke);
                self.changed();
            }
            None if name == "Delete" || name == "Backspace" => self.dab(Brush::Eraser, self.cursor),
            None => {
                let letter = shortcut(&name, &event.code(), event.shift_key());
                let brush = letter.and_then(|it| Brush::typed(&it.to_string(), board, self.cursor));
                let Some(brush) = brush else { return false };
                self.brush = brush;
                self.dab(brush, self.cursor);
            }
        }
        true
    }

    /// Clicks and screen readers move the focus themselves; the cursor goes with it.
    pub(super) fn follow_focus(&mut self, focused: &El) {
        self.cursor = self.view.easel.index_of(focused).unwrap_or(self.cursor);
    }
}
