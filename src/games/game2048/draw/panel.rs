//! Beside the tray: the scores, and four buttons for the mouse.

use super::tiles::Tile;
use super::{TRAY, draw_arrow};
use crate::games::game2048::rules::Direction;
use crate::games::game2048::state::State;
use crate::games::game2048::stored::Best;
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

const PANEL: Rect = Rect::new(445, TRAY.top, 176, TRAY.height);
const INSIDE: Rect = PANEL.inset(10);
const COUNTERS: [&str; 3] = ["Score", "Best", "Moves"];
const BUTTON_SIDE: i32 = 48;

/// All that changes on the panel.
#[derive(Clone, PartialEq)]
pub struct Panel {
    counters: [String; COUNTERS.len()],
    last_points: u64,
    /// For each direction, whether a tile can go that way.
    possible: [bool; 4],
    hint: Option<Direction>,
}

pub fn background(pc: &mut Graphics) {
    ui::shadow(pc, PANEL);
    ui::fill(pc, PANEL, LIGHTGRAY);
    ui::bevel(pc, PANEL, 2, WHITE, DARKGRAY);
    let plate = Rect { height: 76, ..INSIDE };
    ui::fill(pc, plate.inset(-1), BLACK);
    Tile { value: 2048, area: plate }.draw(pc);
    for (index, name) in COUNTERS.into_iter().enumerate() {
        let display = display(index);
        ui::label(pc, display.left, display.top - 20, name, Ink(BLACK, LIGHTGRAY));
        ui::bevel(pc, display.inset(-2), 2, DARKGRAY, WHITE);
    }
}

impl Panel {
    pub fn new(state: &State, best: Best, hint: Option<Direction>) -> Self {
        Self {
            counters: [state.score().to_string(), best.to_string(), state.moves().to_string()],
            last_points: state.last_points(),
            possible: Direction::ALL.map(|direction| state.board().slide(direction).is_some()),
            hint,
        }
    }

    pub fn draw(&self, pc: &mut Graphics) {
        for (index, (text, color)) in self.counters.iter().zip([YELLOW, WHITE, WHITE]).enumerate() {
            let display = display(index);
            ui::fill(pc, display, BLACK);
            pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
            pc.settextjustify(RIGHT_TEXT, TOP_TEXT);
            pc.setcolor(color);
            pc.outtextxy(display.right() - 3, display.top + 8, text);
        }
        let gain = if self.last_points > 0 { format!("+{}", self.last_points) } else { "".into() };
        let (x, y) = (display(0).right() - 8 * ui::CELL_WIDTH, display(0).top - 20);
        ui::label(pc, x, y, &format!("{gain:>8}"), Ink(RED, LIGHTGRAY));

        for (direction, possible) in Direction::ALL.into_iter().zip(self.possible) {
            let area = button(direction);
            ui::fill(pc, area.inset(-1), BLACK);
            ui::fill(pc, area, if self.hint == Some(direction) { YELLOW } else { LIGHTGRAY });
            if possible {
                ui::bevel(pc, area, 3, WHITE, DARKGRAY);
            }
            draw_arrow(pc, area.middle(), 2, direction, if possible { BLUE } else { LIGHTGRAY });
        }
    }
}

pub fn button_at(x: i32, y: i32) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| button(direction).contains(x, y))
}

fn display(index: usize) -> Rect {
    Rect::new(INSIDE.left + 2, INSIDE.top + 110 + 62 * index as i32, INSIDE.width - 4, 30)
}

/// The buttons lie as the arrow keys do.
fn button(direction: Direction) -> Rect {
    let (column, row) = [(-1, 0), (0, -1), (1, 0), (0, 0)][direction as usize];
    let bottom_row = Rect { top: INSIDE.bottom() - BUTTON_SIDE, height: BUTTON_SIDE, ..INSIDE };
    let pitch = BUTTON_SIDE + 5;
    bottom_row.centered(BUTTON_SIDE, BUTTON_SIDE).shifted(column * pitch, row * pitch)
}
