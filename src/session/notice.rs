//! What a player must be told about their saves.

/// Something that happened to the saves without the player asking for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The store refused a write.
    CannotSave,
    /// A damaged record was set aside.
    Damaged,
    /// A record of a later release was set aside.
    Newer,
    /// A first attempt at another day's board was ended, and counted as it stood.
    DailyClosed,
}

impl Notice {
    /// The key of its text.
    pub fn key(self) -> &'static str {
        match self {
            Self::CannotSave => "notice.cannot-save",
            Self::Damaged => "notice.save-damaged",
            Self::Newer => "notice.save-newer",
            Self::DailyClosed => "notice.daily-closed",
        }
    }
}
