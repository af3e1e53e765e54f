//! Even openings. Black wins from an empty board, so a fair game has to start from one of these.

use super::cells::{self, Cell};
use super::choose::{Choice, Player};
use super::position::Position;
use crate::games::budget::KeepGoing;
use crate::games::gobang::rules::{Board, Point};
use crate::games::random::Random;

/// The stones of an opening lie in a square of this side.
const AREA: usize = 7;
/// How many openings are weighed for swap2, and the nodes that each gets at first.
const OFFERS: usize = 32;
const FIRST_NODES: u64 = 1_000;
const MEMORY: usize = 1 << 16;

/// For a match: a few stones, put at random in one area until neither side is clearly ahead.
pub fn for_match(empty: &Board, seed: u64) -> Board {
    let (mut judge, mut random) = (Player::new(0, MEMORY), Random::new(seed));
    loop {
        let board = at_random(empty, &mut random);
        let position = Position::of(&board);
        let even_after = |nodes| {
            let choice = judge.best(&position, nodes, &mut |_| true);
            choice.is_some_and(|choice| choice.score.abs() < 150)
        };
        if [256, 4_000].into_iter().all(even_after) {
            return board;
        }
    }
}

/// Up to six stones in one area, even or not.
pub fn at_random(empty: &Board, random: &mut Random) -> Board {
    let (mut board, area) = (empty.clone(), empty.size().min(AREA));
    let [left, top] = [(); 2].map(|()| random.below(empty.size() - area + 1));
    for _ in 0..3 + random.below(4) {
        board.play((left + random.below(area), top + random.below(area)));
    }
    board
}

/// The three stones with which to open swap2. By successive halving: each round keeps the more even
/// half of some random openings, and searches those twice as long.
pub fn first_three(empty: &Position, seed: u64, keep_going: KeepGoing) -> Option<Vec<Point>> {
    let (mut judge, mut random) = (Player::new(0, MEMORY), Random::new(seed));
    let mut offers = Vec::from_iter((0..OFFERS).filter_map(|_| three_stones(empty, &mut random)));
    let (mut nodes, rounds) = (FIRST_NODES, OFFERS.ilog2());
    for round in 0..rounds {
        let mut going = true;
        offers.sort_by_cached_key(|stones| {
            going = going && keep_going(round as f32 / rounds as f32);
            let choice =
                going.then(|| judge.best(&empty.clone().after(stones), nodes, &mut |_| true));
            choice.flatten().map_or(i32::MAX, |Choice { score, .. }| score.abs())
        });
        if !going {
            break;
        }
        offers.truncate(offers.len().div_ceil(2));
        nodes *= 2;
    }
    offers.into_iter().next()
}

fn three_stones(empty: &Position, random: &mut Random) -> Option<Vec<Point>> {
    let mut free = Vec::from_iter(empty.empty());
    random.shuffle(&mut free);
    let is_near = |cell: &&Cell| {
        let (dx, dy) = cells::distance(**cell, free[0]);
        dx.max(dy) <= AREA / 2
    };
    let stones =
        Vec::from_iter(free.iter().filter(is_near).take(3).map(|&cell| cells::point(cell)));
    (stones.len() == 3).then_some(stones)
}
