//! The strip above the board: the mine counter, the face and the timer.

use super::digits;
use super::layout::Layout;
use crate::prelude::*;
use crate::ui::{self, Rect};

#[derive(Clone, Copy, PartialEq)]
pub struct Header {
    pub mines: i32,
    pub seconds: i32,
    pub smiley: Smiley,
    /// The face is a button.
    pub is_pressed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Smiley {
    Smiling,
    /// A mouse button is down on the board.
    Anxious,
    Asleep,
    Cool,
    Dead,
}

impl Header {
    pub fn draw(self, pc: &mut Pc, layout: &Layout) {
        ui::fill(pc, layout.header, LIGHTGRAY);
        ui::bevel(pc, layout.header, 2, DARKGRAY, WHITE);
        digits::lamps(pc, layout.header.inset(6), LEFT_TEXT, self.mines);
        digits::lamps(pc, layout.header.inset(6), RIGHT_TEXT, self.seconds);
        let button = layout.face;
        ui::bevel(pc, button, 1, DARKGRAY, DARKGRAY);
        if self.is_pressed {
            ui::bevel(pc, button.inset(1), 1, DARKGRAY, LIGHTGRAY);
            draw_face(pc, button.shifted(1, 1), self.smiley);
        } else {
            ui::bevel(pc, button.inset(1), 2, WHITE, DARKGRAY);
            draw_face(pc, button, self.smiley);
        }
    }
}

fn draw_face(pc: &mut Pc, button: Rect, smiley: Smiley) {
    let (x, y) = button.shifted(-1, -1).middle();
    pc.setcolor(BLACK);
    pc.setfillstyle(SOLID_FILL, YELLOW);
    pc.fillellipse(x, y, 12, 12);
    pc.setfillstyle(SOLID_FILL, BLACK);
    for side in [-1, 1] {
        draw_eye(pc, x + 4 * side, y - 3, side, smiley);
    }
    match smiley {
        Smiley::Smiling | Smiley::Cool => pc.arc(x, y + 1, 205, 335, 7),
        Smiley::Anxious => pc.circle(x, y + 5, 3),
        Smiley::Asleep => pc.line(x - 3, y + 6, x + 3, y + 6),
        Smiley::Dead => pc.arc(x, y + 10, 40, 140, 6),
    }
}

/// `side` is -1 for the eye on the left, and 1 for the other.
fn draw_eye(pc: &mut Pc, x: i32, y: i32, side: i32, smiley: Smiley) {
    match smiley {
        Smiley::Smiling => pc.bar(x - 1, y - 2, x + 1, y + 1),
        Smiley::Anxious => pc.fillellipse(x, y - 1, 2, 2),
        Smiley::Asleep => pc.line(x - 2, y, x + 2, y),
        Smiley::Cool => {
            let lens = [(-4, -2), (4, -2), (4, 1), (2, 3), (-1, 3), (-3, 0)];
            pc.fillpoly(&lens.map(|(out, down)| (x + out * side, y + down)));
            pc.line(x + 4 * side, y - 2, x + 7 * side, y);
        }
        Smiley::Dead => {
            pc.line(x - 2, y - 2, x + 2, y + 2);
            pc.line(x - 2, y + 2, x + 2, y - 2);
        }
    }
}
