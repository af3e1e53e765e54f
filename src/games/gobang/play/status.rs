//! Gobang as the shell sees it: its save, its state line, and the words round the board.

use anyhow::Result;
use serde_json::{Value, json};

use super::Command::{self, *};
use super::{Gobang, KEYS};
use crate::games::gobang::draw::{Grid, Screen};
use crate::games::gobang::rules::{Colour, Swap2};
use crate::games::gobang::state::{Save, State};
use crate::prelude::*;
use crate::shell::game::{About, Game, Prompt, Status};

const MENU: [(Command, &str); 7] = [
    (SaveRecord, "Save a record"),
    (Pause, "Pause and save"),
    (Undo, "Undo"),
    (Redo, "Redo"),
    (Restart, "Restart"),
    (Numbers, "Number the stones"),
    (HandOver, "Computer takes this side"),
];

impl Game for Gobang {
    type Command = Command;
    type Save = Save;
    const ABOUT: About<Command> = About {
        opens: Some("Open a record"),
        ..About::new("gobang", include_str!("../help.txt"), KEYS)
    };

    fn slot(&self) -> String {
        self.state.slot()
    }

    fn save(&self) -> Option<(String, Save)> {
        self.state.summary().map(|summary| (summary, self.state.save()))
    }

    fn restore(&self, save: Save) -> Result<Self> {
        Ok(self.with(State::restore(save)?))
    }

    fn state(&self) -> Value {
        let (state, board) = (&self.state, self.state.board());
        let Grid { left, top, cell, size } = Grid::new(board.size());
        let winner = board.winner().map_or(json!("draw"), |colour| json!(colour));
        json!({
            "size": size,
            "rule": board.rule(),
            "opening": state.setup.opening,
            "computer": state.computer(),
            "strength": state.setup.strength,
            "moves": board.moves(),
            "winner": state.is_over().then_some(winner),
            "forbidden": board.forbidden_points(),
            "choosing": state.awaits_choice(),
            "looking_back": self.marks.looking_back,
            "balance": state.review().map(|review| &review.balance),
            "losing_move": state.review().and_then(|review| review.losing_move).map(|(index, _)| index + 1),
            "cursor": self.marks.cursor,
            "hint": self.marks.hint,
            "grid": { "left": left, "top": top, "cell": cell },
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        self.screen = Screen::default();
        self.draw_changes(pc);
    }

    fn status(&self) -> Status<Command> {
        let over = self.state.is_over();
        let watch = over.then_some((Watch, "Watch again"));
        let losing_move = self.verdict().map(|_| (LosingMove, "Show the losing move"));
        Status {
            title: self.title(),
            keys: self.keys(),
            menu: prompts(&MENU),
            more: prompts(&Vec::from_iter(watch.into_iter().chain(losing_move))),
            table: format!("Wins over the computer: {}", self.state.board_name()),
            over,
            ..Status::default()
        }
    }
}

impl Gobang {
    fn title(&self) -> String {
        let state = &self.state;
        let advice = match (state.swap2(), self.verdict()) {
            (_, Some(verdict)) if state.is_over() => return verdict,
            _ if self.marks.looking_back.is_some() => " · looking back; the game is as it was",
            _ if state.is_study() => " · put down a stone to try another line",
            _ if state.awaits_choice() => " · White moves next",
            (Swap2::FirstThree, _) => " · make it even: the other side chooses",
            (Swap2::TwoMore, _) => " · add two; the other side chooses",
            _ if state.offers_computer(self.settings) => " · F4 has other boards and rules",
            _ if state.computer().is_none() => " · to play the computer, press F4",
            _ => "",
        };
        format!("Gobang · {}{advice}", state.board_name())
    }

    fn verdict(&self) -> Option<String> {
        let (index, better) = self.state.review()?.losing_move?;
        let [played, better] =
            [self.state.line()[index], better].map(|point| self.state.board().name(point));
        let (colour, number) = (Colour::of_move(index), index + 1);
        Some(format!("{colour} lost the game with move {number}, {played}. {better} was better."))
    }

    fn keys(&self) -> Vec<Prompt<Command>> {
        let (undo, save) = ((Undo, "Undo"), (SaveRecord, "Save"));
        let (first, back) = ((Step(isize::MIN), "First"), (Step(-1), "Back"));
        let (next, last) = ((Step(1), "Next"), (Step(isize::MAX), "Last"));
        let extra = if self.verdict().is_some() {
            (LosingMove, "Losing move")
        } else {
            (Numbers, "Numbers")
        };
        let arrows = [Cursor(-1, 0), Cursor(0, -1), Cursor(0, 1), Cursor(1, 0)];
        let (lead, rest) = if self.marks.looking_back.is_some() {
            (None, vec![first, back, next, (last.0, "Return to the game")])
        } else if self.state.is_study() {
            (None, vec![first, back, next, last, extra, save])
        } else if self.state.is_over() {
            let again = Prompt::key(VK_ENTER, "New");
            (Some(again), vec![undo, (back.0, "Review"), extra, (Watch, "Watch"), save])
        } else if self.state.awaits_choice() {
            let mut choices =
                vec![(Take(Colour::Black), "Take Black"), (Take(Colour::White), "Take White")];
            choices.extend(self.state.may_add_two().then_some((TwoMore, "Add two stones")));
            (None, choices)
        } else if self.state.offers_computer(self.settings) {
            (
                Some(Prompt::group(&arrows, "Move")),
                vec![(Place, "Place"), (PlayComputer, "Play the computer")],
            )
        } else {
            let rest = [
                (Place, "Place"),
                undo,
                (Redo, "Redo"),
                (Restart, "Restart"),
                (Pause, "Pause"),
                save,
            ];
            (Some(Prompt::group(&arrows, "Move")), rest.to_vec())
        };
        lead.into_iter().chain(prompts(&rest)).collect()
    }
}

fn prompts(lines: &[(Command, &'static str)]) -> Vec<Prompt<Command>> {
    lines.iter().map(|&(command, action)| Prompt::command(command, action)).collect()
}
