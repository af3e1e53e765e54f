//! The strip above the board: the mine counter, the face and the timer.

use super::digits;
use super::layout::Layout;
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

/// What each end of the strip needs for its counter.
const COUNTER_WIDTH: i32 = 72;

#[derive(Clone, PartialEq)]
pub struct Header {
    pub mines: i32,
    pub seconds: i32,
    pub smiley: Smiley,
    /// The face is a button.
    pub is_pressed: bool,
    /// The figures of a finished game, where there is no sidebar to show them.
    pub results: Option<[String; 4]>,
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
    pub fn draw(&self, pc: &mut Pc, layout: &Layout) {
        ui::fill(pc, layout.header, LIGHTGRAY);
        ui::bevel(pc, layout.header, 2, DARKGRAY, WHITE);
        digits::counter(pc, layout.header.inset(6), LEFT_TEXT, self.mines);
        digits::counter(pc, layout.header.inset(6), RIGHT_TEXT, self.seconds);
        let button = layout.face;
        if let Some([time, three_bv, speed, efficiency]) = &self.results {
            let width = (layout.header.width - button.width) / 2 - COUNTER_WIDTH;
            let left = Rect::new(button.left - width, button.top + 1, width, button.height);
            let right = left.shifted(width + button.width, 0);
            let ink = Ink(BLACK, LIGHTGRAY);
            ui::centered(pc, left.line(0), &format!("3BV {three_bv}"), ink);
            ui::centered(pc, left.line(1), &format!("{efficiency} eff."), ink);
            ui::centered(pc, right.line(0), time, ink);
            ui::centered(pc, right.line(1), &format!("{speed} 3BV/s"), ink);
        }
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
