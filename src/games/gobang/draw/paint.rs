//! Wood, stones and small numbers.

use crate::games::gobang::rules::Colour;
use crate::games::random::Random;
use crate::prelude::*;
use crate::ui::{self, Rect};

// The colours that the frame and the dialogs do not use get new shades.
pub const WOOD: Color = LIGHTBLUE;
pub const GRAIN: Color = LIGHTCYAN;
pub const SHADE: Color = MAGENTA;
pub const INK: Color = BROWN;
pub const MARK: Color = LIGHTRED;
const CHARCOAL: Color = LIGHTGREEN;
const PEARL: Color = LIGHTMAGENTA;

pub fn set_palette(pc: &mut Pc) {
    for (color, [red, green, blue]) in [
        (WOOD, [56, 44, 23]),
        (GRAIN, [54, 41, 20]),
        (SHADE, [39, 27, 12]),
        (INK, [20, 12, 4]),
        (MARK, [60, 8, 6]),
        (CHARCOAL, [10, 10, 11]),
        (PEARL, [54, 54, 53]),
    ] {
        let entry = pc.getpalette()[usize::from(color.index())];
        pc.setrgbpalette(entry, red, green, blue);
    }
}

/// A plank, the same every time.
pub fn wood(pc: &mut Pc, area: Rect) {
    ui::fill(pc, area, WOOD);
    let mut random = Random::new(5);
    let mut below = |limit: i32| random.below(limit as usize) as i32;
    pc.setcolor(GRAIN);
    for _ in 0..area.width {
        let (mut x, mut y) = (area.left + below(area.width), area.top + below(area.height) - 60);
        for _ in 0..4 {
            let end = y + 10 + below(50);
            if end > area.top && y < area.bottom() && x <= area.right() {
                pc.line(x, y.max(area.top), x, end.min(area.bottom()));
            }
            (x, y) = (x + below(2), end);
        }
    }
}

/// A stone's colours, from its dark side to its highlight.
type Shades = &'static [Color];

pub fn stone(pc: &mut Pc, centre: (i32, i32), radius: i32, colour: Colour) {
    let shades: Shades = match colour {
        Colour::Black => &[BLACK, BLACK, BLACK, CHARCOAL, CHARCOAL, DARKGRAY, LIGHTGRAY],
        Colour::White => &[DARKGRAY, LIGHTGRAY, PEARL, PEARL, WHITE, WHITE, WHITE],
    };
    ball(pc, centre, radius, shades);
}

pub fn disc(pc: &mut Pc, centre: (i32, i32), radius: i32, color: Color) {
    ball(pc, centre, radius, &[color]);
}

/// The mark of a forbidden point, reaching so many pixels from its centre each way.
pub fn cross(pc: &mut Pc, (x, y): (i32, i32), reach: i32) {
    pc.setcolor(MARK);
    for left in x - reach - 1..=x - reach + 1 {
        pc.line(left, y - reach, left + 2 * reach, y + reach);
        pc.line(left, y + reach, left + 2 * reach, y - reach);
    }
}

/// Shades each pixel by how far it is from a highlight at the top left, and dithers between shades.
/// `fillellipse` would leave a pimple at each of a small circle's four ends.
fn ball(pc: &mut Pc, (x, y): (i32, i32), radius: i32, shades: &[Color]) {
    const DITHER: [[i32; 2]; 2] = [[0, 2], [3, 1]];
    let (light, last) = (-radius * 3 / 8, shades.len() as i32 - 1);
    for dy in -radius..=radius {
        let half = (radius * radius + radius - 1 - dy * dy).isqrt();
        for dx in -half..=half {
            let away = (256 * ((dx - light).pow(2) + (dy - light).pow(2))).isqrt();
            let quarters = 4 * last - 4 * last * away / (26 * radius);
            let shade = (quarters + DITHER[dy as usize % 2][dx as usize % 2]) / 4;
            pc.putpixel(x + dx, y + dy, shades[shade.clamp(0, last) as usize]);
        }
    }
}

/// Writes in BGI's own font, centred on a point.
pub fn caption(pc: &mut Pc, (x, y): (i32, i32), size: i32, color: Color, text: &str) {
    ui::big_text(pc, x + 1, y + 1 - 4 * size, size, color, text);
}

/// Writes a number as large as fits across a stone of this radius.
pub fn number(pc: &mut Pc, (x, y): (i32, i32), radius: i32, color: Color, number: usize) {
    /// Digits of 3x5 pixels: an octal figure is a row.
    const TINY: [u16; 10] =
        [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
    let text = number.to_string();
    let length = text.len() as i32;
    if 4 * length <= radius {
        return caption(pc, (x, y), if radius >= 10 * length.max(2) { 2 } else { 1 }, color, &text);
    }
    for (left, digit) in (x + 1 - 2 * length..).step_by(4).zip(text.bytes()) {
        for bit in (0..15).filter(|bit| TINY[usize::from(digit - b'0')] >> bit & 1 != 0) {
            pc.putpixel(left + 2 - bit % 3, y + 2 - bit / 3, color);
        }
    }
}

/// Gobang's picture in the launcher, where the palette is the usual one.
pub fn picture(pc: &mut Pc, area: Rect) {
    const ROWS: [&str; 6] =
        [".....x..", "..ooxo..", "..oxx...", "..xoox..", ".x..o...", "........"];
    const CELL: i32 = 21;
    ui::fill(pc, area, BROWN);
    ui::dither(pc, area, YELLOW);
    let grid = area.centered(8 * CELL, 6 * CELL).shifted(CELL / 2, CELL / 2);
    pc.setcolor(BLACK);
    for n in 0..8 {
        pc.line(grid.left + n * CELL, area.top, grid.left + n * CELL, area.bottom());
    }
    for (y, row) in (grid.top..).step_by(CELL as usize).zip(ROWS) {
        pc.line(area.left, y, area.right(), y);
        for (x, stone) in (grid.left..).step_by(CELL as usize).zip(row.chars()) {
            let shades: Shades = match stone {
                'x' => &[BLACK, BLACK, BLACK, BLACK, DARKGRAY, LIGHTGRAY],
                'o' => &[DARKGRAY, LIGHTGRAY, WHITE, WHITE, WHITE],
                _ => continue,
            };
            disc(pc, (x, y), 10, BLACK);
            ball(pc, (x, y), 9, shades);
        }
    }
}
