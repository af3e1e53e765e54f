//! Perfect play, when the layouts that are left are few enough to list.
//!
//! Opening a cell loses on the layouts that have a mine there, and splits the others by the number
//! that it shows. The search tries every way to go on splitting, and counts the layouts won.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::constraints::Deductions;
use super::layouts::Layouts;
use crate::games::budget::Budget;
use crate::games::mines::rules::Cell;
use crate::games::random::Random;

const MOST_LAYOUTS: f64 = 2000.0;

/// The search's share of the budget. If it is not enough, the look-ahead still needs the rest.
const MOST_WORK: usize = 5_000_000;

/// What a cell shows in a layout: bit N for the number N, or this bit for a mine. With bits, one
/// OR over some layouts gives all that the cell may show.
const MINE: u16 = 1 << 9;

/// A layout, by its row in [`Search::shows`].
type Layout = u16;

/// The best cell, the layouts that it wins on, and the layouts in all. `None` if there are too many layouts, or the search runs out of work.
pub fn best_guess(
    deductions: &Deductions,
    layouts: &Layouts,
    budget: &mut Budget,
) -> Option<(Cell, usize, usize)> {
    let cells: Vec<Cell> = deductions.unknown_cells().collect();
    if layouts.total() > MOST_LAYOUTS || cells.len() > u64::BITS as usize {
        return None;
    }
    let bit = |cell| cells.binary_search(&cell).map_or(0, |index| 1 << index);
    let around: Vec<u64> =
        cells.iter().map(|&cell| deductions.grid.around(cell).iter().map(bit).sum()).collect();
    let listed = layouts.list(bit);
    let show = |mines: u64, index: usize| match mines >> index & 1 {
        1 => MINE,
        _ => 1 << (mines & around[index]).count_ones(),
    };
    let mut random = Random::new(0);
    let mut search = Search {
        cells: cells.len(),
        shows: listed
            .iter()
            .flat_map(|&mines| (0..cells.len()).map(move |index| show(mines, index)))
            .collect(),
        keys: listed.iter().map(|_| random.next_u64()).collect(),
        transpositions: FxHashMap::default(),
        work_left: MOST_WORK,
        budget,
    };
    let mut all: Vec<Layout> = (0..listed.len() as Layout).collect();
    let (wins, index) = search.best(&mut all, 0)?;
    Some((cells[index?], wins, listed.len()))
}

struct Search<'a, 'b> {
    cells: usize,
    /// A row for each layout, and in it what each cell shows.
    shows: Vec<u16>,
    /// A Zobrist key for each layout: their XOR is the hash of a set of layouts.
    keys: Vec<u64>,
    transpositions: FxHashMap<u64, Wins>,
    work_left: usize,
    budget: &'a mut Budget<'b>,
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

impl Search<'_, '_> {
    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        self.budget.spend(work as u64).ok()
    }

    /// How many layouts of `set` perfect play wins. Here and below, an answer that is not above
    /// `to_beat` is of no use to the caller, and may be just an upper bound.
    fn wins(&mut self, set: &mut [Layout], to_beat: usize) -> Option<usize> {
        if set.len() <= to_beat.max(1) {
            return Some(set.len());
        }
        let key = set.iter().fold(0, |key, &layout| key ^ self.keys[usize::from(layout)]);
        match self.transpositions.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Some(wins),
            _ => {}
        }
        let (wins, _) = self.best(set, to_beat)?;
        self.transpositions
            .insert(key, if wins > to_beat { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Some(wins)
    }

    /// The most wins, and the cell to open for them, if any is better than the others.
    fn best(&mut self, set: &mut [Layout], to_beat: usize) -> Option<(usize, Option<usize>)> {
        self.spend(20 + set.len() * 2)?;
        let choices = self.choices(set);
        // If no cell tells the layouts apart, any way of playing wins on just one of them.
        let mut best = (1, None);
        for (cell, survivors) in choices {
            let to_beat = to_beat.max(best.0);
            if survivors <= to_beat {
                return Some((best.0.max(survivors), best.1));
            }
            let wins = self.wins_after(cell, set, survivors, to_beat)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
            // Opening a cell that is safe in every layout can do no harm, so nothing else need be tried.
            if survivors == set.len() {
                break;
            }
        }
        Some(best)
    }

    /// The cells that could show more than one number, each with the layouts that it is safe in,
    /// safest first.
    fn choices(&self, set: &[Layout]) -> Vec<(usize, usize)> {
        let (mut possible, mut mines) = ([0u16; 64], [0u16; 64]);
        for &layout in set {
            let row = &self.shows[usize::from(layout) * self.cells..][..self.cells];
            for ((possible, mines), show) in possible.iter_mut().zip(&mut mines).zip(row) {
                *possible |= show;
                *mines += show / MINE;
            }
        }
        let informative = (0..self.cells).filter(|&cell| (possible[cell] & !MINE).count_ones() > 1);
        let mut choices: Vec<_> =
            informative.map(|cell| (cell, set.len() - usize::from(mines[cell]))).collect();
        choices.sort_by_key(|&(_, survivors)| Reverse(survivors));
        choices
    }

    fn wins_after(
        &mut self,
        cell: usize,
        set: &mut [Layout],
        survivors: usize,
        to_beat: usize,
    ) -> Option<usize> {
        self.spend(10 + set.len())?;
        let show = |layout: Layout| self.shows[usize::from(layout) * self.cells + cell];
        set.sort_unstable_by_key(|&layout| show(layout));
        let mut parts: Vec<_> =
            set[..survivors].chunk_by_mut(|&a, &b| show(a) == show(b)).collect();
        // Small parts are quick to search, and what they lose narrows the search of the large.
        parts.sort_by_key(|part| part.len());
        let mut at_most = survivors;
        for part in parts {
            let elsewhere = at_most - part.len();
            at_most = elsewhere + self.wins(part, to_beat.saturating_sub(elsewhere))?;
            if at_most <= to_beat {
                break;
            }
        }
        Some(at_most)
    }
}
