//! Sets the bots to work, and takes up what they propose.

use super::App;
use super::view::Tone;
use crate::layers::coach::{Search, Unsearchable};
use crate::layers::editor::Draft;
use crate::layers::editor::lab::{Answer, Chore, Dial, Effort, Findings, Proof, Task, Wish};
use crate::layers::engine::{Level, random_seed};
use crate::layers::format::level;

/// How many of the levels that tuning left alone are named.
const MOST_NAMED: usize = 12;

impl App {
    pub(super) fn test(&mut self) {
        let Some((level, effort)) = self.playable().zip(self.effort()) else { return };
        self.run(|findings| findings.begin_test(&level, effort));
        self.view.results.reveal();
    }

    pub(super) fn tune(&mut self) {
        let Some((level, effort)) = self.winnable().zip(self.effort()) else { return };
        let dial = self.view.results.dial();
        if dial == Dial::Goals && level.goals.iter().all(|goal| goal.amount().is_none()) {
            return self.say(Tone::Error, "editor.tune-needs-count");
        }
        self.run(|findings| findings.begin_tuning(&level, dial, effort));
        self.view.results.reveal();
    }

    pub(super) fn prove(&mut self) {
        let Some(level) = self.winnable() else { return };
        match Search::of_level(&level, 0) {
            Ok(_) => self.run(|findings| findings.begin_proving(&level)),
            Err(Unsearchable::Undealt) => self.say(Tone::Error, "editor.prove-needs-tiles"),
            Err(_) => self.say(Tone::Error, "editor.prove-needs-certainty"),
        }
    }

    pub(super) fn take_progress(&mut self, percent: u8) {
        self.findings.proof.iter_mut().for_each(|proof| proof.percent = percent);
    }

    /// Makes the fewest moves the level's limit.
    pub(super) fn take_fewest(&mut self) {
        let Some(solution) = self.findings.proof.as_ref().and_then(Proof::solution) else { return };
        self.edit(None, |level| {
            level.moves = Some(solution.len() as u32);
            Ok(())
        });
    }

    /// Rates or tunes each level of the pack.
    pub(super) fn survey(&mut self, task: Task) {
        let (Some(effort), project) = (self.effort(), self.history.project().clone()) else {
            return;
        };
        self.run(|findings| match task {
            Task::Rate => findings.begin_rating(&project, effort),
            _ => findings.begin_tuning_all(&project, effort),
        });
    }

    pub(super) fn generate(&mut self, varies: bool) {
        let asked = self.view.ideas.asked(self.draft().level().rule_set());
        let wished = asked.and_then(|(wish, aim)| match varies {
            true => self.checked_level().map(|model| (Wish::Like(level::write(model)), aim)),
            false => Ok((wish, aim)),
        });
        let language = self.look.language;
        match wished {
            Err(error) => self.view.ideas.complain(&error.say(language)),
            Ok(_) if varies && self.draft().level().goals.is_empty() => {
                self.view.ideas.complain(language.text("editor.tune-needs-goal"))
            }
            Ok((wish, aim)) => {
                self.view.ideas.complain("");
                self.offers_vary = varies;
                let seed = random_seed().unwrap_or(self.findings.revision);
                self.run(|findings| findings.begin_generating(&wish, aim, seed));
            }
        }
    }

    fn winnable(&mut self) -> Option<Level> {
        let level = self.playable()?;
        if level.goals.is_empty() {
            self.say(Tone::Error, "editor.tune-needs-goal");
        }
        Some(level).filter(|level| !level.goals.is_empty())
    }

    fn effort(&mut self) -> Option<Effort> {
        self.view.results.effort().inspect_err(|error| self.refuse(error)).ok()
    }

    /// Begins a task, in place of any that is running.
    fn run(&mut self, begin: impl FnOnce(&mut Findings) -> Vec<Chore>) {
        if self.findings.running().is_some() {
            self.stop_bots();
        }
        self.view.notice.expire();
        let chores = begin(&mut self.findings);
        if chores.is_empty() {
            self.say(Tone::Error, "editor.tune-needs-goal");
        } else if self.crew.start(chores).is_none() {
            self.bots_failed();
        }
    }

    pub(super) fn stop_bots(&mut self) {
        self.crew.stop();
        self.findings.stop();
    }

    pub(super) fn bots_failed(&mut self) {
        if self.findings.running() == Some(Task::Generate) {
            self.view.ideas.complain(self.look.language.text("editor.bots-failed"));
        }
        self.stop_bots();
        self.say(Tone::Error, "editor.bots-failed");
    }

    pub(super) fn take_answer(&mut self, nth: usize, answer: Answer) {
        match self.findings.take(nth, answer) {
            Some(Task::TuneAll) => self.take_tuned_pack(),
            Some(Task::Generate) if self.findings.offers.is_empty() => {
                self.view.ideas.complain(self.look.language.text("editor.no-offer"))
            }
            _ => {}
        }
    }

    fn take_tuned_pack(&mut self) {
        let (tuned, left) = self.findings.curve.take_tuned(self.history.project());
        self.record_project(tuned);
        if left.is_empty() {
            return self.say(Tone::News, "editor.all-tuned");
        }
        let numbers: Vec<_> = left.iter().take(MOST_NAMED).map(|it| (it + 1).to_string()).collect();
        let numbers = numbers.join(", ") + if left.len() > MOST_NAMED { "…" } else { "" };
        self.tell(Tone::Error, &self.look.language.fill("editor.not-tuned", &[&numbers]));
    }

    pub(super) fn take_proposal(&mut self, nth: usize) {
        let level = self.draft().level();
        let proposals = self.findings.proposals.as_ref().filter(|all| all.hold_for(level));
        let Some(taken) = proposals.and_then(|all| all.taken(nth, level)) else { return };
        self.edit(None, |level| {
            *level = taken;
            Ok(())
        });
    }

    /// A variation takes its model's place, and a new level is opened.
    pub(super) fn take_offer(&mut self, nth: usize) {
        let offered = self.findings.offers.get(nth).map(|offer| level::read(&offer.level));
        let Some(Ok(offered)) = offered else { return };
        if self.findings.running() == Some(Task::Generate) {
            self.stop_bots();
        }
        self.view.ideas.close();
        if self.offers_vary {
            self.edit(None, |level| {
                *level = offered;
                Ok(())
            });
        } else {
            self.open(Draft::of(&offered));
        }
    }
}
