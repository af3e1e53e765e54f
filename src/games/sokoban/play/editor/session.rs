//! The draft in hand, with its cursor, its tool and its earlier versions.

use super::draft::Draft;
use crate::games::sokoban::rules::{Direction, Move, Square};
use crate::games::undo::UndoList;

pub struct Editor {
    pub draft: Draft,
    pub cursor: Square,
    pub tool: usize,
    pub message: Option<String>,
    /// The solver's last answer, and the key of the board that it is for.
    pub solution: Option<(String, Vec<Move>)>,
    /// Every version so far. `history` holds the indices of all but the first.
    versions: Vec<Draft>,
    history: UndoList<usize>,
    /// The version that the caller last heard of.
    reported: Option<usize>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            cursor: middle(&draft),
            tool: 0,
            message: None,
            solution: None,
            versions: vec![draft.clone()],
            draft,
            history: UndoList::default(),
            reported: None,
        }
    }

    /// Makes all that was done since the last call one step for undo. Says whether the draft is
    /// another than it was then.
    pub fn end_change(&mut self) -> bool {
        if self.draft != self.versions[self.version()] {
            self.history.push(self.versions.len());
            self.versions.push(self.draft.clone());
        }
        self.reported.replace(self.version()) != Some(self.version())
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.replace(self.versions[self.version()].clone());
    }

    pub fn redo(&mut self) {
        self.history.to_redo().inspect(|&version| self.history.push(version));
        self.replace(self.versions[self.version()].clone());
    }

    pub fn replace(&mut self, draft: Draft) {
        if (draft.width(), draft.height()) != (self.draft.width(), self.draft.height()) {
            self.cursor = middle(&draft);
        }
        self.draft = draft;
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        self.cursor = self.draft.neighbour(self.cursor, direction).unwrap_or(self.cursor);
    }

    /// Writes over the square, as in a text editor.
    pub fn type_symbol(&mut self, symbol: u8) {
        self.draft.put(self.cursor, b' ');
        self.draft.put(self.cursor, symbol);
        self.move_cursor(Direction::Right);
    }

    /// Draws from the cursor to a square, so that a quick drag leaves no gaps.
    pub fn draw_line(&mut self, to: Square, symbol: u8) {
        let width = self.draft.width();
        while self.cursor != to {
            let across = (to % width) as isize - (self.cursor % width) as isize;
            let down = (to / width) as isize - (self.cursor / width) as isize;
            self.move_cursor(match across.abs() > down.abs() {
                true if across < 0 => Direction::Left,
                true => Direction::Right,
                false if down < 0 => Direction::Up,
                false => Direction::Down,
            });
            self.draft.put(self.cursor, symbol);
        }
    }

    fn version(&self) -> usize {
        self.history.made().last().copied().unwrap_or(0)
    }
}

fn middle(draft: &Draft) -> Square {
    draft.height() / 2 * draft.width() + draft.width() / 2
}
