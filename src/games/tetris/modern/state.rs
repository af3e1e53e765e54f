//! One sitting of modern Tetris: the game, its past, and what is being shown over it.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::rules::{Clear, Kind, Landing, Matrix, Playfield, fewest_keys};
use crate::games::tetris::history::{History, Replayable};
use crate::games::tetris::shapes::Cells;

/// A countdown shows 3, 2 and 1, each for this long.
const COUNT_MS: u64 = 500;

#[derive(Clone)]
pub struct State {
    pub field: Playfield,
    pub history: History<Playfield, Landing>,
    pub paused: bool,
    /// How long play has still to wait.
    pub countdown_ms: u64,
    /// The moves and turns that the falling piece has had; `None` once it has been soft-dropped,
    /// since it may then go where no straight drop does.
    pub keys: Option<u32>,
    /// Moves and turns beyond the fewest that would have done, over all pieces.
    pub wasted_keys: u32,
    /// The game has ended with a higher score than any before it: all the win that a marathon has.
    pub beat_the_best: bool,
    /// The last clear or T-spin, and the machine's time then.
    pub last_clear: Option<(Clear, u64)>,
    /// A hint, with the board and the piece that it is good for.
    hint: Option<(Cells, Matrix, Kind)>,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    modern: Playfield,
    history: Option<History<Playfield, Landing>>,
    #[serde(default)]
    wasted_keys: u32,
}

impl State {
    pub fn new(field: Playfield) -> Self {
        let history = History::new(&field);
        let (keys, last_clear, hint) = (Some(0), None, None);
        Self {
            field,
            history,
            paused: false,
            countdown_ms: 0,
            keys,
            wasted_keys: 0,
            beat_the_best: false,
            last_clear,
            hint,
        }
    }

    pub fn save(&self) -> Save {
        let (modern, history) = (self.field.clone(), Some(self.history.clone()));
        Save { modern, history, wasted_keys: self.wasted_keys }
    }

    pub fn restore(Save { modern, history, wasted_keys }: Save) -> Result<Self> {
        let history = History::restored(history, &modern)?;
        Ok(Self { history, wasted_keys, paused: true, ..Self::new(modern) })
    }

    /// Whether there is anything to lose by starting afresh.
    pub fn has_begun(&self) -> bool {
        let Playfield { tally, matrix, held, .. } = &self.field;
        tally.score > 0 || held.is_some() || *matrix != Matrix::default()
    }

    /// With a sprint's clock stopped, the board must not be there to study. A hint has to be seen,
    /// and marks the result anyway.
    pub fn hides_board(&self) -> bool {
        self.paused && self.field.sprint && !self.field.over && self.hint.is_none()
    }

    pub fn start_countdown(&mut self) {
        self.countdown_ms = 3 * COUNT_MS;
    }

    /// The number that the countdown shows; 0 if there is none.
    pub fn count(&self) -> u64 {
        self.countdown_ms.div_ceil(COUNT_MS)
    }

    /// Even a game that is over at once is taken to have lasted a second.
    pub fn pieces_per_second(&self) -> f64 {
        self.field.pieces() as f64 * 1000.0 / self.field.elapsed_ms.max(1000) as f64
    }

    pub fn set_hint(&mut self, landing: Cells) {
        self.hint = Some((landing, self.field.matrix.clone(), self.field.piece.kind));
    }

    pub fn hint(&self) -> Option<Cells> {
        self.hint.as_ref().map(|&(landing, ..)| landing)
    }

    /// Takes note of the pieces that have landed since it was last called, and returns what the last
    /// of them did.
    pub fn note_landings(&mut self, now: u64) -> Option<Clear> {
        let field = &mut self.field;
        self.hint.take_if(|(_, matrix, kind)| *matrix != field.matrix || *kind != field.piece.kind);
        let mut last = None;
        for (landing, clear) in field.landed.drain(..) {
            let keys = self.keys.replace(0).unwrap_or(0);
            let wasted = if keys > 0 { keys.saturating_sub(fewest_keys(landing.piece)) } else { 0 };
            self.wasted_keys = self.wasted_keys.saturating_add(wasted);
            self.history.landings.push(landing);
            if clear.points > 0 {
                self.last_clear = Some((clear.clone(), now));
            }
            last = Some(clear);
        }
        last
    }

    /// Shows the game as it stood after so many pieces of its history.
    pub fn go_to(&mut self, pieces: usize, now: u64) {
        self.field = self.history.after(pieces);
        let clears = self.field.landed.drain(..).map(|(_, clear)| clear).enumerate();
        // Only the rows of the very last piece are seen to go.
        let when = |index| if index + 1 == pieces { now } else { 0 };
        let last = clears.rev().find(|(_, clear)| clear.points > 0);
        self.last_clear = last.map(|(index, clear)| (clear, when(index)));
        (self.paused, self.hint) = (false, None);
    }
}

impl Replayable for Playfield {
    type Landing = Landing;

    fn check(&self) -> Result<()> {
        self.validate()
    }

    fn place(&mut self, landing: Landing) -> bool {
        self.return_to(landing)
    }

    fn settle(&mut self) {
        self.lock();
    }
}

/// Such as `1:02.34`.
pub fn exact_time(ms: u64) -> String {
    format!("{}:{:02}.{:02}", ms / 60_000, ms / 1000 % 60, ms / 10 % 100)
}
