//! The window of players: who has which colour, and whose turn it is or how the game ended.

use super::marks::Marks;
use super::paint;
use crate::games::gobang::rules::Colour;
use crate::games::gobang::state::State;
use crate::prelude::*;
use crate::shell::Outcome;
use crate::ui::{self, Ink, Rect};

const WINDOW: Rect = Rect::new(444, 21, 184, 172);

#[derive(Clone, PartialEq)]
pub struct Players {
    /// Who has each colour, and how many games each has won.
    cards: [(String, u32); 2],
    /// In swap2 the players have no colours at first.
    have_colours: bool,
    /// The side to move, or the winner.
    lit: Option<Colour>,
    news: News,
}

#[derive(Clone, PartialEq)]
enum News {
    Turn(String),
    /// The banner, its headline and its second line.
    End(Outcome, String, String),
}

impl Players {
    pub fn new(state: &State, marks: Marks) -> Self {
        let computer = state.computer().filter(|_| !marks.demo);
        let name = |colour| match computer {
            _ if marks.demo => "Computer".to_owned(),
            _ if state.is_study() => "Record".to_owned(),
            Some(own) if own == colour => state.setup.strength.to_string(),
            Some(_) => "You".to_owned(),
            None => format!("Player {}", state.swap2().colour_of(colour) as usize + 1),
        };
        let (lit, news) = match marks.looking_back {
            Some(moves) => {
                let all = state.board().moves().len();
                (None, News::Turn(format!("Move {moves} of {all}")))
            }
            None if state.is_over() => (state.board().winner(), ending(state, computer)),
            None => (Some(state.side_to_act()), News::Turn(turn(state, computer))),
        };
        Self {
            cards: [Colour::Black, Colour::White].map(|colour| (name(colour), state.wins(colour))),
            have_colours: state.swap2().offer().is_none(),
            lit,
            news,
        }
    }

    pub fn draw(&self, pc: &mut Pc) {
        let inside = ui::window(pc, WINDOW, "Gobang", Ink(BLACK, LIGHTGRAY));
        let card = Rect::new(inside.left + 2, inside.top + 1, inside.width - 4, 44);
        for colour in [Colour::Black, Colour::White] {
            self.draw_card(pc, card.shifted(0, 46 * colour as i32), colour);
        }
        let strip = Rect::new(card.left, card.top + 93, card.width, 48);
        match &self.news {
            News::End(outcome, headline, detail) => {
                let banner = Rect { width: strip.width - 3, ..strip };
                outcome.draw_banner(pc, banner, headline, detail);
            }
            News::Turn(words) => {
                ui::fill(pc, strip, BLACK);
                ui::bevel(pc, strip, 1, DARKGRAY, WHITE);
                ui::centered(pc, strip, words, Ink(YELLOW, BLACK));
            }
        }
    }

    fn draw_card(&self, pc: &mut Pc, card: Rect, colour: Colour) {
        let ((name, wins), lit) = (&self.cards[colour as usize], self.lit == Some(colour));
        let ink = if lit { Ink(WHITE, BLUE) } else { Ink(BLACK, LIGHTGRAY) };
        ui::fill(pc, card, ink.1);
        ui::bevel(pc, card, 1, DARKGRAY, WHITE);
        let tray = Rect::new(card.left + 4, card.top + 4, 36, 36);
        ui::fill(pc, tray, paint::WOOD);
        ui::bevel(pc, tray, 1, paint::INK, YELLOW);
        let (x, y) = tray.middle();
        let side = if self.have_colours {
            paint::disc(pc, (x + 1, y + 1), 13, paint::SHADE);
            paint::stone(pc, (x - 1, y - 1), 13, colour);
            colour.to_string()
        } else {
            paint::stone(pc, (x - 6, y - 6), 9, Colour::Black);
            paint::stone(pc, (x + 5, y + 5), 9, Colour::White);
            ["First", "Second"][colour as usize].to_owned()
        };

        let arrow = if lit { '◄' } else { ' ' };
        ui::label(pc, card.left + 48, card.top + 6, &format!("{side} {arrow}"), ink);
        ui::label(pc, card.left + 48, card.top + 23, name, ink);
        if self.cards.iter().any(|&(_, wins)| wins > 0) {
            let place = Rect::new(card.right() - 42, card.top + 6, 40, 16);
            ui::centered(pc, place, "Won", ink);
            ui::centered(pc, place.shifted(0, 17), &wins.to_string(), ink);
        }
    }
}

fn turn(state: &State, computer: Option<Colour>) -> String {
    let colour = state.board().turn();
    match computer {
        Some(own) if own == state.side_to_act() => "Thinking...".to_owned(),
        _ if state.awaits_choice() => "Choose a colour".to_owned(),
        _ if state.swap2().offer().is_some() => {
            format!("Place a {} stone", colour.to_string().to_lowercase())
        }
        Some(_) => "Your move".to_owned(),
        None => format!("{colour} to move"),
    }
}

fn ending(state: &State, computer: Option<Colour>) -> News {
    let (outcome, headline) = match state.board().winner() {
        None => (Outcome::Ended, "A draw".to_owned()),
        Some(winner) if computer == Some(winner) => (Outcome::Lost, "You lost".to_owned()),
        Some(_) if computer.is_some() => (Outcome::Won, "You won!".to_owned()),
        Some(winner) => (Outcome::Won, format!("{winner} won")),
    };
    News::End(outcome, headline, format!("after {} moves", state.board().moves().len()))
}
