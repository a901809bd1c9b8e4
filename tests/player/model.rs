//! What a player has earned on one device, worked out without the session's help.

use std::collections::{BTreeMap, BTreeSet};

use tilefall::internals::content::{Date, campaign};
use tilefall::internals::engine::{Action, Booster};
use tilefall::internals::session::{Mode, Player, Round};

#[derive(Clone, Default)]
pub struct Earned {
    stars: BTreeMap<usize, u8>,
    spent: [u8; 3],
    bests: BTreeMap<String, u64>,
    days: BTreeSet<u64>,
    daily_scores: BTreeMap<u64, u64>,
    /// The game under way in each slot. `None` where the player could not tell what to expect.
    games: BTreeMap<String, Option<Round>>,
    finished: Vec<Round>,
}

/// Whether `later` is `earlier` with some more turns, or none.
fn leads_to(earlier: &Round, later: &Round) -> bool {
    earlier.plan == later.plan && later.game.actions().starts_with(earlier.game.actions())
}

impl Earned {
    /// Three hammers, two switches and two shuffles, and one in turn for each star.
    pub fn stock(&self, booster: Booster) -> u8 {
        let (nth, stars) = (booster as usize, self.stars.values().sum::<u8>());
        [3, 2, 2][nth] + (stars + 2 - nth as u8) / 3 - self.spent[nth]
    }

    pub fn games_under_way(&self) -> impl Iterator<Item = &Round> {
        self.games.values().flatten()
    }

    /// Notes the game that is on the screen.
    pub fn saw(&mut self, round: &Round) {
        self.games.remove(&round.plan.slot());
        if round.is_under_way() {
            self.games.insert(round.plan.slot(), Some(round.clone()));
        }
    }

    pub fn played(&mut self, action: Action, round: &Round, was_first_attempt: bool) {
        action.booster().inspect(|&booster| self.spent[booster as usize] += 1);
        self.days.extend(round.plan.day);
        self.saw(round);
        let position = round.game.position();
        if position.ending().is_some() {
            self.finished.push(round.clone());
            raise(&mut self.bests, round.plan.slot(), position.score());
            round.plan.stage.inspect(|it| raise(&mut self.stars, it.number, position.stars()));
            self.count(round, was_first_attempt);
        }
    }

    pub fn gave_up(&mut self, round: &Round, was_first_attempt: bool) {
        self.games.remove(&round.plan.slot());
        self.count(round, was_first_attempt && round.is_under_way());
    }

    fn count(&mut self, round: &Round, counts: bool) {
        if let Some(day) = round.plan.day.filter(|_| counts) {
            self.daily_scores.insert(day, round.game.position().score());
        }
    }

    /// A daily game may be ended once its day is over, or the day after for a first attempt.
    pub fn expire(&mut self, today: Date, player: &Player) {
        if let Some(game) = self.games.get_mut("daily")
            && let Some(day) = game.as_ref().and_then(|round| round.plan.day)
            && day.abs_diff(today.ordinal()) > u64::from(player.profile().daily_on(day).is_none())
        {
            *game = None;
        }
    }

    pub fn import(&mut self, file: &Self) {
        file.stars.iter().for_each(|(&level, &stars)| raise(&mut self.stars, level, stars));
        file.bests.iter().for_each(|(slot, &best)| raise(&mut self.bests, slot.clone(), best));
        self.spent = [0, 1, 2].map(|nth| self.spent[nth].max(file.spent[nth]));
        self.days.extend(&file.days);
        self.finished.extend(file.finished.iter().cloned());
        for (slot, theirs) in &file.games {
            let ours = self.games.entry(slot.clone()).or_insert_with(|| theirs.clone());
            if ours.as_ref().is_some_and(|ours| theirs.as_ref().is_none_or(|it| leads_to(ours, it)))
            {
                ours.clone_from(theirs);
            }
        }
        // A game that either device has played to its end may give way to that end.
        for game in self.games.values_mut() {
            game.take_if(|game| self.finished.iter().any(|end| leads_to(game, end)));
        }
    }

    /// Holds a tab that has just been shown to the model.
    pub fn check(&mut self, player: &Player, today: Date) {
        let (profile, round) = (player.profile(), player.round());
        for stage in campaign::stages().take(3) {
            assert_eq!(profile.stars(stage), self.stars.get(&stage.number).copied().unwrap_or(0));
        }
        for booster in [Booster::Hammer, Booster::Switch, Booster::Shuffle] {
            assert_eq!(profile.stock()[booster], self.stock(booster));
            if round.plan.mode == Mode::Campaign && round.game.position().ending().is_none() {
                assert_eq!(round.game.position().boosters()[booster], self.stock(booster));
            }
        }
        let best = self.bests.get(&round.plan.slot()).copied().unwrap_or(0);
        assert!(player.best() == best || (round.plan.mode == Mode::Daily && player.best() > best));
        self.check_days(player, today.ordinal());
        self.expire(today, player);
        if let Some(Some(expected)) = self.games.get(&round.plan.slot()) {
            assert_eq!(
                (round.plan.day, round.game.actions()),
                (expected.plan.day, expected.game.actions())
            );
        }
        self.saw(round);
    }

    fn check_days(&mut self, player: &Player, today: u64) {
        for &day in &self.days {
            // A day's result, once there is one, is the same ever after.
            let score = player.profile().daily_on(day).map(|result| result.score);
            match (self.daily_scores.get(&day), score) {
                (Some(&known), _) => assert_eq!(score, Some(known)),
                (None, Some(score)) => _ = self.daily_scores.insert(day, score),
                (None, None) => {}
            }
        }
        let played = |day: &u64| self.days.contains(day);
        let before = (0..today).rev().take_while(played).count();
        let from_today = (today..).take_while(played).count();
        let is_pending = from_today == 1 && !self.daily_scores.contains_key(&today);
        let streak = before + from_today - usize::from(is_pending);
        assert_eq!(player.profile().streak(today), streak as u64);
        if let Some(day) = player.round().plan.day.filter(|&day| day != today) {
            assert!(day.abs_diff(today) == 1 && player.round().is_under_way());
        }
    }
}

fn raise<K: Ord, V: Ord + Copy + Default>(map: &mut BTreeMap<K, V>, key: K, value: V) {
    let entry = map.entry(key).or_default();
    *entry = value.max(*entry);
}
