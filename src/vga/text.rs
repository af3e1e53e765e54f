//! Character cells: what a text mode's memory holds, and how it is drawn.
//!
//! Graphics modes keep cells too, out of programs' reach, so that one console serves both.

use std::ops::Range;
use std::sync::Arc;

use super::font::{self, TallGlyph, mask, repeated};
use super::{CELL_WIDTH, Mode, Screen};

/// The bit of an attribute that makes its character blink.
pub const BLINK: u8 = 0x80;

/// The cells in the 32 KB at B800.
pub(super) const CELLS_IN_MEMORY: usize = 0x4000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub code: u8,
    /// The character's colour in the low four bits, then three for the background, then [`BLINK`].
    pub attribute: u8,
}

impl Cell {
    /// What a change of mode fills the screen with. Under DOSBox, `printf` is white on graphics.
    pub fn blank(mode: Mode) -> Self {
        Self { code: b' ', attribute: if mode.is_text() { 0x07 } else { 0x0f } }
    }
}

#[derive(Clone)]
pub struct Text {
    pub(super) cells: Vec<Cell>,
    /// The first cell that is shown.
    pub(super) start: usize,
    /// Otherwise [`BLINK`] gives a bright background.
    pub(super) blinks: bool,
    /// The program's own characters.
    font: Option<Arc<[TallGlyph; 256]>>,
    /// The cursor's first and last line. Bit 5 of the first hides it.
    pub cursor_shape: [u8; 2],
    /// The cursor's column and row, while it is lit.
    pub(super) lit_cursor: Option<(usize, usize)>,
    /// Whether blinking characters are in the dark half of their cycle.
    pub(super) is_dark: bool,
}

impl Text {
    pub const UNDERLINE: [u8; 2] = [6, 7];

    pub(super) fn new(mode: Mode) -> Self {
        let count = if mode.is_text() { CELLS_IN_MEMORY } else { mode.columns() * mode.rows };
        Self {
            cells: vec![Cell::blank(mode); count],
            start: 0,
            blinks: true,
            font: None,
            cursor_shape: Self::UNDERLINE,
            lit_cursor: None,
            is_dark: false,
        }
    }

    /// The first cell that is shown, counted from the start of memory.
    pub fn start(&self) -> usize {
        self.start
    }

    pub(super) fn paper(&self, cell: Cell) -> u8 {
        cell.attribute >> 4 & if self.blinks { 7 } else { 15 }
    }
}

impl Screen {
    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn set_cursor_shape(&mut self, shape: [u8; 2]) {
        self.text.cursor_shape = shape;
        self.touch_all();
    }

    pub fn cell(&self, column: usize, row: usize) -> Cell {
        self.text.cells[self.cell_index(column, row)]
    }

    pub fn set_cell(&mut self, column: usize, row: usize, cell: Cell) {
        let index = self.cell_index(column, row);
        self.text.cells[index] = cell;
        self.draw_cell(column, row);
        self.sign(pixel_columns(column..column + 1), self.pixel_rows(row));
    }

    /// Blanks some cells of a row.
    pub fn clear_cells(&mut self, columns: Range<usize>, row: usize, attribute: u8) {
        let paper = self.ink(self.text.paper(Cell { code: b' ', attribute }));
        for column in columns.clone() {
            let index = self.cell_index(column, row);
            self.text.cells[index] = Cell { code: b' ', attribute };
        }
        let columns = pixel_columns(columns);
        self.pixel_rows(row).for_each(|y| self.row_mut(y)[columns.clone()].fill(paper));
        self.unsign(columns, self.pixel_rows(row));
    }

    /// Copies some cells to another row. Their pixels go too, because graphics scroll with text.
    pub fn copy_cells(&mut self, columns: Range<usize>, from: usize, to: usize) {
        for column in columns.clone() {
            let index = self.cell_index(column, to);
            self.text.cells[index] = self.cell(column, from);
        }
        let (columns, from, to) =
            (pixel_columns(columns), self.pixel_rows(from), self.pixel_rows(to));
        self.touch(to.clone());
        for (line, y) in to.enumerate() {
            // A row of text may have one line more than the next, which repeats its last.
            let source = self.address(columns.start, (from.start + line).min(from.end - 1));
            let target = self.address(columns.start, y);
            self.memory.copy_within(source..source + columns.len(), target);
            if let Some(origins) = &mut self.origins {
                origins.copy(source..source + columns.len(), target);
            }
        }
    }

    /// Divides the screen into so many rows of text, as loading a font of another height does.
    pub fn set_text_rows(&mut self, rows: usize) {
        self.mode.rows = rows;
        let count = self.text.cells.len().max(rows * self.mode.columns());
        self.text.cells.resize(count, Cell::blank(self.mode));
        self.redraw_text();
    }

    pub fn set_blinking(&mut self, blinks: bool) {
        self.text.blinks = blinks;
        self.redraw_text();
    }

    /// Shows a text mode's memory from this cell on.
    pub fn set_text_start(&mut self, cell: usize) {
        self.text.start = cell % CELLS_IN_MEMORY;
        self.redraw_text();
    }

    /// Replaces the shapes of the characters from `first` on.
    pub fn load_font(&mut self, first: u8, glyphs: impl Iterator<Item = TallGlyph>) {
        let built_in = || Arc::new(std::array::from_fn(|code| font::tall_glyph(code as u8)));
        let font = Arc::make_mut(self.text.font.get_or_insert_with(built_in));
        font[usize::from(first)..].iter_mut().zip(glyphs).for_each(|(old, new)| *old = new);
        self.redraw_text();
    }

    fn cell_index(&self, column: usize, row: usize) -> usize {
        (self.text.start + row * self.mode.columns() + column) % self.text.cells.len()
    }

    /// The rows of pixels that a row of text covers.
    pub(super) fn pixel_rows(&self, row: usize) -> Range<usize> {
        let top = |row| row * self.mode.height / self.mode.rows;
        top(row)..top(row + 1)
    }

    /// Which of a tall glyph's 16 lines is drawn in this line of a cell.
    pub(super) fn glyph_line(&self, line: usize) -> usize {
        (line * 16 / (self.mode.height / self.mode.rows)).min(15)
    }

    /// The nearest that the mode has to one of the sixteen colours.
    pub fn ink(&self, color: u8) -> u8 {
        color.min(self.mode.last_color())
    }

    fn redraw_text(&mut self) {
        if self.mode.is_text() {
            for row in 0..self.mode.rows {
                (0..self.mode.columns()).for_each(|column| self.draw_cell(column, row));
            }
        }
    }

    fn draw_cell(&mut self, column: usize, row: usize) {
        let cell = self.cell(column, row);
        let colors = [cell.attribute % 16, self.text.paper(cell)].map(|color| self.ink(color));
        self.draw_character(column, row, cell.code, colors);
    }

    /// Draws a character in an ink and on a paper, with no change to the cell.
    pub fn draw_character(&mut self, column: usize, row: usize, code: u8, colors: [u8; 2]) {
        let [ink, paper] = colors.map(repeated);
        let glyph = match &self.text.font {
            Some(font) => font[usize::from(code)],
            None => font::tall_glyph(code),
        };
        for (line, y) in self.pixel_rows(row).enumerate() {
            let set = mask(glyph[self.glyph_line(line)]);
            self.row_mut(y)[pixel_columns(column..column + 1)]
                .copy_from_slice(&(ink & set | paper & !set).to_le_bytes());
        }
    }
}

pub(super) fn pixel_columns(columns: Range<usize>) -> Range<usize> {
    columns.start * CELL_WIDTH..columns.end * CELL_WIDTH
}
