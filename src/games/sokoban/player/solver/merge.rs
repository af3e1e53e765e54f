//! Takes needless moves out of a solution.
//!
//! A search often moves a box aside and later moves it on, where one move would have done. Each
//! such pair is tried as one move, made at the time of the first or of the second.

use super::layout::{Layout, MacroMove};
use super::problem::Problem;
use crate::games::budget::{Budget, Stopped};

/// Merging has a small budget of its own, so that it can never cost the solution.
const BUDGET: u64 = 3_000_000;

pub fn merge_moves(problem: &Problem, start: &Layout, moves: &mut Vec<MacroMove>) {
    let mut always = |_| true;
    let mut budget = Budget::new(BUDGET, 1, &mut always);
    while let Ok(true) = sweep(problem, start, moves, &mut budget) {}
}

/// Goes once through `moves`, and says whether it made them fewer.
fn sweep(
    problem: &Problem,
    start: &Layout,
    moves: &mut Vec<MacroMove>,
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    let count = moves.len();
    let (mut layout, mut done) = (start.clone(), 0);
    while done < moves.len() {
        budget.spend(problem.maze.flood_work() + moves.len() as u64)?;
        // A win takes at least one push.
        let shorter = shorten(problem, &layout, &moves[done..], budget)?;
        if let Some(rest) = shorter.filter(|rest| done + rest.len() > 0) {
            moves.splice(done.., rest);
        } else {
            layout = layout.after(problem.maze, moves[done]);
            done += 1;
        }
    }
    Ok(moves.len() < count)
}

/// `moves` with the first merged into the next of the same box, if they can still be played.
fn shorten(
    problem: &Problem,
    layout: &Layout,
    moves: &[MacroMove],
    budget: &mut Budget,
) -> Result<Option<Vec<MacroMove>>, Stopped> {
    let first = moves[0];
    let Some(next) = (1..moves.len()).find(|&index| moves[index].from == first.to) else {
        return Ok(None);
    };
    let merged = MacroMove { from: first.from, ..moves[next] };
    let merged = if merged.from == merged.to { &[][..] } else { &[merged] };
    let (between, rest) = (&moves[1..next], &moves[next + 1..]);
    for order in [[merged, between, rest], [between, merged, rest]] {
        let shorter = order.concat();
        // After one move of the rest, both the boxes and the man are where they used to be.
        let changed = shorter.len() - rest.len().saturating_sub(1);
        if can_play(problem, layout.clone(), &shorter[..changed], budget)? {
            return Ok(Some(shorter));
        }
    }
    Ok(None)
}

fn can_play(
    problem: &Problem,
    mut layout: Layout,
    moves: &[MacroMove],
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    for &step in moves {
        budget.spend(5 * problem.maze.flood_work())?;
        if !layout.has_box(step.from)
            || !problem
                .box_moves(&layout, step.from)
                .is_some_and(|box_moves| box_moves.allows(step))
        {
            return Ok(false);
        }
        layout = layout.after(problem.maze, step);
    }
    Ok(true)
}
