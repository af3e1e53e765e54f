//! Points and boxes on the screen, and Borland's way of clipping a line.

use std::ops::Range;

/// Brings a program's number within 2^28, so that a few of them can be added without overflow.
///
/// Turbo C's own `int` ends at 2^15.
pub fn bounded(number: i32) -> i32 {
    number.clamp(-(1 << 28), 1 << 28)
}

/// A point in screen coordinates, which may lie far off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn offset(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }
}

/// A box in screen coordinates that includes all four of its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// The box with these opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.x) && (self.top..=self.bottom).contains(&point.y)
    }

    /// The part that the two boxes share.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (top, bottom) = (self.top.max(other.top), self.bottom.min(other.bottom));
        (left <= right && top <= bottom).then_some(Self { left, top, right, bottom })
    }

    /// The columns of a box that is on the screen.
    pub fn columns(self) -> Range<usize> {
        self.left as usize..self.right as usize + 1
    }

    /// The rows of a box that is on the screen.
    pub fn rows(self) -> Range<usize> {
        self.top as usize..self.bottom as usize + 1
    }

    /// Imitates Borland's clipping, which moves a line's ends onto the edges and rounds as it goes.
    ///
    /// The shorter line is then drawn afresh, so its pixels can differ from the whole line's.
    pub fn clip_by_moving_ends(self, mut a: Point, mut b: Point) -> Option<(Point, Point)> {
        // Each end takes a move or two. Near a corner, rounding can bounce one between two edges.
        const MOST_MOVES: usize = 16;
        let (dx, dy) = (b.x - a.x, b.y - a.y);
        for _ in 0..MOST_MOVES {
            if self.contains(a) && self.contains(b) {
                return Some((a, b));
            }
            self.overlap(Self::between(a, b))?;
            let end = if self.contains(a) { &mut b } else { &mut a };
            let (x, y) = (end.x.clamp(self.left, self.right), end.y.clamp(self.top, self.bottom));
            *end = if x != end.x {
                Point { x, y: bounded(end.y + scale(x - end.x, dy, dx)) }
            } else {
                Point { x: bounded(end.x + scale(y - end.y, dx, dy)), y }
            };
        }
        None
    }
}

/// `value * numerator / denominator`, rounded toward zero, and small enough to add to a coordinate.
pub fn scale(value: i32, numerator: i32, denominator: i32) -> i32 {
    let exact = i64::from(value) * i64::from(numerator) / i64::from(denominator);
    exact.clamp(-(1 << 30), 1 << 30) as i32
}
