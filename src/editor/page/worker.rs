//! Both ends of the line between the page and the workers that the bots play in.

use std::collections::VecDeque;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::enter;
use crate::layers::editor::lab::Chore;
use crate::layers::web::dom::{self, Listeners};

/// Each worker has its own copy of the module, and more than this gain little.
const MOST_WORKERS: usize = 16;

/// Does the numbered chore in one of the page's messages, and returns the numbered answer.
/// `tell` gets the progress of a chore that reports any, as a number.
#[wasm_bindgen(js_name = runChore)]
pub fn run_chore(message: &str, tell: &Function) -> Result<String, JsError> {
    let (nth, chore): (usize, Chore) = serde_json::from_str(message)?;
    let answer = chore.run_telling(&mut |percent| _ = tell.call1(&JsValue::NULL, &percent.into()));
    Ok(serde_json::to_string(&(nth, answer))?)
}

/// A worker for each core. They are started for the first task, and stay for the next.
pub struct Crew {
    start_worker: Function,
    workers: Vec<(Worker, Listeners)>,
    waiting: VecDeque<(usize, Chore)>,
}

impl Crew {
    pub fn new(start_worker: Function) -> Self {
        Self { start_worker, workers: Vec::new(), waiting: VecDeque::new() }
    }

    /// Hands out the first chores to a crew that has none. `None` if no worker can be started.
    pub fn start(&mut self, chores: Vec<Chore>) -> Option<()> {
        let cores = dom::window().navigator().hardware_concurrency() as usize;
        while self.workers.len() < cores.clamp(1, MOST_WORKERS).min(chores.len()) {
            self.workers.push(self.spawn()?);
        }
        self.waiting = chores.into_iter().enumerate().collect();
        self.workers.iter().try_for_each(|(worker, _)| hand_out(&mut self.waiting, worker))
    }

    /// A busy worker reads no message, so the only way to stop it is to end it.
    pub fn stop(&mut self) {
        self.waiting.clear();
        self.workers.drain(..).for_each(|(worker, _)| worker.terminate());
    }

    fn spawn(&self) -> Option<(Worker, Listeners)> {
        let worker: Worker = self.start_worker.call0(&JsValue::NULL).ok()?.unchecked_into();
        let mut listeners = Listeners::new(hear);
        listeners.listen(&worker, &["message", "error"]);
        Some((worker, listeners))
    }
}

/// Gives a worker the next chore, if one is waiting. `None` if that fails.
fn hand_out(waiting: &mut VecDeque<(usize, Chore)>, worker: &Worker) -> Option<()> {
    let Some(next) = waiting.pop_front() else { return Some(()) };
    worker.post_message(&serde_json::to_string(&next).ok()?.into()).ok()
}

fn hear(event: Event) {
    let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data).unwrap_or_default();
    if let Some(percent) = data.as_f64() {
        return enter(|app| app.take_progress(percent as u8));
    }
    let message = data.as_string();
    let answer = message.and_then(|json| serde_json::from_str(&json).ok());
    enter(|app| match answer.zip(event.target()) {
        Some(((nth, answer), worker))
            if hand_out(&mut app.crew.waiting, worker.unchecked_ref()).is_some() =>
        {
            app.take_answer(nth, answer)
        }
        _ => app.bots_failed(),
    });
}
