//! The open list of a feature space search: a priority queue for each cell of the feature space.
//!
//! A plain best-first search spends all its effort on the cell that looks best, even if every
//! position in it is a deadlock that no test sees. Here the cells take turns, and the fewer cells
//! dominate one, the more turns it gets.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The wait between a cell's turns grows as the square of its rank up to here, and then in step.
const STEEP_RANKS: usize = 3;

/// A partial order of cells: one dominates another if it is at least as good. It dominates itself.
pub trait Dominance: Copy + Eq {
    fn dominates(&self, other: &Self) -> bool;
}

struct Queue<Cell, Item> {
    cell: Cell,
    items: BinaryHeap<Reverse<Item>>,
    /// The time of its next turn.
    due: u64,
}

pub struct Frontier<Cell, Item> {
    /// No queue is empty.
    queues: Vec<Queue<Cell, Item>>,
    /// The time of the latest turn.
    now: u64,
    len: usize,
}

impl<Cell: Dominance, Item: Ord> Frontier<Cell, Item> {
    pub fn new() -> Self {
        Self { queues: Vec::new(), now: 0, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The work of a `push` or a `pop`.
    pub fn work(&self) -> u64 {
        10 + self.queues.len() as u64 / 8
    }

    pub fn push(&mut self, cell: Cell, item: Item) {
        // The newest cells are the busiest.
        let index = self.queues.iter().rposition(|queue| queue.cell == cell).unwrap_or_else(|| {
            self.queues.push(Queue { cell, items: BinaryHeap::new(), due: self.now });
            self.queues.len() - 1
        });
        self.queues[index].items.push(Reverse(item));
        self.len += 1;
    }

    /// The least item of the cell whose turn it is.
    pub fn pop(&mut self) -> Option<Item> {
        let index = (0..self.queues.len()).min_by_key(|&index| self.queues[index].due)?;
        let cell = self.queues[index].cell;
        let rank = self.queues.iter().filter(|queue| queue.cell.dominates(&cell)).count();
        let queue = &mut self.queues[index];
        self.now = queue.due;
        // The best few cells stand well ahead, yet even the hundredth is not starved.
        queue.due += (rank * rank.min(STEEP_RANKS)) as u64;
        let Reverse(item) = queue.items.pop()?;
        if queue.items.is_empty() {
            self.queues.remove(index);
        }
        self.len -= 1;
        Some(item)
    }
}
