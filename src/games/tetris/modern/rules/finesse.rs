//! Finesse: the fewest keys that take a new piece to its place, before it is dropped.
//!
//! A key is a tap of Left or Right, either of them held until the wall, or a quarter turn. The half
//! turn is left out, so that a player who does without it wastes nothing.

use std::collections::VecDeque;
use std::iter::successors;

use super::matrix::Matrix;
use super::pieces::{Piece, Turn};
use crate::games::tetris::shapes::Cells;

/// Searches breadth first, on an empty board.
pub fn fewest_keys(target: Piece) -> u32 {
    let empty = Matrix::default();
    let fitting = |piece: Piece| empty.fits(piece).then_some(piece);
    let start = Piece::entering(target.kind, 0);
    let (mut waiting, mut seen) = (VecDeque::from([(start, 0)]), vec![start]);
    while let Some((piece, keys)) = waiting.pop_front() {
        if outline(piece) == outline(target) {
            return keys;
        }
        let taps = [-1, 1].map(|dx| fitting(piece.moved(dx, 0)));
        let holds = [-1, 1].map(|dx| successors(Some(piece), |at| fitting(at.moved(dx, 0))).last());
        let turns = [Turn::Clockwise, Turn::Anticlockwise]
            .map(|turn| piece.kicks(turn).into_iter().find_map(fitting));
        for next in [taps, holds, turns].into_iter().flatten().flatten() {
            if !seen.contains(&next) {
                seen.push(next);
                waiting.push_back((next, keys + 1));
            }
        }
    }
    0
}

/// A piece's cells but for its height, so that turns that look alike compare equal.
fn outline(piece: Piece) -> Cells {
    let mut cells = piece.cells();
    cells.sort_unstable();
    cells.map(|(x, y)| (x, y - cells[0].1))
}

#[cfg(test)]
mod tests {
    use super::super::pieces::Kind;
    use super::*;

    #[test]
    fn the_square_takes_the_keys_of_the_usual_charts() {
        let keys = Vec::from_iter(
            (0..9).map(|x| fewest_keys(Piece { kind: Kind::O, turns: 0, x, y: 18 })),
        );
        assert_eq!(keys, [1, 2, 2, 1, 0, 1, 2, 2, 1]);
    }

    #[test]
    fn either_upright_turn_of_the_long_piece_will_do() {
        let upright = |turns, x| fewest_keys(Piece { kind: Kind::I, turns, x, y: 16 });
        assert_eq!([upright(1, 2), upright(3, 3), upright(1, 7)], [1, 1, 2]);
    }
}
