//! What the editor does with a whole level: checking, solving, saving, copying and pasting it.

use std::path::Path;

use anyhow::{Context, Result};

use super::draft::{Draft, SHORTEST_SIDE};
use super::session::Editor;
use crate::files;
use crate::games::sokoban::formats::board::LONGEST_SIDE;
use crate::games::sokoban::formats::collection::{Collection, LARGEST_FILE, Level};
use crate::games::sokoban::formats::puzzle::{LevelSet, Puzzle};
use crate::games::sokoban::formats::{lurd, sok};
use crate::games::sokoban::play::words::{file_name, in_words};
use crate::games::sokoban::player::advice::BUDGET;
use crate::games::sokoban::player::solver::{Outcome, solve};
use crate::games::sokoban::rules::Score;
use crate::prelude::*;
use crate::shell::{Flow, Shell};
use crate::ui::{self, Field};

impl Editor {
    /// The draft, ready to be played. `None`, and a message, if it cannot be won as it stands.
    pub fn puzzle(&mut self) -> Option<Puzzle> {
        let collection = Collection { title: String::new(), levels: vec![self.finished_level()?] };
        Some(Puzzle::first(&LevelSet::without_file(collection)))
    }

    /// The level, with the solver's solution if it has found one.
    fn finished_level(&mut self) -> Option<Level> {
        let mut level = self.draft.level();
        let fault = match level.board.fault() {
            Some(fault) => fault.cause.to_string(),
            None if level.board.is_open() => "there is a gap in the wall".to_owned(),
            None => {
                let solution = self.solution.as_ref().filter(|(key, _)| *key == level.key());
                level.solutions.extend(solution.map(|(_, moves)| lurd::write(moves)));
                return Some(level);
            }
        };
        self.say(format!("The level is not ready: {fault}."));
        None
    }

    pub fn solve(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let Some(Puzzle { start, key, .. }) = self.puzzle() else { return Ok(()) };
        let (outcome, stopped) = shell.think(pc, |keep_going| solve(&start, BUDGET, keep_going))?;
        match outcome {
            Outcome::Solved(moves) => {
                self.say(format!(
                    "It can be solved. The solver took {}.",
                    in_words(Score::of(&moves))
                ));
                self.solution = Some((key, moves));
            }
            Outcome::Unsolvable => self.say("It has no solution. That is proved."),
            Outcome::Stopped if stopped => self.say("The search was stopped."),
            Outcome::Stopped => self.say("The solver found no solution in its time."),
        }
        // The key that stopped the search is to do nothing else.
        if stopped {
            pc.bioskey(0)?;
        }
        Ok(())
    }

    pub fn ask_for_details(&mut self, pc: &mut Pc) -> Flow {
        const LONGEST_TEXT: usize = 78;
        let (draft, board) = (&self.draft, self.draft.level().board);
        let sides = |used: usize| used.max(SHORTEST_SIDE) as i32..=LONGEST_SIDE as i32;
        let mut fields = [
            Field::text("Title", &draft.title, LONGEST_TEXT),
            Field::text("Author", &draft.author, LONGEST_TEXT),
            Field::text("Comment", &draft.comment, LONGEST_TEXT),
            Field::number("Columns", draft.width() as i32, sides(board.width())),
            Field::number("Rows", draft.height() as i32, sides(board.height())),
        ];
        if ui::form(pc, "This level", &mut fields, |_| Ok(()))? {
            let [title, author, comment, columns, rows] = &fields;
            let size = (columns.value() as usize, rows.value() as usize);
            let is_same = size == (draft.width(), draft.height());
            let mut new = if is_same { draft.clone() } else { draft.resized(size.0, size.1) };
            [new.title, new.author, new.comment] =
                [title, author, comment].map(|field| field.typed().to_owned());
            self.replace(new);
        }
        Ok(())
    }

    pub fn save(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let Some(level) = self.finished_level() else { return Ok(()) };
        let text = sok::write_with_solutions(&level);
        if let Some(path) = shell.files.save(pc, "Save the level", "level.sok", text.as_bytes())? {
            self.say(format!("The level is in {}.", file_name(&path)));
        }
        Ok(())
    }

    pub fn add_to_file(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Add the level to a file";
        let Some(level) = self.finished_level() else { return Ok(()) };
        let Some(path) = shell.files.open(pc, TITLE, &["sok", "xsb", "txt"])? else {
            return Ok(());
        };
        let append = |pc: &mut Pc| match pc.is_replay() {
            true => Ok(()),
            false => append(&path, &level).map_err(|error| format!("{error:#}.")),
        };
        match pc.observe(append) {
            Ok(()) => self.say(format!("The level is now the last in {}.", file_name(&path))),
            Err(error) => ui::tell(pc, TITLE, &error)?,
        }
        Ok(())
    }

    pub fn copy(&mut self, pc: &mut Pc) {
        let copied = pc.copy(&sok::write_level(&self.draft.level()));
        self.say(if copied { "It is copied." } else { "There is no clipboard here." });
    }

    pub fn paste(&mut self, pc: &mut Pc) {
        match Collection::parse(pc.paste().unwrap_or_default().as_bytes()) {
            Ok(collection) => {
                let several = collection.levels.len() > 1;
                self.replace(Draft::of(Puzzle::first(&LevelSet::without_file(collection)).level()));
                self.message =
                    several.then(|| "This is the first of the clipboard's levels.".into());
            }
            Err(error) => self.say(format!("Nothing is pasted: {error:#}.")),
        }
    }

    fn say(&mut self, message: impl Into<String>) {
        self.message = Some(message.into());
    }
}

fn append(path: &Path, level: &Level) -> Result<()> {
    let bytes = sok::append_level(&files::read(path, LARGEST_FILE)?, level)
        .context("A level can be added only to a plain text file of levels")?;
    files::replace(path, &bytes).context("Cannot write it")
}
