//! The screen: 640x480 colour indices, the palette and the character shapes.

pub mod font;
mod palette;

use std::ops::Range;

pub use palette::Palette;

pub const WIDTH: usize = 640;
pub const HEIGHT: usize = 480;

/// Video memory at a byte per pixel, and a note of the rows that the window has yet to show.
#[derive(Clone)]
pub struct Screen {
    pixels: Box<[u8; WIDTH * HEIGHT]>,
    palette: Palette,
    dirty: Range<usize>,
}

/// A range that any other replaces when the two are merged.
const CLEAN: Range<usize> = Range { start: HEIGHT, end: 0 };

impl Screen {
    pub fn new() -> Self {
        // By way of a vector, so that the pixels are never on the stack.
        let pixels = vec![0; WIDTH * HEIGHT].try_into().expect("the length is right");
        Self { pixels, palette: Palette::new(), dirty: 0..HEIGHT }
    }

    /// The width and height at which the picture is shown and saved, and in which the mouse moves.
    pub fn size(&self) -> (usize, usize) {
        (WIDTH, HEIGHT)
    }

    /// The pixels across and down, which are stretched to fill `size`.
    pub fn resolution(&self) -> (usize, usize) {
        (WIDTH, HEIGHT)
    }

    /// Row `y` of the resolution as the monitor shows it, in 0xRRGGBB.
    pub fn rgb_row(&self, y: usize, rgb: &mut [u32]) {
        let colors = self.rgb_palette();
        rgb.iter_mut().zip(self.row(y)).for_each(|(rgb, &c)| *rgb = colors[usize::from(c) % 16]);
    }

    /// Whether the picture holds a mouse pointer, so that the desktop's should be hidden.
    pub fn has_pointer(&self) -> bool {
        false
    }

    /// The colour indices, 0 to 15, row by row.
    pub fn pixels(&self) -> &[u8] {
        self.pixels.as_slice()
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * WIDTH..][..WIDTH]
    }

    #[inline]
    pub fn set_pixel(&mut self, x: usize, y: usize, color: u8) {
        if !self.dirty.contains(&y) {
            std::hint::cold_path();
            self.rows_mut(y..y + 1);
        }
        self.pixels[y * WIDTH + x] = color;
    }

    /// A row to draw on.
    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        self.rows_mut(y..y + 1)
    }

    /// Some rows to draw on, end to end.
    pub fn rows_mut(&mut self, rows: Range<usize>) -> &mut [u8] {
        self.dirty = self.dirty.start.min(rows.start)..self.dirty.end.max(rows.end);
        &mut self.pixels[rows.start * WIDTH..rows.end * WIDTH]
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The palette, to change it; any pixel may then look different.
    pub fn palette_mut(&mut self) -> &mut Palette {
        self.dirty = 0..HEIGHT;
        &mut self.palette
    }

    /// What each colour index looks like now, as 0xRRGGBB.
    pub fn rgb_palette(&self) -> [u32; 16] {
        self.palette.rgb()
    }

    /// The rows that may have changed since the last call.
    pub fn take_dirty(&mut self) -> Option<Range<usize>> {
        Some(std::mem::replace(&mut self.dirty, CLEAN)).filter(|rows| !rows.is_empty())
    }

    /// The screen as an 8-bit indexed PNG file, whose pixel values are the colour indices.
    pub fn to_png(&self) -> Vec<u8> {
        tiled_png(&[self], (WIDTH, HEIGHT))
    }
}

/// A PNG file of screens laid from left to right and then in further rows, as far as `size` goes.
/// Each screen has the next sixteen entries of the file's palette.
pub fn tiled_png(screens: &[&Screen], (width, height): (usize, usize)) -> Vec<u8> {
    let across = width / WIDTH;
    let mut pixels = Vec::with_capacity(width * height);
    for y in 0..height {
        for (index, screen) in screens.iter().enumerate().skip(y / HEIGHT * across).take(across) {
            pixels.extend(screen.row(y % HEIGHT).iter().map(|c| c + 16 * index as u8));
        }
    }
    let colors = screens.iter().flat_map(|screen| screen.rgb_palette());
    let palette: Vec<_> = colors.flat_map(|rgb| [16, 8, 0].map(|by| (rgb >> by) as u8)).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    // Filters predict gradients; on flat colours they only cost time and bytes.
    encoder.set_filter(png::Filter::NoFilter);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels))
        .expect("the pixels fit the size, and writing to memory cannot fail");
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dirty_rows_cover_what_was_drawn_since_they_were_taken() {
        let mut screen = Screen::new();
        assert_eq!(screen.take_dirty(), Some(0..HEIGHT));
        assert_eq!(screen.take_dirty(), None);
        screen.row_mut(30);
        screen.rows_mut(10..12);
        assert_eq!(screen.take_dirty(), Some(10..31));
        screen.palette_mut();
        assert_eq!(screen.take_dirty(), Some(0..HEIGHT));
    }
}
