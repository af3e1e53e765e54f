//! Gobang on the screen: the [`board`], and the [`panel`] beside it.

mod board;
mod paint;
mod panel;

pub use self::board::Grid;
pub use self::paint::picture;
pub use self::panel::BUTTON;

use self::board::Squares;
use self::panel::Panel;
use super::rules::Point;
use super::state::State;
use crate::{Pc, ui};

/// What is shown besides the game itself.
#[derive(Clone, Copy)]
pub struct Marks {
    pub cursor: Point,
    pub hint: Option<Point>,
    /// This is the copy that the computer plays against itself.
    pub demo: bool,
}

/// What is on the screen, so that only changes are drawn. At first there is nothing.
#[derive(Clone, Default)]
pub struct Screen {
    squares: Option<Squares>,
    panel: Option<Panel>,
}

impl Screen {
    pub fn update(&mut self, pc: &mut Pc, state: &State, marks: Marks, numbers: bool) {
        let squares = self.squares.get_or_insert_with(|| {
            paint::set_palette(pc);
            ui::desktop(pc);
            Squares::draw_empty(pc, Grid::new(state.setup.size))
        });
        let cursor = (!state.is_over() && !marks.demo).then_some(marks.cursor);
        squares.update(pc, state.board(), cursor, marks.hint, numbers);
        let panel = Panel::new(state, marks.demo);
        if self.panel.as_ref() != Some(&panel) {
            self.panel.insert(panel).draw(pc);
        }
    }
}
