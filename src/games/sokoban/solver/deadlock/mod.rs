//! Tests that show a position to be lost. They miss many, but never condemn one that can be won:
//! that is why a search that runs out of positions is a proof.

mod corral;
mod freeze;
mod matching;

use super::course::Course;
use super::layout::Layout;
use super::meter::{Meter, Stopped};
use super::motion::Motion;
use corral::Corrals;
use matching::Matching;

pub use matching::{Reach, Targets, can_match};

pub struct Deadlocks<'a> {
    course: &'a Course<'a>,
    matching: Matching<'a>,
    corrals: Corrals<'a>,
}

impl<'a> Deadlocks<'a> {
    pub fn new(course: &'a Course<'a>) -> Self {
        Self { course, matching: Matching::new(course), corrals: Corrals::new(course) }
    }

    pub fn is_lost(&mut self, layout: &Layout, meter: &mut Meter) -> Result<bool, Stopped> {
        meter.spend(self.course.maze.area() + 8 * layout.boxes.len())?;
        let frozen = freeze::frozen(self.course, &layout.boxes);
        Ok(!self.course.all_on_targets(&frozen)
            || self.matching.fails(layout, &frozen, meter)?
            // A man who pulls cannot shut himself out for good: he can only shut himself in.
            || self.course.motion == Motion::Push && self.corrals.any_lost(layout, meter)?)
    }
}
