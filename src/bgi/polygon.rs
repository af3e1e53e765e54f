//! Polygons, outlined and filled.

use std::cmp::Reverse;

use super::geometry::{Point, scale};
use super::line::Stroke;
use super::{BLACK, Call, Graphics};

/// # Polygons
///
/// A list of points may hold several outlines: coming back to an outline's first point ends it.
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.setfillstyle(SOLID_FILL, GREEN);
/// g.fillpoly(&[(100, 20), (180, 150), (20, 150)]);
/// assert_eq!([g.getpixel(100, 100), g.getpixel(100, 150)], [GREEN, WHITE]);
/// ```
impl Graphics {
    /// Joins the points with lines. To close the outline, repeat the first point at the end.
    #[track_caller]
    pub fn drawpoly(&mut self, points: &[(i32, i32)]) {
        self.record(|| Call::DrawPoly(points.len() as i32, points.to_vec()));
        let points: Vec<_> = points.iter().map(|&(x, y)| self.on_screen(x, y)).collect();
        self.draw_polygon(&points, self.stroke());
    }

    /// Closes the outline, fills it by the even-odd rule, and draws it.
    #[track_caller]
    pub fn fillpoly(&mut self, points: &[(i32, i32)]) {
        self.record(|| Call::FillPoly(points.len() as i32, points.to_vec()));
        let closed = points.iter().chain(points.first());
        let points: Vec<_> = closed.map(|&(x, y)| self.on_screen(x, y)).collect();
        self.fill_polygon(&points);
        self.outline_unless_black(&points);
    }

    /// Imitates `fillpoly`, which takes colour 0 to mean "no outline".
    fn outline_unless_black(&mut self, points: &[Point]) {
        if self.settings.ink != BLACK.index() {
            self.draw_polygon(points, self.stroke());
        }
    }

    pub(super) fn draw_polygon(&mut self, points: &[Point], stroke: Stroke) {
        for path in split_at_returns(points) {
            self.draw_path(path, stroke);
        }
    }

    /// Sweeps down the rows, keeping the edges that cross the row in hand.
    pub(super) fn fill_polygon(&mut self, points: &[Point]) {
        let sides = split_at_returns(points).flat_map(|path| path.windows(2));
        let mut waiting: Vec<_> = sides.filter_map(|ends| Edge::new(ends[0], ends[1])).collect();
        waiting.sort_by_key(|edge| Reverse(edge.upper.y));
        let Some(highest) = waiting.last() else { return };

        let mut active = Vec::new();
        let mut crossings = Vec::new();
        for y in highest.upper.y.max(self.settings.clip.top)..=self.settings.clip.bottom {
            while let Some(edge) = waiting.pop_if(|edge| edge.upper.y <= y) {
                active.push(edge);
            }
            active.retain(|edge| edge.lower.y > y);
            if active.is_empty() && waiting.is_empty() {
                break;
            }
            crossings.clear();
            crossings.extend(active.iter().map(|edge| edge.crossing(y)));
            crossings.sort_unstable();
            for &[left, right] in crossings.as_chunks().0 {
                self.fill_span(left, right, y);
            }
        }
    }
}

/// Imitates the driver, which ends a path at a point equal to the path's first, and starts a new
/// one with the next. Repeats of the first point straight after it are dropped.
fn split_at_returns(mut points: &[Point]) -> impl Iterator<Item = &[Point]> {
    std::iter::from_fn(move || {
        let first = *points.first()?;
        let repeats = points[1..].iter().take_while(|&&point| point == first).count();
        let rest = &points[repeats..];
        let length = rest[1..].iter().position(|&point| point == first).map(|index| index + 2);
        let path;
        (path, points) = rest.split_at(length.unwrap_or(rest.len()));
        Some(path)
    })
}

/// A side that is not horizontal. It crosses the row of its upper end, but not that of its lower.
struct Edge {
    upper: Point,
    lower: Point,
}

impl Edge {
    fn new(a: Point, b: Point) -> Option<Self> {
        let (upper, lower) = if a.y < b.y { (a, b) } else { (b, a) };
        (a.y != b.y).then_some(Self { upper, lower })
    }

    fn crossing(&self, y: i32) -> i32 {
        let Self { upper, lower } = self;
        upper.x + scale(y - upper.y, lower.x - upper.x, lower.y - upper.y)
    }
}
