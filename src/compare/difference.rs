//! Where two screens differ.

use std::fmt::{self, Display, Formatter};

use crate::ui::Rect;
use crate::vga::{HEIGHT, Screen, WIDTH};

/// The side of the squares of pixels by which differences are mapped.
pub const BLOCK: usize = 4;

/// Pixels are compared as they look, so a changed palette counts and a renumbered colour does not.
#[derive(Default, PartialEq)]
pub struct Difference {
    pub count: u32,
    /// The first differing pixel in reading order, and its colours as 0xRRGGBB.
    first: ((usize, usize), [u32; 2]),
    /// Left, top, right and bottom of the box around them all.
    bounds: [usize; 4],
    /// For each block, row by row, whether it holds a differing pixel. Empty if none does.
    blocks: Vec<bool>,
}

impl Difference {
    pub fn between(screens: [&Screen; 2], area: Rect) -> Self {
        let palettes = screens.map(Screen::rgb_palette);
        let mut difference = Self::default();
        let columns = area.left as usize..area.right() as usize + 1;
        for y in area.top as usize..=area.bottom() as usize {
            let rows = screens.map(|screen| screen.row(y));
            if rows[0][columns.clone()] == rows[1][columns.clone()] && palettes[0] == palettes[1] {
                continue;
            }
            for x in columns.clone() {
                let colors = [0, 1].map(|side| palettes[side][usize::from(rows[side][x])]);
                if colors[0] != colors[1] {
                    difference.add(x, y, colors);
                }
            }
        }
        difference
    }

    fn add(&mut self, x: usize, y: usize, colors: [u32; 2]) {
        if self.count == 0 {
            (self.first, self.bounds) = (((x, y), colors), [x, y, x, y]);
            self.blocks = vec![false; WIDTH / BLOCK * HEIGHT / BLOCK];
        }
        let [left, top, right, _] = self.bounds;
        self.bounds = [left.min(x), top, right.max(x), y];
        self.blocks[block_of(x, y)] = true;
        self.count += 1;
    }

    pub fn is_none(&self) -> bool {
        self.count == 0
    }

    /// Whether any pixel differs in the block that holds this one.
    pub fn is_near(&self, x: usize, y: usize) -> bool {
        self.blocks.get(block_of(x, y)) == Some(&true)
    }

    /// The box around the differing pixels, as `(left,top)-(right,bottom)`.
    pub fn place(&self) -> String {
        let [left, top, right, bottom] = self.bounds;
        format!("({left},{top})-({right},{bottom})")
    }
}

fn block_of(x: usize, y: usize) -> usize {
    y / BLOCK * (WIDTH / BLOCK) + x / BLOCK
}

impl Display for Difference {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let ((x, y), [c, port]) = self.first;
        match self.count {
            0 => return f.write_str("the screens are the same"),
            1 => f.write_str("1 pixel differs")?,
            count => write!(f, "{count} pixels differ within {}", self.place())?,
        }
        write!(f, "; ({x},{y}) is #{c:06X} in C and #{port:06X} in the port")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::SCREEN;

    #[test]
    fn only_pixels_inside_the_area_count() {
        let (plain, mut marked) = (Screen::new(), Screen::new());
        for (x, y) in [(9, 10), (30, 10), (10, 12), (39, 19), (40, 19), (20, 20)] {
            marked.set_pixel(x, y, 4);
        }
        let difference = Difference::between([&plain, &marked], Rect::new(10, 10, 30, 10));
        assert_eq!(
            difference.to_string(),
            "3 pixels differ within (10,10)-(39,19); (30,10) is #000000 in C and #AA0000 in the port"
        );
        assert!(difference.is_near(28, 8) && !difference.is_near(27, 8));
    }

    #[test]
    fn pixels_are_compared_as_they_look() {
        let (mut recolored, mut painted) = (Screen::new(), Screen::new());
        recolored.palette_mut().registers[0] = 1;
        assert_eq!(Difference::between([&recolored, &painted], SCREEN).count, 640 * 480);
        painted.rows_mut(0..HEIGHT).fill(1);
        assert!(Difference::between([&recolored, &painted], SCREEN).is_none());
    }
}
