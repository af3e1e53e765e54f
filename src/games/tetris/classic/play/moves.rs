//! What the keys and the timer do to the game, and the drawing that goes with each.

use crate::Pc;
use crate::games::tetris::classic::draw::{self, EMPTY, LANDED, margins, title};
use crate::games::tetris::classic::rules::{Piece, Playfield};
use crate::games::tetris::classic::state::{Phase, State};
use crate::games::tetris::history::History;

pub fn leave_title(pc: &mut Pc, state: &mut State) {
    state.on_title = false;
    title::erase(pc);
    draw::draw_all(pc, state);
}

pub fn begin(pc: &mut Pc, state: &mut State) {
    state.field.begin();
    state.history = History::new(&state.field);
    enter(pc, state, Phase::Playing);
    draw::draw_deal(pc, &state.field);
}

pub fn enter(pc: &mut Pc, state: &mut State, phase: Phase) {
    state.phase = phase;
    margins::draw_banner(pc, state);
}

/// C: `Move`, if `Moveable`.
pub fn move_piece(pc: &mut Pc, state: &mut State, dx: i32, dy: i32) {
    if let Some(moved) = state.field.moveable(dx, dy) {
        erase_and_redraw(pc, state, moved);
    }
}

/// C: `Roll`, if `Rollable`.
pub fn roll(pc: &mut Pc, state: &mut State) {
    if let Some(turned) = state.field.rollable() {
        erase_and_redraw(pc, state, turned);
    }
}

/// All the animation there is: paint over the piece where it was, and paint it where it is.
fn erase_and_redraw(pc: &mut Pc, state: &mut State, piece: Piece) {
    draw::draw_shape(pc, state.field.piece, EMPTY);
    state.field.piece = piece;
    margins::draw_hint(pc, state.hint);
    draw::draw_piece(pc, piece);
}

/// Moves the piece down a row or, if it cannot go, lands it and deals the next.
pub fn fall(pc: &mut Pc, state: &mut State) {
    if state.field.moveable(0, 1).is_some() {
        return move_piece(pc, state, 0, 1);
    }
    margins::erase_hint(pc, state.hint.take());
    let Piece { shape, x, y } = state.field.piece;
    state.history.landings.push((shape, x, y));
    land(pc, &mut state.field);
    if state.field.board.check_game_over() {
        state.phase = Phase::Over;
    } else {
        draw::draw_shape(pc, draw::in_preview(state.field.next), EMPTY);
        state.field.deal();
        draw::draw_deal(pc, &state.field);
    }
}

fn land(pc: &mut Pc, field: &mut Playfield) {
    draw::draw_shape(pc, field.piece, LANDED);
    field.land();
    let mut shown = field.clone();
    for board in field.clear_rows() {
        draw::draw_changes(pc, &shown.board, &board);
        shown.board = board;
    }
    if field.score != shown.score {
        draw::draw_score(pc, field.score);
    }
    if field.speed != shown.speed {
        draw::draw_speed(pc, field.speed);
    }
}
