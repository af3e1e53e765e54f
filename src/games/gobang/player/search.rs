//! The main search: alpha-beta, deepened step by step until the budget is spent.
//!
//! Gobang offers a hundred moves at every turn and nearly all are bad. So the search tries them in
//! the order of their urge, looks less deeply at each than at the one before, and drops the rest.
//! It drops none while all so far have lost, and so a win that it reports is a proof.

use super::cells::{CELLS, Cell, CellSet};
use super::meter::Meter;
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
/// A position this far above beta, for each move of depth left, is taken to stay there.
const SAFE_LEAD: Score = 70;
/// A position this far below alpha, for each move of depth left, is given only its fours.
const HOPELESS: Score = 140;
/// How many moves are tried at the least, and how many more for each two moves of depth.
const WIDTH: i32 = 3;
const WIDTH_PER_DEPTH: i32 = 4;
/// A move is dropped if its urge is this far below the best, and this much more per move of depth.
const GAP: i32 = 16;
const GAP_PER_DEPTH: i32 = 5;
/// What a move loses in depth for coming late, and for each 16 of urge that it lacks.
const LATE_COST: Depth = 6;
const GAP_COST: Depth = 8;
/// How much less deep the search is after a pass.
const PASS_COST: Depth = 48;
/// The urge added to the move that last refuted another at the same point of the game.
const KILLER_URGE: i32 = 12;
const HISTORY_URGE: i32 = 8;
const NO_HINT_COST: Depth = 8;
const LEAF_DEFENCE: Depth = 10;
const BLEND: i32 = 3;
const FOUR_COST: i32 = 16;
const THREE_COST: i32 = 16;
const PV_SHARE: i32 = 10;
const PASS_LEAD: i32 = 50;
const BASE_LEAD: i32 = 35;
/// How far each step's score is expected to stray from the last.
const WINDOW: Score = 40;

pub struct Search<'a, 'm> {
    pub position: Position,
    pub meter: &'a mut Meter<'m>,
    table: &'a mut Table,
    /// Each evaluation is off by up to `noise`, in a way that `seed` decides.
    noise: Score,
    seed: u64,
    /// The number of stones at the root.
    root: usize,
    /// The best move at the root so far.
    pub best: Cell,
    /// For each number of stones, the last move that was good enough to end a search.
    killers: Vec<Cell>,
    history: [[i32; CELLS]; 2],
    /// The untried moves of every position on the way here, each as `urge << 10 | cell`.
    moves: Vec<i32>,
}

impl<'a, 'm> Search<'a, 'm> {
    /// A search that starts from the guess that `best` is the move.
    pub fn new(
        position: Position,
        best: Cell,
        table: &'a mut Table,
        meter: &'a mut Meter<'m>,
        (noise, seed): (Score, u64),
    ) -> Self {
        table.grow_older();
        let (root, killers, moves) = (position.stones(), vec![CELLS; CELLS], Vec::new());
        Self {
            position,
            meter,
            table,
            noise,
            seed,
            root,
            best,
            killers,
            moves,
            history: [[0; CELLS]; 2],
        }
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
        let me = self.position.turn();
        if depth <= 0 && (depth <= -LEAF_DEFENCE || self.position.count(!me, Threat::OpenFour) == 0)
        {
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
        let defences = self.position.defences();
        let estimate = self.evaluate();
        let may_guess = !on_main_line && beta.abs() < PROVEN;
        let margin = |per_move: Score| BASE_LEAD + per_move * depth.max(0) / MOVE;
        if may_guess && defences.is_none() && estimate - margin(SAFE_LEAD) >= beta {
            return estimate;
        }
        if known.is_none() {
            if let Some(win) = quick_win_by_fours(&mut self.position, self.meter) {
                return win;
            }
            if depth > 3 * MOVE {
                depth -= NO_HINT_COST;
            }
        }
        if may_guess && estimate + HOPELESS * (depth.max(0) + MOVE / 2) / MOVE <= alpha {
            return estimate;
        }
        if may_guess
            && defences.is_none()
            && estimate >= beta + PASS_LEAD
            && self.can_pass(depth, beta)
        {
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
        let dice = (scramble(self.position.hash() ^ self.seed) % 256) as Score - 128;
        ((self.position.evaluate() * (16 - BLEND) + self.position.evaluate_before() * BLEND) / 16
            + dice * self.noise / 128)
            .clamp(-PROVEN / 2, PROVEN / 2)
    }

    /// Whether the side to move would reach `beta` even if it let the other move twice.
    fn can_pass(&mut self, depth: Depth, beta: Score) -> bool {
        if depth < 2 * MOVE || PASS_COST == 0 {
            return false;
        }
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
        mut alpha: Score,
        beta: Score,
        hint: Option<Cell>,
        defences: Option<CellSet>,
    ) -> Score {
        let (me, stones) = (self.position.turn(), self.position.stones());
        let cells = defences
            .map_or_else(|| self.position.candidates(), |cells| cells | self.position.fours(me));
        let mut hint = hint.filter(|&cell| cells.contains(cell));
        let (start, first_alpha) = (self.moves.len(), alpha);
        let mut top_urge = None;
        let (mut best_score, mut best) = (-self.position.win_in(4), hint.unwrap_or(0));
        let skip = hint;

        for tried in 0.. {
            // The hint often settles the matter, so the other moves are not listed until it fails.
            let (cell, gap) = if let Some(cell) = hint.take() {
                (cell, 0)
            } else {
                if top_urge.is_none() {
                    self.list_moves(cells, skip);
                }
                let Some((cell, urge)) = self.take_best_move(start) else { break };
                (cell, *top_urge.get_or_insert(urge) - urge)
            };
            let too_late = tried >= WIDTH + WIDTH_PER_DEPTH * depth.max(0) / (2 * MOVE);
            let too_dull = gap > GAP + GAP_PER_DEPTH * depth / MOVE;
            if (too_late || too_dull) && best_score > -PROVEN && stones > self.root {
                break;
            }

            let defends = defences.is_some_and(|cells| cells.contains(cell));
            let full = depth
                - if defends {
                    DEFENCE_COST.max(2)
                } else if self.position.threat(cell, me) >= Threat::Four {
                    FOUR_COST
                } else if self.position.crossing(cell, me).count(super::shapes::Shape::OpenThree)
                    > 0
                {
                    THREE_COST.max(2)
                } else {
                    MOVE
                };
            let score = if tried == 0 {
                self.score_after(cell, full, alpha, beta)
            } else {
                let mut reduction = log(tried + 1) * log(depth.max(MOVE) / MOVE) * LATE_COST / 256
                    + gap * GAP_COST / 16;
                if beta - first_alpha > 1 {
                    reduction = reduction * PV_SHARE / 16;
                }
                self.score_of_later_move(cell, full, reduction, alpha, beta)
            };
            if self.meter.stopped() {
                self.moves.truncate(start);
                return 0;
            }

            if score > best_score {
                best_score = score;
                if score > alpha || skip.is_none() && tried == 0 {
                    best = cell;
                }
            }
            if score > alpha {
                alpha = score;
                if stones == self.root {
                    self.best = cell;
                }
                if score >= beta || score >= PROVEN {
                    self.killers[stones] = cell;
                    let history = &mut self.history[me as usize][cell];
                    *history += (1024 - *history) * depth.clamp(0, 256) / 1024;
                    break;
                }
            } else if tried < 4 {
                let history = &mut self.history[me as usize][cell];
                *history += (-1024 - *history) * depth.clamp(0, 256) / 2048;
            }
        }
        self.moves.truncate(start);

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

    fn list_moves(&mut self, cells: CellSet, except: Option<Cell>) {
        let killer = self.killers[self.position.stones()];
        let history = &self.history[self.position.turn() as usize];
        for cell in cells.into_iter().filter(|&cell| Some(cell) != except) {
            let urge = self.position.urge(cell)
                + if cell == killer { KILLER_URGE } else { 0 }
                + history[cell] * HISTORY_URGE / 512;
            self.moves.push(urge << 10 | cell as i32);
        }
    }

    /// Takes the most urgent of the moves listed from `start` on. Few are ever needed, so picking
    /// them one by one is quicker than sorting.
    fn take_best_move(&mut self, start: usize) -> Option<(Cell, i32)> {
        let moves = &self.moves[start..];
        let best = moves.iter().copied().reduce(i32::max)?;
        self.moves.swap_remove(start + moves.iter().position(|&other| other == best)?);
        Some((best as Cell % 1024, best >> 10))
    }
}

/// Sixteen times the logarithm to base 2, roughly, in whole numbers so that it is the same everywhere.
fn log(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + (16 * number >> whole) - 16
}
