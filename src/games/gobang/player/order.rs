//! The order in which the search tries its moves: by prior, killer move and history.

use super::cells::{CELLS, Cell, CellSet};
use super::position::Position;
use super::score::Depth;

/// What is added to the prior of the killer: the last move to cause a cutoff at the same ply.
const KILLER_BONUS: i32 = 12;
/// A cell's history runs from `-MAX_HISTORY` to `MAX_HISTORY`, which is worth this much prior.
const MAX_HISTORY: i32 = 1024;
const HISTORY_BONUS: i32 = 24;
/// A listed move is one number, its prior above its cell, so that the largest is the best.
const CELL_BITS: u32 = 10;

pub struct MoveOrder {
    /// For each number of stones, the killer move.
    killers: Vec<Cell>,
    /// For each colour and cell, how well playing there has turned out lately.
    history: [[i32; CELLS]; 2],
    /// The untried moves of every position on the way to the present one.
    listed: Vec<i32>,
}

/// How far the search has got with one position's moves.
pub struct Moves {
    cells: CellSet,
    first: Option<Cell>,
    /// Where they begin in [`MoveOrder::listed`], and the best prior among them once they are there.
    start: usize,
    top_prior: Option<i32>,
}

impl MoveOrder {
    pub fn new() -> Self {
        Self { killers: vec![CELLS; CELLS], history: [[0; CELLS]; 2], listed: Vec::new() }
    }

    /// `first` often causes a cutoff, so the other moves are not listed until it has failed.
    pub fn begin(&self, mut cells: CellSet, first: Option<Cell>) -> Moves {
        let first = first.filter(|&cell| cells.contains(cell));
        if let Some(cell) = first {
            cells.toggle(cell);
        }
        Moves { cells, first, start: self.listed.len(), top_prior: None }
    }

    /// The next move that is allowed, and how far its prior is below the best.
    pub fn next(&mut self, moves: &mut Moves, position: &Position) -> Option<(Cell, i32)> {
        std::iter::from_fn(|| self.pick(moves, position)).find(|&(cell, _)| position.allows(cell))
    }

    /// Few moves are ever needed, so picking them one by one is quicker than sorting.
    fn pick(&mut self, moves: &mut Moves, position: &Position) -> Option<(Cell, i32)> {
        if let Some(cell) = moves.first.take() {
            return Some((cell, 0));
        } else if moves.top_prior.is_none() {
            self.list(moves.cells, position);
        }
        let untried = &self.listed[moves.start..];
        let best = untried.iter().copied().reduce(i32::max)?;
        self.listed.swap_remove(moves.start + untried.iter().position(|&other| other == best)?);
        let (cell, prior) = (best as Cell % (1 << CELL_BITS), best >> CELL_BITS);
        Some((cell, *moves.top_prior.get_or_insert(prior) - prior))
    }

    pub fn end(&mut self, moves: &Moves) {
        self.listed.truncate(moves.start);
    }

    /// Notes a move that caused a cutoff. The deeper that was, the more it counts.
    pub fn reward(&mut self, position: &Position, cell: Cell, depth: Depth) {
        self.killers[position.stones()] = cell;
        let history = &mut self.history[position.turn() as usize][cell];
        *history += (MAX_HISTORY - *history) * depth.clamp(0, 256) / 1024;
    }

    /// Notes a move that was tried early and failed low.
    pub fn penalize(&mut self, position: &Position, cell: Cell, depth: Depth) {
        let history = &mut self.history[position.turn() as usize][cell];
        *history -= (MAX_HISTORY + *history) * depth.clamp(0, 256) / 2048;
    }

    fn list(&mut self, cells: CellSet, position: &Position) {
        let killer = self.killers[position.stones()];
        let history = &self.history[position.turn() as usize];
        let prior = position.priors();
        self.listed.extend(cells.into_iter().map(|cell| {
            let bonus = i32::from(cell == killer) * KILLER_BONUS
                + history[cell] * HISTORY_BONUS / MAX_HISTORY;
            (prior(cell) + bonus) << CELL_BITS | cell as i32
        }));
    }
}
