//! GNU Unifont (SIL Open Font License 1.1): the 8x16 cells of a VGA's text mode, and Chinese too.

use std::cell::RefCell;

use unifont_bitmap::Unifont;

pub const WIDTH: i32 = 8;
pub const HEIGHT: i32 = 16;

thread_local! {
    static FONT: RefCell<Box<Unifont>> = RefCell::new(Box::new(Unifont::open()));
}

pub struct Glyph {
    /// From the top. The highest bit is the leftmost pixel.
    pub rows: [u16; HEIGHT as usize],
    /// Its width in cells: 1 or 2.
    pub columns: usize,
}

pub fn glyph(character: char) -> Glyph {
    let character = if character.is_control() { ' ' } else { character };
    FONT.with_borrow_mut(|font| {
        let bitmap = font.load_bitmap(character.into());
        let bytes = bitmap.get_bytes();
        let rows = std::array::from_fn(|y| match bitmap.is_wide() {
            true => u16::from_be_bytes([bytes[2 * y], bytes[2 * y + 1]]),
            false => u16::from_be_bytes([bold(bytes[y]), 0]),
        });
        Glyph { rows, columns: bytes.len() / HEIGHT as usize }
    })
}

/// Widens each stroke to two pixels, as a VGA's were, unless that would close a gap.
fn bold(row: u8) -> u8 {
    row | (row >> 1 & !(row << 1))
}

/// How many cells a character takes.
pub fn columns(character: char) -> usize {
    if character.is_ascii() { 1 } else { glyph(character).columns }
}

/// The width of a text in pixels.
pub fn width(text: &str) -> i32 {
    text.chars().map(columns).sum::<usize>() as i32 * WIDTH
}
