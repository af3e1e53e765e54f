//! Minesweeper on the screen, and as the shell sees it.

mod computer;
mod controls;
mod digits;
mod header;
mod layout;
mod options;
mod palette;
mod sidebar;
mod tile;
mod typing;
mod view;

use anyhow::Result;
use serde_json::{Value, json};

use super::game::Game;
use super::grid::Cell;
use super::rules::Status;
use super::save::Save;
use crate::prelude::*;
use crate::shell::{self, Flow, Shell};
use crate::store::scores::{Score, Tables};
use crate::ui::HotKey;
use computer::{Hint, Overlay};
use controls::Held;
pub use controls::main_loop;
use layout::Layout;
pub use tile::picture;
use typing::Typing;
use view::Shown;

#[derive(Clone)]
pub struct Minesweeper {
    game: Game,
    scores: Tables,
    layout: Layout,
    shown: Shown,
    cursor: Cell,
    /// The cursor hides while the mouse is in use.
    shows_cursor: bool,
    held: Option<Held>,
    typing: Option<Typing>,
    hint: Option<Hint>,
    overlay: Option<Overlay>,
    paused: bool,
    /// The machine's tick up to which the game's time has been counted.
    counted_to: u64,
}

impl Minesweeper {
    pub fn new(game: Game, scores: Tables) -> Self {
        let grid = game.setup.grid;
        let middle = grid.height / 2 * grid.width + grid.width / 2;
        Self {
            cursor: game.moves.last().map_or(middle, |step| step.cell()),
            game,
            scores,
            layout: Layout::of(grid),
            shown: Shown::default(),
            shows_cursor: true,
            held: None,
            typing: None,
            hint: None,
            overlay: None,
            paused: false,
            counted_to: 0,
        }
    }

    fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    /// Runs the clock from the first cell to the last.
    fn keep_time(&mut self, pc: &Pc) {
        let passed = pc.ticks() - std::mem::replace(&mut self.counted_to, pc.ticks());
        if !self.paused && self.game.has_begun() && self.is_playing() {
            self.game.ticks = self.game.ticks.saturating_add(passed as u32);
        }
    }

    /// What the counter shows. It goes below zero when there are too many flags.
    fn mines_left(&self) -> i32 {
        match self.game.status() {
            Status::Won => 0,
            _ => self.game.setup.mines as i32 - self.game.board().flags() as i32,
        }
    }

    /// The result of a game that is won.
    fn score(&self) -> Score {
        let three_bv = self.game.board().three_bv();
        Score {
            rank: -i64::from(self.game.ticks),
            result: format!("{:.2} s", self.game.seconds()),
            detail: format!("3BV {three_bv}, {:.2} 3BV/s", self.speed()),
            assisted: self.game.assisted,
        }
    }

    /// 3BV a second. Even a board that falls to its first click is taken to need a tick.
    fn speed(&self) -> f64 {
        self.game.board().three_bv() as f64 / self.game.seconds().max(1.0 / CLK_TCK)
    }
}

impl shell::Game for Minesweeper {
    const NAME: &'static str = "mines";
    const DEMO_PACE: u64 = 128;
    type Save = Save;

    fn slot(&self) -> String {
        let setup = self.game.setup;
        format!("{}-{}{}", setup.grid, setup.mines, if setup.no_guess { "-no-guess" } else { "" })
    }

    fn summary(&self) -> Option<String> {
        let game = &self.game;
        let is_touched = game.deal.is_some() || game.board().flags() > 0;
        (is_touched && self.is_playing()).then(|| {
            let (name, seconds) = (game.setup.name(), game.seconds());
            format!("{name}: {} to open, {seconds:.0} s", game.cells_left())
        })
    }

    fn save(&self) -> Save {
        Save::of(&self.game)
    }

    fn restore(&self, save: Save) -> Result<Self> {
        Ok(Self::new(save.restore()?, self.scores.clone()))
    }

    fn another(&self, seed: u64) -> Self {
        let fresh = Self::new(Game::new(self.game.setup, seed), self.scores.clone());
        Self { shows_cursor: self.shows_cursor, ..fresh }
    }

    fn state(&self) -> Value {
        let (game, field) = (&self.game, self.layout.field);
        let grid = game.setup.grid;
        let odds = self.overlay.as_ref().map(|overlay| overlay.chances.chunks(grid.width));
        json!({
            "board": game.board().print_board(),
            "mines": game.setup.mines,
            "status": format!("{:?}", game.status()).to_lowercase(),
            "grid": { "left": field.left, "top": field.top, "cell": self.layout.cell },
            "no_guess": game.setup.no_guess,
            "counter": self.mines_left(),
            "ticks": game.ticks,
            "paused": self.paused,
            "assisted": game.assisted,
            "cursor": grid.xy(self.cursor),
            "three_bv": (!self.is_playing()).then(|| game.board().three_bv()),
            "odds": odds.map(Vec::from_iter),
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        // Whatever covered the game, its time does not count.
        self.counted_to = pc.ticks();
        self.draw_all(pc);
    }

    fn title(&self) -> String {
        let name = self.game.setup.name();
        let news = match self.game.status() {
            Status::Playing if let Some(typing) = &self.typing => return typing.prompt(),
            Status::Playing if self.paused => "paused".to_owned(),
            Status::Playing if let Some(odds) = self.odds_at_cursor() => return odds,
            Status::Playing if !self.game.has_begun() => "the first cell is safe".to_owned(),
            Status::Playing => format!("{} to open", self.game.cells_left()),
            Status::Lost => format!("lost, with {} to open", self.game.cells_left()),
            Status::Won => {
                let Score { result, detail, .. } = self.score();
                return format!("{name} · won in {result} · {detail}");
            }
        };
        format!("Minesweeper · {name} · {news}")
    }

    fn keys(&self) -> Vec<HotKey> {
        self.keys_that_apply()
    }

    fn commands(&self) -> Vec<HotKey> {
        controls::COMMANDS.to_vec()
    }

    fn help(&self) -> &'static str {
        include_str!("help.txt")
    }

    fn takes_raw_keys(&self) -> bool {
        self.typing.is_some()
    }

    fn interrupt(&mut self) {
        (self.held, self.typing) = (None, None);
    }

    fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let setup = options::ask(pc, shell, self.game.setup)?;
        if setup != self.game.setup {
            shell.store.save(super::SETTINGS, setup);
            let fresh = Self::new(Game::new(setup, shell.next_seed()), self.scores.clone());
            shell.switch(self, fresh);
        }
        Ok(())
    }

    fn score_table(&self) -> String {
        self.game.setup.name()
    }

    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.interrupt();
        self.give_hint(pc, shell)
    }

    fn demo_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        self.play_a_move(pc, shell)
    }

    fn animate(&mut self, pc: &mut Pc) {
        self.keep_time(pc);
        self.show(pc);
    }

    /// Before the first cell and after the last, there is nothing to give away.
    fn mark_assisted(&mut self) {
        self.game.assisted |= self.game.has_begun() && self.is_playing();
    }
}
