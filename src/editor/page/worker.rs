//! Both ends of the line between the page and the worker that the bots play in.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::enter;
use crate::layers::editor::lab::Job;
use crate::layers::web::dom::Listeners;

/// Does the job in one of the page's messages, and calls `post` with each report.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(message: &str, post: &Function) -> Result<(), JsError> {
    serde_json::from_str::<Job>(message)?.run(&mut |report| {
        let json = serde_json::to_string(&report).unwrap_or_default();
        let _ = post.call1(&JsValue::NULL, &json.into());
    });
    Ok(())
}

/// The worker. It is started for the first job, and stays for the next.
pub struct Bots {
    start_worker: Function,
    worker: Option<(Worker, Listeners)>,
}

impl Bots {
    pub fn new(start_worker: Function) -> Self {
        Self { start_worker, worker: None }
    }

    /// Tells whether the job is on its way.
    pub fn start(&mut self, job: &Job) -> bool {
        self.worker = self.worker.take().or_else(|| self.spawn());
        let json = serde_json::to_string(job).unwrap_or_default();
        self.worker.as_ref().is_some_and(|(worker, _)| worker.post_message(&json.into()).is_ok())
    }

    /// A busy worker reads no message, so the only way to stop it is to end it.
    pub fn stop(&mut self) {
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
    }

    fn spawn(&self) -> Option<(Worker, Listeners)> {
        let worker: Worker = self.start_worker.call0(&JsValue::NULL).ok()?.unchecked_into();
        let mut listeners = Listeners::new(hear);
        listeners.listen(&worker, &["message", "error"]);
        Some((worker, listeners))
    }
}

fn hear(event: Event) {
    let message = event.dyn_ref::<MessageEvent>().and_then(|event| event.data().as_string());
    enter(|app| match message.and_then(|json| serde_json::from_str(&json).ok()) {
        Some(report) => app.findings.take(report),
        None => app.bots_failed(),
    });
}
