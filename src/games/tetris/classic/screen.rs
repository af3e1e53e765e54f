//! The original's screen, pixel for pixel. Each function gives the name of its twin in `Russia.c`.

use super::rules::{Board, COLUMNS, Game, Piece, ROWS};
use crate::games::tetris::shapes::SHAPES;
use crate::prelude::*;

/// The screen is a 40x30 grid of cells this many pixels square. C: `SIZE`.
pub const SIZE: i32 = 16;
pub const EMPTY: Color = DARKGRAY;
const LANDED: Color = WHITE;

/// The boxes at the right all run from here to there.
pub const PANEL_LEFT: i32 = 22 * SIZE;
const PANEL_RIGHT: i32 = 29 * SIZE;
const NEXT_TOP: i32 = 5 * SIZE;
const SPEED_TOP: i32 = 14 * SIZE;
const SCORE_TOP: i32 = 18 * SIZE;
/// From the top of a label to the top of the number under it.
pub const LABEL_TO_NUMBER: i32 = SIZE + 3;

/// The top left pixel of the board's cell (x, y), where its grid lines cross.
pub const fn corner(x: i32, y: i32) -> (i32, i32) {
    ((x + 9) * SIZE, (y + 4) * SIZE)
}

/// Paints one cell, leaving the grid lines black. C: `DrawBlock`.
pub fn draw_block(pc: &mut Pc, x: i32, y: i32, color: Color) {
    let (left, top) = corner(x, y);
    pc.setfillstyle(SOLID_FILL, color);
    pc.bar(left + 1, top + 1, left + SIZE - 1, top + SIZE - 1);
}

/// Paints the cells of a piece that are not above the board. C: `DrawShape`.
pub fn draw_shape(pc: &mut Pc, piece: Piece, color: Color) {
    for (x, y) in piece.cells() {
        if y >= 1 {
            draw_block(pc, x, y, color);
        }
    }
}

pub fn draw_piece(pc: &mut Pc, piece: Piece) {
    draw_shape(pc, piece, SHAPES[piece.shape].color);
}

pub fn draw_board(pc: &mut Pc, board: &Board) {
    for y in 1..=ROWS {
        for x in 1..=COLUMNS {
            draw_block(pc, x, y, if board.is_set(x, y) { LANDED } else { EMPTY });
        }
    }
}

/// The preview is sixteen more cells of the same grid, to the right of the board.
pub fn draw_preview(pc: &mut Pc, shape: Option<usize>) {
    for y in 3..=6 {
        for x in 14..=17 {
            draw_block(pc, x, y, EMPTY);
        }
    }
    if let Some(shape) = shape {
        draw_piece(pc, Piece { shape, x: 15, y: 6 });
    }
}

/// A label in a box. C: `MsgBoard`.
pub fn msg_board(pc: &mut Pc, left: i32, top: i32, text: &str) {
    let right = left + PANEL_RIGHT - PANEL_LEFT;
    pc.setcolor(WHITE);
    pc.rectangle(left, top, right, top + SIZE);
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.outtextxy((left + right) / 2, top, text);
}

/// A number on a green bar with a yellow shadow. C: `NumBoard`.
pub fn num_board(pc: &mut Pc, left: i32, top: i32, number: &str) {
    let (right, bottom) = (left + PANEL_RIGHT - PANEL_LEFT, top + SIZE);
    pc.setfillstyle(SOLID_FILL, GREEN);
    pc.bar(left, top, right, bottom);
    pc.setcolor(YELLOW);
    pc.line(right, top + 1, right, bottom + 1);
    pc.line(left + 1, bottom + 1, right, bottom + 1);
    pc.setcolor(RED);
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    pc.settextjustify(RIGHT_TEXT, TOP_TEXT);
    pc.outtextxy(right, top + 1, number);
}

pub fn draw_numbers(pc: &mut Pc, game: &Game) {
    num_board(pc, PANEL_LEFT, SPEED_TOP + LABEL_TO_NUMBER, &game.speed.to_string());
    num_board(pc, PANEL_LEFT, SCORE_TOP + LABEL_TO_NUMBER, &game.score.to_string());
}

/// The screen that a game starts with: the frame, the board and the panels. C: `NewGame`.
pub fn new_game(pc: &mut Pc, game: &Game) {
    let ((left, top), (right, bottom)) = (corner(1, 1), corner(COLUMNS + 1, ROWS + 1));
    pc.setcolor(WHITE);
    pc.rectangle(left, top, right, bottom);
    draw_board(pc, &game.board);
    msg_board(pc, PANEL_LEFT, NEXT_TOP, "Next");
    draw_preview(pc, None);
    msg_board(pc, PANEL_LEFT, SPEED_TOP, "Speed");
    msg_board(pc, PANEL_LEFT, SCORE_TOP, "Score");
    draw_numbers(pc, game);
}

/// C: the drawing half of `GameOver`.
pub fn game_over(pc: &mut Pc) {
    let (x, y) = corner(6, 8);
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.setcolor(RED);
    pc.outtextxy(x, y, "Game Over");
    pc.setcolor(YELLOW);
    pc.outtextxy(x + 2, y + 2, "Game Over");
    pc.setcolor(GREEN);
    pc.outtextxy(x, y + 2 * SIZE, "Enter:New ");
    pc.outtextxy(x, y + 3 * SIZE, "Esc  :Exit");
}
