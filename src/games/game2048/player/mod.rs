//! The computer player: [`expectimax`] on a [`bitboard`], with boards scored by a [`heuristic`].

mod bitboard;
mod expectimax;
mod heuristic;

use std::sync::LazyLock;

use super::rules::{Board, Direction, SIZE, Slide, cells};
use crate::games::budget::KeepGoing;
use crate::games::random::Random;

/// About how many positions one core of a 2.4 GHz EPYC looks at in a millisecond.
pub const WORK_PER_MS: u64 = 40_000;

/// What a hint may take: too little to notice.
pub const HINT_WORK: u64 = 20 * WORK_PER_MS;

/// What a move of the demo may take.
pub const DEMO_WORK: u64 = 2 * WORK_PER_MS;

/// The best move that looking at `budget` positions finds; `None` if the game is over.
pub fn best_move(board: &Board, budget: u64, keep_going: KeepGoing) -> Option<Direction> {
    if board.calc_end() {
        return None;
    }
    expectimax::best_move(bitboard::pack(board), budget, keep_going).map(|n| Direction::ALL[n])
}

/// Builds the tables, which takes a few milliseconds and is otherwise part of the first search.
pub fn prepare() {
    LazyLock::force(&bitboard::ROWS);
}

/// Plays a game by `choose` until it is lost or has made the tile `goal`: the last board, and the
/// number of moves.
pub fn play(seed: u64, goal: u32, choose: impl Fn(&Board) -> Option<Direction>) -> (Board, u64) {
    let mut random = Random::new(seed);
    let (mut board, mut moves) = (Board::reset(&mut random), 0);
    while board.largest() < goal
        && let Some(slide) = choose(&board).and_then(|direction| board.slide(direction))
    {
        board = slide.board;
        board.add_random_tile(&mut random);
        moves += 1;
    }
    (board, moves)
}

/// The plainest true thing that speaks for a move, as words that follow its name.
pub fn reason(board: &Board, direction: Direction) -> String {
    let slide = board.slide(direction).unwrap_or_default();
    let others: Vec<Slide> = Direction::ALL
        .iter()
        .filter(|&&d| d != direction)
        .filter_map(|&d| board.slide(d))
        .collect();
    let (made, largest) = (largest_made(&slide), slide.board.largest());
    let next = Direction::ALL.iter().filter_map(|&direction| slide.board.slide(direction));
    let ready = next.map(|slide| largest_made(&slide)).fold(0, u32::max);

    if others.is_empty() {
        "is the only move".into()
    } else if made >= 16 {
        format!("joins two {}s", made / 2)
    } else if cornered(&slide.board) && !cornered(board) {
        format!("takes the {largest} to a corner")
    } else if ready >= 16 {
        format!("lines up two {}s", ready / 2)
    } else if cornered(&slide.board) && others.iter().any(|other| !cornered(&other.board)) {
        format!("keeps the {largest} in a corner")
    } else if made > 0 {
        "makes room".into()
    } else {
        "keeps the best chances".into()
    }
}

fn largest_made(slide: &Slide) -> u32 {
    slide.joined.iter().map(|&cell| slide.board[cell]).fold(0, u32::max)
}

/// Whether a corner holds the largest tile.
fn cornered(board: &Board) -> bool {
    let at_edge = |n| n == 0 || n == SIZE - 1;
    cells().any(|(x, y)| at_edge(x) && at_edge(y) && board[(x, y)] == board.largest())
}

#[cfg(test)]
mod tests {
    use super::super::rules::Direction::*;
    use super::super::rules::tests::{board, random_board};
    use super::*;

    fn quickly(board: &Board) -> Option<Direction> {
        best_move(board, 600, &mut |_| true)
    }

    #[test]
    fn the_move_is_legal_whatever_the_tiles_even_if_the_search_is_stopped() {
        let mut random = Random::new(1);
        for most in [3, 12, 17].repeat(60) {
            let board = random_board(&mut random, most);
            let found = best_move(&board, HINT_WORK, &mut |_| false);
            let slide = found.and_then(|direction| board.slide(direction));
            assert_eq!(slide.is_none(), board.calc_end(), "{board:?}");
        }
    }

    #[test]
    fn tiles_too_large_for_four_bits_are_joined_and_told_apart() {
        for tile in [32_768, 65_536] {
            let twins = board([[tile, tile, 8, 2], [4, 16, 2, 4], [2, 4, 8, 2], [4, 2, 4, 8]]);
            assert_eq!(quickly(&twins), Some(Left));
        }
        let only_columns_move =
            board([[131_072, 65_536, 32_768, 2], [4, 16, 8, 2], [2, 4, 2, 8], [4, 2, 4, 2]]);
        assert!(matches!(quickly(&only_columns_move), Some(Up | Down)));
    }

    #[test]
    fn a_move_that_is_sure_to_lose_is_avoided() {
        // Left leaves one cell, and no neighbour of that is a 2 or a 4.
        let tight = board([[256, 2, 64, 32], [128, 64, 32, 16], [64, 4, 128, 64], [0, 32, 16, 8]]);
        assert_eq!(quickly(&tight), Some(Down));
    }

    #[test]
    fn a_little_work_makes_2048() {
        assert_eq!(play(1, 2048, quickly).0.largest(), 2048);
    }

    #[test]
    fn each_reason_is_given_where_it_is_true() {
        let cases = [
            ([2, 4, 8, 16], [0, 0, 0, 0], Down, "is the only move"),
            ([64, 64, 0, 0], [0, 0, 0, 0], Left, "joins two 64s"),
            ([0, 64, 0, 0], [0, 0, 0, 0], Left, "takes the 64 to a corner"),
            ([64, 16, 0, 0], [0, 2, 0, 16], Left, "lines up two 16s"),
            ([64, 0, 0, 2], [0, 0, 0, 0], Left, "keeps the 64 in a corner"),
            ([2, 64, 0, 0], [2, 0, 0, 0], Up, "makes room"),
            ([2, 64, 0, 4], [0, 0, 0, 0], Left, "keeps the best chances"),
        ];
        for (top, second, direction, words) in cases {
            assert_eq!(reason(&board([top, second, [0; 4], [0; 4]]), direction), words);
        }
    }
}
