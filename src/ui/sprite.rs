//! Small pictures, spelt as text.

use super::{Rect, fill};
use crate::bgi::{Color, Graphics};

/// Rows of pixels: a hex digit is a colour, and anything else lets the background through.
pub struct Sprite(pub &'static [&'static str]);

impl Sprite {
    /// Draws it in the middle of `area`, enlarged by the largest whole number that fits.
    pub fn draw(&self, pc: &mut Graphics, area: Rect) {
        let (width, height) = (self.0[0].len() as i32, self.0.len() as i32);
        let scale = (area.width / width).min(area.height / height).max(1);
        let place = area.centered(width * scale, height * scale);
        for (y, row) in (0..).zip(self.0) {
            let mut x = place.left;
            for run in row.as_bytes().chunk_by(u8::eq) {
                let length = run.len() as i32 * scale;
                if let Some(color) = char::from(run[0]).to_digit(16) {
                    let pixels = Rect::new(x, place.top + y * scale, length, scale);
                    fill(pc, pixels, Color::new(color as i32));
                }
                x += length;
            }
        }
    }
}
