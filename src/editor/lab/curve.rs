//! How hard each level of a pack is, and what tuning them all came to.

use std::collections::HashMap;

use super::Proposal;
use crate::layers::bot::Tuning;
use crate::layers::editor::{Project, Sheet};

/// A pack's levels that have no target fall from the first of these win rates to the second.
const SLOPE: (f64, f64) = (0.9, 0.5);
/// Every so many levels, one is easier than the slope by this much, as a rest.
const REST_EVERY: usize = 4;
const REST: f64 = 0.15;

/// `casual`'s win rates, by the [gist](Sheet::gist) of each level.
#[derive(Clone, Debug, Default)]
pub struct Curve {
    pub(super) rates: HashMap<String, f64>,
    /// What tuning has found so far: a level's gist, its aim, and the proposal.
    pub(super) tuned: Vec<(String, f64, Proposal)>,
}

impl Curve {
    /// A level's win rate, if it has been measured as it now is.
    pub fn rate(&self, sheet: &Sheet) -> Option<f64> {
        self.rates.get(sheet.gist()).copied().filter(|_| sheet.is_sound())
    }

    /// The places of the levels that can be won.
    pub(super) fn winnable(project: &Project) -> impl Iterator<Item = usize> {
        let can_be_won =
            |sheet: &Sheet| sheet.is_sound() && !sheet.draft().level().goals.is_empty();
        (0..project.sheets().len()).filter(move |&place| can_be_won(&project.sheets()[place]))
    }

    /// The win rate that the level at `place` is tuned for: its target, or else one on the slope.
    pub fn aim(project: &Project, place: usize) -> f64 {
        let along = place as f64 / (project.sheets().len() - 1).max(REST_EVERY) as f64;
        let rest = if (place + 1).is_multiple_of(REST_EVERY) { REST } else { 0.0 };
        let sloped = (SLOPE.0 + (SLOPE.1 - SLOPE.0) * along + rest).min(SLOPE.0);
        Tuning::aim_of(project.sheets()[place].draft().level())
            .unwrap_or((sloped * 20.0).round() / 20.0)
    }

    /// The project with all that tuning found, and the places of the levels that it left alone:
    /// those that missed their aim, cannot be won, or have been changed meanwhile.
    pub fn take_tuned(&mut self, project: &Project) -> (Project, Vec<usize>) {
        let (all, mut changed, mut left) =
            (std::mem::take(&mut self.tuned), project.clone(), Vec::new());
        for (place, sheet) in project.sheets().iter().enumerate() {
            let aim = Self::aim(project, place);
            let found = all.iter().find(|it| it.0 == sheet.gist() && it.1 == aim && it.2.hits(aim));
            let tuned = found.and_then(|(.., proposal)| {
                let draft = sheet.draft().edited(|level| {
                    proposal.apply(level, aim);
                    Ok(())
                });
                draft.ok().zip(Some(proposal.win_rate))
            });
            match tuned {
                Some((draft, win_rate)) => {
                    changed = changed.with_draft(place, draft);
                    self.rates.insert(changed.sheets()[place].gist().to_owned(), win_rate);
                }
                None => left.push(place),
            }
        }
        (changed, left)
    }
}
