//! Asks the coach, without holding up the page.
//!
//! The player's module has no coach: it asks the `coach.js` that the build puts beside the glue; see
//! `www/coach/`. A module with everything built in has no file for a worker to run, and so thinks
//! on the page, in slices.

use crate::layers::format::verdict::{Answer, Question};

/// A question that is being answered. Dropping this cancels it.
pub struct Thinker {
    _line: line::Line,
}

impl Thinker {
    /// `on_progress` gets a number from 0 to 100. `on_answer` is called once, unless the thinker
    /// is dropped first. Neither is called before this returns, and either may drop the thinker.
    pub fn ask(
        question: &Question,
        on_progress: impl Fn(u8) + 'static,
        on_answer: impl Fn(Answer) + 'static,
    ) -> Self {
        Self { _line: line::Line::open(question, Box::new(on_progress), Box::new(on_answer)) }
    }
}

type Callback<T> = Box<dyn Fn(T)>;

#[cfg(not(feature = "bundled"))]
mod line {
    use wasm_bindgen::prelude::*;

    use super::{Answer, Callback, Question};

    #[wasm_bindgen(raw_module = "./coach.js")]
    extern "C" {
        type Asking;
        #[wasm_bindgen(js_name = askCoach)]
        fn ask_coach(question: &str, hear: &Closure<dyn Fn(JsValue)>) -> Asking;
        #[wasm_bindgen(method)]
        fn cancel(this: &Asking);
    }

    pub struct Line {
        asking: Asking,
        _hear: Closure<dyn Fn(JsValue)>,
    }

    impl Line {
        pub fn open(question: &Question, progress: Callback<u8>, answer: Callback<Answer>) -> Self {
            let hear = Closure::new(move |news: JsValue| match news.as_f64() {
                Some(percent) => progress(percent as u8),
                None => answer(Answer::read(&news.as_string().unwrap_or_default())),
            });
            Self { asking: ask_coach(&question.write(), &hear), _hear: hear }
        }
    }

    impl Drop for Line {
        fn drop(&mut self) {
            self.asking.cancel();
        }
    }
}

#[cfg(feature = "bundled")]
mod line {
    use std::cell::Cell;
    use std::rc::{Rc, Weak};

    use gloo_timers::callback::Timeout;

    use super::{Answer, Callback, Question};
    use crate::layers::coach::Thought;
    use crate::layers::web::dom;

    /// How long the coach goes on before it lets the page have a turn, in milliseconds.
    const SLICE: f64 = 10.0;

    type Timer = Cell<Option<Timeout>>;

    pub struct Line {
        _timer: Rc<Timer>,
    }

    impl Line {
        pub fn open(question: &Question, progress: Callback<u8>, answer: Callback<Answer>) -> Self {
            let timer = Rc::default();
            go_on(Rc::downgrade(&timer), Thought::new(question), progress, answer);
            Self { _timer: timer }
        }
    }

    /// Sets the timer for the next slice, unless the line has been dropped.
    fn go_on(
        timer: Weak<Timer>,
        mut thought: Thought,
        progress: Callback<u8>,
        answer: Callback<Answer>,
    ) {
        let Some(held) = timer.upgrade() else { return };
        let slice = move || {
            let pause = dom::now() + SLICE;
            while dom::now() < pause {
                if let Some(found) = thought.step() {
                    return answer(found);
                }
            }
            progress(thought.percent());
            go_on(timer, thought, progress, answer);
        };
        held.set(Some(Timeout::new(0, slice)));
    }
}
