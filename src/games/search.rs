//! How a computer player is told to stop.

use std::time::{Duration, Instant};

/// What a search calls, at fixed points in its work, with the share of its budget that it has used
/// (0 to 1). When the answer is `false` the search stops and gives the best that it has.
///
/// A search never reads the clock. In a game it is bounded by work done, so that a replay gets the
/// same move; the commands that promise a time pass it [`within`].
pub type KeepGoing<'a> = &'a mut dyn FnMut(f32) -> bool;

/// A [`KeepGoing`] that says yes until `limit` has passed.
pub fn within(limit: Duration) -> impl FnMut(f32) -> bool {
    let start = Instant::now();
    move |_| start.elapsed() < limit
}
