//! What a click can hit.

use crate::games::gobang::rules::{Colour, Point};

#[derive(Clone, Copy)]
pub enum Target {
    Crossing(Point),
    /// The position after so many moves.
    Move(usize),
    Button(PanelButton),
}

#[derive(Clone, Copy, PartialEq)]
pub enum PanelButton {
    OneMore,
    PlayComputer,
    Take(Colour),
    TwoMore,
}
