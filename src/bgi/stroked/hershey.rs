//! The four built-in fonts: Dr. A. V. Hershey's shapes, fitted to the measures of Borland's.

use std::sync::{Arc, OnceLock};

use vector_text_core::{Point, Renderer};
use vector_text_hershey::{HersheyFont, HersheyRenderer};

use super::{Shape, StrokedFont};
use crate::bgi::{Font, SANS_SERIF_FONT, SMALL_FONT, TRIPLEX_FONT};

/// What Turbo C's `textwidth` gives at size 4 for each character from the space on, in each font.
#[rustfmt::skip]
const WIDTHS: [[u8; 95]; 4] = [
    [
        16,  7, 14, 18, 17, 21, 22,  7, 11, 10, 13, 21,  7, 21,  7, 21,
        17, 15, 17, 17, 18, 17, 17, 17, 17, 17,  7,  7, 20, 21, 20, 16,
        24, 19, 20, 18, 20, 19, 18, 20, 22, 10, 14, 20, 16, 24, 22, 19,
        20, 19, 20, 17, 18, 22, 19, 23, 19, 21, 17,  7, 14,  8, 19, 17,
         6, 17, 19, 16, 18, 16, 12, 17, 21, 10, 12, 20, 10, 32, 21, 17,
        19, 17, 15, 14, 13, 21, 17, 23, 18, 18, 15, 10,  4,  9, 16,
    ],
    [
         6,  3,  5,  6,  6,  6,  6,  4,  5,  5,  6,  6,  6,  6,  5,  6,
         6,  5,  6,  6,  6,  6,  6,  6,  6,  6,  5,  5,  6,  6,  5,  6,
         6,  6,  6,  6,  6,  6,  6,  6,  6,  5,  6,  6,  6,  6,  6,  6,
         6,  6,  6,  6,  6,  6,  6,  6,  6,  6,  6,  5,  6,  5,  6,  6,
         6,  6,  6,  6,  6,  6,  5,  6,  6,  5,  6,  6,  5,  6,  6,  6,
         6,  6,  6,  6,  5,  6,  6,  6,  6,  6,  6,  5,  4,  6,  6,
    ],
    [
        16,  8, 16, 20, 18, 23, 24,  7, 13, 13, 15, 22,  8, 22,  8, 24,
        19, 10, 19, 19, 20, 19, 18, 19, 19, 18,  8,  8, 21, 22, 21, 18,
        26, 21, 18, 20, 19, 17, 17, 20, 19,  6, 15, 19, 17, 21, 19, 21,
        18, 21, 18, 19, 18, 19, 21, 27, 19, 20, 19, 12, 24, 12, 15, 22,
        13, 18, 18, 17, 18, 17, 13, 18, 17,  8,  8, 17,  6, 28, 17, 18,
        18, 18, 14, 16, 12, 17, 17, 23, 17, 17, 17, 10,  5, 10, 23,
    ],
    [
        16,  9, 14, 18, 17, 21, 23,  8, 11, 10, 13, 21,  8, 21,  8, 21,
        18, 13, 17, 17, 17, 17, 18, 17, 18, 18,  8,  8, 20, 21, 20, 15,
        24, 22, 22, 21, 21, 20, 22, 22, 22, 19, 18, 22, 20, 27, 23, 23,
        20, 23, 22, 21, 21, 22, 21, 25, 21, 21, 18,  7, 14,  8, 19, 17,
         7, 14, 16, 12, 15, 12, 12, 16, 16,  8,  8, 15,  8, 24, 16, 16,
        16, 16, 12, 14,  9, 16, 15, 23, 17, 16, 15, 10, 14,  9, 14,
    ],
];

/// Hershey's y counts down, and his letters stand on this line.
const BASELINE: i32 = 9;
/// His capitals are 21 high and his descenders 7 deep, as are those of Borland's larger fonts.
const HEIGHT: i32 = 28;
const SMALL_HEIGHT: i32 = 8;
/// Fitted shapes keep this many units to a pixel, so that they stay smooth when they are large.
const UNITS: i32 = 28;
/// The least that is left clear after a character, in pixels.
const GAP: i32 = 2;

type Lines = Vec<[(i32, i32); 2]>;

/// One of fonts 1 to 4.
pub fn font(number: Font) -> &'static Arc<StrokedFont> {
    static FONTS: [OnceLock<Arc<StrokedFont>>; 4] = [const { OnceLock::new() }; 4];
    let index = number.0 as usize - 1;
    FONTS[index].get_or_init(|| {
        let height = if number == SMALL_FONT { SMALL_HEIGHT } else { HEIGHT };
        let mut shapes = vec![Shape::default(); 256];
        for (character, width) in (' '..).zip(WIDTHS[index]) {
            shapes[character as usize] = fit(lines(number, character), width.into(), height);
        }
        Arc::new(StrokedFont { shapes, height, units: UNITS })
    })
}

/// Moves a shape to the left of its width, and narrows it if it does not fit.
fn fit(lines: Lines, width: i32, height: i32) -> Shape {
    let columns = || lines.iter().flatten().map(|point| point.0);
    let left = columns().min().unwrap_or(0);
    let natural = (columns().max().unwrap_or(0) - left).max(1);
    let scale = UNITS * height / HEIGHT;
    let fitted = (natural * scale).min((width - GAP) * UNITS);
    let place = |(x, y): (i32, i32)| ((x - left) * fitted / natural, y * scale);
    Shape { width, lines: lines.iter().map(|line| line.map(place)).collect() }
}

/// A character's lines, with y up from the baseline. Makes up for the shapes that the crate lacks.
fn lines(font: Font, character: char) -> Lines {
    let turn = |(x, y): (i32, i32)| (-x, 21 - y);
    match (font, character) {
        (_, '_') => vec![[(0, 0), (16, 0)]],
        (SANS_SERIF_FONT, '9') => lines(font, '6').iter().map(|line| line.map(turn)).collect(),
        (SANS_SERIF_FONT, '{' | '}') => lines(TRIPLEX_FONT, character),
        (TRIPLEX_FONT, _) => render(HersheyFont::Romant, character),
        (SMALL_FONT, _) => render(HersheyFont::Romans, character),
        (SANS_SERIF_FONT, _) => render(HersheyFont::Romand, character),
        _ => render(HersheyFont::Gotheng, character),
    }
}

fn render(font: HersheyFont, character: char) -> Lines {
    // The crate runs the sans serif 8 on into the next record, which begins far above the line.
    let is_sound = |point: &Point| point.y >= -16;
    let points = HersheyRenderer::render_text(&character.to_string(), font);
    let points = Vec::from_iter(points.into_iter().take_while(is_sound));
    let place = |point: &Point| (i32::from(point.x), BASELINE - i32::from(point.y));
    let drawn = points.array_windows().filter(|[_, to]| to.pen);
    drawn.map(|[from, to]| [place(from), place(to)]).collect()
}
