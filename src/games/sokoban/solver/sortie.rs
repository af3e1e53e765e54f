//! Short searches, each with another packing order or another pair of positions to join.
//!
//! Many levels are cramped at both ends and roomy in the middle. The main searches soon find their
//! way out into the open, and a sortie can then plan afresh for the easier task that is left.

use self::Pick::{Origin, Packed, Roomy};
use super::features::Kind;
use super::motion::Motion::{self, Pull, Push};
use super::search::{Search, Waypoint};
use super::unpack::Manner;
use super::unpack::Pace::{self, AllAtOnce, InLayers, Singly};
use crate::games::random::Random;

#[derive(Clone, Copy)]
pub struct Sortie {
    pub motion: Motion,
    /// A position of the main search that goes the same way.
    pub from: Pick,
    /// A position of the other main search.
    pub to: Pick,
    pub manner: Manner,
}

/// They are made in this order, over and over.
pub const SORTIES: [Sortie; 8] = [
    sortie(Pull, Roomy, Roomy, InLayers, 0),
    sortie(Push, Origin, Origin, InLayers, 6),
    sortie(Pull, Origin, Origin, InLayers, 0),
    sortie(Push, Origin, Origin, Singly, 3),
    sortie(Push, Roomy, Roomy, InLayers, 0),
    sortie(Push, Origin, Origin, AllAtOnce, 0),
    sortie(Pull, Roomy, Packed, InLayers, 0),
    sortie(Push, Roomy, Origin, Singly, 9),
];

const fn sortie(motion: Motion, from: Pick, to: Pick, pace: Pace, clearance: u32) -> Sortie {
    Sortie { motion, from, to, manner: Manner { clearance, pace } }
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
        let roominess = |kind: Kind| (kind.regions, kind.doorways);
        let best = match self {
            Origin => None,
            Roomy => sample.min_by_key(|&(_, kind)| roominess(kind)),
            Packed => sample.min_by_key(|&(_, kind)| kind),
        };
        best.map_or_else(|| search.origin().clone(), |(id, _)| search.waypoint(id))
    }
}
