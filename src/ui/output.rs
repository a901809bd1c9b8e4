//! Collects the effects of one input, in the language and with the sound in force.

use super::appearance::Theme;
use super::{Draw, Effect, Focus, HostEvent, Look, Occasion, Sound, Timer};
use crate::layers::engine::{Board, Cells};
use crate::layers::text::Language;

#[derive(Default)]
pub struct Output {
    pub look: Look,
    /// What events about the game on the screen say of it.
    pub occasion: Occasion,
    /// Whether the host has stopped all sound for now.
    pub is_hushed: bool,
    effects: Vec<Effect>,
    running: Vec<Timer>,
    /// What the host was last told.
    told_look: Option<(Language, Theme)>,
    told_screen: (bool, bool),
}

impl Output {
    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn draw(&mut self, draw: Draw) {
        self.push(Effect::Draw(draw));
    }

    pub fn paint(&mut self, board: &Board, cells: Cells) {
        self.draw(Draw::Paint(Box::new(board.clone()), cells));
    }

    pub fn fade_in(&mut self, board: &Board, cells: Cells) {
        self.draw(Draw::FadeIn(Box::new(board.clone()), cells));
    }

    pub fn slide(&mut self, cell: usize, to: usize, ms: u32) {
        self.draw(Draw::Slide { cell, to, ms });
    }

    pub fn focus_cell(&mut self, cell: usize) {
        self.push(Effect::Focus(Focus::Cell(cell)));
    }

    pub fn tell(&mut self, event: HostEvent) {
        self.push(Effect::Tell(event));
    }

    /// Puts settings in force, and tells the host of a new language or theme.
    pub fn wear(&mut self, look: Look) {
        self.look = look;
        let worn = (look.language, look.theme);
        if self.told_look.replace(worn) != Some(worn) {
            self.tell(HostEvent::Settings(look.language, look.theme));
        }
    }

    pub fn announce_screen(&mut self, closable: bool, replay: bool) {
        if std::mem::replace(&mut self.told_screen, (closable, replay)) != (closable, replay) {
            self.tell(HostEvent::Screen { closable, replay });
        }
    }

    pub fn text(&self, key: &str) -> String {
        self.look.language.text(key).to_owned()
    }

    pub fn say(&mut self, words: String) {
        self.push(Effect::Say(words));
    }

    pub fn say_key(&mut self, key: &str) {
        self.say(self.text(key));
    }

    /// Writes a line at the foot of the open dialog, and says it.
    pub fn note(&mut self, words: String) {
        self.push(Effect::Note(words.clone()));
        self.say(words);
    }

    pub fn sound(&mut self, sound: Sound) {
        self.if_audible(Effect::Sound(sound));
    }

    pub fn if_audible(&mut self, effect: Effect) {
        if self.look.audible && !self.is_hushed {
            self.push(effect);
        }
    }

    /// A duration at the speed that the player has set.
    pub fn paced(&self, ms: u32) -> u32 {
        ms * self.look.speed.tempo() / 100
    }

    pub fn start(&mut self, timer: Timer, ms: u32) {
        self.ran_out(timer);
        self.running.push(timer);
        self.push(Effect::Start(timer, ms));
    }

    pub fn stop(&mut self, timer: Timer) {
        if self.is_running(timer) {
            self.ran_out(timer);
            self.push(Effect::Stop(timer));
        }
    }

    pub fn ran_out(&mut self, timer: Timer) {
        self.running.retain(|&running| running != timer);
    }

    pub fn is_running(&self, timer: Timer) -> bool {
        self.running.contains(&timer)
    }
}
