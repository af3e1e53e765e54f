//! Flood fill, a span at a time.
//!
//! A span is a longest run of pixels in one row that are not of the border's colour. Filled spans
//! wait on a list, not on the call stack, for their neighbours to be looked at. No span is filled
//! more than three times, so the work is linear in the area, whatever its shape.

use std::ops::Range;

use super::geometry::Area;
use super::{Brush, Call, Color, Graphics};

/// # Flood fill
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.rectangle(10, 10, 50, 50);
/// g.setfillstyle(SOLID_FILL, MAGENTA);
/// g.floodfill(30, 30, WHITE);
/// assert_eq!([g.getpixel(11, 49), g.getpixel(9, 49)], [MAGENTA, BLACK]);
/// ```
impl Graphics {
    /// Fills outward from a point, as far as pixels of the colour `border`.
    ///
    /// As in the original, the fill also stops at rows that already look filled.
    #[track_caller]
    pub fn floodfill(&mut self, x: i32, y: i32, border: Color) {
        self.record(|| Call::FloodFill(x, y, border));
        let seed = self.on_screen(x, y);
        let border = self.ink(border);
        if self.settings.clip.contains(seed) && self.getpixel(x, y).index() != border {
            let (width, rows) = (self.screen.width(), 0..self.settings.clip.rows().end);
            let flood = Flood {
                filled: self.screen.tracks_origins().then(Vec::new),
                pixels: self.screen.rows_mut(rows),
                width,
                brush: self.settings.brush,
                clip: self.settings.clip,
                border,
                pending: Vec::new(),
                crossed: Vec::new(),
            };
            for (span, y) in flood.run(seed.x as usize, seed.y as usize) {
                self.screen.sign(span, y..y + 1);
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Heading {
    Up,
    Down,
}

/// Pixels to look at, next to a span that was filled.
struct Probe {
    columns: Range<usize>,
    y: usize,
    heading: Heading,
}

struct Flood<'a> {
    /// The screen's rows from the top, end to end.
    pixels: &'a mut [u8],
    width: usize,
    /// The spans that have been filled, and their rows, if anyone wants to know.
    filled: Option<Vec<(Range<usize>, usize)>>,
    brush: Brush,
    clip: Area,
    border: u8,
    pending: Vec<Probe>,
    /// For each pixel of the blank rows, a bit for each heading in which the fill has crossed it.
    /// Empty until such a row is met.
    crossed: Vec<u8>,
}

impl Flood<'_> {
    fn run(mut self, x: usize, y: usize) -> Vec<(Range<usize>, usize)> {
        let span = self.fill_span(x, y);
        self.spread(&span, y, Heading::Up);
        self.spread(&span, y, Heading::Down);
        while let Some(probe) = self.pending.pop() {
            if self.brush.is_blank(probe.y) {
                self.cross_blank_row_one_way(probe);
            } else {
                self.fill_what_looks_unfilled(probe);
            }
        }
        self.filled.unwrap_or_default()
    }

    /// Imitates the driver, which keeps no record of where it has been, and goes by the picture:
    /// pixels that happen to match the pattern stop the fill.
    fn fill_what_looks_unfilled(&mut self, Probe { mut columns, y, .. }: Probe) {
        while let Some(x) = self.first_unfilled(columns.clone(), y) {
            let span = self.fill_span(x, y);
            self.spread(&span, y, Heading::Up);
            self.spread(&span, y, Heading::Down);
            columns.start = span.end;
        }
    }

    /// Imitates the driver in a row where the pattern is all colour 0. Going by the picture would
    /// stop the fill there, so it enters regardless; and lest it loop, it does not turn back.
    fn cross_blank_row_one_way(&mut self, Probe { mut columns, y, heading }: Probe) {
        let start = y * self.width;
        if self.crossed.is_empty() {
            self.crossed = vec![0; self.pixels.len()];
        }
        let mark = 1 << heading as u8;
        while let Some(x) = columns
            .find(|&x| self.pixels[start + x] != self.border && self.crossed[start + x] & mark == 0)
        {
            let span = self.fill_span(x, y);
            self.crossed[start..][span.clone()].iter_mut().for_each(|marks| *marks |= mark);
            self.spread(&span, y, heading);
            columns.start = span.end;
        }
    }

    /// The first of these pixels that is neither the border nor what the brush would paint.
    fn first_unfilled(&self, mut columns: Range<usize>, y: usize) -> Option<usize> {
        let row = &self.pixels[y * self.width..];
        let filled = self.brush.pixels_at(columns.start, y);
        let words = row.get(columns.clone())?.as_chunks().0;
        columns.start += 8 * words.iter().take_while(|&&word| word == filled).count();
        let filled = self.brush.pixels_at(0, y);
        columns.find(|&x| row[x] != self.border && row[x] != filled[x % 8])
    }

    /// Fills the span that holds a pixel, and returns its columns.
    fn fill_span(&mut self, x: usize, y: usize) -> Range<usize> {
        let (row, limits) = (&mut self.pixels[y * self.width..], self.clip.columns());
        let span = x - open_at_end(&row[limits.start..x], self.border)
            ..x + open_at_start(&row[x..limits.end], self.border);
        self.brush.paint(row, span.clone(), y);
        if let Some(filled) = &mut self.filled {
            filled.push((span.clone(), y));
        }
        span
    }

    fn spread(&mut self, span: &Range<usize>, y: usize, heading: Heading) {
        let y = match heading {
            Heading::Up => y.wrapping_sub(1),
            Heading::Down => y + 1,
        };
        if self.clip.rows().contains(&y) {
            self.pending.push(Probe { columns: span.clone(), y, heading });
        }
    }
}

/// The number of pixels before the first of the border's colour.
fn open_at_start(pixels: &[u8], border: u8) -> usize {
    let blocks = pixels.as_chunks().0.iter();
    let skipped = BLOCK * blocks.take_while(|block| is_open(block, border)).count();
    skipped + pixels[skipped..].iter().take_while(|&&pixel| pixel != border).count()
}

/// The number of pixels after the last of the border's colour.
fn open_at_end(pixels: &[u8], border: u8) -> usize {
    let blocks = pixels.as_rchunks().1.iter().rev();
    let skipped = BLOCK * blocks.take_while(|block| is_open(block, border)).count();
    skipped + pixels.iter().rev().skip(skipped).take_while(|&&pixel| pixel != border).count()
}

/// As many pixels as the processor compares at once.
const BLOCK: usize = 16;

/// Has no early exit, so that it compiles to a single vector comparison.
fn is_open(block: &[u8; BLOCK], border: u8) -> bool {
    block.iter().fold(true, |open, &pixel| open & (pixel != border))
}
