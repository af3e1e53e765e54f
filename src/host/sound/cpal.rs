//! The sound device of Windows and macOS.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result};
use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::device::Playback;

/// Plays until the playback is over, or the device fails. Both systems mix in floating point.
pub fn play(playback: &Playback) -> Result<()> {
    let device = cpal::default_host().default_output_device().context("no sound device")?;
    let format: cpal::StreamConfig = device.default_output_config()?.into();
    let (rate, channels, source) =
        (format.sample_rate, usize::from(format.channels), playback.clone());
    let fill = move |block: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let samples = source.samples(rate, block.len() / channels);
        block.chunks_mut(channels).zip(samples).for_each(|(frame, sample)| frame.fill(sample));
    };
    let (report, faults) = mpsc::channel();
    let on_fault = move |fault: cpal::Error| {
        // After these, the stream plays on.
        if !matches!(fault.kind(), DeviceChanged | RealtimeDenied | Xrun) {
            report.send(fault).ok();
        }
    };
    let stream = device.build_output_stream(format, fill, on_fault, None)?;
    stream.play()?;
    while !playback.is_over() {
        if let Ok(fault) = faults.recv_timeout(Duration::from_millis(500)) {
            return Err(fault.into());
        }
    }
    Ok(())
}
