//! The units of the search: scores and depths.

/// How good a position is for the side to move. 200 is odds of e to 1.
pub type Score = i32;
/// A win scores this, less the number of stones on the board when it comes: sooner is better.
pub const WIN: Score = 30_000;
/// Every score from here up is a proven win, and from its negative down a proven loss.
pub const PROVEN: Score = WIN - 1_000;

/// How far to search, in sixteenths of a ply, since some moves count for less than others.
pub type Depth = i32;
pub const PLY: Depth = 16;
