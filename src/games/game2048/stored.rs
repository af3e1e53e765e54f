//! What is kept from one game to the next: the options, and the best score on each board.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::{SIZES, USUAL_SIZE};
use crate::store::Store;

const SETTINGS_FILE: &str = "2048/settings";

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub animation: Speed,
    /// The board that was last chosen.
    pub size: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { animation: Speed::default(), size: USUAL_SIZE }
    }
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        let stored = store.load(SETTINGS_FILE);
        stored.filter(|settings: &Self| SIZES.contains(&settings.size)).unwrap_or_default()
    }

    pub fn save(self, store: &mut Store) {
        store.save(SETTINGS_FILE, self);
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    #[default]
    Smooth,
    Quick,
    Off,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Smooth, Self::Quick, Self::Off];
    pub const NAMES: [&str; 3] = ["Smooth", "Quick", "Off"];

    /// How long the slide takes, and the pop after it.
    pub fn phase_ms(self) -> u64 {
        [110, 55, 0][self as usize]
    }
}

/// The best score on one board. It has a file of its own, because the score table only hears of
/// games that end or are won, and a game that is given up halfway can hold the record too.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    pub assisted: bool,
}

impl Best {
    /// By the board's size, for those that have one.
    pub fn load_all(store: &mut Store) -> BTreeMap<usize, Self> {
        SIZES.filter_map(|size| Some((size, store.load(&best_file(size))?))).collect()
    }

    /// Stores it, unless a game in another window has done better.
    pub fn save(self, store: &mut Store, size: usize) {
        store.update(&best_file(size), |old: Option<Self>| {
            old.filter(|old| old.score >= self.score).or(Some(self))
        });
    }
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.score, if self.assisted { "*" } else { "" })
    }
}

fn best_file(size: usize) -> String {
    if size == USUAL_SIZE { "2048/best".to_owned() } else { format!("2048/best-{size}x{size}") }
}
