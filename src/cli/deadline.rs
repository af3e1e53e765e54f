//! Stopping a search by the clock, for the commands that promise a time.

use std::time::{Duration, Instant};

/// A [`KeepGoing`](crate::games::budget::KeepGoing) that says yes until `limit` has passed.
pub fn within(limit: Duration) -> impl FnMut(f32) -> bool {
    let start = Instant::now();
    move |_| start.elapsed() < limit
}
