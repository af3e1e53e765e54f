//! Small print. Two columns of code need more than the 80 characters that the PC's own font allows.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, ascii};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};

use super::syntax::{self, Kind};
use crate::bgi::*;
use crate::ui::SCREEN;

/// X11's "fixed", which is in the public domain.
const FONT: MonoFont = ascii::FONT_6X13;
pub const WIDTH: i32 = FONT.character_size.width as i32;
pub const HEIGHT: i32 = FONT.character_size.height as i32;

/// Writes a line of source in its colours, over whatever is there.
pub fn write(graphics: &mut Graphics, mut x: i32, y: i32, line: &[(char, Kind)]) {
    let style = MonoTextStyle::new(&FONT, BinaryColor::On);
    for run in line.chunk_by(|a, b| a.1 == b.1) {
        let mut pen = Pen { graphics, color: color(run[0].1) };
        let text = syntax::text(run);
        let Ok(end) =
            Text::with_baseline(&text, Point::new(x, y), style, Baseline::Top).draw(&mut pen);
        x = end.x;
    }
}

fn color(kind: Kind) -> Color {
    match kind {
        Kind::Plain => YELLOW,
        Kind::Comment => LIGHTGRAY,
        Kind::Keyword => WHITE,
        Kind::Function => LIGHTGREEN,
        Kind::Constant => LIGHTCYAN,
    }
}

/// Turns the font's pixels into calls of `putpixel`.
struct Pen<'a> {
    graphics: &'a mut Graphics,
    color: Color,
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(SCREEN.width as u32, SCREEN.height as u32)
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, _) in pixels {
            self.graphics.putpixel(point.x, point.y, self.color);
        }
        Ok(())
    }
}
