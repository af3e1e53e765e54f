//! Choosing a move at each strength, and saying why.

use super::cells::{self, Cell, CellSet};
use super::model::Model;
use super::patterns::Threat;
use super::policy::Situation;
use super::position::Position;
use super::score::{PLY, PROVEN, Score};
use super::search::{Noise, Search};
use super::shapes::{Shape, ShapeTable};
use super::table::TranspositionTable;
use super::threat_search::{Attack, ThreatSearch};
use crate::games::budget::{Budget, KeepGoing};
use crate::games::gobang::rules::{Point, Rule, Strength};
use crate::games::random::Random;

/// The deepest that the search goes, in plies.
const MAX_DEPTH: i32 = 60;
/// The threat search gets one node for every so many of the main search's.
const THREAT_SHARE: u64 = 10;
/// How many nodes pass between two checks of the budget.
const CHECK_EVERY: u64 = 256;

/// How hard a search tries.
#[derive(Clone, Copy)]
struct Effort {
    nodes: u64,
    plies: i32,
    /// How far off its evaluations may be.
    noise: Score,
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
    table: TranspositionTable,
    random: Random,
}

impl Player {
    /// A player whose random choices come from `seed`, and which may use about `memory` bytes.
    pub fn new(seed: u64, memory: usize) -> Self {
        Self { table: TranspositionTable::new(memory), random: Random::new(seed) }
    }

    /// The move of an opponent of this strength. `None` if it has no move.
    pub fn choose(
        &mut self,
        position: &Position,
        strength: Strength,
        keep_going: KeepGoing,
    ) -> Option<Choice> {
        let effort = |nodes, plies, noise| Effort { nodes, plies, noise };
        match strength {
            Strength::Beginner => {
                let attentive = self.random.below(2) == 0;
                self.by_policy(position, attentive, 40)
            }
            Strength::Casual => self.by_policy(position, true, 12),
            Strength::Steady => self.think(position, effort(256, 1, 400), keep_going),
            Strength::Keen => self.think(position, effort(256, 2, 220), keep_going),
            Strength::Skilled => self.think(position, effort(512, 4, 130), keep_going),
            Strength::Strong => self.think(position, effort(2_000, MAX_DEPTH, 60), keep_going),
            Strength::Master => self.think(position, effort(400_000, MAX_DEPTH, 10), keep_going),
        }
    }

    /// The best move that can be found in so many nodes, or until told to stop.
    pub fn best(
        &mut self,
        position: &Position,
        nodes: u64,
        keep_going: KeepGoing,
    ) -> Option<Choice> {
        self.think(position, Effort { nodes, plies: MAX_DEPTH, noise: 0 }, keep_going)
    }

    /// Picks the move with the best prior, give or take `noise`, with no search. A player who is not
    /// `attentive` sees only its own rows, and the opponent's fours.
    fn by_policy(&mut self, position: &Position, attentive: bool, noise: usize) -> Option<Choice> {
        let sensible = if attentive { position.sensible_moves() } else { position.candidates() };
        let allowed = |cells: CellSet| cells.into_iter().filter(|&cell| position.allows(cell));
        let mut choices = [sensible, position.candidates(), position.empty()].into_iter();
        let cells = allowed(choices.find(|&cells| allowed(cells).next().is_some())?);
        let full_prior = position.priors();
        let prior = |&cell: &Cell| {
            let own = position.prior(cell, position.turn(), Situation::Even).attack.into();
            self.random.below(noise + 1) as i32 + if attentive { full_prior(cell) } else { own }
        };
        let cell = obvious_move(position).or_else(|| cells.max_by_key(prior))?;
        Some(explained(position, cell, position.known_score().unwrap_or(0)))
    }

    /// Deepens the main search and the threat search by turns, until one has a proof or the budget is spent.
    fn think(
        &mut self,
        position: &Position,
        Effort { nodes, plies, noise }: Effort,
        keep_going: KeepGoing,
    ) -> Option<Choice> {
        let budget = &mut Budget::new(nodes, CHECK_EVERY, keep_going);
        let guess = self.by_policy(position, true, 0)?;
        if obvious_move(position).is_some() || position.forced_block().is_some() {
            return Some(guess);
        }
        let mut threat_search = ThreatSearch::new(position.clone());
        let noise = Noise { size: noise, seed: self.random.next_u64() };
        let mut best = cells::cell(guess.point);
        let mut search = Search::new(position.clone(), best, &mut self.table, budget, noise);
        let (mut score, mut counted) = (0, 0);
        for depth in 1..=plies {
            let share = 30 + (search.budget.spent() - counted) / THREAT_SHARE;
            if let Some((cell, attack)) = threat_search.advance(share, search.budget) {
                let point = cells::point(cell);
                let reason = match attack {
                    _ if position.clone().after(&[point]).cannot_block() => {
                        "makes a four whose block is forbidden, which wins"
                    }
                    Attack::Fours => "starts a run of fours that wins",
                    Attack::Threes => "starts a run of threats that wins",
                };
                return Some(Choice { point, score: PROVEN, reason });
            }
            counted = search.budget.spent();
            let found = search.aspiration_search(depth * PLY, score);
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

/// Builds the tables for a rule, which the first search would otherwise have to wait for.
pub fn prepare(rule: Rule) {
    ShapeTable::of(rule);
    Model::shipped_for(rule);
}

/// A move that needs no search: a sure win, a forced block, or the middle of an empty board.
pub fn obvious_move(position: &Position) -> Option<Cell> {
    let block = position.forced_block().filter(|&cell| position.allows(cell));
    position.winning_move().or(block).or_else(|| {
        let (right, bottom) = position.corner();
        let middle = cells::cell((right.div_ceil(2), bottom.div_ceil(2)));
        let cells = (position.stones() == 0).then(|| position.empty())?;
        cells.into_iter().min_by_key(|&cell| cells::distance(cell, middle))
    })
}

fn explained(position: &Position, cell: Cell, score: Score) -> Choice {
    let (me, you) = (position.turn(), !position.turn());
    let makes = |colour, shape| position.pattern(cell, colour).count(shape) > 0;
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
        _ if position.pattern(cell, me).count(Shape::OpenTwo) > 1 => "builds two rows at once",
        _ if makes(you, Shape::Three) => "cuts a row before it becomes a threat",
        _ if makes(me, Shape::Two) => "builds a row for later",
        _ => "keeps the most chances open",
    };
    Choice { point: cells::point(cell), score, reason }
}
