//! The mouse. A cell opens when the button comes up, and a flag goes down with the button.

use super::Minesweeper;
use crate::games::mines::rules::Move;
use crate::games::mines::state::Held;
use crate::prelude::*;
use crate::shell::{Flow, Shell};

impl Minesweeper {
    pub(super) fn press(
        &mut self,
        pc: &mut Pc,
        shell: &mut Shell,
        button: Button,
        x: i32,
        y: i32,
    ) -> Flow {
        self.ui.typing = None;
        if button == Button::Left && self.layout.face.contains(x, y) {
            self.ui.held = Some(Held::Face { is_over: true });
        } else if let Some(cell) = self.layout.cell_at(x, y).filter(|_| self.state.is_playing()) {
            (self.ui.cursor, self.ui.shows_cursor) = (cell, false);
            let is_down = |button| pc.last_mouse().is_down(button);
            match button {
                Button::Left if !is_down(Button::Right) => {
                    self.ui.held = Some(Held::Open(Some(cell)))
                }
                Button::Right if self.ui.held.is_none() => {
                    _ = self.make(pc, shell, Move::Flag(cell))?
                }
                _ => self.ui.held = Some(Held::Chord(Some(cell))),
            }
        }
        Ok(())
    }

    pub(super) fn slide(&mut self, x: i32, y: i32) {
        match &mut self.ui.held {
            Some(Held::Open(cell) | Held::Chord(cell)) => *cell = self.layout.cell_at(x, y),
            Some(Held::Face { is_over }) => *is_over = self.layout.face.contains(x, y),
            None => {}
        }
    }

    pub(super) fn release(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        match self.ui.held.take() {
            Some(Held::Chord(Some(cell))) if self.state.board().number(cell).is_none() => {}
            Some(Held::Open(Some(cell)) | Held::Chord(Some(cell))) => {
                self.ui.cursor = cell;
                self.make(pc, shell, Move::Open(cell))?;
            }
            Some(Held::Face { is_over: true }) => self.start_again(shell),
            _ => {}
        }
        Ok(())
    }
}
