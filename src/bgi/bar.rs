//! Filled boxes, flat and in three dimensions.

use super::geometry::{Area, Point, bounded};
use super::{Call, Graphics};

/// # Bars
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.setfillstyle(SOLID_FILL, RED);
/// g.bar3d(100, 100, 140, 200, 12, true);
/// assert_eq!([g.getpixel(100, 150), g.getpixel(120, 150)], [WHITE, RED]);
/// ```
impl Graphics {
    /// Fills a box, both corners included, with no outline.
    #[track_caller]
    pub fn bar(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        self.record(|| Call::Bar(left, top, right, bottom));
        self.fill_bar(self.on_screen(left, top), self.on_screen(right, bottom));
    }

    /// Fills and outlines a box, and draws its side `depth` pixels deep and, if asked, its top.
    #[track_caller]
    pub fn bar3d(&mut self, left: i32, top: i32, right: i32, bottom: i32, depth: i32, lid: bool) {
        self.record(|| Call::Bar3d(left, top, right, bottom, depth, lid));
        let (a, b) = (self.on_screen(left, top), self.on_screen(right, bottom));
        let face = Area::between(a, b);
        self.fill_bar(
            Point { x: face.left + 1, y: face.top + 1 },
            Point { x: face.right - 1, y: face.bottom - 1 },
        );

        let ((left, right), (top, bottom)) = (order_unsigned(a.x, b.x), order_unsigned(a.y, b.y));
        let [top_left, top_right, bottom_right] =
            [(left, top), (right, top), (right, bottom)].map(|(x, y)| Point { x, y });
        let depth = bounded(depth);
        let behind = |corner: Point| corner.offset(depth, -(3 * depth / 4));
        let stroke = self.stroke();
        self.draw_rectangle(top_left, bottom_right);
        if depth != 0 {
            self.draw_path(&[bottom_right, behind(bottom_right), behind(top_right)], stroke);
            if lid {
                self.draw_path(&[behind(top_right), behind(top_left), top_left], stroke);
                self.draw_line(top_right, behind(top_right), stroke);
            }
        }
        self.move_pen_alone(behind(top_right));
    }

    fn fill_bar(&mut self, a: Point, b: Point) {
        let clip = self.settings.clip;
        if let Some(area) = clip.overlap(Area::between(a, b))
            && diagonal_is_visible(clip, a, b)
        {
            self.settings.brush.paint_area(&mut self.screen, area);
        }
    }
}

/// Imitates `bar`, which tests its corners as the ends of a line: a bar that covers a corner of the
/// clip box vanishes if its diagonal passes outside.
fn diagonal_is_visible(clip: Area, a: Point, b: Point) -> bool {
    clip.clip_by_moving_ends(a, b).is_some()
}

/// Imitates `bar3d`, which compares corners as unsigned numbers: a negative one is the larger.
fn order_unsigned(a: i32, b: i32) -> (i32, i32) {
    if a.cast_unsigned() <= b.cast_unsigned() { (a, b) } else { (b, a) }
}
