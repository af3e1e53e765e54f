//! Circles, arcs, ellipses and their slices.

use super::ellipse::{Ellipse, Offset};
use super::geometry::{Area, Point, scale};
use super::{Call, Graphics};
use crate::vga::WIDTH;

/// The centre and the ends of the last arc: C's `struct arccoordstype`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ArcCoords {
    /// The centre's column.
    pub x: i32,
    /// The centre's row.
    pub y: i32,
    /// The column at which the arc starts.
    pub xstart: i32,
    /// The row at which the arc starts.
    pub ystart: i32,
    /// The column at which the arc ends.
    pub xend: i32,
    /// The row at which the arc ends.
    pub yend: i32,
}

/// # Curves
///
/// Angles are whole degrees, counter-clockwise from 3 o'clock. Circles, arcs and ellipses are
/// always solid, and obey XOR mode only when they are thick.
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.arc(100, 100, 30, 200, 50);
/// let ends = g.getarccoords();
/// g.line(ends.xstart, ends.ystart, ends.xend, ends.yend);
/// assert_eq!((ends.xstart, ends.ystart), (143, 75));
/// ```
impl Graphics {
    /// Draws a circle.
    #[track_caller]
    pub fn circle(&mut self, x: i32, y: i32, radius: i32) {
        self.record(|| Call::Circle(x, y, radius));
        self.draw_arc(self.on_screen(x, y), self.round_shape(radius), 0, 360);
    }

    /// Draws a part of a circle.
    #[track_caller]
    pub fn arc(&mut self, x: i32, y: i32, start: i32, end: i32, radius: i32) {
        self.record(|| Call::Arc(x, y, start, end, radius));
        self.draw_arc(self.on_screen(x, y), self.round_shape(radius), start, end);
    }

    /// Draws a part of an ellipse; from 0 to 360 is all of it.
    #[track_caller]
    pub fn ellipse(&mut self, x: i32, y: i32, start: i32, end: i32, xradius: i32, yradius: i32) {
        self.record(|| Call::Ellipse(x, y, start, end, xradius, yradius));
        self.draw_arc(self.on_screen(x, y), Ellipse::new(xradius, yradius), start, end);
    }

    /// Fills and outlines an ellipse.
    #[track_caller]
    pub fn fillellipse(&mut self, x: i32, y: i32, xradius: i32, yradius: i32) {
        self.record(|| Call::FillEllipse(x, y, xradius, yradius));
        let (center, shape) = (self.on_screen(x, y), Ellipse::new(xradius, yradius));
        let mut fill_rows = |(x, y): Offset| {
            self.fill_span(center.x - x, center.x + x, center.y - y);
            self.fill_span(center.x - x, center.x + x, center.y + y);
        };
        // Only the last pixel in each row counts, since it is the farthest out.
        let mut widest = None;
        shape.step_with_rounded_weights(|point| {
            if let Some(finished) = widest.replace(point).filter(|last| last.1 != point.1) {
                fill_rows(finished);
            }
        });
        widest.into_iter().for_each(fill_rows);
        self.draw_arc(center, shape, 0, 360);
    }

    /// Fills and outlines a slice of a circle, from the smaller angle to the larger.
    #[track_caller]
    pub fn pieslice(&mut self, x: i32, y: i32, start: i32, end: i32, radius: i32) {
        self.record(|| Call::PieSlice(x, y, start, end, radius));
        self.draw_sector(self.on_screen(x, y), self.round_shape(radius), start, end);
    }

    /// Fills and outlines a slice of an ellipse, from the smaller angle to the larger.
    #[track_caller]
    pub fn sector(&mut self, x: i32, y: i32, start: i32, end: i32, xradius: i32, yradius: i32) {
        self.record(|| Call::Sector(x, y, start, end, xradius, yradius));
        self.draw_sector(self.on_screen(x, y), Ellipse::new(xradius, yradius), start, end);
    }

    /// The centre and the ends of the last curve. A thick one has both ends at its centre.
    pub fn getarccoords(&self) -> ArcCoords {
        self.last_arc
    }

    /// Makes circles, arcs and pie slices `xasp / yasp` times as tall. A `yasp` of 0 is ignored.
    #[track_caller]
    pub fn setaspectratio(&mut self, xasp: i32, yasp: i32) {
        self.record(|| Call::SetAspectRatio(xasp, yasp));
        if yasp != 0 {
            self.aspect_ratio = (xasp, yasp);
        }
    }

    /// The aspect ratio: at first that of the mode's pixels, and (10000, 10000) if they are square.
    pub fn getaspectratio(&self) -> (i32, i32) {
        self.aspect_ratio
    }

    fn round_shape(&self, radius: i32) -> Ellipse {
        Ellipse::new(radius, scale(radius, self.aspect_ratio.0, self.aspect_ratio.1))
    }

    fn draw_arc(&mut self, center: Point, shape: Ellipse, start: i32, end: i32) {
        let stroke = self.stroke();
        if stroke.thick {
            let corners = shape.corner_per_degree(start, end).map(|offset| around(center, offset));
            self.draw_polygon(&corners.collect::<Vec<_>>(), stroke.solid());
        } else {
            self.draw_thin_arc(center, shape, start, end);
        }
        let has_ends = !stroke.thick && start != end;
        let ends = [start, end].map(|angle| if has_ends { shape.point_at(angle) } else { (0, 0) });
        self.finish_curve(center, ends);
    }

    fn draw_thin_arc(&mut self, center: Point, shape: Ellipse, start: i32, end: i32) {
        let (across, down) = shape.reach();
        let bounds = Area::between(center.offset(-across, -down), center.offset(across, down));
        let Some(visible) = self.settings.clip.overlap(bounds) else { return };
        if self.screen.tracks_origins() {
            self.sign_thin_arc(center, shape, start, end);
        }
        let (color, width) = (self.settings.ink, self.screen.width() as i32);
        let pixels = self.screen.rows_mut(visible.rows());
        let in_rows = center.offset(0, -visible.top);
        if visible == bounds && width == WIDTH as i32 {
            return plot_unclipped(pixels, in_rows, shape, [start, end], color);
        }
        shape.trace_arc(start, end, move |offset| {
            if visible.contains(around(center, offset)) {
                let Point { x, y } = around(in_rows, offset);
                pixels[(y * width + x) as usize] = color;
            }
        });
    }

    #[cold]
    fn sign_thin_arc(&mut self, center: Point, shape: Ellipse, start: i32, end: i32) {
        shape.trace_arc(start, end, |offset| {
            let point = around(center, offset);
            if let Some(pixel) = self.settings.clip.overlap(Area::between(point, point)) {
                self.screen.sign(pixel.columns(), pixel.rows());
            }
        });
    }

    /// Imitates the driver, which fills a slice as one polygon for each quadrant that it touches.
    fn draw_sector(&mut self, center: Point, shape: Ellipse, start: i32, end: i32) {
        let (start, end) = smaller_angle_first(start, end);
        let stroke = self.stroke();
        for axis in [0, 90, 180, 270] {
            let (from, to) = (start.max(axis), end.min(axis + 90));
            if from < to {
                let mut polygon = vec![center];
                shape.trace_arc(from, to, |offset| polygon.push(around(center, offset)));
                polygon.push(center);
                self.fill_polygon(&polygon);
                self.draw_polygon(&polygon[1..polygon.len() - 1], stroke);
            }
        }
        let ends =
            [start, end].map(|angle| if start == end { (0, 0) } else { shape.point_at(angle) });
        for offset in ends {
            self.draw_line(center, around(center, offset), stroke);
        }
        self.finish_curve(center, ends);
    }

    fn finish_curve(&mut self, center: Point, [first, last]: [Offset; 2]) {
        self.move_pen_alone(center);
        let center = center.offset(-self.settings.view.left, -self.settings.view.top);
        let (first, last) = (around(center, first), around(center, last));
        self.last_arc = ArcCoords {
            x: center.x,
            y: center.y,
            xstart: first.x,
            ystart: first.y,
            xend: last.x,
            yend: last.y,
        };
    }
}

/// The commonest case: an arc that is all in view, on a screen of the usual width.
#[inline(never)]
fn plot_unclipped(rows: &mut [u8], center: Point, shape: Ellipse, angles: [i32; 2], color: u8) {
    let origin = center.y * WIDTH as i32 + center.x;
    shape.trace_arc(angles[0], angles[1], move |(x, y)| {
        rows[(origin + x - y * WIDTH as i32) as u32 as usize] = color;
    });
}

/// Places an offset, whose y points up, on the screen, whose y points down.
fn around(center: Point, (x, y): Offset) -> Point {
    center.offset(x, -y)
}

/// Imitates `sector` and `pieslice`, which never cross 3 o'clock: 270 to 90 draws 90 to 270.
fn smaller_angle_first(start: i32, end: i32) -> (i32, i32) {
    let start = start.rem_euclid(360);
    let end = if end == 360 { end } else { end.rem_euclid(360) };
    (start.min(end), start.max(end))
}
