//! The stroked fonts: Hershey's shapes at Borland's measures, or the user's own `.CHR` files.

mod chr;
mod hershey;

use std::sync::Arc;

use super::geometry::{Point, bounded};
use super::line::Stroke;
use super::{
    BOTTOM_TEXT, CENTER_TEXT, Call, DEFAULT_FONT, ErrorCode, Font, GOTHIC_FONT, GR_INVALID_FONT,
    GR_NO_FONT_MEM, Graphics, LEFT_TEXT, USER_CHAR_SIZE,
};
use crate::vga::font;

/// The names of Borland's fonts from 1 on, and of their files. Turbo C++ added the last six.
pub const FONT_NAMES: [&str; 10] =
    ["TRIP", "LITT", "SANS", "GOTH", "SCRI", "SIMP", "TSCR", "LCOM", "EURO", "BOLD"];
const MOST_FONTS: usize = 20;

/// The fraction of its natural size at which a font is drawn, for sizes 1 to 10.
const SIZES: [(i32, i32); 10] =
    [(3, 5), (2, 3), (3, 4), (1, 1), (4, 3), (5, 3), (2, 1), (5, 2), (3, 1), (4, 1)];

/// A character at its natural size. It starts at x = 0, and y counts up from the baseline.
#[derive(Clone, Default)]
struct Shape {
    /// In pixels, with the gap that follows it.
    width: i32,
    lines: Vec<[(i32, i32); 2]>,
}

struct StrokedFont {
    /// One for each code. A character that the font lacks is empty, and has no width.
    shapes: Vec<Shape>,
    /// In pixels, from the foot of a descender to the top of a capital.
    height: i32,
    /// How many units of the shapes' lines make a pixel.
    units: i32,
}

/// The fonts that a program has registered, by number from 1.
#[derive(Clone, Default)]
pub(super) struct Fonts([Option<Arc<StrokedFont>>; MOST_FONTS]);

impl Fonts {
    fn registered(&self, font: Font) -> Option<&Arc<StrokedFont>> {
        self.0.get((font.0 as usize).wrapping_sub(1))?.as_ref()
    }
}

/// A stroked font at a size.
pub(super) struct Face {
    font: Arc<StrokedFont>,
    across: Scale,
    up: Scale,
}

/// A multiplier and a divisor.
#[derive(Clone, Copy)]
struct Scale(i64, i64);

impl Scale {
    /// Borland rounds toward zero.
    fn apply(self, pixels: i32) -> i32 {
        (i64::from(pixels) * self.0 / self.1).clamp(i16::MIN.into(), i16::MAX.into()) as i32
    }

    /// Shapes that are finer than pixels are rounded to the nearest, which keeps them legible.
    fn place(self, length: i32, units: i32) -> i32 {
        if units == 1 {
            return self.apply(length);
        }
        let divisor = self.1 * i64::from(units);
        let rounded = (2 * i64::from(length) * self.0 + divisor - 1).div_euclid(2 * divisor);
        rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i32
    }
}

impl Face {
    pub fn width(&self, text: &str) -> i32 {
        self.across.apply(self.shapes(text).fold(0, |sum, shape| bounded(sum + shape.width)))
    }

    pub fn height(&self) -> i32 {
        self.up.apply(self.font.height)
    }

    fn shapes(&self, text: &str) -> impl Iterator<Item = &Shape> {
        text.chars().map(|character| &self.font.shapes[usize::from(font::encode(character))])
    }
}

impl Graphics {
    /// Takes a stroked font from the bytes of a `.CHR` file, and returns its number for
    /// `settextstyle`. One of Borland's replaces the built-in font of its name.
    ///
    /// # Errors
    ///
    /// [`GR_INVALID_FONT`] if the file is not a font, and [`GR_NO_FONT_MEM`] after ten fonts that
    /// are not Borland's.
    #[track_caller]
    pub fn registerbgifont(&mut self, file: &[u8]) -> Result<Font, ErrorCode> {
        self.record(|| Call::RegisterBgiFont(file.to_vec()));
        let registered = chr::read(file).ok_or(GR_INVALID_FONT).and_then(|(name, font)| {
            let index = (FONT_NAMES.iter().position(|known| known.as_bytes() == name))
                .or_else(|| (FONT_NAMES.len()..MOST_FONTS).find(|&n| self.fonts.0[n].is_none()))
                .ok_or(GR_NO_FONT_MEM)?;
            self.fonts.0[index] = Some(Arc::new(font));
            Ok(Font(index as i32 + 1))
        });
        registered.inspect_err(|&code| self.refuse(code))
    }

    pub(crate) fn has_font(&self, font: Font) -> bool {
        (0..=GOTHIC_FONT.0).contains(&font.0) || self.fonts.registered(font).is_some()
    }

    /// The current font and size, unless the font is the 8x8 one.
    #[inline]
    pub(super) fn stroked_face(&self) -> Option<Face> {
        let number = Some(self.settings.text.font).filter(|&font| font != DEFAULT_FONT)?;
        let fractions = match self.settings.text.charsize {
            USER_CHAR_SIZE => self.settings.user_size,
            size => [SIZES[size.clamp(1, 10) as usize - 1]; 2],
        };
        let [across, up] = fractions.map(|(m, d)| Scale(i64::from(m).abs(), i64::from(d).abs()));
        let font = self.fonts.registered(number).unwrap_or_else(|| hershey::font(number));
        Some(Face { font: Arc::clone(font), across, up })
    }

    /// Draws text in thin solid lines, which are clipped like any others. Each character's width
    /// is rounded by itself, so a text can fall short of `textwidth`.
    pub(super) fn draw_stroked_text(&mut self, face: &Face, anchor: Point, text: &str) {
        let stroke = Stroke { thick: false, ..self.stroke().solid() };
        let vertical = self.settings.text.is_vertical();
        let start = self.start_of_baseline(anchor, face.width(text), face.height());
        let mut advance = 0;
        for shape in face.shapes(text) {
            for line in &shape.lines {
                let [from, to] = line.map(|(x, y)| {
                    let along = advance + face.across.place(x, face.font.units);
                    let up = face.up.place(y, face.font.units);
                    if vertical { start.offset(-up, -along) } else { start.offset(along, -up) }
                });
                self.draw_line(from, to, stroke);
            }
            advance = bounded(advance + face.across.apply(shape.width));
        }
    }

    /// Imitates Borland's justification, which stands the letters on the foot of their box:
    /// descenders hang out of it, and there is a gap as deep at its top.
    fn start_of_baseline(&self, anchor: Point, length: i32, height: i32) -> Point {
        let settings = self.settings.text;
        let (across, down) =
            if settings.is_vertical() { (height, length) } else { (length, height) };
        let dx = match settings.horiz {
            LEFT_TEXT => 0,
            CENTER_TEXT => across / 2 - 1,
            _ => across,
        };
        let dy = match settings.vert {
            BOTTOM_TEXT => 0,
            CENTER_TEXT => down / 2,
            _ => down,
        };
        anchor.offset(if settings.is_vertical() { height - dx } else { -dx }, dy)
    }
}
