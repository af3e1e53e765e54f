//! Tetris's picture in the launcher.

use super::modern::{Kind, draw_tile};
use crate::prelude::*;
use crate::ui::{self, Rect};

#[rustfmt::skip]
const WELL: [&str; 8] = [
    "....TTT....",
    ".....T.....",
    "..........I",
    "J.........I",
    "JJJ....SS.I",
    "OOZZ..SSL.I",
    "OOSZZ.LLLOO",
    "IIIIJJ.ZZOO",
];

pub fn draw(pc: &mut Pc, area: Rect) {
    ui::fill(pc, area, BLACK);
    let size = area.height / WELL.len() as i32;
    for (y, row) in (0..).zip(WELL) {
        for (x, letter) in (0..).zip(row.chars()) {
            if let Some(kind) = Kind::from_letter(letter) {
                draw_tile(
                    pc,
                    Rect::new(area.left + x * size, area.top + y * size, size, size),
                    kind,
                );
            }
        }
    }
}
