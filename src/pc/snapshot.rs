//! Going back in time: a copy of the whole machine, but for its host and its trace.

use std::time::Duration;

use super::{Board, Pc, PowerOff};
use crate::bgi::Graphics;
use crate::host::{Host, Stop};

/// It costs about as much as video memory: 300 KB in the default mode.
#[derive(Clone)]
pub struct Snapshot {
    graphics: Graphics,
    board: Board,
}

impl Pc {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut graphics = self.graphics.clone();
        graphics.take_log();
        Snapshot { graphics, board: self.board.clone() }
    }

    /// Puts the machine back as it was, and switches it on again.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot) {
        Snapshot { graphics: self.graphics, board: self.board } = snapshot.clone();
        self.screen_mut().touch_all();
        self.resume();
    }

    /// Switches the machine on again, after its host has said that it had no more to give.
    pub(crate) fn resume(&mut self) {
        self.stop = None;
    }

    /// Lends the host, with the machine's time.
    pub(crate) fn with_host<T>(
        &mut self,
        borrower: impl FnOnce(&mut dyn Host, Duration) -> Result<T, Stop>,
    ) -> Result<T, PowerOff> {
        self.call_host(|host, view| borrower(host, view.now))
    }
}
