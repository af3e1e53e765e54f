//! Modern rules: the bag, hold, gravity and the lock delay.

mod finesse;
mod landing;
mod matrix;
mod pieces;
mod scoring;
#[cfg(test)]
mod tests;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::games::random::Random;
pub use finesse::fewest_keys;
pub use landing::Landing;
use matrix::HIDDEN_ROWS;
pub use matrix::{Matrix, ROWS};
pub use pieces::{COLUMNS, Kind, Piece, Turn};
pub use scoring::{Clear, Spin, Tally};

pub const PREVIEWS: usize = 5;
pub const SPRINT_ROWS: u32 = 40;
const LOCK_DELAY_MS: u32 = 500;
/// How often a piece on the ground may start its lock delay afresh, until it reaches a new low.
const MOST_RESETS: u32 = 15;
/// The last of a turn's five kicks reaches so far that it always counts as a full T-spin.
const FAR_KICK: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playfield {
    pub sprint: bool,
    pub matrix: Matrix,
    pub piece: Piece,
    /// The pieces to come: whole bags of seven, shuffled.
    pub queue: Vec<Kind>,
    pub held: Option<Kind>,
    pub tally: Tally,
    pub elapsed_ms: u64,
    falling: Falling,
    random: Random,
    #[serde(skip)]
    pub over: bool,
    /// The pieces that have locked and what each did, until they are taken from here.
    #[serde(skip)]
    pub landed: Vec<(Landing, Clear)>,
}

/// What starts again with each piece.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Falling {
    came_from_hold: bool,
    since_fall_us: u32,
    grounded_ms: u32,
    resets: u32,
    lowest: i32,
    /// If the piece's last move was a turn, which kick it took.
    kick: Option<usize>,
}

/// The usual curve: a second at level 1, and (0.8 - 0.007n)^n seconds n levels later.
fn microseconds_per_row(level: u32) -> u32 {
    let factor = u64::from(800 - 7 * (level - 1));
    (1..level).fold(1_000_000, |time, _| time * factor / 1000) as u32
}

impl Playfield {
    pub fn new(sprint: bool, tally: Tally, seed: u64) -> Self {
        let mut field = Self {
            sprint,
            matrix: Matrix::default(),
            piece: Piece { kind: Kind::O, turns: 0, x: 0, y: 0 },
            queue: Vec::new(),
            held: None,
            tally,
            elapsed_ms: 0,
            falling: Falling::default(),
            random: Random::new(seed),
            over: false,
            landed: Vec::new(),
        };
        let first = field.deal();
        field.spawn(first);
        field
    }

    fn deal(&mut self) -> Kind {
        if self.queue.len() <= PREVIEWS {
            let mut bag = Kind::ALL;
            self.random.shuffle(&mut bag);
            self.queue.extend(bag);
        }
        self.queue.remove(0)
    }

    /// A piece comes in at the top of the board or, if that is taken, just above it.
    fn spawn(&mut self, kind: Kind) {
        let at = |y| Piece::entering(kind, y);
        let top = if kind == Kind::I { -1 } else { 0 };
        let free = (-2..=top).map(at).take_while(|&piece| self.matrix.fits(piece)).last();
        self.over |= free.is_none();
        self.piece = free.unwrap_or(at(-2));
        self.falling = Falling { lowest: self.piece.y, ..Falling::default() };
    }

    pub fn can_hold(&self) -> bool {
        !self.falling.came_from_hold
    }

    pub fn has_won(&self) -> bool {
        self.sprint && self.tally.rows >= SPRINT_ROWS
    }

    /// How many pieces have landed. Each of their tiles is on the board, or went with a row.
    pub fn pieces(&self) -> u64 {
        (self.matrix.tiles() as u64 + u64::from(self.tally.rows) * COLUMNS as u64) / 4
    }

    /// The piece where it would come to rest if it fell straight down.
    pub fn ghost(&self) -> Piece {
        let fall = (1..).take_while(|&rows| self.matrix.fits(self.piece.moved(0, rows))).count();
        self.piece.moved(0, fall as i32)
    }

    pub fn shift(&mut self, columns: i32) -> bool {
        self.move_to(self.piece.moved(columns, 0), None)
    }

    pub fn rotate(&mut self, turn: Turn) -> bool {
        let mut kicks = self.piece.kicks(turn).into_iter().enumerate();
        let fitting = kicks.find(|&(_, piece)| self.matrix.fits(piece));
        fitting.is_some_and(|(kick, piece)| self.move_to(piece, Some(kick)))
    }

    pub fn soft_drop(&mut self) -> bool {
        let moved = self.move_to(self.piece.moved(0, 1), None);
        if moved {
            self.falling.since_fall_us = 0;
            self.tally.add(1);
        }
        moved
    }

    pub fn hard_drop(&mut self) {
        while self.move_to(self.piece.moved(0, 1), None) {
            self.tally.add(2);
        }
        self.lock();
    }

    /// Swaps the piece with the held one, once for each piece that lands.
    pub fn hold(&mut self) {
        if self.can_hold() && !self.over {
            let kind = self.held.replace(self.piece.kind).unwrap_or_else(|| self.deal());
            self.spawn(kind);
            self.falling.came_from_hold = true;
        }
    }

    /// Lets a millisecond pass.
    pub fn tick(&mut self) {
        if self.over {
            return;
        }
        self.elapsed_ms = self.elapsed_ms.saturating_add(1);
        if self.is_grounded() {
            self.falling.since_fall_us = 0;
            self.falling.grounded_ms += 1;
            if self.falling.grounded_ms >= LOCK_DELAY_MS {
                self.lock();
            }
            return;
        }
        let row_time = microseconds_per_row(if self.sprint { 1 } else { self.tally.level() });
        self.falling.since_fall_us += 1000;
        while self.falling.since_fall_us >= row_time && self.move_to(self.piece.moved(0, 1), None) {
            self.falling.since_fall_us -= row_time;
        }
    }

    fn is_grounded(&self) -> bool {
        !self.matrix.fits(self.piece.moved(0, 1))
    }

    fn move_to(&mut self, piece: Piece, kick: Option<usize>) -> bool {
        if self.over || !self.matrix.fits(piece) {
            return false;
        }
        self.piece = piece;
        let falling = &mut self.falling;
        falling.kick = kick;
        if piece.y > falling.lowest {
            (falling.lowest, falling.resets, falling.grounded_ms) = (piece.y, 0, 0);
        } else if falling.grounded_ms > 0 && falling.resets < MOST_RESETS {
            (falling.resets, falling.grounded_ms) = (falling.resets + 1, 0);
        }
        true
    }

    /// Makes the piece part of the board, scores it, and deals the next.
    pub fn lock(&mut self) {
        if self.over {
            return;
        }
        let spin = self.spin();
        let rows = self.matrix.lock(self.piece);
        let out_of_sight = rows.is_empty() && self.piece.cells().iter().all(|&(_, y)| y < 0);
        let Falling { came_from_hold, kick, .. } = self.falling;
        let (piece, score, elapsed_ms) = (self.piece, self.tally.score, self.elapsed_ms);
        let clear = self.tally.count(rows, spin, self.matrix.tiles() == 0);
        self.landed.push((Landing { piece, came_from_hold, kick, score, elapsed_ms }, clear));
        self.over = out_of_sight || self.has_won();
        if !self.over {
            let kind = self.deal();
            self.spawn(kind);
        }
    }

    /// A T that turned into its place spins if three corners of its square are taken, and fully if
    /// two of them are the ones that it points between.
    fn spin(&self) -> Spin {
        let Some(kick) = self.falling.kick.filter(|_| self.piece.kind == Kind::T) else {
            return Spin::None;
        };
        let taken = |corners: [(i32, i32); 2]| {
            corners
                .into_iter()
                .filter(|&corner| !self.matrix.is_free(self.piece.place(corner)))
                .count()
        };
        match (taken([(0, 0), (2, 0)]), taken([(0, 2), (2, 2)])) {
            (2, 1..) => Spin::Full,
            (1, 2) if kick == FAR_KICK => Spin::Full,
            (1, 2) => Spin::Mini,
            _ => Spin::None,
        }
    }

    /// Whether a piece from a save, whose numbers may be anything, is in a free place.
    fn has_room_for(&self, piece @ Piece { turns, x, y, .. }: Piece) -> bool {
        let near = turns < 4 && (-2..COLUMNS).contains(&x) && (-2 * HIDDEN_ROWS..ROWS).contains(&y);
        near && self.matrix.fits(piece)
    }

    /// Puts the piece back where it once landed, and says whether there is room for it.
    pub fn return_to(&mut self, landing: Landing) -> bool {
        if landing.came_from_hold {
            self.hold();
        }
        (self.piece, self.falling.kick) = (landing.piece, landing.kick);
        (self.tally.score, self.elapsed_ms) = (landing.score, landing.elapsed_ms);
        self.has_room_for(landing.piece)
    }

    /// Refuses a game from a save that play could not have reached.
    pub fn validate(&self) -> Result<()> {
        ensure!(self.has_room_for(self.piece), "the piece is not in a free place");
        ensure!(self.queue.len() >= PREVIEWS, "too few pieces are waiting");
        let Falling { since_fall_us, grounded_ms, .. } = self.falling;
        ensure!(
            since_fall_us <= 2_000_000 && grounded_ms < LOCK_DELAY_MS,
            "a timer is out of range"
        );
        Ok(())
    }
}
