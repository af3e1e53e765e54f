//! The port of `Russia.c`. To lay it beside the C, read [`rules`], [`screen`], [`timer`] and then
//! [`play`]; this file and [`margins`] hold what the original did not have.

mod margins;
mod play;
pub mod rules;
mod screen;
mod timer;

use serde_json::{Value, json};

use super::player::Cells;
use super::steering::Steerable;
use crate::prelude::*;
use crate::store::scores::Score;
use rules::Game;
pub use timer::Timer;

pub const HELP: &str = "
# Classic Tetris
Fit the falling pieces together. A full row goes, and the game ends when a piece lands in the top row. 1, 2, 3 or 4 rows at once score 1, 3, 6 or 10, and the speed rises every 30 points.

← →        move           End   pause, until any key
↑, Space   turn           Esc   give up (it can still be resumed)
↓          down a row

With the mouse, click a column to go there, and again to go down. The right button turns. F4 offers modern rules.";

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The empty board, waiting for any key.
    Ready,
    Playing,
    Paused,
    Over,
    /// Ended by Esc. It looks like `Over`, but the game is kept.
    GivenUp,
}

impl Phase {
    fn banner(self) -> &'static str {
        match self {
            Self::Ready => "Any key starts",
            Self::Paused => "Paused: any key goes on",
            _ => "",
        }
    }
}

#[derive(Clone)]
pub struct Classic {
    pub game: Game,
    /// The title screen is up, in front of whatever the phase is.
    pub on_title: bool,
    phase: Phase,
    hint: Option<Cells>,
    best: Option<String>,
}

impl Classic {
    pub fn new(rand: TurboRand) -> Self {
        Self { phase: Phase::Ready, ..Self::resume(Game::new(rand)) }
    }

    pub fn resume(game: Game) -> Self {
        Self { game, on_title: false, phase: Phase::Paused, hint: None, best: None }
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    /// How far the game has come, if it is unfinished.
    pub fn progress(&self) -> Option<String> {
        let unfinished = !matches!(self.phase, Phase::Ready | Phase::Over);
        unfinished.then(|| format!("score {}, speed {}", self.game.score, self.game.speed))
    }

    pub fn score(&self) -> Option<Score> {
        let Game { score, speed, .. } = self.game;
        let (result, detail) = (score.to_string(), format!("speed {speed}"));
        (score > 0).then_some(Score { rank: score.into(), result, detail, assisted: false })
    }

    pub fn state(&self) -> Value {
        json!({
            "rules": "classic",
            "board": self.game.board,
            "score": self.game.score,
            "speed": self.game.speed,
            "over": matches!(self.phase, Phase::Over | Phase::GivenUp),
            "paused": self.phase == Phase::Paused,
            "piece": self.progress().map(|_| self.game.cells()),
        })
    }

    pub fn draw(&mut self, pc: &mut Pc, best: Option<&str>) {
        self.best = best.map(str::to_owned);
        if self.on_title {
            margins::welcome(pc, self.phase == Phase::Paused);
        } else {
            self.draw_game(pc);
        }
    }

    fn draw_game(&self, pc: &mut Pc) {
        screen::new_game(pc, &self.game);
        margins::draw_margins(pc, self.best.as_deref());
        margins::draw_banner(pc, self.phase.banner());
        if self.phase != Phase::Ready {
            screen::draw_preview(pc, Some(self.game.next));
        }
        if self.progress().is_some() {
            self.draw_hint(pc);
            screen::draw_piece(pc, self.game.piece);
        }
        if matches!(self.phase, Phase::Over | Phase::GivenUp) {
            screen::game_over(pc);
        }
    }

    fn draw_hint(&self, pc: &mut Pc) {
        if let Some(landing) = self.hint {
            margins::draw_hint(pc, landing);
        }
    }
}
