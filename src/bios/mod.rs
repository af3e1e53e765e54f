//! What the BIOS, the system board and Turbo C's run-time library give a program: key codes, the
//! timer, the mouse, console text and `rand`. A program reaches them through [`Pc`](crate::Pc).

pub(crate) mod clock;
pub(crate) mod console;
mod interrupt;
mod key;
pub(crate) mod keyboard;
pub(crate) mod layout;
mod mouse;
pub(crate) mod mouse_driver;
mod rand;
pub(crate) mod regs;
pub(crate) mod rom;
pub(crate) mod speaker;
pub(crate) mod timer;
pub(crate) mod video;

pub use self::rand::{RAND_MAX, TurboRand};
pub use clock::CLK_TCK;
pub use interrupt::{Handler, Interrupt, KEYBOARD, MOUSE, TIMER};
pub use key::*;
pub use mouse::{Button, Mouse};
pub use regs::Regs;

/// For `textmode`: 40 columns.
pub const C40: i32 = 1;
/// For `textmode`: 80 columns.
pub const C80: i32 = 3;
/// For `textmode`: 80 columns and 50 rows.
pub const C4350: i32 = 64;
/// The bit of a text attribute that makes characters blink.
pub const BLINK: u8 = crate::vga::BLINK;
