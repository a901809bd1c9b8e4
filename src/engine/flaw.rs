//! Why a level cannot be played, and the checks that need no deal.

use super::{Booster, Count, Element, Goal, Goals, KINDS, Level, MOVES, Refill, RuleSet};

/// Why a level cannot be played. Cells are those of the board as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The number of kinds is outside [`KINDS`].
    Kinds,
    /// The move limit is outside [`MOVES`].
    Moves,
    /// A weighted refill lacks exactly one weight for each kind.
    Weights,
    /// What is in this cell has a kind that is not in play.
    StrayKind(usize),
    /// This cell lies in a match.
    WrittenRun(usize),
    /// This cell's tile falls into a match.
    FallenRun(usize),
    /// Whatever is dealt here lies in a match.
    UnavoidableRun(usize),
    /// The goal at this index asks for a kind that is not in play or an absent obstacle.
    HopelessGoal(usize),
    /// There are goals but no move limit.
    EndlessGoals,
    /// No deal gives a legal move.
    NoSwap,
    /// The level is under rules 1, and what it sets with this key needs rules 2.
    NeedsRules2(&'static str),
    /// The element in this cell is not part of the level's rules.
    WrongRules(usize),
    /// The level starts with more specials than it deals tiles.
    FewDealt,
    /// The goal at this index cannot be met.
    Goal(usize, Cause),
    /// What is in this cell cannot be there.
    Cell(usize, Cause),
    /// The feature at this index cannot be where it is.
    Feature(usize, Cause),
}

/// What an element finds wrong with a level. It is explained by the text `error.NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause(pub(crate) &'static str);

impl Cause {
    /// A short name, such as `portal-loop`.
    pub fn name(self) -> &'static str {
        self.0
    }
}

fn unless(fine: bool, flaw: Flaw) -> Result<(), Flaw> {
    if fine { Ok(()) } else { Err(flaw) }
}

impl Level {
    pub(super) fn check_as_written(&self) -> Result<(), Flaw> {
        self.check_settings()?;
        self.check_board()?;
        self.goals.iter().enumerate().try_for_each(|(index, &goal)| self.check_goal(index, goal))
    }

    fn check_settings(&self) -> Result<(), Flaw> {
        let kinds = self.rules.kinds;
        unless(KINDS.contains(&kinds.into()), Flaw::Kinds)?;
        unless(self.moves.is_none_or(|moves| MOVES.contains(&moves.into())), Flaw::Moves)?;
        unless(self.moves.is_some() || self.goals.is_empty(), Flaw::EndlessGoals)?;
        if let Refill::Weighted(weights) = self.rules.refill {
            let one_each =
                (0..).zip(weights).all(|(index, weight)| (weight > 0) == (index < kinds));
            unless(one_each, Flaw::Weights)?;
        }
        if self.rule_set() == RuleSet::First {
            unless(self.rules.refill != Refill::None, Flaw::NeedsRules2("refill"))?;
            unless(self.boosters[Booster::Extra] == 0, Flaw::NeedsRules2("boosters"))?;
            unless(self.start_specials == [0; _], Flaw::NeedsRules2("start"))?;
        }
        Ok(())
    }

    fn check_board(&self) -> Result<(), Flaw> {
        let (board, kinds) = (&self.board, self.rules.kinds);
        if let Some(cell) = board.tiles().iter().position(|tile| tile.is_stray(kinds)) {
            return Err(Flaw::StrayKind(cell));
        }
        for element in board.elements() {
            for cell in board.cells(element) {
                unless(element.is_in(self.rule_set()), Flaw::WrongRules(cell))?;
                let stray = element.mechanic().count == Count::Kind
                    && board.count(element, cell) > kinds.into();
                unless(!stray, Flaw::StrayKind(cell))?;
            }
            if let Some(check) = element.mechanic().check {
                check(self)?;
            }
        }
        for (index, feature) in board.features().iter().enumerate() {
            let flaw = |cause| Flaw::Feature(index, Cause(cause));
            unless(
                feature.element.is_in(self.rule_set()),
                Flaw::NeedsRules2(feature.element.name()),
            )?;
            unless(!board.area_of(feature).is_empty(), flaw("line-alone"))?;
            let made = feature.makes.map_or(0, |piece| {
                if piece.element.mechanic().count == Count::Kind { piece.count } else { piece.kind }
            });
            unless(feature.kind.max(made) <= kinds, flaw("line-kind"))?;
            (feature.element.mechanic().fits)(self, index)
                .map_err(|cause| Flaw::Feature(index, cause))?;
        }
        Ok(())
    }

    fn check_goal(&self, index: usize, goal: Goal) -> Result<(), Flaw> {
        let flaw = |cause| Flaw::Goal(index, Cause(cause));
        let is_old = !matches!(goal, Goal::Count(..) | Goal::Clear)
            && goal.element().is_none_or(|element| element.is_in(RuleSet::First));
        unless(is_old || self.rule_set() != RuleSet::First, flaw("needs-rules"))?;
        match goal {
            Goal::Points(_) => Ok(()),
            Goal::Collect { kind, .. } => {
                unless((1..=self.rules.kinds).contains(&kind), Flaw::HopelessGoal(index))
            }
            Goal::Clear => unless(self.rules.refill == Refill::None, flaw("goal-refill")),
            Goal::All(element) => {
                unless(element.mechanic().goals.has_all(), flaw("goal"))?;
                unless(!self.board.cells(element).is_empty(), Flaw::HopelessGoal(index))
            }
            Goal::Count(element, count) => {
                unless(element.mechanic().goals.has_count(), flaw("goal"))?;
                unless(self.can_supply(element, count), flaw("goal-supply"))
            }
        }?;
        let stuck = goal.element().and_then(|element| (element.mechanic().hopeless)(self, goal));
        stuck.map_or(Ok(()), |cause| Err(Flaw::Goal(index, cause)))
    }

    fn can_supply(&self, element: Element, count: u64) -> bool {
        let on_board = self.board.cells(element).len() as u64;
        let is_made =
            |feature: &super::Feature| feature.makes.is_some_and(|piece| piece.element == element);
        on_board >= count
            || (on_board > 0 && element.mechanic().goals == Goals::Yield)
            || self.board.features().iter().any(is_made)
    }
}
