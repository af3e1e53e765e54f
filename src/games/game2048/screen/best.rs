//! The best score so far. It has a file of its own, because the score table only hears of games that
//! end or make 2048, and a game that is given up halfway can hold the record too.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::store::Store;

const FILE: &str = "2048/best";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u32,
    pub assisted: bool,
}

impl Best {
    pub fn load(store: &mut Store) -> Option<Self> {
        store.load(FILE)
    }

    /// Stores it, unless a game in another window has done better.
    pub fn save(self, store: &mut Store) {
        store.update(FILE, |stored: Option<Self>| Some(stored.map_or(self, |old| old.or(self))));
    }

    /// The higher of the two; `self` if they are equal.
    pub fn or(self, other: Self) -> Self {
        if other.score > self.score { other } else { self }
    }
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.score, if self.assisted { "*" } else { "" })
    }
}
