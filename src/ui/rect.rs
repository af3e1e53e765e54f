//! Boxes of pixels.

/// The size of a character in the text grid.
pub const CELL_WIDTH: i32 = 8;
pub const CELL_HEIGHT: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, width, height }
    }

    /// A box measured in the cells of the text grid.
    pub const fn cells(column: i32, row: i32, columns: i32, rows: i32) -> Self {
        Self::new(column * CELL_WIDTH, row * CELL_HEIGHT, columns * CELL_WIDTH, rows * CELL_HEIGHT)
    }

    /// The last column inside, as BGI calls want it.
    pub const fn right(self) -> i32 {
        self.left + self.width - 1
    }

    /// The last row inside.
    pub const fn bottom(self) -> i32 {
        self.top + self.height - 1
    }

    pub const fn middle(self) -> (i32, i32) {
        (self.left + self.width / 2, self.top + self.height / 2)
    }

    pub const fn contains(self, x: i32, y: i32) -> bool {
        self.left <= x && x <= self.right() && self.top <= y && y <= self.bottom()
    }

    /// Smaller by `by` on every side; larger if `by` is negative.
    pub const fn inset(self, by: i32) -> Self {
        Self::new(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.left + dx, self.top + dy, self.width, self.height)
    }

    /// A box of this size in the middle of `self`.
    pub const fn centered(self, width: i32, height: i32) -> Self {
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::new(self.left + left, self.top + top, width, height)
    }

    /// The `index`th line of text in the box.
    pub const fn line(self, index: usize) -> Self {
        Self::new(self.left, self.top + index as i32 * CELL_HEIGHT, self.width, CELL_HEIGHT)
    }

    /// How many characters fit across it.
    pub const fn columns(self) -> usize {
        (self.width / CELL_WIDTH) as usize
    }

    /// How many lines of text fit in it.
    pub const fn lines(self) -> usize {
        (self.height / CELL_HEIGHT) as usize
    }
}
