//! The main loop: read a key, move the man, draw what changed.

mod board;
mod computer;
mod game;
mod keys;
mod mouse;
mod picker;
mod records;
pub mod solutions;
mod words;

pub use self::game::Sokoban;
use self::game::{Animation, Highlight};
use self::keys::*;
pub use self::picker::where_to_begin;
pub use self::words::counted;
use super::draw::NAMEPLATE;
use super::formats::puzzle::Puzzle;
use super::rules::Direction;
use super::state::State;
use crate::prelude::*;
use crate::shell::{Flow, Game as _, REDO, RESTART, Shell, UNDO};

pub fn main_loop(pc: &mut Pc, shell: &mut Shell, game: &mut Sokoban) -> Flow {
    pc.watch_held_keys();
    loop {
        game.read_solutions(pc, shell);
        let input = shell.read(pc, game)?;
        if matches!(input, Input::Key(_) | Input::Press(..)) {
            (game.animation, game.bumped) = (None, None);
        }
        match input {
            Input::Key(key) if game.has_selected_box() => game.on_key_with_a_box(pc, key),
            Input::Key(key) => match key {
                UNDO => game.change(shell, |state| _ = state.undo()),
                REDO => game.change(shell, |state| _ = state.redo()),
                RESTART if game.state.is_solved() => shell.new_game(pc, game),
                // The moves stay behind for redo, so a restart by mistake loses nothing.
                RESTART | VK_HOME => game.change(shell, |state| state.rewind(0)),
                VK_END => game.change(shell, |state| while state.redo().is_some() {}),
                NEXT | VK_PGDN => game.turn_to(pc, shell, game.puzzle.next(), AT_THE_END),
                PREVIOUS | VK_PGUP => game.turn_to(pc, shell, game.puzzle.previous(), AT_THE_START),
                REPLAY => game.replay(pc, shell)?,
                EXPORT => game.export(pc, shell)?,
                IMPORT => game.import(pc, shell)?,
                ZOOM => game.look(key),
                // The arrow that won the level may still be held.
                _ if game.state.is_solved() && pc.key_was_repeat() => shell.say(&game.verdict()),
                _ if game.state.is_solved() => game.go_on(pc, shell),
                VK_LEFT => game.step(shell, Direction::Left),
                VK_UP => game.step(shell, Direction::Up),
                VK_RIGHT => game.step(shell, Direction::Right),
                VK_DOWN => game.step(shell, Direction::Down),
                VK_ENTER | VK_SPACE => game.follow_hint(pc, shell),
                _ => game.look(key),
            },
            Input::Press(Button::Left, x, y) if NAMEPLATE.contains(x, y) => pc.put_key_back(VK_F3),
            Input::Press(button, x, y) => game.on_click(pc, shell, button, x, y),
            Input::Release(Button::Left, x, y) => game.on_release(pc, shell, x, y),
            Input::Wheel(notches) => game.view.scroll_by(0, notches.saturating_mul(-SCROLL)),
            _ if game.animation.is_some() => game.advance_animation(pc.millis()),
            _ => continue,
        }
        game.show(pc);
    }
}

const AT_THE_START: &str = "This is the first level. F3 chooses another, or a file of them.";
const AT_THE_END: &str = "This is the last level. F3 chooses another, or a file of them.";
const ALL_SOLVED: &str = "You have solved every level here. Well done! F3 opens a file of more.";

/// The squares that a key or a notch of the wheel scrolls by.
const SCROLL: i32 = 4;

impl Sokoban {
    fn step(&mut self, shell: &mut Shell, direction: Direction) {
        let mut step = None;
        self.change(shell, |state| step = state.step(direction));
        self.bumped = step.is_none().then_some(direction);
    }

    /// Any key but those that look around lets go of the box, and is then read again.
    fn on_key_with_a_box(&mut self, pc: &mut Pc, key: Key) {
        match key {
            LOOK_LEFT | LOOK_RIGHT | LOOK_UP | LOOK_DOWN | ZOOM => return self.look(key),
            VK_ESC => {}
            _ => pc.put_key_back(key),
        }
        self.highlight = None;
    }

    fn look(&mut self, key: Key) {
        match key {
            LOOK_LEFT => self.view.scroll_by(-SCROLL, 0),
            LOOK_RIGHT => self.view.scroll_by(SCROLL, 0),
            LOOK_UP => self.view.scroll_by(0, -SCROLL),
            LOOK_DOWN => self.view.scroll_by(0, SCROLL),
            ZOOM => self.view.zoom(self.state.position()),
            _ => {}
        }
    }

    /// Lets `action` move or undo, and then sees to all that follows from it.
    fn change(&mut self, shell: &mut Shell, action: impl FnOnce(&mut State)) {
        let was_solved = self.state.is_solved();
        self.advance(action);
        if self.state.is_solved() && !was_solved {
            self.record_win(shell);
        } else if let Some(warning) = self.warning() {
            shell.say(&warning);
        }
    }

    /// The part of [`change`](Self::change) that a demo needs too.
    fn advance(&mut self, action: impl FnOnce(&mut State)) {
        let pushes = self.state.score().pushes;
        action(&mut self.state);
        let boxes_moved = self.state.score().pushes != pushes;
        if boxes_moved {
            self.find_dead_boxes();
        }
        // A hint stays up while the man walks over to its box.
        self.highlight.take_if(|highlight| boxes_moved || !matches!(highlight, Highlight::Hint(_)));
        self.view.reveal(self.state.position().place(self.state.position().man()));
    }

    /// Makes several moves at once, and shows them one by one.
    fn make_moves(&mut self, pc: &Pc, shell: &mut Shell, steps: &[Direction]) {
        let (position, first) = (self.state.position().clone(), self.state.score().moves);
        self.change(shell, |state| steps.iter().for_each(|&direction| _ = state.step(direction)));
        if self.settings.animate_clicks {
            self.animation = Some(Animation { position, first, made: first, began: pc.millis() });
            self.advance_animation(pc.millis());
        }
    }

    /// After a win: to the next level, and from the last to one that was left unsolved.
    fn go_on(&mut self, pc: &mut Pc, shell: &mut Shell) {
        let unsolved = || picker::first_unsolved(&self.puzzle.set, &shell.store);
        let puzzle = self.puzzle.next().or_else(unsolved);
        self.turn_to(pc, shell, puzzle, ALL_SOLVED);
    }

    /// Goes to another level, or says why there is none.
    fn turn_to(&mut self, pc: &mut Pc, shell: &mut Shell, puzzle: Option<Puzzle>, why_not: &str) {
        let Some(puzzle) = puzzle else { return shell.say(why_not) };
        self.go_to(shell, puzzle);
        self.draw(pc);
    }

    /// Leaves this game in its board's slot, and takes up the one in the other board's.
    fn go_to(&mut self, shell: &mut Shell, puzzle: Puzzle) {
        let state = State::new(puzzle.start.clone());
        shell.switch(self, Self::in_progress(puzzle, state, self.settings));
    }
}
