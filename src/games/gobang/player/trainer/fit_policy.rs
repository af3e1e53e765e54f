//! The [policy](super::super::policy) in floating point, fitted as a softmax by gradient descent.

use std::array;

use crate::games::gobang::player::cells::Cell;
use crate::games::gobang::player::patterns::{PAIRS, Pattern};
use crate::games::gobang::player::policy::{FINE, Placement, Policy, SITUATIONS, Situation};
use crate::games::gobang::player::position::Position;
use crate::games::gobang::player::shapes::Shape;
use crate::games::random::Random;

/// All the weights are one list. These are where nearness and the edge begin, after the shapes.
const NEARNESS: usize = PAIRS * SITUATIONS * 2;
const EDGE: usize = NEARNESS + 2 * 6 * 6;
const WEIGHTS: usize = EDGE + 5;

/// A prior is a natural logarithm times this.
const PRIOR_SCALE: f32 = 8.0;
/// No weight is larger than this, so that their sums fit a byte.
const LIMIT: f32 = 4.0;
/// The best move is set against this many others, picked at random.
const RIVALS: usize = 31;
const LEARNING_RATE: f32 = 0.005;

pub struct Example {
    situation: Situation,
    /// The mover's and the other's pattern at each move, and where it is. The best move is first.
    moves: Vec<([Pattern; 2], Placement)>,
}

impl Example {
    pub fn new(position: &Position, best: Cell, random: &mut Random) -> Self {
        let mut rivals = Vec::from_iter(position.sensible_moves());
        rivals.retain(|&cell| cell != best);
        random.shuffle(&mut rivals);
        let (me, placement) = (position.turn(), position.placements());
        let describe = |cell| ([me, !me].map(|side| position.pattern(cell, side)), placement(cell));
        let cells = [best].into_iter().chain(rivals.into_iter().take(RIVALS));
        Self { situation: position.situation(), moves: cells.map(describe).collect() }
    }

    /// For each move, the weights whose sum is its prior.
    fn terms(&self) -> impl Iterator<Item = [usize; 15]> {
        self.moves.iter().map(|&(patterns, place)| {
            let pairs = patterns.map(Pattern::pairs);
            array::from_fn(|term| match term {
                0..12 => shape_index(pairs[term / 6][term % 6], self.situation as usize, term / 6),
                12 | 13 => {
                    let (dx, dy) = place.from_moves[term - 12];
                    nearness_index(term - 12, dx.into(), dy.into())
                }
                _ => EDGE + usize::from(place.from_edge),
            })
        })
    }
}

pub struct PolicyFit {
    weights: [f32; WEIGHTS],
}

impl PolicyFit {
    /// The search tries only the first few moves, so it must start with some idea of which are good:
    /// here, that a higher shape is better.
    pub fn new() -> Self {
        let pairs = (0..=Shape::Five as usize).flat_map(|a| (0..=a).map(move |b| a + b));
        let mut weights = [0.0; WEIGHTS];
        for (pair, rank) in weights.chunks_mut(SITUATIONS * 2).zip(pairs) {
            pair.fill(0.05 * rank as f32 - 0.5);
        }
        Self { weights }
    }

    pub fn fit(&mut self, examples: &[&Example], pace: f32) {
        for example in examples {
            let moves = Vec::from_iter(example.terms().map(|terms| {
                (terms, libm::expf(terms.iter().map(|&index| self.weights[index]).sum()))
            }));
            let total: f32 = moves.iter().map(|(_, odds)| odds).sum();
            for (number, (terms, odds)) in moves.into_iter().enumerate() {
                let step = pace * LEARNING_RATE * (f32::from(number == 0) - odds / total);
                for index in terms {
                    self.weights[index] = (self.weights[index] + step).clamp(-LIMIT, LIMIT);
                }
            }
        }
    }

    pub fn rounded(&self) -> Policy {
        let coarse = |index: usize| (self.weights[index] * PRIOR_SCALE).round() as i8;
        let fine =
            |index: usize| (self.weights[index] * PRIOR_SCALE * f32::from(FINE)).round() as i16;
        let roles =
            |pair, situation| array::from_fn(|role| fine(shape_index(pair, situation, role)));
        let column = |ago, dx| array::from_fn(|dy| coarse(nearness_index(ago, dx, dy)));
        Policy {
            shapes: array::from_fn(|pair| array::from_fn(|situation| roles(pair, situation))),
            nearness: array::from_fn(|ago| array::from_fn(|dx| column(ago, dx))),
            edge: array::from_fn(|distance| coarse(EDGE + distance)),
        }
    }
}

fn shape_index(pair: usize, situation: usize, role: usize) -> usize {
    (pair * SITUATIONS + situation) * 2 + role
}

/// Across and down are alike, and share their weights.
fn nearness_index(ago: usize, dx: usize, dy: usize) -> usize {
    NEARNESS + (ago * 6 + dx.min(dy)) * 6 + dx.max(dy)
}
