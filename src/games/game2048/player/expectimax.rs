//! The search: the best over our moves, of the average over the tiles that may appear.

use super::bitboard::{Bitboard, ROWS, Rows, empty_cells, transpose};
use crate::games::budget::{Budget, KeepGoing, Stopped};

/// The caller is asked whether to go on each time that so many positions have been looked at.
const CHECK_EVERY: u64 = 512;

const DEEPEST: u32 = 16;

/// How much worse than the board in hand a lost game is.
const DEFEAT: f32 = 1_300_000.0;

/// A first move is dropped when a search shows it to be this much worse than the best.
const OUTCLASSED: f32 = 20_000.0;

/// A 4 is rare, so beyond the first new tile it is only tried with so few empty cells, or fewer.
const CROWDED: usize = 1;

const CHANCE_OF_A_FOUR: f32 = 0.1;

struct Search<'a> {
    rows: &'static Rows,
    lost: f32,
    /// Boards already valued, by their hash: the board, the depth and the value. New tiles that
    /// slide along a line end up in the same place, so most boards are reached many times.
    known: Vec<(Bitboard, u32, f32)>,
    budget: Budget<'a>,
}

/// Picks a move, as its place in `Direction::ALL`, looking at up to `budget` positions.
///
/// It searches one move deeper each round. The best move so far goes first, so a round that is cut
/// short still counts for the moves that it got to.
pub fn best_move(board: Bitboard, budget: u64, keep_going: KeepGoing) -> Option<usize> {
    let rows = &*ROWS;
    let slots = (budget / 8).clamp(1 << 8, 1 << 20).next_power_of_two() as usize;
    let (lost, known) = (rows.score(board) - DEFEAT, vec![(0, 0, 0.0); slots]);
    let mut search =
        Search { rows, lost, known, budget: Budget::new(budget, CHECK_EVERY, keep_going) };

    let after = rows.moves(board);
    let legal = (0..after.len()).filter(|&n| after[n] != board);
    let mut ranked: Vec<_> = legal.map(|n| (rows.score(after[n]), n)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    for depth in 1..=DEEPEST {
        if ranked.len() < 2 {
            break;
        }
        let value =
            |&(_, n): &(f32, usize)| Some((search.expected(after[n], depth, true).ok()?, n));
        let mut round: Vec<_> = ranked.iter().map_while(value).collect();
        round.sort_by(|a, b| b.0.total_cmp(&a.0));
        if round.len() < ranked.len() {
            return round.first().or(ranked.first()).map(|&(_, n)| n);
        }
        let best = round[0].0;
        round.retain(|&(value, _)| depth < 3 || value >= best - OUTCLASSED);
        ranked = round;
    }
    ranked.first().map(|&(_, n)| n)
}

impl Search<'_> {
    /// The value of a board that is waiting for its new tile, with `depth` more moves to come.
    fn expected(&mut self, board: Bitboard, depth: u32, first: bool) -> Result<f32, Stopped> {
        let slot =
            (board.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.known.len() - 1);
        let (seen, seen_depth, value) = self.known[slot];
        if (seen, seen_depth) == (board, depth) {
            return Ok(value);
        }
        let empty = empty_cells(board).count();
        let mut sum = 0.0;
        for two in empty_cells(board) {
            let mut value = self.best(board | two, depth)?;
            if first || empty <= CROWDED {
                value += CHANCE_OF_A_FOUR * (self.best(board | two << 1, depth)? - value);
            }
            sum += value;
        }
        let value = sum / empty as f32;
        self.known[slot] = (board, depth, value);
        Ok(value)
    }

    /// The value of a board where it is our move, the first of `depth`.
    fn best(&mut self, board: Bitboard, depth: u32) -> Result<f32, Stopped> {
        self.budget.spend(1)?;
        if depth == 1 {
            return Ok(self.best_last(board));
        }
        let mut best = self.lost;
        for next in self.rows.moves(board) {
            if next != board {
                best = larger(best, self.expected(next, depth - 1, false)?);
            }
        }
        Ok(best)
    }

    /// Most of the time is spent here. Transposing leaves a score as it is, so Up and Down are made
    /// as sideways moves and not turned back.
    fn best_last(&self, board: Bitboard) -> f32 {
        let mut best = self.lost;
        for before in [board, transpose(board)] {
            for after in self.rows.sideways(before) {
                let score = self.rows.score(after);
                best = larger(best, if after == before { self.lost } else { score });
            }
        }
        best
    }
}

/// `f32::max` without its slow care for NaN.
fn larger(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}
