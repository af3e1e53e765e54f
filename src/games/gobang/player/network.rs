//! Judges a position at a glance, with a very small neural network.
//!
//! Each empty cell adds a few numbers to a [`Tally`] for each colour, according to the shapes that
//! cross there. One hidden layer turns the two tallies into a score. A plain sum of weights cannot
//! tell that open twos are worth much with the initiative and little without it; this can.

use std::array;

use super::position::Score;
use super::weights;
use super::worth::{Crossing, Threat};

/// A tally begins with a count for each kind of threat. What its other numbers mean was learnt.
const THREATS: usize = Threat::Five as usize;
pub const LEARNT: usize = 10;
pub const LANES: usize = THREATS + LEARNT;

/// What stands for 1 in the inputs and the hidden layer, and in the weights between them.
const ONE: i16 = 512;
const WEIGHT_ONE: i32 = 256;

/// What one cell offers one colour, or the sum of that over the board. Sixteen numbers of sixteen
/// bits are added in two instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub struct Tally([i16; LANES]);

impl Tally {
    pub fn of(crossing: Crossing, threat: Threat) -> Self {
        let mut lanes = [0; LANES];
        if threat != Threat::None {
            lanes[threat as usize - 1] = 1;
        }
        for pair in crossing.pairs() {
            let learnt = lanes[THREATS..].iter_mut().zip(weights::PAIRS[pair]);
            learnt.for_each(|(lane, weight)| *lane += weight);
        }
        Self(lanes)
    }

    /// Follows a cell's change. A freak position may wrap a learnt number round: that spoils its
    /// score, but no count of threats, and so no proof.
    pub fn replace(&mut self, old: &Self, new: &Self) {
        self.0 = array::from_fn(|n| self.0[n].wrapping_add(new.0[n] - old.0[n]));
    }

    pub fn count(&self, threat: Threat) -> i16 {
        self.0[threat as usize - 1]
    }

    /// A third threat of a kind adds nothing to the first two.
    fn inputs(&self) -> [i16; LANES] {
        array::from_fn(|n| if n < THREATS { self.0[n].min(2) * ONE } else { self.0[n] })
    }
}

pub fn evaluate(mover: &Tally, waiter: &Tally) -> Score {
    let inputs = [mover.inputs(), waiter.inputs()];
    let mut score = 0;
    for (weights, bias, output) in &weights::HIDDEN {
        let sum = dot(inputs.as_flattened(), weights.as_flattened()) / WEIGHT_ONE;
        score += (sum + bias).clamp(0, i16::MAX.into()) * output;
    }
    weights::TEMPO + score / i32::from(ONE)
}

fn dot(a: &[i16], b: &[i16]) -> i32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}
