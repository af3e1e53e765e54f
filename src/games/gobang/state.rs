//! One sitting: who has which colour, what may be taken back, and what is saved.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::rules::{Board, Colour, Point, Rule, Strength};
use crate::games::undo::UndoList;
use crate::store::Store;
use crate::store::scores::Score;

/// What kind of game is played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub size: usize,
    pub rule: Rule,
    /// The computer's colour, unless two people play.
    pub computer: Option<Colour>,
    pub strength: Strength,
}

/// The original's game.
impl Default for Setup {
    fn default() -> Self {
        Self { size: 13, rule: Rule::Freestyle, computer: None, strength: Strength::Strong }
    }
}

impl Setup {
    pub fn check(self) -> Result<()> {
        Board::new(self.size, self.rule).map(drop)
    }
}

/// What was chosen in the options, kept from one run to the next.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(flatten)]
    pub setup: Setup,
    pub move_numbers: bool,
    /// Lifts the original's limit of one take-back at a time between two people.
    pub free_take_back: bool,
}

impl Settings {
    const FILE: &str = "gobang/settings";

    pub fn load(store: &mut Store) -> Self {
        let checked = |settings: Self| settings.setup.check().map(|()| settings);
        store.load_checked(Self::FILE, checked).unwrap_or_default()
    }

    pub fn save(self, store: &mut Store) {
        store.save(Self::FILE, self);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub setup: Setup,
    board: Board,
    moves: UndoList<Point>,
    /// Decides the computer's random choices.
    pub seed: u64,
    pub assisted: bool,
    purpose: Purpose,
    /// How many of the games before this one each colour won.
    earlier_wins: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Purpose {
    Play,
    /// A record is stepped through: freely, with no computer and no score.
    Review,
    /// The same, but with moves that are not in the record, which makes it worth saving.
    Study,
}

/// The original's `sparseArr`, and more.
#[derive(Serialize, Deserialize)]
pub struct Save {
    #[serde(flatten)]
    setup: Setup,
    moves: Vec<Point>,
    undone: Vec<Point>,
    seed: u64,
    assisted: bool,
    purpose: Purpose,
}

impl State {
    /// An empty board, for a `setup` that has been checked.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let board = Board::new(setup.size, setup.rule).expect("the setup was checked");
        let (moves, purpose) = (UndoList::default(), Purpose::Play);
        Self { setup, board, moves, seed, assisted: false, purpose, earlier_wins: [0; 2] }
    }

    /// The same, carrying on the count of wins from an `earlier` game.
    pub fn following(self, earlier: &Self) -> Self {
        Self { earlier_wins: [Colour::Black, Colour::White].map(|side| earlier.wins(side)), ..self }
    }

    /// The games that a colour has won, this one included.
    pub fn wins(&self, colour: Colour) -> u32 {
        let won = self.board.winner() == Some(colour) && !self.is_study();
        self.earlier_wins[colour as usize] + u32::from(won)
    }

    fn after(mut self, moves: &[Point]) -> Self {
        moves.iter().for_each(|&point| _ = self.play(point));
        self
    }

    /// `board` as a record to step through. The players stay, for the game after it.
    pub fn study(&self, board: &Board) -> Self {
        let setup = Setup { size: board.size(), rule: board.rule(), ..self.setup };
        Self { purpose: Purpose::Review, ..Self::new(setup, self.seed).after(board.moves()) }
    }

    /// The same position, with the computer in the place of the side to move.
    pub fn handed_over(&self) -> Self {
        let setup = Setup { computer: Some(self.board.turn()), ..self.setup };
        let assisted = !self.board.moves().is_empty();
        Self { assisted, ..Self::new(setup, self.seed).after(self.board.moves()) }
    }

    /// Back to the empty board. The computer will repeat its moves, so that counts as help.
    pub fn restarted(&self) -> Self {
        Self { assisted: self.assisted || self.is_begun(), ..Self::new(self.setup, self.seed) }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn is_over(&self) -> bool {
        self.board.outcome().is_some()
    }

    pub fn is_study(&self) -> bool {
        self.purpose != Purpose::Play
    }

    pub fn computer(&self) -> Option<Colour> {
        self.setup.computer.filter(|_| !self.is_study())
    }

    pub fn awaits_computer(&self) -> bool {
        !self.is_over() && self.computer() == Some(self.board.turn())
    }

    /// The moves on the board, and then those that can be redone.
    pub fn line(&self) -> &[Point] {
        self.moves.all()
    }

    /// Puts down the next stone, if the rules allow it.
    pub fn play(&mut self, point: Point) -> bool {
        if !self.board.play(point) {
            return false;
        }
        if self.is_study() && self.moves.to_redo() != Some(point) {
            self.purpose = Purpose::Study;
        }
        self.moves.push(point);
        true
    }

    /// Takes back a person's last move, with the computer's answer to it. Two people cannot do that
    /// twice in a row, as in the original, unless they have agreed to make it `free`.
    pub fn undo(&mut self, free: bool) -> Result<()> {
        ensure!(self.board.moves().len() > self.opening_moves(), "There is no move to take back.");
        ensure!(
            free || self.moves.undone().is_empty() || self.is_study() || self.computer().is_some(),
            "Only the last move can be taken back. F4 can lift that limit."
        );
        self.assisted = true;
        self.take_back();
        if self.awaits_computer() {
            self.take_back();
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        ensure!(self.replay_one(), "There is no move to redo.");
        if self.awaits_computer() {
            self.replay_one();
        }
        Ok(())
    }

    fn take_back(&mut self) {
        self.board.take_back();
        self.moves.undo();
    }

    fn replay_one(&mut self) -> bool {
        self.moves.to_redo().is_some_and(|point| self.play(point))
    }

    /// How many moves are made before a person's first.
    fn opening_moves(&self) -> usize {
        usize::from(self.computer() == Some(Colour::Black))
    }

    fn is_begun(&self) -> bool {
        self.line().len() > self.opening_moves()
    }

    /// The board and the rule, in words.
    pub fn board_name(&self) -> String {
        format!("{0}x{0}, {1}", self.setup.size, self.setup.rule)
    }

    pub fn slot(&self) -> String {
        let Setup { size, rule, strength, .. } = self.setup;
        match self.computer() {
            _ if self.is_study() => "study".to_owned(),
            Some(colour) => format!("{size}-{rule:?}-{colour}-{strength}").to_lowercase(),
            None => format!("{size}-{rule:?}").to_lowercase(),
        }
    }

    pub fn summary(&self) -> Option<String> {
        let players = match self.computer() {
            _ if self.is_study() => "a study".to_owned(),
            Some(colour) => format!("{} against {}", !colour, self.setup.strength),
            None => "two people".to_owned(),
        };
        let next = self.board.moves().len() + 1;
        (self.is_begun() && !self.is_over() && self.purpose != Purpose::Review)
            .then(|| format!("{}, {players}: at move {next}", self.board_name()))
    }

    /// A win over the computer is a score: the stronger it was the better, and then the sooner.
    pub fn score(&self) -> Option<Score> {
        let person = !self.computer()?;
        let stones = self.board.moves().len().div_ceil(2);
        (self.board.winner()? == person).then(|| Score {
            rank: 1000 * self.setup.strength as i64 - stones as i64,
            result: self.setup.strength.to_string(),
            detail: format!("beaten with {stones} stones, as {person}"),
            tie_break: 0,
            assisted: self.assisted,
        })
    }

    pub fn save(&self) -> Save {
        let Self { setup, seed, assisted, purpose, .. } = *self;
        let (moves, undone) = (self.moves.made().to_vec(), self.moves.undone().to_vec());
        Save { setup, moves, undone, seed, assisted, purpose }
    }

    /// Plays a save's moves again, so that it can hold nothing that the rules forbid.
    pub fn restore(save: Save) -> Result<Self> {
        let Save { setup, moves, undone, seed, assisted, purpose } = save;
        let whole = Board::replay(setup.size, setup.rule, &[&moves[..], &undone].concat())?;
        let mut state = Self::new(setup, seed).after(whole.moves());
        undone.iter().for_each(|_| state.take_back());
        ensure!(!state.is_over(), "the game is over");
        Ok(Self { assisted, purpose, ..state })
    }
}
