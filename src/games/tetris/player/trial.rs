//! Whole games of simplified Tetris, to measure and tune the player.
//!
//! Each of the seven pieces is equally likely and is dropped straight down. The game ends when one
//! sticks out of the top.

use super::features::{Weights, board_score, move_score};
use super::well::Landed;
use super::{PIECES, Well, highest, place};
use crate::games::random::Random;

/// How a game went.
#[derive(Default)]
pub struct Tally {
    pub rows: u64,
    pub pieces: u64,
}

/// A game by the player, in a well of `height` rows, stopped after `most_pieces`.
pub fn play(height: usize, seed: u64, most_pieces: u64) -> Tally {
    play_by(height, seed, most_pieces, |well, shape| well.land(&place(well, shape).cells))
}

/// Such a game by `weights` alone, with no look ahead.
pub fn play_greedily(weights: &Weights, height: usize, seed: u64, most_pieces: u64) -> Tally {
    let score = |landed: &Landed| move_score(landed, weights) + board_score(&landed.well, weights);
    play_by(height, seed, most_pieces, |well, shape| {
        let landings = well.placements(shape).filter_map(|placement| well.land(&placement.cells));
        highest(landings.map(|landed| (score(&landed), landed)))
    })
}

fn play_by(
    height: usize,
    seed: u64,
    most_pieces: u64,
    player: impl Fn(&Well, usize) -> Option<Landed>,
) -> Tally {
    let mut random = Random::new(seed);
    let (mut well, mut tally) = (Well::new(height, |_, _| false), Tally::default());
    while tally.pieces < most_pieces {
        tally.pieces += 1;
        let Some(landed) = player(&well, PIECES[random.below(PIECES.len())]) else { break };
        well = landed.well;
        tally.rows += u64::from(landed.rows);
    }
    tally
}
