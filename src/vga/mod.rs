//! The video card: its modes, its memory and palette, and the picture that they make.
//!
//! In every mode the picture is held as a byte for each pixel, which is what makes drawing fast.
//! Planes and the CGA's banks are views of that (`memory.rs`), and text is drawn into it as it is
//! written (`text.rs`). What blinks or follows the mouse is laid over it for showing (`monitor.rs`).

pub mod font;
mod memory;
mod mode;
mod monitor;
mod origins;
mod palette;
mod ports;
mod text;

use std::ops::Range;
use std::sync::Arc;

pub use mode::{CELL_WIDTH, Layout, Mode};
pub use monitor::{Pointer, PointerShape};
pub use origins::Origin;
use origins::Origins;
pub use palette::{Levels, Palette};
use ports::Registers;
pub use ports::STATUS_PORT;
pub use text::{BLINK, Cell, Text};

/// The monitor's size, and that of the default mode.
pub const WIDTH: usize = 640;
pub const HEIGHT: usize = 480;

/// A range that any other replaces when the two are merged.
const CLEAN: Range<usize> = Range { start: usize::MAX, end: 0 };

/// A box of the active page whose rows are known to be dirty, so that setting a pixel in it takes no
/// bookkeeping. By default it is empty.
#[derive(Clone, Copy, Default)]
struct Direct {
    /// The box's width if it is all of memory, and otherwise 0. The end of memory then tests the row.
    whole_width: u32,
    corner: usize,
    width: u32,
    height: u32,
}

/// Video memory at a byte per pixel, and a note of the rows that the window has yet to show.
#[derive(Clone)]
pub struct Screen {
    mode: Mode,
    /// It starts as one page, and grows when a program reaches past that.
    memory: Vec<u8>,
    /// Where in memory the page that is drawn on starts, and the page that is shown.
    active: usize,
    visual: usize,
    palette: Palette,
    dirty: Range<usize>,
    direct: Direct,
    text: Text,
    pointer: Option<Pointer>,
    registers: Registers,
    origins: Option<Origins>,
    /// The last picture that a change of mode wiped.
    wiped: Option<Arc<Screen>>,
}

impl Screen {
    /// A black screen of 640x480 in 16 colours.
    pub fn new() -> Self {
        Self::in_mode(Mode::VGAHI)
    }

    fn in_mode(mode: Mode) -> Self {
        Self {
            mode,
            memory: vec![0; mode.width * mode.height],
            active: 0,
            visual: 0,
            palette: Palette::new(mode),
            dirty: 0..mode.height,
            direct: Direct::default(),
            text: Text::new(mode),
            pointer: None,
            registers: Registers::default(),
            origins: None,
            wiped: None,
        }
    }

    #[inline]
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Clears all memory, and resets the palette and the registers.
    pub fn set_mode(&mut self, mode: Mode) {
        let origins = self.origins.as_ref().map(|_| Origins::default());
        let mut old = std::mem::replace(self, Self { origins, ..Self::in_mode(mode) });
        self.wiped = old.wiped.take();
        if !old.is_blank() {
            self.wiped = Some(Arc::new(old));
        }
    }

    pub fn is_blank(&self) -> bool {
        self.pixels()
            .chunks(self.mode.width)
            .all(|row| row.iter().fold(0, |any, pixel| any | pixel) == 0)
    }

    /// This screen or, if it is blank, the last picture that a change of mode wiped.
    pub fn last_picture(&self) -> &Self {
        self.wiped.as_deref().filter(|_| self.is_blank()).unwrap_or(self)
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The palette, to change it; any pixel may then look different.
    pub fn palette_mut(&mut self) -> &mut Palette {
        self.touch_all();
        &mut self.palette
    }

    /// The rows that may look different since the last call.
    pub fn take_dirty(&mut self) -> Option<Range<usize>> {
        self.forbid_direct_pixels();
        let rows = Some(std::mem::replace(&mut self.dirty, CLEAN)).filter(|rows| !rows.is_empty());
        // The rows were counted on the active page, which a scrolled picture may overlap anywhere.
        rows.map(|rows| if self.active == self.visual { rows } else { 0..self.mode.height })
    }

    #[inline]
    fn touch(&mut self, rows: Range<usize>) {
        self.dirty = self.dirty.start.min(rows.start)..self.dirty.end.max(rows.end);
    }

    /// Has the whole picture shown afresh.
    pub fn touch_all(&mut self) {
        self.dirty = 0..self.mode.height;
    }

    fn extend_memory(&mut self, end: usize) {
        if self.memory.len() < end {
            self.memory.resize(end, 0);
            self.forbid_direct_pixels();
        }
    }
}

/// # Pages
impl Screen {
    /// Chooses the page to draw on. The numbers go round.
    pub fn set_active_page(&mut self, page: usize) {
        self.active = page % self.mode.pages * self.mode.page_size();
        self.extend_memory(self.active + self.mode.width * self.mode.height);
        self.forbid_direct_pixels();
        self.touch_all();
    }

    /// Chooses the page to show.
    pub fn set_visual_page(&mut self, page: usize) {
        self.show_from(page % self.mode.pages * self.mode.page_size());
    }

    pub fn active_page(&self) -> usize {
        self.active / self.mode.page_size()
    }

    pub fn visual_page(&self) -> usize {
        self.visual / self.mode.page_size()
    }

    fn show_from(&mut self, address: usize) {
        self.visual = address;
        self.extend_memory(address + self.mode.width * self.mode.height);
        self.touch_all();
    }

    /// The colour indices of the page that is shown, row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.memory[self.visual..][..self.mode.width * self.mode.height]
    }

    /// A row of the page that is shown, without the cursor, blinking or the mouse's pointer.
    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels()[y * self.mode.width..][..self.mode.width]
    }
}

/// # Drawing, on the active page
impl Screen {
    #[inline]
    pub fn width(&self) -> usize {
        self.mode.width
    }

    #[inline]
    fn address(&self, x: usize, y: usize) -> usize {
        self.active + y * self.mode.width + x
    }

    /// Some rows to read, end to end.
    #[inline]
    pub fn rows(&self, rows: Range<usize>) -> &[u8] {
        &self.memory[self.address(0, rows.start)..self.address(0, rows.end)]
    }

    /// Some rows to draw on, end to end. Whoever draws also [signs](Self::sign).
    #[inline]
    pub fn rows_mut(&mut self, rows: Range<usize>) -> &mut [u8] {
        let addresses = self.address(0, rows.start)..self.address(0, rows.end);
        self.touch(rows);
        &mut self.memory[addresses]
    }

    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        self.rows_mut(y..y + 1)
    }

    pub fn set_pixel(&mut self, x: usize, y: usize, color: u8) {
        self.row_mut(y)[x] = color & self.mode.last_color();
        self.sign(x..x + 1, y..y + 1);
    }

    /// Sets a pixel to one of sixteen colours, if it is in the box where that is
    /// [allowed](Self::allow_direct_pixels), and says whether it did. It counts from the box's corner.
    #[inline]
    pub fn set_pixel_directly(&mut self, x: u32, y: u32, color: u8) -> bool {
        let address = if x < self.direct.whole_width {
            let address = u64::from(y) * u64::from(self.direct.whole_width) + u64::from(x);
            address.try_into().unwrap_or(usize::MAX)
        } else if x < self.direct.width && y < self.direct.height {
            self.direct.corner + y as usize * self.mode.width + x as usize
        } else {
            return false;
        };
        self.memory.get_mut(address).map(|pixel| *pixel = color % 16).is_some()
    }

    /// Does the bookkeeping for a box in advance, in a mode of sixteen colours. That lasts until the
    /// screen is next shown.
    pub fn allow_direct_pixels(&mut self, columns: Range<usize>, rows: Range<usize>) {
        if self.mode.depth == 4 {
            let corner = self.address(columns.start, rows.start);
            let (width, height) = (columns.len() as u32, rows.len() as u32);
            let whole_width =
                if columns.len() * rows.len() == self.memory.len() { width } else { 0 };
            self.direct = Direct { whole_width, corner, width, height };
            self.touch(rows);
        }
    }

    pub fn forbid_direct_pixels(&mut self) {
        self.direct = Direct::default();
    }
}

/// # Origins
impl Screen {
    /// From now on, remembers which call drew each pixel.
    pub fn track_origins(&mut self) {
        self.origins.get_or_insert_default();
    }

    /// The most that a copy comes to cost.
    pub fn bytes_used(&self) -> usize {
        self.memory.len() + self.origins.as_ref().map_or(0, Origins::bytes_used)
    }

    #[inline]
    pub fn tracks_origins(&self) -> bool {
        self.origins.is_some()
    }

    /// Says which call is about to draw.
    pub fn set_origin(&mut self, origin: Origin) {
        if let Some(origins) = &mut self.origins {
            origins.current = Some(origin);
        }
    }

    /// The call that last drew this pixel of the picture as it is [shown](Self::size).
    pub fn origin(&self, x: usize, y: usize) -> Option<Origin> {
        let (width, height) =
            Some(self.size()).filter(|&(width, height)| x < width && y < height)?;
        let (x, y) = (x * self.mode.width / width, y * self.mode.height / height);
        self.origins.as_ref()?.get(self.visual + y * self.mode.width + x)
    }

    /// Notes that the call in progress drew this box.
    #[inline]
    pub fn sign(&mut self, columns: Range<usize>, rows: Range<usize>) {
        if let Some(origins) = &self.origins {
            self.set_origins(columns, rows, origins.current);
        }
    }

    /// Notes that this box has been cleared, and so holds nothing that was drawn.
    pub fn unsign(&mut self, columns: Range<usize>, rows: Range<usize>) {
        self.set_origins(columns, rows, None);
    }

    #[cold]
    fn set_origins(&mut self, columns: Range<usize>, rows: Range<usize>, origin: Option<Origin>) {
        let Some(origins) = &mut self.origins else { return };
        for start in rows.map(|y| self.active + y * self.mode.width) {
            origins.set(start + columns.start..start + columns.end, origin);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dirty_rows_cover_what_was_drawn_since_they_were_taken() {
        let mut screen = Screen::new();
        assert_eq!(screen.take_dirty(), Some(0..HEIGHT));
        assert_eq!(screen.take_dirty(), None);
        screen.row_mut(30);
        screen.rows_mut(10..12);
        assert_eq!(screen.take_dirty(), Some(10..31));
        screen.palette_mut();
        assert_eq!(screen.take_dirty(), Some(0..HEIGHT));
    }
}
