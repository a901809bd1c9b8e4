//! A level's settings, as the form shows and changes them.

use std::ops::RangeInclusive;

use crate::layers::engine::{
    Board, Booster, Boosters, Element, Feature, Goal, Goals, Grid, KINDS, Level, MAX_KINDS, MOVES,
    Refill, RuleSet, SIDES, Tile,
};
use crate::layers::format::options::{self, SEEDS};
use crate::layers::format::{Error, level};
use crate::layers::text::Language;

/// Every goal that the form offers under these rules, with the count that it starts with.
pub fn goals(rule_set: RuleSet) -> Vec<Goal> {
    let colours = (1..=MAX_KINDS as u8).map(|kind| Goal::Collect { kind, count: 30 });
    let elements =
        Element::all().filter(|element| element.is_in(rule_set)).filter_map(
            |element| match element.mechanic().goals {
                Goals::None => None,
                Goals::All | Goals::AllOrCount => Some(Goal::All(element)),
                Goals::Yield => Some(Goal::Count(element, 20)),
            },
        );
    colours.chain([Goal::Points(3000)]).chain(elements).collect()
}

/// The counts and scores that the form takes. The text takes higher ones.
const AMOUNTS: RangeInclusive<u64> = 1..=999_999_999;

/// One control of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Field {
    Title,
    Intro,
    /// Blank means none.
    Target,
    Rows,
    Cols,
    /// Blank means no limit.
    Moves,
    Kinds,
    /// The count of the goal with this one's name. Where a goal can ask for all, blank does that.
    Count(Goal),
    /// The score for the second star (0) or the third (1). Blank removes both.
    Star(usize),
    /// Blank means a new deal each game.
    Seed,
    Refill,
    Rules,
    Specials,
    Booster(Booster),
}

impl Field {
    /// Its name on the page.
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Intro => "intro",
            Self::Target => "target",
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Moves => "moves",
            Self::Kinds => "kinds",
            Self::Count(goal) => goal.name(),
            Self::Star(0) => "second-star",
            Self::Star(_) => "third-star",
            Self::Seed => "seed",
            Self::Refill => "refill",
            Self::Rules => "rules",
            Self::Specials => "specials",
            Self::Booster(booster) => booster.name(),
        }
    }

    /// What the form calls it.
    pub fn label(self, language: Language) -> String {
        match self {
            Self::Count(goal) => {
                language.fill("editor.field.count", &[&language.named("name", goal.name())])
            }
            Self::Booster(booster) => language.named("booster", booster.name()),
            _ => language.named("editor.field", self.name()),
        }
    }

    /// The numbers that it takes, if it takes numbers.
    pub fn range(self) -> Option<RangeInclusive<u64>> {
        match self {
            Self::Title | Self::Intro | Self::Refill | Self::Rules | Self::Specials => None,
            Self::Rows | Self::Cols => Some(SIDES),
            Self::Moves => Some(MOVES),
            Self::Kinds => Some(KINDS),
            Self::Target => Some(1..=100),
            Self::Count(_) | Self::Star(_) => Some(AMOUNTS),
            Self::Seed => Some(SEEDS),
            Self::Booster(_) => Some(0..=Boosters::MAX.into()),
        }
    }

    /// Its number in `level`, if it has one.
    pub fn number(self, level: &Level) -> Option<u64> {
        match self {
            Self::Title | Self::Intro | Self::Refill | Self::Rules | Self::Specials => None,
            Self::Rows => Some(level.board.grid().rows() as u64),
            Self::Cols => Some(level.board.grid().cols() as u64),
            Self::Moves => level.moves.map(u64::from),
            Self::Kinds => Some(level.rules.kinds.into()),
            Self::Target => level.target.map(u64::from),
            Self::Count(goal) => level.goals[place_of(level, goal)?].amount(),
            Self::Star(nth) => level.star_marks.map(|marks| marks[nth]),
            Self::Seed => level.seed.map(u64::from),
            Self::Booster(booster) => Some(level.boosters[booster].into()),
        }
    }

    /// Whether `level` has a use for it.
    pub fn applies_to(self, level: &Level) -> bool {
        let Self::Count(goal) = self else { return true };
        self.number(level).is_some()
            || place_of(level, goal).is_some() && can_be_either(level, goal)
    }

    /// What it shows for `level`.
    pub fn get(self, level: &Level) -> String {
        match self {
            Self::Title => level.title.clone(),
            Self::Intro => level.intro.clone(),
            Self::Specials => if level.rules.specials { "on" } else { "off" }.to_owned(),
            Self::Rules => level.rule_set().number().to_string(),
            Self::Refill => level.rules.refill.name().to_owned(),
            _ => self.number(level).map(|number| number.to_string()).unwrap_or_default(),
        }
    }

    /// Takes what was typed or chosen. An error names the field in `language`.
    pub fn set(self, level: &mut Level, typed: &str, language: Language) -> Result<(), Error> {
        let blank = typed.trim().is_empty();
        match self {
            Self::Title => level.title = typed.replace(char::is_control, " "),
            Self::Intro => level.intro = typed.replace(char::is_control, " "),
            Self::Specials => level.rules.specials = typed == "on",
            Self::Rules => {
                let rule_set = level::read_unchecked(&format!("rules: {typed}"))?.rule_set();
                level.board = level.board.clone().under(rule_set);
            }
            Self::Refill if typed == self.get(level) => {}
            Self::Refill if typed == "weighted" => {
                level.rules.refill = Refill::Weighted(Default::default());
                set_kinds(level, level.rules.kinds);
            }
            Self::Refill => {
                let read = level::read_unchecked(&format!("refill: {typed}"));
                level.rules.refill = read.map_err(Error::unplaced)?.rules.refill
            }
            Self::Moves if blank => level.moves = None,
            Self::Target if blank => level.target = None,
            Self::Target if typed.contains(['%', '％']) => {
                return self.set(level, &typed.replace(['%', '％'], ""), language);
            }
            Self::Count(goal) if blank && can_be_either(level, goal) => {
                if let Some((place, element)) = place_of(level, goal).zip(goal.element()) {
                    level.goals[place] = Goal::All(element);
                }
            }
            Self::Seed if blank => level.seed = None,
            Self::Star(_) if blank => level.star_marks = None,
            _ => {
                let range = self.range().unwrap_or(AMOUNTS);
                self.set_number(level, options::number(&self.label(language), typed, range)?);
            }
        }
        Ok(())
    }

    /// Goes one step up or down, and stops at the end of the range.
    pub fn step(self, level: &mut Level, up: bool) {
        let Some(range) = self.range() else { return };
        let size =
            if matches!(self, Self::Count(Goal::Points(_)) | Self::Star(_)) { 100 } else { 1 };
        let stepped = |now: u64| if up { now + size } else { now.saturating_sub(size) };
        let number = self.number(level).map_or(size, stepped);
        self.set_number(level, number.clamp(*range.start(), *range.end()));
    }

    fn set_number(self, level: &mut Level, number: u64) {
        let grid = *level.board.grid();
        match self {
            Self::Title | Self::Intro | Self::Refill | Self::Rules | Self::Specials => {}
            Self::Rows => resize(&mut level.board, number as usize, grid.cols()),
            Self::Cols => resize(&mut level.board, grid.rows(), number as usize),
            Self::Moves => level.moves = Some(number as u32),
            Self::Kinds => set_kinds(level, number as u8),
            Self::Count(goal) => {
                if let Some(place) = place_of(level, goal) {
                    level.goals[place] = match goal.element().filter(|_| can_be_either(level, goal))
                    {
                        Some(element) => Goal::Count(element, number),
                        None => level.goals[place].with_amount(number),
                    };
                }
            }
            Self::Star(nth) => {
                // The other mark gives way, so that the two can be typed in either order.
                let [second, third] = level.star_marks.unwrap_or([number; 2]);
                level.star_marks =
                    Some([[number, third.max(number)], [second.min(number), number]][nth]);
            }
            Self::Target => level.target = Some(number as u8),
            Self::Seed => level.seed = Some(number as u32),
            Self::Booster(booster) => level.boosters[booster] = number as u8,
        }
    }
}

/// Whether a goal can ask for all of its element, or for so many.
fn can_be_either(level: &Level, goal: Goal) -> bool {
    let is_either = |element: Element| element.mechanic().goals == Goals::AllOrCount;
    level.rule_set() != RuleSet::First && goal.element().is_some_and(is_either)
}

fn place_of(level: &Level, goal: Goal) -> Option<usize> {
    level.goals.iter().position(|other| other.name() == goal.name())
}

/// Adds a goal, or removes the one of that name. Its colour comes into play with it.
pub fn toggle_goal(level: &mut Level, goal: Goal) {
    if let Some(place) = place_of(level, goal) {
        level.goals.remove(place);
        return;
    }
    level.goals.push(goal);
    if let Goal::Collect { kind, .. } = goal {
        set_kinds(level, level.rules.kinds.max(kind));
    }
}

/// Keeps one weight for each kind.
pub(super) fn set_kinds(level: &mut Level, kinds: u8) {
    level.rules.kinds = kinds;
    if let Refill::Weighted(weights) = &mut level.rules.refill {
        for (kind, weight) in (1..).zip(weights) {
            *weight = if kind <= kinds { (*weight).max(1) } else { 0 };
        }
    }
}

/// Grows or shrinks at the right and at the bottom. A feature that loses a cell goes.
fn resize(board: &mut Board, rows: usize, cols: usize) {
    let Some(grid) = Grid::new(rows, cols) else { return };
    let old = std::mem::replace(board, Board::filled(grid, Tile::UNDEALT).under(board.rule_set()));
    for cell in 0..old.grid().area() {
        let (row, col) = old.grid().place(cell);
        if row < rows && col < cols {
            level::read_token(board, row * cols + col, &level::token(&old, cell));
        }
    }
    let moved = |&cell: &usize| grid.cell_named(&old.grid().cell_name(cell));
    for feature in old.features() {
        if let Some(points) = feature.points.iter().map(moved).collect() {
            board.add_feature(Feature { points, ..feature.clone() });
        }
    }
}
