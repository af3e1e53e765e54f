//! Every way to lay mines on the frontier, the cells that some number sees, packed into a graph.
//!
//! Cells that the same constraints see are interchangeable, and form a group. The groups are put in a
//! row that follows the edge of the open area, and each in turn is given a number of mines. All
//! that later groups need to know of earlier ones is the sum of each constraint that is begun and not
//! finished. So choices with the same sums meet in one node, and a few hundred nodes hold
//! billions of ways: each is a path from the first node to the last.

use super::constraints::{Constraint, Deductions};
use crate::games::budget::{Budget, Stopped};
use crate::games::mines::rules::ShortList;

/// With its edges and the counts that go with it, a graph of this size takes about 30 MB.
const MOST_EDGES: usize = 400_000;

/// The mines given so far to each unfinished constraint, in four bits each.
type Sums = u128;
const SUM_BITS: u32 = 4;

#[derive(Debug, PartialEq)]
pub enum CountError {
    /// No layout fits the numbers.
    Impossible,
    /// Counting would take too much time or memory.
    TooComplex,
}

impl From<Stopped> for CountError {
    fn from(_: Stopped) -> Self {
        Self::TooComplex
    }
}

pub struct Group {
    pub cells: ShortList,
    /// The constraints that see these cells, by their place in [`Deductions::constraints`].
    constraints: ShortList,
}

/// A choice: this group holds so many mines.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub group: usize,
    pub mines: usize,
}

pub struct Graph {
    pub groups: Vec<Group>,
    /// Group by group, so that all the edges into a node come before any out of it.
    pub edges: Vec<Edge>,
    /// Paths start at node 0 and end at this one.
    pub last: usize,
}

impl Graph {
    pub fn of(deductions: &Deductions, budget: &mut Budget) -> Result<Self, CountError> {
        let groups = groups_in_order(deductions);
        let mut sweep = Sweep::new(&deductions.constraints);
        let mut edges = Vec::with_capacity(8 * groups.len());
        // The nodes that the last group led to, numbered from `first`.
        let (mut first, mut nodes): (usize, Vec<Sums>) = (0, vec![0]);
        let mut choices = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            let step = sweep.step(group).ok_or(CountError::TooComplex)?;
            for (from, &sums) in (first..).zip(&nodes) {
                choices.extend(step.choices(sums).map(|(mines, next)| (next, from, mines)));
                if edges.len() + choices.len() > MOST_EDGES {
                    return Err(CountError::TooComplex);
                }
            }
            if choices.is_empty() {
                return Err(CountError::Impossible);
            }
            budget.spend(8 * choices.len() as u64)?;
            choices.sort_unstable();
            first += nodes.len();
            nodes.clear();
            for (sums, from, mines) in choices.drain(..) {
                if nodes.last() != Some(&sums) {
                    nodes.push(sums);
                }
                edges.push(Edge { from, to: first + nodes.len() - 1, group: index, mines });
            }
        }
        let mut graph = Self { groups, edges, last: first };
        graph.drop_dead_ends();
        Ok(graph)
    }

    fn drop_dead_ends(&mut self) {
        let mut leads_on = vec![false; self.last + 1];
        leads_on[self.last] = true;
        for edge in self.edges.iter().rev() {
            leads_on[edge.from] |= leads_on[edge.to];
        }
        self.edges.retain(|edge| leads_on[edge.to]);
    }

    /// For each node, the least and the most that a path to it adds up to. `worth` gives the same
    /// two for an edge, or `None` to bar it. A node that no path reaches has `None`.
    pub fn spans(
        &self,
        worth: impl Fn(&Edge) -> Option<(usize, usize)>,
    ) -> Vec<Option<(usize, usize)>> {
        let mut spans = vec![None; self.last + 1];
        spans[0] = Some((0, 0));
        for edge in &self.edges {
            if let (Some(before), Some(added)) = (spans[edge.from], worth(edge)) {
                let (least, most) = (before.0 + added.0, before.1 + added.1);
                let other = spans[edge.to].unwrap_or((least, most));
                spans[edge.to] = Some((least.min(other.0), most.max(other.1)));
            }
        }
        spans
    }
}

/// The graph grows with the number of unfinished constraints, so always finish the nearest to done.
fn groups_in_order(deductions: &Deductions) -> Vec<Group> {
    let constraints = &deductions.constraints;
    let mut seen_by = vec![ShortList::default(); deductions.grid.area()];
    for (index, constraint) in constraints.iter().enumerate() {
        constraint.cells.iter().for_each(|cell| seen_by[cell].push(index));
    }
    let mut cells_left: Vec<usize> =
        constraints.iter().map(|constraint| constraint.cells.len()).collect();
    let (mut begun, mut untouched) = (Vec::new(), 0..constraints.len());
    let mut groups = Vec::with_capacity(2 * constraints.len());
    loop {
        begun.retain(|&constraint: &usize| cells_left[constraint] > 0);
        let nearest = begun.iter().copied().min_by_key(|&constraint| cells_left[constraint]);
        let Some(next) =
            nearest.or_else(|| untouched.find(|&constraint| cells_left[constraint] > 0))
        else {
            return groups;
        };
        for cell in constraints[next].cells.iter() {
            let its_constraints = seen_by[cell];
            if its_constraints.is_empty() {
                continue;
            }
            let cells = constraints[next].cells.only(|other| seen_by[other] == its_constraints);
            cells.iter().for_each(|placed| seen_by[placed] = ShortList::default());
            for constraint in its_constraints.iter() {
                if cells_left[constraint] == constraints[constraint].cells.len() {
                    begun.push(constraint);
                }
                cells_left[constraint] -= cells.len();
            }
            groups.push(Group { cells, constraints: its_constraints });
        }
    }
}

/// Follows the constraints along the row of groups, and allots each four bits of [`Sums`] while it is
/// unfinished.
struct Sweep {
    progress: Vec<Progress>,
    /// A bit for each place that no constraint is using.
    free_places: u32,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    mines: usize,
    cells_left: usize,
    place: Option<u32>,
}

/// What one group does to the sums.
#[derive(Default)]
struct Step {
    cells: usize,
    /// Each constraint that sees the group, as it stands afterwards.
    progress: [Progress; 8],
    /// What each mine in the group adds.
    per_mine: Sums,
    /// The full sums of the constraints that end here, which are then wiped.
    finished: Sums,
}

impl Sweep {
    fn new(constraints: &[Constraint]) -> Self {
        let state = |constraint: &Constraint| Progress {
            mines: constraint.mines,
            cells_left: constraint.cells.len(),
            place: None,
        };
        Self { progress: constraints.iter().map(state).collect(), free_places: u32::MAX }
    }

    /// `None` if more constraints are unfinished than there are places.
    fn step(&mut self, group: &Group) -> Option<Step> {
        let mut step = Step { cells: group.cells.len(), ..Step::default() };
        let mut freed = 0;
        for (index, constraint) in group.constraints.iter().enumerate() {
            let state = &mut self.progress[constraint];
            let place = *state.place.get_or_insert(self.free_places.trailing_zeros());
            self.free_places &= !1u32.checked_shl(place)?;
            state.cells_left -= step.cells;
            step.progress[index] = *state;
            step.per_mine += 1 << (place * SUM_BITS);
            if state.cells_left == 0 {
                step.finished += (state.mines as Sums) << (place * SUM_BITS);
                freed |= 1 << place;
            }
        }
        self.free_places |= freed;
        Some(step)
    }
}

impl Step {
    /// Each number of mines that neither overfills a constraint nor leaves it too few cells, with the
    /// sums that it leads to.
    fn choices(&self, sums: Sums) -> impl Iterator<Item = (usize, Sums)> {
        let (mut least, mut most) = (0, self.cells);
        for state in &self.progress {
            let Some(place) = state.place else { break };
            let sum = (sums >> (place * SUM_BITS)) as usize % (1 << SUM_BITS);
            let wanted = state.mines - sum;
            least = least.max(wanted.saturating_sub(state.cells_left));
            most = most.min(wanted);
        }
        (least..most + 1)
            .map(move |mines| (mines, sums + mines as Sums * self.per_mine - self.finished))
    }
}
