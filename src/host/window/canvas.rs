//! The picture in the window: the screens in true colour, enlarged by a whole number.

use crate::vga::{HEIGHT, Screen, WIDTH};

pub const LARGEST_SCALE: usize = 8;

pub struct Canvas {
    /// Width and height before enlarging.
    pub size: (usize, usize),
    scale: usize,
    /// Never reallocated: on Windows, minifb paints from it at any time.
    pixels: Vec<u32>,
    needs_everything: bool,
}

impl Canvas {
    pub fn new(size: (usize, usize), scale: usize) -> Self {
        let pixels = Vec::with_capacity(size.0 * size.1 * LARGEST_SCALE * LARGEST_SCALE);
        let mut canvas = Self { size, scale, pixels, needs_everything: true };
        canvas.fit(canvas.scaled_size());
        canvas
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn scaled_size(&self) -> (usize, usize) {
        (self.size.0 * self.scale, self.size.1 * self.scale)
    }

    /// Takes the largest scale that a window of this size has room for.
    pub fn fit(&mut self, window: (usize, usize)) {
        self.scale = (window.0 / self.size.0).min(window.1 / self.size.1).clamp(1, LARGEST_SCALE);
        let (width, height) = self.scaled_size();
        self.pixels.resize(width * height, 0);
        self.needs_everything = true;
    }

    /// Converts the rows that were drawn on since the last call, and says if there were any.
    pub fn update(&mut self, screens: &mut [&mut Screen]) -> bool {
        let everything = std::mem::take(&mut self.needs_everything).then_some(0..HEIGHT);
        let across = self.size.0 / WIDTH;
        let mut changed = false;
        for (index, screen) in screens.iter_mut().enumerate() {
            let Some(rows) = everything.clone().or(screen.take_dirty()) else { continue };
            let (left, top) = (index % across * WIDTH, index / across * HEIGHT);
            let palette = screen.rgb_palette();
            for y in rows.start..rows.end.min(self.size.1.saturating_sub(top)) {
                self.convert_row(&screen.pixels()[y * WIDTH..][..WIDTH], &palette, left, top + y);
            }
            changed = true;
        }
        changed
    }

    fn convert_row(&mut self, colors: &[u8], palette: &[u32; 16], left: usize, y: usize) {
        let (scale, stride) = (self.scale, self.scaled_size().0);
        let start = y * scale * stride + left * scale;
        let row = start..start + WIDTH * scale;
        for (block, &color) in self.pixels[row.clone()].chunks_exact_mut(scale).zip(colors) {
            block.fill(palette[usize::from(color) % palette.len()]);
        }
        for copy in 1..scale {
            self.pixels.copy_within(row.clone(), start + copy * stride);
        }
    }

    /// The pixel of the picture that lies under a point of the window, and whether the point is really
    /// on the picture or only nearest to that pixel.
    pub fn pixel_under(&self, point: (f32, f32), window: (usize, usize)) -> ((i32, i32), bool) {
        let along = |point: f32, window: usize, size: usize| {
            let margin = (window as i32 - (size * self.scale) as i32) / 2;
            let at = (point as i32 - margin).div_euclid(self.scale as i32);
            let nearest = at.clamp(0, size as i32 - 1);
            (nearest, at == nearest)
        };
        let (x, within_x) = along(point.0, window.0, self.size.0);
        let (y, within_y) = along(point.1, window.1, self.size.1);
        ((x, y), within_x && within_y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resized_window_shows_whole_pixels_and_finds_them_under_the_mouse() {
        let window = (1500, 1000);
        let mut screen = Screen::new();
        screen.row_mut(1)[2] = 15;
        let mut canvas = Canvas::new((WIDTH, HEIGHT), 1);
        canvas.fit(window);
        assert!(canvas.update(&mut [&mut screen]));
        assert!(!canvas.update(&mut [&mut screen]));

        let lit = canvas.pixels().iter().enumerate().filter(|&(_, &rgb)| rgb != 0);
        let lit: Vec<_> = lit.map(|(at, _)| (at % 1280, at / 1280)).collect();
        assert_eq!(lit, [(4, 2), (5, 2), (4, 3), (5, 3)]);
        assert_eq!(canvas.pixel_under((115.0, 23.0), window), ((2, 1), true));
        assert_eq!(canvas.pixel_under((109.0, 23.0), window), ((0, 1), false));
    }
}
