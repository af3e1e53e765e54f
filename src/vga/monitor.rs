//! The picture as it is seen: video memory through the palette, with what blinks and the mouse's
//! pointer laid over it.

use std::time::Duration;

use super::text::pixel_columns;
use super::{BLINK, Screen};

/// The cursor is lit for 8 frames of 70 a second, and dark for 8. Characters take twice as long.
const CURSOR_PHASE: Duration = Duration::from_micros(114_286);
const HIDDEN_CURSOR: u8 = 0x20;

/// A pointer of the program's own: 16 rows of each mask, with bit 15 leftmost.
#[derive(Clone, Copy, PartialEq)]
pub struct PointerShape {
    /// The pixels that show through.
    pub screen_mask: [u16; 16],
    /// The pixels that are then inverted.
    pub cursor_mask: [u16; 16],
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pointer {
    pub shape: PointerShape,
    pub left: i32,
    pub top: i32,
}

impl Screen {
    /// The width and height at which the picture is shown and saved, and in which the mouse moves.
    pub fn size(&self) -> (usize, usize) {
        self.mode.shown_size()
    }

    /// The pixels across and down, which are stretched to fill `size`.
    pub fn resolution(&self) -> (usize, usize) {
        (self.mode.width, self.mode.height)
    }

    /// What each of the first sixteen colour indices looks like now, as 0xRRGGBB.
    pub fn rgb_palette(&self) -> [u32; 16] {
        std::array::from_fn(|index| self.palette.rgb(index as u8))
    }

    /// What each colour index looks like now, as 0xRRGGBB: 16 of them, or 256.
    pub fn colors(&self) -> Vec<u32> {
        (0..=self.mode.last_color().max(15)).map(|index| self.palette.rgb(index)).collect()
    }

    /// Row `y` of the resolution as the monitor shows it, in 0xRRGGBB.
    pub fn rgb_row(&self, y: usize, rgb: &mut [u32]) {
        let (colors, row) = (self.colors(), self.shown_row(y));
        rgb.iter_mut().zip(row).for_each(|(rgb, index)| *rgb = colors[usize::from(index)]);
    }

    /// Whether the picture holds a mouse pointer, so that the desktop's should be hidden.
    pub fn has_pointer(&self) -> bool {
        self.pointer.is_some()
    }

    pub fn set_pointer(&mut self, pointer: Option<Pointer>) {
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            self.touch_all();
        }
    }

    /// Brings the cursor and blinking characters up to the time `now`. On graphics the cursor, if
    /// there is one, is steady.
    pub fn blink(&mut self, now: Duration, cursor: Option<(usize, usize)>) {
        let phase =
            if self.mode.is_text() { now.as_micros() / CURSOR_PHASE.as_micros() } else { 0 };
        let cursor = cursor.filter(|_| phase.is_multiple_of(2));
        let before = std::mem::replace(&mut self.text.lit_cursor, cursor);
        if before != cursor {
            for (_, row) in before.into_iter().chain(cursor) {
                self.touch(self.pixel_rows(row.min(self.mode.rows - 1)));
            }
        }
        let is_dark = phase % 4 >= 2;
        if std::mem::replace(&mut self.text.is_dark, is_dark) != is_dark
            && self.text.cells.iter().any(|cell| cell.attribute & BLINK != 0)
        {
            self.touch_all();
        }
    }

    /// The screen as an 8-bit indexed PNG file, whose pixel values are the colour indices.
    pub fn to_png(&self) -> Vec<u8> {
        let pixels = Vec::from_iter((0..self.size().1).flat_map(|y| self.stretched_row(y)));
        encode_png(self.size(), &pixels, &self.colors())
    }

    fn stretched_row(&self, y: usize) -> Vec<u8> {
        let (width, height) = self.size();
        let row = self.shown_row(y * self.mode.height / height);
        if row.len() == width {
            row
        } else {
            (0..width).map(|x| row[x * row.len() / width]).collect()
        }
    }

    fn shown_row(&self, y: usize) -> Vec<u8> {
        let mut pixels = self.row(y).to_vec();
        let row = ((y + 1) * self.mode.rows - 1) / self.mode.height;
        if self.text.is_dark && self.text.blinks {
            self.hide_blinking_characters(row, &mut pixels);
        }
        if let Some((column, _)) = self.text.lit_cursor.filter(|cursor| cursor.1 == row)
            && self.cursor_covers(self.glyph_line(y - self.pixel_rows(row).start))
        {
            let ink = self.ink(self.cell(column, row).attribute % 16);
            pixels[pixel_columns(column..column + 1)].fill(ink);
        }
        if let Some(pointer) = &self.pointer {
            pointer.draw(y, &mut pixels, self.ink(15));
        }
        pixels
    }

    fn hide_blinking_characters(&self, row: usize, pixels: &mut [u8]) {
        for column in 0..self.mode.columns() {
            let cell = self.cell(column, row);
            if cell.attribute & BLINK != 0 {
                pixels[pixel_columns(column..column + 1)].fill(self.text.paper(cell));
            }
        }
    }

    /// Imitates the BIOS, which takes a shape within eight lines to be meant for a CGA's cell.
    fn cursor_covers(&self, line: usize) -> bool {
        let [first, last] = self.text.cursor_shape;
        let lines = match [first, last] {
            _ if first & HIDDEN_CURSOR != 0 => return false,
            super::Text::UNDERLINE => 14..=15,
            [_, ..8] => first.saturating_mul(2)..=2 * last + 1,
            _ => first..=last,
        };
        lines.contains(&(line as u8))
    }
}

impl Pointer {
    fn draw(&self, y: usize, pixels: &mut [u8], white: u8) {
        let Ok(line @ ..16) = usize::try_from(y as i32 - self.top) else { return };
        for (x, bit) in (self.left..).zip((0..16).rev()) {
            let [keeps, inverts] = [self.shape.screen_mask, self.shape.cursor_mask]
                .map(|mask| (mask[line] >> bit & 1) as u8);
            if let Some(pixel) = pixels.get_mut(x as usize) {
                *pixel = (*pixel * keeps) ^ (white * inverts);
            }
        }
    }
}

fn encode_png((width, height): (usize, usize), pixels: &[u8], colors: &[u32]) -> Vec<u8> {
    let channels = |rgb: &u32| [16, 8, 0].map(|by| (rgb >> by) as u8);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Vec::from_iter(colors.iter().flat_map(channels)));
    // Filters predict gradients; on flat colours they only cost time and bytes.
    encoder.set_filter(png::Filter::NoFilter);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels))
        .expect("the pixels fit the size, and writing to memory cannot fail");
    file
}
