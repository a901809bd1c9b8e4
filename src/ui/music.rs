//! What music is to be heard.

use super::Volume;
use crate::layers::content::World;

/// The music of a game on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Music {
    /// The world whose theme plays, unless the host has music of its own.
    pub world: Option<World>,
    /// 0 while there is to be silence.
    pub volume: Volume,
    /// Whether the last few moves have come.
    pub is_tense: bool,
}
