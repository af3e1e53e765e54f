//! The game's loop: keys and the mouse become moves.

use super::animation::Animation;
use super::{Best, Game2048, panel};
use crate::games::game2048::rules::Direction;
use crate::prelude::*;
use crate::shell::{Flow, Game, REDO, RESTART, Shell, UNDO};
use crate::store::scores::Score;
use crate::ui::DESKTOP;

/// The tile that wins.
pub const GOAL: u32 = 2048;

/// A drag slides the tiles as soon as it is so many pixels long.
const SHORTEST_DRAG: i32 = 24;

/// A record rises with nearly every move, so it is written no more often than the game is.
const TICKS_BETWEEN_SAVES: u64 = 15;

pub fn main_loop(pc: &mut Pc, shell: &mut Shell, game: &mut Game2048) -> Flow {
    let mut pointer = Pointer::default();
    let (mut saved_best, mut saved_at) = (game.best, pc.ticks());
    loop {
        game.best = game.best.or(Best { score: game.history.score(), assisted: game.assisted });
        game.show(pc);
        let input = shell.read(pc, game);
        let due = input.is_err() || pc.ticks() >= saved_at + TICKS_BETWEEN_SAVES;
        if due && game.best != saved_best {
            game.best.save(&mut shell.store);
            (saved_best, saved_at) = (game.best, pc.ticks());
        }
        let input = input?;
        if matches!(input, Input::Key(_) | Input::Press(..)) {
            game.just_won = false;
        }
        match input {
            Input::Key(UNDO) => game.undo(pc, shell),
            Input::Key(REDO) => game.redo(pc, shell),
            Input::Key(RESTART) => game.restart(pc, shell),
            Input::Key(VK_ENTER | VK_SPACE) if game.history.is_over() => shell.new_game(pc, game),
            Input::Key(VK_ENTER | VK_SPACE) => game.slide(pc, shell, game.hint),
            Input::Key(key) => game.slide(pc, shell, direction_of(key)),
            _ => game.slide(pc, shell, pointer.follow(input, pc.last_mouse())),
        }
    }
}

fn direction_of(key: Key) -> Option<Direction> {
    match (key, key.char()) {
        (VK_LEFT, _) | (_, Some('a')) => Some(Direction::Left),
        (VK_UP, _) | (_, Some('w')) => Some(Direction::Up),
        (VK_RIGHT, _) | (_, Some('d')) => Some(Direction::Right),
        (VK_DOWN, _) | (_, Some('s')) => Some(Direction::Down),
        _ => None,
    }
}

impl Game2048 {
    fn slide(&mut self, pc: &Pc, shell: &mut Shell, direction: Option<Direction>) {
        let before = self.history.board().largest();
        let Some(turn) = direction.and_then(|way| self.history.play(way)) else { return };
        self.start(Animation::of_move(turn), pc);
        let largest = self.history.board().largest();
        self.just_won = before < GOAL && largest == GOAL;
        if self.history.is_over() || (largest > before && largest >= GOAL) {
            let points = self.history.score();
            let (result, detail) = (points.to_string(), self.progress());
            let score = Score { rank: points.into(), result, detail, assisted: self.assisted };
            shell.record(self, score);
        }
    }

    fn undo(&mut self, pc: &Pc, shell: &mut Shell) {
        let Some(slide) = self.history.undo() else {
            return shell.say("There is no move to take back.");
        };
        self.mark_assisted();
        self.start(Animation::of_undo(slide), pc);
    }

    fn redo(&mut self, pc: &Pc, shell: &mut Shell) {
        match self.history.redo() {
            Some(turn) => self.start(Animation::of_move(turn), pc),
            None => shell.say("There is no move to redo."),
        }
    }

    /// Goes back to the first board. The same moves will bring the same tiles, which is a help.
    fn restart(&mut self, pc: &mut Pc, shell: &mut Shell) {
        if self.history.moves() > 0 {
            let again = Self { assisted: true, ..self.another(self.history.seed()) };
            shell.replace(self, again);
            shell.redraw(pc, self);
        }
    }
}

/// Turns the mouse into moves: one for a click on a button, and one for a drag, however long.
#[derive(Default)]
struct Pointer {
    /// Where the drag began, until it has made its move.
    drag: Option<(i32, i32)>,
}

impl Pointer {
    fn follow(&mut self, input: Input, mouse: Mouse) -> Option<Direction> {
        match input {
            Input::Press(Button::Left, x, y) => {
                let clicked = panel::button_at(x, y);
                self.drag = (clicked.is_none() && DESKTOP.contains(x, y)).then_some((x, y));
                clicked
            }
            // The button itself is asked, since its release may have gone to a dialog.
            _ if !mouse.is_down(Button::Left) => {
                self.drag = None;
                None
            }
            Input::Move(x, y) => {
                let (from_x, from_y) = self.drag?;
                let direction = direction_of_drag(x - from_x, y - from_y)?;
                self.drag = None;
                Some(direction)
            }
            _ => None,
        }
    }
}

fn direction_of_drag(dx: i32, dy: i32) -> Option<Direction> {
    match dx.abs() > dy.abs() {
        _ if dx.abs().max(dy.abs()) < SHORTEST_DRAG => None,
        true => Some(if dx < 0 { Direction::Left } else { Direction::Right }),
        false => Some(if dy < 0 { Direction::Up } else { Direction::Down }),
    }
}
