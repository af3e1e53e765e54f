//! The speaker: a square wave that is on at some pitch, or off.

use std::time::Duration;

/// From the machine's time `at`, the speaker plays `hz`; 0 is silence.
///
/// An effect lists its changes ahead of time, so a change cancels any that were listed before it
/// for a later time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub at: Duration,
    pub hz: f64,
}

#[derive(Clone, Default)]
pub struct Speaker {
    /// The changes that the host has yet to hear of.
    changes: Vec<Tone>,
}

impl Speaker {
    pub fn play(&mut self, at: Duration, hz: f64) {
        // Only the last change of an instant is heard, and a loop may make millions.
        while self.changes.pop_if(|last| last.at >= at).is_some() {}
        self.changes.push(Tone { at, hz });
    }

    pub fn take_changes(&mut self) -> Vec<Tone> {
        std::mem::take(&mut self.changes)
    }
}
