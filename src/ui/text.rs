//! Text in the 8x16 cells of a text-mode screen, and fitting it to a width.

use std::ops::RangeInclusive;

use super::{CELL_HEIGHT, CELL_WIDTH, Rect, SCREEN};
use crate::bgi::*;
use crate::vga::font;

const BLOCKS_AND_LINES: RangeInclusive<u8> = 0xb0..=0xdf;

/// The colour of the characters, and the colour behind them.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink(pub Color, pub Color);

/// Writes text with its top left corner at (x, y), and returns the x where it ends.
///
/// `outtextxy` has only square characters, so the text is built as an image, as DOS programs did to
/// get fonts of their own: in Borland's layout, a row of a glyph is just one byte of each plane.
pub fn label(pc: &mut Graphics, x: i32, y: i32, text: &str, ink: Ink) -> i32 {
    let room = ((SCREEN.width - x) / CELL_WIDTH).max(0) as usize;
    let glyphs: Vec<_> = text.chars().take(room).map(tall_glyph).collect();
    let width = glyphs.len() as i32 * CELL_WIDTH;
    let mut bytes = [width - 1, CELL_HEIGHT - 1].map(|n| (n as u16).to_le_bytes()).concat();
    for row in 0..CELL_HEIGHT as usize {
        for plane in (0..4).rev() {
            let [fore, back] = [ink.0, ink.1].map(|color| (color.index() >> plane & 1) * 0xff);
            let bits = glyphs.iter().map(|glyph| glyph[row].reverse_bits());
            bytes.extend(bits.map(|bits| bits & fore | !bits & back));
        }
    }
    if let Some(image) = Image::from_bytes(&bytes) {
        pc.putimage(x, y, &image, COPY_PUT);
    }
    x + width
}

/// A glyph at twice its height. All but the blocks and box lines, which must meet their neighbours,
/// move down a pixel at the cost of half a descender, so that capitals sit in the middle of a bar.
fn tall_glyph(character: char) -> [u8; CELL_HEIGHT as usize] {
    let byte = font::encode(character);
    let (glyph, drop) = (font::glyph(byte), usize::from(!BLOCKS_AND_LINES.contains(&byte)));
    std::array::from_fn(|row| row.checked_sub(drop).map_or(0, |row| glyph[row / 2]))
}

/// Writes a line in the middle of `area`, cut short if need be.
pub fn centered(pc: &mut Graphics, area: Rect, text: &str, ink: Ink) {
    let text = fit(text, area.columns().min(columns(text)));
    let place = area.centered(columns(&text) as i32 * CELL_WIDTH, CELL_HEIGHT);
    label(pc, place.left, place.top, &text, ink);
}

/// Writes in BGI's own font, 8 pixels square times `size`, with the middle of its top at (x, y).
pub fn big_text(pc: &mut Graphics, x: i32, y: i32, size: i32, color: Color, text: &str) {
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, size);
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.setcolor(color);
    pc.outtextxy(x, y, text);
}

/// How many cells the text takes.
pub fn columns(text: &str) -> usize {
    text.chars().count()
}

/// The text in exactly `width` cells: padded with spaces, or cut short with a `»`.
pub fn fit(text: &str, width: usize) -> String {
    if text.chars().nth(width).is_some() {
        text.chars().take(width.saturating_sub(1)).chain(['»']).take(width).collect()
    } else {
        format!("{text:width$}")
    }
}

/// Breaks each line that is longer than `width` at its spaces, or anywhere if it has none.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while let Some((limit, next)) = rest.char_indices().nth(width.max(1)) {
            let end =
                rest[..limit + next.len_utf8()].rfind(' ').filter(|&at| at > 0).unwrap_or(limit);
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
        }
        lines.push(rest.to_owned());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_fitted_and_wrapped_by_characters() {
        assert_eq!([fit("née", 4), fit("née", 3), fit("née", 2)], ["née ", "née", "n»"]);
        assert_eq!(
            wrap("one two three\n\néééééééééé", 7),
            ["one two", "three", "", "ééééééé", "ééé"]
        );
    }
}
