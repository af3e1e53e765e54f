//! What is ours on the classic screen: all that lies outside the original's area.

use super::original::{EMPTY, LABEL_TO_NUMBER, SIZE, corner, msg_board, num_board};
use crate::games::tetris::classic::state::{Phase, State};
use crate::games::tetris::shapes::Cells;
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

/// A column or a row of keys written on the screen, each of which can be clicked.
pub struct KeyList {
    /// The box of the first, and how far on each next one is.
    pub first: Rect,
    pub step: (i32, i32),
    /// How many pixels there are for a key's name.
    pub name_width: i32,
    /// Each with its action. A key that the player can change is `NO_KEY`.
    pub keys: &'static [(Key, &'static str)],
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

/// The middle of what the original draws, which is a little left of the screen's.
pub const MIDDLE: i32 = 312;
const RIGHT_MARGIN: i32 = 496;
const BANNER: Rect = Rect::new(96, 44, 448, 20);

impl KeyList {
    fn places(&self) -> impl Iterator<Item = (Rect, (Key, &'static str))> {
        (0..).map(|n| self.first.shifted(n * self.step.0, n * self.step.1)).zip(self.keys.to_vec())
    }

    /// `names` are those of the keys that can be changed, which come first.
    pub fn draw(&self, pc: &mut Pc, names: &[String]) {
        for (index, (place, (key, action))) in self.places().enumerate() {
            let usual = || match key {
                VK_ESC => "Esc".to_owned(),
                _ => format!("F{}", key.scan_code().saturating_sub(VK_F1.scan_code()) + 1),
            };
            let name = names.get(index).filter(|_| key == NO_KEY).cloned().unwrap_or_else(usual);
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
pub fn draw_banner(pc: &mut Pc, state: &State) {
    let watch = state.key_names.last().map(|key| format!("{key}: watch again"));
    let text = match state.phase {
        Phase::Ready => "Any key starts",
        Phase::Paused => "Paused: any key goes on",
        Phase::Over | Phase::GivenUp => watch.as_deref().unwrap_or(""),
        Phase::Watched => "← → step, Space plays",
        Phase::Playing => "",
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
