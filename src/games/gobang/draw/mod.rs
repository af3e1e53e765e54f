//! Gobang on the screen: the [`board`], and beside it the [`players`] and the [`moves`].

mod board;
mod marks;
mod moves;
mod paint;
mod players;
mod target;

pub use self::board::Grid;
pub use self::marks::Marks;
pub use self::paint::picture;
pub use self::target::{PanelButton, Target};

use self::board::Squares;
use self::moves::Moves;
use self::players::Players;
use super::state::{Settings, State};
use crate::{Pc, ui};

/// What is on the screen, so that only changes are drawn. At first there is nothing.
#[derive(Clone, Default)]
pub struct Screen {
    shown: Option<(State, Marks, Settings)>,
    squares: Option<Squares>,
    players: Option<Players>,
    moves: Option<Moves>,
}

impl Screen {
    pub fn update(&mut self, pc: &mut Pc, state: &State, marks: Marks, settings: Settings) {
        if self.shown.as_ref().is_some_and(|old| (&old.0, old.1, old.2) == (state, marks, settings))
        {
            return;
        }
        self.shown = Some((state.clone(), marks, settings));
        let squares = self.squares.get_or_insert_with(|| {
            paint::set_palette(pc);
            ui::desktop(pc);
            Squares::draw_empty(pc, Grid::new(state.setup.size))
        });
        let board = state.board().earlier(marks.looking_back.unwrap_or(usize::MAX));
        let is_idle = state.is_over() || state.awaits_choice() || marks.looking_back.is_some();
        let cursor = (!is_idle && !marks.demo).then_some(marks.cursor);
        let hint = marks.hint.filter(|_| marks.looking_back.is_none());
        squares.update(pc, &board, cursor, hint, settings.move_numbers);

        let (players, moves) = (Players::new(state, marks), Moves::new(state, marks, settings));
        if self.players.as_ref() != Some(&players) {
            self.players.insert(players).draw(pc);
        }
        if self.moves.as_ref() != Some(&moves) {
            self.moves.insert(moves).draw(pc);
        }
    }

    pub fn target_at(&self, x: i32, y: i32) -> Option<Target> {
        let crossing = self.squares.as_ref()?.grid.at(x, y);
        crossing.map(Target::Crossing).or(self.moves.as_ref()?.target_at(x, y))
    }
}
