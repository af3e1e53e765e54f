//! `--trace`: a program's BGI calls, written as a draw script.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::bgi::Call;

pub struct Trace {
    file: BufWriter<File>,
    /// A full disk ends the trace, not the program; it is reported at the end.
    fault: io::Result<()>,
}

impl Trace {
    pub fn create(path: &Path) -> Result<Self> {
        let file =
            File::create(path).with_context(|| format!("cannot trace to {}", path.display()))?;
        Ok(Self { file: BufWriter::new(file), fault: Ok(()) })
    }

    pub fn write(&mut self, calls: &[Call]) {
        if self.fault.is_ok() {
            let written = calls.iter().try_for_each(|call| writeln!(self.file, "{call}"));
            self.fault = written.and_then(|()| self.file.flush());
        }
    }

    pub fn finish(self) -> Result<()> {
        self.fault.context("the trace was cut short")
    }
}
