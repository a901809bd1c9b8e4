//! What the buttons do.

use super::App;
use super::preview::Preview;
use super::view::Tone;
use crate::layers::bot::Bot;
use crate::layers::editor::lab::{Job, Report, TARGETS, Task};
use crate::layers::editor::{Draft, Run, goals, toggle_goal};
use crate::layers::engine::Level;
use crate::layers::format::{Error, level};

impl App {
    /// `value` tells apart the buttons that share a command.
    pub(super) fn command(&mut self, command: &str, value: &str) {
        match command {
            "undo" | "redo" => self.travel(command),
            "across" => self.mirror.across ^= true,
            "down" => self.mirror.down ^= true,
            "more" | "less" => self.step(value, command == "more"),
            "goal" => self.toggle_goal(value),
            "revert" => self.record(self.draft().reverted(), None),
            "locate" => self.view.source.go_to_problem(self.history.draft()),
            "dismiss" => self.view.notice.clear(),
            "play" => self.toggle_preview(),
            "test" => self.begin(Task::Test),
            "tune" => self.begin(Task::Tune),
            "cancel" => self.stop_bots(),
            "chart" => self.charted = Bot::named(value).unwrap_or(self.charted),
            "take" => self.take_proposal(value.parse().unwrap_or_default()),
            "open" => self.view.dialogs.show_open(None, false),
            "share" => self.view.dialogs.show_share(self.checked_level(), &super::files::site()),
            "close" => self.view.dialogs.close(),
            "blank" => self.open(Draft::blank()),
            "campaign" => self.open_stage(),
            "link" => self.open_link(&self.view.dialogs.address()),
            "anyway" => self.open_refused(),
            "download" => self.download(),
            "copy" => self.copy(value),
            _ => {}
        }
    }

    fn travel(&mut self, way: &str) {
        // In a game, Ctrl+Z is meant for the last move, and the draft is out of sight.
        if self.preview.is_some() {
            return self.tell(Tone::News, self.look.language.text("editor.undo-waits"));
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
    fn playable(&mut self) -> Option<Level> {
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

    fn begin(&mut self, task: Task) {
        let language = self.look.language;
        let Some(level) = self.playable() else { return };
        if task == Task::Tune && level.goals.is_empty() {
            return self.tell(Tone::Error, language.text("editor.tune-needs-goal"));
        }
        let (games, seed) = match self.view.results.options() {
            Ok(options) => options,
            Err(error) => return self.refuse(&error),
        };
        if self.findings.running.is_some() {
            self.stop_bots();
        }
        self.findings.begin(task, &level);
        self.view.notice.expire();
        self.view.results.reveal();
        if !self.bots.start(&Job { task, level: level::write(&level), games, seed }) {
            self.bots_failed();
        }
    }

    fn stop_bots(&mut self) {
        self.bots.stop();
        self.findings.take(Report::Done);
    }

    pub(super) fn bots_failed(&mut self) {
        self.stop_bots();
        self.tell(Tone::Error, self.look.language.text("editor.bots-failed"));
    }

    fn take_proposal(&mut self, target: usize) {
        let proposals = self.findings.proposals(self.draft().level());
        let Some(Some(proposal)) = proposals.get(target) else { return };
        if proposal.miss(TARGETS[target].0).is_none() {
            self.edit(None, |level| {
                (level.moves, level.star_marks) = (Some(proposal.moves), proposal.star_marks);
                Ok(())
            });
        }
    }
}
