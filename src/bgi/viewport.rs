//! The viewport, single pixels and clearing.

use super::geometry::{Area, Point, bounded};
use super::{BLACK, Brush, Call, Color, GR_ERROR, Graphics};

/// The viewport, in screen coordinates: C's `struct viewporttype`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewSettings {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// The last column.
    pub right: i32,
    /// The last row.
    pub bottom: i32,
    /// Whether drawing stops at the edges.
    pub clip: bool,
}

/// # Pixels and the viewport
///
/// All coordinates count from the viewport's top left corner.
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.setviewport(100, 100, 199, 199, true);
/// g.putpixel(5, 5, GREEN);
/// g.putpixel(150, 5, GREEN); // Clipped.
/// g.setviewport(0, 0, 639, 479, true);
/// assert_eq!([g.getpixel(105, 105), g.getpixel(250, 105)], [GREEN, BLACK]);
/// ```
impl Graphics {
    /// Sets one pixel.
    #[inline]
    #[track_caller]
    pub fn putpixel(&mut self, x: i32, y: i32, color: Color) {
        if !self.screen.set_pixel_directly(x as u32, y as u32, color.index()) {
            self.put_pixel_and_keep_account(x, y, color);
        }
    }

    /// Unless calls are counted, this opens the viewport to the pixels that follow.
    #[cold]
    #[track_caller]
    fn put_pixel_and_keep_account(&mut self, x: i32, y: i32, color: Color) {
        self.record(|| Call::PutPixel(x, y, color));
        let point = self.on_screen(x, y);
        if self.settings.clip.contains(point) {
            self.screen.set_pixel(point.x as usize, point.y as usize, color.index());
            if !self.is_counting_calls() {
                let view = self.viewport();
                self.screen.allow_direct_pixels(view.columns(), view.rows());
            }
        }
    }

    /// The colour of a pixel, inside the viewport or not.
    pub fn getpixel(&self, x: i32, y: i32) -> Color {
        let (width, height) = self.screen.resolution();
        let pixel = address_without_clipping(self.on_screen(x, y), width)
            .and_then(|address| self.screen.rows(0..height).get(address));
        pixel.map_or(BLACK, |&index| Color::from_index(index))
    }

    /// Moves the origin to a box on the screen and, with `clip`, confines drawing to it.
    ///
    /// The position goes to (0, 0). A box that is reversed or leaves the screen is refused.
    #[track_caller]
    pub fn setviewport(&mut self, left: i32, top: i32, right: i32, bottom: i32, clip: bool) {
        self.record(|| Call::SetViewport(left, top, right, bottom, clip));
        let area = Area { left, top, right, bottom };
        if area.overlap(self.settings.screen) != Some(area) {
            return self.refuse(GR_ERROR);
        }
        self.settings.view = ViewSettings { left, top, right, bottom, clip };
        self.settings.clip = if clip { area } else { self.settings.screen };
        self.screen.forbid_direct_pixels();
        self.set_position(0, 0);
    }

    /// The viewport.
    pub fn getviewsettings(&self) -> ViewSettings {
        self.settings.view
    }

    /// Clears the viewport and puts the position at (0, 0).
    #[track_caller]
    pub fn clearviewport(&mut self) {
        self.record(Call::ClearViewport);
        self.clear(self.viewport());
    }

    fn viewport(&self) -> Area {
        let ViewSettings { left, top, right, bottom, .. } = self.settings.view;
        Area { left, top, right, bottom }
    }

    /// Clears the whole screen and puts the position at (0, 0). The viewport stays.
    #[track_caller]
    pub fn cleardevice(&mut self) {
        self.record(Call::ClearDevice);
        self.clear(self.settings.screen);
    }

    fn clear(&mut self, area: Area) {
        Brush::new([0; 8], BLACK.index()).paint_area(&mut self.screen, area);
        self.screen.unsign(area.columns(), area.rows());
        self.set_position(0, 0);
    }

    /// Turns a program's coordinates into the screen's.
    pub(super) fn on_screen(&self, x: i32, y: i32) -> Point {
        Point { x: bounded(x) + self.settings.view.left, y: bounded(y) + self.settings.view.top }
    }
}

/// Imitates `getpixel`, which works out an address unchecked: (648, 0) reads the pixel at (8, 1).
fn address_without_clipping(point: Point, width: usize) -> Option<usize> {
    usize::try_from(i64::from(point.y) * width as i64 + i64::from(point.x)).ok()
}
