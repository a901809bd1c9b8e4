//! Carrying out effects.

use gloo_timers::callback::Timeout;

use super::{App, Outgoing, Reply, send_to};
use crate::layers::format::verdict::Question;
use crate::layers::format::{level, pack, words};
use crate::layers::ui::{Effect, Focus, Input, Music, Sound, Timer};
use crate::layers::web::audio;
use crate::layers::web::dom::El;
use crate::layers::web::sound::Note;
use crate::layers::web::thinker::Thinker;

impl App {
    pub(super) fn update(&mut self, input: Input) -> Reply {
        let effects = self.controller.update(input, self.surroundings.now());
        let mut reply = Reply::default();
        self.view.follow(&self.controller);
        self.follow_music();
        effects.into_iter().for_each(|effect| self.carry_out(effect, &mut reply));
        self.view.point(&self.controller);
        reply
    }

    fn follow_music(&mut self) {
        let music = self.controller.music();
        let is_the_hosts = self.port.set_music_volume(music.volume);
        self.band.follow(if is_the_hosts { Music::default() } else { music });
    }

    fn sound(&self, sound: Sound) {
        let (volume, world) = (self.controller.look().effects, self.controller.music().world);
        if volume > 0 {
            let note = Note { sound, gain: f32::from(volume) / 100.0, world };
            audio::play(note, self.port.own_sound(sound.cue()));
        }
    }

    fn carry_out(&mut self, effect: Effect, reply: &mut Reply) {
        let overlay = &mut self.view.overlay;
        match effect {
            Effect::Draw(draw) => {
                let old_rows = self.view.draw(&draw);
                self.outbox.extend(old_rows.into_iter().map(Outgoing::Remove));
            }
            Effect::Open(dialog) => {
                let old = overlay.open(&dialog, self.surroundings.focused());
                self.remove(old);
            }
            Effect::Redraw(dialog) => {
                let focused = self.surroundings.focused();
                let old = overlay.redraw(&dialog);
                let again = focused.and_then(|control| overlay.counterpart(&control));
                self.remove(old);
                self.focus(again);
            }
            Effect::Dismiss => {
                let old = overlay.dismiss();
                self.remove(old);
            }
            Effect::Note(words) => overlay.note(&words),
            Effect::Copy(text) => {
                overlay.show_to_copy(&text);
                self.port.copy(&text);
            }
            Effect::Share(text) => {
                overlay.show_to_copy(&text);
                self.port.share(&text);
            }
            Effect::Focus(focus) => self.move_focus(focus),
            Effect::Say(words) => self.view.voice.say(&words),
            Effect::SayAlso(words) => self.view.voice.say_also(&words),
            Effect::Sound(sound) => self.sound(sound),
            Effect::Vibrate(ms) => self.port.vibrate(ms),
            Effect::WakeAudio => {
                audio::wake();
                self.port.wake_music();
                self.band.reclaim();
                self.follow_music();
            }
            Effect::RestAudio => audio::rest(),
            Effect::Start(timer, ms) => self.start(timer, ms),
            Effect::Stop(timer) => self.stop(timer),
            Effect::Capture(pointer) => _ = self.view.board.element.0.set_pointer_capture(pointer),
            Effect::KeyTaken => reply.key_taken = true,
            Effect::Fetch(url) => self.port.fetch_file("fetched", url.as_deref(), level::MAX_BYTES),
            Effect::FetchPack(url) => self.port.fetch_file("fetched", Some(&url), pack::MAX_BYTES),
            Effect::FetchWords(url) => {
                self.port.fetch_file("wordsFetched", url.as_deref(), words::MAX_BYTES)
            }
            Effect::FetchContent(file) => self.fetch_content(file),
            Effect::Ask(question) => self.thinker = question.map(|it| self.ask(&it)),
            Effect::Progress(percent) => overlay.fill_bar(percent),
            Effect::Download(name, text) => self.port.download(&name, &text),
            Effect::Tell(event) => self.outbox.push_back(Outgoing::Event(event)),
            Effect::Answer(answer) => reply.answer = Some(answer),
        }
    }

    fn move_focus(&mut self, focus: Focus) {
        let (overlay, focused) = (&self.view.overlay, self.surroundings.focused());
        let cell = |cell| Some(self.view.board.cell(cell).clone());
        self.outbox.extend(match focus {
            Focus::Cell(index) => cell(index).map(Outgoing::Focus),
            Focus::Dialog => overlay.main_control().map(Outgoing::Focus),
            Focus::Opener(index) => overlay.opener().or_else(|| cell(index)).map(Outgoing::Focus),
            Focus::Game => Some(Outgoing::Focus(self.view.game.clone())),
            Focus::Button(way) => overlay.other_button(way, focused).map(Outgoing::Reveal),
            Focus::Control(way) => overlay.other_control(way, focused).map(Outgoing::Reveal),
        });
    }

    fn ask(&self, question: &Question) -> Thinker {
        let me = self.me.clone();
        Thinker::ask(question, Box::new(move |input| send_to(&me, input)))
    }

    fn start(&mut self, timer: Timer, ms: u32) {
        self.stop(timer);
        let me = self.me.clone();
        let ring = move || send_to(&me, Input::Timer(timer));
        self.timers.push((timer, Timeout::new(ms, ring)));
    }

    fn stop(&mut self, timer: Timer) {
        self.timers.retain(|running| running.0 != timer);
    }

    fn focus(&mut self, element: Option<El>) {
        self.outbox.extend(element.map(Outgoing::Focus));
    }

    fn remove(&mut self, element: Option<El>) {
        self.outbox.extend(element.map(Outgoing::Remove));
    }
}
