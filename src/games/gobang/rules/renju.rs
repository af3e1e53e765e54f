//! The moves that renju forbids Black, as the Renju International Federation defines them.

use std::fmt;

use super::{Board, Colour, DIRECTIONS, Direction, Point, along};

/// Why a point is forbidden. A move that makes exactly five never is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Overline => "six or more in a row",
            Self::DoubleFour => "two fours at once",
            Self::DoubleThree => "two open threes at once",
        })
    }
}

/// What would be wrong with a black stone on this empty point. The board is left as it was.
pub fn foul(board: &mut Board, point: Point) -> Option<Foul> {
    with_stone(board, point, |board| {
        if makes_five(board, point) {
            None
        } else if DIRECTIONS.iter().any(|&line| board.length(point, line) > 5) {
            Some(Foul::Overline)
        } else if DIRECTIONS.iter().map(|&line| fours(board, point, line)).sum::<usize>() > 1 {
            Some(Foul::DoubleFour)
        } else {
            is_double_three(board, point).then_some(Foul::DoubleThree)
        }
    })
}

fn makes_five(board: &Board, point: Point) -> bool {
    DIRECTIONS.iter().any(|&line| board.length(point, line) == 5)
}

/// How many fours run through a stone on one line. `x.xxx.x` is two, and a straight four is one.
fn fours(board: &mut Board, point: Point, line: Direction) -> usize {
    if is_straight_four(board, point, line) { 1 } else { ways_to_five(board, point, line) }
}

fn is_straight_four(board: &mut Board, point: Point, line: Direction) -> bool {
    board.length(point, line) == 4 && ways_to_five(board, point, line) == 2
}

fn ways_to_five(board: &mut Board, point: Point, line: Direction) -> usize {
    let ends = open_ends(board, point, line);
    ends.filter(|&end| with_stone(board, end, |board| board.length(point, line) == 5)).count()
}

/// A three is a row that one more stone makes a straight four. That stone must itself be allowed, and
/// must not make five, so the definition is recursive.
fn is_double_three(board: &mut Board, point: Point) -> bool {
    let mut threes = Vec::from(DIRECTIONS.map(|line| {
        let ends = open_ends(board, point, line);
        let makes_straight_four = |&end: &Point| {
            with_stone(board, end, |board| {
                is_straight_four(board, point, line) && !makes_five(board, end)
            })
        };
        Vec::from_iter(ends.filter(makes_straight_four))
    }));
    threes.retain(|ends| !ends.is_empty());
    if threes.len() > 1 {
        threes.retain(|ends| ends.iter().any(|&end| foul(board, end).is_none()));
    }
    threes.len() > 1
}

/// The points just past the two ends of a black stone's unbroken row, if they are empty.
fn open_ends(board: &Board, point: Point, line: Direction) -> impl Iterator<Item = Point> + use<> {
    let row = board.row(point, line);
    let ends = [row.start - 1, row.end].map(|steps| along(point, line, steps));
    ends.map(|end| board.is_empty(end).then_some(end)).into_iter().flatten()
}

fn with_stone<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Colour::Black));
    let seen = look(board);
    board.set(point, None);
    seen
}

#[cfg(test)]
mod tests {
    use super::super::Rule;
    use super::*;

    /// The foul at the `*`. The rows of the picture, parted by spaces, begin at (2, 2).
    fn foul_in(picture: &str) -> Option<Foul> {
        let (mut board, mut star) = (Board::new(15, Rule::Renju).unwrap(), (0, 0));
        for (y, row) in (2..).zip(picture.split(' ')) {
            for (x, mark) in (2..).zip(row.chars()) {
                match mark {
                    'x' => board.set((x, y), Some(Colour::Black)),
                    'o' => board.set((x, y), Some(Colour::White)),
                    '*' => star = (x, y),
                    _ => {}
                }
            }
        }
        foul(&mut board, star)
    }

    #[test]
    fn each_foul_is_named() {
        assert_eq!(foul_in("xxx*xx"), Some(Foul::Overline));
        for picture in ["oxxx* ....x ....x ....x", "x.x*x.x", "xx.*x.xx", "xxx.*.xxx"] {
            assert_eq!(foul_in(picture), Some(Foul::DoubleFour), "{picture}");
        }
        for picture in ["xx* ..x ..x", "x.x* . ...x ...x"] {
            assert_eq!(foul_in(picture), Some(Foul::DoubleThree), "{picture}");
        }
    }

    #[test]
    fn a_five_a_four_three_and_a_straight_four_are_allowed() {
        for picture in ["xx*xx ..x ..x ..x ..x ..x", "xxx* ...x ...x", "xx*x"] {
            assert_eq!(foul_in(picture), None, "{picture}");
        }
    }

    #[test]
    fn a_row_that_cannot_become_a_straight_four_is_no_three() {
        // It is hemmed in; it would run into a six; its only extension would make two fours.
        for picture in ["o.xx*.o ....x ....x", "x..xx*..x .....x .....x", "x.x* .x.x .x.x .x"] {
            assert_eq!(foul_in(picture), None, "{picture}");
        }
    }
}
