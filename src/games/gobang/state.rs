//! One sitting: who has which colour, what may be taken back, and what is saved.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::rules::{Board, Colour, Opening, Point, Review, Rule, Strength, Swap2};
use crate::games::undo::UndoList;
use crate::store::Store;
use crate::store::scores::Score;

/// What kind of game is played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub size: usize,
    pub rule: Rule,
    pub opening: Opening,
    /// The computer's colour, unless two people play. In swap2, Black opens.
    pub computer: Option<Colour>,
    pub strength: Strength,
}

/// The original's game.
impl Default for Setup {
    fn default() -> Self {
        Self {
            size: 13,
            rule: Rule::Freestyle,
            opening: Opening::Free,
            computer: None,
            strength: Strength::Strong,
        }
    }
}

impl Setup {
    pub fn check(self) -> Result<()> {
        Board::new(self.size, self.rule).map(drop)
    }
}

/// What was chosen in the options, kept from one run to the next.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(flatten)]
    pub setup: Setup,
    pub move_numbers: bool,
    /// Lifts the original's limit of one take-back at a time between two people.
    pub free_take_back: bool,
    /// Nothing has ever been chosen.
    #[serde(skip)]
    pub is_first_start: bool,
}

impl Settings {
    const FILE: &str = "gobang/settings";

    pub fn load(store: &mut Store) -> Self {
        let checked = |settings: Self| settings.setup.check().map(|()| settings);
        store
            .load_checked(Self::FILE, checked)
            .unwrap_or(Self { is_first_start: true, ..Self::default() })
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
    swap2: Swap2,
    purpose: Purpose,
    /// How many of the games before this one each player won, by the colour that they begin with.
    earlier_wins: [u32; 2],
    /// Of the whole [line](Self::line), if that ends the game.
    review: Option<Review>,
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
    #[serde(default)]
    swap2: Option<Swap2>,
    purpose: Purpose,
}

impl State {
    /// An empty board, for a `setup` that has been checked.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let board = Board::new(setup.size, setup.rule).expect("the setup was checked");
        let (moves, purpose) = (UndoList::default(), Purpose::Play);
        let swap2 = if setup.opening == Opening::Swap2 { Swap2::FirstThree } else { Swap2::NONE };
        Self { setup, board, moves, seed, swap2, purpose, earlier_wins: [0; 2], review: None }
    }

    /// The same, carrying on the count of wins from an `earlier` game.
    pub fn following(self, earlier: &Self) -> Self {
        let wins = |player| earlier.wins(earlier.swap2.colour_of(player));
        Self { earlier_wins: [Colour::Black, Colour::White].map(wins), ..self }
    }

    /// The games won by the player of a colour, this one included.
    pub fn wins(&self, colour: Colour) -> u32 {
        let won = self.board.winner() == Some(colour) && !self.is_study();
        self.earlier_wins[self.swap2.colour_of(colour) as usize] + u32::from(won)
    }

    /// A game that has come as far as `board`, whatever opening its setup has.
    fn on(board: &Board, setup: Setup, seed: u64) -> Self {
        let setup = Setup { size: board.size(), rule: board.rule(), ..setup };
        let mut state = Self { swap2: Swap2::NONE, ..Self::new(setup, seed) };
        board.moves().iter().for_each(|&point| state.play(point));
        state
    }

    /// `board` as a record to step through. The players stay, for the game after it.
    pub fn study(&self, board: &Board) -> Self {
        Self { purpose: Purpose::Review, ..Self::on(board, self.setup, self.seed) }
    }

    /// This game as a record.
    pub fn to_study(&self) -> Self {
        Self { review: self.review.clone(), ..self.study(&self.board) }
    }

    /// The same position, with the computer in the place of the side to move.
    pub fn handed_over(&self) -> Self {
        let computer = Some(self.swap2.player_to_act(self.stones()));
        Self {
            swap2: self.swap2,
            ..Self::on(&self.board, Setup { computer, ..self.setup }, self.seed)
        }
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

    /// The colour that the computer has now.
    pub fn computer(&self) -> Option<Colour> {
        self.setup.computer.filter(|_| !self.is_study()).map(|player| self.swap2.colour_of(player))
    }

    /// The colour whose turn it is, or whose player is to act in swap2.
    pub fn side_to_act(&self) -> Colour {
        self.swap2.colour_of(self.swap2.player_to_act(self.stones()))
    }

    pub fn awaits_computer(&self) -> bool {
        !self.is_over() && self.computer() == Some(self.side_to_act())
    }

    /// A first start offers the computer to two people, until they put down a stone.
    pub fn offers_computer(&self, settings: Settings) -> bool {
        let is_fresh = self.line().is_empty() && self.earlier_wins == [0; 2] && !self.is_study();
        settings.is_first_start && is_fresh && self.computer().is_none()
    }

    pub fn swap2(&self) -> Swap2 {
        self.swap2
    }

    pub fn awaits_choice(&self) -> bool {
        self.swap2.awaits_choice(self.stones())
    }

    pub fn may_add_two(&self) -> bool {
        self.awaits_choice() && self.swap2 == Swap2::FirstThree
    }

    /// Chooses a colour in swap2, if that is due.
    pub fn take(&mut self, colour: Colour) {
        if self.awaits_choice() {
            self.swap2 = self.swap2.after_taking(colour, self.stones());
        }
    }

    pub fn add_two(&mut self) {
        if self.may_add_two() {
            self.swap2 = Swap2::TwoMore;
        }
    }

    /// It would be a help to a game that goes on after an undo, so such a game has none.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.is_over() || self.is_study())
    }

    pub fn set_review(&mut self, review: Review) {
        self.review = Some(review);
    }

    fn stones(&self) -> usize {
        self.board.moves().len()
    }

    /// The moves on the board, and then those that can be redone.
    pub fn line(&self) -> &[Point] {
        self.moves.all()
    }

    /// Puts down the next stone, if the rules allow it.
    pub fn play(&mut self, point: Point) {
        if self.awaits_choice() || !self.board.play(point) {
            return;
        }
        if self.moves.to_redo() != Some(point) {
            self.review = None;
            if self.is_study() {
                self.purpose = Purpose::Study;
            }
        }
        self.moves.push(point);
    }

    /// Steps a record to the position after so many moves, or as near as it goes.
    pub fn go_to(&mut self, moves: usize) {
        (moves..self.stones()).for_each(|_| self.take_back());
        (self.stones()..moves.min(self.line().len())).for_each(|_| _ = self.replay_one());
    }

    /// Takes back a person's last move, with the computer's answer to it. Two people cannot do that
    /// twice in a row, as in the original, unless they have agreed to make it `free`.
    pub fn undo(&mut self, free: bool) -> Result<()> {
        ensure!(self.stones() > self.fixed_stones(), "There is no move to take back.");
        ensure!(
            free || self.moves.undone().is_empty() || self.is_study() || self.computer().is_some(),
            "Only the last move can be taken back. F4 can lift that limit."
        );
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
        self.moves.to_redo().map(|point| self.play(point)).is_some()
    }

    /// How many stones cannot be taken back: those from before a choice in swap2, and those that the
    /// computer put down before a person's first.
    fn fixed_stones(&self) -> usize {
        let start = self.swap2.start();
        if self.is_study() || self.setup.computer != Some(self.swap2.player_to_act(start)) {
            return start;
        }
        self.swap2.offer().map_or(start + 1, |(_, stones)| stones)
    }

    pub fn is_begun(&self) -> bool {
        self.swap2.start() > 0 || self.line().len() > self.fixed_stones()
    }

    /// The board, the rule and the opening, in words.
    pub fn board_name(&self) -> String {
        let swap2 = if self.setup.opening == Opening::Swap2 { ", swap2" } else { "" };
        format!("{0}x{0}, {1}{swap2}", self.setup.size, self.setup.rule)
    }

    pub fn slot(&self) -> String {
        let Setup { size, rule, opening, computer, strength } = self.setup;
        let swap2 = if opening == Opening::Swap2 { "-swap2" } else { "" };
        match computer {
            _ if self.is_study() => "study".to_owned(),
            Some(colour) => format!("{size}-{rule:?}{swap2}-{colour}-{strength}").to_lowercase(),
            None => format!("{size}-{rule:?}{swap2}").to_lowercase(),
        }
    }

    pub fn summary(&self) -> Option<String> {
        let players = match self.computer() {
            _ if self.is_study() => "a study".to_owned(),
            Some(colour) => format!("{} against {}", !colour, self.setup.strength),
            None => "two people".to_owned(),
        };
        let next = self.stones() + 1;
        (self.is_begun() && !self.is_over() && self.purpose != Purpose::Review)
            .then(|| format!("{}, {players}: at move {next}", self.board_name()))
    }

    /// A win over the computer is a score: the stronger it was the better, and then the sooner.
    pub fn score(&self) -> Option<Score> {
        let person = !self.computer()?;
        let (stones, strength) = (self.stones().div_ceil(2), self.setup.strength);
        // Stored scores have these ranks, so new strengths go between the old. No win takes 250 stones.
        let rank = match strength {
            Strength::Beginner => 0,
            Strength::Casual => 1000,
            Strength::Steady => 1250,
            Strength::Keen => 1500,
            Strength::Skilled => 1750,
            Strength::Strong => 2000,
            Strength::Master => 3000,
        };
        let detail = format!("beaten with {stones} stones, as {person}");
        (self.board.winner()? == person)
            .then(|| Score::new(rank - stones as i64, strength.to_string(), detail))
    }

    pub fn save(&self) -> Save {
        let Self { setup, seed, swap2, purpose, .. } = *self;
        let (moves, undone) = (self.moves.made().to_vec(), self.moves.undone().to_vec());
        Save {
            setup,
            moves,
            undone,
            seed,
            swap2: Some(swap2).filter(|&stage| stage != Swap2::NONE),
            purpose,
        }
    }

    /// Plays a save's moves again, so that it can hold nothing that the rules forbid.
    pub fn restore(save: Save) -> Result<Self> {
        let Save { setup, moves, undone, seed, swap2, purpose } = save;
        let whole = Board::replay(setup.size, setup.rule, &[&moves[..], &undone].concat())?;
        let mut state = Self::on(&whole, setup, seed);
        state.go_to(moves.len());
        ensure!(!state.is_over(), "the game is over");
        let swap2 = swap2.unwrap_or(Swap2::NONE);
        let fits = swap2.offer().is_none_or(|(_, stones)| whole.moves().len() <= stones);
        ensure!(fits && swap2.start() <= moves.len(), "its opening does not fit its moves");
        Ok(Self { swap2, purpose, ..state })
    }
}
