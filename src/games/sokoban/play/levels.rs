//! Going from one level to another.

use super::game::Sokoban;
use super::keys::Command;
use super::{editor, picker, recent, solutions};
use crate::games::sokoban::formats::puzzle::Puzzle;
use crate::games::sokoban::state::State;
use crate::prelude::*;
use crate::shell::{Flow, Shell};
use crate::store::Store;

const AT_THE_START: &str = "This is the first level. F3 chooses another, or a file of them.";
const AT_THE_END: &str = "This is the last level. F3 chooses another, or a file of them.";
const ALL_SOLVED: &str = "You have solved every level here. Well done! F3 opens a file of more.";

impl Sokoban {
    pub fn next_level(&mut self, shell: &mut Shell) {
        self.turn_to(shell, self.puzzle.next(), AT_THE_END);
    }

    pub fn previous_level(&mut self, shell: &mut Shell) {
        self.turn_to(shell, self.puzzle.previous(), AT_THE_START);
    }

    pub fn go_on(&mut self, shell: &mut Shell) {
        let puzzle = solutions::level_after(&self.puzzle, &shell.store);
        self.turn_to(shell, puzzle, ALL_SOLVED);
    }

    /// The key that won the level may still be held.
    pub fn go_on_unless_held(&mut self, shell: &mut Shell) {
        if shell.was_repeat() { shell.say(&self.verdict()) } else { self.go_on(shell) }
    }

    pub fn go_on_or_play_again(&mut self, pc: &mut Pc, shell: &mut Shell) {
        if !self.all_are_solved || shell.was_repeat() {
            return self.go_on_unless_held(shell);
        }
        self.begin_again(pc, shell);
        shell.say(ALL_SOLVED);
    }

    pub fn choose_level(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        if let Some(puzzle) = picker::pick(pc, shell, &self.puzzle)? {
            self.go_to(shell, puzzle);
        }
        Ok(())
    }

    pub fn open_recent(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        shell.before_dialog(pc, self);
        if let Some(puzzle) = picker::open_recent(pc, &mut shell.store)? {
            self.go_to(shell, puzzle);
        }
        Ok(())
    }

    pub fn edit(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        shell.before_dialog(pc, self);
        if let Some(puzzle) = editor::edit(pc, shell, self.puzzle.level())? {
            self.go_to(shell, puzzle);
            let key = shell.key_name::<Self>(Command::Edit);
            shell.say(&format!("Try your level. {key} goes back to the editor."));
        }
        shell.redraw(pc, self);
        Ok(())
    }

    /// Leaves this game in its board's slot, and takes up the one in the other board's.
    pub fn go_to(&mut self, shell: &mut Shell, puzzle: Puzzle) {
        let state = State::new(puzzle.start.clone());
        shell.switch(self, Self::in_progress(puzzle, state, self.settings));
        self.load_solutions(&mut shell.store);
    }

    /// Notes, once in a sitting, that this is the level that was played last.
    pub fn note_as_played(&mut self, store: &mut Store) {
        if !std::mem::replace(&mut self.noted_as_played, true) {
            recent::note_level(store, &self.puzzle);
        }
    }

    /// Goes to another level, or says why there is none.
    fn turn_to(&mut self, shell: &mut Shell, puzzle: Option<Puzzle>, why_not: &str) {
        match puzzle {
            Some(puzzle) => self.go_to(shell, puzzle),
            None => shell.say(why_not),
        }
    }
}
