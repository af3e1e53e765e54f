//! The swap2 opening, which takes away the advantage of moving first.
//!
//! One player puts down three stones: black, white, black. The other then takes either colour, or
//! adds a white and a black stone and leaves the choice to the first. Whoever offers a position thus
//! does best to make it even.

use serde::{Deserialize, Serialize};

use super::Colour;

/// How far the opening has got. A player is known here by the colour that they began with, so the
/// one who opens is Black until the colours are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Swap2 {
    FirstThree,
    TwoMore,
    /// The colours were chosen with so many `stones` on the board.
    Chosen {
        stones: usize,
        swapped: bool,
    },
}

impl Swap2 {
    /// A game with no such opening.
    pub const NONE: Self = Self::Chosen { stones: 0, swapped: false };

    /// How many stones were on the board when this stage began. They cannot be taken back.
    pub fn start(self) -> usize {
        match self {
            Self::FirstThree => 0,
            Self::TwoMore => 3,
            Self::Chosen { stones, .. } => stones,
        }
    }

    /// While the colours are open: who offers the position, and how many stones it is to have.
    pub fn offer(self) -> Option<(Colour, usize)> {
        match self {
            Self::FirstThree => Some((Colour::Black, 3)),
            Self::TwoMore => Some((Colour::White, 5)),
            Self::Chosen { .. } => None,
        }
    }

    /// Whether a colour is to be chosen, when so many `stones` are on the board.
    pub fn awaits_choice(self, stones: usize) -> bool {
        self.offer().is_some_and(|(_, due)| stones == due)
    }

    /// The player who is to place a stone or to choose.
    pub fn player_to_act(self, stones: usize) -> Colour {
        match self.offer() {
            Some((offerer, due)) if stones < due => offerer,
            Some((offerer, _)) => !offerer,
            None => self.colour_of(Colour::of_move(stones)),
        }
    }

    /// The colour that a player has now. The same exchange gives the player of a colour.
    pub fn colour_of(self, player: Colour) -> Colour {
        if matches!(self, Self::Chosen { swapped: true, .. }) { !player } else { player }
    }

    /// The stage after the player whose choice it is has taken `colour`.
    pub fn after_taking(self, colour: Colour, stones: usize) -> Self {
        Self::Chosen { stones, swapped: colour != self.player_to_act(stones) }
    }
}
