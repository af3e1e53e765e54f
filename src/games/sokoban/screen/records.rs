//! The player's solutions: keeping, listing and replaying them, and moves to and from files.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};

use super::computer::Script;
use super::{Sokoban, in_words};
use crate::files::{self, MB};
use crate::games::sokoban::puzzle::Puzzle;
use crate::games::sokoban::rules::{Game, Score};
use crate::games::sokoban::{lurd, solutions};
use crate::prelude::*;
use crate::shell::{Flow, Game as _, Shell};
use crate::ui;

const LARGEST_IMPORT: u64 = 16 * MB;

impl Sokoban {
    /// Reads the board's solutions, if this game has not yet. The shell makes games, for F2 and F8,
    /// where the store is out of reach.
    pub(super) fn read_solutions(&mut self, pc: &mut Pc, shell: &mut Shell) {
        if std::mem::replace(&mut self.solutions_read, true) {
            return;
        }
        self.solutions = solutions::load(&mut shell.store, &self.puzzle);
        self.show(pc);
    }

    pub(super) fn best_game(&self) -> Option<Game> {
        lurd::play(&self.puzzle.start, &self.solutions.first()?.moves).ok()
    }

    pub(super) fn record_win(&mut self, shell: &mut Shell) {
        self.solutions =
            solutions::add(&mut shell.store, &self.puzzle, self.game.moves(), self.assisted);
        // Only now that the solution is safe may the save go.
        shell.keep(self);
        shell.say(&self.verdict());
    }

    pub(super) fn verdict(&self) -> String {
        let score = self.game.score();
        let comparison = match self.solutions.first().map(|best| best.score()) {
            Some(best) if best < score => format!("Your best is {best}."),
            _ => "That is your best!".to_owned(),
        };
        format!("Solved in {}. {comparison}", in_words(score))
    }

    pub(super) fn list_solutions(&self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let (shelf, solved) = (&self.puzzle.shelf, solutions::solved_boards(&shell.store));
        let numbers = shelf.playable().filter(|(_, level)| solved.contains(&level.key()));
        let puzzles = numbers.filter_map(|(number, _)| Puzzle::new(shelf, number).ok());
        let mut table =
            format!("# {:>6}  {:28}{:>7}{:>7}   Player\n", "Level", "Title", "Moves", "Pushes");
        let mut count = 0;
        for puzzle in puzzles {
            count += 1;
            let mut heading = format!("{:6}  {}", puzzle.number, ui::fit(&puzzle.title(), 28));
            for solution in solutions::load(&mut shell.store, &puzzle) {
                let (Score { moves, pushes }, mark) =
                    (solution.score(), if solution.assisted { '*' } else { ' ' });
                let heading = std::mem::take(&mut heading);
                _ = writeln!(table, "{heading:36}{moves:7}{pushes:7}{mark}  {:.14}", solution.name);
            }
        }
        _ = write!(
            table,
            "\n{count} of {} solved.    * with a hint or a demo, or imported",
            shelf.levels().len()
        );
        Ok(ui::read_text(pc, &self.score_table(), &table)?)
    }

    pub(super) fn replay(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let Some(best) = self.best_game() else {
            shell.say("There is nothing to replay until this level has been solved.");
            return Ok(());
        };
        let mut copy = self.another(0);
        copy.script = Script::Replay(best);
        shell.before_dialog(pc, self);
        shell.demo(pc, copy)?;
        shell.redraw(pc, self);
        Ok(())
    }

    pub(super) fn export(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Export moves";
        shell.before_dialog(pc, self);
        let played = Some(lurd::write(self.game.moves())).filter(|moves| !moves.is_empty());
        let moves = match (played, self.solutions.first().map(|best| best.moves.clone())) {
            (Some(played), Some(best)) if played != best => {
                match ui::ask(pc, TITLE, "Which moves?", &["This game's", "Best solution"])? {
                    Some(0) => played,
                    Some(_) => best,
                    None => return Ok(()),
                }
            }
            (Some(moves), _) | (_, Some(moves)) => moves,
            (None, None) => {
                shell.say("There are no moves to export yet.");
                return Ok(());
            }
        };
        let name = format!("level-{}.lurd", self.puzzle.number);
        if let Some(path) = shell.files.save(pc, TITLE, &name, format!("{moves}\n").as_bytes())? {
            shell.say(&format!(
                "The moves are in {}.",
                path.file_name().unwrap_or_default().display()
            ));
        }
        Ok(())
    }

    pub(super) fn import(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Import moves";
        shell.before_dialog(pc, self);
        let Some(path) = shell.files.open(pc, TITLE, &["lurd", "sol", "sok", "txt"])? else {
            return Ok(());
        };
        match self.read_moves(&path) {
            Ok(game) => {
                let imported = Self { assisted: true, ..self.with_game(game) };
                shell.say(
                    "The moves are made. Home goes back to the start, and R steps through them.",
                );
                shell.replace(self, imported);
                if self.game.is_solved() {
                    self.record_win(shell);
                }
            }
            Err(error) => ui::tell(pc, TITLE, &format!("{error:#}."))?,
        }
        Ok(())
    }

    fn read_moves(&self, path: &Path) -> Result<Game> {
        let text = files::decode(&files::read(path, LARGEST_IMPORT)?);
        lurd::import(&self.puzzle.start, &text).context("That file cannot be used")
    }
}
