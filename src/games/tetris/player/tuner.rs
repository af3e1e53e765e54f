//! Finds the features' weights by the cross-entropy method: try many weights around a mean, move
//! the mean and the spread to those that played best, and repeat.

use std::array::from_fn;

pub use super::features::NAMES;
use super::features::Weights;
use super::trial::play_greedily;
use crate::games::random::Random;

pub const GENERATIONS: usize = 40;
const CANDIDATES: usize = 80;
const ELITE: usize = 12;

/// Games in a low well are short, so many can be played, and what is learnt holds in a deeper one.
const HEIGHT: usize = 7;

/// Only the weights' proportions matter, so every candidate is scaled to this length.
const LENGTH: f32 = 10.0;

/// The search so far. It starts out knowing nothing.
pub struct Tuner {
    pub mean: Weights,
    spread: Weights,
    generation: usize,
    random: Random,
}

impl Tuner {
    pub fn new(seed: u64) -> Self {
        let (mean, spread) = (Weights::default(), from_fn(|_| 1.0));
        Self { mean, spread, generation: 0, random: Random::new(seed) }
    }

    /// Runs a generation, and returns the rows that its average candidate cleared in a game.
    pub fn step(&mut self) -> f32 {
        self.generation += 1;
        // As the candidates grow alike, it takes more games to tell them apart.
        let games = 2 * self.generation;
        let mut tried: Vec<_> = (0..CANDIDATES).map(|_| self.try_candidate(games)).collect();
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));

        let elite = &tried[..ELITE];
        // Without some added variance the spread collapses before the mean has arrived.
        let noise = 1.0 / (self.generation * self.generation) as f32;
        self.mean = from_fn(|n| average(elite.iter().map(|(_, weights)| weights[n])));
        self.spread = from_fn(|n| {
            let deviations = elite.iter().map(|(_, weights)| weights[n] - self.mean[n]);
            (average(deviations.map(|deviation| deviation * deviation)) + noise).sqrt()
        });
        average(tried.iter().map(|&(rows, _)| rows))
    }

    /// Draws weights, and plays `games` with them: their rows a game, and the weights.
    fn try_candidate(&mut self, games: usize) -> (f32, Weights) {
        let drawn: Weights = from_fn(|n| self.mean[n] + self.spread[n] * normal(&mut self.random));
        let length = drawn.iter().map(|weight| weight * weight).sum::<f32>().sqrt();
        let weights = drawn.map(|weight| weight * LENGTH / length);
        let game =
            |_| play_greedily(&weights, HEIGHT, self.random.next_u64(), u64::MAX).rows as f32;
        (average((0..games).map(game)), weights)
    }
}

fn average(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

/// A nearly normal number, made without the logarithm, whose last digit differs between platforms.
fn normal(random: &mut Random) -> f32 {
    (0..12).map(|_| random.below(1001) as f32 / 1000.0).sum::<f32>() - 6.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_generations_learn_to_clear_rows() {
        let mut tuner = Tuner::new(1);
        let rows: [f32; 4] = from_fn(|_| tuner.step());
        assert!(rows[3] > 5.0 * rows[0], "{rows:?}");
    }
}
