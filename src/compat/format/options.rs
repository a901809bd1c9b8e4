//! Settings given one by one, as attributes, constructor options or flags.

use super::Error;
use crate::compat::engine::Level;
use crate::layers::format::options as layer;

pub use layer::{SEEDS, number};

/// Settings that take the place of a level's own. See
/// [`v2::format::options::Options`](layer::Options).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// All but the seed.
    inner: layer::Options,
    /// The seed to play with. It is no part of the level.
    pub seed: Option<u32>,
}

impl Options {
    /// The names that [`set`](Self::set) takes.
    pub const NAMES: [&str; 7] = ["rows", "cols", "kinds", "moves", "seed", "specials", "refill"];

    /// Reads one setting.
    pub fn set(&mut self, name: &str, typed: &str) -> Result<(), Error> {
        let mut inner = self.inner.clone();
        inner.set(name, typed)?;
        let is_released = |refill| crate::compat::engine::Refill::from_layer(refill).is_some();
        if !Self::NAMES.contains(&name) || !inner.refill.is_none_or(is_released) {
            return Err(Error::new("rust.rules", &[]));
        }
        self.seed = inner.seed.take().or(self.seed);
        self.inner = inner;
        Ok(())
    }

    /// `level` with these settings, checked.
    pub fn apply(&self, level: Level) -> Result<Level, Error> {
        Level::from_layer(&self.inner.apply(level.to_layer())?)
    }
}
