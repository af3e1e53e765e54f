//! The static evaluation: a very small neural network, updated incrementally as an NNUE is.
//!
//! Each empty cell adds a few numbers to an [`Accumulator`] for each colour, according to its
//! pattern. One hidden layer turns the two accumulators into a score. A plain sum of weights cannot
//! tell that open twos are worth much with the initiative and little without it; this can.

use std::array;

use super::patterns::{PAIRS, Pattern, Threat};
use super::score::Score;

/// An accumulator begins with a count for each kind of threat. Its other numbers are learnt features.
pub const THREATS: usize = Threat::Five as usize;
pub const LEARNT: usize = 10;
pub const LANES: usize = THREATS + LEARNT;
pub const UNITS: usize = 29;

/// What stands for 1 in the inputs and the hidden layer, and in the weights between them.
pub const ONE: i16 = 512;
pub const WEIGHT_ONE: i32 = 256;

/// A unit's weights for the mover's accumulator and the other's, its bias, and its weight in the score.
pub type Unit = ([[i16; LANES]; 2], i32, i32);

#[derive(Debug)]
pub struct Network {
    pub features: [[i16; LEARNT]; PAIRS],
    pub hidden: [Unit; UNITS],
    pub tempo: Score,
}

impl Network {
    /// What a cell with this pattern adds to an accumulator.
    pub fn features_of(&self, pattern: Pattern) -> Accumulator {
        let mut lanes = [0; LANES];
        if pattern.threat() != Threat::None {
            lanes[pattern.threat() as usize - 1] = 1;
        }
        for pair in pattern.pairs() {
            let learnt = lanes[THREATS..].iter_mut().zip(self.features[pair]);
            learnt.for_each(|(lane, weight)| *lane += weight);
        }
        Accumulator(lanes)
    }

    pub fn evaluate(&self, mover: &Accumulator, other: &Accumulator) -> Score {
        let inputs = [mover.inputs(), other.inputs()];
        let mut score = 0;
        for (weights, bias, output) in &self.hidden {
            let sum = dot(inputs.as_flattened(), weights.as_flattened()) / WEIGHT_ONE;
            score += (sum + bias).clamp(0, i16::MAX.into()) * output;
        }
        self.tempo + score / i32::from(ONE)
    }
}

/// One colour's features, summed over cells. Sixteen 16-bit numbers are added in two instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub struct Accumulator([i16; LANES]);

impl Accumulator {
    /// Follows a cell's change. A freak position may overflow a learnt feature: that spoils its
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

fn dot(a: &[i16], b: &[i16]) -> i32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}
