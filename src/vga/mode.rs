//! The video modes, as values.

use super::{HEIGHT, WIDTH};

/// Every character is this many pixels wide.
pub const CELL_WIDTH: usize = 8;

/// How a program finds the picture in the processor's address space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// At B800: a character and an attribute for each cell.
    Text,
    /// At B800, as on a CGA: pixels packed into bytes, with the odd rows in a second bank.
    Banks,
    /// At A000: a bit for each pixel in each of four planes.
    Planes,
    /// At A000: a byte for each pixel.
    Bytes,
    /// Nowhere: a window that `initwindow` opened.
    Window,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    /// The BIOS's number for it.
    pub number: u8,
    pub layout: Layout,
    pub width: usize,
    pub height: usize,
    /// Bits for each pixel.
    pub depth: u8,
    /// Rows of text.
    pub rows: usize,
    pub pages: usize,
}

impl Mode {
    pub const TEXT: Self = Self::numbered(3).unwrap();
    pub const VGAHI: Self = Self::numbered(0x12).unwrap();

    /// The shortest and the longest side of a window.
    pub const WINDOW_SIDES: (i32, i32) = (16, 4096);

    /// The mode that the BIOS knows by this number.
    ///
    /// Text is drawn straight onto the monitor's 480 rows, so that no stretching makes one row of
    /// letters differ from the next. Mode 0x12 has a second page, for which a real VGA lacks room.
    pub const fn numbered(number: u8) -> Option<Self> {
        let (layout, width, height, depth, rows, pages) = match number {
            0 | 1 => (Layout::Text, 320, HEIGHT, 4, 25, 1),
            2 | 3 | 7 => (Layout::Text, 640, HEIGHT, 4, 25, 1),
            4 | 5 => (Layout::Banks, 320, 200, 2, 25, 1),
            6 => (Layout::Banks, 640, 200, 1, 25, 1),
            0x0d => (Layout::Planes, 320, 200, 4, 25, 8),
            0x0e => (Layout::Planes, 640, 200, 4, 25, 4),
            0x10 => (Layout::Planes, 640, 350, 4, 25, 2),
            0x11 => (Layout::Planes, 640, 480, 1, 30, 1),
            0x12 => (Layout::Planes, 640, 480, 4, 30, 2),
            0x13 => (Layout::Bytes, 320, 200, 8, 25, 1),
            _ => return None,
        };
        Some(Self { number, layout, width, height, depth, rows, pages })
    }

    /// A window of any size, with 256 colours.
    pub fn window(width: i32, height: i32) -> Self {
        let (shortest, longest) = Self::WINDOW_SIDES;
        let [width, height] = [width, height].map(|side| side.clamp(shortest, longest) as usize);
        Self { layout: Layout::Window, width, height, depth: 8, rows: height / 16, ..Self::VGAHI }
    }

    pub fn is_text(self) -> bool {
        self.layout == Layout::Text
    }

    pub fn columns(self) -> usize {
        self.width / CELL_WIDTH
    }

    /// The highest value that a pixel can have.
    #[inline]
    pub fn last_color(self) -> u8 {
        u8::MAX >> (8 - self.depth)
    }

    /// The pixels from the start of one page to the start of the next.
    pub fn page_size(self) -> usize {
        let pixels = self.width * self.height;
        if self.height < HEIGHT && self.layout == Layout::Planes {
            pixels.next_power_of_two()
        } else {
            pixels
        }
    }

    /// The size at which it is shown. Every mode of the monitor fills it, at 4:3.
    pub fn shown_size(self) -> (usize, usize) {
        if self.layout == Layout::Window { (self.width, self.height) } else { (WIDTH, HEIGHT) }
    }
}
