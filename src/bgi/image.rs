//! A box of pixels, and the bytes in which C keeps one.

use crate::vga::font::{mask, repeated};
use crate::vga::{HEIGHT, Mode, WIDTH};

/// A buffer starts with its width and height, and `imagesize` allows two bytes more at the end.
pub const HEADER: usize = 4;
pub const SPARE: usize = 2;

/// The bits of a pixel in the modes of sixteen colours.
const USUAL_DEPTH: u8 = 4;

/// A box of pixels from `getimage`, at most as large as the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub(super) width: usize,
    pub(super) pixels: Vec<u8>,
    /// The bits that the pixels may use.
    pub(super) depth: u8,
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

    /// Reads a buffer in Borland's layout; `None` if it is cut short or larger than 640x480.
    ///
    /// The layout is the width and the height, each less one, as little-endian 16-bit words. Then
    /// each row has planes 3, 2, 1 and 0, padded to whole bytes, with the leftmost pixel in bit 7.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::unpack(bytes, USUAL_DEPTH)
            .filter(|image| image.width <= WIDTH && image.rows().len() <= HEIGHT)
    }

    /// The buffer that C's `getimage` would fill, in the layout that [`Self::from_bytes`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.pack(USUAL_DEPTH)
    }

    /// The bytes of the buffer that starts with this header, less the spare ones. `None` if no
    /// screen is as large.
    pub(crate) fn packed_size(header: [u8; HEADER], depth: u8) -> Option<usize> {
        let [width, height] = sides(header);
        let fits = width.max(height) <= Mode::WINDOW_SIDES.1 as usize;
        fits.then_some(HEADER + row_size(width, depth) * height)
    }

    /// Reads the buffer of a mode with so many bits to a pixel.
    pub(crate) fn unpack(bytes: &[u8], depth: u8) -> Option<Self> {
        let &header = bytes.first_chunk()?;
        let [width, height] = sides(header);
        let body = bytes.get(HEADER..Self::packed_size(header, depth)?)?;
        let mut pixels = Vec::with_capacity(width * height + 8);
        for row in body.chunks(row_size(width, depth)) {
            let end = pixels.len() + width;
            if depth == 2 {
                pixels.extend(row.iter().flat_map(|byte| [6, 4, 2, 0].map(|by| byte >> by & 3)));
            } else {
                let plane_size = width.div_ceil(8);
                for column in 0..plane_size {
                    let bits = row[column..].iter().step_by(plane_size).zip((0..depth).rev());
                    let eight: u64 =
                        bits.map(|(&bits, plane)| mask(bits) & repeated(1 << plane)).sum();
                    pixels.extend(eight.to_be_bytes());
                }
            }
            pixels.truncate(end);
        }
        Some(Self { width, pixels, depth })
    }

    /// The CGA's four colours are packed side by side. Other modes have a plane for each bit.
    pub(crate) fn pack(&self, depth: u8) -> Vec<u8> {
        let size = [self.width(), self.height()];
        let mut bytes = size.map(|length| (length as u16 - 1).to_le_bytes()).concat();
        let (planes, bits) = if depth == 2 { (1, 2) } else { (depth, 1) };
        for row in self.rows() {
            for plane in (0..planes).rev() {
                bytes.extend(row.chunks(8 / bits).map(|pixels| {
                    let places = pixels.iter().zip((0..8).step_by(bits).rev());
                    places
                        .map(|(pixel, place)| ((pixel >> plane) % (1 << bits)) << place)
                        .sum::<u8>()
                }));
            }
        }
        bytes.extend([0; SPARE]);
        bytes
    }

    /// A trace does not say what mode an image is from. It has four planes, or eight if need be.
    pub(super) fn to_trace(&self) -> Vec<u8> {
        self.pack(self.depth.max(USUAL_DEPTH))
    }

    pub(super) fn from_trace(bytes: &[u8]) -> Option<Self> {
        let has_eight_planes = Self::packed_size(*bytes.first_chunk()?, 8)? + SPARE == bytes.len();
        Self::unpack(bytes, if has_eight_planes { 8 } else { USUAL_DEPTH })
    }

    pub(super) fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.pixels.chunks_exact(self.width)
    }
}

/// The width and the height that a buffer's header gives.
fn sides([w0, w1, h0, h1]: [u8; HEADER]) -> [usize; 2] {
    [[w0, w1], [h0, h1]].map(|side| usize::from(u16::from_le_bytes(side)) + 1)
}

fn row_size(width: usize, depth: u8) -> usize {
    if depth == 2 { width.div_ceil(4) } else { usize::from(depth) * width.div_ceil(8) }
}
