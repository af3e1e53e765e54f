//! Runs a C program, alone or beside another program, forwards and backwards.
//!
//! A [`Pair`] moves in steps, each of which follows from the one before and from the input. So
//! its [`history`] can reach any earlier step from a checkpoint, and the [`Debugger`] only decides
//! at which step to stop.

mod debugger;
mod difference;
mod history;
mod inbox;
mod pair;
mod port;
mod rewind;
mod side;

pub use debugger::{Debugger, Goal, Progress, Reason, Watch};
pub use difference::{BLOCK, Difference};
pub use inbox::after;
pub use pair::{Moment, Pair};
pub use port::{Logged, Port};
pub use rewind::Cancel;
pub use side::{Side, Status};

use super::text::Location;
use crate::turboc::source::Place;
use crate::vga::Origin;

impl From<Place> for Location {
    fn from(place: Place) -> Self {
        Self { file: place.file.0 as usize, line: place.line as usize }
    }
}

impl From<Origin> for Location {
    fn from(origin: Origin) -> Self {
        Self { file: origin.file as usize, line: origin.line as usize }
    }
}
