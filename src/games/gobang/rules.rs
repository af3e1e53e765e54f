//! The rules of Gobang: whose turn it is, where a stone may go, and who has won.

mod renju;
mod swap2;

use std::fmt;
use std::ops::{Not, Range, RangeInclusive};

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

pub use self::renju::Foul;
pub use self::swap2::Swap2;

/// The sizes of board that can be played.
pub const SIZES: RangeInclusive<usize> = 5..=20;

/// The four ways a line can run: the original's `Crosswise`, `Lengthways`, `InclinedDown` and
/// `InclinedUp`.
const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

type Direction = (isize, isize);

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
    /// Black may not make two open threes, two fours, or six; White wins with five or more
    Renju,
}

impl Rule {
    /// Whether an unbroken row of this length wins for a colour.
    pub fn wins(self, colour: Colour, length: usize) -> bool {
        length == 5 || (length > 5 && self != Self::Exact && !self.restricts(colour))
    }

    /// Whether some moves are forbidden to a colour.
    pub fn restricts(self, colour: Colour) -> bool {
        self == Self::Renju && colour == Colour::Black
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Freestyle => "freestyle",
            Self::Exact => "exactly five",
            Self::Renju => "renju",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    /// Black simply begins
    Free,
    /// One side places three stones, and the other chooses a colour or adds two more
    Swap2,
}

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// Does not look ahead, and overlooks many threes
    Beginner,
    /// Does not look ahead, but answers every threat
    Casual,
    /// Looks one move ahead, and misjudges much
    Steady,
    /// Looks two moves ahead
    Keen,
    /// Looks four moves ahead
    Skilled,
    /// Looks further, and misjudges little
    Strong,
    /// Thinks for up to about half a second
    Master,
}

impl Strength {
    pub const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Casual,
        Self::Steady,
        Self::Keen,
        Self::Skilled,
        Self::Strong,
        Self::Master,
    ];
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A crossing of the board's lines: `(x, y)`, from 0 at the top left.
pub type Point = (usize, usize);

/// The point so many `steps` along a line. One that is off the top or the left wraps round to a number
/// that is too large for any board.
fn along((x, y): Point, (dx, dy): Direction, steps: isize) -> Point {
    (x.wrapping_add_signed(steps * dx), y.wrapping_add_signed(steps * dy))
}

pub fn column_name(x: usize) -> char {
    char::from(b'A' + x as u8)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// The winner, and the winning row from one end to the other.
    Won(Colour, Vec<Point>),
    Draw,
}

/// The computer's opinion of a finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Black's chance of winning, from 0 to 1: with no stone on the board, with one, and so on.
    pub balance: Vec<f32>,
    /// The index of the loser's last move from a position that was not lost, and a better move.
    pub losing_move: Option<(usize, Point)>,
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
            if let Some(fault) = board.fault(point) {
                bail!("move {number} {fault}");
            }
            board.play(point);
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

    /// Why renju forbids this point to the side to move, if it does.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let applies = self.rule.restricts(self.turn()) && self.is_empty(point);
        applies.then(|| renju::foul(&mut self.clone(), point))?
    }

    /// The points that are forbidden to the side to move, row by row.
    pub fn forbidden_points(&self) -> Vec<Point> {
        self.points()
            .filter(|&point| self.outcome.is_none() && self.foul(point).is_some())
            .collect()
    }

    /// What is wrong with a move, in words that follow "move 7".
    pub fn fault(&self, point: Point) -> Option<&'static str> {
        match self.stone(point) {
            _ if self.outcome.is_some() => Some("comes after the end of the game"),
            _ if !self.contains(point) => Some("is off the board"),
            Some(_) => Some("is on a point that is taken"),
            None => self.foul(point).map(|_| "is forbidden in renju"),
        }
    }

    /// Puts down the next stone. Says no if the move has a [`fault`](Self::fault).
    pub fn play(&mut self, point: Point) -> bool {
        if self.fault(point).is_some() {
            return false;
        }
        let colour = self.turn();
        self.set(point, Some(colour));
        self.moves.push(point);

        let wins = |&line: &Direction| self.rule.wins(colour, self.length(point, line));
        self.outcome = match DIRECTIONS.into_iter().find(wins) {
            Some(line) => {
                let row = self.row(point, line).map(|steps| along(point, line, steps));
                Some(Outcome::Won(colour, row.collect()))
            }
            None if self.points().all(|next| self.fault(next).is_some()) => Some(Outcome::Draw),
            None => None,
        };
        true
    }

    /// Lifts the last stone, and says where it was.
    pub fn take_back(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        self.set(point, None);
        self.outcome = None;
        Some(point)
    }

    /// The board as it was when it had so many stones.
    pub fn earlier(&self, stones: usize) -> Self {
        let mut board = self.clone();
        (stones..self.moves.len()).for_each(|_| _ = board.take_back());
        board
    }

    fn set(&mut self, (x, y): Point, stone: Option<Colour>) {
        self.chessboard[y * self.size + x] = stone;
    }

    fn contains(&self, (x, y): Point) -> bool {
        x < self.size && y < self.size
    }

    fn is_empty(&self, point: Point) -> bool {
        self.contains(point) && self.stone(point).is_none()
    }

    /// The unbroken row of one colour that runs through a stone, as steps [`along`] the line from it.
    fn row(&self, point: Point, line: Direction) -> Range<isize> {
        let same = |steps| self.stone(along(point, line, steps)) == self.stone(point);
        let reach = |way: isize| (1..).take_while(|n| same(way * n)).count() as isize;
        -reach(-1)..reach(1) + 1
    }

    fn length(&self, point: Point, line: Direction) -> usize {
        self.row(point, line).len()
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
    fn in_renju_six_are_refused_to_black_and_win_for_white() {
        let six = [0, 1, 2, 4, 5, 3].map(|x| [(x, 0), (x, 9)]);
        let mut board = Board::replay(13, Rule::Renju, six[..5].as_flattened()).unwrap();
        assert!(!board.play((3, 0)) && board.play((12, 12)) && board.play((3, 9)));
        assert_eq!(board.winner(), Some(Colour::White));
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
