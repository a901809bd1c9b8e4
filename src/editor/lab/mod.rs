//! The bots' work. A [`Task`] is cut into [`Chore`]s, which workers do side by side, and
//! [`Findings`] puts their answers together.

mod chore;
mod curve;
mod findings;
mod proof;
mod proposals;
mod test;

pub use chore::{Answer, Chore, Dial, Effort, Offer, Proposal, Wish};
pub use curve::Curve;
pub use findings::{Findings, Task};
pub use proof::{Proof, Proved};
pub use proposals::{Miss, Proposals, TARGETS};
pub use test::{Figures, Test, grade};
