//! The player's solutions: keeping, listing and replaying them, and moves to and from files.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};

use super::game::{Demo, Sokoban};
use super::solutions;
use super::words::in_words;
use crate::files::{self, MB};
use crate::games::sokoban::formats::lurd;
use crate::games::sokoban::formats::puzzle::Puzzle;
use crate::games::sokoban::rules::{Move, Score};
use crate::games::sokoban::state::State;
use crate::prelude::*;
use crate::shell::{Flow, Game as _, Shell};
use crate::ui;

const LARGEST_IMPORT: u64 = 16 * MB;

impl Sokoban {
    /// Reads the board's solutions, if this game has not yet. The shell makes games, for F2 and F8,
    /// where the store is out of reach.
    pub fn read_solutions(&mut self, pc: &mut Pc, shell: &mut Shell) {
        if std::mem::replace(&mut self.solutions_read, true) {
            return;
        }
        self.solutions = solutions::load(&mut shell.store, &self.puzzle);
        self.show(pc);
    }

    pub fn best_moves(&self) -> Option<Vec<Move>> {
        lurd::play(&self.puzzle.start, &self.solutions.first()?.moves).ok().map(|list| list.moves)
    }

    pub fn record_win(&mut self, shell: &mut Shell) {
        self.solutions =
            solutions::add(&mut shell.store, &self.puzzle, self.state.moves(), self.assisted);
        // Only now that the solution is safe may the save go.
        shell.keep(self);
        shell.say(&self.verdict());
    }

    pub fn verdict(&self) -> String {
        let score = self.state.score();
        let comparison = match self.solutions.first().map(|best| best.score()) {
            Some(best) if best < score => format!("Your best is {best}."),
            _ => "That is your best!".to_owned(),
        };
        format!("Solved in {}. {comparison}", in_words(score))
    }

    pub fn list_solutions(&self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let (set, solved) = (&self.puzzle.set, solutions::solved_boards(&shell.store));
        let numbers = set.playable().filter(|(_, level)| solved.contains(&level.key()));
        let puzzles = numbers.filter_map(|(number, _)| Puzzle::new(set, number).ok());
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
            set.levels().len()
        );
        Ok(ui::read_text(pc, &self.score_table(), &table)?)
    }

    pub fn replay(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let Some(best) = self.best_moves() else {
            shell.say("There is nothing to replay until this level has been solved.");
            return Ok(());
        };
        let mut copy = self.another(0);
        copy.demo = Demo::Replay(best);
        shell.before_dialog(pc, self);
        shell.demo(pc, copy)?;
        shell.redraw(pc, self);
        Ok(())
    }

    pub fn export(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Export moves";
        shell.before_dialog(pc, self);
        let played = Some(lurd::write(self.state.moves())).filter(|moves| !moves.is_empty());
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

    pub fn import(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Import moves";
        shell.before_dialog(pc, self);
        let Some(path) = shell.files.open(pc, TITLE, &["lurd", "sol", "sok", "txt"])? else {
            return Ok(());
        };
        match self.read_moves(&path) {
            Ok(state) => {
                let imported = Self { assisted: true, ..self.with_state(state) };
                shell.say(
                    "The moves are made. Home goes back to the start, and R steps through them.",
                );
                shell.replace(self, imported);
                if self.state.is_solved() {
                    self.record_win(shell);
                }
            }
            Err(error) => ui::tell(pc, TITLE, &format!("{error:#}."))?,
        }
        Ok(())
    }

    fn read_moves(&self, path: &Path) -> Result<State> {
        let text = files::decode(&files::read(path, LARGEST_IMPORT)?);
        let list = lurd::import(&self.puzzle.start, &text).context("That file cannot be used")?;
        Ok(State::after(&self.puzzle.start, &list.moves, list.made))
    }
}
