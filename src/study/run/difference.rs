//! Where two screens differ.

use std::fmt::{self, Display, Formatter};

use crate::ui::Rect;
use crate::vga::{HEIGHT, Screen, WIDTH};

/// Differences are mapped on a screen of 640x480, in squares of this side.
pub const BLOCK: usize = 4;

/// Pixels are compared as they look, so a changed palette counts and a renumbered colour does not.
/// They are the first screen's pixels: if the other is in a different mode, it is stretched to fit.
#[derive(Clone, Default, PartialEq)]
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
    /// With an `area`, only the pixels inside it count.
    pub fn between(screens: [&Screen; 2], area: Option<Rect>) -> Self {
        let palettes = screens.map(Screen::colors);
        let is_same_palette = palettes[0] == palettes[1];
        let [(width, height), (other_width, other_height)] = screens.map(Screen::resolution);
        let mut difference = Self::default();
        for y in 0..height {
            let rows = [screens[0].row(y), screens[1].row(y * other_height / height)];
            if is_same_palette && rows[0] == rows[1] {
                continue;
            }
            for x in 0..width {
                let indices = [rows[0][x], rows[1][x * other_width / width]];
                let colors = [palettes[0][indices[0] as usize], palettes[1][indices[1] as usize]];
                if colors[0] != colors[1] && area.is_none_or(|it| it.contains(x as i32, y as i32)) {
                    difference.add(x, y, colors);
                    difference.blocks[block_of(x * WIDTH / width, y * HEIGHT / height)] = true;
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
        self.count += 1;
    }

    pub fn is_none(&self) -> bool {
        self.count == 0
    }

    /// Whether any pixel differs in the block that holds this pixel of the map.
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
    use crate::bgi::*;

    #[test]
    fn differing_pixels_are_counted_and_placed() {
        let (plain, mut marked) = (Graphics::new(), Graphics::new());
        for (x, y) in [(30, 10), (10, 12), (39, 19)] {
            marked.putpixel(x, y, RED);
        }
        let difference = Difference::between([plain.screen(), marked.screen()], None);
        assert_eq!(
            difference.to_string(),
            "3 pixels differ within (10,10)-(39,19); (30,10) is #000000 in C and #AA0000 in the port"
        );
        assert!(difference.is_near(28, 8) && !difference.is_near(27, 8));
    }

    #[test]
    fn pixels_are_compared_as_they_look() {
        let (mut recolored, mut painted) = (Graphics::new(), Graphics::new());
        recolored.setbkcolor(BLUE);
        assert_eq!(
            Difference::between([recolored.screen(), painted.screen()], None).count,
            640 * 480
        );
        painted.setfillstyle(SOLID_FILL, BLUE);
        painted.bar(0, 0, 639, 479);
        assert!(Difference::between([recolored.screen(), painted.screen()], None).is_none());
    }
}
