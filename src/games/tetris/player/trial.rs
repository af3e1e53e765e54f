//! Whole games of simplified Tetris, to measure and tune the player.
//!
//! Each of the seven pieces is equally likely and is dropped straight down. The game ends when one
//! sticks out of the top.

use super::features::{Weights, board_score, move_score};
use super::search::{PIECES, highest, place};
use super::well::{Landed, Well};
use crate::games::random::Random;

/// How a game went.
#[derive(Default)]
pub struct Totals {
    pub rows: u64,
    pub pieces: u64,
}

/// A game by the player, in a well of `height` rows, stopped after `most_pieces`.
pub fn play(height: usize, seed: u64, most_pieces: u64) -> Totals {
    play_by(height, seed, most_pieces, |well, shape| well.land(&place(well, shape).cells))
}

/// Such a game by `weights` alone, with no look ahead.
pub fn play_greedily(weights: &Weights, height: usize, seed: u64, most_pieces: u64) -> Totals {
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
) -> Totals {
    let mut random = Random::new(seed);
    let (mut well, mut totals) = (Well::new(height, |_, _| false), Totals::default());
    while totals.pieces < most_pieces {
        totals.pieces += 1;
        let Some(landed) = player(&well, PIECES[random.below(PIECES.len())]) else { break };
        well = landed.well;
        totals.rows += u64::from(landed.rows);
    }
    totals
}
