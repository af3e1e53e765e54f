//! Which call last drew each pixel.

use std::ops::Range;
use std::sync::Arc;

/// A call, and the place in a program that made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// Which of a C program's files; 0 for a Rust program.
    pub file: u32,
    pub line: u32,
    /// The program's first call is number 1.
    pub call: u64,
}

/// Pixels from `start` up to the next run's.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    origin: Option<Origin>,
}

/// Pixels in a block. A change moves the runs of its own block only.
const BLOCK: usize = 512;

/// An origin for each address of video memory, run-length coded. Copies share the blocks that
/// neither has changed, so snapshots are cheap.
#[derive(Clone, Default)]
pub struct Origins {
    blocks: Vec<Arc<Vec<Run>>>,
    /// The call in progress.
    pub current: Option<Origin>,
}

impl Origins {
    pub fn get(&self, address: usize) -> Option<Origin> {
        let runs = self.blocks.get(address / BLOCK)?;
        runs[..runs.partition_point(|run| run.start <= address)].last()?.origin
    }

    pub fn set(&mut self, addresses: Range<usize>, origin: Option<Origin>) {
        let blocks = addresses.start / BLOCK..addresses.end.div_ceil(BLOCK);
        if self.blocks.len() < blocks.end {
            self.blocks.resize(blocks.end, Arc::default());
        }
        for block in blocks {
            let start = addresses.start.max(block * BLOCK);
            let end = addresses.end.min((block + 1) * BLOCK);
            let runs = Arc::make_mut(&mut self.blocks[block]);
            let first = runs.partition_point(|run| run.start < start);
            let last = runs.partition_point(|run| run.start <= end);
            let rest = Run { start: end, origin: runs[..last].last().and_then(|run| run.origin) };
            runs.splice(first..last, [Run { start, origin }, rest]);
        }
    }

    pub fn bytes_used(&self) -> usize {
        self.blocks.iter().map(|runs| size_of_val(runs.as_slice())).sum()
    }

    /// Gives pixels the origins of those that were copied onto them.
    pub fn copy(&mut self, from: Range<usize>, to: usize) {
        let origins = Vec::from_iter(from.map(|address| self.get(address)));
        let mut start = to;
        for run in origins.chunk_by(|a, b| a == b) {
            self.set(start..start + run.len(), run[0]);
            start += run.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn runs_agree_with_a_plain_array() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut origins, mut plain) = (Origins::default(), [None; 4 * BLOCK]);
        for call in 0..200 {
            let start = random.random_range(0..2 * BLOCK);
            let addresses = start..start + random.random_range(1..=[3, 2 * BLOCK][call % 7 / 6]);
            let origin =
                (call % 5 > 0).then_some(Origin { call: call as u64, ..Origin::default() });
            origins.set(addresses.clone(), origin);
            plain[addresses].fill(origin);
            assert!((0..plain.len()).all(|address| origins.get(address) == plain[address]));
        }
    }
}
