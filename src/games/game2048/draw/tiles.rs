//! How a tile looks.

use crate::prelude::*;
use crate::ui::{self, Rect};

// The seven colours that the frame and the dialogs leave free.
const CREAM: Color = LIGHTCYAN;
const AMBER: Color = BROWN;
const ORANGE: Color = LIGHTRED;
const ROSE: Color = LIGHTMAGENTA;
const VIOLET: Color = MAGENTA;
const SKY: Color = LIGHTBLUE;
const LIME: Color = LIGHTGREEN;

const SHADES: [(Color, [i32; 3]); 7] = [
    (CREAM, [61, 55, 40]),
    (AMBER, [63, 43, 15]),
    (ORANGE, [60, 26, 7]),
    (ROSE, [56, 13, 20]),
    (VIOLET, [35, 17, 51]),
    (SKY, [12, 31, 59]),
    (LIME, [39, 55, 14]),
];

/// The face and the number of each tile from 2 up: once round the rainbow to the gold of 2048, and
/// then the dark tiles, each with a rim in the colour of its number.
#[rustfmt::skip]
const COLORS: [(Color, Color); 17] = [
    (WHITE, DARKGRAY), (CREAM, DARKGRAY), (AMBER, BLACK), (ORANGE, WHITE), // 2 to 16
    (ROSE, WHITE), (VIOLET, WHITE), (SKY, WHITE), (CYAN, WHITE),           // 32 to 256
    (GREEN, WHITE), (LIME, BLACK), (YELLOW, BLACK),                        // 512 to 2048
    (RED, YELLOW), (BLUE, YELLOW), (BLACK, YELLOW),                        // 4096 to 16384
    (RED, WHITE), (BLUE, WHITE), (BLACK, WHITE),                           // 32768 to 131072
];
/// Where the dark tiles begin in the list, and how many there are. Larger tiles go round them again.
const FIRST_DARK: usize = 11;
const DARK_TILES: usize = COLORS.len() - FIRST_DARK;

/// A number that would have fewer pixels than this for each digit is shortened, as in `16K`.
const NARROWEST_DIGIT: i32 = 9;

/// A digit of the small stroked font at its natural size. The last third of its pitch is blank.
const DIGIT_PITCH: i32 = 6;
const DIGIT_HEIGHT: i32 = 6;
/// How far below the top of its line the middle of such a digit is.
const DIGIT_MIDDLE: i32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    pub value: u32,
    pub area: Rect,
}

pub fn set_palette(pc: &mut Graphics) {
    for (color, [red, green, blue]) in SHADES {
        let entry = pc.getpalette()[usize::from(color.index())];
        pc.setrgbpalette(entry, red, green, blue);
    }
}

impl Tile {
    pub fn draw(&self, pc: &mut Graphics) {
        let area = self.area;
        let index = self.value.ilog2() as usize - 1;
        let (face, ink) =
            COLORS[index.min(FIRST_DARK + index.saturating_sub(FIRST_DARK) % DARK_TILES)];
        rounded(pc, area.shifted(2, 2), BLACK);
        rounded(pc, area, face);
        ui::dither(pc, Rect::new(area.left + 3, area.top + 1, area.width - 6, 3), WHITE);
        ui::dither(pc, Rect::new(area.left + 2, area.bottom() - 3, area.width - 4, 4), DARKGRAY);
        if index >= FIRST_DARK {
            rounded(pc, area, ink);
            rounded(pc, area.inset(2), face);
        }
        draw_number(pc, area, &self.number(), ink);
    }

    fn number(&self) -> String {
        let whole = self.value.to_string();
        match self.value.ilog2() {
            _ if whole.len() as i32 * NARROWEST_DIGIT <= self.area.width * 5 / 6 => whole,
            20.. => format!("{}M", self.value >> 20),
            14.. => format!("{}K", self.value >> 10),
            _ => whole,
        }
    }
}

/// An empty cell.
pub fn draw_hollow(pc: &mut Graphics, area: Rect) {
    pc.setfillpattern([0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55], DARKGRAY);
    rounded_bar(pc, area);
}

fn rounded(pc: &mut Graphics, area: Rect, color: Color) {
    pc.setfillstyle(SOLID_FILL, color);
    rounded_bar(pc, area);
}

fn rounded_bar(pc: &mut Graphics, area: Rect) {
    pc.bar(area.left, area.top + 4, area.right(), area.bottom() - 4);
    for (row, indent) in [(0, 4), (1, 2), (2, 1), (3, 1)] {
        for y in [area.top + row, area.bottom() - row] {
            pc.bar(area.left + indent, y, area.right() - indent, y);
        }
    }
}

/// Writes a number as large as fits, narrowing its digits if there are many. A stroked font has only
/// thin lines, so it is made bold as DOS programs did it: by writing it many times, a pixel apart.
fn draw_number(pc: &mut Graphics, area: Rect, digits: &str, color: Color) {
    let room = (area.width - area.width / 12) / digits.len() as i32;
    let pitch = room.min(area.height * 5 / 12);
    let height = (area.height * 3 / 8).min(pitch * 9 / 5);
    let pen = (pitch + 13) / 9;
    pc.settextstyle(SMALL_FONT, HORIZ_DIR, USER_CHAR_SIZE);
    pc.setusercharsize(pitch, DIGIT_PITCH, height, DIGIT_HEIGHT);
    pc.settextjustify(LEFT_TEXT, TOP_TEXT);
    pc.setcolor(color);
    let (x, y) = area.middle();
    let left = x - (pc.textwidth(digits) - pitch / 3 + pen) / 2;
    let top = y - height * DIGIT_MIDDLE / DIGIT_HEIGHT - pen / 2;
    for (dx, dy) in nib(pen) {
        pc.outtextxy(left + dx, top + dy, digits);
    }
}

/// The pixels under a round pen that is so many across.
fn nib(pen: i32) -> impl Iterator<Item = (i32, i32)> {
    let square = (0..pen * pen).map(move |n| (n % pen, n / pen));
    square.filter(move |(x, y)| (2 * x + 1 - pen).pow(2) + (2 * y + 1 - pen).pow(2) <= pen * pen)
}

/// The game's picture in the launcher, of tiles that look well in the usual palette.
pub fn picture(pc: &mut Pc, area: Rect) {
    const VALUES: [[u32; 3]; 2] = [[0, 2, 16], [2048, 512, 128]];
    const PITCH: i32 = 57;
    ui::fill(pc, area, DARKGRAY);
    let grid = area.centered(3 * PITCH, 2 * PITCH);
    for (top, row) in (grid.top..).step_by(PITCH as usize).zip(VALUES) {
        for (left, value) in (grid.left..).step_by(PITCH as usize).zip(row) {
            let area = Rect::new(left, top, PITCH, PITCH).inset(2);
            if value == 0 { draw_hollow(pc, area) } else { Tile { value, area }.draw(pc) }
        }
    }
}
