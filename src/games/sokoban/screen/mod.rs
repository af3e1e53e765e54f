//! Sokoban on the screen, and what the shell needs to know of it.

mod computer;
mod controls;
mod draw;
mod man;
mod picker;
mod records;
mod tiles;
mod view;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::computer::Script;
use self::controls::Stroll;
pub use self::controls::main_loop;
use self::draw::BOARD_AREA;
pub use self::draw::picture;
pub use self::picker::where_to_begin;
use self::view::View;
use super::advice::Adviser;
use super::collection::Collection;
use super::haul::Haul;
use super::paths::Pushes;
use super::puzzle::Puzzle;
use super::rules::{Direction, Game, Score, Square};
use super::solutions::Solution;
use super::{counted, deadlock, lurd};
use crate::prelude::*;
use crate::shell::{self, Flow, Shell};
use crate::store::Store;
use crate::ui::{Field, HotKey};

const SETTINGS_FILE: &str = "sokoban/settings";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    warn_of_dead_boxes: bool,
    animate_clicks: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { warn_of_dead_boxes: true, animate_clicks: true }
    }
}

/// What the board is pointing out.
#[derive(Clone)]
enum Cue {
    /// A box was clicked, and waits for a square to go to.
    Chosen(Square, Pushes),
    /// A hint to push a box.
    Haul(Haul),
    /// A hint to undo until this many moves stand.
    Undo(usize),
}

#[derive(Clone)]
pub struct Sokoban {
    puzzle: Puzzle,
    game: Game,
    assisted: bool,
    settings: Settings,
    /// The board's stored solutions, best first, and whether they have been read yet.
    solutions: Vec<Solution>,
    solutions_read: bool,
    adviser: Adviser,
    script: Script,

    view: View,
    dead: Vec<Square>,
    cue: Option<Cue>,
    /// The way that the man last tried to go, if he could not.
    bumped: Option<Direction>,
    stroll: Option<Stroll>,
}

/// The board itself is saved, so that the game outlives its file.
#[derive(Serialize, Deserialize)]
pub struct Save {
    file: Option<String>,
    level: usize,
    title: String,
    board: Vec<String>,
    moves: String,
    assisted: bool,
}

impl Sokoban {
    pub fn new(puzzle: Puzzle, store: &mut Store) -> Self {
        let game = Game::new(puzzle.start.clone());
        Self::in_progress(puzzle, game, store.load(SETTINGS_FILE).unwrap_or_default())
    }

    fn in_progress(puzzle: Puzzle, game: Game, settings: Settings) -> Self {
        let mut sokoban = Self {
            view: View::readable(BOARD_AREA, game.position()),
            puzzle,
            game,
            assisted: false,
            settings,
            solutions: Vec::new(),
            solutions_read: false,
            adviser: Adviser::default(),
            script: Script::Unplanned,
            dead: Vec::new(),
            cue: None,
            bumped: None,
            stroll: None,
        };
        sokoban.find_dead_boxes();
        sokoban
    }

    /// Another game on this board.
    fn with_game(&self, game: Game) -> Self {
        Self {
            solutions: self.solutions.clone(),
            ..Self::in_progress(self.puzzle.clone(), game, self.settings)
        }
    }

    fn find_dead_boxes(&mut self) {
        self.dead.clear();
        if self.settings.warn_of_dead_boxes {
            self.dead = deadlock::dead_boxes(self.game.position());
        }
    }

    /// What stands between the player and a win, if anything is known to.
    fn warning(&self) -> Option<String> {
        if let Some(fault) = self.puzzle.level().fault() {
            return Some(format!("This level cannot be won: {}.", fault.cause));
        }
        let remedy = if self.game.score().pushes > 0 { " U undoes, G restarts." } else { "" };
        let subject = match self.dead.len() {
            0 => return None,
            1 => "Dead box: the one",
            _ => "Dead boxes: those",
        };
        Some(format!("{subject} marked X can no longer reach a goal.{remedy}"))
    }
}

impl shell::Game for Sokoban {
    const NAME: &'static str = "sokoban";
    const OPENS: Option<&'static str> = Some("Choose a level or a file");
    const DEMO_PACE: u64 = 128;

    type Save = Save;

    fn slot(&self) -> String {
        self.puzzle.key.clone()
    }

    fn summary(&self) -> Option<String> {
        let begun = !self.game.moves().is_empty() || !self.game.undone().is_empty();
        let Puzzle { shelf, number, .. } = &self.puzzle;
        let moves = counted(self.game.score().moves, "move");
        (begun && !self.game.is_solved()).then(|| {
            format!("{:.24}, {number}: {:.24} ({moves})", shelf.title(), self.puzzle.title())
        })
    }

    fn save(&self) -> Save {
        Save {
            file: self.puzzle.shelf.file.as_ref().map(|path| path.to_string_lossy().into_owned()),
            level: self.puzzle.number,
            title: self.puzzle.title(),
            board: self.puzzle.start.rows(),
            moves: lurd::write_game(&self.game),
            assisted: self.assisted,
        }
    }

    fn restore(&self, save: Save) -> Result<Self> {
        let alone = Collection::of_one(&save.title, &save.board)?;
        let puzzle = if alone.level(1)?.key() == self.puzzle.key {
            self.puzzle.clone()
        } else {
            Puzzle::find_again(save.file.map(PathBuf::from), save.level, alone)?
        };
        let game = lurd::play(&puzzle.start, &save.moves)?;
        ensure!(!game.is_solved(), "the game is over");
        Ok(Self { assisted: save.assisted, ..Self::in_progress(puzzle, game, self.settings) })
    }

    fn another(&self, _seed: u64) -> Self {
        self.with_game(Game::new(self.puzzle.start.clone()))
    }

    fn state(&self) -> Value {
        let (position, corner) = (self.game.position(), self.view.cell(0, 0));
        json!({
            "level": self.puzzle.number,
            "title": self.puzzle.level().title,
            "board": position.rows(),
            "moves": lurd::write(self.game.moves()),
            "solved": self.game.is_solved(),
            "best": self.solutions.first().map(|best| &best.moves),
            "dead": Vec::from_iter(self.dead.iter().map(|&square| position.place(square))),
            "grid": { "left": corner.left, "top": corner.top, "cell": corner.width },
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        tiles::set_palette(pc);
        self.view.forget_screen();
        self.show(pc);
    }

    fn title(&self) -> String {
        if self.game.is_solved() {
            return self.verdict();
        }
        let level = self.puzzle.level();
        self.warning().unwrap_or_else(|| match (level.comment.as_str(), level.author.as_str()) {
            ("", "") => self.puzzle.shelf.title(),
            ("", author) => format!("{}, by {author}", self.puzzle.shelf.title()),
            (comment, _) => comment.to_owned(),
        })
    }

    fn keys(&self) -> Vec<HotKey> {
        self.keys_that_apply()
    }

    fn commands(&self) -> Vec<HotKey> {
        controls::COMMANDS.to_vec()
    }

    fn help(&self) -> &'static str {
        include_str!("help.txt")
    }

    fn takes_raw_keys(&self) -> bool {
        self.holds_a_box()
    }

    fn interrupt(&mut self) {
        self.stroll = None;
    }

    fn open(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        if let Some(puzzle) = picker::pick(pc, shell, &self.puzzle)? {
            self.go_to(shell, puzzle);
        }
        Ok(())
    }

    fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let fields = vec![
            Field::yes_no("Warn of dead boxes", self.settings.warn_of_dead_boxes),
            Field::yes_no("Animate clicks", self.settings.animate_clicks),
        ];
        if let Some([warn, animate]) = shell.options(pc, fields, |_| Ok(()))?.as_deref() {
            self.settings =
                Settings { warn_of_dead_boxes: warn.is_yes(), animate_clicks: animate.is_yes() };
            shell.store.save(SETTINGS_FILE, self.settings);
            self.find_dead_boxes();
        }
        Ok(())
    }

    fn score_table(&self) -> String {
        format!("Best solutions: {}", self.puzzle.shelf.title())
    }

    fn scores(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.list_solutions(pc, shell)
    }

    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.give_hint(pc, shell)
    }

    fn demo_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        self.play_scripted_move(pc, shell)
    }

    fn mark_assisted(&mut self) {
        self.assisted = true;
    }
}

/// `12 moves and 1 push`.
fn in_words(score: Score) -> String {
    format!("{} and {}", counted(score.moves, "move"), counted(score.pushes, "push"))
}
