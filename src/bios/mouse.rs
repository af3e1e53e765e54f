//! The mouse, as its driver on interrupt 0x33 reports it.

/// A mouse button, numbered as the driver numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Bit 0 of the driver's answer.
    Left,
    /// Bit 1.
    Right,
    /// Bit 2.
    Middle,
}

/// Where the mouse is and which buttons are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    /// The pixel column under the pointer.
    pub x: i32,
    /// The pixel row under the pointer.
    pub y: i32,
    down: [bool; 3],
}

impl Mouse {
    /// Whether `button` is held.
    pub fn is_down(&self, button: Button) -> bool {
        self.down[button as usize]
    }

    pub(crate) fn set(&mut self, button: Button, down: bool) {
        self.down[button as usize] = down;
    }
}
