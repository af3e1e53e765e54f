//! How a piece landed, which is enough to play that piece again.

use serde::{Deserialize, Serialize};

use super::pieces::{Kind, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Landing {
    pub piece: Piece,
    pub came_from_hold: bool,
    /// If the piece's last move was a turn, which kick it took.
    pub kick: Option<usize>,
    /// The score and the time, just before it locked.
    pub score: u64,
    pub elapsed_ms: u64,
}

/// A save holds one for every piece, so the fields go without their names.
type Stored = (Kind, u8, i32, i32, bool, Option<usize>, u64, u64);

impl From<Landing> for Stored {
    fn from(Landing { piece, came_from_hold, kick, score, elapsed_ms }: Landing) -> Self {
        (piece.kind, piece.turns, piece.x, piece.y, came_from_hold, kick, score, elapsed_ms)
    }
}

impl From<Stored> for Landing {
    fn from((kind, turns, x, y, came_from_hold, kick, score, elapsed_ms): Stored) -> Self {
        Self { piece: Piece { kind, turns, x, y }, came_from_hold, kick, score, elapsed_ms }
    }
}
