//! Console text: a grid of 8x16 character cells on the same screen as the graphics.

use crate::bgi::{BLACK, Color, LIGHTGRAY};
use crate::vga::{Screen, font};

pub const COLUMNS: usize = 80;
pub const TEXT_MODE_ROWS: usize = 25;
pub const GRAPHICS_MODE_ROWS: usize = 30;
const CELL_WIDTH: usize = 8;
const CELL_HEIGHT: usize = 16;
const TAB_STOP: usize = 8;

pub const BELL: u8 = 0x07;
pub const BACKSPACE: u8 = 0x08;

/// A character and its colours.
#[derive(Clone, Copy)]
pub struct Cell {
    pub byte: u8,
    pub ink: Color,
    pub paper: Color,
}

const BLANK: Cell = Cell { byte: b' ', ink: LIGHTGRAY, paper: BLACK };

/// A box of cells, counted from 0, both corners included.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

pub struct Console {
    cells: Vec<[Cell; COLUMNS]>,
    /// Where `conio.h` writes.
    pub window: Area,
    /// The cursor's column and row on the whole screen.
    pub cursor: (usize, usize),
    pub ink: Color,
    pub paper: Color,
}

impl Console {
    /// The console of a screen that has just been cleared.
    pub fn new(rows: usize) -> Self {
        Self {
            cells: vec![[BLANK; COLUMNS]; rows],
            window: Area { left: 0, top: 0, right: COLUMNS - 1, bottom: rows - 1 },
            cursor: (0, 0),
            ink: BLANK.ink,
            paper: BLANK.paper,
        }
    }

    pub fn whole(&self) -> Area {
        Area { left: 0, top: 0, right: COLUMNS - 1, bottom: self.cells.len() - 1 }
    }

    pub fn cell(&self, column: usize, row: usize) -> Cell {
        self.cells[row][column]
    }

    pub fn set_cell(&mut self, screen: &mut Screen, column: usize, row: usize, cell: Cell) {
        self.cells[row][column] = cell;
        let glyph = font::glyph(cell.byte);
        for line in 0..CELL_HEIGHT {
            let pixels = &mut screen.row_mut(row * CELL_HEIGHT + line)[column * CELL_WIDTH..];
            for (bit, pixel) in pixels[..CELL_WIDTH].iter_mut().enumerate() {
                *pixel =
                    if glyph[line / 2] >> bit & 1 == 1 { cell.ink } else { cell.paper }.index();
            }
        }
    }

    /// Writes as DOS writes to standard output: anywhere on the screen, in the colours that are
    /// already there, with `\n` starting a new line.
    pub fn write_plain(&mut self, screen: &mut Screen, byte: u8) {
        let (column, row) = self.cursor;
        match byte {
            b'\t' => (column % TAB_STOP..TAB_STOP).for_each(|_| self.write_plain(screen, b' ')),
            b'\n' => {
                self.cursor.0 = 0;
                self.line_feed(screen, self.whole());
            }
            _ => self.write(screen, self.whole(), Cell { byte, ..self.cell(column, row) }),
        }
    }

    /// Writes as `putch` does: inside the window, in the text colours, with `\n` only moving down.
    pub fn write_in_window(&mut self, screen: &mut Screen, byte: u8) {
        self.write(screen, self.window, Cell { byte, ..self.blank() });
    }

    fn write(&mut self, screen: &mut Screen, area: Area, cell: Cell) {
        let (column, row) = self.cursor;
        match cell.byte {
            BELL => {}
            BACKSPACE => self.cursor.0 = column.saturating_sub(1).max(area.left),
            b'\r' => self.cursor.0 = area.left,
            b'\n' => self.line_feed(screen, area),
            _ => {
                self.set_cell(screen, column, row, cell);
                self.cursor.0 += 1;
                if self.cursor.0 > area.right {
                    self.cursor.0 = area.left;
                    self.line_feed(screen, area);
                }
            }
        }
    }

    fn line_feed(&mut self, screen: &mut Screen, area: Area) {
        if self.cursor.1 < area.bottom {
            self.cursor.1 += 1;
        } else {
            self.scroll_up(screen, area);
        }
    }

    /// Rubs out the character before the cursor, going back over a line that wrapped.
    pub fn rub_out(&mut self, screen: &mut Screen) {
        let before = (self.cursor.1 * COLUMNS + self.cursor.0).saturating_sub(1);
        let (column, row) = (before % COLUMNS, before / COLUMNS);
        self.cursor = (column, row);
        self.set_cell(screen, column, row, Cell { byte: b' ', ..self.cell(column, row) });
    }

    /// Draws the cursor's underline or, called again, takes it away.
    pub fn flip_cursor(&self, screen: &mut Screen) {
        let (column, row) = self.cursor;
        for line in CELL_HEIGHT - 2..CELL_HEIGHT {
            let pixels = &mut screen.row_mut(row * CELL_HEIGHT + line)[column * CELL_WIDTH..];
            pixels[..CELL_WIDTH].iter_mut().for_each(|pixel| *pixel ^= LIGHTGRAY.index());
        }
    }

    pub fn clear(&mut self, screen: &mut Screen, area: Area) {
        for row in area.top..=area.bottom {
            for column in area.left..=area.right {
                self.set_cell(screen, column, row, self.blank());
            }
        }
    }

    pub fn scroll_up(&mut self, screen: &mut Screen, area: Area) {
        (area.top..area.bottom).for_each(|row| self.copy_row(screen, area, row + 1, row));
        self.clear(screen, Area { top: area.bottom, ..area });
    }

    pub fn scroll_down(&mut self, screen: &mut Screen, area: Area) {
        (area.top..area.bottom).rev().for_each(|row| self.copy_row(screen, area, row, row + 1));
        self.clear(screen, Area { bottom: area.top, ..area });
    }

    /// Copies pixels as well as cells, because graphics scroll with the text.
    fn copy_row(&mut self, screen: &mut Screen, area: Area, from: usize, to: usize) {
        let cells = self.cells[from];
        self.cells[to][area.left..=area.right].copy_from_slice(&cells[area.left..=area.right]);
        let span = area.left * CELL_WIDTH..(area.right + 1) * CELL_WIDTH;
        for line in 0..CELL_HEIGHT {
            let pixels = screen.row_mut(from * CELL_HEIGHT + line)[span.clone()].to_vec();
            screen.row_mut(to * CELL_HEIGHT + line)[span.clone()].copy_from_slice(&pixels);
        }
    }

    fn blank(&self) -> Cell {
        Cell { byte: b' ', ink: self.ink, paper: self.paper }
    }
}
