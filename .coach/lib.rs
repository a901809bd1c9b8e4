//! The coach as a wasm module of its own, which `www/coach/mind.js` drives. It imports nothing and
//! needs no glue, so it runs alike in any kind of worker and on the page.

use std::cell::RefCell;

use layers::coach::Thought;
use layers::format::verdict::{Answer, Question};

/// The layers that the coach stands on. The main crate lints them, and uses the rest of them.
#[path = "../src"]
#[allow(unused, clippy::all)]
mod layers {
    pub mod bot;
    pub mod coach;
    pub mod engine;
    pub mod format;
    pub mod text;
}

thread_local! {
    /// The question, and in the end the answer.
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static THOUGHT: RefCell<Option<Thought>> = const { RefCell::new(None) };
}

/// Makes the text `length` bytes long, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn text(length: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

/// Takes the text as a question.
#[unsafe(no_mangle)]
extern "C" fn begin() {
    let question = TEXT.with_borrow(|text| Question::read(str::from_utf8(text).ok()?));
    THOUGHT.set(question.as_ref().map(Thought::new));
}

/// Works for some milliseconds. Returns 0, or else the length of the answer that is now the text.
#[unsafe(no_mangle)]
extern "C" fn step() -> usize {
    let answer =
        THOUGHT.with_borrow_mut(|it| it.as_mut().map_or(Some(Answer::Failed), Thought::step));
    TEXT.set(answer.map_or_else(Vec::new, |answer| answer.write().into_bytes()));
    TEXT.with_borrow(Vec::len)
}

/// How far the work is, from 0 to 100.
#[unsafe(no_mangle)]
extern "C" fn progress() -> u32 {
    THOUGHT.with_borrow(|thought| thought.as_ref().map_or(0, Thought::percent)).into()
}
