//! The original's table of shapes: seven pieces in all their turns.

use crate::bgi::{BLUE, BROWN, CYAN, Color, MAGENTA, RED, WHITE, YELLOW};

/// The four cells of a piece, each as `(x, y)` with y pointing down.
pub type Cells = [(i32, i32); 4];

/// One turn of one piece. C: `struct shape`.
pub struct Shape {
    /// Relative to the anchor.
    pub xy: Cells,
    pub color: Color,
    /// The index of the shape that this one turns into.
    pub next: usize,
}

/// C: `shapes`.
#[rustfmt::skip]
pub const SHAPES: [Shape; 19] = [
    Shape { xy: [(0, -2), (0, -1), (0, 0), (1, 0)], color: CYAN, next: 1 }, // 0
    Shape { xy: [(-1, 0), (0, 0), (1, -1), (1, 0)], color: CYAN, next: 2 }, // 1
    Shape { xy: [(0, -2), (1, -2), (1, -1), (1, 0)], color: CYAN, next: 3 }, // 2
    Shape { xy: [(-1, -1), (-1, 0), (0, -1), (1, -1)], color: CYAN, next: 0 }, // 3
    Shape { xy: [(0, -2), (0, -1), (0, 0), (1, -2)], color: MAGENTA, next: 5 }, // 4
    Shape { xy: [(-1, -1), (-1, 0), (0, 0), (1, 0)], color: MAGENTA, next: 6 }, // 5
    Shape { xy: [(0, 0), (1, -2), (1, -1), (1, 0)], color: MAGENTA, next: 7 }, // 6
    Shape { xy: [(-1, -1), (0, -1), (1, -1), (1, 0)], color: MAGENTA, next: 4 }, // 7
    Shape { xy: [(-1, 0), (0, -1), (0, 0), (1, 0)], color: YELLOW, next: 9 }, // 8
    Shape { xy: [(-1, -1), (0, -2), (0, -1), (0, 0)], color: YELLOW, next: 10 }, // 9
    Shape { xy: [(-1, -1), (0, -1), (0, 0), (1, -1)], color: YELLOW, next: 11 }, // 10
    Shape { xy: [(0, -2), (0, -1), (0, 0), (1, -1)], color: YELLOW, next: 8 }, // 11
    Shape { xy: [(-1, 0), (0, -1), (0, 0), (1, -1)], color: BROWN, next: 13 }, // 12
    Shape { xy: [(0, -2), (0, -1), (1, -1), (1, 0)], color: BROWN, next: 12 }, // 13
    Shape { xy: [(-1, -1), (0, -1), (0, 0), (1, 0)], color: WHITE, next: 15 }, // 14
    Shape { xy: [(0, -1), (0, 0), (1, -2), (1, -1)], color: WHITE, next: 14 }, // 15
    Shape { xy: [(0, -3), (0, -2), (0, -1), (0, 0)], color: RED, next: 17 }, // 16
    Shape { xy: [(-1, 0), (0, 0), (1, 0), (2, 0)], color: RED, next: 16 }, // 17
    Shape { xy: [(0, -1), (0, 0), (1, -1), (1, 0)], color: BLUE, next: 18 }, // 18
];
