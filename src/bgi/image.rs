//! Copying boxes of pixels off the screen and back.

use super::fill::{mask, repeated};
use super::geometry::{Area, Point};
use super::{AND_PUT, Call, Graphics, NOT_PUT, OR_PUT, PutMode, XOR_PUT};
use crate::vga::{HEIGHT, WIDTH};

/// A buffer starts with its width and height, and `imagesize` allows two bytes more at the end.
const HEADER: usize = 4;
const SPARE: usize = 2;

/// Each row of a buffer holds the colours' bits in this order.
const PLANES: [u8; 4] = [3, 2, 1, 0];

/// A box of pixels from `getimage`, at most as large as the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: usize,
    pixels: Vec<u8>,
}

impl Image {
    /// The width in pixels.
    pub fn width(&self) -> i32 {
        self.width as i32
    }

    /// The height in pixels.
    pub fn height(&self) -> i32 {
        self.rows().len() as i32
    }

    /// Reads a buffer in Borland's layout; `None` if it is cut short or larger than the screen.
    ///
    /// The layout is the width and the height, each less one, as little-endian 16-bit words. Then
    /// each row has planes 3, 2, 1 and 0, padded to whole bytes, with the leftmost pixel in bit 7.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&[w0, w1, h0, h1], body) = bytes.split_first_chunk::<HEADER>()?;
        let [width, height] = [[w0, w1], [h0, h1]].map(|n| usize::from(u16::from_le_bytes(n)) + 1);
        if width > WIDTH || height > HEIGHT {
            return None;
        }
        let plane_size = width.div_ceil(8);
        let mut pixels = Vec::with_capacity(width * height + 8);
        for row in body.get(..4 * plane_size * height)?.chunks(4 * plane_size) {
            let end = pixels.len() + width;
            for column in 0..plane_size {
                let bits = row[column..].iter().step_by(plane_size).zip(PLANES);
                let eight: u64 = bits.map(|(&bits, plane)| mask(bits) & repeated(1 << plane)).sum();
                pixels.extend(eight.to_be_bytes());
            }
            pixels.truncate(end);
        }
        Some(Self { width, pixels })
    }

    /// The buffer that C's `getimage` would fill, in the layout that [`Self::from_bytes`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let size = [self.width(), self.height()];
        let mut bytes = size.map(|length| (length as u16 - 1).to_le_bytes()).concat();
        for row in self.rows() {
            for plane in PLANES {
                bytes.extend(row.chunks(8).map(|eight| {
                    eight
                        .iter()
                        .enumerate()
                        .map(|(x, pixel)| (pixel >> plane & 1) << (7 - x))
                        .sum::<u8>()
                }));
            }
        }
        bytes.extend([0; SPARE]);
        bytes
    }

    fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.pixels.chunks_exact(self.width)
    }
}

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
    pub fn imagesize(&self, left: i32, top: i32, right: i32, bottom: i32) -> usize {
        let [width, height] =
            [left.abs_diff(right), top.abs_diff(bottom)].map(|n| u64::from(n) + 1);
        let size = (HEADER + SPARE) as u64 + 4 * width.div_ceil(8) * height;
        u16::try_from(size).map_or(0, usize::from)
    }

    /// Copies a box, both corners included. What lies off the screen comes out black, and a box
    /// larger than the screen is cut to that size.
    pub fn getimage(&self, left: i32, top: i32, right: i32, bottom: i32) -> Image {
        let mut area = Area::between(self.on_screen(left, top), self.on_screen(right, bottom));
        area.right = area.right.min(area.left + Area::SCREEN.right);
        area.bottom = area.bottom.min(area.top + Area::SCREEN.bottom);
        let width = (area.right - area.left + 1) as usize;
        let mut pixels = vec![0; width * (area.bottom - area.top + 1) as usize];
        if let Some(visible) = area.overlap(Area::SCREEN) {
            let rows = pixels.chunks_exact_mut(width).skip((visible.top - area.top) as usize);
            for (row, y) in rows.zip(visible.rows()) {
                let source = &self.screen.row(y)[visible.columns()];
                row[(visible.left - area.left) as usize..][..source.len()].copy_from_slice(source);
            }
        }
        Image { width, pixels }
    }

    /// Puts an image on the screen by its top left corner.
    ///
    /// One that crosses the screen's left, right or top edge is not drawn at all.
    pub fn putimage(&mut self, left: i32, top: i32, image: &Image, mode: PutMode) {
        self.record(|| Call::PutImage(left, top, image.clone(), mode));
        let Some(area) = cut_only_at_bottom(self.on_screen(left, top), image) else { return };
        let rows = self.screen.rows_mut(area.rows()).chunks_exact_mut(WIDTH);
        for (row, source) in rows.zip(image.rows()) {
            let target = &mut row[area.columns()];
            match mode {
                XOR_PUT => combine(target, source, |old, new| old ^ new),
                OR_PUT => combine(target, source, |old, new| old | new),
                AND_PUT => combine(target, source, |old, new| old & new),
                NOT_PUT => combine(target, source, |_, new| 15 - new),
                _ => target.copy_from_slice(source),
            }
        }
    }
}

/// Imitates `putimage`, which clips at the bottom of the screen, and gives up at the other edges.
fn cut_only_at_bottom(corner: Point, image: &Image) -> Option<Area> {
    let area = Area::between(corner, corner.offset(image.width() - 1, image.height() - 1));
    area.overlap(Area::SCREEN).filter(|&visible| Area { bottom: area.bottom, ..visible } == area)
}

fn combine(target: &mut [u8], source: &[u8], rule: impl Fn(u8, u8) -> u8) {
    for (old, &new) in target.iter_mut().zip(source) {
        *old = rule(*old, new);
    }
}
