//! The [network](super::super::network) in floating point, fitted by backpropagation with Adam.

use std::array;

use crate::games::gobang::player::network::{
    LANES, LEARNT, Network, ONE, THREATS, UNITS, WEIGHT_ONE,
};
use crate::games::gobang::player::patterns::{PAIRS, Threat};
use crate::games::gobang::player::position::Position;
use crate::games::gobang::player::score::SCALE;
use crate::games::random::Random;

/// All the weights are one list. These are where the hidden layer, its biases, the output layer and
/// the tempo begin, after the features.
const HIDDEN: usize = PAIRS * LEARNT;
const BIASES: usize = HIDDEN + UNITS * INPUTS;
const OUTPUTS: usize = BIASES + UNITS;
const TEMPO: usize = OUTPUTS + UNITS;
const INPUTS: usize = 2 * LANES;

/// The first pairs of shapes have no stone in them, and are left out so that the board's size does not
/// sway the score.
const EMPTY_PAIRS: usize = 6;
/// A pair occurs dozens of times on a board, so each time counts for this little.
const PAIR_SHARE: f32 = 1.0 / 32.0;
/// No weight is larger than this, so that the integer network cannot overflow.
const LIMIT: f32 = 4.0;
const BATCH: usize = 64;
const LEARNING_RATE: f32 = 0.004;

/// A position, as the side to move and then the other see it.
pub struct Example {
    threats: [[u8; THREATS]; 2],
    /// Each pair of shapes that occurs, and how often.
    pairs: [Vec<(u8, u16)>; 2],
    /// The mover's chance of winning.
    pub target: f32,
}

impl Example {
    pub fn new(position: &Position, target: f32) -> Self {
        let (mut threats, mut counts) = ([[0; THREATS]; 2], [[0; PAIRS]; 2]);
        for (side, colour) in [position.turn(), !position.turn()].into_iter().enumerate() {
            for cell in position.empty() {
                let threat = position.threat(cell, colour);
                if threat != Threat::None {
                    let count = &mut threats[side][threat as usize - 1];
                    *count = (*count + 1).min(2);
                }
                position.pattern(cell, colour).pairs().iter().for_each(|&n| counts[side][n] += 1);
            }
        }
        let occurring =
            |counts| (0..).zip(counts).skip(EMPTY_PAIRS).filter(|&(_, n)| n > 0).collect();
        Self { threats, pairs: counts.map(occurring), target }
    }

    /// For each pair that occurs: where its features are in the weights, where they go in the inputs,
    /// and what they are multiplied by.
    fn features(&self) -> impl Iterator<Item = (usize, usize, f32)> {
        self.pairs.iter().enumerate().flat_map(|(side, pairs)| {
            pairs.iter().map(move |&(pair, count)| {
                (usize::from(pair) * LEARNT, side * LANES + THREATS, f32::from(count) * PAIR_SHARE)
            })
        })
    }
}

pub struct NetworkFit {
    weights: Vec<f32>,
    /// Adam's running means of each weight's gradient, and of its square.
    moments: Vec<(f32, f32)>,
}

impl NetworkFit {
    pub fn new(random: &mut Random) -> Self {
        let mut weights = Vec::from_iter((0..=TEMPO).map(|_| random.below(401) as f32 / 1e3 - 0.2));
        weights[..EMPTY_PAIRS * LEARNT].fill(0.0);
        Self { weights, moments: vec![(0.0, 1.0); TEMPO + 1] }
    }

    pub fn fit(&mut self, examples: &[&Example], pace: f32) {
        for batch in examples.chunks(BATCH) {
            let mut gradient = vec![0.0; self.weights.len()];
            batch.iter().for_each(|example| self.add_gradient(example, &mut gradient));
            let all = self.weights.iter_mut().zip(&mut self.moments).zip(gradient);
            // A weight with no gradient is left alone: its moments would decay into slow subnormals.
            for ((weight, (mean, square)), slope) in all.filter(|&(_, slope)| slope != 0.0) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                let step = pace * LEARNING_RATE * *mean / (square.sqrt() + 1e-6);
                *weight = (*weight - step).clamp(-LIMIT, LIMIT);
            }
        }
    }

    /// The loss is the cross-entropy between the network's chance of winning and the target.
    fn add_gradient(&self, example: &Example, gradient: &mut [f32]) {
        let weights = &self.weights;
        let mut inputs = [0.0; INPUTS];
        for (lanes, threats) in inputs.chunks_mut(LANES).zip(example.threats) {
            lanes[..THREATS].copy_from_slice(&threats.map(f32::from));
        }
        for (feature, lane, times) in example.features() {
            add(&mut inputs[lane..][..LEARNT], &weights[feature..], times);
        }
        let row = |unit: usize| HIDDEN + unit * INPUTS;
        let hidden: [f32; UNITS] = array::from_fn(|unit| {
            (dot(&inputs, &weights[row(unit)..]) + weights[BIASES + unit]).max(0.0)
        });
        let output = dot(&hidden, &weights[OUTPUTS..]) + weights[TEMPO];

        let error = 1.0 / (1.0 + libm::expf(-output)) - example.target;
        gradient[TEMPO] += error;
        add(&mut gradient[OUTPUTS..], &hidden, error);
        let mut input_errors = [0.0; INPUTS];
        for unit in (0..UNITS).filter(|&unit| hidden[unit] > 0.0) {
            let unit_error = error * weights[OUTPUTS + unit];
            gradient[BIASES + unit] += unit_error;
            add(&mut gradient[row(unit)..], &inputs, unit_error);
            add(&mut input_errors, &weights[row(unit)..], unit_error);
        }
        for (feature, lane, times) in example.features() {
            add(&mut gradient[feature..], &input_errors[lane..][..LEARNT], times);
        }
    }

    pub fn rounded(&self) -> Network {
        let scaled = |index: usize, one: f32| (self.weights[index] * one).round() as i32;
        let feature = |index| scaled(index, f32::from(ONE) * PAIR_SHARE) as i16;
        let unit = |unit: usize| {
            let weight = |input| scaled(HIDDEN + unit * INPUTS + input, WEIGHT_ONE as f32) as i16;
            let weights = array::from_fn(|side| array::from_fn(|lane| weight(side * LANES + lane)));
            (weights, scaled(BIASES + unit, ONE.into()), scaled(OUTPUTS + unit, SCALE))
        };
        Network {
            features: array::from_fn(|pair| array::from_fn(|lane| feature(pair * LEARNT + lane))),
            hidden: array::from_fn(unit),
            tempo: scaled(TEMPO, SCALE),
        }
    }
}

/// Both of these go as far as the shorter slice.
fn add(sums: &mut [f32], terms: &[f32], times: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * times);
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
