//! The video services, on interrupt 0x10. AH says which is meant.

use super::Regs;
use super::console::{Area, Console};
use super::regs::word;
use super::rom::{self, RomFont};
use crate::vga::{Cell, Levels, Screen};

pub const SET_MODE: u8 = 0x00;
pub const SET_CURSOR_SHAPE: u8 = 0x01;
pub const MOVE_CURSOR: u8 = 0x02;
const FIND_CURSOR: u8 = 0x03;
const SHOW_PAGE: u8 = 0x05;
pub const SCROLL_UP: u8 = 0x06;
pub const SCROLL_DOWN: u8 = 0x07;
const READ_CELL: u8 = 0x08;
const WRITE_CELLS: u8 = 0x09;
pub const WRITE_CHARACTERS: u8 = 0x0a;
const CGA_PALETTE: u8 = 0x0b;
const WRITE_PIXEL: u8 = 0x0c;
const READ_PIXEL: u8 = 0x0d;
const TELETYPE: u8 = 0x0e;
const GET_MODE: u8 = 0x0f;
const PALETTE: u8 = 0x10;
const FONT: u8 = 0x11;
const CONFIGURATION: u8 = 0x12;
const WRITE_STRING: u8 = 0x13;
const DISPLAY_KIND: u8 = 0x1a;

/// The cells from one page of 80x25 to the next.
const TEXT_PAGE: usize = 0x800;

/// Whether a call only asks, and so has no place in a trace.
pub fn only_asks(r: Regs) -> bool {
    matches!(r.ah(), FIND_CURSOR | READ_CELL | READ_PIXEL | GET_MODE | CONFIGURATION | DISPLAY_KIND)
        || matches!(r.ax, 0x1007 | 0x1009 | 0x1015 | 0x1017 | 0x1130)
}

/// The offset in ES, and the length, of the memory that a call reads or fills.
pub fn buffer(r: Regs) -> Option<(u16, usize)> {
    let count = usize::from(r.cx);
    match r.ax {
        0x1002 | 0x1009 => Some((r.dx, 17)),
        0x1012 | 0x1017 => Some((r.dx, 3 * count.min(256))),
        0x1100 | 0x1110 => Some((r.bp, usize::from(r.bh()) * count.min(256))),
        0x1300 | 0x1301 => Some((r.bp, count)),
        0x1302 | 0x1303 => Some((r.bp, 2 * count)),
        _ => None,
    }
}

/// The page that is shown.
pub fn page(screen: &Screen) -> u8 {
    (screen.visual_page() + screen.text().start() / TEXT_PAGE) as u8
}

/// The lines in a row of text, on a real VGA.
pub fn character_height(screen: &Screen) -> usize {
    let mode = screen.mode();
    (if mode.is_text() { 400 } else { mode.height }) / mode.rows
}

/// Carries out any service but [`SET_MODE`]. `None` if there is no such service.
pub fn call(
    console: &mut Console,
    screen: &mut Screen,
    mut r: Regs,
    buffer: &mut [u8],
) -> Option<Regs> {
    let (mode, (column, row)) = (screen.mode(), console.cursor);
    let (x, y) = (usize::from(r.cx), usize::from(r.dx));
    let is_on_screen = x < mode.width && y < mode.height && !mode.is_text();
    match r.ah() {
        SET_CURSOR_SHAPE => screen.set_cursor_shape([r.ch(), r.cl()]),
        MOVE_CURSOR => console.cursor = nearest_cell(console, r.dl(), r.dh()),
        FIND_CURSOR => {
            r.cx = u16::from_be_bytes(screen.text().cursor_shape);
            r.dx = word(row as u8, column as u8);
        }
        SHOW_PAGE if mode.is_text() => screen.set_text_start(usize::from(r.al()) * TEXT_PAGE),
        SHOW_PAGE => screen.set_visual_page(r.al().into()),
        SCROLL_UP | SCROLL_DOWN => scroll(console, screen, r),
        READ_CELL => r.ax = word(screen.cell(column, row).attribute, screen.cell(column, row).code),
        WRITE_CELLS | WRITE_CHARACTERS => repeat_character(console, screen, r),
        CGA_PALETTE if r.bh() == 0 && !mode.is_text() => {
            screen.palette_mut().choose_cga_background(r.bl())
        }
        CGA_PALETTE if mode.depth == 2 => {
            screen.palette_mut().choose_cga_colors(r.bl() % 2 == 1, true)
        }
        WRITE_PIXEL if is_on_screen => {
            let flips = r.al() >= 0x80 && mode.depth < 8;
            let old = if flips { screen.rows(y..y + 1)[x] } else { 0 };
            screen.set_pixel(x, y, old ^ r.al());
        }
        READ_PIXEL if is_on_screen => r.ax = word(r.ah(), screen.rows(y..y + 1)[x]),
        CGA_PALETTE | WRITE_PIXEL | READ_PIXEL => {}
        TELETYPE => console.teletype(screen, r.al(), (!mode.is_text()).then_some(r.bl() % 16)),
        GET_MODE => {
            (r.ax, r.bx) = (word(mode.columns() as u8, mode.number), word(page(screen), r.bl()))
        }
        PALETTE => return palette(screen, r, buffer),
        FONT => return font(console, screen, r, buffer),
        // A colour card with 256 KB.
        CONFIGURATION if r.bl() == 0x10 => (r.bx, r.cx) = (0x0003, 0x0009),
        CONFIGURATION => r.ax = word(r.ah(), CONFIGURATION),
        WRITE_STRING => write_string(console, screen, r, buffer),
        // A VGA with a colour monitor.
        DISPLAY_KIND => (r.ax, r.bx) = (DISPLAY_KIND.into(), 0x0008),
        _ => return None,
    }
    Some(r)
}

fn nearest_cell(console: &Console, column: u8, row: u8) -> (usize, usize) {
    let whole = Area::whole(console.mode);
    (usize::from(column).min(whole.right), usize::from(row).min(whole.bottom))
}

/// Scrolling by no lines clears the box.
fn scroll(console: &Console, screen: &mut Screen, r: Regs) {
    let (left, top) = nearest_cell(console, r.cl(), r.ch());
    let (right, bottom) = nearest_cell(console, r.dl(), r.dh());
    let area = Area { left, top, right, bottom };
    let attribute = if console.mode.is_text() { r.bh() } else { r.bh() << 4 | 0x0f };
    match isize::from(r.al()) {
        _ if left > right => {}
        0 => area.clear(screen, attribute),
        lines => area.scroll(screen, if r.ah() == SCROLL_UP { lines } else { -lines }, attribute),
    }
}

/// Writes from the cursor on, which stays. On graphics, BL is a colour and not an attribute.
fn repeat_character(console: &Console, screen: &mut Screen, r: Regs) {
    let (mode, (column, row)) = (console.mode, console.cursor);
    let cells = Area::whole(mode).cells().skip(row * mode.columns() + column);
    for (column, row) in cells.take(r.cx.into()) {
        let old = screen.cell(column, row).attribute;
        let attribute = match (mode.is_text(), r.ah()) {
            (true, WRITE_CELLS) => r.bl(),
            (true, _) => old,
            (false, _) => r.bl() % 16,
        };
        screen.set_cell(column, row, Cell { code: r.al(), attribute });
        if mode.depth == 8 {
            screen.draw_character(column, row, r.al(), [r.bl(), 0]);
        }
    }
}

/// Bit 0 of AL lets the cursor move, and bit 1 says that each character has an attribute after it.
fn write_string(console: &mut Console, screen: &mut Screen, r: Regs, text: &[u8]) {
    let before = console.cursor;
    console.cursor = nearest_cell(console, r.dl(), r.dh());
    for cell in text.chunks(if r.al() & 2 == 0 { 1 } else { 2 }) {
        console.teletype(screen, cell[0], cell.get(1).copied().or(Some(r.bl())));
    }
    if r.al() & 1 == 0 {
        console.cursor = before;
    }
}

fn palette(screen: &mut Screen, mut r: Regs, buffer: &mut [u8]) -> Option<Regs> {
    let (register, entry) = (usize::from(r.bl()), usize::from(r.bl()));
    let six_bits = |levels: Levels| levels.map(|level| level % 64);
    match r.al() {
        0x00 if register < 16 => screen.palette_mut().registers[register] = r.bh() % 64,
        // The border, which is not shown.
        0x00 | 0x01 => {}
        0x02 => {
            let registers = screen.palette_mut().registers.iter_mut();
            registers.zip(buffer).for_each(|(register, value)| *register = *value % 64);
        }
        0x03 => screen.set_blinking(r.bl() != 0),
        0x07 => r.bx = word(screen.palette().registers[register % 16], r.bl()),
        0x09 => buffer.iter_mut().zip(screen.palette().registers).for_each(|(to, from)| *to = from),
        0x10 => screen.palette_mut().dac[entry] = six_bits([r.dh(), r.ch(), r.cl()]),
        0x12 => {
            let entries = screen.palette_mut().dac[entry..].iter_mut();
            entries.zip(buffer.as_chunks().0).for_each(|(to, &from)| *to = six_bits(from));
        }
        0x15 => {
            let [red, green, blue] = screen.palette().dac[entry];
            (r.dx, r.cx) = (word(red, r.dl()), word(green, blue));
        }
        0x17 => {
            let levels = screen.palette().dac[entry..].as_flattened();
            buffer.iter_mut().zip(levels).for_each(|(to, &from)| *to = from);
        }
        _ => return None,
    }
    Some(r)
}

fn font(console: &mut Console, screen: &mut Screen, mut r: Regs, buffer: &[u8]) -> Option<Regs> {
    match r.al() {
        0x00 | 0x10 if r.bh() > 0 => {
            let stretch = |rows: &[u8]| {
                std::array::from_fn(|line| rows[line * rows.len() / 16].reverse_bits())
            };
            screen.load_font(r.dl(), buffer.chunks(r.bh().into()).map(stretch));
        }
        // Loading the ROM's font of 14, 8 or 16 lines changes the number of rows to suit.
        0x11 | 0x12 | 0x14 if screen.mode().is_text() => {
            screen.set_text_rows([28, 50, 0, 25][usize::from(r.al() - 0x11)]);
            *console = Console { attribute: console.attribute, ..Console::new(screen.mode()) };
        }
        0x01..=0x04 => {}
        0x30 => {
            let font = match r.bh() {
                0 | 4 => rom::UPPER_8X8,
                1 => RomFont::of_height(character_height(screen)),
                2 | 5 => rom::FONT_8X14,
                3 => rom::FONT_8X8,
                _ => rom::FONT_8X16,
            };
            (r.es, r.bp, r.cx) = (font.segment, font.offset, character_height(screen) as u16);
            r.dx = word(r.dh(), (screen.mode().rows - 1) as u8);
        }
        _ => return None,
    }
    Some(r)
}
