//! Rules of thumb, each of which picks at most one move from a position. Their moves cost nothing,
//! so the search first tries the lines in which it seldom goes against their advice.

use super::features::{Candidate, Features};

/// Says whether a move does what the advisor cares about. Its best such move is the advice.
type Advisor = fn(now: &Features, &Candidate) -> bool;

const ADVISORS: [Advisor; 7] = [pack, rescue, connect, clear_doorway, unblock, explore, approach];

/// How many of its best moves an advisor may find to be lost before it gives up.
const TRIES: usize = 4;

fn pack(now: &Features, candidate: &Candidate) -> bool {
    candidate.features.cell.packed < now.cell.packed
}

fn rescue(now: &Features, candidate: &Candidate) -> bool {
    candidate.features.cell.out_of_plan < now.cell.out_of_plan && keeps_packing(now, candidate)
}

fn connect(now: &Features, candidate: &Candidate) -> bool {
    candidate.features.cell.regions < now.cell.regions && keeps_packing(now, candidate)
}

fn clear_doorway(now: &Features, candidate: &Candidate) -> bool {
    candidate.features.cell.doorways < now.cell.doorways && does_no_harm(now, candidate)
}

fn unblock(now: &Features, candidate: &Candidate) -> bool {
    candidate.features.conflicts < now.conflicts && does_no_harm(now, candidate)
}

fn explore(now: &Features, candidate: &Candidate) -> bool {
    candidate.opens && does_no_harm(now, candidate)
}

fn approach(now: &Features, candidate: &Candidate) -> bool {
    candidate.features.distance < now.distance && candidate.features < *now
}

fn keeps_packing(now: &Features, candidate: &Candidate) -> bool {
    candidate.features.cell.packed <= now.cell.packed
}

fn does_no_harm(now: &Features, candidate: &Candidate) -> bool {
    keeps_packing(now, candidate) && candidate.features.cell.regions <= now.cell.regions
}

/// All the advisors, as they look through the moves from one position.
pub struct Advisors {
    now: Features,
    shortlists: [Shortlist; ADVISORS.len()],
}

impl Advisors {
    pub fn new(now: Features) -> Self {
        Self { now, shortlists: ADVISORS.map(|_| Shortlist::new(TRIES)) }
    }

    pub fn offer(&mut self, candidate: Candidate, is_new: impl Fn() -> bool) {
        for (advisor, shortlist) in ADVISORS.iter().zip(&mut self.shortlists) {
            if advisor(&self.now, &candidate) {
                shortlist.offer(candidate, &is_new);
            }
        }
    }

    pub fn can_pack(&self) -> bool {
        let [packing, ..] = &self.shortlists;
        !packing.candidates.is_empty()
    }

    pub fn into_shortlists(self) -> impl Iterator<Item = Vec<Candidate>> {
        self.shortlists.into_iter().map(|shortlist| shortlist.candidates)
    }
}

/// The best few of the choices that were offered.
pub struct Shortlist {
    /// The best comes first.
    pub candidates: Vec<Candidate>,
    room: usize,
}

impl Shortlist {
    pub fn new(room: usize) -> Self {
        Self { candidates: Vec::new(), room }
    }

    pub fn is_full(&self) -> bool {
        self.candidates.len() == self.room
    }

    /// `is_new` is slow, so it is asked only of a choice that is good enough.
    pub fn offer(&mut self, candidate: Candidate, is_new: impl FnOnce() -> bool) {
        if self.candidates.get(self.room - 1).is_none_or(|worst| candidate < *worst) && is_new() {
            self.candidates.truncate(self.room - 1);
            self.candidates.reserve_exact(self.room - self.candidates.len());
            self.candidates
                .insert(self.candidates.partition_point(|better| *better < candidate), candidate);
        }
    }
}
