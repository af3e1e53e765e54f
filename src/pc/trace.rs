//! A program's BGI calls, as it makes them: written to a draw script for `--trace`, and passed on
//! for `compare` to show.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::Pc;
use crate::bgi::Call;

#[derive(Default)]
pub struct Trace {
    file: Option<ScriptFile>,
    listener: Option<Box<dyn FnMut(Vec<Call>)>>,
}

impl Trace {
    pub fn finish(self) -> Result<()> {
        self.file.map_or(Ok(()), |file| file.fault.context("the trace was cut short"))
    }
}

impl Pc {
    /// From now on, writes every BGI call to a draw script.
    pub(crate) fn trace_to(&mut self, path: &Path) -> Result<()> {
        let file =
            File::create(path).with_context(|| format!("cannot trace to {}", path.display()))?;
        self.trace.file =
            Some(ScriptFile { out: BufWriter::new(file), owes_reset: false, fault: Ok(()) });
        self.graphics.start_log();
        Ok(())
    }

    /// From now on, hands over the BGI calls each time that the program has drawn and then waits.
    pub(crate) fn pass_calls_to(&mut self, listener: impl FnMut(Vec<Call>) + 'static) {
        self.trace.listener = Some(Box::new(listener));
        self.graphics.start_log();
    }

    pub(super) fn write_trace(&mut self) {
        let calls = self.graphics.take_log();
        // What a program draws on its way out, once it is switched off, was never seen.
        if calls.is_empty() || self.stop.is_some() {
            return;
        }
        if let Some(file) = self.trace.file.as_mut().filter(|file| file.fault.is_ok()) {
            file.fault = file.write(&calls);
        }
        if let Some(listener) = &mut self.trace.listener {
            listener(calls);
        }
    }
}

struct ScriptFile {
    out: BufWriter<File>,
    /// `initgraph` and `closegraph` both reset the screen. That is written only once a call follows,
    /// so that the script draws the program's last picture, and not the empty screen after it.
    owes_reset: bool,
    /// A full disk ends the trace, not the program; it is reported at the end.
    fault: io::Result<()>,
}

impl ScriptFile {
    fn write(&mut self, calls: &[Call]) -> io::Result<()> {
        for call in calls {
            if matches!(call, Call::InitGraph() | Call::CloseGraph()) {
                self.owes_reset = true;
                continue;
            }
            if std::mem::take(&mut self.owes_reset) {
                writeln!(self.out, "{}", Call::InitGraph())?;
            }
            writeln!(self.out, "{call}")?;
        }
        self.out.flush()
    }
}
