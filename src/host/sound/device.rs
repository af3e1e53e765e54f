//! The speaker, played as the program runs. The device has a thread of its own, and is open only
//! while there is something to play. Without one, all is silent.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::output;
use super::wave::Wave;
use crate::bios::speaker::Tone;

/// How many seconds the wave is kept behind the machine. A device takes its samples in blocks, and
/// without this margin a note would begin and end only where a block does.
const MARGIN: f64 = 0.025;
/// A wave that has fallen behind catches up in a rest, unless it is this many seconds late.
const LONGEST_LAG: f64 = 0.25;
/// The device is closed after this many seconds of silence.
const LONGEST_SILENCE: f64 = 5.0;
/// A device that is missing, or was unplugged, is looked for again at the first note after this long.
const BETWEEN_TRIES: Duration = Duration::from_secs(3);
/// Time for the margin and the device's buffer to be played.
const TAIL: Duration = Duration::from_millis(100);

/// What the program's thread and the device's share.
#[derive(Clone)]
pub struct Playback(Arc<Mutex<State>>);

struct State {
    wave: Wave,
    /// The machine's time when it gave the first tone that has come since the last block.
    latest: Option<f64>,
    /// For how many seconds the wave has had nothing to play.
    silence: f64,
    device: Status,
}

impl State {
    fn silent(device: Status) -> Self {
        Self { wave: Wave::new(1), latest: None, silence: 0.0, device }
    }
}

#[derive(PartialEq)]
enum Status {
    Closed,
    Open,
    /// It could not be opened at this moment, or stopped working.
    Failed(Instant),
}

impl Playback {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(State::silent(Status::Closed))))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The next `count` samples, at `rate` a second.
    pub fn samples(&self, rate: u32, count: usize) -> Vec<f32> {
        let mut state = self.lock();
        state.wave.set_rate(rate);
        // The device's clock drifts from the machine's, and the machine's may stall or jump.
        let longest_lag = if state.wave.is_resting() { 2.0 * MARGIN } else { LONGEST_LAG };
        if let Some(latest) = state.latest.take()
            && !(0.0..longest_lag).contains(&(latest - state.wave.time))
        {
            state.wave.time = latest - MARGIN;
        }
        let seconds = count as f64 / f64::from(rate);
        state.silence = if state.wave.is_silent() { state.silence + seconds } else { 0.0 };
        (0..count).map(|_| state.wave.sample()).collect()
    }

    /// Whether the device should now be closed. If so, the next tone opens it again.
    pub fn is_over(&self) -> bool {
        let mut state = self.lock();
        let is_over = state.silence > LONGEST_SILENCE;
        if is_over {
            state.device = Status::Closed;
        }
        is_over
    }
}

pub struct Device {
    playback: Playback,
    turbo: u32,
}

impl Device {
    pub fn new(turbo: u32) -> Self {
        Self { playback: Playback::new(), turbo }
    }

    pub fn hear(&mut self, now: Duration, tones: &[Tone]) {
        if tones.is_empty() || !self.playback.list(now, tones, self.turbo) {
            return;
        }
        let playback = self.playback.clone();
        std::thread::spawn(move || {
            if output::play(&playback).is_err() {
                playback.fail(Instant::now());
            }
        });
    }

    /// Lets the last note be heard.
    pub fn finish(self) {
        let state = self.playback.lock();
        let is_sounding = state.device == Status::Open && state.silence < TAIL.as_secs_f64();
        drop(state);
        if is_sounding {
            std::thread::sleep(TAIL);
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.playback.lock().wave.change(Duration::ZERO, 0.0);
    }
}

impl Playback {
    /// Adds changes to the wave, and says whether the device has to be opened for them.
    fn list(&self, now: Duration, tones: &[Tone], turbo: u32) -> bool {
        let mut state = self.lock();
        let is_audible = tones.iter().any(|tone| tone.hz > 0.0);
        let is_heard = match state.device {
            Status::Open => true,
            Status::Closed => is_audible,
            Status::Failed(then) => is_audible && then.elapsed() >= BETWEEN_TRIES,
        };
        if !is_heard {
            return false;
        }
        tones.iter().for_each(|tone| state.wave.change(tone.at / turbo, tone.hz));
        state.latest.get_or_insert((now / turbo).as_secs_f64());
        state.silence = 0.0;
        std::mem::replace(&mut state.device, Status::Open) != Status::Open
    }

    /// Forgets what the device did not play, which would otherwise be heard when it comes back.
    fn fail(&self, when: Instant) {
        *self.lock() = State::silent(Status::Failed(when));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_keeps_its_length_though_the_device_takes_samples_in_blocks() {
        let (playback, mut samples) = (Playback::new(), Vec::new());
        for ms in 7000..7300 {
            let at = Duration::from_millis(ms);
            match ms {
                7003 => assert!(playback.list(at, &[Tone { at, hz: 997.0 }], 1)),
                7050 => assert!(!playback.list(at, &[Tone { at, hz: 0.0 }], 1)),
                _ if ms % 20 == 0 => samples.extend(playback.samples(10_000, 200)),
                _ => {}
            }
        }
        let sounding = samples.iter().filter(|&&sample| sample != 0.0).count();
        assert!(sounding.abs_diff(470) <= 2, "{sounding}");
    }

    #[test]
    fn the_device_is_open_only_while_there_is_something_to_play() {
        let playback = Playback::new();
        let tell = |hz| playback.list(Duration::ZERO, &[Tone { at: Duration::ZERO, hz }], 1);
        assert_eq!([tell(0.0), tell(440.0), tell(0.0)], [false, true, false]);
        for _ in 0..7 {
            playback.samples(100, 100);
        }
        assert!(playback.is_over() && tell(440.0));
    }

    #[test]
    fn a_device_that_failed_is_looked_for_again_after_a_while() {
        let playback = Playback::new();
        let tell = |hz| playback.list(Duration::ZERO, &[Tone { at: Duration::ZERO, hz }], 1);
        assert!(tell(440.0));
        playback.fail(Instant::now());
        assert!(!tell(440.0) && playback.lock().wave.is_silent());
        playback.fail(Instant::now() - BETWEEN_TRIES);
        assert_eq!([tell(0.0), tell(440.0)], [false, true]);
    }
}
