//! Carrying out effects.

use gloo_timers::callback::Timeout;

use super::{App, Handle, Outgoing, Reply};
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
        let dialogs = &mut self.view.dialogs;
        match effect {
            Effect::Draw(draw) => {
                let old_rows = self.view.draw(&draw);
                self.outbox.extend(old_rows.into_iter().map(Outgoing::Remove));
            }
            Effect::Open(dialog) => {
                let old = dialogs.open(&dialog, self.surroundings.focused());
                self.remove(old);
            }
            Effect::Redraw(dialog) => {
                let focused = self.surroundings.focused();
                let old = dialogs.redraw(&dialog);
                let again = focused.and_then(|control| dialogs.counterpart(&control));
                self.remove(old);
                self.focus(again);
            }
            Effect::Dismiss => {
                let old = dialogs.dismiss();
                self.remove(old);
            }
            Effect::Note(words) => dialogs.note(&words),
            Effect::Copy(text) => {
                dialogs.show_to_copy(&text);
                self.port.copy(&text);
            }
            Effect::Share(text) => {
                dialogs.show_to_copy(&text);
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
                self.band.take_turn();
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
            Effect::Progress(percent) => dialogs.fill_bar(percent),
            Effect::Download(name, text) => self.port.download(&name, &text),
            Effect::Tell(event) => self.outbox.push_back(Outgoing::Event(event)),
            Effect::Answer(answer) => reply.answer = Some(answer),
        }
    }

    fn move_focus(&mut self, focus: Focus) {
        let (dialogs, focused) = (&self.view.dialogs, self.surroundings.focused());
        let cell = |cell| Some(self.view.board.cell(cell).clone());
        self.outbox.extend(match focus {
            Focus::Cell(index) => cell(index).map(Outgoing::Focus),
            Focus::Dialog => dialogs.main_control().map(Outgoing::Focus),
            Focus::Opener(index) => dialogs.opener().or_else(|| cell(index)).map(Outgoing::Focus),
            Focus::Game => Some(Outgoing::Focus(self.view.game.clone())),
            Focus::Button(way) => dialogs.other_button(way, focused).map(Outgoing::Reveal),
            Focus::Control(way) => dialogs.other_control(way, focused).map(Outgoing::Reveal),
        });
    }

    fn ask(&self, question: &Question) -> Thinker {
        let me = self.me.clone();
        let send = move |input| drop(me.upgrade().map(|app| Handle(app).send(input)));
        let send_too = send.clone();
        let on_progress = move |percent| send_too(Input::Thinking(percent));
        Thinker::ask(question, on_progress, move |answer| send(Input::Answered(answer)))
    }

    fn start(&mut self, timer: Timer, ms: u32) {
        self.stop(timer);
        let me = self.me.clone();
        let ring = move || drop(me.upgrade().map(|app| Handle(app).send(Input::Timer(timer))));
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
