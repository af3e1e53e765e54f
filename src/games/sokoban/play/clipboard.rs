//! Levels and moves to and from the clipboard.

use super::game::Sokoban;
use super::picker::where_to_begin;
use crate::games::sokoban::formats::collection::Collection;
use crate::games::sokoban::formats::lurd::{self, MoveList};
use crate::games::sokoban::formats::puzzle::LevelSet;
use crate::games::sokoban::formats::sok;
use crate::prelude::*;
use crate::shell::{Flow, Shell};
use crate::ui;

impl Sokoban {
    pub fn copy(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Copy";
        shell.before_dialog(pc, self);
        let level = sok::write_level(self.puzzle.level());
        let choices = ["Level", "Moves", "Both", "Position"];
        let text = match ui::ask(pc, TITLE, "What should go on the clipboard?", &choices)? {
            Some(0) => Some(level),
            Some(1) => self.choose_moves(pc, shell, TITLE)?.map(|moves| lurd::write(&moves)),
            Some(2) => self
                .choose_moves(pc, shell, TITLE)?
                .map(|moves| level + &sok::write_moves(&self.puzzle.start, &moves)),
            Some(_) => {
                Some(sok::write_rows(self.state.position().rows().iter().map(String::as_str)))
            }
            None => None,
        };
        if let Some(text) = text {
            shell.say(if pc.copy(&text) { "It is copied." } else { "There is no clipboard here." });
        }
        Ok(())
    }

    /// Opens the levels on the clipboard or, if it holds none, makes its moves.
    pub fn paste(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let text = pc.paste().unwrap_or_default();
        let as_moves = || {
            lurd::import(&self.puzzle.start, &text)
                .or_else(|error| self.going_on(&text).ok_or(error))
        };
        let fault = match Collection::parse(text.as_bytes()) {
            Ok(collection) => {
                let puzzle = where_to_begin(&LevelSet::without_file(collection), &mut shell.store);
                self.go_to(shell, puzzle);
                return Ok(());
            }
            Err(_) if text.trim().is_empty() => "The clipboard holds no text.".to_owned(),
            Err(error) if text.contains('#') => format!("The clipboard cannot be used: {error:#}."),
            Err(_) => match as_moves() {
                Ok((list, lists)) => return self.take_moves(pc, shell, &list, lists),
                Err(error) => format!("The clipboard cannot be used: {error:#}."),
            },
        };
        shell.before_dialog(pc, self);
        Ok(ui::tell(pc, "Paste", &fault)?)
    }

    /// The whole game, if `text` has moves that go on from the position on the screen.
    fn going_on(&self, text: &str) -> Option<(MoveList, usize)> {
        let (more, lists) = lurd::import(self.state.position(), text).ok()?;
        let (made, moves) = (self.state.moves(), &more.moves);
        let whole =
            MoveList { moves: [made, moves].concat(), made: made.len() + more.made, ..more };
        (!self.state.is_solved()).then_some((whole, lists))
    }
}
