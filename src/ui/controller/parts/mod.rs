//! The controller's state. Each part has one job, and knows nothing of the others.

mod counsel;
mod dialogs;
mod games;
mod hand;
mod playback;
mod tips;

pub use counsel::Counsel;
pub use dialogs::Dialogs;
pub use games::{Arrival, Games};
pub use hand::{Hand, PREVIEW_MS};
pub use playback::Playback;
pub use tips::Tips;
