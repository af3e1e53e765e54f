//! Straight lines, and the current position.

use super::geometry::{Area, Point};
use super::{
    Call, GR_ERROR, Graphics, LineStyle, PutMode, THICK_WIDTH, Thickness, USERBIT_LINE, XOR_PUT,
};
use crate::vga::Screen;

const SOLID: u16 = 0xFFFF;

/// The patterns of the styles before `USERBIT_LINE`. Bit 0 is a line's first pixel.
const PATTERNS: [u16; 4] = [SOLID, 0xCCCC, 0xFC78, 0xF8F8];

/// How lines are drawn: C's `struct linesettingstype`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineSettings {
    /// The style.
    pub linestyle: LineStyle,
    /// The pattern of [`USERBIT_LINE`].
    pub upattern: u16,
    /// The thickness.
    pub thickness: Thickness,
}

/// Everything that decides which pixels a line gets, and what is done to them.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub color: u8,
    pub pattern: u16,
    pub thick: bool,
    pub xor: bool,
}

impl Stroke {
    pub fn solid(self) -> Self {
        Self { pattern: SOLID, ..self }
    }
}

/// # Lines
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.setlinestyle(SOLID_LINE, 0, THICK_WIDTH);
/// g.moveto(10, 10);
/// g.linerel(100, 0);
/// assert_eq!((g.getx(), g.getpixel(50, 11)), (110, WHITE));
///
/// g.setwritemode(XOR_PUT); // The same line again rubs it out.
/// g.line(10, 10, 110, 10);
/// assert_eq!(g.getpixel(50, 11), BLACK);
/// ```
impl Graphics {
    /// Sets the style and thickness of lines. `pattern` serves [`USERBIT_LINE`], bit 0 first.
    #[track_caller]
    pub fn setlinestyle(&mut self, style: LineStyle, pattern: u16, thickness: Thickness) {
        self.record(|| Call::SetLineStyle(style, pattern, thickness));
        if !(0..=USERBIT_LINE.0).contains(&style.0) || !(0..=THICK_WIDTH.0).contains(&thickness.0) {
            return self.refuse(GR_ERROR);
        }
        self.settings.line = LineSettings { linestyle: style, upattern: pattern, thickness };
    }

    /// The style and thickness of lines.
    pub fn getlinesettings(&self) -> LineSettings {
        self.settings.line
    }

    /// Chooses between [`COPY_PUT`](super::COPY_PUT) and [`XOR_PUT`] for all that is made of lines.
    #[track_caller]
    pub fn setwritemode(&mut self, mode: PutMode) {
        self.record(|| Call::SetWriteMode(mode));
        self.settings.xor = mode.0 & XOR_PUT.0 != 0;
    }

    /// Draws a line, both ends included. The position stays.
    #[track_caller]
    pub fn line(&mut self, x1: i32, y1: i32, x2: i32, y2: i32) {
        self.record(|| Call::Line(x1, y1, x2, y2));
        self.draw_line(self.on_screen(x1, y1), self.on_screen(x2, y2), self.stroke());
    }

    /// Draws the outline of a box.
    #[track_caller]
    pub fn rectangle(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        self.record(|| Call::Rectangle(left, top, right, bottom));
        self.draw_rectangle(self.on_screen(left, top), self.on_screen(right, bottom));
    }

    /// Sets the position.
    #[track_caller]
    pub fn moveto(&mut self, x: i32, y: i32) {
        self.record(|| Call::MoveTo(x, y));
        self.set_position(x, y);
    }

    /// Moves the position by a distance.
    #[track_caller]
    pub fn moverel(&mut self, dx: i32, dy: i32) {
        self.record(|| Call::MoveRel(dx, dy));
        self.set_position(self.getx().saturating_add(dx), self.gety().saturating_add(dy));
    }

    /// Draws a line from the position to a point, which becomes the position.
    #[track_caller]
    pub fn lineto(&mut self, x: i32, y: i32) {
        self.record(|| Call::LineTo(x, y));
        self.draw_back_to_pen(x, y);
    }

    /// Does `lineto` to a point at a distance from the position.
    #[track_caller]
    pub fn linerel(&mut self, dx: i32, dy: i32) {
        self.record(|| Call::LineRel(dx, dy));
        self.draw_back_to_pen(self.getx().saturating_add(dx), self.gety().saturating_add(dy));
    }

    /// The position's column.
    pub fn getx(&self) -> i32 {
        self.settings.position.0
    }

    /// The position's row.
    pub fn gety(&self) -> i32 {
        self.settings.position.1
    }

    pub(super) fn set_position(&mut self, x: i32, y: i32) {
        self.settings.position = (x, y);
        self.settings.pen = self.on_screen(x, y);
    }

    /// Imitates a slip in text, curves and `bar3d`: they move the point that the next `lineto`
    /// draws from, though `getx` and `gety` do not show it.
    pub(super) fn move_pen_alone(&mut self, point: Point) {
        self.settings.pen = point;
    }

    /// Imitates `lineto`, which draws from the new point to the old one. Dashes show it.
    fn draw_back_to_pen(&mut self, x: i32, y: i32) {
        self.draw_line(self.on_screen(x, y), self.settings.pen, self.stroke());
        self.set_position(x, y);
    }

    pub(super) fn stroke(&self) -> Stroke {
        let LineSettings { linestyle, upattern, thickness } = self.settings.line;
        Stroke {
            color: self.settings.ink,
            pattern: PATTERNS.get(linestyle.0 as usize).copied().unwrap_or(upattern),
            thick: thickness == THICK_WIDTH,
            xor: self.settings.xor,
        }
    }

    pub(super) fn draw_rectangle(&mut self, a: Point, b: Point) {
        self.draw_path(
            &[a, Point { x: b.x, y: a.y }, b, Point { x: a.x, y: b.y }, a],
            self.stroke(),
        );
    }

    /// Joins each point to the next. Under XOR a joint is flipped twice, and so vanishes.
    pub(super) fn draw_path(&mut self, points: &[Point], stroke: Stroke) {
        for ends in points.windows(2) {
            self.draw_line(ends[0], ends[1], stroke);
        }
    }

    pub(super) fn draw_line(&mut self, a: Point, b: Point, stroke: Stroke) {
        if stroke.thick {
            self.draw_three_thin_lines(a, b, stroke);
        } else {
            self.draw_thin_line(a, b, stroke);
        }
    }

    /// Imitates `THICK_WIDTH`: three lines side by side, so ends are ragged and corners notched.
    fn draw_three_thin_lines(&mut self, a: Point, b: Point, stroke: Stroke) {
        let is_flat = (b.x - a.x).abs() >= (b.y - a.y).abs();
        for side in [-1, 0, 1] {
            let (dx, dy) = if is_flat { (0, side) } else { (side, 0) };
            self.draw_thin_line(a.offset(dx, dy), b.offset(dx, dy), stroke);
        }
    }

    fn draw_thin_line(&mut self, a: Point, b: Point, stroke: Stroke) {
        let Some((a, b)) = self.settings.clip.clip_by_moving_ends(a, b) else { return };
        let Stroke { color, pattern, xor, .. } = stroke;
        let ((a, b), mut pattern) = match self.driver.is_cga() {
            false => (upper_end_first(a, b), pattern),
            true => left_end_first(a, b, pattern),
        };
        if self.screen.tracks_origins() {
            sign_line(&mut self.screen, a, b, pattern);
        }
        if pattern != SOLID || xor {
            draw_along(&mut self.screen, a, b, |pixel| {
                if pattern & 1 != 0 {
                    *pixel = if xor { *pixel ^ color } else { color };
                }
                pattern = pattern.rotate_right(1);
            });
        } else if a.y == b.y {
            self.screen.row_mut(a.y as usize)[Area::between(a, b).columns()].fill(color);
        } else {
            draw_along(&mut self.screen, a, b, |pixel| *pixel = color);
        }
    }
}

/// Imitates the driver, which draws downward whichever end came first. Patterns start at that end.
fn upper_end_first(a: Point, b: Point) -> (Point, Point) {
    if b.y < a.y { (b, a) } else { (a, b) }
}

/// Imitates the CGA's driver, which draws from left to right, and from bit 15 of the pattern.
#[cold]
fn left_end_first(a: Point, b: Point, pattern: u16) -> ((Point, Point), u16) {
    (if a.x < b.x { (a, b) } else { (b, a) }, pattern.reverse_bits())
}

fn draw_along(screen: &mut Screen, from: Point, to: Point, mut draw: impl FnMut(&mut u8)) {
    let width = screen.width();
    let pixels = screen.rows_mut(Area::between(from, to).rows());
    walk(from, to, width, |address| draw(&mut pixels[address]));
}

#[cold]
fn sign_line(screen: &mut Screen, from: Point, to: Point, mut pattern: u16) {
    let width = screen.width();
    walk(from, to, width, |address| {
        let (x, y) = (address % width, from.y.min(to.y) as usize + address / width);
        if pattern & 1 != 0 {
            screen.sign(x..x + 1, y..y + 1);
        }
        pattern = pattern.rotate_right(1);
    });
}

/// Visits each pixel of a line, by Bresenham's method. A tie takes the side step.
/// Addresses count from the start of the upper row.
fn walk(from: Point, to: Point, width: usize, mut visit: impl FnMut(usize)) {
    let across = ((to.x - from.x).abs(), if to.x < from.x { -1 } else { 1 });
    let down = ((to.y - from.y).abs(), width as isize * if to.y < from.y { -1 } else { 1 });
    let ((long, forward), (short, aside)) =
        if across.0 >= down.0 { (across, down) } else { (down, across) };

    let mut address = (from.y - to.y).max(0) as usize * width + from.x as usize;
    let mut error = -long;
    for _ in 0..long + 1 {
        visit(address);
        error += 2 * short;
        // A branch here would be mispredicted at every other step of a slanting line.
        let (step, carry) =
            std::hint::select_unpredictable(error >= 0, (forward + aside, 2 * long), (forward, 0));
        address = address.wrapping_add_signed(step);
        error -= carry;
    }
}
