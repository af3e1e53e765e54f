//! The seven colours that the frame and its dialogs leave to a game.

use crate::prelude::*;

/// An open cell.
pub const FLOOR: Color = LIGHTCYAN;
/// An LED segment that is off.
pub const UNLIT: Color = BROWN;
/// The overlay's tints.
pub const SAFE: Color = LIGHTGREEN;
pub const FAIR: Color = MAGENTA;
pub const RISKY: Color = LIGHTMAGENTA;

/// The usual colours of the numbers 1 to 8.
pub const NUMBERS: [Color; 8] = [LIGHTBLUE, GREEN, LIGHTRED, BLUE, RED, CYAN, BLACK, DARKGRAY];

const SHADES: [(Color, [i32; 3]); 7] = [
    (FLOOR, [55, 55, 55]),
    (UNLIT, [10, 0, 0]),
    (SAFE, [30, 58, 30]),
    (FAIR, [58, 55, 32]),
    (RISKY, [61, 37, 30]),
    (LIGHTBLUE, [0, 12, 63]),
    (LIGHTRED, [63, 6, 4]),
];

pub fn set(pc: &mut Pc) {
    for (color, [red, green, blue]) in SHADES {
        let entry = pc.getpalette()[usize::from(color.index())];
        pc.setrgbpalette(entry, red, green, blue);
    }
}
