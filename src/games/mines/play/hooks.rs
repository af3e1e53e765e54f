//! Minesweeper as the shell sees it.

use anyhow::Result;
use serde_json::{Value, json};

use super::{Command, Minesweeper, NAME, now};
use crate::games::mines::draw::{self, Screen};
use crate::games::mines::rules::Status::{Lost, Playing, Won};
use crate::games::mines::state::Save;
use crate::prelude::*;
use crate::shell::game::{About, Binding, Game, Prompt, Status};
use crate::store::scores::Score;

const ARROWS: [Command; 4] =
    [Command::Step(-1, 0), Command::Step(0, -1), Command::Step(0, 1), Command::Step(1, 0)];

const KEYS: &[Binding<Command>] = &[
    Binding::new(ARROWS[0], "Left", &[VK_LEFT]),
    Binding::new(ARROWS[1], "Up", &[VK_UP]),
    Binding::new(ARROWS[2], "Down", &[VK_DOWN]),
    Binding::new(ARROWS[3], "Right", &[VK_RIGHT]),
    Binding::new(Command::Edge(-1, 0), "To the left edge", &[VK_HOME]),
    Binding::new(Command::Edge(0, -1), "To the top", &[VK_PGUP]),
    Binding::new(Command::Edge(0, 1), "To the bottom", &[VK_PGDN]),
    Binding::new(Command::Edge(1, 0), "To the right edge", &[VK_END]),
    Binding::new(Command::Open, "Open, or chord", &[VK_ENTER, VK_SPACE]),
    Binding::new(Command::Flag, "Flag", &[Key::of('f')]),
    Binding::new(Command::Odds, "Odds", &[Key::of('o')]),
    Binding::new(Command::Pause, "Pause", &[Key::of('p')]),
    Binding::undo(Command::Undo),
    Binding::redo(Command::Redo),
    Binding::restart(Command::Restart),
    Binding::watch(Command::Watch).added(),
];

impl Game for Minesweeper {
    type Command = Command;
    type Save = Save;

    const ABOUT: About<Command> = About::new(NAME, include_str!("help.txt"), KEYS);

    fn slot(&self) -> String {
        let setup = self.state.setup;
        format!("{}-{}{}", setup.grid, setup.mines, if setup.no_guess { "-no-guess" } else { "" })
    }

    fn save(&self) -> Option<(String, Save)> {
        let state = &self.state;
        let is_touched = state.first.is_some() || state.board().flags() > 0;
        (is_touched && state.is_playing()).then(|| {
            let (name, seconds) = (state.setup.name(), state.time.seconds());
            (format!("{name}: {} to open, {seconds:.0} s", state.cells_left()), Save::of(state))
        })
    }

    fn restore(&self, save: Save) -> Result<Self> {
        Ok(Self::new(save.restore()?, self.scores.clone()))
    }

    fn state(&self) -> Value {
        let (state, field, grid) = (&self.state, self.layout.field, self.state.setup.grid);
        let odds = self.ui.overlay.as_ref().map(|overlay| overlay.chances.chunks(grid.width));
        json!({
            "board": state.board().print_board(),
            "mines": state.setup.mines,
            "status": format!("{:?}", state.status()).to_lowercase(),
            "grid": { "left": field.left, "top": field.top, "cell": self.layout.cell },
            "no_guess": state.setup.no_guess,
            "counter": state.mines_left(),
            "ticks": state.time.ticks,
            "millis": state.time.millis,
            "clicks": state.clicks,
            "efficiency": (!state.is_playing()).then(|| state.efficiency()),
            "forced": self.ui.post_mortem.as_ref().map(|found| found.safe.is_none()),
            "paused": self.ui.paused,
            "cursor": grid.xy(self.ui.cursor),
            "three_bv": (!state.is_playing()).then(|| state.board().three_bv()),
            "odds": odds.map(Vec::from_iter),
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        // Whatever covered the game, its time does not count.
        self.counted_to = now(pc);
        self.screen = Screen::new(pc, &self.layout);
        self.show(pc);
    }

    fn status(&self) -> Status<Command> {
        let is_over = !self.state.is_playing();
        Status {
            title: self.title(),
            keys: self.prompts(),
            menu: vec![
                Prompt::command(Command::Restart, "Restart on these mines"),
                Prompt::command(Command::Undo, "Undo"),
                Prompt::command(Command::Redo, "Redo"),
                Prompt::command(Command::Odds, "Show or hide the odds"),
                Prompt::command(Command::Pause, "Pause"),
            ],
            more: Vec::from_iter(is_over.then(|| Prompt::command(Command::Watch, "Watch again"))),
            over: is_over && self.counted_to.millis >= self.enter_rests_until,
            table: self.state.setup.name(),
            // Before the first cell and after the last, there is nothing to give away.
            help_is_free: !self.state.has_begun() || is_over,
            typing: self.ui.typing.is_some(),
            ..Status::default()
        }
    }

    fn interrupt(&mut self, pc: &mut Pc) {
        (self.ui.held, self.ui.typing, self.scores_are_stale) = (None, None, true);
        if self.state.has_begun() && self.state.is_playing() {
            draw::cover(pc, self.layout.field);
        }
    }
}

impl Minesweeper {
    fn title(&self) -> String {
        let (state, name) = (&self.state, self.state.setup.name());
        let news = match state.status() {
            Playing if let Some(typing) = &self.ui.typing => return typing.prompt(),
            Playing if self.ui.paused => "paused".to_owned(),
            Playing if let Some(odds) = self.odds_at_cursor() => return odds,
            Playing if !state.has_begun() => "the first cell is safe".to_owned(),
            Playing => format!("{} to open", state.cells_left()),
            Lost if let Some(found) = &self.ui.post_mortem => {
                return format!("Lost · {}", found.verdict);
            }
            Lost => format!("lost, with {} to open", state.cells_left()),
            Won => {
                let Score { result, detail, .. } = self.score();
                return format!("{name} · won in {result} · {detail}");
            }
        };
        format!("Minesweeper · {name} · {news}")
    }

    fn prompts(&self) -> Vec<Prompt<Command>> {
        let undo = Prompt::command(Command::Undo, "Undo");
        if self.ui.paused {
            vec![Prompt::text("Any key", "Go on")]
        } else if self.ui.typing.is_some() {
            vec![
                Prompt::key(VK_SPACE, "Next"),
                Prompt::key(VK_ENTER, "Done"),
                Prompt::key(Key::of('f'), "Flag"),
                Prompt::key(VK_BACKSPACE, "Rub out"),
                Prompt::key(VK_ESC, "Cancel"),
            ]
        } else if self.state.is_playing() {
            vec![
                Prompt::group(&ARROWS, "Move"),
                Prompt::command(Command::Open, "Open"),
                Prompt::command(Command::Flag, "Flag"),
                Prompt::text("1-9", "Type"),
                Prompt::command(Command::Odds, "Odds"),
                Prompt::command(Command::Pause, "Pause"),
                undo,
            ]
        } else {
            let restart = Prompt::command(Command::Restart, "Same mines again");
            let new = if self.enter_rests_until == u64::MAX { VK_F2 } else { VK_ENTER };
            vec![
                Prompt::key(new, "New game"),
                restart,
                undo,
                Prompt::leave(),
                Prompt::command(Command::Watch, "Watch"),
            ]
        }
    }
}
