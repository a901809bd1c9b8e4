//! What the generator is asked for.

use super::drafting::makes_figures;
use super::pick;
use crate::layers::engine::{Element, Grid, Layer, Rng, RuleSet};

/// The sizes that suit a phone, as rows and columns.
const SIZES: [(usize, usize); 6] = [(9, 9), (9, 9), (8, 9), (9, 7), (8, 8), (9, 8)];

/// What a level is to be like.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Order {
    /// Its rules.
    pub rule_set: RuleSet,
    /// Its rows and columns, or `None` for the generator to choose.
    pub size: Option<(usize, usize)>,
    /// What it must have. The first obstacle is its idea. With none, the generator chooses.
    pub elements: Vec<Element>,
    /// The share of games that `casual` is to win, from 0 to 1.
    pub win_rate: f64,
    /// Fixes every choice.
    pub seed: u32,
}

/// Why there is no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unmakeable {
    /// No board has that size.
    Size,
    /// The order's rules lack this element.
    Foreign(Element),
    /// The level that was to be varied has no goal.
    NoGoals,
    /// No draft was fit to play.
    NoLevel,
}

impl Order {
    /// An order that leaves the size and the elements open.
    pub fn new(rule_set: RuleSet, win_rate: f64, seed: u32) -> Self {
        Self { rule_set, size: None, elements: Vec::new(), win_rate, seed }
    }

    /// The obstacles and fittings that can be ordered under these rules.
    pub fn choices(rule_set: RuleSet) -> impl Iterator<Item = Element> {
        Element::all().filter(move |element| element.is_in(rule_set) && !element.is_special())
    }

    pub(super) fn check(&self) -> Result<(), Unmakeable> {
        if self.size.is_some_and(|(rows, cols)| Grid::new(rows, cols).is_none()) {
            return Err(Unmakeable::Size);
        }
        let foreign = self.elements.iter().find(|element| !element.is_in(self.rule_set));
        foreign.map_or(Ok(()), |&element| Err(Unmakeable::Foreign(element)))
    }

    /// Its elements, each once; or else an obstacle and, more often than not, some company.
    pub(super) fn elements_or_any(&self, rng: &mut Rng) -> Vec<Element> {
        let mut elements = self.elements.clone();
        if elements.is_empty() {
            let any = |suits: fn(Element) -> bool, rng: &mut Rng| {
                pick(&Vec::from_iter(Self::choices(self.rule_set).filter(|&it| suits(it))), rng)
            };
            elements.extend(any(|element| element.layer() != Layer::Fitting, rng));
            // A few pieces alone leave a board bare.
            elements.extend(match rng.below(4) {
                _ if !elements.iter().copied().any(makes_figures) => any(makes_figures, rng),
                0 => None,
                1 => any(|_| true, rng),
                _ => any(|element| element.layer() == Layer::Fitting, rng),
            });
        }
        let is_first = |&(at, element): &(usize, &Element)| !elements[..at].contains(element);
        elements.iter().enumerate().filter(is_first).map(|(_, &element)| element).collect()
    }

    /// With `needs_middle`, it has two middle columns for a single 2×2 piece to stand on.
    pub(super) fn grid(&self, needs_middle: bool, rng: &mut Rng) -> Option<Grid> {
        let sizes = SIZES.into_iter().filter(|(_, cols)| !needs_middle || cols % 2 == 0);
        let (rows, cols) = self.size.or_else(|| pick(&Vec::from_iter(sizes), rng))?;
        Grid::new(rows, cols)
    }
}
