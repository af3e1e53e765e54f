//! Modern Tetris as the shell sees it.

use anyhow::Result;
use serde_json::{Value, json};

use super::{Command, Modern};
use crate::games::tetris::modern::draw::Screen;
use crate::games::tetris::modern::rules::{COLUMNS, PREVIEWS, ROWS, Turn};
use crate::games::tetris::modern::state::{Save, State};
use crate::games::tetris::variant::NAME;
use crate::prelude::*;
use crate::shell::game::{About, Binding, Game, Prompt, Status};

const HELP: &str = "
# Modern Tetris
← →    move                 Space    drop at once
↑, X   turn clockwise       ↓        drop faster
Z      turn anticlockwise   P, End   pause
A      half a turn          R        retry at once
C      hold for later       V        watch a finished game again

With the mouse, click a column to go there, and again to drop. The right button turns, and a click on Hold holds.

1 to 4 rows score 100, 300, 500 and 800, times the level. Turning a T into a tight place scores 400, and 400 more for each row. Four rows or a T-spin straight after another earns half as much again, and clearing with piece after piece earns a combo. Emptying the board is a perfect clear, worth 800 to 2,000 more.

Wasted keys are moves and turns beyond the fewest that would have put a piece in its place. F4 sets the keys' speeds, the start level and the countdown, which Space cuts short.";

const KEYS: &[Binding<Command>] = &[
    Binding::new(Command::Left, "Move left", &[VK_LEFT]),
    Binding::new(Command::Right, "Move right", &[VK_RIGHT]),
    Binding::new(Command::SoftDrop, "Soft drop", &[VK_DOWN]),
    Binding::new(Command::HardDrop, "Hard drop", &[VK_SPACE]),
    Binding::new(Command::Turn(Turn::Clockwise), "Turn clockwise", &[VK_UP, Key::of('x')]),
    Binding::new(Command::Turn(Turn::Anticlockwise), "Turn anticlockwise", &[Key::of('z')]),
    Binding::new(Command::Turn(Turn::Half), "Half a turn", &[Key::of('a')]).added(),
    Binding::new(Command::Hold, "Hold", &[Key::of('c')]),
    Binding::new(Command::Pause, "Pause", &[Key::of('p'), VK_END]),
    Binding::new(Command::Retry, "Retry", &[Key::of('r')]).added(),
    Binding::watch(Command::Watch).added(),
];

impl Game for Modern {
    type Command = Command;
    type Save = Save;

    const ABOUT: About<Command> =
        About { other_slots: &["classic"], ..About::new(NAME, HELP, KEYS) };

    fn slot(&self) -> String {
        self.variant().slot()
    }

    fn save(&self) -> Option<(String, Save)> {
        let (field, title) = (&self.state.field, self.variant().title());
        let summary = format!("{title}: score {}, {} rows", field.tally.score, field.tally.rows);
        (self.state.has_begun() && !field.over).then(|| (summary, self.state.save()))
    }

    fn restore(&self, save: Save) -> Result<Self> {
        Ok(self.with(State::restore(save)?))
    }

    fn state(&self) -> Value {
        let field = &self.state.field;
        let cell = |x, y| if field.matrix.at(x, y).is_some() { '#' } else { '.' };
        let board: Vec<String> =
            (0..ROWS).map(|y| (0..COLUMNS).map(|x| cell(x, y)).collect()).collect();
        json!({
            "rules": "modern",
            "board": board,
            "score": field.tally.score,
            "speed": field.tally.level(),
            "over": field.over,
            "paused": self.state.paused,
            "piece": (!field.over).then(|| field.piece.cells()),
            "rows": field.tally.rows,
            "hold": field.held,
            "next": field.queue[..PREVIEWS],
            "elapsed_ms": field.elapsed_ms,
            "countdown": self.state.count(),
            "pieces": field.pieces(),
            "pieces_per_second": self.state.pieces_per_second(),
            "wasted_keys": self.state.wasted_keys,
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        self.played_to = pc.millis();
        self.screen = Screen::new(pc, &self.state.field);
        self.show(pc);
    }

    fn status(&self) -> Status<Command> {
        let (field, table) = (&self.state.field, self.variant().title().to_owned());
        let news = match field.over {
            _ if field.has_won() => "finished",
            true => "the game is over",
            false if field.sprint => "clear 40 rows",
            false => "play on as it speeds up",
        };
        let watch = || Prompt::command(Command::Watch, "Watch again");
        let keys = match field.over {
            true => vec![Prompt::key(VK_ENTER, "Another game"), Prompt::leave(), watch()],
            false => vec![
                Prompt::group(&[Command::Left, Command::SoftDrop, Command::Right], "Move"),
                Prompt::command(Command::Turn(Turn::Clockwise), "Turn"),
                Prompt::command(Command::Turn(Turn::Anticlockwise), "Turn back"),
                Prompt::command(Command::HardDrop, "Drop"),
                Prompt::command(Command::Hold, "Hold"),
                Prompt::command(Command::Pause, if self.state.paused { "Go on" } else { "Pause" }),
            ],
        };
        let title = format!("Tetris · {table}: {news}");
        let mut more = vec![Prompt::command(Command::Retry, "Retry")];
        more.extend(field.over.then(watch));
        Status { title, keys, more, table, over: field.over, ..Status::default() }
    }

    fn interrupt(&mut self, pc: &mut Pc) {
        self.state.paused = true;
        if self.state.hides_board() {
            self.show(pc);
        }
    }
}
