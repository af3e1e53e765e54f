//! The computer player: [`expectimax`] on a [`bitboard`] or on a board of [`any_size`], with
//! boards scored by a [`heuristic`].

mod any_size;
mod bitboard;
mod expectimax;
mod heuristic;

use std::sync::LazyLock;

use self::any_size::Lines;
use super::rules::{Board, Direction, Slide};
use crate::games::budget::KeepGoing;
use crate::games::random::Random;

/// About how many positions of the 4x4 one core of a 2.4 GHz EPYC looks at in a millisecond.
pub const WORK_PER_MS: u64 = 40_000;

/// What a hint may take: too little to notice.
pub const HINT_WORK: u64 = 20 * WORK_PER_MS;

/// What a move of the demo may take.
pub const DEMO_WORK: u64 = 2 * WORK_PER_MS;

/// The best move that `budget` of work finds; `None` if the game is over.
pub fn best_move(board: &Board, budget: u64, keep_going: KeepGoing) -> Option<Direction> {
    if board.calc_end() {
        return None;
    }
    let index = match board.size {
        3 => expectimax::best_move(&Lines::<3>, board, budget, keep_going),
        4 => expectimax::best_move(&*bitboard::ROWS, board, budget, keep_going),
        5 => expectimax::best_move(&Lines::<5>, board, budget, keep_going),
        6 => expectimax::best_move(&Lines::<6>, board, budget, keep_going),
        7 => expectimax::best_move(&Lines::<7>, board, budget, keep_going),
        _ => expectimax::best_move(&Lines::<8>, board, budget, keep_going),
    };
    Some(Direction::ALL[index?])
}

/// Builds the tables, which takes a few milliseconds and is otherwise part of the first search.
pub fn prepare() {
    LazyLock::force(&bitboard::ROWS);
}

/// Plays a game by `choose` until it is lost or has made the tile `goal`: the last board, and the
/// number of moves.
pub fn play(
    size: usize,
    seed: u64,
    goal: u32,
    choose: impl Fn(&Board) -> Option<Direction>,
) -> (Board, u64) {
    let mut random = Random::new(seed);
    let (mut board, mut moves) = (Board::reset(size, &mut random), 0);
    while board.largest() < goal
        && let Some(slide) = choose(&board).and_then(|direction| board.slide(direction))
    {
        board = slide.board;
        board.add_random_tile(&mut random);
        moves += 1;
    }
    (board, moves)
}

/// The plainest thing that speaks for a move, as words that follow its name. Each is something that
/// the move itself brings about, and can be seen on the board afterwards.
pub fn reason(board: &Board, direction: Direction) -> Option<String> {
    let slide = board.slide(direction)?;
    let other_ways = Direction::ALL.into_iter().filter(|&other| other != direction);
    let others = Vec::from_iter(other_ways.filter_map(|other| board.slide(other)));
    let (made, largest) = (tiles_made(&slide).max(), slide.board.largest());
    let could_join = |tile: &u32| others.iter().flat_map(tiles_made).any(|made| made == 2 * tile);
    let new_pair = pairs(&slide.board).filter(|tile| !could_join(tile)).max();
    let keeps_corner = cornered(&slide.board);

    Some(match (made, new_pair) {
        _ if others.is_empty() => "is the only move".into(),
        (Some(made @ 16..), _) => format!("joins two {}s", made / 2),
        _ if keeps_corner && !cornered(board) && largest == board.largest() && largest > 4 => {
            format!("takes the {largest} to a corner")
        }
        (_, Some(tile @ 8..)) => format!("lines up two {tile}s"),
        _ if keeps_corner
            && cornered(board)
            && others.iter().any(|other| !cornered(&other.board)) =>
        {
            format!("keeps the {largest} in a corner")
        }
        _ => format!("joins two {}s", made? / 2),
    })
}

fn tiles_made(slide: &Slide) -> impl Iterator<Item = u32> {
    slide.joined.iter().map(|&cell| slide.board[cell])
}

/// The tiles that have an equal one just to their left or just above.
fn pairs(board: &Board) -> impl Iterator<Item = u32> {
    let has_twin = |&(x, y): &(usize, usize)| {
        x > 0 && board[(x - 1, y)] == board[(x, y)] || y > 0 && board[(x, y - 1)] == board[(x, y)]
    };
    board.cells().filter(has_twin).map(|cell| board[cell])
}

/// Whether a corner holds the largest tile.
fn cornered(board: &Board) -> bool {
    let last = board.size - 1;
    [(0, 0), (last, 0), (0, last), (last, last)].map(|cell| board[cell]).contains(&board.largest())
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
        for (n, most) in [3, 12, 17].repeat(60).into_iter().enumerate() {
            let board = random_board(&mut random, 3 + n / 30, most);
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
    fn a_little_work_goes_far_on_any_board() {
        for (size, goal) in [(3, 64), (4, 2048), (5, 512), (8, 256)] {
            assert_eq!(play(size, 1, goal, quickly).0.largest(), goal);
        }
    }

    #[test]
    fn each_reason_is_given_where_it_is_true() {
        let cases = [
            ([2, 4, 8, 16], [0, 0, 0, 0], Down, "is the only move"),
            ([64, 64, 0, 0], [0, 0, 0, 0], Left, "joins two 64s"),
            ([0, 64, 0, 0], [0, 0, 0, 0], Left, "takes the 64 to a corner"),
            ([64, 16, 0, 0], [0, 2, 0, 16], Left, "lines up two 16s"),
            ([64, 0, 0, 2], [0, 0, 0, 0], Left, "keeps the 64 in a corner"),
            ([2, 64, 0, 0], [2, 0, 0, 0], Up, "joins two 2s"),
            ([2, 64, 0, 4], [0, 0, 0, 0], Left, ""),
            // These are in line already.
            ([2, 64, 0, 8], [0, 4, 0, 8], Right, ""),
        ];
        for (top, second, direction, words) in cases {
            assert_eq!(
                reason(&board([top, second, [0; 4], [0; 4]]), direction).unwrap_or_default(),
                words
            );
        }
    }
}
