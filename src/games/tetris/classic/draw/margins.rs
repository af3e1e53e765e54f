//! What is ours on the classic screen: the title, and all that lies outside the original's area.

use super::original::{
    EMPTY, LABEL_TO_NUMBER, SIZE, corner, draw_block, draw_piece, msg_board, num_board,
};
use crate::games::tetris::classic::rules::Piece;
use crate::games::tetris::classic::state::{Phase, State};
use crate::games::tetris::shapes::Cells;
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

/// A column or a row of keys written on the screen, each of which can be clicked.
pub struct KeyList {
    /// The box of the first, and how far on each next one is.
    first: Rect,
    step: (i32, i32),
    /// How many pixels there are for a key's name.
    name_width: i32,
    /// Each with its action. A key that the player can change is `NO_KEY`.
    keys: &'static [(Key, &'static str)],
}

pub const PLAY_KEYS: KeyList = KeyList {
    first: Rect::new(24, 80, 120, SIZE),
    step: (0, 24),
    name_width: 56,
    keys: &[
        (NO_KEY, "Left"),
        (NO_KEY, "Right"),
        (NO_KEY, "Down"),
        (NO_KEY, "Turn"),
        (NO_KEY, "Turn"),
        (NO_KEY, "Pause"),
        (VK_ESC, "Give up"),
    ],
};

pub const SHELL_KEYS: KeyList = KeyList {
    first: Rect::new(RIGHT_MARGIN, 80, 120, SIZE),
    step: (0, 24),
    name_width: 40,
    keys: &[
        (VK_F1, "Help"),
        (VK_F2, "New game"),
        (VK_F4, "Options"),
        (VK_F5, "Hint"),
        (VK_F6, "Demo"),
        (VK_F7, "Scores"),
        (VK_F9, "Menu"),
        (VK_F10, "Leave"),
    ],
};

pub const TITLE_KEYS: KeyList = KeyList {
    first: Rect::new(92, 392, 96, SIZE),
    step: (122, 0),
    name_width: 32,
    keys: &[(VK_F1, "Help"), (VK_F4, "Options"), (VK_F6, "Demo"), (VK_F10, "Leave")],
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
                pc.setfillstyle(SOLID_FILL, Color::new(color as i32));
                draw_block(pc, x, y);
            }
        }
    }
    for (x, shape) in [(-2, 1), (2, 5), (6, 8), (10, 17), (14, 18), (18, 12), (22, 14)] {
        draw_piece(pc, Piece { shape, x, y: 16 });
    }
    let credit = "A port of Chen Chang's Russia.c for Turbo C 2.0";
    ui::centered(pc, Rect::new(0, 216, 2 * MIDDLE, SIZE), credit, Ink(LIGHTGRAY, BLACK));
    let prompt = if resuming { "Press any key to go on" } else { "Press any key" };
    ui::big_text(pc, MIDDLE, 256, 2, WHITE, prompt);
    TITLE_KEYS.draw(pc, &[]);
}

/// Not `cleardevice`, which would take the shell's message line with it.
pub fn erase_title(pc: &mut Pc) {
    ui::fill(pc, ui::DESKTOP, BLACK);
}

impl KeyList {
    fn places(&self) -> impl Iterator<Item = (Rect, (Key, &'static str))> {
        (0..).map(|n| self.first.shifted(n * self.step.0, n * self.step.1)).zip(self.keys.to_vec())
    }

    /// `names` are those of the keys that can be changed, which come first.
    fn draw(&self, pc: &mut Pc, names: &[String]) {
        for (index, (place, (key, action))) in self.places().enumerate() {
            let usual = || match key {
                VK_ESC => "Esc".to_owned(),
                _ => format!("F{}", key.scan_code().saturating_sub(VK_F1.scan_code()) + 1),
            };
            let name = names.get(index).cloned().unwrap_or_else(usual);
            let name = ui::fit(&name, (self.name_width / ui::CELL_WIDTH) as usize);
            let left = ui::label(pc, place.left, place.top, &name, Ink(YELLOW, BLACK));
            ui::label(pc, left, place.top, action, Ink(LIGHTGRAY, BLACK));
        }
    }

    /// The index of the line at a pixel, and its key.
    pub fn at(&self, x: i32, y: i32) -> Option<(usize, Key)> {
        let index = self.places().position(|(place, _)| place.inset(-4).contains(x, y))?;
        Some((index, self.keys[index].0))
    }
}

pub fn draw_margins(pc: &mut Pc, state: &State) {
    PLAY_KEYS.draw(pc, &state.key_names);
    SHELL_KEYS.draw(pc, &[]);
    let top = corner(0, 14).1;
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    msg_board(pc, RIGHT_MARGIN, top, "Best");
    num_board(pc, RIGHT_MARGIN, top + LABEL_TO_NUMBER, state.best.as_deref().unwrap_or("0"));
}

/// A line above the board. The original pauses and waits without a word.
pub fn draw_banner(pc: &mut Pc, phase: Phase) {
    let text = match phase {
        Phase::Ready => "Any key starts",
        Phase::Paused => "Paused: any key goes on",
        _ => "",
    };
    ui::fill(pc, BANNER, BLACK);
    ui::big_text(pc, MIDDLE, BANNER.top, 2, YELLOW, text);
}

pub fn draw_hint(pc: &mut Pc, landing: Option<Cells>) {
    outline(pc, landing, LIGHTGREEN);
}

pub fn erase_hint(pc: &mut Pc, landing: Option<Cells>) {
    outline(pc, landing, EMPTY);
}

fn outline(pc: &mut Pc, cells: Option<Cells>, color: Color) {
    for (x, y) in cells.into_iter().flatten().filter(|&(_, y)| y >= 0) {
        let (left, top) = corner(x + 1, y + 1);
        pc.setcolor(color);
        pc.rectangle(left + 2, top + 2, left + SIZE - 2, top + SIZE - 2);
        pc.rectangle(left + 3, top + 3, left + SIZE - 3, top + SIZE - 3);
    }
}
