//! The transposition table: what earlier searches learnt about a position, found by its hash.

use super::cells::Cell;
use super::score::{Depth, Score};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    check: u32,
    score: i16,
    depth: i16,
    best: u16,
    bound: Bound,
    age: u8,
}

impl Entry {
    pub fn best(&self) -> Cell {
        self.best.into()
    }

    pub fn score(&self) -> Score {
        self.score.into()
    }

    pub fn depth(&self) -> Depth {
        self.depth.into()
    }

    /// Whether the score is all that a search with this window needs to know.
    pub fn cuts_off(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.score() >= beta,
            Bound::Upper => self.score() <= alpha,
        }
    }
}

pub struct TranspositionTable {
    /// Pairs of entries: the deepest of this move's search, and the latest.
    slots: Vec<[Entry; 2]>,
    age: u8,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        Self { slots: vec![Default::default(); (bytes / size_of::<[Entry; 2]>()).max(1)], age: 0 }
    }

    /// Marks the entries so far as old, so that the next move's search may replace them.
    pub fn new_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.slots[self.slot(hash)].into_iter().find(|entry| entry.check == check(hash))
    }

    pub fn put(&mut self, hash: u64, depth: Depth, score: Score, bound: Bound, best: Cell) {
        let (check, age, slot) = (check(hash), self.age, self.slot(hash));
        let (depth, score, best) = (depth as i16, score as i16, best as u16);
        let [deepest, latest] = &mut self.slots[slot];
        let is_replaced = deepest.check == check || deepest.age != age || deepest.depth <= depth;
        *if is_replaced { deepest } else { latest } =
            Entry { check, score, depth, best, bound, age };
    }

    fn slot(&self, hash: u64) -> usize {
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }
}

/// The part of a hash that its slot does not tell. Never 0, which marks an unused entry.
fn check(hash: u64) -> u32 {
    hash as u32 | 1
}
