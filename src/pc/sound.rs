//! The speaker.

use std::time::Duration;

use super::Pc;
use crate::bios::clock::CHIP_HZ;
use crate::bios::timer::SPEAKER_CHANNEL;

/// The bits of port 0x61 that start the timer's channel 2, and connect it to the speaker.
const SPEAKER_ON: u8 = 0x03;

impl Pc {
    /// Starts a tone of `hz` cycles a second, which lasts until the next one or `nosound`.
    pub fn sound(&mut self, hz: u32) {
        let divisor = CHIP_HZ.checked_div(hz.into()).and_then(|divisor| divisor.try_into().ok());
        self.board.timer.load(SPEAKER_CHANNEL, divisor.unwrap_or(0), self.board.now);
        self.board.system_control |= SPEAKER_ON;
        self.board.speaker.play(self.board.now, hz.into());
    }

    /// Silences the speaker.
    pub fn nosound(&mut self) {
        self.board.system_control &= !SPEAKER_ON;
        self.board.speaker.play(self.board.now, 0.0);
    }

    /// Plays notes of so many hertz (0 is a rest) and milliseconds, in place of what is playing.
    /// It returns at once, and neither moves time nor takes an event.
    pub(crate) fn play_effect(&mut self, notes: &[(u32, u32)]) {
        let mut at = self.board.now;
        for &(hz, ms) in notes {
            self.board.speaker.play(at, hz.into());
            at += Duration::from_millis(ms.into());
        }
        self.board.speaker.play(at, 0.0);
    }

    /// Takes a byte on port 0x61. Keyboard handlers write there too, and must not restart a tone.
    pub(super) fn set_system_control(&mut self, byte: u8) {
        if (std::mem::replace(&mut self.board.system_control, byte) ^ byte) & SPEAKER_ON != 0 {
            self.follow_speaker_ports();
        }
    }

    pub(super) fn follow_speaker_ports(&mut self) {
        let is_on = self.board.system_control & SPEAKER_ON == SPEAKER_ON;
        let hz = if is_on { self.board.timer.speaker_hz() } else { 0.0 };
        self.board.speaker.play(self.board.now, hz);
    }
}
