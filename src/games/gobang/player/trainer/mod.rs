//! Makes the player's weights from nothing, by self-play.
//!
//! Each generation plays games with the weights so far. A search is wiser than the evaluation and the
//! priors that it rests on, so the [network](fit_network) is then fitted to the search's scores, and
//! the [policy](fit_policy) to its moves.

mod fit_network;
mod fit_policy;

use super::choose::{Player, obvious_move};
use super::model::Model;
use super::position::Position;
use super::score::{PROVEN, chance};
use super::{cells, opening};
use crate::games::gobang::rules::{Board, Rule};
use crate::games::random::Random;
use fit_network::NetworkFit;
use fit_policy::PolicyFit;

const SIZE: usize = 15;
const NODES: u64 = 768;
const MEMORY: usize = 1 << 18;
/// A game is given up as a draw at this many stones.
const LONGEST_GAME: usize = 100;
/// The share of a position's target that comes from the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.2;
/// How many generations' positions are fitted to, and how many times over.
const WINDOW: usize = 6;
const EPOCHS: usize = 4;

pub struct Trainer {
    random: Random,
    network: NetworkFit,
    policy: PolicyFit,
    generations: Vec<Examples>,
    model: &'static Model,
}

#[derive(Default)]
struct Examples {
    scores: Vec<fit_network::Example>,
    moves: Vec<fit_policy::Example>,
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let (network, policy) = (NetworkFit::new(&mut random), PolicyFit::new());
        let model = model_of(&network, &policy);
        Self { random, network, policy, generations: Vec::new(), model }
    }

    pub fn model(&self) -> &'static Model {
        self.model
    }

    /// One generation: plays until it has so many new `positions`, and fits the weights.
    pub fn step(&mut self, positions: usize) {
        let mut examples = Examples::default();
        while examples.scores.len() < positions {
            self.play_game(&mut examples);
        }
        if self.generations.len() == WINDOW {
            self.generations.remove(0);
        }
        self.generations.push(examples);

        let mut scores = Vec::from_iter(self.generations.iter().flat_map(|all| &all.scores));
        let mut moves = Vec::from_iter(self.generations.iter().flat_map(|all| &all.moves));
        for epoch in 0..EPOCHS {
            // Smaller steps toward the end let the weights settle.
            let pace = 0.4_f32.powi(epoch as i32);
            self.random.shuffle(&mut scores);
            self.network.fit(&scores, pace);
            self.random.shuffle(&mut moves);
            self.policy.fit(&moves, pace);
        }
        self.model = model_of(&self.network, &self.policy);
    }

    fn play_game(&mut self, examples: &mut Examples) {
        let empty = Board::new(SIZE, Rule::Freestyle).expect("that size can be played");
        let start = opening::at_random(&empty, &mut self.random);
        let position = Position::with_models(empty.rule(), empty.points(), [self.model; 2]);
        let (mut position, mut player) = (position.after(start.moves()), Player::new(0, MEMORY));
        let (mut seen, mut winner) = (Vec::new(), None);
        while position.stones() < LONGEST_GAME {
            let turn = position.turn();
            if let Some(score) = position.known_score() {
                winner = Some(if score > 0 { turn } else { !turn });
                break;
            }
            let Some(choice) = player.best(&position, NODES, &mut |_| true) else { break };
            let cell = cells::cell(choice.point);
            if obvious_move(&position).is_none() {
                seen.push((turn, fit_network::Example::new(&position, chance(choice.score))));
                if choice.score > -PROVEN {
                    examples.moves.push(fit_policy::Example::new(
                        &position,
                        cell,
                        &mut self.random,
                    ));
                }
            }
            position.play(cell);
        }
        for (turn, mut example) in seen {
            let result = winner.map_or(0.5, |winner| f32::from(winner == turn));
            example.target += RESULT_SHARE * (result - example.target);
            examples.scores.push(example);
        }
    }
}

/// Positions keep a plain reference to their model, for speed, so each generation's 3 MB are leaked.
fn model_of(network: &NetworkFit, policy: &PolicyFit) -> &'static Model {
    Box::leak(Box::new(Model::new(network.rounded(), policy.rounded(), false)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_little_training_brings_the_evaluation_nearer_to_the_shipped_one() {
        let (mut random, empty) = (Random::new(2), Board::new(SIZE, Rule::Freestyle).unwrap());
        let boards = [(); 60].map(|()| opening::at_random(&empty, &mut random));
        let error = |model| {
            let difference = |board: &Board| {
                let position = Position::with_models(board.rule(), board.points(), [model; 2]);
                chance(position.after(board.moves()).evaluate())
                    - chance(Position::of(board).evaluate())
            };
            boards.iter().map(|board| difference(board).powi(2)).sum::<f32>()
        };
        let mut trainer = Trainer::new(1);
        let before = error(trainer.model());
        (0..3).for_each(|_| trainer.step(400));
        assert!(error(trainer.model()) < 0.8 * before, "{} from {before}", error(trainer.model()));
    }
}
