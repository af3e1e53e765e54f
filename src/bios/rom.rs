//! The fonts in the ROM, which programs read to draw text for themselves.

use crate::vga::font;

/// A table of glyphs: a byte for each row, with bit 7 leftmost.
#[derive(Clone, Copy)]
pub struct RomFont {
    pub segment: u16,
    pub offset: u16,
    pub height: u16,
    characters: u16,
}

/// The first half of the 8x8 font, where the first PC had it.
const PC_FONT: RomFont = RomFont { segment: 0xf000, offset: 0xfa6e, height: 8, characters: 128 };
pub const FONT_8X8: RomFont =
    RomFont { segment: 0xc000, offset: 0x100, height: 8, characters: 256 };
pub const UPPER_8X8: RomFont = RomFont { offset: 0x500, characters: 128, ..FONT_8X8 };
pub const FONT_8X14: RomFont = RomFont { offset: 0x900, height: 14, ..FONT_8X8 };
pub const FONT_8X16: RomFont = RomFont { offset: 0x1700, height: 16, ..FONT_8X8 };

/// The byte of the ROM at a linear address.
pub fn read(address: u32) -> u8 {
    let fonts = [PC_FONT, FONT_8X8, FONT_8X14, FONT_8X16];
    fonts.into_iter().find_map(|font| font.byte_at(address)).unwrap_or(0)
}

impl RomFont {
    /// The font that a mode's rows of text call for.
    pub fn of_height(lines: usize) -> Self {
        match lines {
            ..14 => FONT_8X8,
            14 => FONT_8X14,
            _ => FONT_8X16,
        }
    }

    fn byte_at(self, address: u32) -> Option<u8> {
        let start = (u32::from(self.segment) << 4) + u32::from(self.offset);
        let place = u16::try_from(address.checked_sub(start)?).ok()?;
        let (code, line) = (place / self.height, place % self.height);
        let row = usize::from(line * 8 / self.height);
        (code < self.characters).then(|| font::glyph(code as u8)[row].reverse_bits())
    }
}
