//! The page's one audio context: starting it, letting it sleep, and holding sounds back until it runs.

use std::cell::{Cell, OnceCell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState};

use super::{dom, sound};
use crate::layers::ui::Sound;

/// A sound that has waited longer for the context belongs to nothing on the screen.
const LATEST_MS: f64 = 250.0;

thread_local! {
    /// One for the whole page: browsers allow only a few.
    static CONTEXT: OnceCell<AudioContext> = const { OnceCell::new() };
    static HAS_RUN: Cell<bool> = const { Cell::new(false) };
    /// Each with the time at which it was asked for. A context that does not run would keep its
    /// notes, and sound them all at once when it next does.
    static WAITING: RefCell<Vec<(Sound, f64)>> = const { RefCell::new(Vec::new()) };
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
    context().inspect(|context| _ = context.suspend());
}

pub fn play(sound: Sound) {
    let Some(context) = context() else { return };
    let _ = context.resume();
    WAITING.with_borrow_mut(|waiting| waiting.push((sound, dom::now())));
    play_waiting();
}

/// Whether the browser has refused every start so far.
pub fn is_silenced() -> bool {
    context().is_some() && !HAS_RUN.get()
}

fn play_waiting() {
    let now = dom::now();
    WAITING.with_borrow_mut(|waiting| waiting.retain(|&(_, asked)| now - asked < LATEST_MS));
    if let Some(context) = context().filter(|it| it.state() == AudioContextState::Running) {
        HAS_RUN.set(true);
        WAITING.take().into_iter().for_each(|(sound, _)| sound::play(&context, sound));
    }
}

fn context() -> Option<AudioContext> {
    CONTEXT.with(|context| context.get().cloned())
}
