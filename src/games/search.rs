//! The old home of what is now in [`budget`](super::budget) and the command line.

pub use super::budget::KeepGoing;
pub use crate::cli::deadline::within;
