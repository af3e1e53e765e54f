//! The units of the search: scores and depths.

/// How good a position is for the side to move.
pub type Score = i32;
/// A win scores this, less the number of stones on the board when it comes: sooner is better.
pub const WIN: Score = 30_000;
/// Every score from here up is a proven win, and from its negative down a proven loss.
pub const PROVEN: Score = WIN - 1_000;

/// How far to search, in sixteenths of a ply, since some moves count for less than others.
pub type Depth = i32;
pub const PLY: Depth = 16;

/// A score of this much is odds of e to 1.
pub const SCALE: f32 = 200.0;

/// The chance of winning that a score stands for.
pub fn chance(score: Score) -> f32 {
    1.0 / (1.0 + libm::expf(-score as f32 / SCALE))
}
