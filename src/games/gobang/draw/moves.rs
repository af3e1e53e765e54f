//! The window of moves: the list, above it the balance of a finished game, and below it any buttons.

use super::marks::Marks;
use super::paint::{self, MARK};
use super::target::{PanelButton, Target};
use crate::games::gobang::rules::{Colour, Review};
use crate::games::gobang::state::{Settings, State};
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

const WINDOW: Rect = Rect::new(444, 205, 184, 236);
const INSIDE: Rect = Rect::new(456, 223, 160, 208);
const GRAPH: Rect = Rect::new(INSIDE.left, INSIDE.top, INSIDE.width, 44);
const LOWEST_BUTTON: Rect = Rect::new(456, 403, 156, 20);
/// The lines of the list that the graph takes, and each button.
const GRAPH_LINES: usize = 3;
const BUTTON_LINES: usize = 2;
const LINES: usize = 13;
const LINE_HEIGHT: i32 = 16;

const OFFER: [&str; 5] =
    ["Two people play,", "and Black begins.", "", "On your own? Try a", "gentle opponent:"];

#[derive(Clone, PartialEq)]
pub struct Moves {
    /// The names of the moves, with those that can be redone, and how many are on the board.
    names: Vec<String>,
    shown: usize,
    review: Option<Review>,
    /// From the top down.
    buttons: Vec<PanelButton>,
}

impl Moves {
    pub fn new(state: &State, marks: Marks, settings: Settings) -> Self {
        let buttons = match marks.demo || marks.watching || state.awaits_computer() {
            true => Vec::new(),
            _ if state.is_over() => vec![PanelButton::OneMore],
            _ if state.offers_computer(settings) => vec![PanelButton::PlayComputer],
            _ if state.awaits_choice() => {
                let colours = [Colour::Black, Colour::White].map(PanelButton::Take);
                colours
                    .into_iter()
                    .chain(state.may_add_two().then_some(PanelButton::TwoMore))
                    .collect()
            }
            _ => Vec::new(),
        };
        Self {
            names: state.line().iter().map(|&point| state.board().name(point)).collect(),
            shown: marks.looking_back.unwrap_or(state.board().moves().len()),
            review: state.review().cloned(),
            buttons,
        }
    }

    pub fn draw(&self, pc: &mut Pc) {
        ui::window(pc, WINDOW, "Moves", Ink(BLACK, CYAN));
        if let Some(review) = &self.review {
            self.draw_balance(pc, review);
        }
        let losing_move = self.review.as_ref().and_then(|review| review.losing_move);
        for (index, place) in self.listed() {
            let is_losing = losing_move.is_some_and(|(losing, _)| losing == index);
            let ink = match index + 1 {
                number if number == self.shown => Ink(WHITE, BLUE),
                _ if is_losing => Ink(WHITE, RED),
                number if number > self.shown => Ink(BLUE, CYAN),
                _ => Ink(BLACK, CYAN),
            };
            let name = self.names[index].clone() + if is_losing { "?" } else { "" };
            ui::label(pc, place.left, place.top, &format!("{:3}. {name:4}", index + 1), ink);
        }
        for (button, place) in self.placed_buttons() {
            draw_button(pc, place, button);
        }
    }

    pub fn target_at(&self, x: i32, y: i32) -> Option<Target> {
        if self.review.is_some() && GRAPH.contains(x, y) {
            let nearest =
                (0..=self.names.len()).min_by_key(|&moves| self.column(moves).abs_diff(x));
            return nearest.map(Target::Move);
        }
        let moves = self.listed().map(|(index, place)| (Target::Move(index + 1), place));
        let buttons = self.placed_buttons().map(|(button, place)| (Target::Button(button), place));
        moves.chain(buttons).find(|(_, place)| place.contains(x, y)).map(|(target, _)| target)
    }

    /// The moves in view and their places: two to a line, scrolled to keep the last one on the board and
    /// a few to come in view.
    fn listed(&self) -> impl Iterator<Item = (usize, Rect)> {
        let top = if self.review.is_some() { GRAPH_LINES } else { 0 };
        let lines = LINES - top - BUTTON_LINES * self.buttons.len();
        let end = (self.shown.div_ceil(2) + 3).min(self.names.len().div_ceil(2));
        let first = 2 * end.saturating_sub(lines);
        (first..self.names.len()).take(2 * lines).map(move |index| {
            let (column, line) = (index as i32 % 2, (top + (index - first) / 2) as i32);
            let place = Rect::new(INSIDE.left, INSIDE.top, INSIDE.width / 2, LINE_HEIGHT);
            (index, place.shifted(column * place.width, line * LINE_HEIGHT))
        })
    }

    fn placed_buttons(&self) -> impl Iterator<Item = (PanelButton, Rect)> {
        let pitch = BUTTON_LINES as i32 * LINE_HEIGHT;
        self.buttons
            .iter()
            .rev()
            .zip(0..)
            .map(move |(&button, n)| (button, LOWEST_BUTTON.shifted(0, -pitch * n)))
    }

    /// Where the graph shows the position after so many moves.
    fn column(&self, moves: usize) -> i32 {
        GRAPH.left + moves as i32 * (GRAPH.width - 1) / self.names.len().max(1) as i32
    }

    /// Black's chance of winning is the black part of each column, and White's the white part.
    fn draw_balance(&self, pc: &mut Pc, review: &Review) {
        let height = |chance: f32| GRAPH.bottom() - 1 - (chance * (GRAPH.height - 4) as f32) as i32;
        ui::fill(pc, GRAPH, WHITE);
        pc.setcolor(BLACK);
        for (moves, pair) in review.balance.windows(2).enumerate() {
            let (left, right) = (self.column(moves), self.column(moves + 1));
            for x in left..=right {
                let share = (x - left) as f32 / (right - left).max(1) as f32;
                pc.line(x, height(pair[0] + share * (pair[1] - pair[0])), x, GRAPH.bottom());
            }
        }
        (GRAPH.left..GRAPH.right()).step_by(3).for_each(|x| pc.putpixel(x, height(0.5), LIGHTGRAY));
        ui::bevel(pc, GRAPH.inset(-1), 1, DARKGRAY, LIGHTGRAY);
        let now = self.column(self.shown).min(GRAPH.right() - 1);
        ui::fill(pc, Rect::new(now, GRAPH.top, 2, GRAPH.height), GREEN);
        if let Some((index, _)) = review.losing_move {
            let x = self.column(index).clamp(GRAPH.left + 3, GRAPH.right() - 3);
            let y = height(review.balance[index]).clamp(GRAPH.top + 3, GRAPH.bottom() - 3);
            paint::disc(pc, (x, y), 3, MARK);
        }
    }
}

fn draw_button(pc: &mut Pc, place: Rect, button: PanelButton) {
    let text = match button {
        PanelButton::OneMore => "► One more game ◄".to_owned(),
        PanelButton::PlayComputer => "Play the computer".to_owned(),
        PanelButton::Take(colour) => format!("Take {colour}"),
        PanelButton::TwoMore => "Add two stones".to_owned(),
    };
    if button == PanelButton::PlayComputer {
        for (line, words) in (5..).zip(OFFER) {
            ui::centered(pc, INSIDE.line(line), words, Ink(BLACK, CYAN));
        }
    }
    ui::fill(pc, place.shifted(4, 4), BLACK);
    ui::fill(pc, place, GREEN);
    ui::centered(pc, place, &text, Ink(WHITE, GREEN));
}
