//! Moves to and from the player's files.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result};

use super::game::Sokoban;
use super::solutions;
use super::words::{counted, file_name};
use crate::files::{self, MB};
use crate::games::sokoban::formats::collection::{Collection, LARGEST_FILE};
use crate::games::sokoban::formats::lurd::{self, MoveList};
use crate::games::sokoban::formats::puzzle::{LevelSet, Puzzle};
use crate::games::sokoban::formats::sok;
use crate::games::sokoban::rules::Move;
use crate::games::sokoban::state::State;
use crate::prelude::*;
use crate::shell::{Flow, Shell};
use crate::store::Store;
use crate::ui;

const LARGEST_IMPORT: u64 = 16 * MB;

impl Sokoban {
    pub fn export(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Export moves";
        shell.before_dialog(pc, self);
        let Some(moves) = self.choose_moves(pc, shell, TITLE)? else { return Ok(()) };
        let (name, text) =
            (format!("level-{}.lurd", self.puzzle.number), lurd::write(&moves) + "\n");
        if let Some(path) = shell.files.save(pc, TITLE, &name, text.as_bytes())? {
            shell.say(&format!("The moves are in {}.", file_name(&path)));
        }
        Ok(())
    }

    /// This game's moves or the player's best solution. It asks which, if they differ.
    pub fn choose_moves(
        &self,
        pc: &mut Pc,
        shell: &mut Shell,
        title: &str,
    ) -> Flow<Option<Vec<Move>>> {
        let played = Some(self.state.moves().to_vec()).filter(|moves| !moves.is_empty());
        Ok(match (played, self.solutions.first().and_then(|best| best.play(&self.puzzle))) {
            (Some(played), Some(best)) if played != best => {
                let answer = ui::ask(pc, title, "Which moves?", &["This game's", "Best solution"])?;
                answer.map(|answer| if answer == 0 { played } else { best })
            }
            (Some(moves), _) | (_, Some(moves)) => Some(moves),
            (None, None) => {
                shell.say("There are no moves yet.");
                None
            }
        })
    }

    pub fn import(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Import moves";
        shell.before_dialog(pc, self);
        let Some(path) = shell.files.open(pc, TITLE, &["lurd", "sol", "sok", "txt"])? else {
            return Ok(());
        };
        let found = files::read(&path, LARGEST_IMPORT).and_then(|bytes| {
            lurd::import(&self.puzzle.start, &files::decode(&bytes))
                .context("That file cannot be used")
        });
        match found {
            Ok((list, lists)) => self.take_moves(pc, shell, &list, lists),
            Err(error) => Ok(ui::tell(pc, TITLE, &format!("{error:#}."))?),
        }
    }

    /// Puts a game of these moves, which are one of so many `lists`, in the place of this one.
    pub fn take_moves(
        &mut self,
        pc: &mut Pc,
        shell: &mut Shell,
        list: &MoveList,
        lists: usize,
    ) -> Flow {
        let imported = self.with_state(State::after(&self.puzzle.start, &list.moves, list.made));
        shell.say("The moves are made. Home goes back to the start, and R steps through them.");
        shell.replace(self, imported);
        shell.mark_assisted();
        self.note_as_played(&mut shell.store);
        if self.state.is_solved() {
            self.record_win(pc, shell)?;
        }
        if list.surplus > 0 {
            shell.say(&format!("They win with {} to spare.", counted(list.surplus, "move")));
        } else if lists > 1 && !list.solves {
            shell.say(&format!("None of the {lists} lists wins. This is the first that fits."));
        }
        Ok(())
    }

    /// Saves the levels with the player's solutions: in their own file, if that can hold them.
    pub fn write_solutions(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Write solutions";
        shell.before_dialog(pc, self);
        let (suggestion, bytes, count) = match with_solutions(&self.puzzle.set, &mut shell.store) {
            Ok(file) => file,
            Err(error) => return Ok(ui::tell(pc, TITLE, &format!("{error:#}."))?),
        };
        if count == 0 {
            shell.say("You have no new solution of these levels to write.");
        } else if let Some(path) =
            shell.files.save(pc, TITLE, &suggestion.to_string_lossy(), &bytes)?
        {
            shell.say(&format!("Added {} to {}.", counted(count, "solution"), file_name(&path)));
        }
        Ok(())
    }
}

/// Where a file of the levels with the player's solutions belongs, its bytes, and how many of those
/// solutions are new to it.
fn with_solutions(set: &Rc<LevelSet>, store: &mut Store) -> Result<(PathBuf, Vec<u8>, usize)> {
    let Some(path) = set.file.as_ref().filter(|path| path.is_file()) else {
        let additions = new_solutions(set, store);
        let text = sok::write_collection(&set.collection, &additions);
        return Ok(("solutions.sok".into(), text.into(), additions.iter().map(Vec::len).sum()));
    };
    // The file may have changed since it was opened.
    let file = files::read(path, LARGEST_FILE)?;
    let collection = Collection::parse(&file).context("The file can no longer be read")?;
    let set = LevelSet::without_file(collection);
    let additions = new_solutions(&set, store);
    let count = additions.iter().map(Vec::len).sum();
    Ok(match sok::insert_solutions(&file, &set.collection, &additions) {
        Some(bytes) if path.extension().is_some() => (path.clone(), bytes, count),
        Some(bytes) => (path.with_extension("sok"), bytes, count),
        None => {
            let text = sok::write_collection(&set.collection, &additions);
            (path.with_extension("solved.sok"), text.into(), count)
        }
    })
}

/// For each level, the player's solutions that are not stored with it.
fn new_solutions(set: &Rc<LevelSet>, store: &mut Store) -> Vec<Vec<Vec<Move>>> {
    let solved = solutions::solved_boards(store);
    let mut of_level = |number| {
        let puzzle = Puzzle::new(set, number).ok()?;
        let (own, stored) = (solutions::load(store, &puzzle), puzzle.stored_solutions());
        let own = own.iter().filter_map(|solution| solution.play(&puzzle));
        Some(own.filter(|moves| !stored.contains(moves)).collect())
    };
    let levels = set.levels().iter().zip(1..);
    levels
        .map(|(level, number)| solved.contains(&level.key()).then(|| of_level(number)).flatten())
        .map(Option::unwrap_or_default)
        .collect()
}
