//! The original's screen, by the original's BGI calls. Each function gives the name of its twin in
//! `Russia.c`. They expect text of size 2, which [`new_game`] sets.

use crate::games::tetris::classic::rules::{Board, COLUMNS, Piece, Playfield, ROWS};
use crate::games::tetris::shapes::SHAPES;
use crate::prelude::*;

/// The screen is a 40x30 grid of cells this many pixels square. C: `SIZE`.
pub const SIZE: i32 = 16;
pub const EMPTY: Color = DARKGRAY;
pub const LANDED: Color = WHITE;

/// The boxes at the right.
const PANEL_LEFT: i32 = 22 * SIZE;
const PANEL_WIDTH: i32 = 7 * SIZE;
const NEXT_TOP: i32 = 5 * SIZE;
const SPEED_TOP: i32 = 14 * SIZE;
const SCORE_TOP: i32 = 18 * SIZE;
/// From the top of a label to the top of the number under it.
pub const LABEL_TO_NUMBER: i32 = SIZE + 3;

/// The top left pixel of the board's cell (x, y), where its grid lines cross.
pub const fn corner(x: i32, y: i32) -> (i32, i32) {
    ((x + 9) * SIZE, (y + 4) * SIZE)
}

/// Paints one cell in the fill colour, leaving the grid lines black. C: `DrawBlock`.
pub fn draw_block(pc: &mut Pc, x: i32, y: i32) {
    let (left, top) = corner(x, y);
    pc.bar(left + 1, top + 1, left + SIZE - 1, top + SIZE - 1);
}

/// Paints the cells of a piece that are not above the board. C: `DrawShape`.
pub fn draw_shape(pc: &mut Pc, piece: Piece, color: Color) {
    pc.setfillstyle(SOLID_FILL, color);
    for (x, y) in piece.cells().into_iter().filter(|&(_, y)| y >= 1) {
        draw_block(pc, x, y);
    }
}

pub fn draw_piece(pc: &mut Pc, piece: Piece) {
    draw_shape(pc, piece, SHAPES[piece.shape].color);
}

/// The preview is sixteen more cells of the same grid, to the right of the board.
pub fn in_preview(shape: usize) -> Piece {
    Piece { shape, x: 15, y: 6 }
}

/// Shows a piece that has just been dealt, and the next.
pub fn draw_deal(pc: &mut Pc, field: &Playfield) {
    draw_piece(pc, in_preview(field.next));
    draw_piece(pc, field.piece);
}

/// Paints the cells that differ between two boards, from the bottom up. C: the drawing half of
/// `DeleteRow`.
pub fn draw_changes(pc: &mut Pc, old: &Board, new: &Board) {
    for y in (1..=ROWS).rev() {
        for x in (1..=COLUMNS).filter(|&x| old.is_set(x, y) != new.is_set(x, y)) {
            pc.setfillstyle(SOLID_FILL, if new.is_set(x, y) { LANDED } else { EMPTY });
            draw_block(pc, x, y);
        }
    }
}

/// A label in a box. C: `MsgBoard`.
pub fn msg_board(pc: &mut Pc, left: i32, top: i32, text: &str) {
    pc.setcolor(WHITE);
    pc.rectangle(left, top, left + PANEL_WIDTH, top + SIZE);
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.outtextxy(left + PANEL_WIDTH / 2, top, text);
}

/// A number on a green bar with a yellow shadow. C: `NumBoard`.
pub fn num_board(pc: &mut Pc, left: i32, top: i32, number: &str) {
    let (right, bottom) = (left + PANEL_WIDTH, top + SIZE);
    pc.setfillstyle(SOLID_FILL, GREEN);
    pc.bar(left, top, right, bottom);
    pc.setcolor(YELLOW);
    pc.line(left + 1, bottom + 1, right, bottom + 1);
    pc.line(right, top + 1, right, bottom + 1);
    pc.setcolor(RED);
    pc.settextjustify(RIGHT_TEXT, TOP_TEXT);
    pc.outtextxy(right, top + 1, number);
}

pub fn draw_speed(pc: &mut Pc, speed: u32) {
    num_board(pc, PANEL_LEFT, SPEED_TOP + LABEL_TO_NUMBER, &speed.to_string());
}

pub fn draw_score(pc: &mut Pc, score: u32) {
    num_board(pc, PANEL_LEFT, SCORE_TOP + LABEL_TO_NUMBER, &score.to_string());
}

/// The frame, the board and the panels. C: `NewGame`, whose board is always empty.
pub fn new_game(pc: &mut Pc, field: &Playfield) {
    let ((left, top), (right, bottom)) = (corner(1, 1), corner(COLUMNS + 1, ROWS + 1));
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    pc.setfillstyle(SOLID_FILL, BLACK);
    pc.bar(left, top, right, bottom);
    pc.setcolor(WHITE);
    pc.rectangle(left, top, right, bottom);
    pc.setfillstyle(SOLID_FILL, EMPTY);
    for (rows, columns) in [(1..=ROWS, 1..=COLUMNS), (3..=6, 14..=17)] {
        for y in rows {
            columns.clone().for_each(|x| draw_block(pc, x, y));
        }
    }
    msg_board(pc, PANEL_LEFT, NEXT_TOP, "Next");
    msg_board(pc, PANEL_LEFT, SPEED_TOP, "Speed");
    draw_speed(pc, field.speed);
    msg_board(pc, PANEL_LEFT, SCORE_TOP, "Score");
    draw_score(pc, field.score);
    draw_changes(pc, &Board::new(), &field.board);
}

/// C: the drawing half of `GameOver`.
pub fn game_over(pc: &mut Pc) {
    let (x, y) = corner(6, 8);
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.setcolor(RED);
    pc.outtextxy(x, y, "Game Over");
    pc.setcolor(YELLOW);
    pc.outtextxy(x + 2, y + 2, "Game Over");
    pc.setcolor(GREEN);
    pc.outtextxy(x, y + 2 * SIZE, "Enter:New ");
    pc.outtextxy(x, y + 3 * SIZE, "Esc  :Exit");
}
