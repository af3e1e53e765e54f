//! Every way to satisfy the clues, packed into a graph.
//!
//! Cells that the same clues see are interchangeable, and form a group. The groups are put in a
//! row that follows the edge of the open area, and each in turn is given a number of mines. All
//! that later groups need to know of earlier ones is the tally of each clue that is begun and not
//! finished. So choices with the same tallies meet in one node, and a few hundred nodes hold
//! billions of ways: each is a path from the first node to the last.

use super::budget::Budget;
use super::facts::{Clue, Facts};
use super::layouts::Uncounted;
use crate::games::mines::grid::Few;

/// With its edges and the counts that go with it, a graph of this size takes about 30 MB.
const MOST_EDGES: usize = 400_000;

/// The mines given so far to each unfinished clue, in four bits each.
type Tallies = u128;
const TALLY_BITS: u32 = 4;

pub struct Group {
    pub cells: Few,
    /// The clues that see these cells, by their place in [`Facts::clues`].
    clues: Few,
}

/// A choice: this group holds so many mines.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub group: usize,
    pub mines: usize,
}

pub struct Chain {
    pub groups: Vec<Group>,
    /// Group by group, so that all the edges into a node come before any out of it.
    pub edges: Vec<Edge>,
    /// Paths start at node 0 and end at this one.
    pub last: usize,
}

impl Chain {
    pub fn of(facts: &Facts, budget: &mut Budget) -> Result<Self, Uncounted> {
        let groups = groups_in_order(facts);
        let mut ledger = Ledger::new(&facts.clues);
        let mut edges = Vec::with_capacity(8 * groups.len());
        // The nodes that the last group led to, numbered from `first`.
        let (mut first, mut nodes): (usize, Vec<Tallies>) = (0, vec![0]);
        let mut choices = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            let step = ledger.step(group).ok_or(Uncounted::TooTangled)?;
            for (from, &tallies) in (first..).zip(&nodes) {
                choices.extend(step.choices(tallies).map(|(mines, next)| (next, from, mines)));
                if edges.len() + choices.len() > MOST_EDGES {
                    return Err(Uncounted::TooTangled);
                }
            }
            if choices.is_empty() {
                return Err(Uncounted::Impossible);
            }
            budget.spend(8 * choices.len()).ok_or(Uncounted::TooTangled)?;
            choices.sort_unstable();
            first += nodes.len();
            nodes.clear();
            for (tallies, from, mines) in choices.drain(..) {
                if nodes.last() != Some(&tallies) {
                    nodes.push(tallies);
                }
                edges.push(Edge { from, to: first + nodes.len() - 1, group: index, mines });
            }
        }
        let mut chain = Self { groups, edges, last: first };
        chain.drop_dead_ends();
        Ok(chain)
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

/// The graph grows with the number of unfinished clues, so always finish the nearest to done.
fn groups_in_order(facts: &Facts) -> Vec<Group> {
    let clues = &facts.clues;
    let mut seen_by = vec![Few::default(); facts.grid.area()];
    for (index, clue) in clues.iter().enumerate() {
        clue.cells.iter().for_each(|cell| seen_by[cell].push(index));
    }
    let mut cells_left: Vec<usize> = clues.iter().map(|clue| clue.cells.len()).collect();
    let (mut begun, mut untouched) = (Vec::new(), 0..clues.len());
    let mut groups = Vec::with_capacity(2 * clues.len());
    loop {
        begun.retain(|&clue: &usize| cells_left[clue] > 0);
        let nearest = begun.iter().copied().min_by_key(|&clue| cells_left[clue]);
        let Some(next) = nearest.or_else(|| untouched.find(|&clue| cells_left[clue] > 0)) else {
            return groups;
        };
        for cell in clues[next].cells.iter() {
            let watchers = seen_by[cell];
            if watchers.is_empty() {
                continue;
            }
            let cells = clues[next].cells.only(|other| seen_by[other] == watchers);
            cells.iter().for_each(|placed| seen_by[placed] = Few::default());
            for clue in watchers.iter() {
                if cells_left[clue] == clues[clue].cells.len() {
                    begun.push(clue);
                }
                cells_left[clue] -= cells.len();
            }
            groups.push(Group { cells, clues: watchers });
        }
    }
}

/// Follows the clues along the row of groups, and lends each a place in [`Tallies`] while it is
/// unfinished.
struct Ledger {
    accounts: Vec<Account>,
    /// A bit for each place that no clue is using.
    free_places: u32,
}

#[derive(Clone, Copy, Default)]
struct Account {
    mines: usize,
    cells_left: usize,
    place: Option<u32>,
}

/// What one group does to the tallies.
#[derive(Default)]
struct Step {
    cells: usize,
    /// Each clue that sees the group, as it stands afterwards.
    accounts: [Account; 8],
    /// What each mine in the group adds.
    per_mine: Tallies,
    /// The full tallies of the clues that end here, which are then wiped.
    finished: Tallies,
}

impl Ledger {
    fn new(clues: &[Clue]) -> Self {
        let account =
            |clue: &Clue| Account { mines: clue.mines, cells_left: clue.cells.len(), place: None };
        Self { accounts: clues.iter().map(account).collect(), free_places: u32::MAX }
    }

    /// `None` if more clues are unfinished than there are places.
    fn step(&mut self, group: &Group) -> Option<Step> {
        let mut step = Step { cells: group.cells.len(), ..Step::default() };
        let mut freed = 0;
        for (index, clue) in group.clues.iter().enumerate() {
            let account = &mut self.accounts[clue];
            let place = *account.place.get_or_insert(self.free_places.trailing_zeros());
            self.free_places &= !1u32.checked_shl(place)?;
            account.cells_left -= step.cells;
            step.accounts[index] = *account;
            step.per_mine += 1 << (place * TALLY_BITS);
            if account.cells_left == 0 {
                step.finished += (account.mines as Tallies) << (place * TALLY_BITS);
                freed |= 1 << place;
            }
        }
        self.free_places |= freed;
        Some(step)
    }
}

impl Step {
    /// Each number of mines that neither overfills a clue nor leaves it too few cells, with the
    /// tallies that it leads to.
    fn choices(&self, tallies: Tallies) -> impl Iterator<Item = (usize, Tallies)> {
        let (mut least, mut most) = (0, self.cells);
        for account in &self.accounts {
            let Some(place) = account.place else { break };
            let tally = (tallies >> (place * TALLY_BITS)) as usize % (1 << TALLY_BITS);
            let wanted = account.mines - tally;
            least = least.max(wanted.saturating_sub(account.cells_left));
            most = most.min(wanted);
        }
        (least..most + 1)
            .map(move |mines| (mines, tallies + mines as Tallies * self.per_mine - self.finished))
    }
}
