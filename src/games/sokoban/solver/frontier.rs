//! The queue that shares effort between kinds of position.
//!
//! A plain best-first search pours all its effort into the kind that looks best, even if every
//! position of that kind is lost in some way that no test sees. Here each kind has a queue of its
//! own, and the kinds take turns.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound::{Excluded, Unbounded};

pub struct Frontier<Kind, Item> {
    /// No queue is empty.
    queues: BTreeMap<Kind, BinaryHeap<Reverse<Item>>>,
    served: Option<Kind>,
    len: usize,
}

impl<Kind: Ord + Copy, Item: Ord> Frontier<Kind, Item> {
    pub fn new() -> Self {
        Self { queues: BTreeMap::new(), served: None, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, kind: Kind, item: Item) {
        self.queues.entry(kind).or_default().push(Reverse(item));
        self.len += 1;
    }

    /// The least item of the kind whose turn it is.
    pub fn pop(&mut self) -> Option<Item> {
        let later = (self.served.map_or(Unbounded, Excluded), Unbounded);
        let kind = *self.queues.range(later).chain(&self.queues).next()?.0;
        self.served = Some(kind);
        let queue = self.queues.get_mut(&kind)?;
        let Reverse(item) = queue.pop()?;
        if queue.is_empty() {
            self.queues.remove(&kind);
        }
        self.len -= 1;
        Some(item)
    }
}
