//! What the library remembers of the PC's devices, beside the [`Pc`](crate::Pc) itself.

use std::time::Duration;

use super::graphics::Bgi;
use super::pace::{self, Pace};
use super::vectors::Vectors;
use super::{Call, Outcome, WRAPS, clock, interrupts};
use crate::bios::C80;
use crate::turboc::memory::Value;

#[derive(Clone)]
pub struct Devices {
    /// Whether there is a window or a script. Then a program that never asks for input is given
    /// events anyway, so that a script can take its picture and end it.
    pub can_get_input: bool,
    /// Whether `closegraph` has wiped a picture that the user had not yet answered with a key.
    pub wiped_unseen_picture: bool,
    has_started: bool,
    pub(super) drew_since_key: bool,
    pub(super) pace: Pace,
    pub(super) vectors: Vectors,
    pub(super) bgi: Bgi,
    /// The text mode that `textmode` last set.
    pub(super) text_mode: i32,
    /// The machine's tick at which the program started.
    pub(super) first_tick: u64,
    /// The time since 1970 at that tick.
    pub(super) start: Duration,
    /// What `getpass` has so far.
    pub(super) password: Option<Vec<u8>>,
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            can_get_input: true,
            wiped_unseen_picture: false,
            has_started: false,
            drew_since_key: false,
            pace: Pace::default(),
            vectors: Vectors::default(),
            bgi: Bgi::default(),
            text_mode: C80,
            first_tick: 0,
            start: Duration::ZERO,
            password: None,
        }
    }
}

/// Called when the fuel is out, as it is before the program's first instruction.
pub fn refuel(call: &mut Call) -> Outcome {
    if std::mem::replace(&mut call.library.devices.has_started, true) {
        pace::end_slice(call)?;
    } else {
        clock::start(call);
        interrupts::start(call);
        call.put_ints(WRAPS, &[1]);
        pace::start_slice(call);
    }
    Ok(Value::NONE)
}
