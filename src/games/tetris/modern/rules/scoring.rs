//! Points for clears, T-spins, back-to-back clears, combos and perfect clears.

use serde::{Deserialize, Serialize};

use super::matrix::FullRow;

const ROWS_PER_LEVEL: u32 = 10;
const TOP_LEVEL: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spin {
    None,
    Mini,
    Full,
}

/// What a piece did when it locked.
#[derive(Clone, Debug, PartialEq)]
pub struct Clear {
    pub rows: Vec<FullRow>,
    pub spin: Spin,
    /// It left the board empty.
    pub perfect: bool,
    pub back_to_back: bool,
    /// How many pieces just before it cleared rows too.
    pub combo: u32,
    pub points: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u64,
    pub rows: u32,
    /// How many pieces in a row have cleared something.
    streak: u32,
    /// The last clear was four rows or a T-spin.
    difficult: bool,
    /// The level is never below this.
    #[serde(default)]
    start_level: u32,
    /// Version 0.1.0 gave nothing for a perfect clear, and its games go on that way.
    #[serde(default)]
    pub pays_perfect_clears: bool,
}

impl Tally {
    pub fn new(start_level: u32) -> Self {
        Self { start_level, pays_perfect_clears: true, ..Self::default() }
    }

    pub fn level(&self) -> u32 {
        (1 + self.rows / ROWS_PER_LEVEL).max(self.start_level).min(TOP_LEVEL)
    }

    pub fn add(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub fn count(&mut self, rows: Vec<FullRow>, spin: Spin, perfect: bool) -> Clear {
        let count = rows.len().min(4);
        let base = match spin {
            Spin::None => [0, 100, 300, 500, 800],
            Spin::Mini => [100, 200, 400, 400, 400],
            Spin::Full => [400, 800, 1200, 1600, 1600],
        }[count];
        let difficult = count == 4 || spin != Spin::None;
        let back_to_back = count > 0 && difficult && self.difficult;
        let combo = if count > 0 { self.streak } else { 0 };
        let points = if back_to_back { base * 3 / 2 } else { base } + 50 * u64::from(combo);
        let is_paid = perfect && self.pays_perfect_clears;
        let points = points + if is_paid { [0, 800, 1200, 1800, 2000][count] } else { 0 };
        let points = points * u64::from(self.level());

        self.add(points);
        self.rows = self.rows.saturating_add(count as u32);
        self.streak = if count > 0 { self.streak.saturating_add(1) } else { 0 };
        // Only an easy clear breaks the chain; a piece that clears nothing leaves it be.
        if count > 0 {
            self.difficult = difficult;
        }
        Clear { rows, spin, perfect, back_to_back, combo, points }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chains_and_combos_add_up() {
        let mut tally = Tally::default();
        let pieces = [
            (4, Spin::None, 800),
            (0, Spin::None, 0),
            (2, Spin::Full, 1800),
            (1, Spin::None, 100 + 50),
            (4, Spin::None, 800 + 100),
            // Eleven rows are gone, so from here on it is level 2.
            (0, Spin::Full, 2 * 400),
            (1, Spin::Mini, 2 * 300),
        ];
        for (rows, spin, points) in pieces {
            assert_eq!(tally.count(vec![FullRow::default(); rows], spin, false).points, points);
        }
        assert_eq!((tally.score, tally.rows, tally.level()), (5050, 12, 2));
    }

    #[test]
    fn a_perfect_clear_pays_by_the_level_except_in_a_game_of_the_first_release() {
        let double = |mut tally: Tally| tally.count(vec![FullRow::default(); 2], Spin::None, true);
        assert_eq!(double(Tally::new(3)).points, 3 * (300 + 1200));
        assert_eq!(double(Tally::default()).points, 300);
    }
}
