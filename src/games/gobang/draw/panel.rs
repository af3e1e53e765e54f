//! Beside the board: the players, whose turn it is, and the list of moves.

use super::paint;
use crate::games::gobang::rules::{Colour, Outcome};
use crate::games::gobang::state::State;
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

const PLAYERS: Rect = Rect::new(444, 21, 184, 172);
const MOVES: Rect = Rect::new(444, 205, 184, 236);
/// "One more game", at the foot of the list once the game is over.
pub const BUTTON: Rect = Rect::new(460, 403, 148, 20);
const LIST_LINES: usize = 13;
const LINES_UNDER_BUTTON: usize = 2;

#[derive(Clone, PartialEq)]
pub struct Panel {
    /// Who has each colour, and how many games each has won.
    players: [(String, u32); 2],
    /// The side to move, or the winner.
    lit: Option<Colour>,
    status: String,
    /// The names of the moves, with those that can be redone, and how many are on the board.
    moves: Vec<String>,
    played: usize,
    over: bool,
    button: bool,
}

impl Panel {
    pub fn new(state: &State, demo: bool) -> Self {
        let board = state.board();
        let computer = state.computer().filter(|_| !demo);
        let name = |colour| match computer {
            _ if demo => "Computer".to_owned(),
            _ if state.is_study() => "Record".to_owned(),
            Some(own) if own == colour => state.setup.strength.to_string(),
            Some(_) => "You".to_owned(),
            None => format!("Player {}", colour as usize + 1),
        };
        let (lit, status) = match board.outcome() {
            Some(Outcome::Draw) => (None, "A draw".to_owned()),
            Some(&Outcome::Won(winner, _)) if computer == Some(!winner) => {
                (Some(winner), "You won!".to_owned())
            }
            Some(&Outcome::Won(winner, _)) => (Some(winner), format!("{winner} won")),
            None if computer == Some(board.turn()) => (computer, "Thinking...".to_owned()),
            None if computer.is_some() => (Some(board.turn()), "Your move".to_owned()),
            None => (Some(board.turn()), format!("{} to move", board.turn())),
        };
        Self {
            players: [Colour::Black, Colour::White].map(|c| (name(c), state.wins(c))),
            lit,
            status,
            moves: state.line().iter().map(|&point| board.name(point)).collect(),
            played: board.moves().len(),
            over: state.is_over(),
            button: state.is_over() && !demo,
        }
    }

    pub fn draw(&self, pc: &mut Pc) {
        let inside = ui::window(pc, PLAYERS, "Gobang", Ink(BLACK, LIGHTGRAY));
        for colour in [Colour::Black, Colour::White] {
            let card = Rect::new(inside.left + 2, inside.top + 4, inside.width - 4, 48);
            self.draw_player(pc, card.shifted(0, 52 * colour as i32), colour);
        }
        let strip = Rect::new(inside.left + 2, inside.top + 110, inside.width - 4, 34);
        ui::fill(pc, strip, if self.over { RED } else { BLACK });
        ui::bevel(pc, strip, 1, DARKGRAY, WHITE);
        if self.over {
            paint::caption(pc, strip.middle(), 2, YELLOW, &self.status);
        } else {
            ui::centered(pc, strip, &self.status, Ink(YELLOW, BLACK));
        }

        let inside = ui::window(pc, MOVES, "Moves", Ink(BLACK, CYAN));
        self.draw_moves(pc, inside.shifted(0, 2));
        if self.button {
            ui::fill(pc, BUTTON.shifted(4, 4), BLACK);
            ui::fill(pc, BUTTON, GREEN);
            ui::centered(pc, BUTTON, "► One more game ◄", Ink(WHITE, GREEN));
        }
    }

    fn draw_player(&self, pc: &mut Pc, card: Rect, colour: Colour) {
        let ((name, wins), lit) = (&self.players[colour as usize], self.lit == Some(colour));
        let ink = if lit { Ink(WHITE, BLUE) } else { Ink(BLACK, LIGHTGRAY) };
        ui::fill(pc, card, ink.1);
        ui::bevel(pc, card, 1, DARKGRAY, WHITE);
        let tray = Rect::new(card.left + 4, card.top + 4, 40, 40);
        ui::fill(pc, tray, paint::WOOD);
        ui::bevel(pc, tray, 1, paint::INK, YELLOW);
        let (x, y) = tray.middle();
        paint::disc(pc, (x + 1, y + 1), 15, paint::SHADE);
        paint::stone(pc, (x - 1, y - 1), 15, colour);

        let arrow = if lit { '◄' } else { ' ' };
        ui::label(pc, card.left + 52, card.top + 7, &format!("{colour} {arrow}"), ink);
        ui::label(pc, card.left + 52, card.top + 25, name, ink);
        if self.players.iter().any(|&(_, wins)| wins > 0) {
            let place = Rect::new(card.right() - 42, card.top + 7, 40, 16);
            ui::centered(pc, place, "Won", ink);
            ui::centered(pc, place.shifted(0, 18), &wins.to_string(), ink);
        }
    }

    /// Two moves to a line, scrolled to keep the last one and a few to come in view.
    fn draw_moves(&self, pc: &mut Pc, area: Rect) {
        let lines = LIST_LINES - if self.button { LINES_UNDER_BUTTON } else { 0 };
        let end = (self.played.div_ceil(2) + 3).min(self.moves.len().div_ceil(2));
        let first = 2 * end.saturating_sub(lines);
        for (index, name) in self.moves.iter().enumerate().skip(first).take(2 * lines) {
            let ink = match index + 1 {
                number if number == self.played => Ink(WHITE, BLUE),
                number if number > self.played => Ink(BLUE, CYAN),
                _ => Ink(BLACK, CYAN),
            };
            let place = area.line((index - first) / 2).shifted(4 + 80 * (index % 2) as i32, 0);
            ui::label(pc, place.left, place.top, &format!("{:3}. {name:4}", index + 1), ink);
        }
    }
}
