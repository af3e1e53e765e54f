//! Tetris by today's rules: the keys and the clock, between [`rules`] and [`screen`].

mod matrix;
mod pieces;
mod repeat;
pub mod rules;
mod scoring;
mod screen;

use serde_json::{Value, json};

use super::game::Outcome;
use super::player::Cells;
use super::steering::{self, Plan, Steerable};
use crate::prelude::*;
use crate::store::scores::Score;
use crate::ui::HotKey;
use matrix::{COLUMNS, Matrix, ROWS};
pub use pieces::Kind;
use pieces::Turn;
pub use repeat::Handling;
use repeat::Repeat;
use rules::{Game, PREVIEWS};
use scoring::Clear;
pub use screen::draw_tile;
use screen::{Extras, Screen};

pub const HELP: &str = "
# Modern Tetris
← →    move                 Space    drop at once
↑, X   turn clockwise       ↓        drop faster
Z      turn anticlockwise   P, End   pause
C      hold the piece for later

With the mouse, click a column to go there, and again to drop. The right button turns, and a click on Hold holds.

1 to 4 rows score 100, 300, 500 and 800, times the level. Turning a T into a tight place scores 400, and 400 more for each row. Four rows or a T-spin straight after another earns half as much again, and clearing with piece after piece earns a combo.";

const TURN_RIGHT: Key = Key::of('x');
const TURN_LEFT: Key = Key::of('z');
const HOLD: Key = Key::of('c');
const PAUSE: Key = Key::of('p');
const FLASH_MS: u64 = 70;
/// Clicks that were meant for the last pieces must not dismiss the result.
const RESULT_STAYS_MS: u64 = 600;

#[derive(Clone)]
pub struct Modern {
    pub game: Game,
    paused: bool,
    repeat: Repeat,
    /// The machine's time when the game's was last brought up to it; `None` while it stands still.
    clock: Option<u64>,
    /// A hint, with the board and the piece that it is good for.
    hint: Option<(Cells, Matrix, Kind)>,
    /// The last clear or T-spin, and when it was.
    news: Option<(Clear, u64)>,
    /// When the game was last seen to be going on.
    alive_at: u64,
    screen: Screen,
}

impl Modern {
    pub fn new(sprint: bool, seed: u64) -> Self {
        Self { paused: false, ..Self::resume(Game::new(sprint, seed)) }
    }

    pub fn resume(game: Game) -> Self {
        let (repeat, screen) = Default::default();
        Self {
            game,
            paused: true,
            repeat,
            clock: None,
            hint: None,
            news: None,
            alive_at: 0,
            screen,
        }
    }

    pub fn pause(&mut self) {
        (self.paused, self.clock) = (true, None);
    }

    /// One pass of the loop: the time that has gone by, and then the key, if there is one.
    pub fn pass(&mut self, pc: &mut Pc, input: Input, handling: Handling) -> Outcome {
        let was_over = self.game.over;
        if !was_over {
            self.alive_at = pc.millis();
        }
        let result_was_seen = pc.millis() >= self.alive_at + RESULT_STAYS_MS;
        self.catch_up(pc, handling);
        match input {
            // The system's own repeats would drop piece after piece; `Repeat` does what is wanted.
            Input::Key(_) if pc.key_was_repeat() => {}
            Input::Key(VK_ENTER) if was_over => return Outcome::Another,
            Input::Press(_, x, y) if result_was_seen && screen::NOTICE.contains(x, y) => {
                return Outcome::Another;
            }
            Input::Key(_) | Input::Press(..) if self.paused => {
                (self.paused, self.clock) = (false, Some(pc.millis()));
            }
            Input::Key(key) => self.press(key),
            _ => self.keys_for_mouse(input).into_iter().for_each(|key| self.press(key)),
        }
        self.show(pc);
        if self.game.over && !was_over { Outcome::Over } else { Outcome::GoesOn }
    }

    /// Plays out the time since the last pass a millisecond at a time, so that the game is the same
    /// however often it gets a pass.
    fn catch_up(&mut self, pc: &Pc, handling: Handling) {
        self.repeat.forget_released(|key| pc.is_held(key));
        if !self.paused {
            for _ in self.clock.replace(pc.millis()).unwrap_or(pc.millis())..pc.millis() {
                self.repeat.tick(&mut self.game, handling);
                self.game.tick();
            }
        }
    }

    fn press(&mut self, key: Key) {
        match key {
            VK_LEFT => _ = self.game.shift(-1),
            VK_RIGHT => _ = self.game.shift(1),
            VK_DOWN => _ = self.game.soft_drop(),
            VK_UP | TURN_RIGHT => _ = self.game.rotate(Turn::Clockwise),
            TURN_LEFT => _ = self.game.rotate(Turn::Anticlockwise),
            VK_SPACE => self.game.hard_drop(),
            HOLD => self.game.hold(),
            PAUSE | VK_END => self.pause(),
            _ => {}
        }
        if matches!(key, VK_LEFT | VK_RIGHT | VK_DOWN) {
            self.repeat.press(key);
        }
    }

    fn keys_for_mouse(&self, input: Input) -> Vec<Key> {
        match input {
            _ if self.paused => Vec::new(),
            Input::Press(Button::Left, x, y) if screen::WELL.contains(x, y) => {
                let keys = steering::keys_toward(
                    self.game.cells(),
                    (x - screen::WELL.left) / screen::CELL,
                );
                if keys.is_empty() { vec![VK_SPACE] } else { keys }
            }
            Input::Press(Button::Left, x, y) if screen::HOLD.contains(x, y) => vec![HOLD],
            Input::Press(Button::Middle, ..) => vec![HOLD],
            Input::Press(Button::Right, ..) | Input::Wheel(1..) => vec![TURN_RIGHT],
            Input::Wheel(_) => vec![TURN_LEFT],
            _ => Vec::new(),
        }
    }

    pub fn draw(&mut self, pc: &mut Pc, best: Option<&str>) {
        pc.watch_held_keys();
        self.clock = (!self.paused).then(|| pc.millis());
        self.screen = Screen::new(pc, &self.game, best);
        self.show(pc);
    }

    /// Brings the screen up to date.
    pub fn show(&mut self, pc: &mut Pc) {
        let (game, now) = (&mut self.game, pc.millis());
        let fresh_news = game.news.take().map(|clear| (clear, now));
        self.news = fresh_news.or(self.news.take());
        self.hint.take_if(|(_, matrix, kind)| *matrix != game.matrix || *kind != game.piece.kind);
        let extras = Extras {
            paused: self.paused,
            hint: self.hint.as_ref().map(|&(cells, ..)| cells),
            news: self.news.as_ref().map(|(clear, _)| clear),
            flashing: self.news.as_ref().is_some_and(|(_, since)| now < since + FLASH_MS),
        };
        self.screen.update(pc, game, &extras);
    }

    pub fn hint(&mut self, pc: &mut Pc) -> Option<Plan> {
        let plan = steering::plan(&self.game).filter(|_| !self.game.over)?;
        self.hint = Some((plan.landing, self.game.matrix.clone(), self.game.piece.kind));
        self.show(pc);
        Some(plan)
    }

    /// Presses one key for the computer. The game's clock stands still meanwhile.
    pub fn demo_move(&mut self, pc: &mut Pc) -> bool {
        self.paused = false;
        self.press(steering::plan(&self.game).and_then(|plan| plan.first_key).unwrap_or(VK_SPACE));
        self.show(pc);
        !self.game.over
    }

    pub fn keys(&self) -> Vec<HotKey> {
        if self.game.over {
            return vec![HotKey::new(VK_ENTER, "Enter", "Another game")];
        }
        vec![
            HotKey::new(NO_KEY, "←↓→", "Move"),
            HotKey::new(VK_UP, "↑", "Turn"),
            HotKey::new(TURN_LEFT, "Z", "Turn back"),
            HotKey::new(VK_SPACE, "Space", "Drop"),
            HotKey::new(HOLD, "C", "Hold"),
            HotKey::new(PAUSE, "P", if self.paused { "Go on" } else { "Pause" }),
        ]
    }

    /// How far the game has come, if it is unfinished.
    pub fn progress(&self) -> Option<String> {
        let Game { tally, matrix, held, over, .. } = &self.game;
        let begun = tally.score > 0 || held.is_some() || *matrix != Matrix::default();
        (begun && !over).then(|| format!("score {}, {} rows", tally.score, tally.rows))
    }

    /// A sprint counts only if it is finished.
    pub fn score(&self) -> Option<Score> {
        let Game { tally, elapsed_ms, sprint, .. } = &self.game;
        let (rank, result, detail) = if *sprint {
            (-(*elapsed_ms as i64), exact_time(*elapsed_ms), format!("{} points", tally.score))
        } else {
            let detail = format!("{} rows, level {}", tally.rows, tally.level());
            (tally.score as i64, tally.score.to_string(), detail)
        };
        let counts = if *sprint { self.game.has_won() } else { tally.score > 0 };
        counts.then_some(Score { rank, result, detail, assisted: false })
    }

    pub fn state(&self) -> Value {
        let game = &self.game;
        let cell = |x, y| if game.matrix.at(x, y).is_some() { '#' } else { '.' };
        let board: Vec<String> =
            (0..ROWS).map(|y| (0..COLUMNS).map(|x| cell(x, y)).collect()).collect();
        json!({
            "rules": "modern",
            "board": board,
            "score": game.tally.score,
            "speed": game.tally.level(),
            "over": game.over,
            "paused": self.paused,
            "piece": (!game.over).then(|| game.cells()),
            "rows": game.tally.rows,
            "hold": game.held,
            "next": game.queue[..PREVIEWS],
        })
    }
}

fn exact_time(ms: u64) -> String {
    format!("{}:{:02}.{:02}", ms / 60_000, ms / 1000 % 60, ms / 10 % 100)
}
