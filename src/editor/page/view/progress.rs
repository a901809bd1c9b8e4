//! A task's progress bar, with its Cancel button.

use super::kit;
use crate::layers::editor::lab::{Findings, Task};
use crate::layers::text::Language;
use crate::layers::web::dom::El;

pub struct Progress {
    language: Language,
    /// The tasks that it shows.
    tasks: &'static [Task],
    element: El,
    step: El,
    meter: El,
    /// Takes the focus when Cancel goes.
    starter: El,
}

impl Progress {
    pub fn new(parent: &El, tasks: &'static [Task], starter: &El, language: Language) -> Self {
        let (element, id) = (parent.add("div", "running"), format!("{}-progress", tasks[0].name()));
        let step = element.add("label", "").attr("for", &id).clone();
        let meter = element.add("progress", "").attr("id", &id).clone();
        kit::round(&element, "cancel", language.text("editor.do.cancel"));
        Self { language, tasks, element, step, meter, starter: starter.clone() }
    }

    pub fn show(&self, findings: &Findings) {
        let (language, task) =
            (self.language, findings.running().filter(|it| self.tasks.contains(it)));
        if task.is_none() && kit::has_focus(&self.element) {
            self.starter.focus();
        }
        self.element.flag("hidden", task.is_none());
        let (Some(task), (done, all)) = (task, findings.progress()) else { return };
        self.meter.attr("max", &all.to_string()).attr("value", &done.to_string());
        self.step.text(&match findings.playing() {
            Some((bot, played, games)) => {
                let name = language.named("editor.bot", bot.name());
                language.fill("editor.progress", &[&name, &played, &games])
            }
            None if task == Task::Prove => language.fill("editor.proving", &[&done]),
            None => language
                .fill("editor.steps", &[&language.named("editor.task", task.name()), &done, &all]),
        });
    }
}
