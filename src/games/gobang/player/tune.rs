//! Makes `weights.rs`: the player plays itself, and the weights are fitted to what it found.
//!
//! The evaluation learns to foresee the search's later scores, by logistic regression, and the urges
//! learn to foresee the move that the search chose, by softmax regression. Better weights play better
//! games, so it pays to go round several times:
//!
//! ```text
//! cargo test --release --lib gobang::player::tune -- --ignored
//! ```

use std::fmt::Write;

use super::super::rules::{Game, Rule};
use super::cells::{self, Cell};
use super::meter::Meter;
use super::shapes::Shape;
use super::threats::quick_win_by_fours;
use super::weights::FINE;
use super::worth::{THREATS, Threat};
use super::{Player, Position, Score, obvious_move, opening, tactics::PROVEN};
use crate::games::random::Random;

const SHAPES: usize = Shape::ALL.len();
const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
/// Pairs below this hold no stone yet. They weigh nothing, or the board's size would sway the score.
const FIRST_PAIR: usize = 6;
/// Both models begin with two tables of pairs; their other weights start here.
const REST: usize = 2 * PAIRS;
const WEIGHTS: usize = REST + 2 * 36;

/// A move of self-play: what the search chose and scored, and what was then played.
pub struct Step {
    pub best: Cell,
    pub score: Score,
    pub played: Cell,
}

/// Which weights count for a position or a move, and how many times.
type Features = Vec<(u8, i16)>;

#[test]
#[ignore = "takes minutes, and rewrites weights.rs"]
fn tune() {
    let games: Vec<_> = (0..4_000).map(|seed| self_play(seed, 4_000)).collect();
    std::fs::write("src/games/gobang/player/weights.rs", fit(&games)).unwrap();
}

pub fn self_play(seed: u64, positions: u64) -> (Game, Vec<Step>) {
    let (mut player, mut random) = (Player::new(seed, 1 << 18), Random::new(!seed));
    let start = opening(&Game::new(15, Rule::Freestyle).unwrap(), seed);
    let (mut position, mut steps) = (Position::of(&start), Vec::new());
    while position.verdict().is_none() && position.stones() < 100 {
        let choice = player.best(&position, positions, &mut |_| true).unwrap();
        // A search meets many poor positions, so some must be among the examples.
        let slips = random.below(16) == 0;
        let played = if slips { player.glance(&position, true, 24).unwrap() } else { choice };
        let [best, played] = [choice.point, played.point].map(cells::cell);
        steps.push(Step { best, score: choice.score, played });
        position.play(played);
    }
    (start, steps)
}

/// The text of `weights.rs`.
pub fn fit(games: &[(Game, Vec<Step>)]) -> String {
    let (mut judgements, mut choices) = (Vec::new(), Vec::new());
    for (start, steps) in games {
        let mut position = Position::of(start);
        for (step, chance) in steps.iter().zip(chances(steps)) {
            let wins = quick_win_by_fours(&mut position, &mut Meter::new(u64::MAX, &mut |_| true));
            if obvious_move(&position).is_none() && wins.is_none() {
                // A win and a loss are the two choices, and the loss is the zero of the scale.
                judgements
                    .push(vec![(position_features(&position), chance), (vec![], 1.0 - chance)]);
                if step.score > -PROVEN {
                    let example =
                        |cell| (move_features(&position, cell), f32::from(cell == step.best));
                    choices.push(position.sensible_moves().into_iter().map(example).collect());
                }
            }
            position.play(step.played);
        }
    }
    source(&regress(judgements, 30, 0.004), &regress(choices, 4, 0.02))
}

/// The mover's chance of winning at each step: its score, blended with those that came after.
fn chances(steps: &[Step]) -> Vec<f32> {
    let mut later = None;
    let blend = |step: &Step| {
        let now = 1.0 / (1.0 + (-step.score as f32 / 200.0).exp());
        let next = later.filter(|_| step.played == step.best && step.score.abs() < PROVEN);
        *later.insert(next.map_or(now, |next: f32| 0.15 * now + 0.85 * (1.0 - next)))
    };
    let mut chances: Vec<f32> = steps.iter().rev().map(blend).collect();
    chances.reverse();
    chances
}

fn position_features(position: &Position) -> Features {
    use Threat::*;
    let mut counts = [0; WEIGHTS];
    counts[REST] = 1;
    for (n, colour, sign) in [(0, position.turn(), 1), (1, !position.turn(), -1)] {
        let pairs =
            position.empty().into_iter().flat_map(|cell| position.crossing(cell, colour).pairs());
        pairs.filter(|&pair| pair >= FIRST_PAIR).for_each(|pair| counts[n * PAIRS + pair] += sign);
        for threat in [DoubleThree, Four, FourAndMore, FourThree, OpenFour] {
            let present = i16::from(position.count(colour, threat) > 0);
            counts[REST + n * THREATS + threat as usize] = sign * present;
        }
    }
    (0..=u8::MAX).zip(counts).filter(|&(_, count)| count != 0).collect()
}

fn move_features(position: &Position, cell: Cell) -> Features {
    let mut indices = Vec::new();
    for (n, colour) in [position.turn(), !position.turn()].into_iter().enumerate() {
        indices.extend(position.crossing(cell, colour).pairs().map(|pair| n * PAIRS + pair));
        indices.extend(position.earlier_move(n).map(|earlier| {
            let (dx, dy) = cells::distance(cell, earlier);
            REST + n * 36 + nearness(dx.min(5), dy.min(5))
        }));
    }
    indices.into_iter().map(|index| (index as u8, 1)).collect()
}

fn nearness(dx: usize, dy: usize) -> usize {
    6 * dx.max(dy) + dx.min(dy)
}

/// Fits weights by gradient descent (Adam). An example is a list of choices, each with its chance.
///
/// A pair's weight is learnt as a share for each of its shapes, plus a remainder that is kept small,
/// so that a rare pair gets a sensible weight too.
fn regress(mut examples: Vec<Vec<(Features, f32)>>, rounds: usize, rate: f32) -> Vec<f32> {
    const BATCH: usize = 256;
    let pairs = || (0..SHAPES).flat_map(|a| (0..=a).map(move |b| [a, b]));
    let shares: Vec<[usize; 2]> = [WEIGHTS, WEIGHTS + SHAPES]
        .into_iter()
        .flat_map(|table| pairs().map(move |shapes| shapes.map(|shape| table + shape)))
        .collect();
    let combine = |parts: &[f32]| -> Vec<f32> {
        let shared = |n| shares.get(n).map_or(0.0, |&[a, b]: &[usize; 2]| parts[a] + parts[b]);
        (0..WEIGHTS).map(|n| parts[n] + shared(n)).collect()
    };

    let [mut parts, mut drift, mut spread] = [[0.0; WEIGHTS + 2 * SHAPES]; 3];
    let (mut random, restraint) = (Random::new(0), 20.0 * BATCH as f32 / examples.len() as f32);
    for round in 0..rounds {
        random.shuffle(&mut examples);
        let (mut loss, batches) = (0.0, examples.len().div_ceil(BATCH));
        for (done, batch) in (round * batches..).zip(examples.chunks(BATCH)) {
            let (weights, mut slope) = (combine(&parts), [0.0; WEIGHTS + 2 * SHAPES]);
            loss += batch.iter().map(|choices| descend(choices, &weights, &mut slope)).sum::<f32>();
            for (n, shapes) in shares.iter().enumerate() {
                shapes.iter().for_each(|&shape| slope[shape] += slope[n]);
                slope[n] += restraint * parts[n];
            }
            let rate = rate * (1.0 - done as f32 / (rounds * batches) as f32).powi(2);
            for n in 0..parts.len() {
                drift[n] += 0.1 * (slope[n] - drift[n]);
                spread[n] += 0.01 * (slope[n] * slope[n] - spread[n]);
                parts[n] -= rate * drift[n] / (spread[n].sqrt() + 1e-3);
            }
        }
        eprintln!(
            "{} examples, round {round}: loss {}",
            examples.len(),
            loss / examples.len() as f32
        );
    }
    combine(&parts)
}

/// Adds one example's gradient to `slope`, and gives its cross-entropy.
fn descend(choices: &[(Features, f32)], weights: &[f32], slope: &mut [f32]) -> f32 {
    let term = |&(n, count): &(u8, i16)| weights[usize::from(n)] * f32::from(count);
    let odds =
        |features: &Features| features.iter().map(term).sum::<f32>().clamp(-30.0, 30.0).exp();
    let odds: Vec<f32> = choices.iter().map(|(features, _)| odds(features)).collect();
    let (total, mut loss) = (odds.iter().sum::<f32>(), 0.0);
    for ((features, chance), odds) in choices.iter().zip(odds) {
        for &(n, count) in features {
            slope[usize::from(n)] += (odds / total - chance) * f32::from(count);
        }
        if *chance > 0.0 {
            loss -= chance * (odds / total).ln();
        }
    }
    loss
}

fn source(judging: &[f32], urging: &[f32]) -> String {
    let scaled = |weights: &[f32], unit: f32| -> Vec<i16> {
        weights.iter().map(|weight| (weight * unit).round() as i16).collect()
    };
    let mut judging = scaled(judging, 200.0 * f32::from(FINE));
    [0, PAIRS].into_iter().for_each(|table| judging[table..][..FIRST_PAIR].fill(0));
    let near = scaled(&urging[REST..], 8.0);
    let near = [0, 36]
        .map(|n| [0, 1, 2, 3, 4, 5].map(|x| [0, 1, 2, 3, 4, 5].map(|y| near[n + nearness(x, y)])));
    let urging = scaled(urging, 8.0 * f32::from(FINE));

    let mut text = format!(
        "//! The player's weights. `tune.rs` writes this file, from games of the player against itself.
//!
//! A cell is worth the sum of a weight for each two of its four shapes. In those tables a row is
//! the better shape, and the columns are the same shapes in the same order.

/// The weights are this much finer than scores and urges, but for [`NEARNESS`].
pub const FINE: i16 = {FINE};

/// For having the move.
pub const TEMPO: i16 = {};
/// By `Threat`: for the mover if it could make one anywhere, and against it if the opponent could.
pub const HAS: [i16; {THREATS}] = {:?};
pub const FACES: [i16; {THREATS}] = {:?};

/// The urge to play so many cells across and down from the last move, and from the one before.
pub const NEARNESS: [[[i8; 6]; 6]; 2] = {near:?};
",
        judging[REST],
        [&[0], &judging[REST + 1..][..THREATS - 1]].concat(),
        &judging[REST + THREATS..][..THREATS],
    );
    for (name, meaning, table) in [
        ("MOVING", "For the mover's shapes", &judging[..PAIRS]),
        ("WAITING", "Against the mover, for the opponent's shapes", &judging[PAIRS..REST]),
        ("ATTACK", "The urge to make one's own shapes", &urging[..PAIRS]),
        ("DEFENCE", "The urge to spoil the opponent's", &urging[PAIRS..REST]),
    ] {
        let head = format!("#[rustfmt::skip]\npub const {name}: [i16; {PAIRS}] = [");
        writeln!(text, "\n/// {meaning}.\n{head}").unwrap();
        for (n, shape) in Shape::ALL.into_iter().enumerate() {
            let row = table[n * (n + 1) / 2..][..=n].iter().map(|weight| format!("{weight:5},"));
            writeln!(text, "    /* {:9} */{}", format!("{shape:?}"), row.collect::<String>())
                .unwrap();
        }
        text += "];\n";
    }
    text
}
