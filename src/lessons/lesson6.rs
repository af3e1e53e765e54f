//! Lesson 6: shapes and the board as data. With
//! both in tables, one function draws any piece,
//! and turning it is a look-up.

use crate::prelude::*;
const SIZE: i32 = 16;

/// Four cells, as x and y from an anchor, with y
/// pointing down; a colour; and the shape that
/// this one turns into.
type Shape = ([i32; 8], Color, usize);

#[rustfmt::skip]
const SHAPES: [Shape; 19] = [
    ([ 0,-2,  0,-1,  0, 0,  1, 0], CYAN,     1),
    ([-1, 0,  0, 0,  1,-1,  1, 0], CYAN,     2),
    ([ 0,-2,  1,-2,  1,-1,  1, 0], CYAN,     3),
    ([-1,-1, -1, 0,  0,-1,  1,-1], CYAN,     0),
    ([ 0,-2,  0,-1,  0, 0,  1,-2], MAGENTA,  5),
    ([-1,-1, -1, 0,  0, 0,  1, 0], MAGENTA,  6),
    ([ 0, 0,  1,-2,  1,-1,  1, 0], MAGENTA,  7),
    ([-1,-1,  0,-1,  1,-1,  1, 0], MAGENTA,  4),
    ([-1, 0,  0,-1,  0, 0,  1, 0], YELLOW,   9),
    ([-1,-1,  0,-2,  0,-1,  0, 0], YELLOW,  10),
    ([-1,-1,  0,-1,  0, 0,  1,-1], YELLOW,  11),
    ([ 0,-2,  0,-1,  0, 0,  1,-1], YELLOW,   8),
    ([-1, 0,  0,-1,  0, 0,  1,-1], BROWN,   13),
    ([ 0,-2,  0,-1,  1,-1,  1, 0], BROWN,   12),
    ([-1,-1,  0,-1,  0, 0,  1, 0], WHITE,   15),
    ([ 0,-1,  0, 0,  1,-2,  1,-1], WHITE,   14),
    ([ 0,-3,  0,-2,  0,-1,  0, 0], RED,     17),
    ([-1, 0,  0, 0,  1, 0,  2, 0], RED,     16),
    ([ 0,-1,  0, 0,  1,-1,  1, 0], BLUE,    18),
];

/// The board's cell (1, 1) is the screen's cell
/// (10, 5). Two sides stay black, as a grid.
fn draw_block(pc: &mut Pc, x: i32, y: i32, color: Color) {
    let left = (x + 9) * SIZE;
    let top = (y + 4) * SIZE;
    pc.setfillstyle(SOLID_FILL, color);
    pc.bar(left + 1, top + 1, left + 15, top + 15);
}

fn draw_shape(pc: &mut Pc, x: i32, y: i32, index: usize) {
    let (xy, color, _) = SHAPES[index];
    for &[dx, dy] in xy.as_chunks().0 {
        draw_block(pc, x + dx, y + dy, color);
    }
}

/// `[x][y]`: 10 columns and 20 rows, counted from
/// 1, in a wall at the sides and the floor.
type Board = [[bool; 22]; 12];
fn init_board() -> Board {
    use std::array::from_fn;
    from_fn(|x| from_fn(|y| x % 11 == 0 || y == 21))
}

/// The wall is drawn too, to show that it is
/// only cells that are already taken.
fn draw_board(pc: &mut Pc, board: &Board) {
    for (x, column) in (0..).zip(board) {
        for (y, &set) in (1..).zip(&column[1..]) {
            let color = if set { LIGHTGRAY } else { DARKGRAY };
            draw_block(pc, x, y, color);
        }
    }
}

/// The preview is 16 more cells of the grid.
fn draw_preview(pc: &mut Pc, index: usize) {
    for x in 14..=17 {
        for y in 3..=6 {
            draw_block(pc, x, y, DARKGRAY);
        }
    }
    draw_shape(pc, 15, 6, index);
}

fn draw_caption(pc: &mut Pc, index: usize) {
    let (_, _, next) = SHAPES[index];
    let text = format!("{index} turns to {next}");
    pc.setfillstyle(SOLID_FILL, BLACK);
    pc.bar(368, 192, 639, 199);
    pc.outtextxy(368, 192, &text);
}

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    pc.initgraph();
    draw_board(pc, &init_board());
    pc.outtextxy(368, 88, "Any key, or Esc");

    for index in 0..19 {
        draw_preview(pc, index);
        draw_caption(pc, index);
        if pc.bioskey(0)? == VK_ESC {
            break;
        }
    }
    pc.closegraph();
    Ok(())
}
