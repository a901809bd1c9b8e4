//! Strokes and sketches, by pointer and by keyboard.

use web_sys::{KeyboardEvent, PointerEvent};

use super::App;
use crate::layers::editor::{Brush, Run, Sketch, Stroke, Tool, cells_between};
use crate::layers::ui::{Controls, Key, shortcut};
use crate::layers::web::dom::El;

const MAIN_BUTTON: i16 = 0;
const OTHER_BUTTON: i16 = 2;

/// The pointer that is painting.
#[derive(Clone, Copy)]
pub struct Held {
    pointer: i32,
    /// What it paints on its way, unless it moves the end of a sketch.
    stroke: Option<Stroke>,
    /// Where it was last, unless that was off the board.
    cell: Option<usize>,
    /// Whether an earlier press began the sketch.
    ends_sketch: bool,
}

impl App {
    pub(super) fn press(&mut self, event: &PointerEvent) {
        let Some(cell) = self.view.easel.cell_under(event).filter(|_| event.is_primary()) else {
            return;
        };
        let ends_sketch = self.sketch.is_some();
        let stroke = match event.button() {
            MAIN_BUTTON => self.touch(cell),
            OTHER_BUTTON => Some(self.dab(Brush::Eraser, Tool::Pen, cell)),
            _ => return,
        };
        self.held =
            Some(Held { pointer: event.pointer_id(), stroke, cell: Some(cell), ends_sketch });
    }

    pub(super) fn drag(&mut self, event: &PointerEvent) {
        let Some(held) = self.held.filter(|held| held.pointer == event.pointer_id()) else {
            return;
        };
        let cell = self.view.easel.cell_under(event);
        self.held = Some(Held { cell, ..held });
        let Some(to) = cell.filter(|_| cell != held.cell) else { return };
        let grid = *self.draft().level().board.grid();
        match held.stroke {
            Some(stroke) => self
                .paint(stroke, held.cell.map_or(vec![to], |from| cells_between(&grid, from, to))),
            None => self.stretch(to),
        }
    }

    /// A tap leaves a sketch waiting for a second one.
    pub(super) fn release(&mut self, event: &PointerEvent) {
        if let Some(held) = self.held.take_if(|held| held.pointer == event.pointer_id()) {
            self.sketch.take_if(|sketch| held.ends_sketch || !sketch.lacks_end());
        }
    }

    /// A press and its release, from a key or a screen reader.
    pub(super) fn activate(&mut self, cell: usize) {
        let ends_sketch = self.sketch.is_some();
        self.touch(cell);
        self.sketch.take_if(|sketch| ends_sketch || !sketch.lacks_end());
    }

    /// Puts the brush down, and returns the stroke if that begins one that can be dragged on.
    fn touch(&mut self, cell: usize) -> Option<Stroke> {
        if self.sketch.is_none() {
            self.history.end_run();
            self.sketch = Sketch::begin(self.brush, self.tool, self.mirror, cell);
        }
        if self.sketch.is_some() {
            self.stretch(cell);
            return None;
        }
        Some(self.dab(self.brush, self.tool, cell)).filter(|_| self.tool == Tool::Pen)
    }

    fn dab(&mut self, brush: Brush, tool: Tool, cell: usize) -> Stroke {
        self.history.end_run();
        self.sketch = None;
        let stroke = Stroke::begin(brush, self.mirror, self.draft().level(), cell);
        self.paint(stroke, tool.reach(self.draft().level(), cell));
        stroke
    }

    fn paint(&mut self, stroke: Stroke, cells: impl IntoIterator<Item = usize>) {
        self.edit(Some(Run::Stroke), |level| {
            cells.into_iter().for_each(|cell| stroke.paint(level, cell));
            Ok(())
        });
    }

    /// Moves the end of the sketch, and draws it anew on the board as it was before.
    fn stretch(&mut self, cell: usize) {
        let Some(mut sketch) = self.sketch.take() else { return };
        sketch.reach(self.draft().level().board.grid(), cell);
        self.call_off();
        self.edit(Some(Run::Stroke), |level| {
            sketch.draw(level);
            Ok(())
        });
        self.sketch = Some(sketch);
    }

    fn call_off(&mut self) {
        self.history.call_off(Run::Stroke);
        self.changed();
    }

    /// Tells whether the key meant anything.
    pub(super) fn board_key(&mut self, event: &KeyboardEvent) -> bool {
        let (name, board) = (event.key(), &self.history.draft().level().board);
        match Key::named(&name, event.ctrl_key()) {
            Some(Key::Activate) if event.repeat() => {}
            Some(Key::Activate) => self.activate(self.cursor),
            Some(key) => {
                let mut controls = Controls { cursor: self.cursor, ..Controls::default() };
                controls.press(board, key);
                self.walk(controls.cursor, event.shift_key());
            }
            None if event.ctrl_key() || event.meta_key() => return false,
            None if name == "Escape" && (self.held.is_some() || self.sketch.is_some()) => {
                self.held = None;
                self.call_off();
            }
            None if name == "Delete" || name == "Backspace" => {
                self.dab(Brush::Eraser, Tool::Pen, self.cursor);
            }
            None => {
                let letter = shortcut(&name, &event.code(), event.shift_key());
                let brush = letter.and_then(|it| Brush::typed(&it.to_string(), board, self.cursor));
                let Some(brush) = brush else { return false };
                self.brush = brush;
                self.dab(brush, Tool::Pen, self.cursor);
            }
        }
        true
    }

    /// Moves the cursor, and with it the end of any sketch.
    fn walk(&mut self, to: usize, paints: bool) {
        let from = std::mem::replace(&mut self.cursor, to);
        let begins = paints && self.sketch.is_none();
        if let Some(new) =
            Sketch::begin(self.brush, self.tool, self.mirror, from).filter(|_| begins)
        {
            self.history.end_run();
            self.sketch = Some(new);
        }
        if self.sketch.is_some() {
            self.stretch(to);
        } else if paints {
            let crossed = cells_between(self.draft().level().board.grid(), from, to);
            self.paint(Stroke::laying(self.brush, self.mirror), [from].into_iter().chain(crossed));
        } else {
            self.history.end_run();
        }
        self.view.easel.focus(to);
    }

    /// Clicks and screen readers move the focus themselves; the cursor goes with it.
    pub(super) fn follow_focus(&mut self, focused: &El) {
        self.cursor = self.view.easel.index_of(focused).unwrap_or(self.cursor);
    }
}
