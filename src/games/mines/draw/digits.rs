//! Numbers in three styles: BGI's own font, a tiny one for small cells, and a seven-segment LED.

use super::palette::UNLIT;
use crate::prelude::*;
use crate::ui::{self, Rect};

/// Five rows of three pixels: an octal digit for each row, from the top.
const TINY: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];

/// Writes a number in the middle of `area`, in BGI's font at `size`. Size 0 is the tiny one.
pub fn write(pc: &mut Pc, area: Rect, number: usize, size: i32, color: Color) {
    let text = number.to_string();
    let digits = text.len() as i32;
    if size > 0 {
        // The font leaves its last column and its last row blank.
        let place = area.centered((8 * digits - 1) * size, 7 * size);
        pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, size);
        pc.settextjustify(LEFT_TEXT, TOP_TEXT);
        pc.setcolor(color);
        pc.outtextxy(place.left, place.top, &text);
        return;
    }
    let place = area.centered(4 * digits - 1, 5);
    for (left, digit) in (place.left..).step_by(4).zip(text.bytes()) {
        let glyph = TINY[usize::from(digit - b'0')];
        for pixel in (0..15).filter(|pixel| glyph >> (14 - pixel) & 1 == 1) {
            pc.putpixel(left + pixel % 3, place.top + pixel / 3, color);
        }
    }
}

const DIGIT_WIDTH: i32 = 19;
const DIGIT_HEIGHT: i32 = 30;

/// A digit's segments, as polygons: the top, then clockwise, then the middle.
const SEGMENTS: [&[(i32, i32)]; 7] = [
    &[(4, 2), (14, 2), (12, 4), (6, 4)],
    &[(15, 3), (16, 4), (16, 13), (15, 14), (13, 12), (13, 5)],
    &[(15, 15), (16, 16), (16, 25), (15, 26), (13, 24), (13, 17)],
    &[(4, 27), (14, 27), (12, 25), (6, 25)],
    &[(3, 15), (2, 16), (2, 25), (3, 26), (5, 24), (5, 17)],
    &[(3, 3), (2, 4), (2, 13), (3, 14), (5, 12), (5, 5)],
    &[(5, 14), (6, 13), (12, 13), (13, 14), (13, 15), (12, 16), (6, 16), (5, 15)],
];

/// The segments that each digit lights, the first in bit 0.
const LIT: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MINUS: u8 = 0x40;

/// Shows a number in three LED digits, or in four if it needs them, at one end of `area`.
pub fn counter(pc: &mut Pc, area: Rect, end: Justify, number: i32) {
    let text = format!("{:03}", number.clamp(-999, 9999));
    let mut place = area.centered(text.len() as i32 * DIGIT_WIDTH, DIGIT_HEIGHT);
    place.left = if end == LEFT_TEXT { area.left } else { area.right() + 1 - place.width };
    ui::bevel(pc, place.inset(-1), 1, DARKGRAY, WHITE);
    ui::fill(pc, place, BLACK);
    for (left, character) in (place.left..).step_by(DIGIT_WIDTH as usize).zip(text.chars()) {
        let lit = character.to_digit(10).map_or(MINUS, |digit| LIT[digit as usize]);
        for (bit, segment) in SEGMENTS.iter().enumerate() {
            let color = if lit >> bit & 1 == 1 { LIGHTRED } else { UNLIT };
            let corners: Vec<_> = segment.iter().map(|(x, y)| (left + x, place.top + y)).collect();
            pc.setcolor(color);
            pc.setfillstyle(SOLID_FILL, color);
            pc.fillpoly(&corners);
        }
    }
}
