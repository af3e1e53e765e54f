//! Clicks: walking to a square, and pushing a box to one.

use super::game::{Highlight, Sokoban};
use crate::games::sokoban::player::paths::{Pushes, walk};
use crate::games::sokoban::rules::Square;
use crate::prelude::*;
use crate::shell::Shell;

impl Sokoban {
    pub fn on_click(&mut self, pc: &mut Pc, shell: &mut Shell, button: Button, x: i32, y: i32) {
        let (square, position) = (self.view.square_at(x, y), self.state.position());
        let selected =
            self.highlight.take_if(|highlight| matches!(highlight, Highlight::Selected(..)));
        match (square, selected) {
            (Some(square), _) if button != Button::Left => self.view.center_on(square),
            (Some(_), _) if self.state.is_solved() => self.go_on(pc, shell),
            (None, _) => self.view.click_scroll_bar(x, y),
            (Some(square), Some(Highlight::Selected(selected, _))) if square == selected => {}
            (Some(square), _) if position.has_box(square) => self.select_box(shell, square),
            (Some(square), Some(Highlight::Selected(selected, pushes))) => match pushes
                .moves_to(position, square)
            {
                Some(steps) => self.make_moves(pc, shell, &steps),
                None => {
                    shell.say("The box cannot get there. Click a dot, or the box to let it go.");
                    self.highlight = Some(Highlight::Selected(selected, pushes));
                }
            },
            (Some(square), _) => match walk(position, square) {
                Some(steps) => self.make_moves(pc, shell, &steps),
                None => shell.say("The man cannot walk there."),
            },
        }
    }

    /// Dragging a box does what two clicks do.
    pub fn on_release(&mut self, pc: &mut Pc, shell: &mut Shell, x: i32, y: i32) {
        if let Some(Highlight::Selected(_, pushes)) = &self.highlight
            && let Some(square) = self.view.square_at(x, y)
            && let Some(steps) = pushes.moves_to(self.state.position(), square)
        {
            shell.say("");
            self.make_moves(pc, shell, &steps);
        }
    }

    fn select_box(&mut self, shell: &mut Shell, square: Square) {
        let pushes = Pushes::new(self.state.position(), square);
        if pushes.targets().next().is_none() {
            return shell.say("That box cannot be pushed from here.");
        }
        shell.say("Now click a square with a dot, and the man will push the box there.");
        self.highlight = Some(Highlight::Selected(square, pushes));
    }
}
