//! Boards of any size, moved and scored line by line. The 4x4 has the far quicker
//! [`bitboard`](super::bitboard).

use std::array::from_fn;

use super::expectimax::Model;
use super::heuristic::line_score;
use crate::games::game2048::rules::Board;

/// Each cell holds its tile's rank: 1 for a 2, 2 for a 4, and so on, or 0 if it is empty.
type Ranks<const N: usize> = [[u8; N]; N];

/// The model of a board with `N` cells a side.
pub struct Lines<const N: usize>;

impl<const N: usize> Model for Lines<N> {
    type Board = Ranks<N>;
    const EMPTY: Ranks<N> = [[0; N]; N];
    const WORK_PER_POSITION: u64 = 2 * (N * N) as u64;

    fn pack(board: &Board) -> Ranks<N> {
        from_fn(|y| from_fn(|x| board[(x, y)].checked_ilog2().unwrap_or(0) as u8))
    }

    fn hash(board: Ranks<N>) -> usize {
        // FNV-1a. The standard hashers may differ between systems, and so would the moves.
        let mix = |hash: u64, &rank: &u8| (hash ^ u64::from(rank)).wrapping_mul(0x100_0000_01b3);
        (board.as_flattened().iter().fold(0, mix) >> 20) as usize
    }

    fn new_tiles(board: Ranks<N>) -> impl Iterator<Item = [Ranks<N>; 2]> {
        let empty = (0..N * N).filter(move |&cell| board.as_flattened()[cell] == 0);
        empty.map(move |cell| {
            [1, 2].map(|rank| {
                let mut with_tile = board;
                with_tile.as_flattened_mut()[cell] = rank;
                with_tile
            })
        })
    }

    fn moves(&self, board: Ranks<N>) -> [Ranks<N>; 4] {
        let sideways = |board: Ranks<N>| [board.map(slid_left), board.map(slid_right)];
        let ([left, right], [up, down]) = (sideways(board), sideways(transpose(board)));
        [left, transpose(up), right, transpose(down)]
    }

    fn score(&self, board: Ranks<N>) -> f32 {
        board.into_iter().chain(transpose(board)).map(line_score).sum()
    }
}

pub fn slid_left<const N: usize>(ranks: [u8; N]) -> [u8; N] {
    let mut tiles = ranks.into_iter().filter(|&rank| rank != 0).peekable();
    from_fn(|_| {
        let rank = tiles.next().unwrap_or(0);
        rank + u8::from(tiles.next_if_eq(&rank).is_some())
    })
}

pub fn slid_right<const N: usize>(ranks: [u8; N]) -> [u8; N] {
    let mirrored = |ranks: [u8; N]| from_fn(|x| ranks[N - 1 - x]);
    mirrored(slid_left(mirrored(ranks)))
}

fn transpose<const N: usize>(board: Ranks<N>) -> Ranks<N> {
    from_fn(|y| from_fn(|x| board[x][y]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::game2048::rules::Direction;
    use crate::games::game2048::rules::tests::random_board;
    use crate::games::random::Random;

    fn agrees<const N: usize>() {
        let mut random = Random::new(1);
        for most in [2, 5, 20].repeat(50) {
            let board = random_board(&mut random, N, most);
            let slid =
                Direction::ALL.map(|way| board.slide(way).map_or(board, |slide| slide.board));
            assert_eq!(Lines::<N>.moves(Lines::pack(&board)), slid.map(|b| Lines::pack(&b)));
        }
    }

    #[test]
    fn moves_agree_with_the_rules() {
        agrees::<3>();
        agrees::<5>();
        agrees::<8>();
    }
}
