//! Console text: standard output, and `conio.h`. Columns and rows count from 1.

use super::{Pc, PowerOff};
use crate::bgi::Color;
use crate::bios::console::{Area, BACKSPACE, Console};
use crate::vga::{Screen, font};

/// DOS reads lines of at most this many characters.
const LONGEST_INPUT: usize = 127;
const ESCAPE: u8 = 0x1b;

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
    pub fn print(&mut self, text: &str) {
        let (console, screen) = self.console();
        bytes(text).for_each(|byte| console.write_plain(screen, byte));
    }

    /// Writes inside the text window, in the text colours. A new line takes `\r\n`.
    pub fn cputs(&mut self, text: &str) {
        let (console, screen) = self.console();
        bytes(text).for_each(|byte| console.write_in_window(screen, byte));
    }

    /// Reads a line, showing it as it is typed. Backspace rubs out a character, and Esc all of them.
    pub fn gets(&mut self) -> Result<String, PowerOff> {
        let mut line = String::new();
        loop {
            self.console.flip_cursor(self.graphics.screen_mut());
            let key = self.bioskey(0)?;
            let (console, screen) = self.console();
            console.flip_cursor(screen);
            match (key.ascii(), key.char()) {
                (b'\r', _) => {
                    console.write_plain(screen, b'\n');
                    return Ok(line);
                }
                (BACKSPACE, _) => line.pop().into_iter().for_each(|_| console.rub_out(screen)),
                (ESCAPE, _) => line.drain(..).for_each(|_| console.rub_out(screen)),
                (byte, Some(character)) if line.chars().count() < LONGEST_INPUT => {
                    line.push(character);
                    console.write_plain(screen, byte);
                }
                _ => {}
            }
        }
    }

    /// Moves the cursor within the text window. A place outside it is ignored.
    pub fn gotoxy(&mut self, x: i32, y: i32) {
        if let Some(place) = cell_in(self.console.window, x, y) {
            self.console.cursor = place;
        }
    }

    /// The cursor's column in the text window.
    pub fn wherex(&self) -> i32 {
        self.console.cursor.0 as i32 - self.console.window.left as i32 + 1
    }

    /// The cursor's row in the text window.
    pub fn wherey(&self) -> i32 {
        self.console.cursor.1 as i32 - self.console.window.top as i32 + 1
    }

    /// Sets the colour of the characters that `cputs` writes.
    pub fn textcolor(&mut self, color: Color) {
        self.console.ink = color;
    }

    /// Sets the colour behind them. As on a PC, only the eight dark colours can be had.
    pub fn textbackground(&mut self, color: Color) {
        self.console.paper = Color::new(i32::from(color.index()) % 8);
    }

    /// Confines `conio.h` to a box of the screen, and puts the cursor in its corner. A box that does
    /// not fit the screen is ignored.
    pub fn window(&mut self, left: i32, top: i32, right: i32, bottom: i32) {
        if let Some(window) = self.text_area(left, top, right, bottom) {
            self.console.window = window;
            self.gotoxy(1, 1);
        }
    }

    /// Clears the text window to the background colour, and puts the cursor in its corner.
    pub fn clrscr(&mut self) {
        let (console, screen) = self.console();
        console.clear(screen, console.window);
        self.gotoxy(1, 1);
    }

    /// Clears from the cursor to the right edge of the text window.
    pub fn clreol(&mut self) {
        let (console, screen) = self.console();
        let (left, row) = console.cursor;
        console.clear(screen, Area { left, top: row, bottom: row, ..console.window });
    }

    /// Removes the cursor's row; those below it move up.
    pub fn delline(&mut self) {
        let (console, screen) = self.console();
        console.scroll_up(screen, from_cursor_down(console));
    }

    /// Opens an empty row at the cursor; those below it move down.
    pub fn insline(&mut self) {
        let (console, screen) = self.console();
        console.scroll_down(screen, from_cursor_down(console));
    }

    /// A box of the screen's cells, if its corners are in order and on the screen.
    pub(crate) fn text_area(&self, left: i32, top: i32, right: i32, bottom: i32) -> Option<Area> {
        let (left, top) = cell_in(self.console.whole(), left, top)?;
        let (right, bottom) = cell_in(self.console.whole(), right, bottom)?;
        (left <= right && top <= bottom).then_some(Area { left, top, right, bottom })
    }

    pub(crate) fn console(&mut self) -> (&mut Console, &mut Screen) {
        (&mut self.console, self.graphics.screen_mut())
    }
}

/// Text in code page 437, with its control characters left as they are.
fn bytes(text: &str) -> impl Iterator<Item = u8> {
    text.chars().map(|c| if c.is_ascii() { c as u8 } else { font::encode(c) })
}

/// The cell at column `x` and row `y` of `area`, if it has one.
fn cell_in(area: Area, x: i32, y: i32) -> Option<(usize, usize)> {
    let column = area.left + usize::try_from(x).ok()?.checked_sub(1)?;
    let row = area.top + usize::try_from(y).ok()?.checked_sub(1)?;
    (column <= area.right && row <= area.bottom).then_some((column, row))
}

/// `print` can leave the cursor below the window, which then has one row to give.
fn from_cursor_down(console: &Console) -> Area {
    Area { top: console.cursor.1.min(console.window.bottom), ..console.window }
}
