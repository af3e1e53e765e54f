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
