//! From colour index to light, in the VGA's two steps.

/// A colour index selects a register, and the register selects an entry of the DAC.
#[derive(Clone, PartialEq)]
pub struct Palette {
    /// Six bits each.
    pub registers: [u8; 16],
    /// Red, green and blue, six bits each. The card has 256 entries; a register reaches these 64.
    pub dac: [[u8; 3]; 64],
}

impl Palette {
    /// The registers as the BIOS sets them. Colour 6 takes entry 20, to be brown and not olive.
    pub const DEFAULT_REGISTERS: [u8; 16] =
        [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

    pub fn new() -> Self {
        Self {
            registers: Self::DEFAULT_REGISTERS,
            dac: std::array::from_fn(|n| ega_color(n as u8)),
        }
    }

    /// Each colour index as 0xRRGGBB.
    pub fn rgb(&self) -> [u32; 16] {
        self.registers.map(|entry| {
            let [red, green, blue] = self.dac[usize::from(entry)].map(|six| six << 2 | six >> 4);
            u32::from_be_bytes([0, red, green, blue])
        })
    }
}

/// The EGA's colour `n`: its bits are `rgbRGB`, capitals at two thirds and the others at one third.
fn ega_color(n: u8) -> [u8; 3] {
    [2, 1, 0].map(|bit| 42 * (n >> bit & 1) + 21 * (n >> (bit + 3) & 1))
}
