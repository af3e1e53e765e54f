//! The reader's screen: a tab for each program, over an editor's window.

use super::page::{NARROW, Row, View};
use super::{font, syntax};
use crate::lessons::{TWINS, Twin};
use crate::prelude::*;
use crate::ui::{self, CELL_WIDTH, DESKTOP, Ink, MENU_BAR, MESSAGE_LINE, Rect};

pub const ROWS_IN_VIEW: usize = 31;
const TEXT: Rect = Rect::new(8, 36, 620, ROWS_IN_VIEW as i32 * font::HEIGHT);
const RIGHT_COLUMN: i32 = TEXT.right() + 1 - NARROW as i32 * font::WIDTH;
const DIVIDER: i32 = RIGHT_COLUMN - 5;
pub const SCROLL_BAR: Rect = Rect::new(632, 32, CELL_WIDTH, 408);

/// The key and the word on each twin's tab.
pub const TABS: [(char, &str); TWINS.len()] = [
    ('1', "Screen"),
    ('2', "Codes"),
    ('3', "Keys"),
    ('4', "Block"),
    ('5', "Timer"),
    ('6', "Shapes"),
    ('T', "Tetris"),
    ('M', "Mines"),
    ('S', "Soko"),
    ('0', "2048"),
    ('G', "Go"),
];

pub fn tab_place(index: usize) -> Rect {
    let width = MENU_BAR.width / TABS.len() as i32;
    Rect { left: index as i32 * width, width, ..MENU_BAR }
}

pub fn tabs(pc: &mut Pc, chosen: usize) {
    for (index, (key, word)) in TABS.into_iter().enumerate() {
        let (paper, ink) = if index == chosen { (BLUE, WHITE) } else { (LIGHTGRAY, BLACK) };
        let key_ink = if index == chosen { YELLOW } else { RED };
        let place = tab_place(index);
        ui::fill(pc, place, paper);
        let x = ui::label(pc, place.left, place.top, &format!(" {key} "), Ink(key_ink, paper));
        ui::label(pc, x, place.top, word, Ink(ink, paper));
    }
}

/// The names of the files in view, each with the part of the window's top edge that it heads.
pub fn headings(twin: &Twin, view: View) -> Vec<(Rect, View, String)> {
    let c = format!("Turbo C: {}", twin.c_name);
    let rust = format!("Rust: {}", twin.rust_name);
    let whole = DESKTOP.line(0).shifted(0, 2);
    let half = Rect { width: whole.width / 2, ..whole };
    match view {
        View::Both => vec![(half, View::C, c), (half.shifted(half.width, 0), View::Rust, rust)],
        View::C => vec![(whole, View::Both, c)],
        View::Rust => vec![(whole, View::Both, rust)],
    }
}

pub fn window(pc: &mut Pc, twin: &Twin, view: View) {
    ui::desktop(pc);
    pc.setcolor(WHITE);
    for inset in [0, 2] {
        let frame = Rect::new(1, DESKTOP.top + 8, 637, DESKTOP.height - 10).inset(inset);
        pc.rectangle(frame.left, frame.top, frame.right(), frame.bottom());
    }
    for (place, _, name) in headings(twin, view) {
        ui::centered(pc, place, &format!(" {name} "), Ink(WHITE, BLUE));
    }
}

pub fn text(pc: &mut Pc, rows: &[Row], view: View) {
    ui::fill(pc, TEXT, BLUE);
    if view == View::Both {
        pc.setcolor(WHITE);
        pc.line(DIVIDER, DESKTOP.top + 10, DIVIDER, DESKTOP.bottom() - 4);
    }
    for (index, row) in (0..).zip(rows.iter().take(ROWS_IN_VIEW)) {
        let y = TEXT.top + index * font::HEIGHT;
        font::write(pc, TEXT.left, y, &row.left);
        font::write(pc, RIGHT_COLUMN, y, &row.right);
    }
}

pub fn message(pc: &mut Pc, text: &str, paper: Color) {
    let line = ui::fit(&format!(" {text}"), MESSAGE_LINE.columns());
    ui::label(pc, MESSAGE_LINE.left, MESSAGE_LINE.top, &line, Ink(BLACK, paper));
}

/// The launcher's card: a loop in both languages, over the block that it moves.
pub fn picture(pc: &mut Pc, area: Rect) {
    const C: &str = "/* C */\nfor (;;) {\n  Erase(x);\n  x++;\n  Draw(x);\n}";
    const RUST: &str = "// Rust\nloop {\n  erase(x);\n  x += 1;\n  draw(x);\n}";
    let screen = Rect { top: area.bottom() - 37, height: 38, ..area };
    ui::fill(pc, area, BLUE);
    for (left, source) in [(area.left + 8, C), (area.middle().0 + 8, RUST)] {
        for (index, line) in (0..).zip(syntax::highlight(source)) {
            font::write(pc, left, area.top + 6 + index * font::HEIGHT, &line);
        }
    }
    pc.setcolor(WHITE);
    pc.line(area.middle().0, area.top, area.middle().0, screen.top);
    ui::fill(pc, screen, BLACK);
    pc.line(screen.left, screen.top, screen.right(), screen.top);
    for (step, style) in (0..).zip([WIDE_DOT_FILL, CLOSE_DOT_FILL, INTERLEAVE_FILL, SOLID_FILL]) {
        let (left, top) = (screen.left + 26 + 36 * step, screen.top + 11);
        pc.setfillstyle(style, YELLOW);
        pc.bar(left, top, left + 15, top + 15);
    }
}
