//! The queue that shares effort between kinds of position.
//!
//! A plain best-first search pours all its effort into the kind that looks best, even if every
//! position of that kind is lost in some way that no test sees. Here each kind has a queue of its
//! own, and the kinds take turns. Those that no other kind beats get the most.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The wait between a kind's turns grows as the square of its rank up to here, and then in step.
const STEEP_RANKS: usize = 3;

/// A kind of position. Of two kinds, neither need be as good as the other.
pub trait Rival: Copy + Eq {
    fn is_as_good_as(&self, other: &Self) -> bool;
}

struct Queue<Kind, Item> {
    kind: Kind,
    items: BinaryHeap<Reverse<Item>>,
    /// The time of its next turn.
    due: u64,
}

pub struct Frontier<Kind, Item> {
    /// No queue is empty.
    queues: Vec<Queue<Kind, Item>>,
    /// The time of the latest turn.
    now: u64,
    len: usize,
}

impl<Kind: Rival, Item: Ord> Frontier<Kind, Item> {
    pub fn new() -> Self {
        Self { queues: Vec::new(), now: 0, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The work of a `push` or a `pop`.
    pub fn work(&self) -> usize {
        10 + self.queues.len() / 8
    }

    pub fn push(&mut self, kind: Kind, item: Item) {
        // The newest kinds are the busiest.
        let index = self.queues.iter().rposition(|queue| queue.kind == kind).unwrap_or_else(|| {
            self.queues.push(Queue { kind, items: BinaryHeap::new(), due: self.now });
            self.queues.len() - 1
        });
        self.queues[index].items.push(Reverse(item));
        self.len += 1;
    }

    /// The least item of the kind whose turn it is.
    pub fn pop(&mut self) -> Option<Item> {
        let index = (0..self.queues.len()).min_by_key(|&index| self.queues[index].due)?;
        let kind = self.queues[index].kind;
        let rank = self.queues.iter().filter(|queue| queue.kind.is_as_good_as(&kind)).count();
        let queue = &mut self.queues[index];
        self.now = queue.due;
        // The best few kinds stand well ahead, yet even the hundredth is not starved.
        queue.due += (rank * rank.min(STEEP_RANKS)) as u64;
        let Reverse(item) = queue.items.pop()?;
        if queue.items.is_empty() {
            self.queues.remove(index);
        }
        self.len -= 1;
        Some(item)
    }
}
