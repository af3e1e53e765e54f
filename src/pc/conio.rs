//! Console text: standard output, and `conio.h`. Columns and rows count from 1.

use super::{Input, Pc, PowerOff};
use crate::bgi::{Call, Color};
use crate::bios::console::{Area, BACKSPACE, BELL, Console};
use crate::bios::regs::word;
use crate::bios::{BLINK, Regs, video};
use crate::vga::{Cell, Screen, font};

/// DOS reads lines of at most this many characters.
const LONGEST_INPUT: usize = 127;
const ESCAPE: u8 = 0x1b;
/// The hertz and the milliseconds of the BIOS's beep.
const BEEP: (u32, u32) = (896, 200);

impl Pc {
    /// Writes as `printf` does: at the cursor, over the whole screen, in the colours that are already
    /// there. `\n` starts a new line, and the screen scrolls at the bottom.
    ///
    /// ```
    /// use vgahi::prelude::*;
    ///
    /// let mut pc = Pc::scripted("key o\nkey k\nkey enter");
    /// pc.print("Ready? ");
    /// assert_eq!(pc.gets()?, "ok");
    /// assert_eq!((pc.wherex(), pc.wherey()), (1, 2));
    /// # Ok::<(), PowerOff>(())
    /// ```
    #[track_caller]
    pub fn print(&mut self, text: &str) {
        self.print_bytes(&font::encode_text(text));
    }

    /// [`print`](Self::print), of code page 437.
    #[track_caller]
    pub(crate) fn print_bytes(&mut self, codes: &[u8]) {
        self.record(|| Call::Printf(font::decode_text(codes)));
        self.write_with(Console::write_plain, codes);
    }

    /// Writes inside the text window, in the text colours. A new line takes `\r\n`.
    #[track_caller]
    pub fn cputs(&mut self, text: &str) {
        self.cputs_bytes(&font::encode_text(text));
    }

    /// [`cputs`](Self::cputs), of code page 437.
    #[track_caller]
    pub(crate) fn cputs_bytes(&mut self, codes: &[u8]) {
        self.record(|| Call::Cputs(font::decode_text(codes)));
        self.write_with(Console::write_in_window, codes);
    }

    fn write_with(&mut self, write: fn(&mut Console, &mut Screen, u8), codes: &[u8]) {
        let (console, screen) = self.console();
        codes.iter().for_each(|&code| write(console, screen, code));
        if codes.contains(&BELL) {
            self.play_effect(&[BEEP]);
        }
    }

    /// Reads a line, showing it as it is typed. Backspace rubs out a character, and Esc all of them.
    #[track_caller]
    pub fn gets(&mut self) -> Result<String, PowerOff> {
        loop {
            if let Some(line) = self.poll_line()? {
                return Ok(font::decode_text(&line));
            }
        }
    }

    /// One step of [`gets`](Self::gets): takes an event, and returns the line if that ended it.
    #[track_caller]
    pub(crate) fn poll_line(&mut self) -> Result<Option<Vec<u8>>, PowerOff> {
        self.board.typed_line.get_or_insert_default();
        let Input::Key(key) = self.poll()? else { return Ok(None) };
        let mut line = self.board.typed_line.take().unwrap_or_default();
        let kept = match key.ascii() {
            b'\r' => {
                self.print_bytes(b"\n");
                return Ok(Some(line));
            }
            BACKSPACE => line.len().saturating_sub(1),
            ESCAPE => 0,
            code if key.char().is_some() && line.len() < LONGEST_INPUT => {
                self.print_bytes(&[code]);
                line.push(code);
                line.len()
            }
            _ => line.len(),
        };
        for _ in line.drain(kept..) {
            self.rub_out();
        }
        self.board.typed_line = Some(line);
        Ok(None)
    }

    /// Rubs out the character before the cursor, going back over a line that wrapped.
    #[track_caller]
    fn rub_out(&mut self) {
        let Console { cursor: (0, row @ 1..), mode, .. } = *self.console().0 else {
            return self.print_bytes(&[BACKSPACE, b' ', BACKSPACE]);
        };
        let end_of_row_above = word((row - 1) as u8, (mode.columns() - 1) as u8);
        self.int10(Regs::new(word(video::MOVE_CURSOR, 0), 0, 0, end_of_row_above), &mut []);
        self.int10(Regs::new(word(video::WRITE_CHARACTERS, b' '), 0x0f, 1, 0), &mut []);
    }

    /// Moves the cursor within the text window. A place outside it is ignored.
    #[track_caller]
    pub fn gotoxy(&mut self, x: i32, y: i32) {
        self.record(|| Call::GotoXy(x, y));
        let (console, _) = self.console();
        console.cursor = cell_in(console.window, x, y).unwrap_or(console.cursor);
    }

    /// The cursor's column in the text window.
    pub fn wherex(&self) -> i32 {
        self.board.console.cursor.0 as i32 - self.board.console.window.left as i32 + 1
    }

    /// The cursor's row in the text window.
    pub fn wherey(&self) -> i32 {
        self.board.console.cursor.1 as i32 - self.board.console.window.top as i32 + 1
    }

    /// Sets the colour of the characters that `cputs` writes. They do not blink.
    #[track_caller]
    pub fn textcolor(&mut self, color: Color) {
        self.set_text_ink((color.index() % 16).into());
    }

    /// C's `textcolor`, to whose colour [`BLINK`] may be added.
    #[track_caller]
    pub(crate) fn set_text_ink(&mut self, color: i32) {
        self.record(|| Call::TextColor(color));
        let attribute = &mut self.console().0.attribute;
        *attribute = *attribute & 0x70 | color as u8 & (BLINK | 0x0f);
    }

    /// Sets the colour behind them. As on a PC, only the eight dark colours can be had.
    #[track_caller]
    pub fn textbackground(&mut self, color: Color) {
        self.record(|| Call::TextBackground(color));
        let attribute = &mut self.console().0.attribute;
        *attribute = *attribute & !0x70 | (color.index() % 8) << 4;
    }

    /// Sets both colours: the characters', plus 16 times the background's, plus [`BLINK`] if wanted.
    #[track_caller]
    pub fn textattr(&mut self, attribute: u8) {
        self.record(|| Call::TextAttr(attribute));
        self.console().0.attribute = attribute;
    }

    /// Confines `conio.h` to a box of the screen, and puts the cursor in its corner. A box that does
    /// not fit the screen is ignored.
    #[track_caller]
    pub fn window(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        self.record(|| Call::Window(left, top, right, bottom));
        if let Some(window) = self.text_area(left, top, right, bottom) {
            let (console, _) = self.console();
            (console.window, console.cursor) = (window, (window.left, window.top));
        }
    }

    /// Clears the text window to the background colour, and puts the cursor in its corner.
    #[track_caller]
    pub fn clrscr(&mut self) {
        self.record(Call::ClrScr);
        let (console, screen) = self.console();
        console.window.clear(screen, console.attribute);
        console.cursor = (console.window.left, console.window.top);
    }

    /// Clears from the cursor to the right edge of the text window.
    #[track_caller]
    pub fn clreol(&mut self) {
        self.record(Call::ClrEol);
        let (console, screen) = self.console();
        let (left, row) = console.cursor;
        if left <= console.window.right {
            Area { left, top: row, bottom: row, ..console.window }.clear(screen, console.attribute);
        }
    }

    /// Removes the cursor's row; those below it move up.
    #[track_caller]
    pub fn delline(&mut self) {
        self.record(Call::DelLine);
        self.scroll_from_cursor_down(1);
    }

    /// Opens an empty row at the cursor; those below it move down.
    #[track_caller]
    pub fn insline(&mut self) {
        self.record(Call::InsLine);
        self.scroll_from_cursor_down(-1);
    }

    /// `print` can leave the cursor below the window, which then has one row to give.
    fn scroll_from_cursor_down(&mut self, lines: isize) {
        let (console, screen) = self.console();
        let top = console.cursor.1.min(console.window.bottom);
        Area { top, ..console.window }.scroll(screen, lines, console.attribute);
    }

    /// The character and the attribute of each cell in a box, in reading order. `None` if the box
    /// does not fit the screen.
    pub fn gettext(&self, left: i32, top: i32, right: i32, bottom: i32) -> Option<Vec<u8>> {
        let places = self.text_area(left, top, right, bottom)?.cells();
        let cells = places.map(|(column, row)| self.screen().cell(column, row));
        Some(cells.flat_map(|cell| [cell.code, cell.attribute]).collect())
    }

    /// Fills a box with what [`gettext`](Self::gettext) gave, and says whether it fits the screen.
    #[track_caller]
    pub fn puttext(&mut self, left: i32, top: i32, right: i32, bottom: i32, cells: &[u8]) -> bool {
        self.record(|| Call::PutText(left, top, right, bottom, cells.to_vec()));
        let Some(area) = self.text_area(left, top, right, bottom) else { return false };
        for ((column, row), &[code, attribute]) in area.cells().zip(cells.as_chunks().0) {
            self.screen_mut().set_cell(column, row, Cell { code, attribute });
        }
        true
    }

    /// A box of the screen's cells, if its corners are in order and on the screen.
    pub(crate) fn text_area(&self, left: i32, top: i32, right: i32, bottom: i32) -> Option<Area> {
        let whole = Area::whole(self.screen().mode());
        let ((left, top), (right, bottom)) =
            (cell_in(whole, left, top)?, cell_in(whole, right, bottom)?);
        (left <= right && top <= bottom).then_some(Area { left, top, right, bottom })
    }

    pub(crate) fn console(&mut self) -> (&mut Console, &mut Screen) {
        let (console, screen) = (&mut self.board.console, self.graphics.screen_mut());
        // `Graphics::initgraph` changes the mode with no word to the console.
        if console.mode != screen.mode() {
            *console = Console::new(screen.mode());
        }
        (console, screen)
    }
}

/// The cell at column `x` and row `y` of `area`, if it has one.
fn cell_in(area: Area, x: i32, y: i32) -> Option<(usize, usize)> {
    let column = area.left + usize::try_from(x).ok()?.checked_sub(1)?;
    let row = area.top + usize::try_from(y).ok()?.checked_sub(1)?;
    (column <= area.right && row <= area.bottom).then_some((column, row))
}
