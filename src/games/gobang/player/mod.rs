//! The computer's Gobang.
//!
//! From the bottom up: [`shapes`] reads one line, [`worth`] weighs the four lines through a cell,
//! [`position`] keeps that up to date for the whole board, [`network`] judges it, [`tactics`] reads
//! threats off it, and [`threats`] and [`search`] look ahead.

mod cells;
mod meter;
mod network;
mod order;
mod position;
mod search;
mod shapes;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;
mod weights;
mod worth;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use cells::MAX_SIZE;
pub use position::Position;

use super::rules::{Game, Point};
use crate::games::random::Random;
use crate::games::search::KeepGoing;
use cells::Cell;
use meter::Meter;
use position::Score;
use search::{MOVE, Noise, Search};
use shapes::Shape;
use table::Table;
use tactics::PROVEN;
use threats::{Attack, Prover};
use worth::{Mood, Threat};

/// The deepest that the search goes, in moves.
const MAX_DEPTH: i32 = 60;
/// The threat search gets one position for every so many of the main search's.
const THREAT_SHARE: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// Plays at a glance, and overlooks many threes
    Beginner,
    /// Plays at a glance, but answers every threat
    Casual,
    /// Looks a few moves ahead
    Strong,
    /// Thinks for about a quarter of a second
    Master,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Strong, Self::Master];
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A move, and why it was chosen.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub point: Point,
    /// How the mover stands, as far as the player looked.
    pub score: Score,
    /// The words that follow the point's name in a hint.
    pub reason: &'static str,
}

pub struct Player {
    table: Table,
    random: Random,
}

impl Player {
    /// A player whose whims come from `seed`, and which may use about `memory` bytes.
    pub fn new(seed: u64, memory: usize) -> Self {
        Self { table: Table::new(memory), random: Random::new(seed) }
    }

    /// The move of an opponent of this strength. `None` if the board is full.
    pub fn choose(
        &mut self,
        position: &Position,
        strength: Strength,
        keep_going: KeepGoing,
    ) -> Option<Choice> {
        match strength {
            Strength::Beginner => {
                let attentive = self.random.below(2) == 0;
                self.glance(position, attentive, 40)
            }
            Strength::Casual => self.glance(position, true, 12),
            Strength::Strong => self.think(position, 60, &mut Meter::new(2_000, keep_going)),
            Strength::Master => self.think(position, 10, &mut Meter::new(400_000, keep_going)),
        }
    }

    /// The best move that can be found by looking at so many positions, or until told to stop.
    pub fn best(
        &mut self,
        position: &Position,
        limit: u64,
        keep_going: KeepGoing,
    ) -> Option<Choice> {
        self.think(position, 0, &mut Meter::new(limit, keep_going))
    }

    /// Picks the most inviting move, give or take `whim`, without looking ahead. A player who is not
    /// `attentive` sees only its own rows, and the opponent's fours.
    fn glance(&mut self, position: &Position, attentive: bool, whim: usize) -> Option<Choice> {
        let sensible = position.sensible_moves();
        let cells =
            if attentive && !sensible.is_empty() { sensible } else { position.candidates() };
        let full_urge = position.urges();
        let urge = |&cell: &Cell| {
            let own = position.urge(cell, position.turn(), Mood::Even).attack.into();
            self.random.below(whim + 1) as i32 + if attentive { full_urge(cell) } else { own }
        };
        let cell = obvious_move(position).or_else(|| cells.into_iter().max_by_key(urge))?;
        Some(explained(position, cell, position.verdict().unwrap_or(0)))
    }

    /// Deepens the main search and the threat search by turns, until one has a proof or time is up.
    fn think(&mut self, position: &Position, noise: Score, meter: &mut Meter) -> Option<Choice> {
        let guess = self.glance(position, true, 0)?;
        if obvious_move(position).is_some() {
            return Some(guess);
        }
        let mut prover = Prover::new(position.clone());
        let noise = Noise { size: noise, seed: self.random.next_u64() };
        let mut best = cells::cell(guess.point);
        let mut search = Search::new(position.clone(), best, &mut self.table, meter, noise);
        let (mut score, mut counted) = (0, 0);
        for depth in 1..=MAX_DEPTH {
            let share = 30 + (search.meter.positions() - counted) / THREAT_SHARE;
            if let Some((cell, attack)) = prover.advance(share, search.meter) {
                let reason = match attack {
                    Attack::Fours => "starts a run of fours that wins",
                    Attack::Threes => "starts a run of threats that wins",
                };
                return Some(Choice { point: cells::point(cell), score: PROVEN, reason });
            }
            counted = search.meter.positions();
            let found = search.look_ahead(depth * MOVE, score);
            score = found.unwrap_or(score);
            // When all is lost, the move that took longest to refute is the best hope.
            if score > -PROVEN || depth == 1 {
                best = search.best;
            }
            if found.is_none() || score.abs() >= PROVEN {
                break;
            }
        }
        Some(explained(position, best, score))
    }
}

/// A few stones on an empty board, put at random in one area until neither side is clearly ahead.
/// Black wins from an empty board, so a fair match has to start from something like this.
pub fn opening(empty: &Game, seed: u64) -> Game {
    let (mut judge, mut random) = (Player::new(0, 1 << 16), Random::new(seed));
    let area = empty.size().min(7);
    loop {
        let mut game = empty.clone();
        let [left, top] = [(); 2].map(|()| random.below(empty.size() - area + 1));
        for _ in 0..3 + random.below(4) {
            game.play((left + random.below(area), top + random.below(area)));
        }
        let position = Position::of(&game);
        let even_after = |positions| {
            let choice = judge.best(&position, positions, &mut |_| true);
            choice.is_some_and(|choice| choice.score.abs() < 150)
        };
        if [256, 4_000].into_iter().all(even_after) {
            return game;
        }
    }
}

/// A move that needs no thought: a sure win, a forced block, or the middle of an empty board.
fn obvious_move(position: &Position) -> Option<Cell> {
    position.winning_move().or(position.forced_block()).or_else(|| {
        let (right, bottom) = position.corner();
        let middle = cells::cell((right.div_ceil(2), bottom.div_ceil(2)));
        let cells = (position.stones() == 0).then(|| position.empty())?;
        cells.into_iter().min_by_key(|&cell| cells::distance(cell, middle))
    })
}

fn explained(position: &Position, cell: Cell, score: Score) -> Choice {
    let (me, you) = (position.turn(), !position.turn());
    let makes = |colour, shape| position.crossing(cell, colour).count(shape) > 0;
    let defends = position.defences().is_some_and(|cells| cells.contains(cell));
    let reason = match (position.threat(cell, me), position.threat(cell, you)) {
        (Threat::Five, _) => "makes five",
        (_, Threat::Five) => "blocks a four",
        (Threat::OpenFour, _) if makes(me, Shape::OpenFour) => "makes an open four, which wins",
        (Threat::OpenFour, _) => "makes two fours at once, which wins",
        (Threat::FourThree, _) if score >= PROVEN => "makes a four and an open three, which wins",
        (Threat::DoubleThree, _) if score >= PROVEN => "makes two open threes at once, which wins",
        _ if score >= PROVEN => "leads to a forced win",
        _ if score <= -PROVEN => "holds out, though best play wins against it",
        _ if defends && position.count(you, Threat::OpenFour) > 0 => "stops an unstoppable four",
        _ if defends => "stops a four with an open three",
        _ if makes(me, Shape::Four) => "makes a four, which must be blocked",
        _ if makes(me, Shape::OpenThree) => "makes an open three, which must be answered",
        (_, Threat::DoubleThree) => "stops two open threes at once",
        _ if position.stones() == 0 => "takes the middle, where there is most room",
        _ if position.crossing(cell, me).count(Shape::OpenTwo) > 1 => "builds two rows at once",
        _ if makes(you, Shape::Three) => "cuts a row before it becomes a threat",
        _ if makes(me, Shape::Two) => "builds a row for later",
        _ => "keeps the most chances open",
    };
    Choice { point: cells::point(cell), score, reason }
}
