//! Fill patterns, and the brush that paints every filled shape a span at a time.

use std::ops::Range;

use super::geometry::Area;
use super::{Call, Color, FillStyle, GR_ERROR, Graphics, SOLID_FILL, USER_FILL};
use crate::vga::Screen;
use crate::vga::font::{EightPixels, mask, repeated};

/// The patterns of the styles before `USER_FILL`: rows from the top, bit 7 leftmost.
const PATTERNS: [[u8; 8]; 12] = [
    [0x00; 8],
    [0xFF; 8],
    [0xFF, 0xFF, 0x00, 0x00, 0xFF, 0xFF, 0x00, 0x00],
    [0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80],
    [0xE0, 0xC1, 0x83, 0x07, 0x0E, 0x1C, 0x38, 0x70],
    [0xF0, 0x78, 0x3C, 0x1E, 0x0F, 0x87, 0xC3, 0xE1],
    [0xA5, 0xD2, 0x69, 0xB4, 0x5A, 0x2D, 0x96, 0x4B],
    [0xFF, 0x88, 0x88, 0x88, 0xFF, 0x88, 0x88, 0x88],
    [0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81],
    [0xCC, 0x33, 0xCC, 0x33, 0xCC, 0x33, 0xCC, 0x33],
    [0x80, 0x00, 0x08, 0x00, 0x80, 0x00, 0x08, 0x00],
    [0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00],
];

/// How shapes are filled: C's `struct fillsettingstype`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FillSettings {
    /// The style; [`USER_FILL`] after `setfillpattern`.
    pub pattern: FillStyle,
    /// The colour of the pattern's set bits.
    pub color: Color,
}

/// # Fill patterns
///
/// A fill is opaque: the pattern's clear bits are written in colour 0. The pattern is anchored to
/// the screen, so shapes that touch join without a seam.
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.setfillpattern([0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55], CYAN);
/// g.bar(0, 0, 99, 99);
/// assert_eq!([g.getpixel(0, 0), g.getpixel(1, 0)], [CYAN, BLACK]);
/// ```
impl Graphics {
    /// Fills from now on with one of the twelve built-in patterns. [`USER_FILL`] is refused.
    #[track_caller]
    pub fn setfillstyle(&mut self, style: FillStyle, color: Color) {
        self.record(|| Call::SetFillStyle(style, color));
        match PATTERNS.get(style.0 as usize) {
            Some(&pattern) => self.set_fill(style, pattern, color),
            None => self.refuse(GR_ERROR),
        }
    }

    /// Fills from now on with a pattern of your own: rows from the top, bit 7 leftmost.
    #[track_caller]
    pub fn setfillpattern(&mut self, pattern: [u8; 8], color: Color) {
        self.record(|| Call::SetFillPattern(pattern, color.index().into()));
        self.settings.user_pattern = pattern;
        self.set_fill(USER_FILL, pattern, color);
    }

    /// The fill's style and colour.
    pub fn getfillsettings(&self) -> FillSettings {
        self.settings.fill
    }

    /// The pattern last given to `setfillpattern`.
    pub fn getfillpattern(&self) -> [u8; 8] {
        self.settings.user_pattern
    }

    fn set_fill(&mut self, style: FillStyle, pattern: [u8; 8], color: Color) {
        self.settings.fill = FillSettings { pattern: style, color };
        self.settings.brush = self.brush_with_cga_oddities(style, pattern, self.ink(color));
    }

    /// Imitates the CGA's driver. In four colours it starts a pattern from its middle, and in two
    /// it draws a pattern in colour 1, even if told 0.
    fn brush_with_cga_oddities(&self, style: FillStyle, pattern: [u8; 8], ink: u8) -> Brush {
        match self.screen.mode().depth {
            2 => Brush::new(pattern.map(|row| row.rotate_left(4)), ink),
            1 if style != SOLID_FILL => Brush::new(pattern, 1),
            _ => Brush::new(pattern, ink),
        }
    }

    /// Fills as much of a span, both ends included, as the clip box allows.
    pub(super) fn fill_span(&mut self, left: i32, right: i32, y: i32) {
        if let Some(span) = self.settings.clip.overlap(Area { left, top: y, right, bottom: y }) {
            let y = y as usize;
            self.settings.brush.paint(self.screen.row_mut(y), span.columns(), y);
            self.screen.sign(span.columns(), y..y + 1);
        }
    }
}

/// A pattern in its colour, as the pixels of the screen's top left 8x8 square.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    rows: [EightPixels; 8],
    /// The colour, if the brush paints only one.
    solid: Option<u8>,
}

impl Brush {
    pub fn new(pattern: [u8; 8], color: u8) -> Self {
        let rows = pattern.map(|bits| mask(bits.reverse_bits()) & repeated(color));
        let first = rows[0] as u8;
        Self { rows, solid: (rows == [repeated(first); 8]).then_some(first) }
    }

    /// What the brush paints from (x, y) rightward.
    pub fn pixels_at(&self, x: usize, y: usize) -> [u8; 8] {
        self.rows[y % 8].rotate_right(x as u32 % 8 * 8).to_le_bytes()
    }

    /// Whether the brush paints nothing but colour 0 in row `y`.
    pub fn is_blank(&self, y: usize) -> bool {
        self.rows[y % 8] == 0
    }

    /// Paints a box that is on the screen.
    pub fn paint_area(&self, screen: &mut Screen, area: Area) {
        screen.sign(area.columns(), area.rows());
        let (width, columns) = (screen.width(), area.columns());
        let pixels = screen.rows_mut(area.rows());
        if let Some(color) = self.solid {
            return fill_columns(pixels, width, columns, color);
        }
        for (row, y) in rows_of(pixels, width).zip(area.rows()) {
            self.paint(row, columns.clone(), y);
        }
    }

    /// Paints some columns of `row`, which is the screen's row `y`.
    #[inline]
    pub fn paint(&self, row: &mut [u8], columns: Range<usize>, y: usize) {
        let (pixels, end) = (self.pixels_at(columns.start, y), columns.end);
        let span = &mut row[columns];
        // Whole words, and then one more that overlaps them to finish: no byte-by-byte tail.
        span.as_chunks_mut().0.fill(pixels);
        match span.last_chunk_mut() {
            Some(last) => *last = self.pixels_at(end, y),
            None => span.iter_mut().zip(pixels).for_each(|(pixel, color)| *pixel = color),
        }
    }
}

/// Fills the same columns in each of some whole rows, in the way that is quickest for their width.
fn fill_columns(pixels: &mut [u8], width: usize, columns: Range<usize>, color: u8) {
    if columns.len() == width {
        return pixels.fill(color);
    }
    let spans = rows_of(pixels, width).map(|row| &mut row[columns.clone()]);
    match columns.len() {
        8..=16 => spans.for_each(|span| fill_both_ends::<8>(span, color)),
        17..=32 => spans.for_each(|span| fill_both_ends::<16>(span, color)),
        _ => spans.for_each(|span| span.fill(color)),
    }
}

/// As `chunks_exact_mut`, but without its division, which would be much of the time of a small bar.
pub(super) fn rows_of(mut pixels: &mut [u8], width: usize) -> impl Iterator<Item = &mut [u8]> {
    std::iter::from_fn(move || pixels.split_off_mut(..width))
}

/// Two stores, which may overlap, cover a span of `N` to `2 * N` pixels without a call or a loop.
fn fill_both_ends<const N: usize>(span: &mut [u8], color: u8) {
    let last = span.len() - N;
    span[..N].fill(color);
    span[last..].fill(color);
}
