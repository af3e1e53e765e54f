//! Threat search: proves a win in which every move is a four, or a four or an open three.
//!
//! The defender has one answer to a four and a handful to a three, so this sees much further than a
//! search of all moves. Players call the two kinds VCF and VCT: victory by continuous fours, threats.

use rustc_hash::FxHashMap;

use super::cells::{self, Cell};
use super::patterns::Threat;
use super::position::Position;
use super::score::Score;
use super::shapes::Shape;
use crate::games::budget::Budget;

/// The most fours in a row that [`quick_vcf`] tries.
const QUICK_FOURS: i32 = 12;
/// The longest attacks that a [`ThreatSearch`] tries: of fours alone, and with threes.
const MOST_FOURS: u8 = 60;
const MOST_THREATS: u8 = 16;
/// A [`ThreatSearch`] forgets its proofs when it has this many, to bound its memory at about 1 MB.
const MOST_PROOFS: usize = 50_000;

/// The score of a win by fours, if one is easy to find: each four must build something more and
/// follow on from the one before, unless its block may be forbidden. This is cheap enough to ask at every leaf of the main search.
pub fn quick_vcf(position: &mut Position, budget: &mut Budget) -> Option<Score> {
    follow_fours(position, budget, None, QUICK_FOURS)
}

fn follow_fours(
    position: &mut Position,
    budget: &mut Budget,
    previous: Option<Cell>,
    fours_left: i32,
) -> Option<Score> {
    let me = position.turn();
    let promising = [Threat::FourAndMore, Threat::FourThree, Threat::OpenFour];
    let may_trap = position.may_trap();
    let is_hopeless = !may_trap && promising.iter().all(|&threat| position.count(me, threat) == 0);
    if fours_left == 0 || budget.is_stopped() || is_hopeless {
        return None;
    }
    let forced = position.forced_block();
    position.fours(me).into_iter().find_map(|cell| {
        let follows_on = || previous.is_none_or(|previous| cells::related(previous, cell));
        let worth_trying = match forced {
            Some(block) => cell == block,
            None => may_trap || (position.threat(cell, me) >= Threat::FourAndMore && follows_on()),
        };
        if !worth_trying || !position.allows(cell) {
            return None;
        }
        budget.spend(1).ok()?;
        position.play(cell);
        let score = position.known_score().map(|score| -score).or_else(|| {
            budget.spend(1).ok()?;
            position.play(position.forced_block()?);
            let score = position.known_score();
            let score =
                score.or_else(|| follow_fours(position, budget, Some(cell), fours_left - 1));
            position.take_back();
            score
        });
        position.take_back();
        score.filter(|&score| score > 0)
    })
}

/// Which moves an attack may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    Fours,
    Threes,
}

#[derive(Clone, Copy)]
enum Proof {
    WinAt(u16),
    /// No attack of this length or less wins.
    NoWin(u8),
}

/// A thorough threat search of one position, which can be run a little at a time.
pub struct ThreatSearch {
    position: Position,
    /// The kind of attack being tried, and its length in the attacker's moves.
    attack: Attack,
    length: u8,
    /// Whether the length was ever what stopped this try, so that a longer one may do better.
    cut_short: bool,
    /// What is known of the positions with the attacker to move, by their hashes.
    proofs: FxHashMap<u64, Proof>,
    pause_at: u64,
}

impl ThreatSearch {
    pub fn new(position: Position) -> Self {
        let proofs = FxHashMap::default();
        Self { position, attack: Attack::Fours, length: 2, cut_short: false, proofs, pause_at: 0 }
    }

    /// Searches about this many more nodes. Gives the first move of a win, if it finds one.
    pub fn advance(&mut self, nodes: u64, budget: &mut Budget) -> Option<(Cell, Attack)> {
        self.pause_at = budget.spent() + nodes;
        while self.attack == Attack::Fours || self.length <= MOST_THREATS {
            if let Some(cell) = self.attack(self.length, None, budget) {
                return Some((cell, self.attack));
            }
            if self.paused(budget) {
                break;
            }
            self.lengthen();
        }
        None
    }

    /// Short wins are tried first, and all wins by fours before any that needs a three.
    fn lengthen(&mut self) {
        let cut_short = std::mem::take(&mut self.cut_short);
        match self.attack {
            Attack::Fours if cut_short && self.length < MOST_FOURS => self.length *= 2,
            Attack::Fours => {
                (self.attack, self.length) = (Attack::Threes, 2);
                self.proofs.clear();
            }
            Attack::Threes => self.length += 1,
        }
    }

    fn paused(&self, budget: &Budget) -> bool {
        budget.is_stopped() || budget.spent() >= self.pause_at
    }

    /// The attacker's turn: a threat that wins whatever the answer.
    fn attack(&mut self, length: u8, previous: Option<Cell>, budget: &mut Budget) -> Option<Cell> {
        if self.position.known_score().is_some() {
            return self.position.winning_move();
        }
        self.cut_short |= length == 0;
        match self.proofs.get(&self.position.hash()) {
            Some(&Proof::WinAt(cell)) => return Some(cell.into()),
            Some(&Proof::NoWin(tried)) if tried >= length => return None,
            _ if length == 0 || self.paused(budget) => return None,
            _ => {}
        }
        for cell in self.threats(previous) {
            _ = budget.spend(1);
            self.position.play(cell);
            let wins = self.cannot_defend(length - 1, cell, budget);
            self.position.take_back();
            if wins {
                self.note(Proof::WinAt(cell as u16));
                return Some(cell);
            } else if self.paused(budget) {
                return None;
            }
        }
        self.note(Proof::NoWin(length));
        None
    }

    fn note(&mut self, proof: Proof) {
        if self.proofs.len() == MOST_PROOFS {
            self.proofs.clear();
        }
        self.proofs.insert(self.position.hash(), proof);
    }

    /// The defender's turn: whether every answer loses.
    fn cannot_defend(&mut self, length: u8, threat: Cell, budget: &mut Budget) -> bool {
        let position = &self.position;
        if let Some(score) = position.known_score() {
            return score < 0;
        }
        let fours = position.fours(position.turn());
        let answers = match (position.forced_block(), position.defences()) {
            (Some(block), _) => vec![block],
            (None, Some(defences)) => self.best_first((defences | fours).into_iter()),
            (None, None) => return false,
        };
        answers.into_iter().all(|cell| {
            _ = budget.spend(1);
            self.position.play(cell);
            // A four in reply takes up the attacker's next move, which should not count against it.
            let length = length + u8::from(self.attack == Attack::Threes && fours.contains(cell));
            let loses = self.attack(length, Some(threat), budget).is_some();
            self.position.take_back();
            loses
        })
    }

    fn threats(&self, previous: Option<Cell>) -> Vec<Cell> {
        let (position, me) = (&self.position, self.position.turn());
        match (position.forced_block(), self.attack) {
            (Some(block), Attack::Fours) if !position.fours(me).contains(block) => Vec::new(),
            (Some(block), _) => vec![block],
            (None, Attack::Fours) => self.best_first(position.fours(me).into_iter()),
            (None, Attack::Threes) => {
                self.best_first(position.sensible_moves().into_iter().filter(|&cell| {
                    position.pattern(cell, me).count(Shape::OpenThree) > 0
                        && previous.is_none_or(|previous| cells::related(previous, cell))
                }))
            }
        }
    }

    fn best_first(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        let mut cells: Vec<Cell> = cells.filter(|&cell| self.position.allows(cell)).collect();
        let prior = self.position.priors();
        cells.sort_by_cached_key(|&cell| -prior(cell));
        cells
    }
}
