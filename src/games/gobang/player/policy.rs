//! The policy: a prior for each move, by which the search orders and prunes its moves.
//!
//! A prior is a sum of weights, and a logarithm: 8 more means e times as likely to be the best move.

use super::patterns::{PAIRS, Pattern};

/// How the side to move stands, which changes the kind of move that is likely to be good.
#[derive(Clone, Copy)]
pub enum Situation {
    Even,
    Threatened,
    Ahead,
    Behind,
}

pub const SITUATIONS: usize = Situation::Behind as usize + 1;
/// The weights of shapes are in units this much smaller than a prior's.
pub const FINE: i16 = 8;

#[derive(Debug)]
pub struct Policy {
    pub shapes: [[[i16; 2]; SITUATIONS]; PAIRS],
    pub nearness: [[[i8; 6]; 6]; 2],
    pub edge: [i8; 5],
}

/// Where a move is, as indices into the policy's `nearness` and `edge`.
#[derive(Clone, Copy)]
pub struct Placement {
    /// How far it is, across and down, from the last move and from the one before: at most 5.
    pub from_moves: [(u8, u8); 2],
    /// At most 4.
    pub from_edge: u8,
}

/// What a pattern adds to the prior of a move there: by its own colour, and by the other.
#[derive(Clone, Copy, Default)]
pub struct Prior {
    pub attack: i8,
    pub defence: i8,
}

impl Policy {
    pub fn prior_at(&self, place: Placement) -> i8 {
        let nearness = |ago: usize| {
            let (dx, dy) = place.from_moves[ago];
            self.nearness[ago][usize::from(dx)][usize::from(dy)]
        };
        self.edge[usize::from(place.from_edge)] + nearness(0) + nearness(1)
    }

    pub fn prior_of(&self, pattern: Pattern, situation: usize) -> Prior {
        let weights = pattern.pairs().map(|pair| self.shapes[pair][situation]);
        let [attack, defence] = [0, 1].map(|role| {
            let sum: i16 = weights.iter().map(|weight| weight[role]).sum();
            (sum / FINE).clamp(-128, 127) as i8
        });
        Prior { attack, defence }
    }
}
