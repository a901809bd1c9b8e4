//! Telling apart elements on one page that have the same settings and storage name.

use std::cell::RefCell;

use super::Config;
use crate::layers::content::Date;

thread_local! {
    static TAKEN: RefCell<Vec<(String, u32)>> = const { RefCell::new(Vec::new()) };
}

/// An element's number among those just like it, which is free again once this is dropped. Elements
/// start in the order of the page, so each gets the same number, and its own game, after a reload.
#[derive(Debug)]
pub struct Seat((String, u32));

impl Seat {
    /// Gives `config` the first number that no element with these settings holds.
    pub fn take(config: &mut Config, storage: &str, src: Option<&str>, today: Date) -> Self {
        config.seat = 0;
        let bookmark = config.bookmark(today).unwrap_or_default();
        let mut seat = (format!("{bookmark} {storage} {}", src.unwrap_or_default()), 0);
        TAKEN.with_borrow_mut(|taken| {
            while taken.contains(&seat) {
                seat.1 += 1;
            }
            taken.push(seat.clone());
        });
        config.seat = seat.1;
        Self(seat)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        TAKEN.with_borrow_mut(|taken| taken.retain(|seat| *seat != self.0));
    }
}
