//! The main search: alpha-beta, deepened step by step until the budget is spent.
//!
//! Gobang offers a hundred moves at every turn and nearly all are bad. So the search tries them in
//! the order of their urge, looks less deeply at each than at the one before, and drops the rest.
//! It drops none while all so far have lost.

use super::cells::{Cell, CellSet};
use super::meter::Meter;
use super::order::Order;
use super::position::{Position, Score, scramble};
use super::table::{Bound, Table};
use super::tactics::{PROVEN, WIN};
use super::threats::quick_win_by_fours;
use super::worth::Threat;

/// How far to look, in sixteenths of a move, since some moves count for less than others.
pub type Depth = i32;
pub const MOVE: Depth = 16;

/// What the answer to a three takes from the depth. The answer to a four takes nothing.
const DEFENCE_COST: Depth = 8;
/// How far past its end a line goes on while there is an open three to answer.
const OVERRUN: Depth = 10;
/// What a position loses in depth for being new to the table, which makes its move order a guess.
const NOVELTY_COST: Depth = 14;
/// What a move loses in depth for coming late, and for each 16 of urge that it lacks.
const LATE_COST: Depth = 10;
const GAP_COST: Depth = 8;
/// How many sixteenths of those two a move on the main line loses.
const MAIN_LINE_SHARE: i32 = 10;
/// How much less deep the search is after a pass, and how far above beta a pass is worth trying.
const PASS_COST: Depth = 48;
const PASS_LEAD: Score = 50;

/// A position this far above beta, and this much more per move of depth, is taken to stay there.
const SAFE_LEAD: Score = 25;
const SAFE_LEAD_PER_MOVE: Score = 70;
/// A position this far below alpha, for each move of depth left, is given only its fours.
const HOPELESS_PER_MOVE: Score = 190;
/// How many moves are tried at the least, and how many more per move of depth.
const WIDTH: i32 = 3;
const WIDTH_PER_MOVE: i32 = 3;
/// A move is dropped if its urge is this far below the best, and this much more per move of depth.
const GAP: i32 = 16;
const GAP_PER_MOVE: i32 = 5;
/// How far each step's score is expected to stray from the last.
const WINDOW: Score = 40;

/// Makes play vary: each evaluation is off by up to `size`, in a way that `seed` decides.
#[derive(Clone, Copy)]
pub struct Noise {
    pub size: Score,
    pub seed: u64,
}

pub struct Search<'a, 'm> {
    position: Position,
    pub meter: &'a mut Meter<'m>,
    table: &'a mut Table,
    order: Order,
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
        table: &'a mut Table,
        meter: &'a mut Meter<'m>,
        noise: Noise,
    ) -> Self {
        table.grow_older();
        Self { root: position.stones(), position, meter, table, order: Order::new(), noise, best }
    }

    /// One step of the deepening. A narrow window round the `expected` score is quicker, if it holds.
    pub fn look_ahead(&mut self, depth: Depth, expected: Score) -> Option<Score> {
        let mut margin = if depth < 4 * MOVE { 2 * WIN } else { WINDOW };
        let (mut alpha, mut beta) = ((expected - margin).max(-WIN), (expected + margin).min(WIN));
        loop {
            let score =
                self.try_moves(depth, alpha, beta, Some(self.best), self.position.defences());
            margin *= 2;
            if self.meter.stopped() {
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
        if let Some(score) = self.position.verdict() {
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
        if depth <= if faces_three { -OVERRUN } else { 0 } {
            return self.leaf(beta);
        }

        let on_main_line = beta - alpha > 1;
        let known = self.table.get(self.position.hash());
        if let Some(entry) = known
            && entry.settles(alpha, beta)
            && (entry.score().abs() >= PROVEN || (entry.depth() >= depth && !on_main_line))
        {
            return entry.score();
        }
        let (defences, estimate) = (self.position.defences(), self.evaluate());
        let may_guess = !on_main_line && beta.abs() < PROVEN;
        let lead = if may_guess && defences.is_none() { estimate - beta } else { -WIN };
        if lead >= SAFE_LEAD + SAFE_LEAD_PER_MOVE * depth.max(0) / MOVE {
            return estimate;
        }
        if known.is_none() {
            if let Some(win) = quick_win_by_fours(&mut self.position, self.meter) {
                return win;
            }
            if depth > 3 * MOVE {
                depth -= NOVELTY_COST;
            }
        }
        if may_guess && alpha - estimate >= HOPELESS_PER_MOVE * (depth.max(0) + MOVE / 2) / MOVE {
            return estimate;
        }
        if lead >= PASS_LEAD && depth >= 2 * MOVE && self.can_pass(depth, beta) {
            return beta;
        }
        self.try_moves(depth, alpha, beta, known.map(|entry| entry.best()), defences)
    }

    fn leaf(&mut self, beta: Score) -> Score {
        let estimate = self.evaluate();
        if estimate >= beta {
            return estimate;
        }
        quick_win_by_fours(&mut self.position, self.meter).unwrap_or(estimate)
    }

    fn evaluate(&self) -> Score {
        let dice = (scramble(self.position.hash() ^ self.noise.seed) % 256) as Score - 128;
        (self.position.evaluate() + dice * self.noise.size / 128).clamp(-PROVEN / 2, PROVEN / 2)
    }

    /// Whether the side to move would reach `beta` even if it let the other move twice.
    fn can_pass(&mut self, depth: Depth, beta: Score) -> bool {
        let me = self.position.turn();
        self.position.give_turn_to(!me);
        let score = -self.search(depth - PASS_COST - depth / 4, -beta, 1 - beta);
        self.position.give_turn_to(me);
        score >= beta
    }

    fn score_after(&mut self, cell: Cell, depth: Depth, alpha: Score, beta: Score) -> Score {
        self.meter.count();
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
            if is_dropped(depth, tried, gap) && best_score > -PROVEN && !at_root {
                break;
            }
            let defends = defences.is_some_and(|cells| cells.contains(cell));
            let left = depth - if defends { DEFENCE_COST } else { MOVE };
            let score = if tried == 0 {
                self.score_after(cell, left, alpha, beta)
            } else {
                let reduction = reduction(depth, tried, gap, beta - first_alpha > 1);
                self.score_of_later_move(cell, left, reduction, alpha, beta)
            };
            if self.meter.stopped() {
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
                self.order.blame(&self.position, cell, depth);
            }
            alpha = alpha.max(score);
        }
        self.order.end(&moves);

        let bound = match best_score {
            score if score >= beta => Bound::AtLeast,
            score if score <= first_alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(self.position.hash(), depth, best_score, bound, best);
        best_score
    }

    /// A later move is expected to fail, and gets a closer look each time that it does not.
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

/// Whether a move is not worth trying: it comes after `tried` others, and lacks `gap` of urge.
fn is_dropped(depth: Depth, tried: i32, gap: i32) -> bool {
    tried >= WIDTH + WIDTH_PER_MOVE * depth.max(0) / MOVE || gap > GAP + GAP_PER_MOVE * depth / MOVE
}

/// How much less deeply such a move is searched, if it is tried.
fn reduction(depth: Depth, tried: i32, gap: i32, on_main_line: bool) -> Depth {
    let lateness = log(tried + 1) * log(depth.max(MOVE) / MOVE);
    let full = lateness * LATE_COST / 256 + gap * GAP_COST / 16;
    if on_main_line { full * MAIN_LINE_SHARE / 16 } else { full }
}

/// Sixteen times the logarithm to base 2, roughly, in whole numbers so that it is the same everywhere.
fn log(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
