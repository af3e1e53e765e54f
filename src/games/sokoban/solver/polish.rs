//! Takes the dithering out of a solution.
//!
//! A search often moves a box aside and later moves it on, where one move would have done. Each
//! such pair is tried as one move, made at the time of the first or of the second.

use super::course::Course;
use super::layout::{Haul, Layout};
use super::meter::{Meter, Stopped};

/// Polishing has a small budget of its own, so that it can never cost the solution.
const BUDGET: u64 = 3_000_000;

pub fn polish(course: &Course, start: &Layout, hauls: &mut Vec<Haul>) {
    let mut always = |_| true;
    let mut meter = Meter::new(BUDGET, &mut always);
    while let Ok(true) = sweep(course, start, hauls, &mut meter) {}
}

/// Goes once through `hauls`, and says whether it made them fewer.
fn sweep(
    course: &Course,
    start: &Layout,
    hauls: &mut Vec<Haul>,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    let count = hauls.len();
    let (mut layout, mut done) = (start.clone(), 0);
    while done < hauls.len() {
        meter.spend(course.maze.area() + hauls.len())?;
        // A win takes at least one push.
        let shorter = shorten(course, &layout, &hauls[done..], meter)?;
        if let Some(rest) = shorter.filter(|rest| done + rest.len() > 0) {
            hauls.splice(done.., rest);
        } else {
            layout = layout.after(course.maze, hauls[done]);
            done += 1;
        }
    }
    Ok(hauls.len() < count)
}

/// `hauls` with the first merged into the next of the same box, if they can still be played.
fn shorten(
    course: &Course,
    layout: &Layout,
    hauls: &[Haul],
    meter: &mut Meter,
) -> Result<Option<Vec<Haul>>, Stopped> {
    let first = hauls[0];
    let Some(next) = (1..hauls.len()).find(|&index| hauls[index].from == first.to) else {
        return Ok(None);
    };
    let merged = Haul { from: first.from, ..hauls[next] };
    let merged = if merged.from == merged.to { &[][..] } else { &[merged] };
    let (between, rest) = (&hauls[1..next], &hauls[next + 1..]);
    for order in [[merged, between, rest], [between, merged, rest]] {
        let shorter = order.concat();
        // After one move of the rest, both the boxes and the man are where they used to be.
        let changed = shorter.len() - rest.len().saturating_sub(1);
        if can_play(course, layout.clone(), &shorter[..changed], meter)? {
            return Ok(Some(shorter));
        }
    }
    Ok(None)
}

fn can_play(
    course: &Course,
    mut layout: Layout,
    hauls: &[Haul],
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    for &haul in hauls {
        meter.spend(5 * course.maze.area())?;
        if !layout.has_box(haul.from)
            || !course.lift(&layout, haul.from).is_some_and(|lift| lift.allows(haul))
        {
            return Ok(false);
        }
        layout = layout.after(course.maze, haul);
    }
    Ok(true)
}
