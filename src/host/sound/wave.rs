//! A square wave, made from a list of changes of pitch.

use std::collections::VecDeque;
use std::time::Duration;

/// Of full scale. A square wave is loud for its height.
const VOLUME: f64 = 0.15;
/// Programs silence the speaker with a pitch that nobody can hear.
const HIGHEST_HZ: f64 = 19_000.0;

/// An endless stream of samples, from -1 to 1.
pub struct Wave {
    /// Samples a second.
    rate: f64,
    /// The machine's time of the next sample, in seconds.
    pub time: f64,
    /// When each pitch that is still to come begins, in order.
    changes: VecDeque<(f64, f64)>,
    hz: f64,
    /// How far through its cycle the wave is, from 0 to 1.
    phase: f64,
}

impl Wave {
    pub fn new(rate: u32) -> Self {
        Self { rate: rate.into(), time: 0.0, changes: VecDeque::new(), hz: 0.0, phase: 0.0 }
    }

    pub fn set_rate(&mut self, rate: u32) {
        self.rate = rate.into();
    }

    /// Plays `hz` from `at` on, in place of anything that was listed for later.
    pub fn change(&mut self, at: Duration, hz: f64) {
        let at = at.as_secs_f64();
        while self.changes.pop_back_if(|last| last.0 >= at).is_some() {}
        self.changes.push_back((at, if hz > HIGHEST_HZ { 0.0 } else { hz }));
    }

    /// The time of the last change that is still to come.
    pub fn last_change(&self) -> Option<f64> {
        self.changes.back().map(|&(at, _)| at)
    }

    pub fn is_resting(&self) -> bool {
        self.hz == 0.0
    }

    /// Whether there is nothing more to play.
    pub fn is_silent(&self) -> bool {
        self.is_resting() && self.changes.is_empty()
    }

    pub fn sample(&mut self) -> f32 {
        while let Some((_, hz)) = self.changes.pop_front_if(|next| next.0 <= self.time) {
            self.hz = hz;
        }
        self.time += 1.0 / self.rate;
        let step = self.hz / self.rate;
        if step <= 0.0 || step >= 0.5 {
            self.phase = 0.0;
            return 0.0;
        }
        let square = if self.phase < 0.5 { 1.0 } else { -1.0 };
        let edges = soften(self.phase, step) - soften((self.phase + 0.5).fract(), step);
        self.phase = (self.phase + step).fract();
        (VOLUME * (square + edges)) as f32
    }
}

/// What to add to the samples on each side of a rising edge (a polynomial band-limited step, or
/// PolyBLEP). A sharp edge has overtones above half the rate, which would be heard out of tune.
fn soften(phase: f64, step: f64) -> f64 {
    if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    }
}

pub fn to_16_bits(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}
