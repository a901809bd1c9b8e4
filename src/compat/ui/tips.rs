//! The one-line tips that explain each element the first time it appears.

use crate::compat::engine::Position;
use crate::compat::session::Profile;
use crate::layers::ui::tips as layer;

pub use layer::FIRST;

/// The tips of version 0.1.0, in its order.
const ORDER: [&str; 12] = [
    FIRST, "acorns", "moss", "locks", "crates", "ice", "collect", "rainbow", "star", "bomb",
    "pair", "boosters",
];

/// The name of the first tip that `position` calls for and the player has not seen. Its text has
/// the key `tip.NAME`.
pub fn next(position: &Position, profile: &Profile) -> Option<&'static str> {
    let (mut profile, mut due) = (profile.0.clone(), Vec::new());
    while let Some(tip) = layer::next(position.as_layer(), &profile) {
        profile.see(tip);
        due.push(tip);
    }
    ORDER.into_iter().find(|tip| due.contains(tip))
}
