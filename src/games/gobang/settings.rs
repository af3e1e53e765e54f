//! What the player chose in the options, kept from one run to the next.

use serde::{Deserialize, Serialize};

use super::contest::Setup;
use crate::store::Store;

const FILE: &str = "gobang/settings";

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(flatten)]
    pub setup: Setup,
    pub move_numbers: bool,
    /// Lifts the original's limit of one take-back at a time between two people.
    pub free_take_back: bool,
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        let checked = |settings: Self| settings.setup.check().map(|()| settings);
        store.load_checked(FILE, checked).unwrap_or_default()
    }

    pub fn save(self, store: &mut Store) {
        store.save(FILE, self);
    }
}
