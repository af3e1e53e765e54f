//! The speaker, saved in a WAV file that lasts as long as the run.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use hound::{SampleFormat, WavSpec, WavWriter};

use super::wave::{self, Wave};
use crate::bios::speaker::Tone;
use crate::files;

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: 44_100,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// A script can let months go by, and this much takes 318 MB.
const LONGEST: Duration = Duration::from_secs(60 * 60);

pub struct WavFile {
    path: PathBuf,
    wave: Wave,
    /// Where in the file the machine's time is 0. It moves when a program is started again.
    start: Duration,
    now: Duration,
    length: Duration,
}

impl WavFile {
    pub fn new(path: &Path) -> Result<Self> {
        files::check_writable(path).with_context(|| cannot_write(path))?;
        let (wave, zero) = (Wave::new(FORMAT.sample_rate), Duration::ZERO);
        Ok(Self { path: path.to_owned(), wave, start: zero, now: zero, length: zero })
    }

    pub fn hear(&mut self, now: Duration, tones: &[Tone]) {
        if now < std::mem::replace(&mut self.now, now) {
            self.start = self.length.saturating_sub(now);
            self.wave.change(self.length, 0.0);
        }
        for tone in tones.iter().filter(|tone| self.start + tone.at <= LONGEST) {
            self.wave.change(self.start + tone.at, tone.hz);
        }
        self.last_until(now);
    }

    pub fn last_until(&mut self, end: Duration) {
        self.length = self.length.max(self.start + end);
    }

    pub fn finish(mut self) -> Result<()> {
        if self.length > LONGEST {
            files::warn(&format!("{} holds only the first hour", files::name(&self.path)));
        }
        // An effect that has begun is heard to its end.
        let seconds =
            self.length.min(LONGEST).as_secs_f64().max(self.wave.last_change().unwrap_or(0.0));
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut bytes, FORMAT)?;
        for _ in 0..(seconds * f64::from(FORMAT.sample_rate)).round() as u64 {
            writer.write_sample(wave::to_16_bits(self.wave.sample()))?;
        }
        writer.finalize()?;
        files::replace(&self.path, bytes.get_ref()).with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot save the sound in {}", files::name(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::script::Script;
    use crate::host::sound::Sound;
    use crate::{Pc, PowerOff};

    /// The samples that a program leaves in its file.
    fn heard(
        script: &'static str,
        program: impl FnOnce(&mut Pc) -> Result<(), PowerOff>,
    ) -> Vec<i16> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.wav");
        let sound = Sound::default().saved_in(&path).unwrap();
        let script = Script::new(Box::new(script.as_bytes()), "").with_sound(sound);
        let mut pc = Pc::new(Box::new(script), 1);
        program(&mut pc).ok();
        pc.finish().unwrap();
        hound::WavReader::open(path).unwrap().into_samples().map(Result::unwrap).collect()
    }

    fn cycles(samples: &[i16]) -> usize {
        samples.windows(2).filter(|pair| pair[0] > 0 && pair[1] <= 0).count()
    }

    #[test]
    fn notes_and_rests_have_their_pitch_and_their_length() {
        let samples = heard("", |pc| {
            [(440, 1000), (0, 500), (3000, 100), (25_000, 400)].iter().try_for_each(|&(hz, ms)| {
                if hz == 0 {
                    pc.nosound()
                } else {
                    pc.sound(hz)
                }
                pc.delay(ms)
            })
        });
        let between = |from: usize, to: usize| &samples[from * 441 / 10 + 1..to * 441 / 10];
        assert_eq!(samples.len(), 2 * 44_100);
        assert!(cycles(between(0, 1000)).abs_diff(440) <= 1);
        assert!(cycles(between(1500, 1600)).abs_diff(300) <= 1);
        assert!([between(1000, 1500), between(1600, 2000)].concat().iter().all(|&it| it == 0));
    }

    #[test]
    fn a_tone_lasts_through_a_wait_for_a_key() {
        let samples = heard("wait 500\nkey a\nwait 500", |pc| {
            pc.sound(1000);
            pc.getch()?;
            pc.nosound();
            pc.getch().map(drop)
        });
        assert_eq!(samples.len(), 44_100);
        assert!(cycles(&samples).abs_diff(500) <= 1);
    }

    #[test]
    fn an_effect_cuts_short_the_one_before_it_and_outlasts_the_run() {
        let samples = heard("wait 100", |pc| {
            pc.play_effect(&[(100, 200), (5000, 200)]);
            pc.delay(100)?;
            pc.play_effect(&[(1000, 200)]);
            pc.poll().map(drop)
        });
        assert_eq!(samples.len(), 13_230);
        assert!(cycles(&samples).abs_diff(10 + 200) <= 1);
    }
}
