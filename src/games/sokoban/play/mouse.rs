//! Clicks: walking to a square, pushing a box to one, and the gauges of the panel.

use super::game::{Highlight, Sokoban};
use crate::games::sokoban::draw::{Gauge, gauge_at};
use crate::games::sokoban::player::paths::{Pushes, walk};
use crate::games::sokoban::rules::Square;
use crate::games::sokoban::state::Stride;
use crate::prelude::*;
use crate::shell::{Effect, Flow, Shell};

impl Sokoban {
    pub fn on_press(
        &mut self,
        pc: &mut Pc,
        shell: &mut Shell,
        button: Button,
        (x, y): (i32, i32),
    ) -> Flow {
        let stride = match gauge_at(x, y) {
            Some(Gauge::Level) if button == Button::Left => {
                shell.before_dialog(pc, self);
                return self.choose_level(pc, shell);
            }
            Some(Gauge::Moves) if !shell.replays_first_release() => Stride::Click,
            Some(Gauge::Pushes) if !shell.replays_first_release() => Stride::Push,
            _ => return self.on_board_press(pc, shell, button, (x, y)),
        };
        self.change(pc, shell, |state| match button {
            Button::Left => state.undo_by(stride),
            _ => state.redo_by(stride),
        })
    }

    fn on_board_press(
        &mut self,
        pc: &mut Pc,
        shell: &mut Shell,
        button: Button,
        (x, y): (i32, i32),
    ) -> Flow {
        let (square, position) = (self.view.square_at(x, y), self.state.position());
        let selected =
            self.highlight.take_if(|highlight| matches!(highlight, Highlight::Selected(..)));
        match (square, selected) {
            (Some(square), _) if button != Button::Left => self.view.center_on(square),
            (Some(_), _) if self.state.is_solved() => self.go_on(shell),
            (None, _) => self.view.click_scroll_bar(x, y),
            (Some(square), Some(Highlight::Selected(selected, _))) if square == selected => {}
            (Some(square), _) if position.has_box(square) => self.select_box(pc, shell, square),
            (Some(square), Some(Highlight::Selected(selected, pushes))) => {
                if let Some(steps) = pushes.moves_to(position, square) {
                    return self.make_moves(pc, shell, &steps);
                }
                refuse(
                    pc,
                    shell,
                    "The box cannot get there. Click a dot, or the box to let it go.",
                );
                self.highlight = Some(Highlight::Selected(selected, pushes));
            }
            (Some(square), _) => match walk(position, square) {
                Some(steps) => self.make_moves(pc, shell, &steps)?,
                None => refuse(pc, shell, "The man cannot walk there."),
            },
        }
        Ok(())
    }

    /// Dragging a box does what two clicks do.
    pub fn on_release(&mut self, pc: &mut Pc, shell: &mut Shell, x: i32, y: i32) -> Flow {
        if let Some(Highlight::Selected(_, pushes)) = &self.highlight
            && let Some(square) = self.view.square_at(x, y)
            && let Some(steps) = pushes.moves_to(self.state.position(), square)
        {
            shell.say("");
            self.make_moves(pc, shell, &steps)?;
        }
        Ok(())
    }

    fn select_box(&mut self, pc: &mut Pc, shell: &mut Shell, square: Square) {
        let pushes = Pushes::new(self.state.position(), square);
        if pushes.targets().next().is_none() {
            return refuse(pc, shell, "That box cannot be pushed from here.");
        }
        shell.say("Now click a square with a dot, and the man will push the box there.");
        self.highlight = Some(Highlight::Selected(square, pushes));
    }
}

fn refuse(pc: &mut Pc, shell: &mut Shell, why: &str) {
    shell.say(why);
    shell.beep(pc, Effect::Refusal);
}
