//! The original's table of shapes: seven pieces in all their turns.

/// One turn of one piece. C: `struct shape`.
pub struct Shape {
    /// The four cells, relative to the anchor, with y pointing down.
    pub xy: [(i32, i32); 4],
    /// The index of the shape that this one turns into.
    pub next: usize,
}

/// C: `shapes`.
#[rustfmt::skip]
pub const SHAPES: [Shape; 19] = [
    Shape { xy: [(0, -2), (0, -1), (0, 0), (1, 0)], next: 1 }, // 0
    Shape { xy: [(-1, 0), (0, 0), (1, -1), (1, 0)], next: 2 }, // 1
    Shape { xy: [(0, -2), (1, -2), (1, -1), (1, 0)], next: 3 }, // 2
    Shape { xy: [(-1, -1), (-1, 0), (0, -1), (1, -1)], next: 0 }, // 3
    Shape { xy: [(0, -2), (0, -1), (0, 0), (1, -2)], next: 5 }, // 4
    Shape { xy: [(-1, -1), (-1, 0), (0, 0), (1, 0)], next: 6 }, // 5
    Shape { xy: [(0, 0), (1, -2), (1, -1), (1, 0)], next: 7 }, // 6
    Shape { xy: [(-1, -1), (0, -1), (1, -1), (1, 0)], next: 4 }, // 7
    Shape { xy: [(-1, 0), (0, -1), (0, 0), (1, 0)], next: 9 }, // 8
    Shape { xy: [(-1, -1), (0, -2), (0, -1), (0, 0)], next: 10 }, // 9
    Shape { xy: [(-1, -1), (0, -1), (0, 0), (1, -1)], next: 11 }, // 10
    Shape { xy: [(0, -2), (0, -1), (0, 0), (1, -1)], next: 8 }, // 11
    Shape { xy: [(-1, 0), (0, -1), (0, 0), (1, -1)], next: 13 }, // 12
    Shape { xy: [(0, -2), (0, -1), (1, -1), (1, 0)], next: 12 }, // 13
    Shape { xy: [(-1, -1), (0, -1), (0, 0), (1, 0)], next: 15 }, // 14
    Shape { xy: [(0, -1), (0, 0), (1, -2), (1, -1)], next: 14 }, // 15
    Shape { xy: [(0, -3), (0, -2), (0, -1), (0, 0)], next: 17 }, // 16
    Shape { xy: [(-1, 0), (0, 0), (1, 0), (2, 0)], next: 16 }, // 17
    Shape { xy: [(0, -1), (0, 0), (1, -1), (1, 0)], next: 18 }, // 18
];
