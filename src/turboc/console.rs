//! A program's console text, as bytes of code page 437 and attribute bytes.

use crate::Pc;
use crate::bgi::Argument::{Array, Number};
use crate::bgi::{Argument, Color, LIGHTGRAY};
use crate::bios::console::{COLUMNS, Cell};

/// conio.h's `C80`.
const COLOR_80_COLUMNS: i32 = 3;

/// Carries out the message, and says so, if it is one that changes the console.
pub fn write(pc: &mut Pc, name: &str, arguments: &[Argument]) -> bool {
    match (name, arguments) {
        ("print", [Array(bytes)]) => {
            let (console, screen) = pc.console();
            bytes.iter().for_each(|&byte| console.write_plain(screen, byte as u8));
        }
        ("cputs", [Array(bytes)]) => {
            let (console, screen) = pc.console();
            bytes.iter().for_each(|&byte| console.write_in_window(screen, byte as u8));
        }
        (
            "puttext",
            &[Number(left), Number(top), Number(right), Number(bottom), Array(ref bytes)],
        ) => {
            puttext(pc, [left, top, right, bottom], bytes);
        }
        ("window", &[Number(left), Number(top), Number(right), Number(bottom)]) => {
            pc.window(left, top, right, bottom);
        }
        ("gotoxy", &[Number(x), Number(y)]) => pc.gotoxy(x, y),
        ("textcolor", &[Number(color)]) => pc.textcolor(Color::new(color)),
        ("textbackground", &[Number(color)]) => pc.textbackground(Color::new(color)),
        ("clrscr", []) => pc.clrscr(),
        ("clreol", []) => pc.clreol(),
        ("delline", []) => pc.delline(),
        ("insline", []) => pc.insline(),
        _ => return false,
    }
    true
}

/// The character and the attribute of each cell in a box.
pub fn gettext(pc: &mut Pc, corners: [i32; 4]) -> Vec<u8> {
    let places = cells_in(pc, corners);
    let cells = places.into_iter().map(|(column, row)| pc.console().0.cell(column, row));
    cells.flat_map(|cell| [cell.byte, attribute(cell.ink, cell.paper)]).collect()
}

fn puttext(pc: &mut Pc, corners: [i32; 4], bytes: &[i32]) {
    for ((column, row), &[byte, attribute]) in
        cells_in(pc, corners).into_iter().zip(bytes.as_chunks().0)
    {
        let (ink, paper) = (Color::new(attribute), Color::new(attribute / 16 % 8));
        let (console, screen) = pc.console();
        console.set_cell(screen, column, row, Cell { byte: byte as u8, ink, paper });
    }
}

/// The members of `struct text_info`.
pub fn gettextinfo(pc: &mut Pc) -> Vec<i32> {
    let cursor = [pc.wherex(), pc.wherey()];
    let (console, _) = pc.console();
    let (window, rows) = (console.window, console.whole().bottom + 1);
    let corners = [window.left, window.top, window.right, window.bottom].map(|n| n as i32 + 1);
    let attributes = [attribute(console.ink, console.paper), LIGHTGRAY.index()].map(i32::from);
    [&corners[..], &attributes, &[COLOR_80_COLUMNS, rows as i32, COLUMNS as i32], &cursor].concat()
}

fn attribute(ink: Color, paper: Color) -> u8 {
    16 * paper.index() + ink.index()
}

/// The column and row of each cell in a box, in reading order; none if it is not on the screen.
fn cells_in(pc: &Pc, [left, top, right, bottom]: [i32; 4]) -> Vec<(usize, usize)> {
    let Some(area) = pc.text_area(left, top, right, bottom) else { return Vec::new() };
    let row = |row| (area.left..=area.right).map(move |column| (column, row));
    (area.top..=area.bottom).flat_map(row).collect()
}
