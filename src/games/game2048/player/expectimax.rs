//! The search: the best over our moves, of the average over the tiles that may appear.

use crate::games::budget::{Budget, KeepGoing, Stopped};
use crate::games::game2048::rules::Board;

/// The caller is asked whether to go on each time that so much work has been done.
const CHECK_EVERY: u64 = 512;

const DEEPEST: u32 = 16;

/// How much worse than the board in hand a lost game is.
const DEFEAT: f32 = 1_300_000.0;

/// A first move is dropped when a search shows it to be this much worse than the best.
const OUTCLASSED: f32 = 20_000.0;

/// A 4 is rare, so beyond the first new tile it is only tried with so few empty cells, or fewer.
const CROWDED: usize = 1;

const CHANCE_OF_A_FOUR: f32 = 0.1;

/// What the search needs to know of the game, on boards in a form that is quick to work with.
pub trait Model {
    type Board: Copy + PartialEq;
    const EMPTY: Self::Board;
    /// What it costs to look at a position, where one of the 4x4 costs 1.
    const WORK_PER_POSITION: u64;

    fn pack(board: &Board) -> Self::Board;

    fn hash(board: Self::Board) -> usize;

    /// For each empty cell, the board with a 2 there, and with a 4.
    fn new_tiles(board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;

    /// The board after each move, in the order of `Direction::ALL`.
    fn moves(&self, board: Self::Board) -> [Self::Board; 4];

    fn score(&self, board: Self::Board) -> f32;

    /// The best score that one move reaches; `lost` if there is no move.
    fn best_score(&self, board: Self::Board, lost: f32) -> f32 {
        let legal = self.moves(board).into_iter().filter(|&after| after != board);
        legal.map(|after| self.score(after)).fold(lost, larger)
    }
}

struct Search<'a, M: Model> {
    model: &'a M,
    lost: f32,
    /// A transposition table: the board, the depth and the value. New tiles that slide along a line
    /// end up in the same place, so most boards are reached many times.
    known: Vec<(M::Board, u32, f32)>,
    budget: Budget<'a>,
}

/// Picks a move, as its place in `Direction::ALL`, for up to `budget` of work.
///
/// It searches one move deeper each round. The best move so far goes first, so a round that is cut
/// short still counts for the moves that it got to.
pub fn best_move<M: Model>(
    model: &M,
    board: &Board,
    budget: u64,
    keep_going: KeepGoing,
) -> Option<usize> {
    let (board, positions) = (M::pack(board), budget / M::WORK_PER_POSITION);
    let slots = (positions / 8).clamp(1 << 8, 1 << 20).next_power_of_two() as usize;
    let (lost, known) = (model.score(board) - DEFEAT, vec![(M::EMPTY, 0, 0.0); slots]);
    let mut search =
        Search { model, lost, known, budget: Budget::new(budget, CHECK_EVERY, keep_going) };

    let after = model.moves(board);
    let legal = (0..after.len()).filter(|&n| after[n] != board);
    let mut ranked: Vec<_> = legal.map(|n| (model.score(after[n]), n)).collect();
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

impl<M: Model> Search<'_, M> {
    /// The value of a board that is waiting for its new tile, with `depth` more moves to come.
    fn expected(&mut self, board: M::Board, depth: u32, first: bool) -> Result<f32, Stopped> {
        let slot = M::hash(board) & (self.known.len() - 1);
        let (seen, seen_depth, value) = self.known[slot];
        if (seen, seen_depth) == (board, depth) {
            return Ok(value);
        }
        let empty = M::new_tiles(board).count();
        let mut sum = 0.0;
        for [with_two, with_four] in M::new_tiles(board) {
            let mut value = self.best(with_two, depth)?;
            if first || empty <= CROWDED {
                value += CHANCE_OF_A_FOUR * (self.best(with_four, depth)? - value);
            }
            sum += value;
        }
        let value = sum / empty as f32;
        self.known[slot] = (board, depth, value);
        Ok(value)
    }

    /// The value of a board where it is our move, the first of `depth`.
    fn best(&mut self, board: M::Board, depth: u32) -> Result<f32, Stopped> {
        self.budget.spend(M::WORK_PER_POSITION)?;
        if depth == 1 {
            return Ok(self.model.best_score(board, self.lost));
        }
        let mut best = self.lost;
        for next in self.model.moves(board) {
            if next != board {
                best = larger(best, self.expected(next, depth - 1, false)?);
            }
        }
        Ok(best)
    }
}

/// `f32::max` without its slow care for NaN.
pub fn larger(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}
