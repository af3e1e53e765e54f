//! Tetris: the twin of `tetris.c`, function for
//! function, under the same names in Rust's style.
//! What C keeps in globals is handed to the
//! functions that need it, ahead of the arguments
//! that they have in C.

use crate::prelude::*;
use Direction::*;
use std::{cell::Cell, rc::Rc};

/// The screen is a grid of 40 cells by 30.
const SIZE: i32 = 16;
const COLUMNS: i32 = 10;
const ROWS: i32 = 20;
const EMPTY: Color = DARKGRAY;
const LANDED: Color = WHITE;
#[derive(Clone, Copy)]
enum Direction { Left, Right, Down }

/// Four cells, as x and y from an anchor, with y
/// pointing down; a colour; and the shape that
/// this one turns into.
struct Shape {
    xy: [i32; 8],
    color: Color,
    next: usize,
}

const fn shape(xy: [i32; 8], color: Color,
               next: usize) -> Shape {
    Shape { xy, color, next }
}

/// Seven pieces, in all their turns.
const SHAPES: [Shape; 19] = [
    shape([ 0,-2,  0,-1,  0, 0,  1, 0], CYAN,     1),
    shape([-1, 0,  0, 0,  1,-1,  1, 0], CYAN,     2),
    shape([ 0,-2,  1,-2,  1,-1,  1, 0], CYAN,     3),
    shape([-1,-1, -1, 0,  0,-1,  1,-1], CYAN,     0),
    shape([ 0,-2,  0,-1,  0, 0,  1,-2], MAGENTA,  5),
    shape([-1,-1, -1, 0,  0, 0,  1, 0], MAGENTA,  6),
    shape([ 0, 0,  1,-2,  1,-1,  1, 0], MAGENTA,  7),
    shape([-1,-1,  0,-1,  1,-1,  1, 0], MAGENTA,  4),
    shape([-1, 0,  0,-1,  0, 0,  1, 0], YELLOW,   9),
    shape([-1,-1,  0,-2,  0,-1,  0, 0], YELLOW,  10),
    shape([-1,-1,  0,-1,  0, 0,  1,-1], YELLOW,  11),
    shape([ 0,-2,  0,-1,  0, 0,  1,-1], YELLOW,   8),
    shape([-1, 0,  0,-1,  0, 0,  1,-1], BROWN,   13),
    shape([ 0,-2,  0,-1,  1,-1,  1, 0], BROWN,   12),
    shape([-1,-1,  0,-1,  0, 0,  1, 0], WHITE,   15),
    shape([ 0,-1,  0, 0,  1,-2,  1,-1], WHITE,   14),
    shape([ 0,-3,  0,-2,  0,-1,  0, 0], RED,     17),
    shape([-1, 0,  0, 0,  1, 0,  2, 0], RED,     16),
    shape([ 0,-1,  0, 0,  1,-1,  1, 0], BLUE,    18),
];

/// The landed cells, as `[x][y]`, counted from 1,
/// in a wall at the sides and floor.
type Board = [[bool; 22]; 12];

#[derive(Default)]
struct Globals {
    board: Board,
    /// The falling shape, the cell of its anchor,
    /// and the shape in the preview.
    cur_shape: usize, sx: i32, sy: i32, next: usize,
    score: i32, speed: i32,
    ln_next_level_score: i32,
    /// Ticks since the piece last fell.
    timer_counter: Rc<Cell<i32>>,
}

/// Counts a tick, and passes it on.
fn newtimer(g: &Globals, oldtimer: Handler) -> Handler {
    let counter = g.timer_counter.clone();
    Handler::from(move || {
        counter.set(counter.get() + 1);
        oldtimer.call();
    })
}

/// Handlers run only inside the calls that read
/// input or wait, so nothing needs disable().
fn set_timer(pc: &mut Pc, int_proc: Handler) {
    pc.setvect(TIMER, int_proc);
}

fn kill_timer(pc: &mut Pc, oldtimer: Handler) {
    pc.setvect(TIMER, oldtimer);
}

/// A label in a box. All three are in pixels.
fn msg_board(pc: &mut Pc, x: i32, y: i32,
             width: i32, sz_msg: &str) {
    pc.setcolor(WHITE);
    pc.rectangle(x, y, x + width, y + SIZE);
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.outtextxy(x + width / 2, y, sz_msg);
}

/// A number on a green bar with a shadow.
fn num_board(pc: &mut Pc, x: i32, y: i32,
             width: i32, num: i32) {
    let right = x + width;
    let bottom = y + SIZE;
    let text = num.to_string();
    pc.setfillstyle(SOLID_FILL, GREEN);
    pc.bar(x, y, right, bottom);
    pc.setcolor(YELLOW);
    pc.line(x + 1, bottom + 1, right, bottom + 1);
    pc.line(right, y + 1, right, bottom + 1);
    pc.setcolor(RED);
    pc.settextjustify(RIGHT_TEXT, TOP_TEXT);
    pc.outtextxy(right, y + 1, &text);
}

/// It leaves the text at size 2, for the rest.
fn welcome(pc: &mut Pc)
           -> Result<(), PowerOff> {
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 8);
    pc.setcolor(YELLOW);
    pc.outtextxy(320, 120, "TETRIS");
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    pc.setcolor(WHITE);
    pc.outtextxy(320, 240, "Press any key, twice");
    pc.setcolor(GREEN);
    pc.outtextxy(320, 312, "Arrows move, Up turns");
    pc.outtextxy(320, 336, "End pauses, Esc ends");
    pc.bioskey(0)?;
    pc.cleardevice();
    Ok(())
}

/// The board's cell (1, 1) is the screen's cell
/// (10, 5). Two sides stay black, as a grid.
fn draw_block(pc: &mut Pc,
              x: i32, y: i32) {
    let left = (x + 9) * SIZE;
    let top = (y + 4) * SIZE;
    pc.bar(left + 1, top + 1, left + 15, top + 15);
}

/// Cells above the board are not drawn. To erase
/// a shape is to draw it in the empty colour.
fn draw_shape(pc: &mut Pc, index: usize,
              sx: i32, sy: i32, color: Color) {
    let xy = SHAPES[index].xy;
    pc.setfillstyle(SOLID_FILL, color);
    for i in (0..8).step_by(2) {
        if sy + xy[i + 1] >= 1 {
            draw_block(pc, sx + xy[i], sy + xy[i + 1]);
        }
    }
}

fn new_game(pc: &mut Pc, g: &mut Globals) {
    for x in 0..=COLUMNS + 1 {
        for y in 0..=ROWS + 1 {
            g.board[x as usize][y as usize] =
                !(1..=COLUMNS).contains(&x) || y > ROWS;
        }
    }
    (g.score, g.speed) = (0, 0);
    g.ln_next_level_score = 30;

    pc.setfillstyle(SOLID_FILL, BLACK);
    pc.bar(160, 80, 320, 400);
    pc.setcolor(WHITE);
    pc.rectangle(160, 80, 320, 400);
    pc.setfillstyle(SOLID_FILL, EMPTY);
    for y in 1..=ROWS {
        for x in 1..=COLUMNS {
            draw_block(pc, x, y);
        }
    }
    for y in 3..=6 {
        for x in 14..=17 {
            draw_block(pc, x, y);
        }
    }
    msg_board(pc, 352, 80, 112, "Next");
    msg_board(pc, 352, 224, 112, "Speed");
    num_board(pc, 352, 243, 112, g.speed);
    msg_board(pc, 352, 288, 112, "Score");
    num_board(pc, 352, 307, 112, g.score);
}

/// Each of the seven pieces gets four of the 28
/// numbers, however many turns it has.
fn get_next_shape(pc: &mut Pc) -> usize {
    let i = pc.rand() as usize % 28;
    if i < 12 {
        return i;
    }
    if i < 24 { 12 + (i - 12) / 2 } else { 18 }
}

/// Would the shape overlap the wall or a landed
/// cell? The sides count even above the board, or
/// a piece could hang on a top corner. The name
/// is spelt as in the original.
fn confilict(board: &Board, shape_index: usize,
             x: i32, y: i32) -> bool {
    let xy = SHAPES[shape_index].xy;
    for i in (0..8).step_by(2) {
        let (cx, cy) = (x + xy[i], y + xy[i + 1]);
        if !(1..=COLUMNS).contains(&cx) {
            return true;
        }
        if cy >= 1 && board[cx as usize][cy as usize] {
            return true;
        }
    }
    false
}

fn moveable(board: &Board, shape_index: usize,
            mut x: i32, mut y: i32,
            dir: Direction) -> bool {
    match dir {
        Left => x -= 1,
        Right => x += 1,
        Down => y += 1,
    }
    !confilict(board, shape_index, x, y)
}

/// Erase, step, draw: all the animation there is.
/// `move` is a word of Rust's, hence the `r#`.
fn r#move(pc: &mut Pc, shape_index: usize,
          x: &mut i32, y: &mut i32,
          dir: Direction) {
    let color = SHAPES[shape_index].color;
    draw_shape(pc, shape_index, *x, *y, EMPTY);
    match dir {
        Left => *x -= 1,
        Right => *x += 1,
        Down => *y += 1,
    }
    draw_shape(pc, shape_index, *x, *y, color);
}

/// Can it turn, if nudged aside by `offset`?
fn rollable(board: &Board, shape_index: usize,
            x: i32, y: i32,
            offset: &mut i32) -> bool {
    const NUDGES: [i32; 5] = [0, -1, 1, -2, 2];
    let turned = SHAPES[shape_index].next;
    for nudge in NUDGES {
        *offset = nudge;
        if !confilict(board, turned, x + *offset, y) {
            return true;
        }
    }
    false
}

fn roll(pc: &mut Pc, shape_index: &mut usize,
        x: &mut i32, y: i32,
        offset: i32) {
    let color = SHAPES[*shape_index].color;
    draw_shape(pc, *shape_index, *x, y, EMPTY);
    *shape_index = SHAPES[*shape_index].next;
    *x += offset;
    draw_shape(pc, *shape_index, *x, y, color);
}

fn row_full(board: &Board, y: i32) -> bool {
    for x in 1..=COLUMNS {
        if !board[x as usize][y as usize] {
            return false;
        }
    }
    true
}

/// Only the cells that change are drawn. Row 1 is
/// copied down, but not emptied.
fn delete_row(pc: &mut Pc, board: &mut Board, y: i32) {
    for y in (2..=y).rev() {
        for x in 1..=COLUMNS {
            let column = &mut board[x as usize];
            let above = column[y as usize - 1];
            if column[y as usize] != above {
                column[y as usize] = above;
                pc.setfillstyle(SOLID_FILL,
                    if above { LANDED } else { EMPTY });
                draw_block(pc, x, y);
            }
        }
    }
}

/// A piece with its anchor in row y can fill that
/// row and the three above. Returns how many.
fn delete_rows(pc: &mut Pc, board: &mut Board,
               y: i32) -> i32 {
    let mut num = 0;
    for row in y - 3..=y {
        if row >= 1 && row_full(board, row) {
            delete_row(pc, board, row);
            num += 1;
        }
    }
    num
}

/// 1, 2, 3 or 4 rows score 1, 3, 6 or 10.
fn bonus(num: i32) -> i32 {
    num * (num + 1) / 2
}

fn check_game_over(board: &Board) -> bool {
    for x in 1..=COLUMNS {
        if board[x as usize][1] {
            return true;
        }
    }
    false
}

/// Returns true if the player wants another.
fn game_over(pc: &mut Pc) -> Result<bool, PowerOff> {
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.setcolor(RED);
    pc.outtextxy(240, 192, "Game Over");
    pc.setcolor(YELLOW);
    pc.outtextxy(242, 194, "Game Over");
    pc.setcolor(GREEN);
    pc.outtextxy(240, 224, "Enter:New ");
    pc.outtextxy(240, 240, "Esc  :Exit");
    loop {
        let key = pc.bioskey(0)?;
        if key == VK_ENTER || key == VK_ESC {
            return Ok(key == VK_ENTER);
        }
    }
}

/// The shape in the preview starts to fall. This
/// and the next two are not the original's names.
fn deal(pc: &mut Pc, g: &mut Globals) {
    g.cur_shape = g.next;
    g.next = get_next_shape(pc);
    g.sx = 5;
    g.sy = 1;
    draw_shape(pc, g.next, 15, 6, SHAPES[g.next].color);
    draw_shape(pc, g.cur_shape, g.sx, g.sy,
               SHAPES[g.cur_shape].color);
    g.timer_counter.set(0);
}

/// The piece becomes part of the board.
fn land(pc: &mut Pc, g: &mut Globals) {
    let xy = SHAPES[g.cur_shape].xy;
    draw_shape(pc, g.cur_shape, g.sx, g.sy, LANDED);
    for i in (0..8).step_by(2) {
        let (x, y) = (g.sx + xy[i], g.sy + xy[i + 1]);
        if y >= 1 {
            g.board[x as usize][y as usize] = true;
        }
    }

    let num = delete_rows(pc, &mut g.board, g.sy);
    if num > 0 {
        g.score += bonus(num);
        num_board(pc, 352, 307, 112, g.score);
    }
    if g.score > g.ln_next_level_score {
        g.speed += 1;
        g.ln_next_level_score += 30;
        num_board(pc, 352, 243, 112, g.speed);
    }
}

/// One game. Each pass of the loop takes at most
/// one key, and then looks at the timer.
fn play(pc: &mut Pc, g: &mut Globals)
        -> Result<(), PowerOff> {
    let mut offset = 0;
    g.next = get_next_shape(pc);
    deal(pc, g);
    loop {
        let Globals { board, cur_shape, sx, sy, .. }
            = g;
        let key = match pc.bioskey(1)? {
            NO_KEY => NO_KEY,
            _ => pc.bioskey(0)?,
        };
        match key {
            VK_LEFT if moveable(board, *cur_shape,
                                *sx, *sy, Left) =>
                r#move(pc, *cur_shape, sx, sy, Left),
            VK_RIGHT if moveable(board, *cur_shape,
                                 *sx, *sy, Right) =>
                r#move(pc, *cur_shape, sx, sy, Right),
            VK_UP | VK_SPACE
            if rollable(board, *cur_shape, *sx, *sy,
                        &mut offset) =>
                roll(pc, cur_shape, sx, *sy, offset),
            VK_END =>
                _ = pc.bioskey(0)?,
            VK_ESC =>
                return Ok(()),
            _ => {}
        }

        // The original lets this go below 0.
        let ticks = (20 - 2 * g.speed).max(0);
        if key == VK_DOWN ||
           g.timer_counter.get() > ticks {
            g.timer_counter.set(0);
            if moveable(board, *cur_shape,
                        *sx, *sy, Down) {
                r#move(pc, *cur_shape, sx, sy, Down);
            } else {
                land(pc, g);
                if check_game_over(&g.board) {
                    return Ok(());
                }
                draw_shape(pc, g.next, 15, 6, EMPTY);
                deal(pc, g);
            }
        }
    }
}

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    let mut g = Globals::default();
    pc.initgraph();
    pc.randomize();
    let oldtimer = pc.getvect(TIMER);
    set_timer(pc, newtimer(&g, oldtimer.clone()));
    welcome(pc)?;
    loop {
        new_game(pc, &mut g);
        pc.bioskey(0)?;
        play(pc, &mut g)?;
        if !game_over(pc)? {
            break;
        }
    }
    kill_timer(pc, oldtimer);
    pc.closegraph();
    Ok(())
}
