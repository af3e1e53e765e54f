//! The order in which the search tries its moves: by their urge, and by how they fared elsewhere.

use super::cells::{CELLS, Cell, CellSet};
use super::position::Position;
use super::search::Depth;

/// The urge added to the move that last refuted another at the same point of the game.
const KILLER_URGE: i32 = 12;
/// A cell's history runs from `-FAME` to `FAME`, which is worth this much urge.
const FAME: i32 = 1024;
const HISTORY_URGE: i32 = 24;
/// A listed move is one number, its urge above its cell, so that the largest is the best.
const CELL_BITS: u32 = 10;

pub struct Order {
    /// For each number of stones, the last move that was good enough to end a search.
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
    /// Where they begin in [`Order::listed`], and the best urge among them once they are there.
    start: usize,
    top_urge: Option<i32>,
}

impl Order {
    pub fn new() -> Self {
        Self { killers: vec![CELLS; CELLS], history: [[0; CELLS]; 2], listed: Vec::new() }
    }

    /// `first` often settles the matter, so the other moves are not listed until it has failed.
    pub fn begin(&self, mut cells: CellSet, first: Option<Cell>) -> Moves {
        let first = first.filter(|&cell| cells.contains(cell));
        if let Some(cell) = first {
            cells.toggle(cell);
        }
        Moves { cells, first, start: self.listed.len(), top_urge: None }
    }

    /// The next move, and how far its urge is below the best. Few are ever needed, so picking them
    /// one by one is quicker than sorting.
    pub fn next(&mut self, moves: &mut Moves, position: &Position) -> Option<(Cell, i32)> {
        if let Some(cell) = moves.first.take() {
            return Some((cell, 0));
        } else if moves.top_urge.is_none() {
            self.list(moves.cells, position);
        }
        let untried = &self.listed[moves.start..];
        let best = untried.iter().copied().reduce(i32::max)?;
        self.listed.swap_remove(moves.start + untried.iter().position(|&other| other == best)?);
        let (cell, urge) = (best as Cell % (1 << CELL_BITS), best >> CELL_BITS);
        Some((cell, *moves.top_urge.get_or_insert(urge) - urge))
    }

    pub fn end(&mut self, moves: &Moves) {
        self.listed.truncate(moves.start);
    }

    /// Notes a move that ended the search of a position. The deeper that was, the more it counts.
    pub fn reward(&mut self, position: &Position, cell: Cell, depth: Depth) {
        self.killers[position.stones()] = cell;
        let history = &mut self.history[position.turn() as usize][cell];
        *history += (FAME - *history) * depth.clamp(0, 256) / 1024;
    }

    /// Notes a move that was tried early and came to nothing.
    pub fn blame(&mut self, position: &Position, cell: Cell, depth: Depth) {
        let history = &mut self.history[position.turn() as usize][cell];
        *history -= (FAME + *history) * depth.clamp(0, 256) / 2048;
    }

    fn list(&mut self, cells: CellSet, position: &Position) {
        let killer = self.killers[position.stones()];
        let history = &self.history[position.turn() as usize];
        let urge = position.urges();
        self.listed.extend(cells.into_iter().map(|cell| {
            let record =
                i32::from(cell == killer) * KILLER_URGE + history[cell] * HISTORY_URGE / FAME;
            (urge(cell) + record) << CELL_BITS | cell as i32
        }));
    }
}
