//! Sizes, and where a picture lies in a window.

use std::ops::Range;

/// A width and a height, in pixels.
pub type Size = (usize, usize);

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Area {
    pub fn all_of((width, height): Size) -> Self {
        Self { columns: 0..width, rows: 0..height }
    }

    /// An area of `size` in the middle of a window that is at least as large.
    pub fn centred(size: Size, window: Size) -> Self {
        let (left, top) = ((window.0 - size.0) / 2, (window.1 - size.1) / 2);
        Self { columns: left..left + size.0, rows: top..top + size.1 }
    }

    /// With a picture of `size` stretched over this area: its pixel that is nearest to a point of
    /// the window, and whether the point is on the picture.
    pub fn pixel_under(&self, point: (i32, i32), size: Size) -> ((i32, i32), bool) {
        let along = |point: i32, span: &Range<usize>, size: usize| {
            let nearest = (point.max(0) as usize).clamp(span.start, span.end - 1);
            let pixel = (2 * (nearest - span.start) + 1) * size / (2 * span.len());
            (pixel as i32, nearest as i32 == point)
        };
        let (x, within_x) = along(point.0, &self.columns, size.0);
        let (y, within_y) = along(point.1, &self.rows, size.1);
        ((x, y), within_x && within_y)
    }
}

/// The largest size of the picture's shape that fits the room.
pub fn fill(picture: Size, room: Size) -> Size {
    let width = (room.1 * picture.0 + picture.1 / 2) / picture.1;
    let height = (room.0 * picture.1 + picture.0 / 2) / picture.0;
    (width.min(room.0).max(1), height.min(room.1).max(1))
}

/// The largest whole multiple of the picture that fits the room. If none does, it is shrunk.
pub fn whole_multiple(picture: Size, room: Size) -> Size {
    match (room.0 / picture.0).min(room.1 / picture.1) {
        0 => fill(picture, room),
        scale => times(picture, scale),
    }
}

pub fn times(size: Size, scale: usize) -> Size {
    (size.0 * scale, size.1 * scale)
}

/// The largest size that fits in both.
pub fn smaller(a: Size, b: Size) -> Size {
    (a.0.min(b.0), a.1.min(b.1))
}

/// The smallest size that holds both.
pub fn larger(a: Size, b: Size) -> Size {
    (a.0.max(b.0), a.1.max(b.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    const VGA: Size = (640, 480);

    #[test]
    fn a_picture_keeps_its_shape_in_any_room() {
        assert_eq!(fill(VGA, (1366, 768)), (1024, 768));
        assert_eq!(fill(VGA, (700, 2000)), (700, 525));
        assert_eq!(fill(VGA, (1, 900)), (1, 1));
        assert_eq!(whole_multiple(VGA, (1920, 1080)), (1280, 960));
        assert_eq!(whole_multiple(VGA, (400, 400)), (400, 300));
    }

    #[test]
    fn the_mouse_finds_the_pixel_under_it_or_the_nearest() {
        let area = Area::centred((1024, 768), (1366, 768));
        assert_eq!(area.pixel_under((171, 0), VGA), ((0, 0), true));
        assert_eq!(area.pixel_under((683, 384), VGA), ((320, 240), true));
        assert_eq!(area.pixel_under((1194, 767), VGA), ((639, 479), true));
        assert_eq!(area.pixel_under((1195, -5), VGA), ((639, 0), false));
    }
}
