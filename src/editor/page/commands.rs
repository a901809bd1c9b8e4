//! What the buttons do.

use super::App;
use super::preview::Preview;
use super::view::Tone;
use crate::layers::bot::Bot;
use crate::layers::editor::lab::{Proof, Task, Test};
use crate::layers::editor::{Draft, Project, Run, Tool, goals, toggle_goal};
use crate::layers::engine::Level;
use crate::layers::format::Error;

impl App {
    /// `value` tells apart the buttons that share a command.
    pub(super) fn command(&mut self, command: &str, value: &str) {
        let (nth, project) = (value.parse().unwrap_or_default(), self.history.project());
        self.sketch = None;
        match command {
            "undo" | "redo" => self.travel(command),
            "across" => self.mirror.across ^= true,
            "down" => self.mirror.down ^= true,
            "tool" => self.tool = Tool::ALL[nth],
            "more" | "less" => self.step(value, command == "more"),
            "goal" => self.toggle_goal(value),
            "revert" => self.record(self.draft().reverted(), None),
            "locate" => self.view.source.go_to_problem(self.history.draft()),
            "dismiss" => self.view.notice.clear(),
            "play" => self.toggle_preview(),
            "watch" => self.watch(self.findings.test.as_ref().and_then(Test::typical_loss)),
            "solution" => self.watch(self.findings.proof.as_ref().and_then(Proof::replay)),

            "test" => self.test(),
            "tune" => self.tune(),
            "prove" => self.prove(),
            "fewest" => self.take_fewest(),
            "rate" => self.survey(Task::Rate),
            "tune-all" => self.survey(Task::TuneAll),
            "cancel" => self.stop_bots(),
            "chart" => self.charted = Bot::named(value).unwrap_or(self.charted),
            "take" => self.take_proposal(nth),
            "ideas" => self.view.ideas.open(self.history.draft().level()),
            "wish" => self.view.ideas.toggle(value),
            "generate" | "vary" => self.generate(command == "vary"),
            "offer" => self.take_offer(nth),

            "add" => self.add_level(Draft::blank()),
            "duplicate" => self.add_level(self.draft().clone()),
            "remove" => self.record_project(project.without_current()),
            "earlier" | "later" => self.record_project(project.with_moved(command == "earlier")),
            "unpack" => {
                self.record_project(Project::of(self.draft().clone()));
                self.say(Tone::News, "editor.unpacked");
            }
            "level" => {
                self.history.turn_to(nth);
                self.changed();
            }

            "open" => self.view.dialogs.show_open(None, false),
            "share" => self.share(),
            "close" => {
                self.view.dialogs.close();
                self.view.ideas.close();
            }
            "blank" => self.open(Draft::blank()),
            "campaign" => self.open_stage(),
            "link" => self.open_link(&self.view.dialogs.address()),
            "anyway" => self.open_refused(),
            "download" => self.download_level(),
            "download-pack" => self.download_pack(),
            "copy" => self.copy(value),
            _ => {}
        }
    }

    fn travel(&mut self, way: &str) {
        // In a game, Ctrl+Z is meant for the last move, and the draft is out of sight.
        if self.preview.is_some() {
            return self.say(Tone::News, "editor.undo-waits");
        }
        self.held = None;
        let moved = if way == "undo" { self.history.undo() } else { self.history.redo() };
        if moved {
            self.changed();
        }
    }

    fn step(&mut self, name: &str, up: bool) {
        let Some(field) = self.view.form.field(name) else { return };
        // A row of presses on one button is one step to undo; a resize, which drops cells, is not.
        let run = (!matches!(name, "rows" | "cols")).then_some(Run::Typing(field.name()));
        self.edit(run, |level| {
            field.step(level, up);
            Ok(())
        });
    }

    fn toggle_goal(&mut self, name: &str) {
        let Some(goal) = goals(self.history.draft().level().rule_set())
            .into_iter()
            .find(|goal| goal.name() == name)
        else {
            return;
        };
        self.edit(None, |level| {
            toggle_goal(level, goal);
            Ok(())
        });
    }

    /// The level, or else nothing and a notice of what to mend first.
    pub(super) fn playable(&mut self) -> Option<Level> {
        let language = self.look.language;
        let playable = self.checked_level().cloned();
        let complain = |error: &Error| {
            self.tell(Tone::Error, &language.fill("editor.mend-first", &[&error.say(language)]))
        };
        playable.inspect_err(complain).ok()
    }

    fn toggle_preview(&mut self) {
        if self.preview.take().is_none() {
            let Some(level) = self.playable() else { return };
            self.preview = Some(Preview::new(&self.view.arena, &self.look, &level));
        }
        self.view.notice.expire();
        self.view.show_playing(self.preview.is_some());
    }

    fn watch(&mut self, code: Option<String>) {
        let Some(code) = code else { return };
        let preview = Preview::new(&self.view.arena, &self.look, self.draft().level());
        preview.watch(&code);
        self.preview = Some(preview);
        self.view.show_playing(true);
    }

    pub(super) fn add_level(&mut self, draft: Draft) {
        match self.history.project().with_added(draft) {
            Ok(project) => self.record_project(project),
            Err(error) => self.refuse(&error),
        }
    }
}
