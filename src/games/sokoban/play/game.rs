//! A level being played, and what the shell needs to know of it.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::keys::*;
use super::picker;
use super::solutions::Solution;
use super::words::counted;
use crate::games::sokoban::draw::{self, BOARD_AREA, View};
use crate::games::sokoban::formats::collection::Collection;
use crate::games::sokoban::formats::lurd;
use crate::games::sokoban::formats::puzzle::Puzzle;
use crate::games::sokoban::player::advice::Adviser;
use crate::games::sokoban::player::dead_boxes::dead_boxes;
use crate::games::sokoban::player::{hint::Hint, paths::Pushes};
use crate::games::sokoban::rules::{Direction, Move, Position, Square};
use crate::games::sokoban::state::State;
use crate::prelude::*;
use crate::shell::{self, Flow, Shell};
use crate::store::Store;
use crate::ui::{Field, HotKey};

const SETTINGS_FILE: &str = "sokoban/settings";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    warn_of_dead_boxes: bool,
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
    pub assisted: bool,
    pub settings: Settings,
    /// The board's stored solutions, best first, and whether they have been read yet.
    pub solutions: Vec<Solution>,
    pub solutions_read: bool,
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
    assisted: bool,
}

impl Sokoban {
    pub fn new(puzzle: Puzzle, store: &mut Store) -> Self {
        let state = State::new(puzzle.start.clone());
        Self::in_progress(puzzle, state, store.load(SETTINGS_FILE).unwrap_or_default())
    }

    pub fn in_progress(puzzle: Puzzle, state: State, settings: Settings) -> Self {
        let mut sokoban = Self {
            view: View::readable(BOARD_AREA, state.position()),
            puzzle,
            state,
            assisted: false,
            settings,
            solutions: Vec::new(),
            solutions_read: false,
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
        let begun = !self.state.moves().is_empty() || !self.state.undone().is_empty();
        let Puzzle { set, number, .. } = &self.puzzle;
        let moves = counted(self.state.score().moves, "move");
        (begun && !self.state.is_solved()).then(|| {
            format!("{:.24}, {number}: {:.24} ({moves})", set.title(), self.puzzle.title())
        })
    }

    fn save(&self) -> Save {
        Save {
            file: self.puzzle.set.file.as_ref().map(|path| path.to_string_lossy().into_owned()),
            level: self.puzzle.number,
            title: self.puzzle.title(),
            board: self.puzzle.start.rows(),
            moves: lurd::write_game(self.state.moves(), self.state.undone()),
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
        let list = lurd::play(&puzzle.start, &save.moves)?;
        ensure!(!list.solves, "the game is over");
        let state = State::after(&puzzle.start, &list.moves, list.made);
        Ok(Self { assisted: save.assisted, ..Self::in_progress(puzzle, state, self.settings) })
    }

    fn another(&self, _seed: u64) -> Self {
        self.with_state(State::new(self.puzzle.start.clone()))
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
            "dead": Vec::from_iter(self.dead.iter().map(|&square| position.place(square))),
            "grid": { "left": corner.left, "top": corner.top, "cell": corner.width },
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        draw::set_palette(pc);
        self.view.forget_screen();
        self.show(pc);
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

    fn keys(&self) -> Vec<HotKey> {
        let [undo, redo, restart, ..] = COMMANDS;
        let replay = HotKey::new(REPLAY, "V", "Replay");
        if self.state.is_solved() {
            let (next, export) =
                (HotKey::new(VK_ENTER, "Enter", "Next level"), HotKey::new(EXPORT, "E", "Export"));
            return vec![next, undo, restart, replay, export];
        }
        let mut keys = vec![HotKey::new(NO_KEY, "←↑↓→", "Move"), undo, redo, restart];
        if self.has_selected_box() {
            keys.push(HotKey::new(VK_ESC, "Esc", "Let go of the box"));
        } else if self.highlight.is_some() {
            keys.push(HotKey::new(VK_ENTER, "Enter", "Follow the hint"));
        } else if self.view.scrolls() {
            keys.extend([HotKey::new(NO_KEY, "WASD", "Look"), HotKey::new(ZOOM, "Z", "See all")]);
        } else if self.view.can_zoom() {
            keys.extend([HotKey::new(NEXT, "N", "Next"), HotKey::new(ZOOM, "Z", "Zoom in")]);
        } else {
            keys.extend([HotKey::new(PREVIOUS, "P", "Prev"), HotKey::new(NEXT, "N", "Next")]);
            keys.extend(self.solutions.first().map(|_| replay));
        }
        keys
    }

    fn commands(&self) -> Vec<HotKey> {
        COMMANDS.to_vec()
    }

    fn help(&self) -> &'static str {
        include_str!("help.txt")
    }

    fn takes_raw_keys(&self) -> bool {
        self.has_selected_box()
    }

    fn interrupt(&mut self) {
        self.animation = None;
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
        format!("Best solutions: {}", self.puzzle.set.title())
    }

    fn scores(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.list_solutions(pc, shell)
    }

    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.give_hint(pc, shell)
    }

    fn demo_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        self.play_demo_move(pc, shell)
    }

    fn mark_assisted(&mut self) {
        self.assisted = true;
    }
}
