//! A level being played, and what the shell needs to know of it.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::keys::{self, Command, prompts};
use super::solutions::Solution;
use super::words::{counted, in_words};
use crate::games::sokoban::draw::{self, BOARD_AREA, View};
use crate::games::sokoban::formats::collection::Collection;
use crate::games::sokoban::formats::lurd;
use crate::games::sokoban::formats::puzzle::Puzzle;
use crate::games::sokoban::player::advice::Adviser;
use crate::games::sokoban::player::dead_boxes::dead_boxes;
use crate::games::sokoban::player::hint::Hint;
use crate::games::sokoban::player::paths::Pushes;
use crate::games::sokoban::rules::{Direction, Move, Position, Square};
use crate::games::sokoban::state::{State, Stride};
use crate::prelude::*;
use crate::shell::game::{About, Game, Prompt, Status};
use crate::store::Store;

pub const SETTINGS_FILE: &str = "sokoban/settings";
/// Milliseconds between the moves of a demo or a replay, to begin with.
pub const PACE: u64 = 128;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub warn_of_dead_boxes: bool,
    pub animate_clicks: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { warn_of_dead_boxes: true, animate_clicks: true }
    }
}

#[derive(Clone)]
pub struct Sokoban {
    pub puzzle: Puzzle,
    pub state: State,
    pub settings: Settings,
    /// The player's solutions of the board, and those that are stored with the level: best first.
    pub solutions: Vec<Solution>,
    pub stored: Vec<Vec<Move>>,
    /// The last win could not be written to the disk.
    pub win_is_unwritten: bool,
    /// The last win left no level to go on to.
    pub all_are_solved: bool,
    pub noted_as_played: bool,
    pub adviser: Adviser,
    pub demo: Demo,

    pub view: View,
    pub dead: Vec<Square>,
    pub highlight: Option<Highlight>,
    /// The way that the man last tried to go, if he could not.
    pub bumped: Option<Direction>,
    pub animation: Option<Animation>,
}

/// What the board is pointing out.
#[derive(Clone)]
pub enum Highlight {
    /// A box was clicked, and waits for a square to go to.
    Selected(Square, Pushes),
    /// A hint to push a box.
    Hint(Hint),
    /// A hint to undo until this many moves stand.
    Undo(usize),
}

/// The picture of a click's moves. The game has made them all already, so no input has to wait.
#[derive(Clone)]
pub struct Animation {
    pub position: Position,
    /// How many of the game's moves stood before the click, and how many `position` has made.
    pub first: usize,
    pub made: usize,
    pub began: u64,
}

/// What a demo or a replay does next.
#[derive(Clone)]
pub enum Demo {
    Unplanned,
    /// Show this won game from its start.
    Replay(Vec<Move>),
    /// Undo until this many moves stand, and then plan again.
    Undo(usize),
    Play(VecDeque<Direction>),
}

/// The board itself is saved, so that the game outlives its file.
#[derive(Serialize, Deserialize)]
pub struct Save {
    file: Option<String>,
    level: usize,
    title: String,
    board: Vec<String>,
    moves: String,
    /// The first move of each click, and the one after its last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clicks: Vec<(usize, usize)>,
}

impl Sokoban {
    pub fn new(puzzle: Puzzle, store: &mut Store) -> Self {
        let state = State::new(puzzle.start.clone());
        Self::in_progress(puzzle, state, store.load(SETTINGS_FILE).unwrap_or_default())
    }

    pub fn in_progress(puzzle: Puzzle, state: State, settings: Settings) -> Self {
        let mut sokoban = Self {
            view: View::readable(BOARD_AREA, state.position()),
            stored: puzzle.stored_solutions(),
            puzzle,
            state,
            settings,
            solutions: Vec::new(),
            win_is_unwritten: false,
            all_are_solved: false,
            noted_as_played: false,
            adviser: Adviser::default(),
            demo: Demo::Unplanned,
            dead: Vec::new(),
            highlight: None,
            bumped: None,
            animation: None,
        };
        sokoban.find_dead_boxes();
        sokoban
    }

    /// Another game on this board.
    pub fn with_state(&self, state: State) -> Self {
        Self {
            solutions: self.solutions.clone(),
            ..Self::in_progress(self.puzzle.clone(), state, self.settings)
        }
    }

    pub fn at_start(&self) -> Self {
        self.with_state(State::new(self.puzzle.start.clone()))
    }

    /// Whether a box was clicked, so that Esc should let go of it and not leave the game.
    pub fn has_selected_box(&self) -> bool {
        matches!(self.highlight, Some(Highlight::Selected(..)))
    }

    pub fn find_dead_boxes(&mut self) {
        self.dead.clear();
        if self.settings.warn_of_dead_boxes {
            self.dead = dead_boxes(self.state.position());
        }
    }

    /// What stands between the player and a win, if anything is known to.
    pub fn warning(&self) -> Option<String> {
        if let Some(fault) = self.puzzle.level().board.fault() {
            return Some(format!("This level cannot be won: {}.", fault.cause));
        }
        let remedy = if self.state.score().pushes > 0 { " U undoes, G restarts." } else { "" };
        let subject = match self.dead.len() {
            0 => return None,
            1 => "Dead box: the one",
            _ => "Dead boxes: those",
        };
        Some(format!("{subject} marked X can no longer reach a goal.{remedy}"))
    }

    pub fn verdict(&self) -> String {
        let score = self.state.score();
        let comparison = match self.solutions.first() {
            Some(best) if best.score() < score => format!("Your best is {}.", best.marked_score()),
            _ => "That is your best!".to_owned(),
        };
        format!("Solved in {}. {comparison}", in_words(score))
    }

    fn title(&self) -> String {
        if self.state.is_solved() {
            return self.verdict();
        }
        let level = self.puzzle.level();
        self.warning().unwrap_or_else(|| match (level.comment.as_str(), level.author.as_str()) {
            ("", "") => self.puzzle.set.title(),
            ("", author) => format!("{}, by {author}", self.puzzle.set.title()),
            (comment, _) => comment.to_owned(),
        })
    }

    fn status_line(&self) -> Vec<Prompt<Command>> {
        use Command::*;
        use Direction::{Down, Left, Right, Up};
        let (undo, redo) = ((Undo(Stride::Move), "Undo"), (Redo(Stride::Move), "Redo"));
        let (restart, next, replay) = ((Restart, "Restart"), (Next, "Next"), (Replay, "Replay"));
        if self.state.is_solved() {
            let action = if self.all_are_solved { "Play again" } else { "Next level" };
            let mut keys = vec![Prompt::key(VK_ENTER, action)];
            keys.extend(prompts(&[undo, restart, replay, (Export, "Export")]));
            return keys;
        }
        let mut keys = vec![Prompt::group(&Direction::ALL.map(Move), "Move")];
        keys.extend(prompts(&[undo, redo, restart]));
        if self.has_selected_box() {
            keys.push(Prompt::key(VK_ESC, "Let go of the box"));
        } else if self.highlight.is_some() {
            keys.push(Prompt::key(VK_ENTER, "Follow the hint"));
        } else if self.view.scrolls() {
            keys.push(Prompt::group(&[Up, Left, Down, Right].map(Look), "Look"));
            keys.push(Prompt::command(Zoom, "See all"));
        } else if self.view.can_zoom() {
            keys.extend(prompts(&[next, (Zoom, "Zoom in")]));
        } else {
            keys.extend(prompts(&[(Previous, "Prev"), next]));
            if !self.solutions.is_empty() || !self.stored.is_empty() {
                keys.extend(prompts(&[replay]));
            }
        }
        keys
    }
}

impl Game for Sokoban {
    type Command = Command;
    type Save = Save;

    const ABOUT: About<Command> = About {
        opens: Some("Choose a level or a file"),
        ..About::new("sokoban", include_str!("help.txt"), keys::KEYS)
    };

    fn slot(&self) -> String {
        self.puzzle.key.clone()
    }

    /// A win that could not be written as a solution is saved one move short, with that move to redo.
    fn save(&self) -> Option<(String, Save)> {
        let (made, undone) = match self.state.is_solved() {
            false => (self.state.moves(), self.state.undone()),
            true if self.win_is_unwritten => {
                self.state.moves().split_at(self.state.moves().len() - 1)
            }
            true => return None,
        };
        let Puzzle { set, number, start, .. } = &self.puzzle;
        let (title, moves) = (self.puzzle.title(), counted(made.len(), "move"));
        let summary = format!("{:.24}, {number}: {title:.24} ({moves})", set.title());
        let save = Save {
            file: set.file_name_to_store(),
            level: *number,
            title,
            board: start.rows(),
            moves: lurd::write_game(made, undone),
            clicks: self.state.clicks.iter().map(|click| (click.start, click.end)).collect(),
        };
        (!save.moves.is_empty()).then_some((summary, save))
    }

    fn restore(&self, save: Save) -> Result<Self> {
        let alone = Collection::of_one(&save.title, &save.board)?;
        let puzzle = if alone.level(1)?.key() == self.puzzle.key {
            self.puzzle.clone()
        } else {
            Puzzle::find_again(save.file.map(PathBuf::from), save.level, alone)?
        };
        let list = lurd::play(&puzzle.start, &save.moves)?;
        ensure!(!list.solves, "the game is over");
        let mut state = State::after(&puzzle.start, &list.moves, list.made);
        state.clicks = save.clicks.into_iter().map(|(first, end)| first..end).collect();
        Ok(Self::in_progress(puzzle, state, self.settings))
    }

    fn state(&self) -> Value {
        let (position, corner) = (self.state.position(), self.view.cell(0, 0));
        json!({
            "level": self.puzzle.number,
            "title": self.puzzle.level().title,
            "board": position.rows(),
            "moves": lurd::write(self.state.moves()),
            "solved": self.state.is_solved(),
            "best": self.solutions.first().map(|best| &best.moves),
            "stored": self.stored.first().map(|moves| lurd::write(moves)),
            "dead": Vec::from_iter(self.dead.iter().map(|&square| position.place(square))),
            "grid": { "left": corner.left, "top": corner.top, "cell": corner.width },
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        draw::set_palette(pc);
        self.view.forget_screen();
        self.show(pc);
    }

    fn status(&self) -> Status<Command> {
        Status {
            title: self.title(),
            keys: self.status_line(),
            menu: prompts(keys::MENU),
            more: prompts(keys::MORE),
            table: self.puzzle.set.title(),
            ..Status::default()
        }
    }

    fn interrupt(&mut self, _pc: &mut Pc) {
        self.animation = None;
    }
}
