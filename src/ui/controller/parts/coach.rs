//! The tip line, and the hint on the board.

use crate::layers::engine::{Action, Cells, Position};
use crate::layers::ui::output::Output;
use crate::layers::ui::{Draw, Effect, Mark, Timer, hint};

const IDLE_MS: u32 = 7000;

#[derive(Default)]
pub struct Coach {
    /// The key of what the tip line says when nothing more urgent does.
    tip: Option<String>,
    hinting: bool,
}

impl Coach {
    pub fn tip(&self) -> Option<&str> {
        self.tip.as_deref()
    }

    /// Puts a text on the tip line, and says it.
    pub fn tell(&mut self, key: &str, out: &mut Output) {
        self.tip = Some(key.to_owned());
        out.push(Effect::SayAlso(out.text(key)));
    }

    pub fn drop_tip(&mut self) {
        self.tip = None;
    }

    pub fn is_hinting(&self) -> bool {
        self.hinting
    }

    /// Shows a good move, and returns it.
    pub fn show_hint(&mut self, position: &Position, out: &mut Output) -> Option<Action> {
        let action = hint(position)?;
        out.draw(Draw::Unmark);
        match action {
            Action::Swap(from, to) => out.draw(Draw::Hint(from, to)),
            Action::Fire(cell) => out.draw(Draw::Mark(Cells::one(cell), Mark::Shake)),
            _ => {}
        }
        self.hinting = true;
        Some(action)
    }

    /// Ends any hint, and begins the wait for the next.
    pub fn start_over(&mut self, out: &mut Output) {
        self.hinting = false;
        out.draw(Draw::Unmark);
        self.wait(out);
    }

    pub fn wait(&self, out: &mut Output) {
        out.start(Timer::Idle, IDLE_MS);
    }
}
