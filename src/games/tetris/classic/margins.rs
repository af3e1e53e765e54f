//! What is ours on the classic screen: the title, and all that lies outside the original's area.

use super::rules::Piece;
use super::screen::{self, LABEL_TO_NUMBER, SIZE, corner};
use crate::games::tetris::player::Cells;
use crate::prelude::*;
use crate::ui::{self, HotKey, Ink, Rect};

/// Keys written on the screen, where a click presses them.
struct KeyList {
    /// The box of the first, and how far on each next one is.
    first: Rect,
    step: (i32, i32),
    /// How many pixels there are for a key's name.
    name_width: i32,
    keys: &'static [HotKey],
}

const PLAY_KEYS: KeyList = KeyList {
    first: Rect::new(24, 80, 120, SIZE),
    step: (0, 24),
    name_width: 56,
    keys: &[
        HotKey::new(VK_LEFT, "←", "Left"),
        HotKey::new(VK_RIGHT, "→", "Right"),
        HotKey::new(VK_DOWN, "↓", "Down"),
        HotKey::new(VK_UP, "↑", "Turn"),
        HotKey::new(VK_SPACE, "Space", "Turn"),
        HotKey::new(VK_END, "End", "Pause"),
        HotKey::new(VK_ESC, "Esc", "Give up"),
    ],
};

const SHELL_KEYS: KeyList = KeyList {
    first: Rect::new(RIGHT_MARGIN, 80, 120, SIZE),
    step: (0, 24),
    name_width: 40,
    keys: &[
        HotKey::new(VK_F1, "F1", "Help"),
        HotKey::new(VK_F2, "F2", "New game"),
        HotKey::new(VK_F4, "F4", "Options"),
        HotKey::new(VK_F5, "F5", "Hint"),
        HotKey::new(VK_F6, "F6", "Demo"),
        HotKey::new(VK_F7, "F7", "Scores"),
        HotKey::new(VK_F9, "F9", "Menu"),
        HotKey::new(VK_F10, "F10", "Leave"),
    ],
};

const TITLE_KEYS: KeyList = KeyList {
    first: Rect::new(92, 392, 96, SIZE),
    step: (122, 0),
    name_width: 32,
    keys: &[
        HotKey::new(VK_F1, "F1", "Help"),
        HotKey::new(VK_F4, "F4", "Options"),
        HotKey::new(VK_F6, "F6", "Demo"),
        HotKey::new(VK_F10, "F10", "Leave"),
    ],
};

/// The middle of what the original draws, which is a little left of the screen's.
const MIDDLE: i32 = 312;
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
    let credit = "A port of Chen Chang's Russia.c for Turbo C 2.0";
    ui::centered(pc, Rect::new(0, 216, 2 * MIDDLE, SIZE), credit, Ink(LIGHTGRAY, BLACK));
    let prompt = if resuming { "Press any key to go on" } else { "Press any key" };
    ui::big_text(pc, MIDDLE, 256, 2, WHITE, prompt);
    TITLE_KEYS.draw(pc);
}

/// Not `cleardevice`, which would take the shell's message line with it.
pub fn erase_title(pc: &mut Pc) {
    ui::fill(pc, ui::DESKTOP, BLACK);
}

impl KeyList {
    fn places(&self) -> impl Iterator<Item = (Rect, &HotKey)> {
        (0..).map(|n| self.first.shifted(n * self.step.0, n * self.step.1)).zip(self.keys)
    }

    fn draw(&self, pc: &mut Pc) {
        for (place, key) in self.places() {
            ui::label(pc, place.left, place.top, key.name, Ink(YELLOW, BLACK));
            let left = place.left + self.name_width;
            ui::label(pc, left, place.top, key.action, Ink(LIGHTGRAY, BLACK));
        }
    }
}

pub fn key_at(on_title: bool, x: i32, y: i32) -> Option<Key> {
    let lists: &[KeyList] = if on_title { &[TITLE_KEYS] } else { &[PLAY_KEYS, SHELL_KEYS] };
    let mut places = lists.iter().flat_map(KeyList::places);
    places.find(|(place, _)| place.inset(-4).contains(x, y)).map(|(_, hot_key)| hot_key.key)
}

pub fn draw_margins(pc: &mut Pc, best: Option<&str>) {
    PLAY_KEYS.draw(pc);
    SHELL_KEYS.draw(pc);
    let top = corner(0, 14).1;
    screen::msg_board(pc, RIGHT_MARGIN, top, "Best");
    screen::num_board(pc, RIGHT_MARGIN, top + LABEL_TO_NUMBER, best.unwrap_or("0"));
}

/// A line above the board. The original pauses and waits without a word.
pub fn draw_banner(pc: &mut Pc, text: &str) {
    ui::fill(pc, BANNER, BLACK);
    ui::big_text(pc, MIDDLE, BANNER.top, 2, YELLOW, text);
}

pub fn draw_hint(pc: &mut Pc, landing: Cells) {
    pc.setcolor(LIGHTGREEN);
    for (x, y) in landing.into_iter().filter(|&(_, y)| y >= 0) {
        let (left, top) = corner(x + 1, y + 1);
        pc.rectangle(left + 2, top + 2, left + SIZE - 2, top + SIZE - 2);
        pc.rectangle(left + 3, top + 3, left + SIZE - 3, top + SIZE - 3);
    }
}
