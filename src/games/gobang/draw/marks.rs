//! What is shown besides the game itself.

use crate::games::gobang::rules::Point;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub cursor: Point,
    pub hint: Option<Point>,
    /// The board is shown as it was after so many moves.
    pub looking_back: Option<usize>,
    /// This is the copy that the computer plays against itself.
    pub demo: bool,
    /// This is the copy of a finished game that is being watched again.
    pub watching: bool,
}
