//! The timer chip, on ports 0x40 to 0x43. Its channel 0 raises interrupt 8, and its channel 2 gives
//! the speaker's pitch.

use std::time::Duration;

use super::clock::{CHIP_HZ, COUNTS_PER_TICK, counts_at, time_of_count};

pub const CLOCK_CHANNEL: usize = 0;
pub const SPEAKER_CHANNEL: usize = 2;

/// Interrupts come at most 18,643 times a second, which was more than a PC could serve.
const SMALLEST_CLOCK_DIVISOR: u64 = 64;

/// Which bytes of its 16 bits a channel's port takes and gives.
#[derive(Clone, Copy, Default, PartialEq)]
enum Access {
    Low,
    High,
    #[default]
    LowThenHigh,
}

#[derive(Clone, Copy, Default)]
struct Channel {
    /// The channel counts down from this, again and again. 0 stands for 65536.
    reload: u16,
    /// The chip's count when it was given that.
    since: u64,
    access: Access,
    low_byte_written: Option<u8>,
    high_byte_to_read: Option<u8>,
    latched: Option<u16>,
}

impl Channel {
    fn divisor(self) -> u64 {
        if self.reload == 0 { COUNTS_PER_TICK } else { self.reload.into() }
    }

    fn count(self, now: Duration) -> u16 {
        (self.divisor() - (counts_at(now) - self.since) % self.divisor()) as u16
    }
}

#[derive(Clone, Default)]
pub struct Timer([Channel; 3]);

impl Timer {
    /// Takes a byte on port 0x43.
    pub fn control(&mut self, byte: u8, now: Duration) {
        let Some(channel) = self.0.get_mut(usize::from(byte >> 6)) else { return };
        (channel.low_byte_written, channel.high_byte_to_read) = (None, None);
        match byte >> 4 & 3 {
            0 => channel.latched = Some(channel.count(now)),
            1 => channel.access = Access::Low,
            2 => channel.access = Access::High,
            _ => channel.access = Access::LowThenHigh,
        }
    }

    pub fn write(&mut self, number: usize, byte: u8, now: Duration) {
        let channel = &mut self.0[number];
        let reload = match (channel.access, channel.low_byte_written.take()) {
            (Access::Low, _) => [byte, 0],
            (Access::High, _) => [0, byte],
            (Access::LowThenHigh, Some(low)) => [low, byte],
            (Access::LowThenHigh, None) => return channel.low_byte_written = Some(byte),
        };
        self.load(number, u16::from_le_bytes(reload), now);
    }

    /// At the usual rate, a channel falls back into step with the machine's ticks.
    pub fn load(&mut self, number: usize, reload: u16, now: Duration) {
        let since = if reload == 0 { 0 } else { counts_at(now) };
        self.0[number] = Channel { reload, since, ..self.0[number] };
    }

    pub fn read(&mut self, number: usize, now: Duration) -> u8 {
        let channel = &mut self.0[number];
        if let Some(high) = channel.high_byte_to_read.take() {
            return high;
        }
        let [low, high] = channel.latched.take().unwrap_or(channel.count(now)).to_le_bytes();
        channel.high_byte_to_read = (channel.access == Access::LowThenHigh).then_some(high);
        if channel.access == Access::High { high } else { low }
    }

    pub fn speaker_hz(&self) -> f64 {
        CHIP_HZ as f64 / self.0[SPEAKER_CHANNEL].divisor() as f64
    }

    fn clock_divisor(&self) -> u64 {
        self.0[CLOCK_CHANNEL].divisor().max(SMALLEST_CLOCK_DIVISOR)
    }

    /// How many interrupts have come at the present rate, up to `time`.
    pub fn interrupts_by(&self, time: Duration) -> u64 {
        (counts_at(time) - self.0[CLOCK_CHANNEL].since) / self.clock_divisor()
    }

    /// When the first interrupt after `time` comes.
    pub fn next_interrupt(&self, time: Duration) -> Duration {
        let counts = (self.interrupts_by(time) + 1) * self.clock_divisor();
        time_of_count(self.0[CLOCK_CHANNEL].since + counts)
    }
}
