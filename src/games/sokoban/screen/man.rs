//! The man, who faces the way that he walks.

use super::tiles::{DARK_WOOD, DENIM, PALE_WOOD};
use crate::bgi::*;
use crate::games::sokoban::rules::Direction;
use crate::ui::{Rect, fill};

/// From the front, from behind, and facing right.
const LARGE: [[&str; 3]; 16] = [
    ["     ######     ", "     ######     ", "     #####      "],
    ["    #hhhwhh#    ", "    #hhhhhh#    ", "    #hhhwh#     "],
    ["   #hhhhhwhh#   ", "   #hhhhhhhh#   ", "   #hhhhhwh#    "],
    ["  #hhhhhhhhhh#  ", "  #hhhhhhhhhh#  ", "   #hhhhhhhhh#  "],
    ["   #dssssssd#   ", "   #dddddddd#   ", "   #dddssss##   "],
    ["   #ss#ss#ss#   ", "   #dddddddd#   ", "   #ddsss#s#    "],
    ["   #ssssssss#   ", "   #sdddddds#   ", "   #dssssssss#  "],
    ["    #ssrrss#    ", "    #ssssss#    ", "    #ssssrr##   "],
    ["  ##wb#ss#bw##  ", "  ##wbwwwwbw##  ", "    #wbwww####  "],
    [" #wwwbwwwwbwww# ", " #wwwwbwwbwwww# ", "   #wwbwwwwwss# "],
    [" #ww#bbbbbb#ww# ", " #ww#wwbbww#ww# ", "   #wwbb#wwwss# "],
    [" #ss#bhbbhb#ss# ", " #ss#bbbbbb#ss# ", "   #bbbbb#####  "],
    ["  ###bbbbbb###  ", "  ###bbbbbb###  ", "   #bbbbbbb#    "],
    ["    #bb##bb#    ", "    #bb##bb#    ", "  #bbb##bbb#    "],
    ["   #ddd##ddd#   ", "   #ddd##ddd#   ", "  #ddd# #dddd#  "],
    ["   ##########   ", "   ##########   ", "  ##### ######  "],
];

const SMALL: [[&str; 3]; 8] = [
    ["  hhhh  ", "  hhhh  ", "  hhh   "],
    [" hhhhhh ", " hhhhhh ", " hhhhhh "],
    [" s#ss#s ", " dddddd ", " dds#s  "],
    ["  ssss  ", "  ssss  ", "  ssss  "],
    ["wwbwwbww", "wwbwwbww", " wbwwwws"],
    ["s bbbb s", "s bbbb s", " bbbb   "],
    ["  bbbb  ", "  bbbb  ", " bbbbb  "],
    [" ##  ## ", " ##  ## ", " ## ### "],
];

fn color(letter: u8) -> Option<Color> {
    match letter {
        b'#' => Some(BLACK),
        b'h' => Some(YELLOW),
        b'w' => Some(WHITE),
        b'r' => Some(RED),
        b's' => Some(PALE_WOOD),
        b'd' => Some(DARK_WOOD),
        b'b' => Some(DENIM),
        _ => None,
    }
}

/// Stretches him to fill `place`. A tile is seldom a whole multiple of the picture, and a
/// [`Sprite`](crate::ui::Sprite) would then leave him small.
pub fn draw(pc: &mut Graphics, place: Rect, facing: Direction) {
    let rows: &[_] = if place.width >= LARGE.len() as i32 { &LARGE } else { &SMALL };
    let pose = match facing {
        Direction::Down => 0,
        Direction::Up => 1,
        Direction::Left | Direction::Right => 2,
    };
    let count = rows.len() as i32;
    // Measuring from the middle keeps his two halves alike.
    let edge = |line: i32| place.width / 2 + (line - count / 2) * place.width / count;
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row[pose].bytes()) {
            let x = if facing == Direction::Left { count - 1 - x } else { x };
            let dot = Rect::new(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
            if let Some(color) = color(letter) {
                fill(pc, dot.shifted(place.left, place.top), color);
            }
        }
    }
}
