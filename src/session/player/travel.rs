//! Which round a player comes to: on arrival, from the menu, by a restart or after an import.

use super::saving::{FROM, SLOT, load};
use super::{Player, results};
use crate::layers::content::Date;
use crate::layers::content::Stage;
use crate::layers::engine::Level;
use crate::layers::format::Error;
use crate::layers::format::challenge::Challenge;
use crate::layers::session::transfer::Export;
use crate::layers::session::{Clock, Config, Imported, Mode, Notice, Plan, Round, Saves, Setting};

impl Player {
    /// Opens the game that an element with this config last showed, or starts one.
    pub fn arrive(config: Config, mut saves: Saves, today: Date) -> Result<Self, Error> {
        let bookmark = config.bookmark(today)?;
        let round = last_round(&config, &bookmark, &mut saves, today)?;
        let (profile, best, best_slot, slot, seen, paused, reward, has_news) = Default::default();
        let mut player = Self {
            config,
            saves,
            bookmark,
            profile,
            best,
            best_slot,
            round: round.clone(),
            slot,
            seen,
            paused,
            reward,
            today,
            has_news,
        };
        player.resume(round);
        // Version 0.1.0 notes a day only once its attempt is over.
        let day = player.saves.record(Mode::Daily.name()).and_then(|daily| daily.number("day"));
        if day.is_some_and(|day| !player.profile.has_played(day))
            && let Some(daily) = load(&mut player.saves, Mode::Daily.name())
        {
            results::record_day(&mut player.saves, &daily);
            player.refresh();
        }
        Ok(player)
    }

    /// The level of a pack that [`arrive`](Self::arrive) would open, so that it can be fetched first.
    pub fn stage_on_arrival(config: &Config, saves: &mut Saves, today: Date) -> Option<Stage> {
        let bookmark = config.bookmark(today).unwrap_or_default();
        match left_plan(config, &bookmark, saves) {
            Some((_, plan)) => plan.stage,
            None => config.stage().or(saves.profile().next_in(config.opening().pack()?, today)),
        }
    }

    /// Goes to a mode or a pack's level, and takes up the game that was under way there.
    pub fn go_to(&mut self, mode: Mode, stage: Option<Stage>, today: Date) -> Result<(), Error> {
        self.refresh();
        self.follow_other_tabs();
        if mode == Mode::Daily {
            let saved = load(&mut self.saves, mode.name());
            return self.go_to_daily(saved, today);
        }
        let plan = self.config.plan(mode, stage, &self.profile, today)?;
        let mut lengths = vec![plan.seconds];
        // A timed game may have begun under another setting of the clock.
        if mode == Mode::Timed {
            lengths.insert(0, self.round.plan.seconds.or(plan.seconds));
            let choices = Setting::Clock.choices().into_iter();
            lengths.extend(choices.map(|choice| Some(self.config.length_for(choice))));
        }
        let saved = lengths.into_iter().find_map(|seconds| {
            self.saved(&Plan { seconds, ..plan.clone() }).filter(Round::is_kept)
        });
        self.open(plan, saved)
    }

    /// Starts a level afresh.
    pub fn start_level(&mut self, level: Level) -> Result<(), Error> {
        self.open(self.config.plan_level(level, &self.profile), None)
    }

    /// Opens a level from a link, where the player left it if they have been there.
    pub fn visit_level(&mut self, level: Level) -> Result<(), Error> {
        self.visit(Plan::of_level(level))
    }

    /// As [`visit_level`](Self::visit_level), for a friend's challenge.
    pub fn take_challenge(&mut self, challenge: Challenge) -> Result<(), Error> {
        self.visit(Plan::of_challenge(challenge))
    }

    fn visit(&mut self, plan: Plan) -> Result<(), Error> {
        let saved = self.saved(&plan);
        self.open(plan, saved)
    }

    /// Starts the current plan again. If a game that the player has not seen here is under way in
    /// its place, that is opened instead.
    pub fn restart(&mut self, today: Date) -> Result<(), Error> {
        self.refresh();
        if self.follow_other_tabs() && self.round.is_under_way() {
            self.resume(self.round.clone());
            return Ok(());
        }
        let mut plan = self.round.plan.clone();
        if plan.mode == Mode::Daily {
            // Giving up an attempt must not win a second first one.
            if self.round.is_under_way() {
                results::record(&mut self.saves, &self.round);
            }
            plan = Plan::daily(today);
        }
        if let Some(stage) =
            plan.stage.filter(|_| self.world().is_some() && self.round.is_under_way())
        {
            self.update_profile(&mut |profile| profile.break_streak(stage));
        }
        if plan.mode == Mode::Pack {
            // Its level may have been edited since this game began.
            plan = self.config.plan(Mode::Pack, plan.stage, &self.profile, today)?;
        }
        if plan.to_beat.is_none() {
            plan.seconds = plan.seconds.map(|_| self.config.seconds(&self.profile));
        }
        let mut saved = None;
        if plan.seconds != self.round.plan.seconds {
            // The game that is given up must not wait in the slot of its own length.
            self.open(self.round.plan.clone(), None)?;
            saved = self.saved(&plan).filter(Round::is_under_way);
        }
        let mut round = saved.map_or_else(|| Round::start(plan, &self.profile), Ok)?;
        round.attempt.is_retry |= !round.has_begun();
        self.enter(round);
        self.has_news = true;
        Ok(())
    }

    /// Gives a timed game that has not begun the length that is set now. If one of that length is
    /// under way, the next [`catch_up`](Self::catch_up) opens it.
    pub fn retime(&mut self) {
        if self.round.clock.is_some()
            && !self.round.has_begun()
            && self.round.plan.to_beat.is_none()
        {
            let seconds = self.config.seconds(&self.profile);
            self.round.plan.seconds = Some(seconds);
            self.round.clock = Some(Clock::new(seconds * 1000));
            self.claim_slot();
            self.save();
        }
    }

    /// Takes in an exported file. A player with no game under way comes to the one that the file
    /// holds for this element.
    pub fn take_in(&mut self, file: &[u8], today: Date) -> Result<Imported, Error> {
        let export = Export::read(file)?;
        self.catch_up(today);
        // A daily game whose time is up must not keep out the file's.
        if let Some(daily) = load(&mut self.saves, Mode::Daily.name()) {
            unless_stale(daily, &mut self.saves, today);
        }
        let games_left_out = export.merge_into(&mut self.saves);
        let current = load(&mut self.saves, &self.slot).filter(|_| self.round.is_under_way());
        let round = match current.and_then(|round| unless_stale(round, &mut self.saves, today)) {
            Some(round) => round,
            // The level that the file leads to may have yet to arrive, and the map leads there too.
            None => last_round(&self.config, &self.bookmark, &mut self.saves, today)
                .unwrap_or_else(|_| self.round.clone()),
        };
        self.resume(round);
        Ok(Imported { stored: self.saves.is_all_stored(), games_left_out })
    }

    /// A finished daily game stays for its day, since its result is what the player comes back for.
    pub(super) fn go_to_daily(&mut self, saved: Option<Round>, today: Date) -> Result<(), Error> {
        let saved = saved.and_then(|round| unless_stale(round, &mut self.saves, today));
        self.open(Plan::daily(today), saved)
    }

    fn saved(&mut self, plan: &Plan) -> Option<Round> {
        load(&mut self.saves, &self.config.slot(plan))
    }

    fn open(&mut self, plan: Plan, saved: Option<Round>) -> Result<(), Error> {
        let round = saved.map_or_else(|| Round::start(plan, &self.profile), Ok)?;
        self.enter(round);
        Ok(())
    }
}

/// The round that an element with this config last showed, or a new one.
fn last_round(
    config: &Config,
    bookmark: &str,
    saves: &mut Saves,
    today: Date,
) -> Result<Round, Error> {
    let profile = saves.profile();
    let last = left_plan(config, bookmark, saves).and_then(|(slot, _)| load(saves, &slot));
    if let Some(idle) = last.as_ref().filter(|it| it.plan.mode == Mode::Pack && !it.has_begun()) {
        let edited = config.plan(Mode::Pack, idle.plan.stage, &profile, today)?;
        if edited.slot() != idle.plan.slot() {
            return Round::start(edited, &profile);
        }
    }
    let saved = match last {
        Some(last) => last,
        None => {
            let plan = config.plan(config.opening(), config.stage(), &profile, today)?;
            let Some(saved) = load(saves, &config.slot(&plan)) else {
                return Round::start(plan, &profile);
            };
            saved
        }
    };
    unless_stale(saved, saves, today).map_or_else(|| Round::start(Plan::daily(today), &profile), Ok)
}

/// The slot that the bookmark leads to and its plan, if the element may open on it.
fn left_plan(config: &Config, bookmark: &str, saves: &mut Saves) -> Option<(String, Plan)> {
    let mark = saves.record(bookmark)?;
    let slot = mark.get(SLOT).filter(|slot| Mode::of_slot(slot).is_some())?;
    let Ok(plan) = Round::plan_in(&saves.record(slot)?) else {
        // This sets it aside.
        load(saves, slot);
        return None;
    };
    config.admits(&plan, mark.get(FROM)).then(|| (slot.to_owned(), plan))
}

/// `round`, unless it is another day's daily game. That is recorded as it stands, and removed.
fn unless_stale(round: Round, saves: &mut Saves, today: Date) -> Option<Round> {
    let profile = saves.profile();
    if !round.is_stale(today, &profile) {
        return Some(round);
    }
    if round.is_under_way() {
        if round.counts(&profile) {
            saves.tell(Notice::DailyClosed);
        }
        results::record(saves, &round);
    }
    saves.remove(&round.plan.slot());
    None
}
