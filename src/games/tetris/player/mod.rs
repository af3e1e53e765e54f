//! The computer player, for both sets of rules.
//!
//! [`steering`] finds every place that the piece can reach. [`search`] scores what each would leave
//! by its [`features`], and tries the next piece on the best few boards: the previewed piece or,
//! without a preview, all seven. That takes far less than a millisecond, so it needs no budget.

mod features;
mod search;
mod steering;
pub mod trial;
pub mod tuner;
mod well;

pub use search::place;
pub use steering::{Steerable, Step, columns_to, plan};
pub use well::Well;

/// Milliseconds between the keys of a demo, to begin with.
pub const DEMO_PACE: u64 = 64;
/// What a hint says when there is nothing to plan for.
pub const NO_PIECE: &str = "No piece is falling.";
