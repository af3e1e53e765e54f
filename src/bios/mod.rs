//! What the BIOS and Turbo C's run-time library give a program: key codes, the timer, the mouse,
//! console text and `rand`. A program reaches them through [`Pc`](crate::Pc).

pub(crate) mod clock;
pub(crate) mod console;
mod key;
pub(crate) mod keyboard;
pub(crate) mod layout;
mod mouse;
mod rand;
pub(crate) mod speaker;

pub use self::rand::{RAND_MAX, TurboRand};
pub use clock::{CLK_TCK, Handler, Interrupt, TIMER};
pub use key::*;
pub use mouse::{Button, Mouse};
