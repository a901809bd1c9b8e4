//! A level's settings, as the form shows and changes them.

use std::ops::RangeInclusive;

use crate::compat::engine::{Booster, Goal, Level};
use crate::layers::editor as layer;
use crate::layers::format::Error;
use crate::layers::text::Language;

/// Every goal, with the count that it starts with.
pub const GOALS: [Goal; 12] = [
    Goal::Collect { kind: 1, count: 30 },
    Goal::Collect { kind: 2, count: 30 },
    Goal::Collect { kind: 3, count: 30 },
    Goal::Collect { kind: 4, count: 30 },
    Goal::Collect { kind: 5, count: 30 },
    Goal::Collect { kind: 6, count: 30 },
    Goal::Points(3000),
    Goal::Ice,
    Goal::Locks,
    Goal::Crates,
    Goal::Moss,
    Goal::Acorns,
];

/// One control of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Field {
    Title,
    Rows,
    Cols,
    /// Blank means no limit.
    Moves,
    Kinds,
    /// The count of the goal with this one's name.
    Count(Goal),
    /// The score for the second star (0) or the third (1). Blank removes both.
    Star(usize),
    /// Blank means a new deal each game.
    Seed,
    Refill,
    Specials,
    Booster(Booster),
}

impl Field {
    /// Its name on the page.
    pub fn name(self) -> &'static str {
        self.to_layer().name()
    }

    /// What the form calls it.
    pub fn label(self, language: Language) -> String {
        self.to_layer().label(language)
    }

    /// The numbers that it takes, if it takes numbers.
    pub fn range(self) -> Option<RangeInclusive<u64>> {
        self.to_layer().range()
    }

    /// Its number in `level`, if it has one.
    pub fn number(self, level: &Level) -> Option<u64> {
        self.to_layer().number(&level.to_layer())
    }

    /// What it shows for `level`.
    pub fn get(self, level: &Level) -> String {
        self.to_layer().get(&level.to_layer())
    }

    /// Takes what was typed or chosen. An error names the field in `language`.
    pub fn set(self, level: &mut Level, typed: &str, language: Language) -> Result<(), Error> {
        let mut changed = level.to_layer();
        self.to_layer().set(&mut changed, typed, language)?;
        *level = Level::from_layer(&changed)?;
        Ok(())
    }

    /// Goes one step up or down, and stops at the end of the range.
    pub fn step(self, level: &mut Level, up: bool) {
        *level = Level::of(&level.to_layer().with(|level| self.to_layer().step(level, up)));
    }

    fn to_layer(self) -> layer::Field {
        match self {
            Self::Title => layer::Field::Title,
            Self::Rows => layer::Field::Rows,
            Self::Cols => layer::Field::Cols,
            Self::Moves => layer::Field::Moves,
            Self::Kinds => layer::Field::Kinds,
            Self::Count(goal) => layer::Field::Count(goal.to_layer()),
            Self::Star(nth) => layer::Field::Star(nth),
            Self::Seed => layer::Field::Seed,
            Self::Refill => layer::Field::Refill,
            Self::Specials => layer::Field::Specials,
            Self::Booster(booster) => layer::Field::Booster(booster.to_layer()),
        }
    }
}

/// Adds a goal, or removes the one of that name. Its colour comes into play with it.
pub fn toggle_goal(level: &mut Level, goal: Goal) {
    *level = Level::of(&level.to_layer().with(|level| layer::toggle_goal(level, goal.to_layer())));
}
