//! Copying boxes of pixels off the screen and back.

use super::geometry::{Area, Point};
use super::image::{HEADER, SPARE};
use super::{AND_PUT, Call, Graphics, Image, NOT_PUT, OR_PUT, PutMode, XOR_PUT};

/// # Images
///
/// Both calls count from the viewport's corner, but neither is clipped to it.
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.fillellipse(8, 8, 7, 7);
/// let ball = g.getimage(0, 0, 16, 16);
/// g.putimage(100, 100, &ball, XOR_PUT);
/// assert_eq!(g.getpixel(108, 108), WHITE);
/// g.putimage(100, 100, &ball, XOR_PUT); // A second time restores what was there.
/// assert_eq!(g.getpixel(108, 108), BLACK);
/// ```
impl Graphics {
    /// The bytes that C needs for an image of this box, or 0 if they would not fit in 64 KB.
    /// After `initwindow` there is no such limit.
    pub fn imagesize(&self, left: i32, top: i32, right: i32, bottom: i32) -> usize {
        let [width, height] =
            [left.abs_diff(right), top.abs_diff(bottom)].map(|n| u64::from(n) + 1);
        let size = (HEADER + SPARE) as u64
            + (u64::from(self.screen.mode().depth) * width.div_ceil(8))
                .saturating_mul(height)
                .min(1 << 40);
        let limit = if self.is_window() { i32::MAX as u64 } else { u16::MAX.into() };
        if size <= limit { size as usize } else { 0 }
    }

    /// Copies a box, both corners included. What lies off the screen comes out black, and a box
    /// larger than the screen is cut to that size.
    pub fn getimage(&self, left: i32, top: i32, right: i32, bottom: i32) -> Image {
        let mut area = Area::between(self.on_screen(left, top), self.on_screen(right, bottom));
        area.right = area.right.min(area.left + self.settings.screen.right);
        area.bottom = area.bottom.min(area.top + self.settings.screen.bottom);
        let width = (area.right - area.left + 1) as usize;
        let mut pixels = vec![0; width * (area.bottom - area.top + 1) as usize];
        if let Some(visible) = area.overlap(self.settings.screen) {
            let rows = pixels.chunks_exact_mut(width).skip((visible.top - area.top) as usize);
            for (row, y) in rows.zip(visible.rows()) {
                let source = &self.screen.rows(y..y + 1)[visible.columns()];
                row[(visible.left - area.left) as usize..][..source.len()].copy_from_slice(source);
            }
        }
        Image { width, pixels, depth: self.screen.mode().depth }
    }

    /// Puts an image on the screen by its top left corner.
    ///
    /// One that crosses the screen's left, right or top edge is not drawn at all.
    #[track_caller]
    pub fn putimage(&mut self, left: i32, top: i32, image: &Image, mode: PutMode) {
        self.record(|| Call::PutImage(left, top, image.clone(), mode));
        let corner = self.on_screen(left, top);
        let Some(area) = cut_only_at_bottom(corner, image, self.settings.screen) else { return };
        self.screen.sign(area.columns(), area.rows());
        let (video, white) = (self.screen.mode(), self.getmaxcolor().index());
        let rows = self.screen.rows_mut(area.rows()).chunks_exact_mut(video.width);
        let pairs = rows.map(|row| &mut row[area.columns()]).zip(image.rows());
        match mode {
            XOR_PUT => pairs.for_each(|pair| combine(pair, |old, new| old ^ new)),
            OR_PUT => pairs.for_each(|pair| combine(pair, |old, new| old | new)),
            AND_PUT => pairs.for_each(|pair| combine(pair, |old, new| old & new)),
            NOT_PUT => pairs.for_each(|pair| combine(pair, |_, new| white ^ new)),
            _ => pairs.for_each(|(target, source)| target.copy_from_slice(source)),
        }
        if image.depth > video.depth {
            self.screen
                .rows_mut(area.rows())
                .iter_mut()
                .for_each(|pixel| *pixel &= video.last_color());
        }
    }
}

/// Imitates `putimage`, which clips at the bottom of the screen, and gives up at the other edges.
fn cut_only_at_bottom(corner: Point, image: &Image, screen: Area) -> Option<Area> {
    let area = Area::between(corner, corner.offset(image.width() - 1, image.height() - 1));
    area.overlap(screen).filter(|&visible| Area { bottom: area.bottom, ..visible } == area)
}

fn combine((target, source): (&mut [u8], &[u8]), rule: impl Fn(u8, u8) -> u8) {
    for (old, &new) in target.iter_mut().zip(source) {
        *old = rule(*old, new);
    }
}
