//! Reading and writing by handle, on which `stdio.h` and `io.h` are both built.

use super::call::Argument;
use super::files::{Error, Handle, STDIN};
use super::scanf::Input;
use super::{Call, Halt, Outcome, STREAMS, conio};
use crate::turboc::limits;
use crate::turboc::memory::{Pointer, Value};

/// A `FILE *`. The array `_streams` has a byte for each handle.
#[derive(Clone, Copy)]
pub struct Stream(pub Handle);

impl Argument for Stream {
    fn from_value(value: Value, call: &mut Call) -> Self {
        if value.pointer().is_null() {
            call.mistake("this file is a null pointer, as fopen gives when it cannot open one");
        }
        Self::of(value.pointer())
    }
}

impl Stream {
    pub fn of(file: Pointer) -> Self {
        Self(file.linear().wrapping_sub(STREAMS.linear()) as Handle)
    }

    pub fn pointer(self) -> Pointer {
        STREAMS.carried(self.0 as i64)
    }

    pub fn next(mut self, call: &mut Call) -> Outcome<Option<u8>> {
        Ok(self.peek(call)?.inspect(|_| self.advance(call)))
    }

    /// At most `most` bytes. With `by_line`, it stops after a line's end.
    pub fn read(self, call: &mut Call, most: usize, by_line: bool) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.len() < most.min(limits::FILE_BYTES) && !(by_line && bytes.ends_with(b"\n")) {
            let Some(byte) = self.next(call)? else { break };
            bytes.push(byte);
        }
        call.charge(bytes.len());
        Ok(bytes)
    }

    /// Says whether the file could be written to.
    pub fn write(self, call: &mut Call, bytes: &[u8]) -> Outcome<bool> {
        let is_written = call.library.files.write(self.0, bytes)?;
        let shown = call.library.files.console.take_for_screen();
        if !shown.is_empty() {
            conio::print(call, &shown);
        }
        Ok(is_written)
    }

    /// Drops the rest of the typed line, if this is the keyboard.
    pub fn discard_typed(self, call: &mut Call) {
        if self.0 == STDIN {
            call.library.files.console.discard();
        }
    }
}

impl Input for Stream {
    fn peek(&mut self, call: &mut Call) -> Outcome<Option<u8>> {
        match call.library.files.peek(self.0) {
            Err(Halt::AwaitsKey) => {
                let line = conio::read_line(call)?;
                call.library.files.console.add_line(&line);
                call.library.files.peek(self.0)
            }
            next => next,
        }
    }

    fn advance(&mut self, call: &mut Call) {
        call.library.files.advance(self.0);
    }
}

impl Call<'_> {
    /// What a routine returns for a result: its value or, with `errno` set, `failure`.
    pub fn or_else(
        &mut self,
        result: Result<impl Into<Value>, Error>,
        failure: impl Into<Value>,
    ) -> Outcome {
        result.map(Into::into).or_else(|error| {
            let code = error.check_limits()? as i32;
            self.set_errno(code);
            self.put_ints(super::DOS_ERRNO, &[code]);
            Ok(failure.into())
        })
    }

    /// Does something to the files. The result of a failure is -1.
    pub fn with_files<T: Into<Value>>(
        &mut self,
        action: impl FnOnce(&mut super::Files) -> Result<T, Error>,
    ) -> Outcome {
        let result = action(&mut self.library.files);
        self.or_else(result, -1)
    }
}
