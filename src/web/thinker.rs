//! Asks the coach, without holding up the page.
//!
//! The player's module has no coach: it asks the `coach.js` that the build puts beside the glue; see
//! `www/coach/`. A module with everything built in has no file for a worker to run, and so thinks
//! on the page, in slices. Either way, dropping the [`Thinker`] cancels its question.

#[cfg(not(feature = "bundled"))]
pub use in_worker::Thinker;
#[cfg(feature = "bundled")]
pub use on_page::Thinker;

use crate::layers::format::verdict::Question;
use crate::layers::ui::Input;

/// Hears of the progress, and then once of the answer. It is not called before `ask` returns, and
/// it may drop the thinker.
type Listener = Box<dyn Fn(Input)>;

#[cfg(not(feature = "bundled"))]
mod in_worker {
    use wasm_bindgen::prelude::*;

    use super::{Input, Listener, Question};
    use crate::layers::format::verdict::Answer;

    #[wasm_bindgen(raw_module = "./coach.js")]
    extern "C" {
        type Asking;
        #[wasm_bindgen(js_name = askCoach)]
        fn ask_coach(question: &str, hear: &Closure<dyn Fn(JsValue)>) -> Asking;
        #[wasm_bindgen(method)]
        fn cancel(this: &Asking);
    }

    pub struct Thinker {
        asking: Asking,
        _hear: Closure<dyn Fn(JsValue)>,
    }

    impl Thinker {
        pub fn ask(question: &Question, tell: Listener) -> Self {
            let hear = Closure::new(move |news: JsValue| {
                tell(match news.as_f64() {
                    Some(percent) => Input::Thinking(percent as u8),
                    None => Input::Answered(Answer::read(&news.as_string().unwrap_or_default())),
                })
            });
            Self { asking: ask_coach(&question.write(), &hear), _hear: hear }
        }
    }

    impl Drop for Thinker {
        fn drop(&mut self) {
            self.asking.cancel();
        }
    }
}

#[cfg(feature = "bundled")]
mod on_page {
    use std::cell::Cell;
    use std::rc::{Rc, Weak};

    use gloo_timers::callback::Timeout;

    use super::{Input, Listener, Question};
    use crate::layers::coach::Thought;
    use crate::layers::web::dom;

    /// How long the coach goes on before it lets the page have a turn, in milliseconds.
    const SLICE: f64 = 10.0;

    type Timer = Cell<Option<Timeout>>;

    pub struct Thinker {
        _timer: Rc<Timer>,
    }

    impl Thinker {
        pub fn ask(question: &Question, tell: Listener) -> Self {
            let timer = Rc::default();
            go_on(Rc::downgrade(&timer), Thought::new(question), tell);
            Self { _timer: timer }
        }
    }

    /// Sets the timer for the next slice, unless the thinker has been dropped.
    fn go_on(timer: Weak<Timer>, mut thought: Thought, tell: Listener) {
        let Some(held) = timer.upgrade() else { return };
        let slice = move || {
            let pause = dom::now() + SLICE;
            while dom::now() < pause {
                if let Some(found) = thought.step() {
                    return tell(Input::Answered(found));
                }
            }
            tell(Input::Thinking(thought.percent()));
            go_on(timer, thought, tell);
        };
        held.set(Some(Timeout::new(0, slice)));
    }
}
