//! The sound device of Windows and macOS.

use std::time::Duration;

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::device::Playback;

/// Plays until the playback is over. Both systems mix in floating point.
pub fn play(playback: &Playback) -> Result<()> {
    let device = cpal::default_host().default_output_device().context("no sound device")?;
    let format: cpal::StreamConfig = device.default_output_config()?.into();
    let (rate, channels, source) =
        (format.sample_rate, usize::from(format.channels), playback.clone());
    let fill = move |block: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let samples = source.samples(rate, block.len() / channels);
        block.chunks_mut(channels).zip(samples).for_each(|(frame, sample)| frame.fill(sample));
    };
    let stream = device.build_output_stream(format, fill, drop, None)?;
    stream.play()?;
    while !playback.is_over() {
        std::thread::sleep(Duration::from_millis(500));
    }
    Ok(())
}
