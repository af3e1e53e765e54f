//! A program's calls to the screen as data: written to a draw script for `--trace`, passed on to a
//! listener, and made again.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::Pc;
use crate::bgi::Call;
use crate::bios::{C80, Regs};
use crate::files;
use crate::vga::Origin;

type Listener = dyn FnMut(Vec<(Call, Origin)>);

#[derive(Default)]
pub struct Trace {
    file: Option<ScriptFile>,
    listener: Option<Box<Listener>>,
}

impl Trace {
    pub fn finish(self) -> Result<()> {
        self.file.map_or(Ok(()), |file| file.fault.context("the trace was cut short"))
    }
}

impl Pc {
    /// From now on, writes every call to a draw script.
    pub(crate) fn trace_to(&mut self, path: &Path) -> Result<()> {
        let file = files::replace_and_keep_open(path, &[])
            .with_context(|| format!("cannot trace to {}", files::name(path)))?;
        self.trace.file =
            Some(ScriptFile { out: BufWriter::new(file), owed: Some(Owed::Start), fault: Ok(()) });
        self.graphics.start_log();
        Ok(())
    }

    /// From now on, hands over the calls each time that the program has drawn and then waits.
    pub(crate) fn pass_calls_to(&mut self, listener: impl FnMut(Vec<(Call, Origin)>) + 'static) {
        self.trace.listener = Some(Box::new(listener));
        self.graphics.start_log();
    }

    /// Makes a call.
    pub(crate) fn apply(&mut self, call: &Call) {
        match *call {
            Call::CloseGraph() => self.closegraph(),
            Call::ClrEol() => self.clreol(),
            Call::ClrScr() => self.clrscr(),
            Call::Cputs(ref text) => self.cputs(text),
            Call::DelLine() => self.delline(),
            Call::GotoXy(x, y) => self.gotoxy(x, y),
            Call::InitGraph() => self.initgraph(),
            Call::InitGraphWith(driver, mode) => self.initgraph_with(driver, mode),
            Call::InitWindow(width, height) => self.initwindow(width, height),
            Call::InsLine() => self.insline(),
            Call::Int10([ax, bx, cx, dx], ref buffer) => {
                self.int10(Regs::new(ax, bx, cx, dx), &mut buffer.clone());
            }
            Call::OutPortB(port, byte) => self.outportb(port, byte),
            Call::PeekB(segment, offset) => _ = self.peekb(segment, offset),
            Call::PokeB(segment, offset, byte) => self.pokeb(segment, offset, byte),
            Call::Printf(ref text) => self.print(text),
            Call::PutText(l, t, r, b, ref cells) => _ = self.puttext(l, t, r, b, cells),
            Call::SetGraphMode(mode) => self.setgraphmode(mode),
            Call::TextAttr(attribute) => self.textattr(attribute),
            Call::TextBackground(color) => self.textbackground(color),
            Call::TextColor(color) => self.set_text_ink(color),
            Call::TextMode(mode) => self.textmode(mode),
            Call::Window(l, t, r, b) => self.window(l, t, r, b),
            _ => self.graphics.apply(call),
        }
    }

    pub(super) fn write_trace(&mut self) {
        if self.trace.file.is_none() && self.trace.listener.is_none() {
            return;
        }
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
    owed: Option<Owed>,
    /// A full disk ends the trace, not the program; it is reported at the end.
    fault: io::Result<()>,
}

/// A change of mode, which is written only once a call follows. So the script draws the program's
/// last picture, and not the empty screen after it.
enum Owed {
    /// A program starts in text mode, but a script as after `initgraph`.
    Start,
    CloseGraph,
    Mode(Call),
}

impl ScriptFile {
    fn write(&mut self, calls: &[(Call, Origin)]) -> io::Result<()> {
        for (call, _) in calls {
            match call {
                Call::CloseGraph() => self.owed = Some(Owed::CloseGraph),
                _ if call.sets_mode() => self.owed = Some(Owed::Mode(call.clone())),
                _ => {
                    if let Some(change) = self.owed.take().and_then(|owed| owed.before(call)) {
                        writeln!(self.out, "{change}")?;
                    }
                    writeln!(self.out, "{call}")?;
                }
            }
        }
        self.out.flush()
    }
}

impl Owed {
    /// What to write before this call.
    fn before(self, call: &Call) -> Option<Call> {
        match self {
            Self::Mode(change) => Some(change),
            Self::Start if call.is_bgi() => None,
            Self::Start | Self::CloseGraph => Some(Call::TextMode(C80)),
        }
    }
}
