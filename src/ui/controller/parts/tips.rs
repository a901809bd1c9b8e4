//! The tip line, and the hint on the board.

use crate::layers::engine::{Action, Goal, Position};
use crate::layers::text::{self, Message};
use crate::layers::ui::output::Output;
use crate::layers::ui::{Draw, Effect, Timer, hint, narration};

const IDLE_MS: u32 = 7000;

#[derive(Default)]
pub struct Tips {
    /// What the tip line says when nothing more urgent does.
    tip: Option<Message>,
    /// The name of that tip, if it is one that a player sees once.
    lesson: Option<String>,
    /// The move that the hand shows, for as long as its tip stands.
    pub guide: Option<Action>,
    /// Whether the player has been told how to let sound start.
    pub told_of_silence: bool,
    hinting: bool,
}

impl Tips {
    pub fn tip(&self) -> Option<&Message> {
        self.tip.as_ref()
    }

    /// Puts a message on the tip line, and says it.
    pub fn tell(&mut self, message: Message, out: &mut Output) {
        out.push(Effect::SayAlso(out.look.language.say(&message)));
        (self.tip, self.lesson) = (Some(message), None);
    }

    /// As [`tell`](Self::tell), for what changes too often to be said.
    pub fn show(&mut self, message: Message) {
        self.tip = Some(message);
    }

    pub fn tell_key(&mut self, key: &str, out: &mut Output) {
        self.tell(Message::new(key, &[]), out);
    }

    pub fn teach(&mut self, lesson: String, position: &Position, out: &mut Output) {
        let colour = position.goals().iter().find(|goal| matches!(goal, Goal::Collect { .. }));
        match colour.filter(|_| lesson == "collect") {
            Some(&goal) => {
                let wanted = narration::wanted(out.look.language, position, goal);
                self.tell(Message::new("notice.collect", &[&wanted]), out)
            }
            None => self.tell_key(&text::key("tip", &lesson), out),
        }
        self.lesson = Some(lesson);
    }

    /// Clears the tip line, and returns the lesson that stood there.
    pub fn drop_tip(&mut self) -> Option<String> {
        (self.tip, self.guide) = (None, None);
        self.lesson.take()
    }

    pub fn is_hinting(&self) -> bool {
        self.hinting
    }

    /// Shows a good move, and returns it.
    pub fn show_hint(&mut self, position: &Position, out: &mut Output) -> Option<Action> {
        let action = self.guide.or_else(|| hint(position))?;
        out.draw(Draw::Unmark);
        match action {
            Action::Swap(from, to) => out.draw(Draw::Hint(from, to)),
            Action::Fire(cell) => out.draw(Draw::Hint(cell, cell)),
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
