//! Lays the mines: if asked, so that reasoning alone clears the board from a first cell that is a
//! zero.

use super::analysis::Analysis;
use crate::games::budget::Budget;
use crate::games::mines::rules::{Board, Cell, Grid, Position, Setup, Status, set_bomb};
use crate::games::random::Random;

/// How many plain deals are tried before one is repaired. A plain deal that happens to need no
/// guess is a fair pick among all such boards, whereas repairs push mines away from the start.
const PLAIN_DEALS: usize = 20;

/// The mines of a new game, anywhere but on `first`. `None` if the board should need no guess, but
/// the search for one was stopped or came to nothing.
pub fn lay_mines(setup: Setup, seed: u64, first: Cell, budget: &mut Budget) -> Option<Vec<Cell>> {
    let (Setup { grid, mines, no_guess }, random) = (setup, &mut Random::new(seed));
    if !no_guess {
        return Some(set_bomb(grid, mines, &[first], random));
    }
    let spared: Vec<Cell> = grid.around(first).iter().chain([first]).collect();
    for attempt in 0.. {
        let mut candidate =
            Candidate { grid, mines: set_bomb(grid, mines, &spared, random), first };
        let repairs = if attempt < PLAIN_DEALS { 0 } else { grid.area() };
        if candidate.repair(repairs, &spared, random, budget)? {
            return Some(candidate.mines);
        }
    }
    None
}

/// A layout that may still need a guess.
struct Candidate {
    grid: Grid,
    mines: Vec<Cell>,
    first: Cell,
}

impl Candidate {
    /// Moves mines out of the way, up to `repairs` times, and says whether the layout is good.
    fn repair(
        &mut self,
        mut repairs: usize,
        spared: &[Cell],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<bool> {
        let mut open = vec![self.first];
        loop {
            let from_the_start = open.len() == 1;
            let mut board = Board::new(self.grid, &self.mines);
            board.open_all(open);
            match self.solve(&mut board, budget)? {
                Outcome::Cleared if from_the_start => return Some(true),
                // A repair changes numbers that earlier steps leant on, so only a clean run counts.
                Outcome::Cleared => open = vec![self.first],
                Outcome::Stuck(_) if repairs == 0 => return Some(false),
                Outcome::Stuck(analysis) => {
                    repairs -= 1;
                    let landed = self.move_a_mine(&board, &analysis, spared, random);
                    let stays_open = |&cell: &Cell| board.number(cell).is_some() && cell != landed;
                    open = self.grid.cells().filter(stays_open).collect();
                }
            }
        }
    }

    /// Opens safe cells for as long as there are any.
    fn solve(&self, board: &mut Board, budget: &mut Budget) -> Option<Outcome> {
        while board.inspect_game() == Status::Playing {
            budget.spend(self.grid.area() as u64).ok()?;
            let analysis = Analysis::of(&Position::seen(board, self.mines.len()), budget).ok()?;
            let safe = analysis.safe_cells();
            if safe.is_empty() {
                return Some(Outcome::Stuck(Box::new(analysis)));
            }
            board.open_all(safe);
        }
        Some(Outcome::Cleared)
    }

    /// Takes a mine from where the reasoning stopped, and puts it where no number sees it yet or,
    /// late in the game, anywhere. Returns where it landed.
    fn move_a_mine(
        &mut self,
        board: &Board,
        analysis: &Analysis,
        spared: &[Cell],
        random: &mut Random,
    ) -> Cell {
        let grid = self.grid;
        let is_seen = |cell| grid.around(cell).iter().any(|near| board.number(near).is_some());
        let in_doubt = |cell| board.number(cell).is_none() && analysis.chance(cell) < 1.0;
        let in_the_way = |cell| in_doubt(cell) || grid.around(cell).iter().any(in_doubt);

        let source = best_at_random(0..self.mines.len(), random, |index| {
            let mine = self.mines[index];
            (in_the_way(mine), is_seen(mine), in_doubt(mine))
        });
        let free = grid.cells().filter(|cell| !board.is_mine(*cell) && !spared.contains(cell));
        self.mines[source] = best_at_random(free, random, |cell| in_doubt(cell) && !is_seen(cell));
        self.mines[source]
    }
}

enum Outcome {
    Cleared,
    Stuck(Box<Analysis>),
}

/// One of the items that rank highest.
fn best_at_random<Rank: Ord>(
    items: impl Iterator<Item = usize>,
    random: &mut Random,
    rank: impl Fn(usize) -> Rank,
) -> usize {
    let best = items.max_by_key(|&item| (rank(item), random.next_u64()));
    best.expect("a no-guess board has both mines and room to spare")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mines::player::{Advice, budget};

    #[test]
    fn safe_cells_alone_clear_every_board() {
        let mut always = |_| true;
        for (width, height, count) in [(5, 5, 7), (9, 9, 24), (5, 30, 45), (30, 16, 99)] {
            for seed in 0..6 {
                let (grid, mut random) = (Grid { width, height }, Random::new(seed));
                let (first, mut budget) = (random.below(grid.area()), budget(&mut always));
                let setup = Setup { grid, mines: count, no_guess: true };
                let mut board =
                    Board::new(grid, &lay_mines(setup, seed, first, &mut budget).unwrap());
                assert_eq!(grid.cells().filter(|&cell| board.is_mine(cell)).count(), count);
                board.lookup_bomb(first);
                assert_eq!(board.number(first), Some(0));
                while board.inspect_game() != Status::Won {
                    let analysis =
                        Analysis::of(&Position::seen(&board, count), &mut budget).unwrap();
                    let Advice::Safe(cells) = analysis.advice(&mut budget) else {
                        panic!("{grid}, seed {seed} needs a guess")
                    };
                    assert!(board.open_all(cells) > 0);
                }
            }
        }
    }
}
