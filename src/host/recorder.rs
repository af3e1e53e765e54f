//! Writes down what another host hands out, as a script that replays it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::script::{Head, Looks};
use super::{Event, Host, Picture, Probe, Stop, View};
use crate::files;

/// A longer run of waits goes on in a new line, which keeps it within what a script may say.
const LONGEST_RUN: u32 = 1_000_000;

pub struct Recorder {
    host: Box<dyn Host>,
    probe: Probe,
    file: BufWriter<File>,
    /// A run of equal waits that is not written yet: its milliseconds and its length. A window
    /// gives hundreds a second, and a program may count them, so they are all kept.
    waits: (u32, u32),
    looks: Looks,
    /// A full disk ends the recording, not the game; it is reported at the end.
    fault: io::Result<()>,
}

impl Recorder {
    pub fn create(path: &Path, head: Head, host: Box<dyn Host>, probe: Probe) -> Result<Self> {
        let mut lines = Vec::new();
        head.write(&mut lines)?;
        let file = files::replace_and_keep_open(path, &lines)
            .map(BufWriter::new)
            .with_context(|| format!("cannot record to {}", files::name(path)))?;
        Ok(Self { host, probe, file, waits: (0, 0), looks: Looks::default(), fault: Ok(()) })
    }

    fn note_wait(&mut self, ms: u32) {
        if self.waits.0 != ms || self.waits.1 == LONGEST_RUN {
            self.write("");
        }
        self.waits = (ms, self.waits.1 + 1);
    }

    /// Writes any waits and then `text`, all the way to the file, so that a kill loses nothing.
    fn write(&mut self, text: &str) {
        let waits = match std::mem::take(&mut self.waits) {
            (_, 0) => String::new(),
            (ms, 1) => format!("wait {ms}\n"),
            (ms, times) => format!("wait {ms} {times}\n"),
        };
        if self.fault.is_ok() {
            self.fault = write!(self.file, "{waits}{text}").and_then(|()| self.file.flush());
        }
    }
}

impl Host for Recorder {
    fn next_event(&mut self, view: &mut View) -> Result<Event, Stop> {
        self.looks = Looks::default();
        let event = self.host.next_event(view)?;
        match event {
            _ if self.probe.is_asking() => {}
            Event::Wait(ms) => self.note_wait(ms),
            _ => self.write(&format!("{event}\n")),
        }
        Ok(event)
    }

    fn delay(&mut self, view: &mut View, time: Duration) -> Result<(), Stop> {
        self.host.delay(view, time)
    }

    fn serve(&mut self, view: &mut View) -> Result<bool, Stop> {
        self.looks.for_cancel += 1;
        let cancel = self.host.serve(view);
        if !matches!(cancel, Ok(false)) {
            self.write(&format!("cancel {}\n", self.looks.for_cancel));
        }
        cancel
    }

    fn take_break(&mut self) -> bool {
        self.looks.for_break += 1;
        let pressed = self.host.take_break();
        if pressed {
            self.write(&format!("break {}\n", self.looks.for_break));
        }
        pressed
    }

    fn set_whole_pixels(&mut self, on: bool) {
        self.host.set_whole_pixels(on);
    }

    fn show(&mut self, picture: Option<&Picture>) {
        self.host.show(picture);
    }

    fn copy(&mut self, text: &str) -> bool {
        self.host.copy(text)
    }

    fn paste(&mut self) -> Option<String> {
        self.host.paste()
    }

    fn is_replay(&self) -> bool {
        self.host.is_replay()
    }

    fn note(&mut self, fact: &str) {
        self.write(&format!("found {fact}\n"));
    }

    fn recall(&mut self) -> Option<String> {
        self.host.recall()
    }

    fn finish(&mut self) -> Result<()> {
        self.write("");
        let finished = self.host.finish();
        std::mem::replace(&mut self.fault, Ok(()))
            .context("the recording was cut short")
            .and(finished)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pc;
    use crate::host::script::Script;

    /// After how many of its delays a program that polls now and then finds Ctrl+Break.
    fn delays_until_break(host: Box<dyn Host>) -> Option<u32> {
        let mut pc = Pc::new(host, 1);
        let found = (1..50).find(|count| {
            pc.delay(1).ok();
            if count % 5 == 0 {
                pc.poll().ok();
            }
            pc.take_break()
        });
        pc.finish().unwrap();
        found
    }

    #[test]
    fn ctrl_break_is_replayed_where_it_was_found() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("recording");
        let script = Box::new(Script::new(Box::new(&b"tick 2\nkey ctrl+break"[..]), ""));
        let recorder = Recorder::create(&path, Head::default(), script, Probe::default()).unwrap();
        assert_eq!(delays_until_break(Box::new(recorder)), Some(15));
        let mut replay = Script::open(&path).unwrap();
        replay.read_head().unwrap();
        assert_eq!(delays_until_break(Box::new(replay)), Some(15));
    }
}
