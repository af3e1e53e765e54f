//! The three ways to play, each with its own save and its own scores.

use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::store::Store;

/// The command, and the subfolder of the data folder, that all three share.
pub const NAME: &str = "tetris";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    #[default]
    Classic,
    Marathon,
    Sprint,
}

impl Variant {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Marathon, Self::Sprint];

    /// The variant with this title or slot.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.title().eq_ignore_ascii_case(name))
    }

    pub const fn title(self) -> &'static str {
        ["Classic", "Marathon", "Sprint"][self as usize]
    }

    pub fn slot(self) -> String {
        self.title().to_lowercase()
    }

    /// The key that chooses it on the title screen: its first letter.
    pub fn key(self) -> Key {
        Key::of(['c', 'm', 's'][self as usize])
    }

    /// Two lines of at most 18 characters.
    pub fn description(self) -> [&'static str; 2] {
        match self {
            Self::Classic => ["The original,", "pixel for pixel"],
            Self::Marathon => ["Modern rules,", "ever faster"],
            Self::Sprint => ["Modern rules,", "40 rows on a clock"],
        }
    }

    pub fn best(self, store: &mut Store) -> Option<String> {
        Some(store.best_score(NAME, self.title())?.marked())
    }
}
