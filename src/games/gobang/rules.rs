//! The rules of Gobang: whose turn it is, where a stone may go, and who has won.

use std::fmt;
use std::ops::{Not, RangeInclusive};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

/// The sizes of board that can be played.
pub const SIZES: RangeInclusive<usize> = 5..=20;

/// The four ways a line can run: the original's `Crosswise`, `Lengthways`, `InclinedDown` and
/// `InclinedUp`.
pub const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    /// Who plays the move with this index, from 0.
    pub fn of_move(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::Black } else { Self::White }
    }
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// Five or more in a row win
    Freestyle,
    /// Exactly five win; six or more do not
    Exact,
}

impl Rule {
    /// Whether an unbroken row of this length wins.
    pub fn wins(self, length: usize) -> bool {
        length == 5 || (length > 5 && self == Self::Freestyle)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Freestyle => "freestyle",
            Self::Exact => "exactly five",
        })
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// Does not look ahead, and overlooks many threes
    Beginner,
    /// Does not look ahead, but answers every threat
    Casual,
    /// Looks a few moves ahead
    Strong,
    /// Thinks for about a quarter of a second
    Master,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Strong, Self::Master];
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A crossing of the board's lines: `(x, y)`, from 0 at the top left.
pub type Point = (usize, usize);

pub fn column_name(x: usize) -> char {
    char::from(b'A' + x as u8)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// The winner, and the winning row from one end to the other.
    Won(Colour, Vec<Point>),
    Draw,
}

/// The stones, and the order in which they were played. Black begins.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    size: usize,
    rule: Rule,
    chessboard: Vec<Option<Colour>>,
    moves: Vec<Point>,
    outcome: Option<Outcome>,
}

impl Board {
    pub fn new(size: usize, rule: Rule) -> Result<Self> {
        let (least, most) = SIZES.into_inner();
        ensure!(SIZES.contains(&size), "the board's size must be {least} to {most}, not {size}");
        let chessboard = vec![None; size * size];
        Ok(Self { size, rule, chessboard, moves: Vec::new(), outcome: None })
    }

    /// The game that these moves make, or what is wrong with the first that cannot be played.
    pub fn replay(size: usize, rule: Rule, moves: &[Point]) -> Result<Self> {
        let mut board = Self::new(size, rule)?;
        for (number, &point) in (1..).zip(moves) {
            ensure!(board.outcome.is_none(), "move {number} comes after the end of the game");
            ensure!(board.contains(point), "move {number} is off the board");
            ensure!(board.play(point), "move {number} is on a point that is taken");
        }
        Ok(board)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn winner(&self) -> Option<Colour> {
        if let Some(Outcome::Won(winner, _)) = self.outcome { Some(winner) } else { None }
    }

    pub fn turn(&self) -> Colour {
        Colour::of_move(self.moves.len())
    }

    /// Every point of the board, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| (index % size, index / size))
    }

    /// What players call a point: A1 is at the bottom left.
    pub fn name(&self, (x, y): Point) -> String {
        format!("{}{}", column_name(x), self.size - y)
    }

    pub fn stone(&self, (x, y): Point) -> Option<Colour> {
        if self.contains((x, y)) { self.chessboard[y * self.size + x] } else { None }
    }

    /// Puts down the next stone. Says no if the point is taken or the game is over.
    pub fn play(&mut self, (x, y): Point) -> bool {
        if self.outcome.is_some() || !self.contains((x, y)) || self.stone((x, y)).is_some() {
            return false;
        }
        let colour = self.turn();
        self.chessboard[y * self.size + x] = Some(colour);
        self.moves.push((x, y));

        let mut rows = DIRECTIONS.into_iter().map(|direction| self.row((x, y), direction));
        self.outcome = match rows.find(|row| self.rule.wins(row.len())) {
            Some(row) => Some(Outcome::Won(colour, row)),
            None => (self.moves.len() == self.chessboard.len()).then_some(Outcome::Draw),
        };
        true
    }

    /// Lifts the last stone, and says where it was.
    pub fn take_back(&mut self) -> Option<Point> {
        let (x, y) = self.moves.pop()?;
        self.chessboard[y * self.size + x] = None;
        self.outcome = None;
        Some((x, y))
    }

    fn contains(&self, (x, y): Point) -> bool {
        x < self.size && y < self.size
    }

    /// The unbroken row of one colour that runs through the stone at `(x, y)`.
    fn row(&self, (x, y): Point, (dx, dy): (isize, isize)) -> Vec<Point> {
        let along = |n: isize| (x.wrapping_add_signed(n * dx), y.wrapping_add_signed(n * dy));
        let same = |&n: &isize| self.stone(along(n)) == self.stone((x, y));
        let behind = (1..).map(|n| -n).take_while(same).last().unwrap_or(0);
        (behind..).take_while(same).map(along).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Black plays `black` on 13x13, while White scatters stones along row 6.
    fn black_plays(rule: Rule, black: &[Point]) -> Board {
        let mut board = Board::new(13, rule).unwrap();
        for (n, &point) in black.iter().enumerate() {
            assert!(board.play(point));
            board.play((2 * n, 6));
        }
        board
    }

    #[test]
    fn filling_the_gap_in_a_six_wins_freestyle_only() {
        let six = [0, 1, 2, 4, 5, 3].map(|x| (x, 0));
        let row = (0..6).map(|x| (x, 0)).collect();
        let won = Outcome::Won(Colour::Black, row);
        assert_eq!(black_plays(Rule::Freestyle, &six).outcome(), Some(&won));
        assert_eq!(black_plays(Rule::Exact, &six).outcome(), None);
    }

    #[test]
    fn five_win_along_each_edge_and_into_each_corner() {
        let rows: [fn(usize) -> Point; 8] = [
            |n| (n, 0),
            |n| (0, n),
            |n| (8 + n, 12),
            |n| (12, 8 + n),
            |n| (4 - n, 4 - n),
            |n| (8 + n, 8 + n),
            |n| (8 + n, 4 - n),
            |n| (4 - n, 8 + n),
        ];
        for rule in [Rule::Freestyle, Rule::Exact] {
            for row in rows {
                let board = black_plays(rule, &[0, 1, 2, 3, 4].map(row));
                assert!(matches!(board.outcome(), Some(Outcome::Won(Colour::Black, _))));
            }
        }
    }

    #[test]
    fn a_row_does_not_wrap_round_the_edge() {
        let board = black_plays(Rule::Freestyle, &[(10, 0), (11, 0), (12, 0), (0, 1), (1, 1)]);
        assert_eq!(board.outcome(), None);
    }

    #[test]
    fn a_stone_that_was_taken_back_does_not_count() {
        let mut board = black_plays(Rule::Freestyle, &[0, 1, 2, 3].map(|x| (x, 0)));
        board.take_back();
        assert_eq!(board.take_back(), Some((3, 0)));
        assert!(board.play((4, 0)));
        assert_eq!(board.outcome(), None);
    }

    #[test]
    fn a_replay_names_the_move_at_fault() {
        let fault = |moves| Board::replay(5, Rule::Exact, moves).unwrap_err().to_string();
        assert_eq!(fault(&[(0, 0), (5, 0)]), "move 2 is off the board");
        assert_eq!(fault(&[(0, 0), (1, 0), (0, 0)]), "move 3 is on a point that is taken");
    }
}
