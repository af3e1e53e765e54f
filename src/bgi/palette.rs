//! The drawing colour, the background and the palette.

use super::{BLACK, Call, Color, Graphics, WHITE};
use crate::vga::Palette;

/// The value that leaves a palette register as it is.
const UNCHANGED: i32 = -1;

/// # Colours
///
/// A colour selects one of 16 palette registers, and the register one of 64 entries of the DAC.
/// Changing either recolours what is already on the screen.
///
/// ```
/// # use vgahi::bgi::*;
/// let mut g = Graphics::new();
/// let entry = g.getpalette()[usize::from(BROWN.index())];
/// assert_eq!(entry, 20);
/// g.setrgbpalette(entry, 63, 32, 0); // BROWN is now orange.
/// ```
impl Graphics {
    /// Sets the colour of lines, outlines and text.
    pub fn setcolor(&mut self, color: Color) {
        self.record(|| Call::SetColor(color));
        self.settings.color = color;
    }

    /// The colour of lines, outlines and text.
    pub fn getcolor(&self) -> Color {
        self.settings.color
    }

    /// Makes colour 0 look like `color`. No pixel changes, and clearing still writes 0.
    pub fn setbkcolor(&mut self, color: Color) {
        self.record(|| Call::SetBkColor(color.index().into()));
        self.settings.background = color;
        let registers = &mut self.screen.palette_mut().registers;
        registers[0] = if color == BLACK { 0 } else { registers[usize::from(color.index())] };
    }

    /// The colour last given to `setbkcolor`.
    pub fn getbkcolor(&self) -> Color {
        self.settings.background
    }

    /// The last colour: [`WHITE`].
    pub fn getmaxcolor(&self) -> Color {
        WHITE
    }

    /// Points a colour's register at a DAC entry, 0 to 63. An entry of -1 does nothing.
    pub fn setpalette(&mut self, color: Color, entry: i32) {
        self.record(|| Call::SetPalette(color.index().into(), entry));
        self.set_register(color.index().into(), entry);
    }

    /// Does `setpalette` for each colour in turn, from 0, as far as `entries` goes.
    pub fn setallpalette(&mut self, entries: &[i32]) {
        self.record(|| Call::SetAllPalette(entries.to_vec()));
        for (register, &entry) in entries.iter().take(16).enumerate() {
            self.set_register(register, entry);
        }
    }

    /// The DAC entry of each colour.
    pub fn getpalette(&self) -> [i32; 16] {
        self.screen.palette().registers.map(i32::from)
    }

    /// The DAC entry that each colour has after `initgraph`.
    pub fn getdefaultpalette(&self) -> [i32; 16] {
        Palette::DEFAULT_REGISTERS.map(i32::from)
    }

    /// The number of palette registers: 16.
    pub fn getpalettesize(&self) -> i32 {
        Palette::DEFAULT_REGISTERS.len() as i32
    }

    /// Sets a DAC entry from three values of 0 to 63.
    ///
    /// `entry` is not a colour: [`BROWN`](super::BROWN) is entry 20, and colours 8 to 15 are
    /// entries 56 to 63.
    pub fn setrgbpalette(&mut self, entry: i32, red: i32, green: i32, blue: i32) {
        self.record(|| Call::SetRgbPalette(entry, red, green, blue));
        if let Some(levels) = self.screen.palette_mut().dac.get_mut(usize::from(entry as u8)) {
            *levels = [red, green, blue].map(low_six_bits);
        }
    }

    fn set_register(&mut self, register: usize, entry: i32) {
        if entry != UNCHANGED {
            self.screen.palette_mut().registers[register] = low_six_bits(entry);
        }
    }
}

/// Imitates the card's six-bit registers: a level of 64 is black again.
fn low_six_bits(value: i32) -> u8 {
    value as u8 % 64
}
