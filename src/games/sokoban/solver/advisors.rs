//! Rules of thumb, each of which picks at most one move from a position. Their moves cost nothing,
//! so the search first tries the lines in which it seldom goes against their advice.

use super::features::{Choice, Features};

/// Says whether a move does what the advisor cares about. Its best such move is the advice.
type Advisor = fn(now: &Features, &Choice) -> bool;

const ADVISORS: [Advisor; 7] = [pack, rescue, connect, clear_doorway, unblock, explore, approach];

/// How many of its best moves an advisor may find to be lost before it gives up.
const TRIES: usize = 4;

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

fn approach(now: &Features, choice: &Choice) -> bool {
    choice.features.distance < now.distance && choice.features < *now
}

fn keeps_packing(now: &Features, choice: &Choice) -> bool {
    choice.features.kind.packed <= now.kind.packed
}

fn does_no_harm(now: &Features, choice: &Choice) -> bool {
    keeps_packing(now, choice) && choice.features.kind.regions <= now.kind.regions
}

/// All the advisors, as they look through the moves from one position.
pub struct Panel {
    now: Features,
    shortlists: [Shortlist; ADVISORS.len()],
}

impl Panel {
    pub fn new(now: Features) -> Self {
        Self { now, shortlists: ADVISORS.map(|_| Shortlist::new(TRIES)) }
    }

    pub fn offer(&mut self, choice: Choice, is_new: impl Fn() -> bool) {
        for (advisor, shortlist) in ADVISORS.iter().zip(&mut self.shortlists) {
            if advisor(&self.now, &choice) {
                shortlist.offer(choice, &is_new);
            }
        }
    }

    pub fn can_pack(&self) -> bool {
        let [packing, ..] = &self.shortlists;
        !packing.choices.is_empty()
    }

    pub fn into_shortlists(self) -> impl Iterator<Item = Vec<Choice>> {
        self.shortlists.into_iter().map(|shortlist| shortlist.choices)
    }
}

/// The best few of the choices that were offered.
pub struct Shortlist {
    /// The best comes first.
    pub choices: Vec<Choice>,
    room: usize,
}

impl Shortlist {
    pub fn new(room: usize) -> Self {
        Self { choices: Vec::new(), room }
    }

    pub fn is_full(&self) -> bool {
        self.choices.len() == self.room
    }

    /// `is_new` is slow, so it is asked only of a choice that is good enough.
    pub fn offer(&mut self, choice: Choice, is_new: impl FnOnce() -> bool) {
        if self.choices.get(self.room - 1).is_none_or(|worst| choice < *worst) && is_new() {
            self.choices.truncate(self.room - 1);
            self.choices.reserve_exact(self.room - self.choices.len());
            self.choices.insert(self.choices.partition_point(|better| *better < choice), choice);
        }
    }
}
