//! A program's console text, as bytes of code page 437 and attribute bytes.

use crate::Pc;
use crate::bgi::Argument::{Array, Number};
use crate::bgi::{Argument, Color, LIGHTGRAY};

/// conio.h's `C80`.
const COLOR_80_COLUMNS: i32 = 3;

/// Carries out the message, and says so, if it is one that changes the console.
pub fn write(pc: &mut Pc, name: &str, arguments: &[Argument]) -> bool {
    match (name, arguments) {
        ("print", [Array(bytes)]) => {
            pc.print_bytes(&narrow(bytes));
        }
        ("cputs", [Array(bytes)]) => {
            pc.cputs_bytes(&narrow(bytes));
        }
        (
            "puttext",
            &[Number(left), Number(top), Number(right), Number(bottom), Array(ref bytes)],
        ) => {
            pc.puttext(left, top, right, bottom, &narrow(bytes));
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

fn narrow(bytes: &[i32]) -> Vec<u8> {
    bytes.iter().map(|&byte| byte as u8).collect()
}

/// The members of `struct text_info`.
pub fn gettextinfo(pc: &mut Pc) -> Vec<i32> {
    let cursor = [pc.wherex(), pc.wherey()];
    let (console, _) = pc.console();
    let (window, rows) = (console.window, console.mode.rows);
    let corners = [window.left, window.top, window.right, window.bottom].map(|n| n as i32 + 1);
    let attributes = [console.attribute, LIGHTGRAY.index()].map(i32::from);
    [&corners[..], &attributes, &[COLOR_80_COLUMNS, rows as i32, 80], &cursor].concat()
}
