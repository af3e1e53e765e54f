//! Where the speaker is heard: on the sound device, in a WAV file, in both or in neither.

mod device;
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod output;
mod wav;
mod wave;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::bios::speaker::Tone;
use device::Device;
use wav::WavFile;

/// By default, it is heard nowhere.
#[derive(Default)]
pub struct Sound {
    device: Option<Device>,
    file: Option<WavFile>,
}

impl Sound {
    /// Plays on the device too, for a clock that runs `turbo` times as fast as real time. The device
    /// is not looked for until there is something to play.
    pub fn aloud(self, turbo: u32) -> Self {
        Self { device: Some(Device::new(turbo)), ..self }
    }

    /// Saves the whole run in a WAV file too.
    pub fn saved_in(self, path: &Path) -> Result<Self> {
        Ok(Self { file: Some(WavFile::new(path)?), ..self })
    }

    /// Takes in what the speaker was told up to the machine's time `now`.
    pub(super) fn hear(&mut self, now: Duration, tones: &[Tone]) {
        self.device.iter_mut().for_each(|device| device.hear(now, tones));
        self.file.iter_mut().for_each(|file| file.hear(now, tones));
    }

    /// Notes that the run lasts at least until `end`.
    pub(super) fn last_until(&mut self, end: Duration) {
        self.file.iter_mut().for_each(|file| file.last_until(end));
    }

    pub(super) fn finish(&mut self) -> Result<()> {
        self.device.take().into_iter().for_each(Device::finish);
        self.file.take().map_or(Ok(()), WavFile::finish)
    }
}
