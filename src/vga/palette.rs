//! From colour index to light, in the VGA's two steps.

use super::Mode;

/// Red, green and blue, six bits each.
pub type Levels = [u8; 3];

/// A colour index selects a register, and the register selects an entry of the DAC. With 256
/// colours, the indices that have no register are entries themselves.
#[derive(Clone, PartialEq)]
pub struct Palette {
    /// Six bits each.
    pub registers: [u8; 16],
    pub dac: [Levels; 256],
}

impl Palette {
    /// The registers as the BIOS sets them. Colour 6 takes entry 20, to be brown and not olive.
    pub const DEFAULT_REGISTERS: [u8; 16] =
        [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

    /// The palette that the BIOS loads with a mode.
    pub fn new(mode: Mode) -> Self {
        let (color, registers): (fn(u8) -> Levels, _) = match (mode.depth, mode.height) {
            (8, _) => (mcga_color, std::array::from_fn(|index| index as u8)),
            (_, 200) => (cga_color, std::array::from_fn(|index| cga_entry(index as u8))),
            _ => (ega_color, Self::DEFAULT_REGISTERS),
        };
        let entries = if mode.depth == 8 { 256 } else { 64 };
        let dac = std::array::from_fn(|n| if n < entries { color(n as u8) } else { [0; 3] });
        let mut palette = Self { registers, dac };
        match mode.depth {
            1 => palette.registers[1] = registers[15],
            2 => palette.choose_cga_colors(true, true),
            _ => {}
        }
        palette
    }

    /// Sets colours 1 to 3 to the CGA's green, red and brown, or its cyan, magenta and grey.
    pub fn choose_cga_colors(&mut self, with_blue: bool, bright: bool) {
        for index in 1..4 {
            self.registers[usize::from(index)] =
                cga_entry(2 * index + u8::from(with_blue) + 8 * u8::from(bright));
        }
    }

    /// Makes colour 0 one of the CGA's sixteen.
    pub fn choose_cga_background(&mut self, color: u8) {
        self.registers[0] = cga_entry(color % 16);
    }

    /// The entry of the DAC that a colour index selects.
    pub fn entry(&self, index: u8) -> u8 {
        self.registers.get(usize::from(index)).copied().unwrap_or(index)
    }

    /// A colour index as 0xRRGGBB.
    pub fn rgb(&self, index: u8) -> u32 {
        let levels = self.dac[usize::from(self.entry(index))];
        let [red, green, blue] = levels.map(|six| six << 2 | six >> 4);
        u32::from_be_bytes([0, red, green, blue])
    }
}

/// The EGA's colour `n`: its bits are `rgbRGB`, capitals at two thirds and the others at one third.
fn ega_color(n: u8) -> Levels {
    [2, 1, 0].map(|bit| 42 * (n >> bit & 1) + 21 * (n >> (bit + 3) & 1))
}

/// In the modes of 200 rows, brightness is bit 4 of an entry's number.
fn cga_entry(color: u8) -> u8 {
    color % 8 + color / 8 * 16
}

fn cga_color(entry: u8) -> Levels {
    standard_color(entry % 8 + entry / 16 % 2 * 8)
}

fn standard_color(color: u8) -> Levels {
    ega_color(Palette::DEFAULT_REGISTERS[usize::from(color)])
}

/// The 256 colours of mode 0x13: the standard sixteen, sixteen greys, and nine wheels of 24 hues.
fn mcga_color(entry: u8) -> Levels {
    const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
    /// The five levels that each wheel mixes: three saturations at each of three brightnesses.
    const WHEELS: [[u8; 5]; 9] = [
        [0, 16, 31, 47, 63],
        [31, 39, 47, 55, 63],
        [45, 49, 54, 58, 63],
        [0, 7, 14, 21, 28],
        [14, 17, 21, 24, 28],
        [20, 22, 24, 26, 28],
        [0, 4, 8, 12, 16],
        [8, 10, 12, 14, 16],
        [11, 12, 13, 15, 16],
    ];
    /// The level of red around a wheel that starts at blue. Green and blue follow by thirds.
    const RED: [usize; 24] =
        [0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0];
    match usize::from(entry) {
        ..16 => standard_color(entry),
        n @ 16..32 => [GREYS[n - 16]; 3],
        n @ 32..248 => [0, 16, 8].map(|lead| WHEELS[(n - 32) / 24][RED[(n - 32 + lead) % 24]]),
        _ => [0; 3],
    }
}
