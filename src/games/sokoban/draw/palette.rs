//! The warehouse's own shades.

use crate::bgi::*;

// The colours that the dialogs leave free, named for the shades that `set_palette` gives them.
pub const WOOD: Color = BROWN;
pub const DARK_WOOD: Color = MAGENTA;
pub const PALE_WOOD: Color = LIGHTMAGENTA;
pub const DENIM: Color = LIGHTBLUE;
pub const BRICK: Color = LIGHTRED;
pub const STONE: Color = LIGHTCYAN;

/// Each with its red, green and blue, and the nearest colour of the usual palette.
const SHADES: [(Color, [i32; 3], Color); 6] = [
    (WOOD, [49, 31, 11], BROWN),
    (DARK_WOOD, [21, 10, 5], BLACK),
    (PALE_WOOD, [62, 49, 30], YELLOW),
    (DENIM, [12, 30, 60], LIGHTBLUE),
    (BRICK, [41, 16, 11], RED),
    (STONE, [26, 27, 30], DARKGRAY),
];

pub fn set_palette(pc: &mut Graphics) {
    for (color, [red, green, blue], _) in SHADES {
        let entry = pc.getpalette()[usize::from(color.index())];
        pc.setrgbpalette(entry, red, green, blue);
    }
}

/// What stands in for a colour where the palette is not ours to set.
pub fn in_usual_palette(color: Color) -> Color {
    SHADES.iter().find(|(shade, ..)| *shade == color).map_or(color, |&(.., usual)| usual)
}
