//! A progress bar for work that reports in percent.

use indicatif::{ProgressBar, ProgressStyle};

/// Does `work` behind a bar, which shows only if standard error is a terminal.
pub fn showing<T>(name: &'static str, work: impl FnOnce(&mut dyn FnMut(u8)) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}%");
    let bar = ProgressBar::new(100)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(name);
    let result = work(&mut |percent| bar.set_position(percent.into()));
    bar.finish_and_clear();
    result
}
