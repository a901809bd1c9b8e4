//! Text in and out, for rules 1. [`v2::format`](crate::v2::format) reads both rule sets.

pub mod level;
pub mod options;
pub mod summary;

pub use crate::layers::format::{Error, Fault, Place, checksum};

/// Levels in `#level=` links.
pub mod link {
    use super::Error;
    use crate::compat::engine::Level;
    use crate::layers::format::link as layer;

    /// What follows `#level=`: the normal form, with a checksum, in base64url.
    pub fn write_level(level: &Level) -> String {
        layer::write_level(&level.to_layer())
    }

    /// Reads what follows `#level=`, once percent signs are decoded: a code, or a level's own text.
    pub fn read_level(fragment: &str) -> Result<Level, Error> {
        Level::from_layer(&layer::read_level(fragment)?)
    }
}

/// The stored format: a versioned list of named values that notices damage.
pub mod record {
    pub use crate::layers::format::record::{MAX_BYTES, MAX_ENTRIES, Record, check_size};
}

/// Replay codes. See [`v2::format::replay`](crate::v2::format::replay).
pub mod replay {
    use super::Error;
    use crate::compat::engine::{Action, Game, Level};
    use crate::layers::engine::RuleSet;
    use crate::layers::format::replay as layer;

    pub use layer::MAX_BYTES;

    /// The code of a game so far.
    pub fn write(game: &Game) -> String {
        layer::write(game.as_layer())
    }

    /// The code for any start and actions, whether or not they can be played.
    pub fn write_parts(level: &Level, seed: u32, actions: &[Action]) -> String {
        let actions: Vec<_> = actions.iter().map(|action| action.to_layer()).collect();
        layer::write_parts(&level.to_layer(), seed, &actions)
    }

    /// Plays a code through. It may come alone or as a whole `#replay=` link.
    pub fn read(code: &str) -> Result<Game, Error> {
        Game::from_layer(layer::Replay::open_up_to(code, RuleSet::First)?.finish()?)
    }
}
