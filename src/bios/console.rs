//! Console text: a cursor, a window and the current colours, over the screen's character cells.

use std::ops::Range;

use crate::vga::{Cell, Mode, Screen};

const TAB_STOP: usize = 8;

pub const BELL: u8 = 0x07;
pub const BACKSPACE: u8 = 0x08;

/// The attribute of light grey on black.
pub const NORMAL: u8 = 0x07;

/// A box of cells, counted from 0, both corners included.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Area {
    pub fn whole(mode: Mode) -> Self {
        Self { left: 0, top: 0, right: mode.columns() - 1, bottom: mode.rows - 1 }
    }

    fn columns(self) -> Range<usize> {
        self.left..self.right + 1
    }

    /// The column and row of each cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (self.top..=self.bottom).flat_map(move |row| self.columns().map(move |x| (x, row)))
    }

    /// Moves the box's rows up, or down if `lines` is negative, and blanks those that open.
    pub fn scroll(self, screen: &mut Screen, lines: isize, attribute: u8) {
        let rows = self.top..self.bottom + 1;
        for step in 0..rows.len() {
            let row = if lines < 0 { self.bottom - step } else { self.top + step };
            match row.checked_add_signed(lines).filter(|source| rows.contains(source)) {
                Some(source) => screen.copy_cells(self.columns(), source, row),
                None => screen.clear_cells(self.columns(), row, attribute),
            }
        }
    }

    pub fn clear(self, screen: &mut Screen, attribute: u8) {
        self.scroll(screen, isize::MAX, attribute);
    }
}

#[derive(Clone)]
pub struct Console {
    /// The mode whose cells the window and the cursor lie in.
    pub mode: Mode,
    /// Where `conio.h` writes.
    pub window: Area,
    /// The cursor's column and row on the whole screen.
    pub cursor: (usize, usize),
    /// The colours that `conio.h` writes in.
    pub attribute: u8,
    /// C's `_wscroll`: whether writing past the window's right edge moves down a row.
    pub wraps: bool,
}

impl Console {
    /// The console of a screen that has just been cleared.
    pub fn new(mode: Mode) -> Self {
        Self { mode, window: Area::whole(mode), cursor: (0, 0), attribute: NORMAL, wraps: true }
    }

    /// Writes as DOS writes to standard output: anywhere on the screen, in the colours that are
    /// already there, with `\n` starting a new line.
    pub fn write_plain(&mut self, screen: &mut Screen, code: u8) {
        match code {
            b'\t' => {
                (self.cursor.0 % TAB_STOP..TAB_STOP)
                    .for_each(|_| self.teletype(screen, b' ', None));
            }
            b'\n' => b"\r\n".iter().for_each(|&code| self.teletype(screen, code, None)),
            _ => self.teletype(screen, code, None),
        }
    }

    /// Writes as the BIOS does: anywhere on the screen, with `\n` only moving down.
    pub fn teletype(&mut self, screen: &mut Screen, code: u8, attribute: Option<u8>) {
        let there = screen.cell(self.cursor.0, self.cursor.1).attribute;
        let (whole, cell) =
            (Area::whole(self.mode), Cell { code, attribute: attribute.unwrap_or(there) });
        if self.put(screen, whole, cell) {
            self.line_feed(screen, whole, there);
        }
    }

    /// Writes as `putch` does: inside the window, in the text colours, with `\n` only moving down.
    pub fn write_in_window(&mut self, screen: &mut Screen, code: u8) {
        let ends_row = self.put(screen, self.window, Cell { code, attribute: self.attribute });
        if ends_row && (self.wraps || code == b'\n') {
            self.line_feed(screen, self.window, self.attribute);
        }
    }

    /// Writes or obeys a character, and says whether the cursor must then move down.
    fn put(&mut self, screen: &mut Screen, area: Area, cell: Cell) -> bool {
        let (column, row) = self.cursor;
        match cell.code {
            BELL => {}
            BACKSPACE => self.cursor.0 = column.saturating_sub(1).max(area.left),
            b'\r' => self.cursor.0 = area.left,
            b'\n' => return true,
            _ => {
                screen.set_cell(column, row, cell);
                self.cursor.0 = if column < area.right { column + 1 } else { area.left };
                return column >= area.right;
            }
        }
        false
    }

    fn line_feed(&mut self, screen: &mut Screen, area: Area, attribute: u8) {
        if self.cursor.1 < area.bottom {
            self.cursor.1 += 1;
        } else {
            area.scroll(screen, 1, attribute);
        }
    }
}
