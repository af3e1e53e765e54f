//! The original's way to play: type a row and a column, or `0 0` and then a cell to flag it.

use super::Minesweeper;
use crate::games::mines::rules::{Cell, Move};
use crate::games::mines::state::Typing;
use crate::prelude::*;
use crate::shell::{Flow, Shell};

impl Minesweeper {
    /// A digit begins a move, and from then on all keys come here.
    pub(super) fn type_key(&mut self, pc: &mut Pc, shell: &mut Shell, key: Key) -> Flow {
        if !self.state.is_playing() {
            return Ok(());
        }
        let mut typing = self.ui.typing.take().unwrap_or_default();
        match (key, key.char(), &typing.numbers()[..]) {
            (VK_ESC | VK_LEFT | VK_RIGHT | VK_UP | VK_DOWN, ..) => return Ok(()),
            // It never ends the typing, or one press too many would be an undo.
            (VK_BACKSPACE, ..) => typing.rub_out(),
            (_, Some(digit @ '0'..='9'), _) => typing.add_digit(digit),
            (VK_ENTER, _, [0, 0]) | (_, Some(' ' | ','), [0, 0]) if !typing.is_flag => {
                typing = Typing::flag();
            }
            (VK_ENTER, _, &[row, column]) => {
                let kind = if typing.is_flag { Move::Flag } else { Move::Open };
                return self.make_typed(pc, shell, kind, [row, column]);
            }
            (_, Some('f' | 'F'), &[row, column]) => {
                return self.make_typed(pc, shell, Move::Flag, [row, column]);
            }
            (.., []) if !typing.is_flag => return Ok(()),
            (VK_ENTER | VK_TAB, ..) | (_, Some(' ' | ',' | '.'), _) => typing.end_number(),
            _ => {}
        }
        self.ui.typing = Some(typing);
        Ok(())
    }

    fn make_typed(
        &mut self,
        pc: &mut Pc,
        shell: &mut Shell,
        kind: fn(Cell) -> Move,
        [row, column]: [usize; 2],
    ) -> Flow {
        let grid = self.state.setup.grid;
        match column.checked_sub(1).zip(row.checked_sub(1)).and_then(|(x, y)| grid.cell(x, y)) {
            Some(cell) => self.make_by_key(pc, shell, kind(cell))?,
            None => shell.say(&format!(
                "There is no row {row}, column {column}: rows go from 1 to {}, and columns to {}.",
                grid.height, grid.width
            )),
        }
        Ok(())
    }
}
