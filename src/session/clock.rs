//! The countdown of a timed game.

/// A countdown that can stand still. Times are milliseconds on any steady clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    left: u32,
    running_since: Option<f64>,
}

impl Clock {
    /// A stopped clock with this many milliseconds left.
    pub fn new(left: u32) -> Self {
        Self { left, running_since: None }
    }

    /// The milliseconds left at the last [`update`](Self::update).
    pub fn left(&self) -> u32 {
        self.left
    }

    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Takes off the time that it has run, and says whether it runs from `now` on.
    pub fn update(&mut self, now: f64, running: bool) {
        // Only whole milliseconds are taken, so frequent updates neither gain nor lose time.
        let since = self.running_since.unwrap_or(now);
        let spent = (now - since) as u32;
        self.left = self.left.saturating_sub(spent);
        self.running_since = running.then_some(since + f64::from(spent));
    }
}
