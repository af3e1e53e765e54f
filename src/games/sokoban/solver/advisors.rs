//! Rules of thumb, each of which picks at most one move from a position. Their moves cost nothing,
//! so the search first tries the lines in which it seldom goes against their advice.

use super::features::{Choice, Features};

/// Says whether a move does what the advisor cares about. Its best such move is the advice.
type Advisor = fn(now: &Features, &Choice) -> bool;

pub const ADVISORS: [Advisor; 6] = [pack, rescue, connect, clear_doorway, unblock, explore];

fn pack(now: &Features, choice: &Choice) -> bool {
    choice.features.kind.packed < now.kind.packed
}

fn rescue(now: &Features, choice: &Choice) -> bool {
    choice.features.kind.stranded < now.kind.stranded && keeps_packing(now, choice)
}

fn connect(now: &Features, choice: &Choice) -> bool {
    choice.features.kind.regions < now.kind.regions && keeps_packing(now, choice)
}

fn clear_doorway(now: &Features, choice: &Choice) -> bool {
    choice.features.kind.doorways < now.kind.doorways && does_no_harm(now, choice)
}

fn unblock(now: &Features, choice: &Choice) -> bool {
    choice.features.conflicts < now.conflicts && does_no_harm(now, choice)
}

fn explore(now: &Features, choice: &Choice) -> bool {
    choice.opens && does_no_harm(now, choice)
}

fn keeps_packing(now: &Features, choice: &Choice) -> bool {
    choice.features.kind.packed <= now.kind.packed
}

fn does_no_harm(now: &Features, choice: &Choice) -> bool {
    keeps_packing(now, choice) && choice.features.kind.regions <= now.kind.regions
}
