//! A game with its players: who has which colour, what may be taken back, and what is saved.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::player::Strength;
use super::rules::{Colour, Game, Outcome, Point, Rule};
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
        Game::new(self.size, self.rule).map(drop)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub setup: Setup,
    game: Game,
    /// The moves that were taken back, the next to be redone last.
    undone: Vec<Point>,
    /// Decides the computer's whims.
    pub seed: u64,
    pub assisted: bool,
    purpose: Purpose,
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

impl Contest {
    /// An empty board, for a `setup` that has been checked.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let game = Game::new(setup.size, setup.rule).expect("the setup was checked");
        Self { setup, game, undone: Vec::new(), seed, assisted: false, purpose: Purpose::Play }
    }

    /// `game` as a record to step through. The players stay, for the game after it.
    pub fn study(&self, game: Game) -> Self {
        let setup = Setup { size: game.size(), rule: game.rule(), ..self.setup };
        Self { game, purpose: Purpose::Review, ..Self::new(setup, self.seed) }
    }

    /// The same position, with the computer in the place of the side to move.
    pub fn handed_over(&self) -> Self {
        let setup = Setup { computer: Some(self.game.turn()), ..self.setup };
        let assisted = !self.game.moves().is_empty();
        Self { game: self.game.clone(), assisted, ..Self::new(setup, self.seed) }
    }

    /// Back to the empty board. The computer will repeat its moves, so that counts as help.
    pub fn restarted(&self) -> Self {
        Self { assisted: self.assisted || self.is_begun(), ..Self::new(self.setup, self.seed) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn is_study(&self) -> bool {
        self.purpose != Purpose::Play
    }

    pub fn computer(&self) -> Option<Colour> {
        self.setup.computer.filter(|_| !self.is_study())
    }

    pub fn awaits_computer(&self) -> bool {
        !self.is_over() && self.computer() == Some(self.game.turn())
    }

    /// The moves on the board, and then those that can be redone.
    pub fn line(&self) -> Vec<Point> {
        self.game.moves().iter().chain(self.undone.iter().rev()).copied().collect()
    }

    /// Puts down the next stone, if the rules allow it.
    pub fn play(&mut self, point: Point) -> bool {
        if !self.game.play(point) {
            return false;
        }
        if self.undone.pop() != Some(point) {
            self.undone.clear();
            if self.is_study() {
                self.purpose = Purpose::Study;
            }
        }
        true
    }

    /// Takes back a person's last move, with the computer's answer to it. Two people cannot do that
    /// twice in a row, as in the original, unless they have agreed to make it `free`.
    pub fn undo(&mut self, free: bool) -> Result<()> {
        ensure!(self.game.moves().len() > self.opening_moves(), "There is no move to take back.");
        ensure!(
            free || self.undone.is_empty() || self.is_study() || self.computer().is_some(),
            "Only the last move can be taken back. F4 can lift that limit."
        );
        self.assisted = true;
        self.undone.extend(self.game.take_back());
        if self.awaits_computer() {
            self.undone.extend(self.game.take_back());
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

    fn replay_one(&mut self) -> bool {
        self.undone.last().copied().is_some_and(|point| self.play(point))
    }

    /// How many moves are made before a person's first.
    fn opening_moves(&self) -> usize {
        usize::from(self.computer() == Some(Colour::Black))
    }

    fn is_begun(&self) -> bool {
        self.game.moves().len() + self.undone.len() > self.opening_moves()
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
        let next = self.game.moves().len() + 1;
        (self.is_begun() && !self.is_over() && self.purpose != Purpose::Review)
            .then(|| format!("{}, {players}: at move {next}", self.board_name()))
    }

    /// A win over the computer is a score: the stronger it was the better, and then the sooner.
    pub fn score(&self) -> Option<Score> {
        let person = !self.computer()?;
        let won = matches!(self.game.outcome()?, Outcome::Won(winner, _) if *winner == person);
        let stones = self.game.moves().len().div_ceil(2);
        won.then(|| Score {
            rank: 1000 * self.setup.strength as i64 - stones as i64,
            result: self.setup.strength.to_string(),
            detail: format!("beaten with {stones} stones, as {person}"),
            assisted: self.assisted,
        })
    }

    pub fn save(&self) -> Save {
        let Self { setup, seed, assisted, purpose, .. } = *self;
        let mut moves = self.line();
        let undone = moves.split_off(self.game.moves().len());
        Save { setup, moves, undone, seed, assisted, purpose }
    }

    /// Plays a save's moves again, so that it can hold nothing that the rules forbid.
    pub fn restore(save: Save) -> Result<Self> {
        let Save { setup, moves, mut undone, seed, assisted, purpose } = save;
        Game::replay(setup.size, setup.rule, &[&moves[..], &undone].concat())?;
        let game = Game::replay(setup.size, setup.rule, &moves)?;
        ensure!(game.outcome().is_none(), "the game is over");
        undone.reverse();
        Ok(Self { setup, game, undone, seed, assisted, purpose })
    }
}
