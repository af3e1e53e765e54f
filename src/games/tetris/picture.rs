//! The three variants' pictures in the launcher.

use super::modern::{Kind, draw_tile};
use crate::prelude::*;
use crate::ui::{self, Rect};

/// A letter for each tile, which names its piece.
type Well = [&'static str; 8];

#[rustfmt::skip]
const STACK: Well = [
    "...........",
    "...........",
    "....TTT...I",
    "J....T....I",
    "JJJ....SS.I",
    "OOZZ..SSL.I",
    "OOSZZ.LLLOO",
    "IIIIJJ.ZZOO",
];

#[rustfmt::skip]
const READY_FOR_FOUR_ROWS: Well = [
    "...........",
    "...........",
    "..........I",
    "..........I",
    "LLLSSJJJOOI",
    "LTSSZZLJOOI",
    "TTTJJZZLOO.",
    "IIIIJJLLOO.",
];

/// The original shows only the falling piece in colour.
pub fn classic(pc: &mut Pc, area: Rect) {
    draw_cells(pc, area, STACK, |pc, cell, kind| {
        let color = kind.map_or(DARKGRAY, |kind| if kind == Kind::T { YELLOW } else { WHITE });
        ui::fill(
            pc,
            Rect::new(cell.left + 1, cell.top + 1, cell.width - 1, cell.height - 1),
            color,
        );
    });
}

pub fn marathon(pc: &mut Pc, area: Rect) {
    draw_cells(pc, area, STACK, modern_cell);
}

pub fn sprint(pc: &mut Pc, area: Rect) {
    draw_cells(pc, area, READY_FOR_FOUR_ROWS, modern_cell);
    let x = area.middle().0 - 8;
    ui::big_text(pc, x, area.top + 22, 2, YELLOW, "40 rows");
    ui::big_text(pc, x, area.top + 43, 2, WHITE, "0:42.1");
}

fn modern_cell(pc: &mut Pc, cell: Rect, kind: Option<Kind>) {
    if let Some(kind) = kind {
        draw_tile(pc, cell, kind);
    }
}

fn draw_cells(pc: &mut Pc, area: Rect, well: Well, draw: fn(&mut Pc, Rect, Option<Kind>)) {
    ui::fill(pc, area, BLACK);
    let size = area.height / well.len() as i32;
    for (y, row) in (0..).zip(well) {
        for (x, letter) in (0..).zip(row.chars()) {
            let cell = Rect::new(area.left + x * size, area.top + y * size, size, size);
            draw(pc, cell, Kind::from_letter(letter));
        }
    }
}
