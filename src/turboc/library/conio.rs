//! `conio.h`.

use super::{Call, Halt, Outcome};

/// Standard output, when it is the screen.
pub fn print(call: &mut Call, bytes: &[u8]) {
    call.pc.print_bytes(bytes);
}

/// A typed line, without its end.
pub fn read_line(call: &mut Call) -> Outcome<Vec<u8>> {
    call.pc.poll_line()?.ok_or(Halt::AwaitsKey)
}
