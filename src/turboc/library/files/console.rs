//! Where standard input and output lead: to the PC's keyboard and screen, or to our own process's.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::Context;

use super::super::{Halt, Outcome};
use super::END_OF_TEXT;
use crate::turboc::limits;
use crate::vga::font;

const BUFFER_BYTES: usize = 8 << 10;
/// A longer line of redirected input comes in pieces.
const LINE_BYTES: u64 = 64 << 10;

/// A menu whose input has run out would go round for ever.
const MOST_READS_AT_END: u32 = 10_000;

#[derive(Clone, Default)]
pub struct Console {
    /// Whether they are the process's, as with `<` and `>` under DOS.
    pub is_redirected: bool,
    /// The lines that the running call has seen, and how much of them has been read.
    typed: Vec<u8>,
    taken: usize,
    /// Where that call began. If it must wait for a line, it starts again from here.
    mark: usize,
    input_bytes: usize,
    reads_at_end: u32,
    output: Vec<u8>,
    output_bytes: usize,
}

impl Console {
    pub fn new(is_redirected: bool) -> Self {
        Self { is_redirected, ..Self::default() }
    }

    /// The next character of standard input, which stays to be read. From the keyboard, it awaits a
    /// key until it is given a [line](Self::add_line).
    pub fn peek(&mut self) -> Outcome<Option<u8>> {
        if self.taken == self.typed.len() {
            self.typed.drain(..self.mark);
            (self.taken, self.mark) = (self.typed.len(), 0);
            if self.is_redirected { self.read_redirected() } else { Err(Halt::AwaitsKey) }?;
        }
        Ok(self.typed.get(self.taken).copied().filter(|&byte| byte != END_OF_TEXT))
    }

    pub fn advance(&mut self) {
        self.taken += 1;
    }

    pub fn unget(&mut self, byte: u8) {
        self.taken = self.taken.checked_sub(1).unwrap_or_else(|| {
            self.typed.insert(0, byte);
            0
        });
        self.typed[self.taken] = byte;
    }

    /// Drops the rest of the line, as `fflush(stdin)` does.
    pub fn discard(&mut self) {
        let end = self.typed[self.taken..].iter().position(|&byte| byte == b'\n');
        self.taken = end.map_or(self.typed.len(), |end| self.taken + end + 1);
    }

    /// Notes that a library call has returned, or that it is to be made again.
    pub fn end_call(&mut self, is_repeated: bool) {
        if is_repeated { self.taken = self.mark } else { self.mark = self.taken }
    }

    pub fn add_line(&mut self, line: &[u8]) {
        self.typed.extend(line.iter().chain(b"\n"));
    }

    /// What has been written, if it is for the PC's screen.
    pub fn take_for_screen(&mut self) -> Vec<u8> {
        if self.is_redirected { Vec::new() } else { std::mem::take(&mut self.output) }
    }

    fn read_redirected(&mut self) -> Outcome<()> {
        // Someone may be waiting for the prompt.
        self.flush()?;
        let mut line = Vec::new();
        let read = io::stdin().lock().take(LINE_BYTES).read_until(b'\n', &mut line);
        read.context("cannot read standard input")?;
        let marked = line.strip_prefix("\u{feff}".as_bytes()).filter(|_| self.input_bytes == 0);
        let line = marked.unwrap_or(&line);
        self.input_bytes += line.len();
        if self.typed.len() > limits::FILE_BYTES {
            let most = limits::FILE_BYTES >> 20;
            return Err(Halt::Fault(format!("one call reads over {most} MB of standard input")));
        }
        self.reads_at_end = if line.is_empty() { self.reads_at_end + 1 } else { 0 };
        if self.reads_at_end > MOST_READS_AT_END {
            return Err(Halt::Fault(
                "standard input has ended, and the program goes on reading it".into(),
            ));
        }
        let (text, end) =
            line.strip_suffix(b"\r\n").map_or((line, None), |text| (text, Some(b'\n')));
        self.typed
            .extend(text.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).chain(end));
        Ok(())
    }

    pub fn write(&mut self, bytes: &[u8], is_error: bool) -> Outcome<()> {
        if !self.is_redirected {
            self.output.extend(bytes);
            return Ok(());
        }
        self.output_bytes += bytes.len();
        if self.output_bytes > limits::OUTPUT_BYTES {
            let most = limits::OUTPUT_BYTES >> 20;
            return Err(Halt::Fault(format!("the program has printed over {most} MB")));
        }
        if is_error {
            self.flush()?;
            return Ok(send(io::stderr(), bytes)?);
        }
        self.output.extend(bytes);
        if self.output.len() >= BUFFER_BYTES { Ok(self.flush()?) } else { Ok(()) }
    }

    pub fn flush(&mut self) -> anyhow::Result<()> {
        if self.output.is_empty() {
            Ok(())
        } else {
            send(io::stdout(), &std::mem::take(&mut self.output))
        }
    }
}

/// A pipe gets the bytes themselves. A terminal gets the PC's characters, and so never an escape.
fn send(mut stream: impl Write + IsTerminal, bytes: &[u8]) -> anyhow::Result<()> {
    let shown = |&byte: &u8| match byte {
        b'\n' | b'\r' | b'\t' | 7 | 8 => char::from(byte),
        _ => Some(font::decode(byte)).filter(|it| !it.is_control()).unwrap_or(' '),
    };
    let bytes = match stream.is_terminal() {
        true => bytes.iter().map(shown).collect::<String>().into_bytes(),
        false if cfg!(windows) => super::with_carriage_returns(bytes),
        false => bytes.to_vec(),
    };
    stream
        .write_all(&bytes)
        .and_then(|()| stream.flush())
        .context("cannot write the program's output")
}
