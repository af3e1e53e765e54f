//! Classic Tetris as the shell sees it.

use anyhow::Result;
use serde_json::{Value, json};

use crate::games::tetris::classic::draw;
use crate::games::tetris::classic::state::{Phase, Save, State};
use crate::games::tetris::player::Steerable;
use crate::games::tetris::variant::{NAME, Variant};
use crate::prelude::*;
use crate::shell::game::{About, Binding, Game, Prompt, Status};

const HELP: &str = "
# Classic Tetris
Fit the falling pieces together. A full row goes, and the game ends when a piece lands in the top row. 1, 2, 3 or 4 rows at once score 1, 3, 6 or 10, and the speed rises every 30 points.

← →        move           End   pause, until any key
↑, Space   turn           Esc   give up (it can still be resumed)
↓          down a row     V     watch a finished game again

With the mouse, click a column to go there, and again to go down. The right button turns. F4 offers modern rules.";

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Left,
    Right,
    Down,
    Turn,
    TurnToo,
    Pause,
    Watch,
    /// A click so many columns to the right of the piece.
    Across(i32),
}

impl Command {
    /// Those whose keys the margins name: the left one's in their order, and then the banner's.
    pub const LISTED: [Self; 7] =
        [Self::Left, Self::Right, Self::Down, Self::Turn, Self::TurnToo, Self::Pause, Self::Watch];
}

/// The modern game's keys are stored in the same file, so the actions' names differ from theirs.
const KEYS: &[Binding<Command>] = &[
    Binding::new(Command::Left, "Left", &[VK_LEFT]),
    Binding::new(Command::Right, "Right", &[VK_RIGHT]),
    Binding::new(Command::Down, "Down a row", &[VK_DOWN]),
    Binding::new(Command::Turn, "Turn", &[VK_UP]),
    Binding::new(Command::TurnToo, "Turn (second key)", &[VK_SPACE]),
    Binding::new(Command::Pause, "Pause until any key", &[VK_END]),
    Binding::watch(Command::Watch).added(),
];

impl Game for State {
    type Command = Command;
    type Save = Save;

    const ABOUT: About<Command> =
        About { other_slots: &["marathon", "sprint"], ..About::new(NAME, HELP, KEYS) };

    fn slot(&self) -> String {
        Variant::Classic.slot()
    }

    fn save(&self) -> Option<(String, Save)> {
        let summary = format!("Classic: score {}, speed {}", self.field.score, self.field.speed);
        self.has_piece().then(|| (summary, self.to_save()))
    }

    fn restore(&self, save: Save) -> Result<Self> {
        self.with_save(save)
    }

    fn state(&self) -> Value {
        json!({
            "rules": "classic",
            "board": self.field.board,
            "score": self.field.score,
            "speed": self.field.speed,
            "over": self.is_over(),
            "paused": self.phase == Phase::Paused,
            "piece": self.has_piece().then(|| self.field.cells()),
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        draw::draw_all(pc, self);
    }

    fn status(&self) -> Status<Command> {
        Status {
            keys: vec![Prompt::key(VK_ESC, "Give up")],
            more: Vec::from_iter(
                self.is_over().then(|| Prompt::command(Command::Watch, "Watch again")),
            ),
            table: Variant::Classic.title().to_owned(),
            over: self.is_over(),
            // A demo before the game gives nothing away but the first pieces.
            help_is_free: !self.has_piece(),
            bare: true,
            ..Status::default()
        }
    }

    fn interrupt(&mut self, _pc: &mut Pc) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }
}
