//! The computer player. It sees the numbers and the mine counter, and takes no notice of flags.
//!
//! An [`Analysis`] works in steps, each dearer than the last:
//!
//! 1. [`constraints`]: what each number proves by itself.
//! 2. [`frontier`] and [`layouts`]: a count of every way to lay the other mines, which gives each
//!    cell's exact chance of a mine. Where that would take too long, [`estimate`] stands in.
//! 3. If no cell is safe, a guess: by [`endgame`], which is perfect, when few layouts are left, and
//!    otherwise by [`look_ahead`].
//!
//! For a hint, [`proof`] finds the simplest reason why a cell is safe. [`no_guess`] uses the player
//! to make boards.

mod analysis;
mod constraints;
mod endgame;
mod estimate;
mod fifty_fifty;
mod frontier;
mod layouts;
mod look_ahead;
mod no_guess;
mod proof;
#[cfg(test)]
mod tests;

pub use analysis::{Advice, Analysis, Reason};
pub use no_guess::lay_mines;
pub use proof::Proof;

use crate::games::budget::{Budget, KeepGoing};

/// The budget for one question, in units of roughly ten nanoseconds. Counting an ordinary position
/// takes less than the work before the first check, so a search that is stopped at once still knows
/// its safe cells.
pub fn budget(keep_going: KeepGoing) -> Budget {
    Budget::new(100_000_000, 30_000, keep_going)
}
