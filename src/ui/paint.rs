//! Fills, bevels and window frames.

use super::{CELL_HEIGHT, CELL_WIDTH, DESKTOP, Ink, Rect, centered};
use crate::bgi::*;

pub fn fill(pc: &mut Graphics, area: Rect, color: Color) {
    if area.width > 0 && area.height > 0 {
        pc.setfillstyle(SOLID_FILL, color);
        pc.bar(area.left, area.top, area.right(), area.bottom());
    }
}

/// Paints every other pixel, like a chessboard, and leaves the rest: a fill pattern would turn them
/// black. Over a fill, this mixes two colours.
pub fn dither(pc: &mut Graphics, area: Rect, color: Color) {
    pc.setcolor(color);
    for y in area.top..=area.bottom() {
        let every_other = if (area.left + y) % 2 == 0 { 0x5555 } else { 0xaaaa };
        pc.setlinestyle(USERBIT_LINE, every_other, NORM_WIDTH);
        pc.line(area.left, y, area.right(), y);
    }
    pc.setlinestyle(SOLID_LINE, 0, NORM_WIDTH);
}

/// The blue behind everything.
pub fn desktop(pc: &mut Graphics) {
    fill(pc, DESKTOP, BLUE);
}

/// Shades the rim of `area`, `depth` pixels deep: raised if the top left is the lighter colour.
pub fn bevel(pc: &mut Graphics, area: Rect, depth: i32, top_left: Color, bottom_right: Color) {
    for rim in (0..depth).map(|inset| area.inset(inset)) {
        pc.setcolor(bottom_right);
        pc.line(rim.left, rim.bottom(), rim.right(), rim.bottom());
        pc.line(rim.right(), rim.top, rim.right(), rim.bottom());
        pc.setcolor(top_left);
        pc.line(rim.left, rim.top, rim.right() - 1, rim.top);
        pc.line(rim.left, rim.top, rim.left, rim.bottom() - 1);
    }
}

/// The shadow that `area` casts down and to the right.
pub fn shadow(pc: &mut Graphics, area: Rect) {
    const DEPTH: i32 = 6;
    fill(pc, Rect::new(area.right() + 1, area.top + DEPTH, DEPTH, area.height), BLACK);
    fill(pc, Rect::new(area.left + DEPTH, area.bottom() + 1, area.width, DEPTH), BLACK);
}

/// A box with a double line, a title and a shadow. Returns the part inside the line.
pub fn window(pc: &mut Graphics, area: Rect, title: &str, ink: Ink) -> Rect {
    shadow(pc, area);
    fill(pc, area, ink.1);
    pc.setcolor(ink.0);
    for inset in [0, 2] {
        let (right, bottom) = (area.right() - 3 - inset, area.bottom() - 3 - inset);
        pc.rectangle(area.left + 3 + inset, area.top + 6 + inset, right, bottom);
    }
    if !title.is_empty() {
        centered(pc, area.line(0), &format!(" {title} "), ink);
    }
    let width = area.width - 2 * CELL_WIDTH;
    Rect::new(area.left + CELL_WIDTH, area.top + CELL_HEIGHT, width, area.height - CELL_HEIGHT - 8)
}
