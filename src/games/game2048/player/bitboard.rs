//! A 4x4 board in one word, moved and scored by looking its rows up in a table.

use std::array::from_fn;
use std::sync::LazyLock;

use super::any_size::{slid_left, slid_right};
use super::expectimax::{Model, larger};
use super::heuristic::line_score;
use crate::games::game2048::rules::Board;

const SIZE: usize = 4;

/// Four bits a cell, row by row from the low end. A cell holds its tile's rank: 1 for a 2, 2 for a
/// 4, and so on, or 0 if it is empty.
pub type Bitboard = u64;

const TOP_RANK: u32 = 15;

/// The lowest bit of each cell.
const CELLS: u64 = 0x1111_1111_1111_1111;

/// Packs a board, however large its tiles.
///
/// Four bits end at 32768. But a game that has got so far lacks tiles of several ranks, and what
/// matters about large tiles is only their order and which are equal. So the ranks above a missing
/// one are each lowered by one, until the highest fits and has room to double.
fn pack(board: &Board) -> Bitboard {
    let mut ranks: Vec<u32> =
        board.cells().map(|cell| board[cell].checked_ilog2().unwrap_or(0)).collect();
    loop {
        let highest = ranks.iter().copied().fold(0, u32::max);
        let missing = |rank: &u32| !ranks.contains(rank);
        // Narrowing a wide gap is best, as it makes no tile seem to be half of another. The ranks
        // of new tiles are the last to be disturbed.
        let harmless = |&rank: &u32| (rank > 2, missing(&(rank - 1)), rank);
        match (1..highest).filter(missing).max_by_key(harmless) {
            Some(gap) if highest > TOP_RANK || highest == TOP_RANK && gap > 2 => {
                ranks.iter_mut().for_each(|rank| *rank -= u32::from(*rank > gap));
            }
            _ => return ranks.iter().rfold(0, |bits, &rank| bits << 4 | u64::from(rank)),
        }
    }
}

/// Swaps rows and columns: within each 2x2 block, and then the blocks themselves.
fn transpose(board: Bitboard) -> Bitboard {
    let swap = |bits: u64, mask: u64, distance: u32| {
        let difference = (bits ^ bits >> distance) & mask;
        bits ^ difference ^ difference << distance
    };
    swap(swap(board, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

/// For each empty cell, the bitboard that has a 2 there and nothing else.
fn empty_cells(board: Bitboard) -> impl Iterator<Item = Bitboard> {
    let mut empty = !(board | board >> 1 | board >> 2 | board >> 3) & CELLS;
    std::iter::from_fn(move || {
        let lowest = empty & empty.wrapping_neg();
        empty ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// What there is to know about one row.
#[derive(Clone, Copy)]
struct Row {
    left: u16,
    right: u16,
    score: f32,
}

/// All 65,536 rows. A column is a row of the transposed board.
pub struct Rows(Box<[Row; 1 << 16]>);

pub static ROWS: LazyLock<Rows> = LazyLock::new(|| {
    let rows: Box<[Row]> = (0..=u16::MAX).map(Row::new).collect();
    Rows(rows.try_into().ok().expect("there is a row for each u16"))
});

impl Row {
    fn new(bits: u16) -> Self {
        let ranks: [u8; SIZE] = from_fn(|x| (bits >> (4 * x) & 0xf) as u8);
        let nibble = |rank: u8| u16::from(rank).min(TOP_RANK as u16);
        let packed = |ranks: [u8; SIZE]| ranks.iter().rfold(0, |bits, &r| bits << 4 | nibble(r));
        let (left, right) = (packed(slid_left(ranks)), packed(slid_right(ranks)));
        Self { left, right, score: line_score(ranks) }
    }
}

impl Rows {
    fn of(&self, board: Bitboard) -> [&Row; SIZE] {
        from_fn(|y| &self.0[usize::from((board >> (16 * y)) as u16)])
    }

    /// The board after a move to the left, and after a move to the right.
    fn sideways(&self, board: Bitboard) -> [Bitboard; 2] {
        self.of(board).iter().rfold([0, 0], |[left, right], row| {
            [left << 16 | u64::from(row.left), right << 16 | u64::from(row.right)]
        })
    }
}

impl Model for Rows {
    type Board = Bitboard;
    const EMPTY: Bitboard = 0;
    const WORK_PER_POSITION: u64 = 1;

    fn pack(board: &Board) -> Bitboard {
        pack(board)
    }

    fn hash(board: Bitboard) -> usize {
        (board.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
    }

    fn new_tiles(board: Bitboard) -> impl Iterator<Item = [Bitboard; 2]> {
        empty_cells(board).map(move |two| [board | two, board | two << 1])
    }

    fn moves(&self, board: Bitboard) -> [Bitboard; 4] {
        let ([left, right], [up, down]) = (self.sideways(board), self.sideways(transpose(board)));
        [left, transpose(up), right, transpose(down)]
    }

    /// Most of the time is spent here. Transposing leaves a score as it is, so Up and Down are made
    /// as sideways moves and not turned back.
    fn best_score(&self, board: Bitboard, lost: f32) -> f32 {
        let mut best = lost;
        for before in [board, transpose(board)] {
            for after in self.sideways(before) {
                let score = self.score(after);
                best = larger(best, if after == before { lost } else { score });
            }
        }
        best
    }

    /// The scores of the four rows and the four columns, added up.
    fn score(&self, board: Bitboard) -> f32 {
        let sum = |[a, b, c, d]: [&Row; SIZE]| (a.score + b.score) + (c.score + d.score);
        sum(self.of(board)) + sum(self.of(transpose(board)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::game2048::rules::Direction;
    use crate::games::game2048::rules::tests::random_board;
    use crate::games::random::Random;

    #[test]
    fn moves_agree_with_the_rules() {
        let mut random = Random::new(1);
        for most in [2, 5, 13].repeat(300) {
            let board = random_board(&mut random, SIZE, most);
            let by_the_rules =
                |direction| board.slide(direction).map_or(board, |slide| slide.board);
            assert_eq!(
                ROWS.moves(pack(&board)),
                Direction::ALL.map(by_the_rules).map(|b| pack(&b))
            );
        }
    }

    #[test]
    fn packing_keeps_the_order_of_tiles_of_any_size() {
        let mut random = Random::new(2);
        for board in
            (0..1000).map(|_| random_board(&mut random, SIZE, 17)).filter(|b| !b.calc_end())
        {
            let bits = pack(&board);
            let rank = |(x, y)| bits >> (16 * y + 4 * x) & 0xf;
            for (a, b) in board.cells().flat_map(|a| board.cells().map(move |b| (a, b))) {
                assert_eq!(rank(a).cmp(&rank(b)), board[a].cmp(&board[b]), "{board:?}");
                assert_eq!(rank(a) == 0, board[a] == 0, "{board:?}");
            }
        }
    }
}
