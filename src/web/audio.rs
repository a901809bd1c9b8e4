//! The page's one audio context: starting it, letting it sleep, and holding sounds back until it runs.

use std::cell::{Cell, OnceCell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

use super::dom;
use super::sound::{self, Note};

/// A sound that has waited longer for the context belongs to nothing on the screen.
const LATEST_MS: f64 = 250.0;

thread_local! {
    /// One for the whole page: browsers allow only a few.
    static CONTEXT: OnceCell<AudioContext> = const { OnceCell::new() };
    static HAS_RUN: Cell<bool> = const { Cell::new(false) };
    /// Whether a theme is playing, so that the context must not sleep.
    static HAS_MUSIC: Cell<bool> = const { Cell::new(false) };
    /// Each with the time at which it was asked for. A context that does not run would keep its
    /// notes, and sound them all at once when it next does.
    static WAITING: RefCell<Vec<(Note, Option<AudioBuffer>, f64)>> = const { RefCell::new(Vec::new()) };
}

/// Browsers start audio only from a gesture, so nothing sounds before this has been called in one.
pub fn wake() {
    if context().is_none()
        && let Ok(created) = AudioContext::new()
    {
        let changed = Closure::<dyn Fn()>::new(play_waiting).into_js_value();
        created.set_onstatechange(Some(changed.unchecked_ref()));
        CONTEXT.with(|context| _ = context.set(created));
    }
    play_waiting();
    context().inspect(|context| _ = context.resume());
}

/// Lets the audio hardware sleep until the next sound.
pub fn rest() {
    WAITING.take();
    context().filter(|_| !HAS_MUSIC.get()).inspect(|context| _ = context.suspend());
}

/// Says whether a theme is playing.
pub fn keep_awake(has_music: bool) {
    HAS_MUSIC.set(has_music);
    context().filter(|_| has_music).inspect(|context| _ = context.resume());
}

/// Plays the host's `own` recording of a sound, or else the game's.
pub fn play(sound: Note, own: Option<AudioBuffer>) {
    let Some(context) = context() else { return };
    let _ = context.resume();
    WAITING.with_borrow_mut(|waiting| waiting.push((sound, own, dom::now())));
    play_waiting();
}

/// Whether the browser has refused every start so far.
pub fn is_silenced() -> bool {
    context().is_some() && !HAS_RUN.get()
}

fn play_waiting() {
    let now = dom::now();
    WAITING.with_borrow_mut(|waiting| waiting.retain(|&(.., asked)| now - asked < LATEST_MS));
    if let Some(context) = context().filter(|it| it.state() == AudioContextState::Running) {
        HAS_RUN.set(true);
        for (sound, own, _) in WAITING.take() {
            match own {
                Some(recording) => _ = play_recording(&context, &recording, sound.gain),
                None => sound::play(&context, sound),
            }
        }
    }
}

fn play_recording(
    context: &AudioContext,
    recording: &AudioBuffer,
    gain: f32,
) -> Result<(), JsValue> {
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(recording));
    let volume = context.create_gain()?;
    volume.gain().set_value(gain);
    source.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    source.start()
}

pub fn context() -> Option<AudioContext> {
    CONTEXT.with(|context| context.get().cloned())
}
