//! What is ours on the classic screen: the title, and all that lies outside the original's area.

use super::rules::Piece;
use super::screen::{self, LABEL_TO_NUMBER, SIZE, corner};
use crate::games::tetris::player::Cells;
use crate::prelude::*;
use crate::ui::{self, HotKey, Ink, Rect};

const PLAY_KEYS: [HotKey; 7] = [
    HotKey::new(VK_LEFT, "←", "Left"),
    HotKey::new(VK_RIGHT, "→", "Right"),
    HotKey::new(VK_DOWN, "↓", "Down"),
    HotKey::new(VK_UP, "↑", "Turn"),
    HotKey::new(VK_SPACE, "Space", "Turn"),
    HotKey::new(VK_END, "End", "Pause"),
    HotKey::new(VK_ESC, "Esc", "Give up"),
];

const SHELL_KEYS: [HotKey; 8] = [
    HotKey::new(VK_F1, "F1", "Help"),
    HotKey::new(VK_F2, "F2", "New game"),
    HotKey::new(VK_F4, "F4", "Options"),
    HotKey::new(VK_F5, "F5", "Hint"),
    HotKey::new(VK_F6, "F6", "Demo"),
    HotKey::new(VK_F7, "F7", "Scores"),
    HotKey::new(VK_F9, "F9", "Menu"),
    HotKey::new(VK_F10, "F10", "Leave"),
];

const KEY_SPACING: i32 = 24;
const RIGHT_MARGIN: i32 = 496;
const BANNER: Rect = Rect::new(96, 44, 448, 20);

#[rustfmt::skip]
const TITLE: [&str; 5] = [
    "444 666 eee 222 333 555",
    " 4  6    e  2 2  3  5  ",
    " 4  66   e  22   3  555",
    " 4  6    e  2 2  3    5",
    " 4  666  e  2 2 333 555",
];

/// The title screen, spelt in blocks. C: `Welcome`, though the design is ours.
pub fn welcome(pc: &mut Pc, resuming: bool) {
    for (y, row) in (3..).zip(TITLE) {
        for (x, digit) in (-1..).zip(row.chars()) {
            if let Some(color) = digit.to_digit(16) {
                screen::draw_block(pc, x, y, Color::new(color as i32));
            }
        }
    }
    for (x, shape) in [(-2, 1), (2, 5), (6, 8), (10, 17), (14, 18), (18, 12), (22, 14)] {
        screen::draw_piece(pc, Piece { shape, x, y: 16 });
    }
    let line = |y| Rect::new(0, y, 624, ui::CELL_HEIGHT);
    ui::centered(
        pc,
        line(216),
        "A port of Chen Chang's Russia.c for Turbo C 2.0",
        Ink(LIGHTGRAY, BLACK),
    );
    let prompt = if resuming { "Press any key to go on" } else { "Press any key" };
    ui::big_text(pc, 312, 256, 2, WHITE, prompt);
    ui::centered(
        pc,
        line(392),
        "F1 Help    F4 Modern rules    F6 Demo    F10 Leave",
        Ink(GREEN, BLACK),
    );
}

/// Not `cleardevice`, which would take the shell's message line with it.
pub fn erase_title(pc: &mut Pc) {
    ui::fill(pc, ui::DESKTOP, BLACK);
}

/// Each key in the margins, with the box that it is written in.
fn key_places() -> impl Iterator<Item = (Rect, HotKey)> {
    let column = |left: i32, top: i32, keys: &'static [HotKey]| {
        (0..)
            .zip(keys)
            .map(move |(row, &key)| (Rect::new(left, top + row * KEY_SPACING, 120, SIZE), key))
    };
    column(24, 80, &PLAY_KEYS).chain(column(RIGHT_MARGIN, 80, &SHELL_KEYS))
}

pub fn key_at(x: i32, y: i32) -> Option<Key> {
    key_places().find(|(place, _)| place.inset(-4).contains(x, y)).map(|(_, hot_key)| hot_key.key)
}

pub fn draw_margins(pc: &mut Pc, best: Option<&str>) {
    for (place, key) in key_places() {
        let action_left = place.left + if place.left == RIGHT_MARGIN { 40 } else { 56 };
        ui::label(pc, place.left, place.top, key.name, Ink(YELLOW, BLACK));
        ui::label(pc, action_left, place.top, key.action, Ink(LIGHTGRAY, BLACK));
    }
    let top = corner(0, 14).1;
    screen::msg_board(pc, RIGHT_MARGIN, top, "Best");
    screen::num_board(pc, RIGHT_MARGIN, top + LABEL_TO_NUMBER, best.unwrap_or("0"));
}

/// A line above the board. The original pauses and waits without a word.
pub fn draw_banner(pc: &mut Pc, text: &str) {
    ui::fill(pc, BANNER, BLACK);
    ui::big_text(pc, 312, BANNER.top, 2, YELLOW, text);
}

pub fn draw_hint(pc: &mut Pc, landing: Cells) {
    pc.setcolor(LIGHTGREEN);
    for (x, y) in landing.into_iter().filter(|&(_, y)| y >= 0) {
        let (left, top) = corner(x + 1, y + 1);
        pc.rectangle(left + 2, top + 2, left + SIZE - 2, top + SIZE - 2);
        pc.rectangle(left + 3, top + 3, left + SIZE - 3, top + SIZE - 3);
    }
}
