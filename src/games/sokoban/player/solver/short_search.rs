//! Short searches, each with another packing order or another pair of positions to join.
//!
//! Many levels are cramped at both ends and roomy in the middle. The main searches soon find their
//! way out into the open, and a short search can then plan afresh for the easier task that is left.

use self::Pick::{Origin, Packed, Roomy};
use super::features::Cell;
use super::packing::PackingOptions;
use super::packing::Removal::{self, AllAtOnce, InLayers, Singly};
use super::search::{Search, Waypoint};
use crate::games::random::Random;
use crate::games::sokoban::player::motion::Motion::{self, Pull, Push};

#[derive(Clone, Copy)]
pub struct ShortSearch {
    pub motion: Motion,
    /// A position of the main search that goes the same way.
    pub from: Pick,
    /// A position of the other main search.
    pub to: Pick,
    pub options: PackingOptions,
}

/// They are made in this order, over and over.
pub const SHORT_SEARCHES: [ShortSearch; 8] = [
    short_search(Pull, Roomy, Roomy, InLayers, 0),
    short_search(Push, Origin, Origin, InLayers, 6),
    short_search(Pull, Origin, Origin, InLayers, 0),
    short_search(Push, Origin, Origin, Singly, 3),
    short_search(Push, Roomy, Roomy, InLayers, 0),
    short_search(Push, Origin, Origin, AllAtOnce, 0),
    short_search(Pull, Roomy, Packed, InLayers, 0),
    short_search(Push, Roomy, Origin, Singly, 9),
];

const fn short_search(
    motion: Motion,
    from: Pick,
    to: Pick,
    removal: Removal,
    clearance: u32,
) -> ShortSearch {
    ShortSearch { motion, from, to, options: PackingOptions { clearance, removal } }
}

#[derive(Clone, Copy)]
pub enum Pick {
    /// Where the search began.
    Origin,
    /// A position in which the boxes are little in the man's way.
    Roomy,
    /// A position that is far on with its packing order.
    Packed,
}

impl Pick {
    /// The best of a random sample. The very best might be lost, and would be chosen every time.
    pub fn choose(self, search: &Search, random: &mut Random) -> Waypoint {
        let sample_size = 8 << random.below(8);
        let sample = search.sample(random).take(sample_size);
        let roominess = |cell: Cell| (cell.regions, cell.doorways);
        let best = match self {
            Origin => None,
            Roomy => sample.min_by_key(|&(_, cell)| roominess(cell)),
            Packed => sample.min_by_key(|&(_, cell)| cell),
        };
        best.map_or_else(|| search.origin().clone(), |(id, _)| search.waypoint(id))
    }
}
