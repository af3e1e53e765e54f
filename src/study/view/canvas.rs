//! The picture that the view is drawn on, and the furniture of Borland's IDE.

use rustc_hash::FxHashMap;

use super::font;
use crate::bgi::*;
use crate::host::Picture;
use crate::ui::{Ink, Rect};

/// The width of a window's frame, but for its top, which is a line of text.
pub const FRAME: i32 = 5;

/// The sixteen colours of the BGI, as 0xRRGGBB.
const STANDARD: [u32; 16] = [
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, 0x555555,
    0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
];

/// Nothing drawn on it needs to fit: all is clipped.
pub struct Canvas {
    pub picture: Picture,
    /// The palette's entry for each colour that has been asked for.
    entries: FxHashMap<u32, u8>,
}

/// The part of a window that is inside its frame.
pub fn inside(window: Rect) -> Rect {
    let (width, height) = (window.width - 2 * FRAME, window.height - font::HEIGHT - FRAME);
    Rect::new(window.left + FRAME, window.top + font::HEIGHT, width.max(0), height.max(0))
}

/// The strip of a window that holds its scroll bar.
pub fn scroll_bar(window: Rect) -> Rect {
    let inside = inside(window);
    Rect { left: window.right() - 8, width: 9, ..inside }
}

impl Canvas {
    pub fn new(room: Rect) -> Self {
        let (width, height) = (room.width as usize, room.height as usize);
        let pixels = vec![BLUE.index(); width * height];
        let picture = Picture { width, height, pixels, palette: STANDARD.to_vec() };
        Self { picture, entries: STANDARD.into_iter().zip(0..).collect() }
    }

    /// The palette's entry for a colour: a new one while they last, and then the nearest.
    pub fn entry(&mut self, rgb: u32) -> u8 {
        let palette = &mut self.picture.palette;
        *self.entries.entry(rgb).or_insert_with(|| {
            if palette.len() < 256 {
                palette.push(rgb);
            }
            let distance = |other: u32| -> u32 {
                let channels = rgb.to_be_bytes().into_iter().zip(other.to_be_bytes());
                channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            (0..palette.len()).min_by_key(|&entry| distance(palette[entry])).unwrap_or(0) as u8
        })
    }

    /// The pixels of row `y` from `left` on, as far as `width` and the picture go.
    pub fn span(&mut self, left: i32, y: i32, width: i32) -> &mut [u8] {
        let Picture { width: across, height, pixels, .. } = &mut self.picture;
        if !(0..*height as i32).contains(&y) {
            return &mut [];
        }
        let clip = |x: i32| y as usize * *across + x.clamp(0, *across as i32) as usize;
        &mut pixels[clip(left)..clip(left + width.max(0))]
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        for y in area.top..=area.bottom() {
            self.span(area.left, y, area.width).fill(color.index());
        }
    }

    pub fn outline(&mut self, area: Rect, color: Color) {
        self.fill(Rect { height: 1, ..area }, color);
        self.fill(Rect { top: area.bottom(), height: 1, ..area }, color);
        self.fill(Rect { width: 1, ..area }, color);
        self.fill(Rect { left: area.right(), width: 1, ..area }, color);
    }

    /// Draws a character over what is there, each pixel a square of `size`. Returns where it ends.
    pub fn character(&mut self, x: i32, y: i32, character: char, color: Color, size: i32) -> i32 {
        if character == ' ' {
            return x + font::WIDTH * size;
        }
        let glyph = font::glyph(character);
        let width = glyph.columns as i32 * font::WIDTH * size;
        for down in 0..font::HEIGHT * size {
            let row = glyph.rows[(down / size) as usize];
            if row != 0 {
                for (across, pixel) in (0..).zip(self.span(x, y + down, width)) {
                    if row << (across / size) & 0x8000 != 0 {
                        *pixel = color.index();
                    }
                }
            }
        }
        x + width
    }

    /// Writes at the start of `line`, and returns the rest of it. What does not fit ends in `…`.
    pub fn write(&mut self, line: Rect, text: &str, ink: Ink) -> Rect {
        let room = line.columns() as i32 * font::WIDTH;
        let is_cut = font::width(text) > room;
        let mut x = line.left;
        self.fill(Rect { width: font::width(text).min(room), ..line }, ink.1);
        for character in text.chars().take_while(|_| line.width >= font::WIDTH) {
            let end = x + font::columns(character) as i32 * font::WIDTH;
            if is_cut && end >= line.left + room {
                x = self.character(x, line.top, '…', ink.0, 1);
                break;
            }
            x = self.character(x, line.top, character, ink.0, 1);
        }
        Rect { left: x, width: (line.right() + 1 - x).max(0), ..line }
    }

    pub fn centered(&mut self, line: Rect, text: &str, ink: Ink) {
        self.write(line.centered(font::width(text).min(line.width), line.height), text, ink);
    }

    /// A window with a title. The one that has the keyboard has a double frame.
    pub fn window(&mut self, area: Rect, title: &str, ink: Ink, has_focus: bool) -> Rect {
        self.fill(area, ink.1);
        let color = if has_focus && ink.1 != LIGHTGRAY { WHITE } else { ink.0 };
        let frame = Rect::new(area.left + 1, area.top + 7, area.width - 2, area.height - 8);
        self.outline(frame, color);
        if has_focus {
            self.outline(frame.inset(2), color);
        }
        let heading = Rect { width: (area.width - 2 * font::WIDTH).max(0), ..area.line(0) };
        self.centered(heading.shifted(font::WIDTH, 0), &format!(" {title} "), Ink(color, ink.1));
        inside(area)
    }

    /// Shows which part of `total` rows a window has in view, unless it has all.
    pub fn scroll_bar(&mut self, window: Rect, first: usize, total: usize) {
        let (bar, shown) = (scroll_bar(window), inside(window).lines());
        if first == 0 && total <= shown {
            return;
        }
        for y in bar.top..=bar.bottom() {
            for (x, pixel) in (y..).zip(self.span(bar.left, y, bar.width)) {
                *pixel = if x % 2 == 0 { CYAN } else { BLUE }.index();
            }
        }
        let part = |rows: usize| (bar.height as usize * rows / total.max(first + 1)) as i32;
        let height = part(shown).max(font::HEIGHT).min(bar.height);
        let thumb = Rect { top: bar.top + part(first).min(bar.height - height), height, ..bar };
        self.fill(thumb, LIGHTGRAY);
        self.outline(thumb, BLACK);
    }
}
