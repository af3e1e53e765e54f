//! What makes a row or a column good or bad.
//!
//! The terms and their weights are those that Robert Xiao and Petr Morávek found for their player.

const EMPTY_CELL: f32 = 270.0;
const TILE_BESIDE_ITS_TWIN: f32 = 700.0;
const DISORDER: f32 = -47.0;
const BULK: f32 = -11.0;

/// The worth of a line, given as its tiles' ranks.
pub fn line_score<const N: usize>(ranks: [u8; N]) -> f32 {
    let empty = ranks.iter().filter(|&&rank| rank == 0).count();
    EMPTY_CELL * empty as f32
        + TILE_BESIDE_ITS_TWIN * twins(ranks) as f32
        + DISORDER * disorder(ranks) as f32
        + BULK * ranks.into_iter().map(bulk).sum::<f32>()
}

/// How many tiles have an equal one beside them, or beyond empty cells.
fn twins<const N: usize>(ranks: [u8; N]) -> usize {
    let is_tile = |rank: &&u8| **rank != 0;
    let has_twin = |&x: &usize| {
        let (before, after) =
            (ranks[..x].iter().rfind(is_tile), ranks[x + 1..].iter().find(is_tile));
        [before, after].contains(&Some(&ranks[x]))
    };
    (0..N).filter(has_twin).count()
}

/// How far the line is from only rising or only falling. Large tiles out of place count far more
/// than small ones, which is what herds them into a corner.
fn disorder<const N: usize>(ranks: [u8; N]) -> u32 {
    let sizes = ranks.map(|rank| u32::from(rank).pow(4));
    let rises = sizes.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).sum();
    let falls = sizes.windows(2).map(|pair| pair[0].saturating_sub(pair[1])).sum();
    u32::min(rises, falls)
}

/// The rank to the power of 3.5: joining two large tiles sheds much of it. Unlike `powf`, the square
/// root is the same on every platform.
fn bulk(rank: u8) -> f32 {
    u32::from(rank).pow(3) as f32 * f32::from(rank).sqrt()
}
