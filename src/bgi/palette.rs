//! The drawing colour, the background and the palette.

use super::{BLACK, Call, Color, Graphics};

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
    #[track_caller]
    pub fn setcolor(&mut self, color: Color) {
        self.record(|| Call::SetColor(color));
        self.settings.color = color;
        self.settings.ink = self.ink(color);
    }

    /// A colour as the mode's pixels hold it. Imitates the CGA's driver, which draws the colours
    /// that it lacks in its last one.
    pub(super) fn ink(&self, color: Color) -> u8 {
        let last = self.screen.mode().last_color();
        (color.index() & last.max(15)).min(last)
    }

    /// The colour of lines, outlines and text.
    pub fn getcolor(&self) -> Color {
        self.settings.color
    }

    /// Makes colour 0 look like `color`. No pixel changes, and clearing still writes 0.
    #[track_caller]
    pub fn setbkcolor(&mut self, color: Color) {
        self.record(|| Call::SetBkColor(color.index().into()));
        self.settings.background = color;
        let (is_cga, index) = (self.has_cga_palette(), self.ink(color));
        let palette = self.screen.palette_mut();
        if is_cga {
            palette.choose_cga_background(color.index());
        } else {
            palette.registers[0] = if color == BLACK { 0 } else { palette.entry(index) };
        }
    }

    /// The colour last given to `setbkcolor`.
    pub fn getbkcolor(&self) -> Color {
        self.settings.background
    }

    /// The last colour: [`WHITE`](super::WHITE), where there are sixteen.
    pub fn getmaxcolor(&self) -> Color {
        Color::from_index(if self.is_window() { 15 } else { self.screen.mode().last_color() })
    }

    /// Points a colour's register at a DAC entry, 0 to 63. An entry of -1 does nothing.
    #[track_caller]
    pub fn setpalette(&mut self, color: Color, entry: i32) {
        self.record(|| Call::SetPalette(color.index().into(), entry));
        self.set_register(usize::from(color.index() % 16), entry);
    }

    /// Does `setpalette` for each colour in turn, from 0, as far as `entries` goes.
    #[track_caller]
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
        self.default_registers.map(i32::from)
    }

    /// The number of palette registers that can be set: 16, or on a CGA only the background's.
    pub fn getpalettesize(&self) -> i32 {
        if self.has_cga_palette() { 1 } else { 16 }
    }

    /// Sets a DAC entry from three values of 0 to 63.
    ///
    /// `entry` is not a colour: [`BROWN`](super::BROWN) is entry 20, and colours 8 to 15 are
    /// entries 56 to 63.
    #[track_caller]
    pub fn setrgbpalette(&mut self, entry: i32, red: i32, green: i32, blue: i32) {
        self.record(|| Call::SetRgbPalette(entry, red, green, blue));
        self.screen.palette_mut().dac[usize::from(entry as u8)] =
            [red, green, blue].map(low_six_bits);
    }

    fn set_register(&mut self, register: usize, entry: i32) {
        if entry != UNCHANGED && !self.has_cga_palette() {
            self.screen.palette_mut().registers[register] = low_six_bits(entry);
        }
    }
}

/// Imitates the card's six-bit registers: a level of 64 is black again.
fn low_six_bits(value: i32) -> u8 {
    value as u8 % 64
}
