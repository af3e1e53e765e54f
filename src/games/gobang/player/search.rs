//! The main search: principal variation search, a form of alpha-beta, with iterative deepening.
//!
//! Gobang offers a hundred moves at every turn and nearly all are bad. So the search tries them in
//! the order of their priors, searches each less deeply than the one before (late move reductions),
//! and prunes the rest. It prunes none while all so far have lost.

use super::cells::{Cell, CellSet};
use super::order::MoveOrder;
use super::patterns::Threat;
use super::position::{Position, mix};
use super::score::{Depth, PLY, PROVEN, Score, WIN};
use super::table::{Bound, TranspositionTable};
use super::threat_search::quick_vcf;
use crate::games::budget::Budget;

/// What the answer to a three takes from the depth. The answer to a four takes nothing.
const DEFENCE_COST: Depth = 8;
/// How far past the horizon a line goes on while there is an open three to answer.
const THREE_EXTENSION: Depth = 10;
/// What a node loses in depth for having no entry in the table, which makes its move order a guess.
const NO_ENTRY_REDUCTION: Depth = 14;
/// What a move loses in depth for coming late, and for each 16 that its prior is below the best.
const LATE_REDUCTION: Depth = 10;
const GAP_REDUCTION: Depth = 8;
/// How many sixteenths of those two a move on the principal variation loses.
const PV_SHARE: i32 = 10;
/// How much less deep the search is after a null move, and how far above beta one is tried.
const NULL_MOVE_REDUCTION: Depth = 48;
const NULL_MOVE_MARGIN: Score = 50;

/// Futility pruning: a node this far above beta, and this much more per ply, is taken to stay there.
const FUTILITY_MARGIN: Score = 25;
const FUTILITY_PER_PLY: Score = 70;
/// Razoring: a node this far below alpha, for each ply left, is searched only for a win by fours.
const RAZOR_PER_PLY: Score = 190;
/// How many moves are tried at the least, and how many more per ply.
const WIDTH: i32 = 3;
const WIDTH_PER_PLY: i32 = 3;
/// A move is pruned if its prior is this far below the best, and this much more per ply.
const GAP: i32 = 16;
const GAP_PER_PLY: i32 = 5;
/// How far each iteration's score is expected to stray from the last.
const ASPIRATION_WINDOW: Score = 40;

/// Makes play vary: each evaluation is off by up to `size`, in a way that `seed` decides.
#[derive(Clone, Copy)]
pub struct Noise {
    pub size: Score,
    pub seed: u64,
}

pub struct Search<'a, 'm> {
    position: Position,
    pub budget: &'a mut Budget<'m>,
    table: &'a mut TranspositionTable,
    order: MoveOrder,
    noise: Noise,
    /// The number of stones at the root.
    root: usize,
    /// The best move at the root so far.
    pub best: Cell,
}

impl<'a, 'm> Search<'a, 'm> {
    /// A search that starts from the guess that `best` is the move.
    pub fn new(
        position: Position,
        best: Cell,
        table: &'a mut TranspositionTable,
        budget: &'a mut Budget<'m>,
        noise: Noise,
    ) -> Self {
        table.new_search();
        Self {
            root: position.stones(),
            position,
            budget,
            table,
            order: MoveOrder::new(),
            noise,
            best,
        }
    }

    /// One iteration. A narrow window round the `expected` score is quicker, if it holds.
    pub fn aspiration_search(&mut self, depth: Depth, expected: Score) -> Option<Score> {
        let mut margin = if depth < 4 * PLY { 2 * WIN } else { ASPIRATION_WINDOW };
        let (mut alpha, mut beta) = ((expected - margin).max(-WIN), (expected + margin).min(WIN));
        loop {
            let score =
                self.try_moves(depth, alpha, beta, Some(self.best), self.position.defences());
            margin *= 2;
            if self.budget.is_stopped() {
                return None;
            } else if score <= alpha {
                alpha = (score - margin).max(-WIN);
            } else if score >= beta && score < PROVEN {
                beta = (score + margin).min(WIN);
            } else {
                return Some(score);
            }
        }
    }

    /// The position's score if it is between `alpha` and `beta`; otherwise a bound beyond them.
    fn search(&mut self, mut depth: Depth, alpha: Score, beta: Score) -> Score {
        if let Some(score) = self.position.known_score() {
            return score;
        }
        if let Some(block) = self.position.forced_block() {
            return self.score_after(block, depth, alpha, beta);
        }
        let soonest_win = self.position.win_in(5);
        if alpha >= soonest_win {
            return soonest_win;
        }
        let faces_three = self.position.count(!self.position.turn(), Threat::OpenFour) > 0;
        if depth <= if faces_three { -THREE_EXTENSION } else { 0 } {
            return self.leaf(beta);
        }

        let is_pv = beta - alpha > 1;
        let known = self.table.get(self.position.hash());
        if let Some(entry) = known
            && entry.cuts_off(alpha, beta)
            && (entry.score().abs() >= PROVEN || (entry.depth() >= depth && !is_pv))
        {
            return entry.score();
        }
        let (defences, estimate) = (self.position.defences(), self.evaluate());
        let may_prune = !is_pv && beta.abs() < PROVEN;
        let lead = if may_prune && defences.is_none() { estimate - beta } else { -WIN };
        if lead >= FUTILITY_MARGIN + FUTILITY_PER_PLY * depth.max(0) / PLY {
            return estimate;
        }
        if known.is_none() {
            if let Some(win) = quick_vcf(&mut self.position, self.budget) {
                return win;
            }
            if depth > 3 * PLY {
                depth -= NO_ENTRY_REDUCTION;
            }
        }
        if may_prune && alpha - estimate >= RAZOR_PER_PLY * (depth.max(0) + PLY / 2) / PLY {
            return estimate;
        }
        if lead >= NULL_MOVE_MARGIN && depth >= 2 * PLY && self.null_move_fails_high(depth, beta) {
            return beta;
        }
        self.try_moves(depth, alpha, beta, known.map(|entry| entry.best()), defences)
    }

    fn leaf(&mut self, beta: Score) -> Score {
        let estimate = self.evaluate();
        if estimate >= beta {
            return estimate;
        }
        quick_vcf(&mut self.position, self.budget).unwrap_or(estimate)
    }

    fn evaluate(&self) -> Score {
        let offset = (mix(self.position.hash() ^ self.noise.seed) % 256) as Score - 128;
        (self.position.evaluate() + offset * self.noise.size / 128).clamp(-PROVEN / 2, PROVEN / 2)
    }

    /// Whether the side to move would reach `beta` even if it let the other move twice.
    fn null_move_fails_high(&mut self, depth: Depth, beta: Score) -> bool {
        let me = self.position.turn();
        self.position.give_turn_to(!me);
        let score = -self.search(depth - NULL_MOVE_REDUCTION - depth / 4, -beta, 1 - beta);
        self.position.give_turn_to(me);
        score >= beta
    }

    fn score_after(&mut self, cell: Cell, depth: Depth, alpha: Score, beta: Score) -> Score {
        if self.budget.spend(1).is_err() {
            return 0;
        }
        self.position.play(cell);
        let score = -self.search(depth, -beta, -alpha);
        self.position.take_back();
        score
    }

    /// Searches the moves in turn, beginning with the one that was best before.
    fn try_moves(
        &mut self,
        depth: Depth,
        first_alpha: Score,
        beta: Score,
        best_before: Option<Cell>,
        defences: Option<CellSet>,
    ) -> Score {
        let at_root = self.position.stones() == self.root;
        let mut moves = self.order.begin(self.position.moves_given(defences), best_before);
        let (mut alpha, mut best_score, mut best) = (first_alpha, -self.position.win_in(4), 0);

        for tried in 0.. {
            let Some((cell, gap)) = self.order.next(&mut moves, &self.position) else { break };
            if is_pruned(depth, tried, gap) && best_score > -PROVEN && !at_root {
                break;
            }
            let defends = defences.is_some_and(|cells| cells.contains(cell));
            let left = depth - if defends { DEFENCE_COST } else { PLY };
            let score = if tried == 0 {
                self.score_after(cell, left, alpha, beta)
            } else {
                let reduction = reduction(depth, tried, gap, beta - first_alpha > 1);
                self.score_of_later_move(cell, left, reduction, alpha, beta)
            };
            if self.budget.is_stopped() {
                return 0;
            }

            best_score = best_score.max(score);
            if score > alpha || tried == 0 {
                best = cell;
                if at_root {
                    self.best = cell;
                }
            }
            if score > alpha && (score >= beta || score >= PROVEN) {
                self.order.reward(&self.position, cell, depth);
                break;
            } else if score <= alpha && tried < 4 {
                self.order.penalize(&self.position, cell, depth);
            }
            alpha = alpha.max(score);
        }
        self.order.end(&moves);

        let bound = match best_score {
            score if score >= beta => Bound::Lower,
            score if score <= first_alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        self.table.put(self.position.hash(), depth, best_score, bound, best);
        best_score
    }

    /// A later move is expected to fail, and is searched again, deeper and then wider, if it does not.
    fn score_of_later_move(
        &mut self,
        cell: Cell,
        depth: Depth,
        reduction: Depth,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let mut score = self.score_after(cell, depth - reduction, alpha, alpha + 1);
        if score > alpha && reduction > 0 && depth > 0 {
            score = self.score_after(cell, depth, alpha, alpha + 1);
        }
        if score > alpha && score < beta {
            score = self.score_after(cell, depth, alpha, beta);
        }
        score
    }
}

/// Whether a move is not worth trying: it comes after `tried` others, and its prior is `gap` below the best.
fn is_pruned(depth: Depth, tried: i32, gap: i32) -> bool {
    tried >= WIDTH + WIDTH_PER_PLY * depth.max(0) / PLY || gap > GAP + GAP_PER_PLY * depth / PLY
}

/// How much less deeply such a move is searched, if it is tried.
fn reduction(depth: Depth, tried: i32, gap: i32, is_pv: bool) -> Depth {
    let lateness = log(tried + 1) * log(depth.max(PLY) / PLY);
    let full = lateness * LATE_REDUCTION / 256 + gap * GAP_REDUCTION / 16;
    if is_pv { full * PV_SHARE / 16 } else { full }
}

/// Sixteen times the logarithm to base 2, roughly, in whole numbers so that it is the same everywhere.
fn log(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
