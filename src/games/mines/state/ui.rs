//! What the player is doing and being shown, which is no part of the game and is not saved.

use super::typing::Typing;
use crate::games::mines::rules::{Cell, Position};

#[derive(Clone, Default)]
pub struct Ui {
    pub cursor: Cell,
    /// The cursor hides while the mouse is in use.
    pub shows_cursor: bool,
    pub held: Option<Held>,
    pub typing: Option<Typing>,
    pub hint: Option<Hint>,
    pub overlay: Option<Overlay>,
    pub post_mortem: Option<PostMortem>,
    pub paused: bool,
    /// The shell's mark for a game that has had help, for the sidebar.
    pub assisted: bool,
}

/// What a mouse button that is down will do if it comes up where it is now. Sliding off the board
/// or the face takes a press back.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Open(Option<Cell>),
    /// The middle button, or both of the others: it opens around a number, and never a hidden cell.
    Chord(Option<Cell>),
    Face {
        is_over: bool,
    },
}

/// What a hint marks on the board, until the next move.
#[derive(Clone)]
pub struct Hint {
    /// The cell to open, and its chance of a mine.
    pub cell: Cell,
    pub chance: f64,
    /// The numbers that the reason speaks of, and the mines that are known around them.
    pub numbers: Vec<Cell>,
    pub mines: Vec<Cell>,
}

/// Each cell's chance of a mine.
#[derive(Clone, Default)]
pub struct Overlay {
    pub chances: Vec<f64>,
    pub is_exact: bool,
    /// The position that they were worked out for, unless a key cut that short.
    pub position: Option<Position>,
}

/// What could have been known before the move that lost.
#[derive(Clone)]
pub struct PostMortem {
    /// A cell that was certainly safe. If there was none, the guess was forced.
    pub safe: Option<Cell>,
    pub verdict: String,
}

impl Ui {
    pub fn point_at(&mut self, cell: Cell) {
        (self.cursor, self.shows_cursor) = (cell, true);
    }
}

/// A chance to the nearest percent, except that 0 and 100 are kept for what is certain.
pub fn percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
