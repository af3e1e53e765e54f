//! `setactivepage` and `setvisualpage`: a second page of video memory.

use crate::vga::{HEIGHT, Screen, WIDTH};

/// The machine has one screen, so the pages take turns in it: the active one while the program
/// draws, and the visual one while it waits, which is when a screen is shown.
#[derive(Default)]
pub struct Pages {
    pub active: Page,
    pub visual: Page,
    on_screen: Page,
    /// The pixels of the other page; empty until it is first used.
    spare: Vec<u8>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Page(bool);

impl Page {
    pub fn new(number: i32) -> Self {
        Self(number % 2 != 0)
    }
}

impl Pages {
    pub fn bring(&mut self, page: Page, screen: &mut Screen) {
        if std::mem::replace(&mut self.on_screen, page) != page {
            self.spare.resize(WIDTH * HEIGHT, 0);
            screen.rows_mut(0..HEIGHT).swap_with_slice(&mut self.spare);
        }
    }
}
