//! Makes levels to order. It drafts a board around one idea, has `casual` play it, and drafts again,
//! heavier or lighter, until one is worth playing and is won as often as was asked.

mod drafting;
mod fittings;
mod order;
mod shapes;
mod varying;
mod vetting;

pub use order::{Order, Unmakeable};

use crate::layers::bot::{Insight, Trial, Tuning};
use crate::layers::engine::{Level, Rng};
use drafting::Heft;
use vetting::{Judge, Rejection};

/// How many drafts are tried before the search gives up.
const MOST_DRAFTS: u32 = 150;
/// How many good levels may miss the win rate before the nearest of them is taken.
const MOST_MISSES: usize = 8;
/// A search stops at a level that is this near, which leaves room for the error of measuring it.
const NEAR_ENOUGH: f64 = 0.035;

/// A level that the generator has made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Made {
    /// The level, with its target and its star marks.
    pub level: Level,
    /// What it is built around, in English, such as `ice in a ring`.
    pub idea: String,
    /// Its numbers, and how often `casual` wins it on seeds that the search did not use.
    pub tuning: Tuning,
}

/// Makes a level. If none hits the order's win rate, it is the nearest: see [`Tuning::hits`].
///
/// `play` studies that many games of a trial, on as many threads as it likes. The same order always
/// gives the same level.
///
/// ```
/// use tilefall::v2::engine::{Element, RuleSet};
/// use tilefall::v2::generator::{Order, generate};
///
/// let mut order = Order::new(RuleSet::Second, 0.6, 1);
/// (order.elements, order.size) = (vec![Element::Ice], Some((6, 6)));
/// let made = generate(&order, &mut |trial, games| trial.study(0..games)).unwrap();
/// assert!(made.tuning.hits(0.6));
/// ```
pub fn generate(
    order: &Order,
    play: &mut dyn FnMut(&Trial, u32) -> Insight,
) -> Result<Made, Unmakeable> {
    order.check()?;
    let rng = &mut Rng::new(order.seed, 0);
    let (elements, mut heft) = (order.elements_or_any(rng), Heft::default());
    let mut judge = Judge::new(order.win_rate, order.seed, play);
    search(order.win_rate, || {
        let (level, idea) = drafting::draft(order, &elements, heft, rng)?;
        let judged =
            judge.balance(level).and_then(|level| judge.finish(level, idea, heft.is_slight));
        heft = match judged {
            Err(Rejection::TooShort) => heft.heavier(),
            Err(Rejection::TooLong) => heft.lighter(),
            _ => heft,
        };
        judged.ok()
    })
}

/// Makes a level like `level`: with its settings and its goals, but with another outline or with
/// its obstacles laid otherwise.
pub fn vary(
    level: &Level,
    win_rate: f64,
    seed: u32,
    play: &mut dyn FnMut(&Trial, u32) -> Insight,
) -> Result<Made, Unmakeable> {
    if level.goals.is_empty() {
        return Err(Unmakeable::NoGoals);
    }
    let (rng, mut judge) = (&mut Rng::new(seed, 0), Judge::new(win_rate, seed, play));
    search(win_rate, || {
        let (varied, idea) = varying::variation(level, rng)?;
        judge.refit(varied, idea).ok()
    })
}

fn search(win_rate: f64, mut attempt: impl FnMut() -> Option<Made>) -> Result<Made, Unmakeable> {
    let miss = |made: &Made| (made.tuning.win_rate - win_rate).abs();
    let mut misses = Vec::new();
    for made in (0..MOST_DRAFTS).filter_map(|_| attempt()).take(MOST_MISSES) {
        if miss(&made) <= NEAR_ENOUGH {
            return Ok(made);
        }
        misses.push(made);
    }
    misses.into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b))).ok_or(Unmakeable::NoLevel)
}

fn pick<T: Clone>(among: &[T], rng: &mut Rng) -> Option<T> {
    among.get(rng.below(among.len())).cloned()
}
