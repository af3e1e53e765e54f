//! The title screen. C: the drawing half of `Welcome`, though the design is ours.

use super::margins::{KeyList, MIDDLE};
use super::original::{SIZE, draw_block};
use crate::games::tetris::variant::Variant;
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

pub const KEYS: KeyList = KeyList {
    first: Rect::new(92, 392, 96, SIZE),
    step: (122, 0),
    name_width: 32,
    keys: &[(VK_F1, "Help"), (VK_F4, "Options"), (VK_F6, "Demo"), (VK_F10, "Leave")],
};

/// Each digit is a block of that colour.
#[rustfmt::skip]
const TITLE: [&str; 5] = [
    "444 666 eee 222 333 555",
    " 4  6    e  2 2  3  5  ",
    " 4  66   e  22   3  555",
    " 4  6    e  2 2  3    5",
    " 4  666  e  2 2 333 555",
];

pub fn draw(pc: &mut Pc, resuming: bool) {
    for (y, row) in (3..).zip(TITLE) {
        for (x, digit) in (-1..).zip(row.chars()) {
            if let Some(color) = digit.to_digit(16) {
                pc.setfillstyle(SOLID_FILL, Color::new(color as i32));
                draw_block(pc, x, y);
            }
        }
    }
    let credit = "A port of Chen Chang's Russia.c for Turbo C 2.0";
    ui::centered(pc, Rect::new(0, 216, 2 * MIDDLE, SIZE), credit, Ink(LIGHTGRAY, BLACK));
    let prompt = if resuming { "Press any key to go on" } else { "Press any key" };
    ui::big_text(pc, MIDDLE, 256, 2, WHITE, prompt);
    Variant::ALL.into_iter().for_each(|variant| draw_choice(pc, variant));
    KEYS.draw(pc, &[]);
}

/// Not `cleardevice`, which would take the shell's message line with it.
pub fn erase(pc: &mut Pc) {
    ui::fill(pc, ui::DESKTOP, BLACK);
}

fn place_of(variant: Variant) -> Rect {
    Rect::new(MIDDLE - 256 + 176 * variant as i32, 304, 160, 68)
}

pub fn variant_at(x: i32, y: i32) -> Option<Variant> {
    Variant::ALL.into_iter().find(|&variant| place_of(variant).contains(x, y))
}

/// Classic, which any other key starts too, has the brighter box.
fn draw_choice(pc: &mut Pc, variant: Variant) {
    let (area, title) = (place_of(variant), variant.title());
    let (depth, rim) = if variant == Variant::Classic { (2, WHITE) } else { (1, DARKGRAY) };
    ui::bevel(pc, area, depth, rim, rim);
    let (x, y) = (area.middle().0, area.top + 9);
    ui::big_text(pc, x, y, 2, WHITE, title);
    ui::big_text(pc, x, y, 2, YELLOW, &format!("{:1$}", &title[..1], title.len()));
    for (index, line) in variant.description().into_iter().enumerate() {
        ui::centered(pc, area.line(index).shifted(0, 30), line, Ink(LIGHTGRAY, BLACK));
    }
}
