//! The game's loop: keys and the mouse become moves.

use super::animation::Animation;
use super::{Best, Game2048, draw, panel};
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
    let mut drag = Drag::default();
    let (mut saved_best, mut saved_at) = (game.best, pc.ticks());
    loop {
        // A game that was resumed may be ahead of the record.
        game.best = game.best.or(Best { score: game.history.score(), assisted: game.assisted });
        game.show(pc);
        let input = shell.read(pc, game);
        let due = input.is_err() || pc.ticks() >= saved_at + TICKS_BETWEEN_SAVES;
        if due && game.best != saved_best {
            game.best.save(&mut shell.store);
            (saved_best, saved_at) = (game.best, pc.ticks());
        }
        match input? {
            Input::Key(key) => game.key(pc, shell, key),
            Input::Press(Button::Left, x, y) if game.click(pc, shell, x, y) => drag.from = None,
            input => {
                if let Some(direction) = drag.follow(input, pc.last_mouse()) {
                    game.slide(pc, shell, direction);
                }
            }
        }
    }
}

impl Game2048 {
    fn key(&mut self, pc: &mut Pc, shell: &mut Shell, key: Key) {
        self.just_won = false;
        let direction = match (key, key.char()) {
            (VK_LEFT, _) | (_, Some('a')) => Some(Direction::Left),
            (VK_UP, _) | (_, Some('w')) => Some(Direction::Up),
            (VK_RIGHT, _) | (_, Some('d')) => Some(Direction::Right),
            (VK_DOWN, _) | (_, Some('s')) => Some(Direction::Down),
            (VK_ENTER | VK_SPACE, _) if self.history.is_over() => return shell.new_game(pc, self),
            (VK_ENTER | VK_SPACE, _) => self.hint,
            (UNDO, _) => return self.undo(pc, shell),
            (REDO, _) => return self.redo(pc, shell),
            (RESTART, _) => return self.restart(pc, shell),
            _ => None,
        };
        if let Some(direction) = direction {
            self.slide(pc, shell, direction);
        }
    }

    /// Whether the click was on something. If not, it may be the start of a drag.
    fn click(&mut self, pc: &mut Pc, shell: &mut Shell, x: i32, y: i32) -> bool {
        self.just_won = false;
        if let Some(direction) = panel::button_at(x, y) {
            self.slide(pc, shell, direction);
        } else if self.shows_game_over() && draw::BANNER.contains(x, y) {
            shell.new_game(pc, self);
        } else {
            return false;
        }
        true
    }

    fn shows_game_over(&self) -> bool {
        self.shown.0.as_ref().is_some_and(|scene| scene.banner == Some(draw::Banner::GameOver))
    }

    fn slide(&mut self, pc: &Pc, shell: &mut Shell, direction: Direction) {
        let before = self.history.board().largest();
        let Some(turn) = self.history.play(direction) else { return };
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

/// A drag with the left button. Each makes one move, however far it goes.
#[derive(Default)]
struct Drag {
    from: Option<(i32, i32)>,
}

impl Drag {
    fn follow(&mut self, input: Input, mouse: Mouse) -> Option<Direction> {
        match input {
            Input::Press(Button::Left, x, y) => {
                self.from = DESKTOP.contains(x, y).then_some((x, y));
                None
            }
            // The button is asked, since its release may have gone to a dialog.
            Input::Move(x, y) if mouse.is_down(Button::Left) => {
                let (dx, dy) = self.from.map(|(from_x, from_y)| (x - from_x, y - from_y))?;
                self.from.take_if(|_| dx.abs().max(dy.abs()) >= SHORTEST_DRAG)?;
                Some(match dx.abs() > dy.abs() {
                    true if dx < 0 => Direction::Left,
                    true => Direction::Right,
                    false if dy < 0 => Direction::Up,
                    false => Direction::Down,
                })
            }
            _ => {
                self.from.take_if(|_| !mouse.is_down(Button::Left));
                None
            }
        }
    }
}
