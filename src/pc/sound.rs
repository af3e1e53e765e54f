//! The speaker.

use std::time::Duration;

use super::Pc;

impl Pc {
    /// Starts a tone of `hz` cycles a second, which lasts until the next one or `nosound`.
    pub fn sound(&mut self, hz: u32) {
        self.speaker.play(self.now, hz.into());
    }

    /// Silences the speaker.
    pub fn nosound(&mut self) {
        self.speaker.play(self.now, 0.0);
    }

    /// Plays notes of so many hertz (0 is a rest) and milliseconds, in place of what is playing.
    /// It returns at once, and neither moves time nor takes an event.
    pub(crate) fn play_effect(&mut self, notes: &[(u32, u32)]) {
        let mut at = self.now;
        for &(hz, ms) in notes {
            self.speaker.play(at, hz.into());
            at += Duration::from_millis(ms.into());
        }
        self.speaker.play(at, 0.0);
    }
}
