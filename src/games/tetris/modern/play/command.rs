//! What the keys ask for.

use crate::games::tetris::modern::rules::Turn;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Turn(Turn),
    Hold,
    Pause,
    Retry,
    Watch,
}

impl Command {
    /// Its key did nothing in version 0.1.0, so it does nothing in that version's recordings.
    pub fn is_new(self) -> bool {
        matches!(self, Self::Turn(Turn::Half) | Self::Retry | Self::Watch)
    }
}
