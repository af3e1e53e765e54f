//! Counts the layouts of mines that fit the deductions. All are equally likely, so a cell's chance of a
//! mine is the share of them that put one there.
//!
//! A layout is a path through the [`Graph`], with the mines that are left over scattered in the
//! *interior*: the unknown cells that no number sees. One pass forwards counts the ways to reach each
//! node, and one backwards the ways to finish from it. Their product counts the layouts on an edge.

use std::ops::Range;

use super::constraints::{Deductions, Known};
use super::frontier::{CountError, Edge, Graph};
use crate::games::budget::Budget;
use crate::games::mines::rules::{Cell, ShortList};

/// On the largest board a count can reach 2^1500, but an `f64` ends at 2^1023. Both passes count in units of 2^-500
/// instead, which keeps them and their products in range, and never rounds a count to nothing.
const ONE_WAY: f64 = f64::from_bits((1023 - 500) << 52);

/// The longest table of counts: 16 MB, and there are two.
const MOST_COUNTS: usize = 2_000_000;

pub struct Layouts {
    graph: Graph,
    table: Table,
    /// The ways to finish from each node.
    backward: Vec<f64>,
    /// The mines among the unknown cells.
    mines: usize,
    interior: Vec<Cell>,
    is_interior: Vec<bool>,
    chances: Vec<f64>,
}

impl Layouts {
    pub fn count(deductions: &Deductions, budget: &mut Budget) -> Result<Self, CountError> {
        let graph = Graph::of(deductions, budget)?;
        let table = Table::of(&graph);
        if table.len > MOST_COUNTS {
            return Err(CountError::TooComplex);
        }
        budget.spend((deductions.grid.area() + table.len) as u64)?;

        let mut is_interior: Vec<_> =
            deductions.grid.cells().map(|cell| deductions.known(cell) == Known::Unknown).collect();
        graph
            .groups
            .iter()
            .flat_map(|group| group.cells.iter())
            .for_each(|cell| is_interior[cell] = false);
        let mut layouts = Self {
            backward: vec![0.0; table.len],
            mines: deductions.mines,
            interior: deductions.grid.cells().filter(|&cell| is_interior[cell]).collect(),
            chances: deductions
                .grid
                .cells()
                .map(|cell| f64::from(deductions.known(cell) == Known::Mine))
                .collect(),
            is_interior,
            graph,
            table,
        };
        let forward = layouts.count_forwards();
        layouts.fill_interior(&forward);
        layouts.count_backwards(&forward);
        if layouts.backward[0] > 0.0 { Ok(layouts) } else { Err(CountError::Impossible) }
    }

    /// How many layouts there are. It may be infinite on a large board.
    pub fn total(&self) -> f64 {
        self.backward[0] / ONE_WAY
    }

    /// The chance that what was supposed, to get these layouts from `all`, is true.
    pub fn share_of(&self, all: &Self) -> f64 {
        self.backward[0] / all.backward[0]
    }

    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[cell]
    }

    pub fn is_interior(&self, cell: Cell) -> bool {
        self.is_interior[cell]
    }

    fn ways(&self, edge: &Edge) -> f64 {
        IN_A_GROUP[self.graph.groups[edge.group].cells.len()][edge.mines]
    }

    fn count_forwards(&self) -> Vec<f64> {
        let mut forward = vec![0.0; self.table.len];
        forward[0] = ONE_WAY;
        for edge in &self.graph.edges {
            let (ways, (from, to)) = (self.ways(edge), self.table.ends(edge));
            for (from, to) in from.zip(to..) {
                forward[to] += ways * forward[from];
            }
        }
        forward
    }

    /// Starts the backward pass: a path is finished by choosing interior cells for the other mines.
    fn fill_interior(&mut self, forward: &[f64]) {
        let cells = self.interior.len();
        let (mut share, mut ways) = (Share::default(), ONE_WAY);
        for mines in 0..=cells.min(self.mines) {
            if let Some(slot) = self.table.slot(self.graph.last, self.mines - mines) {
                self.backward[slot] = ways;
                share.add(forward[slot] * ways, mines, cells);
            }
            ways = ways * (cells - mines) as f64 / (mines + 1) as f64;
        }
        let chance = share.chance();
        self.interior.iter().for_each(|&cell| self.chances[cell] = chance);
    }

    fn count_backwards(&mut self, forward: &[f64]) {
        let mut shares = vec![Share::default(); self.graph.groups.len()];
        for edge in self.graph.edges.iter().rev() {
            let (ways, (from, to)) = (self.ways(edge), self.table.ends(edge));
            let mut through = 0.0;
            for (from, to) in from.zip(to..) {
                let backward = ways * self.backward[to];
                self.backward[from] += backward;
                through += forward[from] * backward;
            }
            shares[edge.group].add(through, edge.mines, self.graph.groups[edge.group].cells.len());
        }
        for (group, share) in self.graph.groups.iter().zip(shares) {
            group.cells.iter().for_each(|cell| self.chances[cell] = share.chance());
        }
    }

    /// Whether opening a cell could show more than one number. If not, it is a dead cell: a risk that gains nothing.
    /// With no budget left to find out, the answer is yes.
    pub fn is_informative(&self, deductions: &Deductions, cell: Cell, budget: &mut Budget) -> bool {
        let in_doubt = |near| self.chances[near] > 0.0 && self.chances[near] < 1.0;
        let around = deductions.grid.around(cell).only(in_doubt);
        if around.is_empty() || around.iter().any(|near| self.is_interior[near]) {
            return !around.is_empty();
        }
        if budget.spend(self.graph.edges.len() as u64).is_err() {
            return true;
        }
        let overlap = |cells: ShortList| {
            let near = cells.iter().filter(|&other| around.contains(other)).count();
            (near, cells.len() - near - usize::from(cells.contains(cell)))
        };
        let overlaps: Vec<_> = self.graph.groups.iter().map(|group| overlap(group.cells)).collect();
        let numbers = self.graph.spans(|edge| {
            let (near, far) = overlaps[edge.group];
            (edge.mines <= near + far)
                .then(|| (edge.mines.saturating_sub(far), edge.mines.min(near)))
        });
        numbers[self.graph.last].is_some_and(|(least, most)| least < most)
    }

    /// Writes out every layout as a set of bits. `bit` gives each unknown cell its own.
    pub fn list(&self, bit: impl Fn(Cell) -> u64) -> Vec<u64> {
        let mut at_node = vec![Vec::new(); self.graph.last + 1];
        at_node[0].push(0u64);
        for edge in &self.graph.edges {
            let cells = self.graph.groups[edge.group].cells.iter().map(&bit).sum();
            let mut longer = std::mem::take(&mut at_node[edge.to]);
            for &layout in &at_node[edge.from] {
                let slot = self.table.slot(edge.to, layout.count_ones() as usize + edge.mines);
                if slot.is_some_and(|slot| self.backward[slot] > 0.0) {
                    scatter(layout, edge.mines, cells, &mut longer);
                }
            }
            at_node[edge.to] = longer;
        }
        let (interior, mut whole) = (self.interior.iter().map(|&cell| bit(cell)).sum(), Vec::new());
        for &layout in &at_node[self.graph.last] {
            scatter(layout, self.mines - layout.count_ones() as usize, interior, &mut whole);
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

/// Where counts are kept. The interior must know how many mines a path has used, so a node has a slot
/// for each number of them that can reach it.
struct Table {
    /// For each node, the fewest mines that reach it, and its slots.
    nodes: Vec<(usize, Range<usize>)>,
    len: usize,
}

impl Table {
    fn of(graph: &Graph) -> Self {
        let mut len = 0;
        let allot = |span: Option<(usize, usize)>| {
            let (fewest, slots) = span.map_or((0, 0), |(least, most)| (least, most + 1 - least));
            len += slots;
            (fewest, len - slots..len)
        };
        let nodes =
            graph.spans(|edge| Some((edge.mines, edge.mines))).into_iter().map(allot).collect();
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
