//! Placing text, and drawing it in the 8x8 font.

use super::fill::rows_of;
use super::geometry::{Point, bounded};
use super::{
    BOTTOM_TEXT, CENTER_TEXT, Call, Font, GR_ERROR, GR_INVALID_FONT_NUM, Graphics, Justify,
    LEFT_TEXT, RIGHT_TEXT, TextDirection, USER_CHAR_SIZE, VERT_DIR,
};
use crate::vga::WIDTH;
use crate::vga::font::{self, Glyph, mask, repeated};

/// How text is drawn: C's `struct textsettingstype`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextSettings {
    /// The font.
    pub font: Font,
    /// The direction.
    pub direction: TextDirection,
    /// The size.
    pub charsize: i32,
    /// The justification from left to right.
    pub horiz: Justify,
    /// The justification from top to bottom.
    pub vert: Justify,
}

impl TextSettings {
    pub(super) fn is_vertical(self) -> bool {
        self.direction == VERT_DIR
    }

    /// The side of a character of the 8x8 font.
    fn cell_size(self) -> i32 {
        bounded(self.charsize.max(1).saturating_mul(8))
    }

    /// Imitates Borland's justification, and returns the top left corner of the text. Centred text
    /// is a pixel too far right, and vertical text is left of the anchor even under `LEFT_TEXT`.
    fn justify_off_center(self, anchor: Point, length: i32, height: i32) -> Point {
        let (across, down) = if self.is_vertical() { (height, length) } else { (length, height) };
        let dx = match self.horiz {
            LEFT_TEXT if !self.is_vertical() => 0,
            CENTER_TEXT => across / 2 - 1,
            _ => across,
        };
        let dy = match self.vert {
            BOTTOM_TEXT => down,
            CENTER_TEXT => down / 2,
            _ => 0,
        };
        anchor.offset(-dx, -dy)
    }
}

/// # Text
///
/// Text is drawn in the current colour, over whatever is there. The characters are those of code
/// page 437, such as `é`, `╬` and `♥`; any other shows as `■`.
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// g.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
/// g.moveto(10, 10);
/// g.outtext("Score ♥");
/// assert_eq!(g.getx(), 10 + 7 * 16);
/// ```
impl Graphics {
    /// Sets the font, direction and size of text. The 8x8 font is magnified `size` times.
    ///
    /// A stroked font has sizes 1 to 10, of which 4 is its natural one, or [`USER_CHAR_SIZE`].
    #[track_caller]
    pub fn settextstyle(&mut self, font: Font, direction: TextDirection, size: i32) {
        self.record(|| Call::SetTextStyle(font, direction, size));
        if !self.has_font(font) {
            return self.refuse(GR_INVALID_FONT_NUM);
        }
        self.settings.text = TextSettings { font, direction, charsize: size, ..self.settings.text };
    }

    /// Sets which part of a text lies at the point where it is drawn.
    #[track_caller]
    pub fn settextjustify(&mut self, horiz: Justify, vert: Justify) {
        self.record(|| Call::SetTextJustify(horiz, vert));
        if [horiz, vert].iter().any(|side| !(LEFT_TEXT.0..=RIGHT_TEXT.0).contains(&side.0)) {
            return self.refuse(GR_ERROR);
        }
        self.settings.text = TextSettings { horiz, vert, ..self.settings.text };
    }

    /// Scales the stroked fonts by `multx / divx` in width and `multy / divy` in height.
    ///
    /// The size becomes [`USER_CHAR_SIZE`]. A divisor of 0 is refused.
    #[track_caller]
    pub fn setusercharsize(&mut self, multx: i32, divx: i32, multy: i32, divy: i32) {
        self.record(|| Call::SetUserCharSize(multx, divx, multy, divy));
        if divx == 0 || divy == 0 {
            return self.refuse(GR_ERROR);
        }
        self.settings.user_size = [(multx, divx), (multy, divy)];
        self.settings.text.charsize = USER_CHAR_SIZE;
    }

    /// The font, direction, size and justification of text.
    pub fn gettextsettings(&self) -> TextSettings {
        self.settings.text
    }

    /// The length of a text in pixels, in either direction.
    pub fn textwidth(&self, text: &str) -> i32 {
        if let Some(face) = self.stroked_face() {
            return face.width(text);
        }
        let count = i32::try_from(text.chars().count()).unwrap_or(i32::MAX);
        bounded(count.saturating_mul(self.settings.text.cell_size()))
    }

    /// The height of a line of text in pixels, which is the same for every text.
    pub fn textheight(&self, _text: &str) -> i32 {
        self.stroked_face().map_or(self.settings.text.cell_size(), |face| face.height())
    }

    /// Draws text at a point. The position stays.
    #[track_caller]
    pub fn outtextxy(&mut self, x: i32, y: i32, text: &str) {
        self.record(|| Call::OutTextXy(x, y, text.to_owned()));
        self.draw_text(self.on_screen(x, y), text);
    }

    /// Draws text at the position, which moves past it if it is horizontal and left-justified.
    #[track_caller]
    pub fn outtext(&mut self, text: &str) {
        self.record(|| Call::OutText(text.to_owned()));
        let (x, y) = self.settings.position;
        self.draw_text(self.on_screen(x, y), text);
        if self.settings.text.horiz == LEFT_TEXT && !self.settings.text.is_vertical() {
            self.set_position(x.saturating_add(self.textwidth(text)), y);
        }
    }

    fn draw_text(&mut self, anchor: Point, text: &str) {
        let (length, height) = (self.textwidth(text), self.textheight(text));
        let corner = self.settings.text.justify_off_center(anchor, length, height);
        self.move_pen_alone(corner);
        match self.stroked_face() {
            Some(face) => self.draw_stroked_text(&face, anchor, text),
            None => self.draw_whole_cells_only(corner, length, text),
        }
    }

    /// Imitates the clipping of the 8x8 font. A character that passes the clip box's right or bottom
    /// edge is skipped, and one that passes the screen's left or top edge ends the text.
    fn draw_whole_cells_only(&mut self, corner: Point, length: i32, text: &str) {
        let (size, vertical) = (self.settings.text.cell_size(), self.settings.text.is_vertical());
        let clip = self.settings.clip;
        let mut cell = if vertical { corner.offset(0, length - size) } else { corner };
        for character in text.chars() {
            if cell.x < 0 || cell.y < 0 || cell.x + size - 1 > clip.right {
                break;
            }
            if cell.y + size - 1 <= clip.bottom {
                let glyph = font::glyph(font::encode(character));
                let glyph = if vertical { turn_left(glyph) } else { glyph };
                self.draw_glyph(cell.x as usize, cell.y as usize, glyph, size as usize / 8);
            }
            cell = if vertical { cell.offset(0, -size) } else { cell.offset(size, 0) };
        }
    }

    fn draw_glyph(&mut self, x: usize, y: usize, glyph: Glyph, zoom: usize) {
        if self.screen.tracks_origins() {
            self.sign_glyph(x, y, glyph, zoom);
        }
        let (color, width) = (repeated(self.settings.ink), self.screen.width());
        let rows = self.screen.rows_mut(y..y + 8 * zoom);
        if zoom == 1 && width == WIDTH {
            for (row, bits) in rows_of(rows, WIDTH).zip(glyph) {
                stamp(&mut row[x..], bits, color);
            }
            return;
        }
        for (band, bits) in rows_of(rows, width * zoom).zip(glyph) {
            for word in 0..zoom {
                let magnified = (0..8).map(|n| (bits >> ((8 * word + n) / zoom) & 1) << n).sum();
                for row in rows_of(band, width) {
                    stamp(&mut row[x + 8 * word..], magnified, color);
                }
            }
        }
    }

    #[cold]
    fn sign_glyph(&mut self, x: usize, y: usize, glyph: Glyph, zoom: usize) {
        for (bits, top) in glyph.into_iter().zip((y..).step_by(zoom)) {
            for left in (0..8).filter(|bit| bits >> bit & 1 == 1).map(|bit| x + bit * zoom) {
                self.screen.sign(left..left + zoom, top..top + zoom);
            }
        }
    }
}

/// Colours those of the first eight pixels whose bit is set, all at once.
fn stamp(pixels: &mut [u8], bits: u8, color: u64) {
    let eight = pixels.first_chunk_mut().expect("the cell is on the screen");
    *eight = (u64::from_le_bytes(*eight) & !mask(bits) | color & mask(bits)).to_le_bytes();
}

/// Turns a glyph a quarter counter-clockwise: its right column becomes its top row.
fn turn_left(glyph: Glyph) -> Glyph {
    std::array::from_fn(|y| (0..8).map(|x| (glyph[x] >> (7 - y) & 1) << x).sum())
}
