//! What makes a board good or bad.
//!
//! The first six features are Dellacherie's, the next two Thiery and Scherrer's (BCTS), and the
//! count of patterns is Gabillon, Ghavamzadeh and Scherrer's. The weights are from `tuner`.

use std::array::from_fn;

use super::well::{Landed, WIDTH, Well};

/// A number for each feature, in the order of [`NAMES`].
pub type Weights = [f32; NAMES.len()];

pub const NAMES: [&str; 13] = [
    "landing height",
    "eroded cells",
    "row transitions",
    "column transitions",
    "holes",
    "wells",
    "hole depth",
    "rows with holes",
    "patterns",
    "steps",
    "bumpiness",
    "tallest column",
    "crowding",
];

/// What `vgahi measure tetris --tune` prints.
pub const WEIGHTS: Weights =
    [-2.11, 0.94, -2.34, -5.92, -3.81, -3.01, -2.34, -2.98, -0.73, 3.75, -0.80, 0.72, -0.59];

/// The first features are about the move; the rest are about the board that it leaves.
const MOVE_FEATURES: usize = 2;

/// Cells in this many rows at the top leave the long piece no room to stand.
const HEADROOM: i32 = 4;

/// The worth of a move itself, whatever it leaves.
pub fn move_score(landed: &Landed, weights: &Weights) -> f32 {
    let landing_height = landed.cell_heights as f32 / 4.0;
    let eroded_cells = (landed.rows * landed.cells_cleared) as f32;
    weights[0] * landing_height + weights[1] * eroded_cells
}

/// The worth of a board.
pub fn board_score(well: &Well, weights: &Weights) -> f32 {
    let (heights, holes) = (well.heights(), Holes::of(well));
    let surface = Surface::of(&heights);
    let crowding = heights.iter().map(|stacked| (stacked + HEADROOM - well.height).max(0));
    let features = [
        row_transitions(well),
        2 * holes.runs,
        holes.cells,
        wells(well),
        holes.depth,
        holes.rows.count_ones(),
        surface.slopes.count_ones(),
        (surface.slopes & Surface::STEPS).count_ones(),
        surface.bumpiness,
        heights.into_iter().fold(0, i32::max) as u32,
        crowding.sum::<i32>() as u32,
    ];
    features.iter().zip(&weights[MOVE_FEATURES..]).map(|(&n, weight)| n as f32 * weight).sum()
}

/// The empty cells that have something above them.
pub struct Holes {
    pub cells: u32,
    /// Holes on top of each other are one run, with a column transition at each end.
    runs: u32,
    /// The filled cells that lie above a hole.
    depth: u32,
    /// A bit for each row that has a hole.
    rows: u32,
}

impl Holes {
    pub fn of(well: &Well) -> Self {
        let columns = padded(&well.columns);
        let holes = columns.map(|column| shadow(column) & !column);
        Self {
            cells: count(holes),
            runs: count(from_fn(|x| holes[x] & columns[x] >> 1)),
            // Adding one carries through the cells that stand on the floor without a gap.
            depth: count(columns.map(|column| column & (column + 1))),
            rows: holes.iter().fold(0, |rows, holes| rows | holes),
        }
    }
}

/// The outline of the stack.
struct Surface {
    /// A bit for each difference from -2 to 2 that occurs between neighbouring heights. The more
    /// kinds there are, the more pieces have a place where they fit.
    slopes: u32,
    /// The differences, added up.
    bumpiness: u32,
}

impl Surface {
    /// The slopes of one cell up and one cell down, which the two skew pieces need.
    const STEPS: u32 = 0b01010;

    fn of(heights: &[i32; WIDTH]) -> Self {
        let mut surface = Self { slopes: 0, bumpiness: 0 };
        for pair in heights.windows(2) {
            let slope = pair[1] - pair[0];
            surface.slopes |= u32::from(slope.abs() <= 2).wrapping_shl((slope + 2) as u32);
            surface.bumpiness += slope.unsigned_abs();
        }
        surface
    }
}

/// A word for each column, and spare ones up to a multiple of four. The features do the same to
/// every word, without a branch, so the compiler can work on four at once.
type Lanes = [u32; WIDTH + 2];

fn padded(columns: &[u32; WIDTH]) -> Lanes {
    from_fn(|x| columns.get(x).copied().unwrap_or(0))
}

fn count(lanes: Lanes) -> u32 {
    lanes.iter().map(|lane| lane.count_ones()).sum()
}

/// A column's highest cell and everything under it.
fn shadow(column: u32) -> u32 {
    [1, 2, 4, 8, 16].iter().fold(column, |shadow, shift| shadow | shadow >> shift)
}

/// The columns from `first` on, where all is solid wall beyond the sides.
fn walled(well: &Well, first: isize) -> Lanes {
    let wall = (1 << well.height) - 1;
    from_fn(|x| well.columns.get(x.wrapping_add_signed(first)).copied().unwrap_or(wall))
}

/// How often a filled cell or a wall is beside an empty cell.
fn row_transitions(well: &Well) -> u32 {
    let (left, right) = (walled(well, -1), walled(well, 0));
    count(from_fn(|x| left[x] ^ right[x]))
}

/// The shafts one cell wide. One that is n deep counts 1 + 2 + ... + n.
pub fn wells(well: &Well) -> u32 {
    let (left, middle, right) = (walled(well, -1), walled(well, 0), walled(well, 1));
    let mut shafts: Lanes = from_fn(|x| left[x] & !middle[x] & right[x]);
    let mut sum = 0;
    while shafts.iter().fold(0, |any, shaft| any | shaft) != 0 {
        sum += count(shafts);
        shafts = shafts.map(|shaft| shaft & shaft >> 1);
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::super::well::tests::well;
    use super::*;

    #[test]
    fn every_board_feature_is_counted_as_defined() {
        let board = well(&[
            "..........", //
            ".#........",
            ".#.#......",
            "...#....#.",
            "#.##.#..##",
        ]);
        let count = |name| board_score(&board, &NAMES.map(|other| f32::from(other == name)));
        assert_eq!(count("row transitions"), 2.0 + 4.0 + 6.0 + 6.0 + 6.0);
        assert_eq!(count("column transitions"), 2.0);
        assert_eq!(count("holes"), 2.0);
        assert_eq!(count("wells"), 3.0 + 1.0 + 1.0 + 1.0 + 1.0);
        assert_eq!(count("hole depth"), 2.0);
        assert_eq!(count("rows with holes"), 2.0);
        assert_eq!(count("patterns"), 4.0);
        assert_eq!(count("steps"), 2.0);
        assert_eq!(count("bumpiness"), 16.0);
        assert_eq!(count("tallest column"), 4.0);
        assert_eq!(count("crowding"), 6.0);
    }
}
