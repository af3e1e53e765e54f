//! Which rows of the page are in view, and the bar that shows it.

use crate::prelude::*;
use crate::ui::{self, CELL_HEIGHT, Ink, Rect};

const ROWS_PER_NOTCH: i32 = 3;

pub struct Scroll {
    bar: Rect,
    in_view: i32,
    /// The last row that can be at the top.
    last: i32,
    first: i32,
    /// While the thumb is dragged, how far below its top it is held.
    grip: Option<i32>,
}

impl Scroll {
    pub fn new(bar: Rect, in_view: usize, rows: usize) -> Self {
        let last = rows.saturating_sub(in_view) as i32;
        Self { bar, in_view: in_view as i32, last, first: 0, grip: None }
    }

    pub fn first(&self) -> usize {
        self.first as usize
    }

    /// Scrolls as a key or the mouse asks. True if the view moved.
    pub fn steer(&mut self, input: Input) -> bool {
        let (before, page) = (self.first, self.in_view - 1);
        let wanted = match input {
            Input::Key(VK_UP) => before - 1,
            Input::Key(VK_DOWN) => before + 1,
            Input::Key(VK_PGUP) => before - page,
            Input::Key(VK_PGDN | VK_SPACE) => before + page,
            Input::Key(VK_HOME) => 0,
            Input::Key(VK_END) => self.last,
            Input::Wheel(notches) => before.saturating_sub(notches.saturating_mul(ROWS_PER_NOTCH)),
            Input::Press(Button::Left, x, y) if self.bar.inset(-2).contains(x, y) => {
                before + self.press(y, page)
            }
            Input::Move(_, y) if let Some(grip) = self.grip => {
                (y - grip - self.track().top) * self.last / self.travel()
            }
            Input::Release(..) => {
                self.grip = None;
                before
            }
            _ => before,
        };
        self.first = wanted.clamp(0, self.last);
        self.first != before
    }

    /// How far a press on the bar scrolls: a row on an arrow, and a page beside the thumb.
    fn press(&mut self, y: i32, page: i32) -> i32 {
        let (track, thumb) = (self.track(), self.thumb());
        match y {
            _ if y < track.top => -1,
            _ if y > track.bottom() => 1,
            _ if y < thumb.top => -page,
            _ if y > thumb.bottom() => page,
            _ => {
                self.grip = Some(y - thumb.top);
                0
            }
        }
    }

    pub fn draw(&self, pc: &mut Pc) {
        if self.last == 0 {
            return;
        }
        let track = self.track();
        ui::label(pc, track.left, self.bar.top, "▲", Ink(BLUE, CYAN));
        ui::label(pc, track.left, track.bottom() + 1, "▼", Ink(BLUE, CYAN));
        ui::fill(pc, track, BLUE);
        ui::dither(pc, track, CYAN);
        ui::fill(pc, self.thumb(), LIGHTGRAY);
        ui::bevel(pc, self.thumb(), 1, WHITE, DARKGRAY);
    }

    /// The bar between its arrows.
    fn track(&self) -> Rect {
        let (top, height) = (self.bar.top + CELL_HEIGHT, self.bar.height - 2 * CELL_HEIGHT);
        Rect { top, height, ..self.bar }
    }

    fn thumb(&self) -> Rect {
        let track = self.track();
        let top = track.top + self.travel() * self.first / self.last.max(1);
        Rect { top, height: track.height - self.travel(), ..track }
    }

    /// How many pixels the thumb can move.
    fn travel(&self) -> i32 {
        let track = self.track().height;
        (track * self.last / (self.last + self.in_view)).clamp(1, track - CELL_HEIGHT)
    }
}
