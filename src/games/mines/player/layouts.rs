//! Counts the layouts of mines that fit the facts. All are equally likely, so a cell's chance of a
//! mine is the share of them that put one there.
//!
//! A layout is a path through the [`Chain`], with the mines that are left over scattered in the
//! *sea*: the unknown cells that no number sees. One pass forwards counts the ways to reach each
//! node, and one backwards the ways to finish from it. Their product counts the layouts on an edge.

use std::ops::Range;

use super::budget::Budget;
use super::chain::{Chain, Edge};
use super::facts::{Fact, Facts};
use crate::games::mines::grid::{Cell, Few};

/// The largest board whose counts are sure to fit: see [`ONE_WAY`].
pub const MOST_CELLS: usize = 1500;

/// A count can reach 2^1500, but an `f64` ends at 2^1023. Both passes count in units of 2^-500
/// instead, which keeps them and their products in range, and never rounds a count to nothing.
const ONE_WAY: f64 = f64::from_bits((1023 - 500) << 52);

/// The longest table of counts: 16 MB, and there are two.
const MOST_COUNTS: usize = 2_000_000;

#[derive(Debug, PartialEq)]
pub enum Uncounted {
    Impossible,
    /// Counting would take too much time or memory.
    TooTangled,
}

pub struct Layouts {
    chain: Chain,
    table: Table,
    /// The ways to finish from each node.
    onward: Vec<f64>,
    /// The mines among the unknown cells.
    mines: usize,
    sea: Vec<Cell>,
    in_sea: Vec<bool>,
    chances: Vec<f64>,
}

impl Layouts {
    pub fn count(facts: &Facts, budget: &mut Budget) -> Result<Self, Uncounted> {
        let chain = Chain::of(facts, budget)?;
        let table = Table::of(&chain);
        if table.len > MOST_COUNTS {
            return Err(Uncounted::TooTangled);
        }
        budget.spend(facts.grid.area() + table.len).ok_or(Uncounted::TooTangled)?;

        let mut in_sea: Vec<_> =
            facts.grid.cells().map(|cell| facts.fact(cell) == Fact::Unknown).collect();
        chain
            .groups
            .iter()
            .flat_map(|group| group.cells.iter())
            .for_each(|cell| in_sea[cell] = false);
        let mut layouts = Self {
            onward: vec![0.0; table.len],
            mines: facts.mines,
            sea: facts.grid.cells().filter(|&cell| in_sea[cell]).collect(),
            chances: facts
                .grid
                .cells()
                .map(|cell| f64::from(facts.fact(cell) == Fact::Mine))
                .collect(),
            in_sea,
            chain,
            table,
        };
        let reaching = layouts.count_forwards();
        layouts.fill_the_sea(&reaching);
        layouts.count_backwards(&reaching);
        if layouts.onward[0] > 0.0 { Ok(layouts) } else { Err(Uncounted::Impossible) }
    }

    /// How many layouts there are. It may be infinite on a large board.
    pub fn total(&self) -> f64 {
        self.onward[0] / ONE_WAY
    }

    /// The chance that what was supposed, to get these layouts from `all`, is true.
    pub fn share_of(&self, all: &Self) -> f64 {
        self.onward[0] / all.onward[0]
    }

    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[cell]
    }

    pub fn in_sea(&self, cell: Cell) -> bool {
        self.in_sea[cell]
    }

    fn ways(&self, edge: &Edge) -> f64 {
        IN_A_GROUP[self.chain.groups[edge.group].cells.len()][edge.mines]
    }

    fn count_forwards(&self) -> Vec<f64> {
        let mut reaching = vec![0.0; self.table.len];
        reaching[0] = ONE_WAY;
        for edge in &self.chain.edges {
            let (ways, (from, to)) = (self.ways(edge), self.table.ends(edge));
            for (from, to) in from.zip(to..) {
                reaching[to] += ways * reaching[from];
            }
        }
        reaching
    }

    /// Starts the backward pass: a path is finished by choosing sea cells for the other mines.
    fn fill_the_sea(&mut self, reaching: &[f64]) {
        let cells = self.sea.len();
        let (mut share, mut ways) = (Share::default(), ONE_WAY);
        for mines in 0..=cells.min(self.mines) {
            if let Some(slot) = self.table.slot(self.chain.last, self.mines - mines) {
                self.onward[slot] = ways;
                share.add(reaching[slot] * ways, mines, cells);
            }
            ways = ways * (cells - mines) as f64 / (mines + 1) as f64;
        }
        let chance = share.chance();
        self.sea.iter().for_each(|&cell| self.chances[cell] = chance);
    }

    fn count_backwards(&mut self, reaching: &[f64]) {
        let mut shares = vec![Share::default(); self.chain.groups.len()];
        for edge in self.chain.edges.iter().rev() {
            let (ways, (from, to)) = (self.ways(edge), self.table.ends(edge));
            let mut through = 0.0;
            for (from, to) in from.zip(to..) {
                let onward = ways * self.onward[to];
                self.onward[from] += onward;
                through += reaching[from] * onward;
            }
            shares[edge.group].add(through, edge.mines, self.chain.groups[edge.group].cells.len());
        }
        for (group, share) in self.chain.groups.iter().zip(shares) {
            group.cells.iter().for_each(|cell| self.chances[cell] = share.chance());
        }
    }

    /// Whether opening a cell could show more than one number. If not, it risks a mine for no news.
    /// With no time left to find out, the answer is yes.
    pub fn would_tell(&self, facts: &Facts, cell: Cell, budget: &mut Budget) -> bool {
        let in_doubt = |near| self.chances[near] > 0.0 && self.chances[near] < 1.0;
        let around = facts.grid.around(cell).only(in_doubt);
        if around.is_empty() || around.iter().any(|near| self.in_sea[near]) {
            return !around.is_empty();
        }
        if budget.spend(self.chain.edges.len()).is_none() {
            return true;
        }
        let overlap = |cells: Few| {
            let near = cells.iter().filter(|&other| around.contains(other)).count();
            (near, cells.len() - near - usize::from(cells.contains(cell)))
        };
        let overlaps: Vec<_> = self.chain.groups.iter().map(|group| overlap(group.cells)).collect();
        let numbers = self.chain.spans(|edge| {
            let (near, far) = overlaps[edge.group];
            (edge.mines <= near + far)
                .then(|| (edge.mines.saturating_sub(far), edge.mines.min(near)))
        });
        numbers[self.chain.last].is_some_and(|(least, most)| least < most)
    }

    /// Writes out every layout as a set of bits. `bit` gives each unknown cell its own.
    pub fn list(&self, bit: impl Fn(Cell) -> u64) -> Vec<u64> {
        let mut at_node = vec![Vec::new(); self.chain.last + 1];
        at_node[0].push(0u64);
        for edge in &self.chain.edges {
            let cells = self.chain.groups[edge.group].cells.iter().map(&bit).sum();
            let mut longer = std::mem::take(&mut at_node[edge.to]);
            for &layout in &at_node[edge.from] {
                let slot = self.table.slot(edge.to, layout.count_ones() as usize + edge.mines);
                if slot.is_some_and(|slot| self.onward[slot] > 0.0) {
                    scatter(layout, edge.mines, cells, &mut longer);
                }
            }
            at_node[edge.to] = longer;
        }
        let (sea, mut whole) = (self.sea.iter().map(|&cell| bit(cell)).sum(), Vec::new());
        for &layout in &at_node[self.chain.last] {
            scatter(layout, self.mines - layout.count_ones() as usize, sea, &mut whole);
        }
        whole
    }
}

/// Adds to `layouts` every way to extend `layout` by so many mines among the bits of `cells`.
fn scatter(layout: u64, mines: usize, mut cells: u64, layouts: &mut Vec<u64>) {
    if mines == 0 {
        return layouts.push(layout);
    }
    while cells.count_ones() as usize >= mines {
        let lowest = 1 << cells.trailing_zeros();
        cells ^= lowest;
        scatter(layout | lowest, mines - 1, cells, layouts);
    }
}

/// Pascal's triangle: the ways to put some mines in a group of up to eight cells.
const IN_A_GROUP: [[f64; 9]; 9] = {
    let mut ways = [[0.0; 9]; 9];
    let mut cells = 0;
    while cells < 9 {
        ways[cells][0] = 1.0;
        let mut mines = 1;
        while mines <= cells {
            ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
            mines += 1;
        }
        cells += 1;
    }
    ways
};

/// Where counts are kept. The sea must know how many mines a path has used, so a node has a slot
/// for each number of them that can reach it.
struct Table {
    /// For each node, the fewest mines that reach it, and its slots.
    nodes: Vec<(usize, Range<usize>)>,
    len: usize,
}

impl Table {
    fn of(chain: &Chain) -> Self {
        let mut len = 0;
        let allot = |span: Option<(usize, usize)>| {
            let (fewest, slots) = span.map_or((0, 0), |(least, most)| (least, most + 1 - least));
            len += slots;
            (fewest, len - slots..len)
        };
        let nodes =
            chain.spans(|edge| Some((edge.mines, edge.mines))).into_iter().map(allot).collect();
        Self { nodes, len }
    }

    fn slot(&self, node: usize, mines: usize) -> Option<usize> {
        let (fewest, slots) = &self.nodes[node];
        slots.clone().nth(mines.checked_sub(*fewest)?)
    }

    /// The slots at an edge's start, and the slot at its end that the first of them leads to.
    fn ends(&self, edge: &Edge) -> (Range<usize>, usize) {
        let (from, to) = (&self.nodes[edge.from], &self.nodes[edge.to]);
        (from.1.clone(), to.1.start + from.0 + edge.mines - to.0)
    }
}

/// How often the cells of one group are mined and how often clear, over all layouts.
#[derive(Clone, Copy, Default)]
struct Share {
    mined: f64,
    clear: f64,
}

impl Share {
    fn add(&mut self, layouts: f64, mines: usize, cells: usize) {
        self.mined += layouts * mines as f64;
        self.clear += layouts * (cells - mines) as f64;
    }

    /// Rounding must not turn a near certainty into a proof.
    fn chance(self) -> f64 {
        match (self.mined > 0.0, self.clear > 0.0) {
            (true, true) => in_doubt(self.mined / (self.mined + self.clear)),
            (mined, _) => f64::from(mined),
        }
    }
}

/// Keeps a chance away from 0 and 1, which mean "proved".
pub fn in_doubt(chance: f64) -> f64 {
    chance.clamp(f64::EPSILON, 1.0 - f64::EPSILON)
}
