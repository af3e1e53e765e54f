//! The man, who faces the way that he walks.

use super::palette::{DARK_WOOD, DENIM, PALE_WOOD};
use crate::bgi::*;
use crate::games::sokoban::rules::Direction;
use crate::ui::{Rect, fill};

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Facing(Direction),
    Cheering,
}

/// From the front, from behind, facing right, and cheering.
const LARGE: [[&str; 4]; 16] = [
    ["     ######     ", "     ######     ", "     #####      ", "     ######     "],
    ["    #hhhwhh#    ", "    #hhhhhh#    ", "    #hhhwh#     ", " ## #hhhwhh# ## "],
    ["   #hhhhhwhh#   ", "   #hhhhhhhh#   ", "   #hhhhhwh#    ", "#ss#hhhhhwhh#ss#"],
    ["  #hhhhhhhhhh#  ", "  #hhhhhhhhhh#  ", "   #hhhhhhhhh#  ", "#s#hhhhhhhhhh#s#"],
    ["   #dssssssd#   ", "   #dddddddd#   ", "   #dddssss##   ", "#ww#dssssssd#ww#"],
    ["   #ss#ss#ss#   ", "   #dddddddd#   ", "   #ddsss#s#    ", "#ww#ss#ss#ss#ww#"],
    ["   #ssssssss#   ", "   #sdddddds#   ", "   #dssssssss#  ", "#ww#ssssssss#ww#"],
    ["    #ssrrss#    ", "    #ssssss#    ", "    #ssssrr##   ", " #ww#srrrrs#ww# "],
    ["  ##wb#ss#bw##  ", "  ##wbwwwwbw##  ", "    #wbwww####  ", " #wwwb#rr#bwww# "],
    [" #wwwbwwwwbwww# ", " #wwwwbwwbwwww# ", "   #wwbwwwwwss# ", "  #wwbwwwwbww#  "],
    [" #ww#bbbbbb#ww# ", " #ww#wwbbww#ww# ", "   #wwbb#wwwss# ", "   ##bbbbbb##   "],
    [" #ss#bhbbhb#ss# ", " #ss#bbbbbb#ss# ", "   #bbbbb#####  ", "    #bhbbhb#    "],
    ["  ###bbbbbb###  ", "  ###bbbbbb###  ", "   #bbbbbbb#    ", "    #bbbbbb#    "],
    ["    #bb##bb#    ", "    #bb##bb#    ", "  #bbb##bbb#    ", "    #bb##bb#    "],
    ["   #ddd##ddd#   ", "   #ddd##ddd#   ", "  #ddd# #dddd#  ", "   #ddd##ddd#   "],
    ["   ##########   ", "   ##########   ", "  ##### ######  ", "   ##########   "],
];

const SMALL: [[&str; 4]; 8] = [
    ["  hhhh  ", "  hhhh  ", "  hhh   ", "  hhhh  "],
    [" hhhhhh ", " hhhhhh ", " hhhhhh ", "shhhhhhs"],
    [" s#ss#s ", " dddddd ", " dds#s  ", "ws#ss#sw"],
    ["  ssss  ", "  ssss  ", "  ssss  ", "w srrs w"],
    ["wwbwwbww", "wwbwwbww", " wbwwwws", " wbwwbw "],
    ["s bbbb s", "s bbbb s", " bbbb   ", "  bbbb  "],
    ["  bbbb  ", "  bbbb  ", " bbbbb  ", "  bbbb  "],
    [" ##  ## ", " ##  ## ", " ## ### ", " ##  ## "],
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

/// Stretches him to fill `place`, which is seldom a whole multiple of the picture.
pub fn draw(pc: &mut Graphics, place: Rect, pose: Pose) {
    let rows: &[_] = if place.width >= LARGE.len() as i32 { &LARGE } else { &SMALL };
    let column = match pose {
        Pose::Facing(Direction::Down) => 0,
        Pose::Facing(Direction::Up) => 1,
        Pose::Facing(Direction::Left | Direction::Right) => 2,
        Pose::Cheering => 3,
    };
    let count = rows.len() as i32;
    // Measuring from the middle keeps his two halves alike.
    let edge = |line: i32| place.width / 2 + (line - count / 2) * place.width / count;
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row[column].bytes()) {
            let x = if pose == Pose::Facing(Direction::Left) { count - 1 - x } else { x };
            let dot = Rect::new(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
            if let Some(color) = color(letter) {
                fill(pc, dot.shifted(place.left, place.top), color);
            }
        }
    }
}
