//! 2048 as the shell sees it.

mod animation;
mod best;
mod controls;
mod draw;
mod panel;
mod tiles;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::history::{History, Transcript};
use super::player::{self, DEMO_WORK, HINT_WORK};
use super::rules::Direction;
use crate::prelude::*;
use crate::shell::{Flow, Game, REDO, RESTART, Shell, UNDO};
use crate::store::Store;
use crate::ui::{Field, HotKey};
use animation::{Animation, Speed};
pub use best::Best;
pub use controls::main_loop;
use draw::{Banner, Scene};
use panel::Panel;
pub use tiles::picture;

const SETTINGS: &str = "2048/settings";

/// The search asks whether to go on many times a millisecond, which is more than the window needs.
const ASKS_PER_SERVE: u32 = 64;

#[derive(Clone)]
pub struct Game2048 {
    history: History,
    assisted: bool,
    best: Best,
    settings: Settings,
    animation: Animation,
    /// The move that the last hint named.
    hint: Option<Direction>,
    /// The last move made the game's first 2048.
    just_won: bool,
    /// What is on the screen, so that each part is drawn only when it changes.
    shown: (Option<Scene>, Option<Panel>),
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    animation: Speed,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    #[serde(flatten)]
    transcript: Transcript,
    assisted: bool,
}

impl Game2048 {
    pub fn new(seed: u64, store: &mut Store) -> Self {
        let best = Best::load(store).unwrap_or_default();
        Self::of(History::new(seed), best, store.load(SETTINGS).unwrap_or_default())
    }

    fn of(history: History, best: Best, settings: Settings) -> Self {
        Self {
            history,
            assisted: false,
            best,
            settings,
            animation: Animation::default(),
            hint: None,
            just_won: false,
            shown: (None, None),
        }
    }

    /// Sets the tiles moving. The history has changed already, so the next key need not wait.
    fn start(&mut self, animation: Animation, pc: &Pc) {
        self.animation = animation.starting(pc.millis(), self.settings.animation);
        (self.hint, self.just_won) = (None, false);
    }

    /// Brings the screen up to date.
    fn show(&mut self, pc: &mut Pc) {
        let (board, now) = (self.history.board(), pc.millis());
        let banner = match self.history.is_over() {
            _ if !self.animation.is_finished(now) => None,
            true => Some(Banner::GameOver),
            false => self.just_won.then_some(Banner::Won),
        };
        let scene = Scene { tiles: self.animation.tiles(board, now), hint: self.hint, banner };
        if self.shown.0.as_ref() != Some(&scene) {
            self.shown.0.insert(scene).draw(pc);
        }
        let panel = Panel::new(&self.history, self.best, self.hint);
        if self.shown.1.as_ref() != Some(&panel) {
            self.shown.1.insert(panel).draw(pc);
        }
    }

    /// The computer's move; `None` if the game is over, or a key cut the search short.
    fn think(&self, pc: &mut Pc, shell: &mut Shell, work: u64) -> Flow<Option<Direction>> {
        let (found, cancelled) = shell.think(pc, |serve_window| {
            let mut asked = 0;
            player::best_move(self.history.board(), work, &mut |share| {
                asked += 1;
                asked % ASKS_PER_SERVE != 0 || serve_window(share)
            })
        })?;
        Ok(found.filter(|_| !cancelled))
    }

    fn progress(&self) -> String {
        let moves = self.history.moves();
        let plural = if moves == 1 { "" } else { "s" };
        format!("tile {} in {moves} move{plural}", self.history.board().largest())
    }
}

impl Game for Game2048 {
    const NAME: &'static str = "2048";
    type Save = Save;

    fn slot(&self) -> String {
        "4x4".to_owned()
    }

    fn summary(&self) -> Option<String> {
        (self.history.is_begun() && !self.history.is_over())
            .then(|| format!("{} points, {}", self.history.score(), self.progress()))
    }

    fn save(&self) -> Save {
        Save { transcript: self.history.transcript(), assisted: self.assisted }
    }

    fn restore(&self, save: Save) -> Result<Self> {
        let history = History::replay(&save.transcript)?;
        Ok(Self { assisted: save.assisted, ..Self::of(history, self.best, self.settings) })
    }

    fn another(&self, seed: u64) -> Self {
        Self::of(History::new(seed), self.best, self.settings)
    }

    fn state(&self) -> Value {
        json!({
            "board": self.history.board(),
            "score": self.history.score(),
            "over": self.history.is_over(),
            "best": self.best.score,
            "moves": self.history.moves(),
            "assisted": self.assisted,
            "hint": self.hint,
            "grid": { "left": draw::GRID.left, "top": draw::GRID.top, "cell": draw::CELL },
        })
    }

    fn draw(&mut self, pc: &mut Pc) {
        tiles::set_palette(pc);
        draw::background(pc);
        panel::background(pc);
        self.shown = (None, None);
        self.show(pc);
    }

    fn title(&self) -> String {
        if self.history.is_over() {
            return format!("Game over: {} points, {}.", self.history.score(), self.progress());
        }
        let goal = (2 * self.history.board().largest()).max(controls::GOAL);
        format!("2048 · Join equal tiles to make {goal}")
    }

    fn keys(&self) -> Vec<HotKey> {
        let mut keys = vec![match (self.history.is_over(), self.hint) {
            (true, _) => HotKey::new(VK_ENTER, "Enter", "New game"),
            (false, Some(_)) => HotKey::new(VK_ENTER, "Enter", "Follow the hint"),
            (false, None) => HotKey::new(NO_KEY, "←↑↓→", "Slide, or drag"),
        }];
        keys.extend(self.commands());
        keys
    }

    fn commands(&self) -> Vec<HotKey> {
        let commands = [
            (HotKey::new(UNDO, "U", "Undo"), self.history.moves() > 0),
            (HotKey::new(RESTART, "G", "Restart"), self.history.moves() > 0),
            (HotKey::new(REDO, "R", "Redo"), self.history.can_redo()),
        ];
        commands.into_iter().filter_map(|(key, applies)| applies.then_some(key)).collect()
    }

    fn help(&self) -> &'static str {
        include_str!("help.txt")
    }

    /// The tiles come to rest, as they would stand still under a dialog.
    fn interrupt(&mut self) {
        self.animation = Animation::default();
    }

    fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let field = Field::choice("Animation", &Speed::NAMES, self.settings.animation as usize);
        if let Some(fields) = shell.options(pc, vec![field], |_| Ok(()))? {
            self.settings.animation = Speed::ALL[fields[0].index()];
            shell.store.save(SETTINGS, self.settings);
        }
        Ok(())
    }

    fn score_table(&self) -> String {
        "2048".to_owned()
    }

    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        (self.hint, self.just_won) = (self.think(pc, shell, HINT_WORK)?, false);
        if let Some(direction) = self.hint {
            let reason = player::reason(self.history.board(), direction);
            shell.say(&format!("Hint: {direction:?} {reason}."));
        } else if self.history.is_over() {
            shell.say("No tile can move. U takes a move back, and Enter starts a new game.");
        }
        Ok(())
    }

    fn demo_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        let direction = self.think(pc, shell, DEMO_WORK)?;
        if let Some(turn) = direction.and_then(|direction| self.history.play(direction)) {
            self.start(Animation::of_move(turn), pc);
            self.show(pc);
        }
        Ok(!self.history.is_over())
    }

    fn animate(&mut self, pc: &mut Pc) {
        self.show(pc);
    }

    fn mark_assisted(&mut self) {
        self.assisted = true;
    }
}
