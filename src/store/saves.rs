//! Unfinished games: a slot for each variant, and a list of those that lost their slot.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Store;

/// How many replaced games are kept, for each of the five games.
const REPLACED_KEPT: usize = 50;

/// An unfinished game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub slot: String,
    /// A line that tells it from others in a list.
    pub summary: String,
    /// Ties the game to its line in the scores.
    pub id: u32,
    /// Marks the saves of one sitting, so that the replaced list keeps only the last of them.
    pub sitting: u32,
    pub game: Value,
}

fn slot_file(game: &str, slot: &str) -> String {
    format!("{game}/saves/{slot}")
}

fn game_of_slot(file: &str) -> Option<&str> {
    Some(file.split_once("/saves/")?.0)
}

fn replaced_file(game: &str) -> String {
    format!("{game}/replaced")
}

fn last_slot_file(game: &str) -> String {
    format!("{game}/last")
}

impl Store {
    /// The slots that hold an unfinished game, the one that was last played first.
    pub fn unfinished_slots(&mut self, game: &str) -> Vec<String> {
        let prefix = slot_file(game, "");
        let mut slots: Vec<String> =
            self.names(&prefix).iter().map(|name| name[prefix.len()..].to_owned()).collect();
        let last: Option<String> = self.load(&last_slot_file(game));
        slots.sort_by_key(|slot| Some(slot) != last.as_ref());
        slots
    }

    /// The game in a slot. One that `restore` refuses is set aside as damaged.
    pub fn load_slot<G>(
        &mut self,
        game: &str,
        slot: &str,
        restore: impl FnOnce(&Saved) -> Result<G>,
    ) -> Option<(G, Saved)> {
        self.load_checked(&slot_file(game, slot), |saved: Saved| {
            ensure!(saved.slot == slot, "it belongs in another slot");
            Ok((restore(&saved)?, saved))
        })
    }

    /// Fills or empties a slot. `ours` is what the caller last read or wrote there. Anything else
    /// that the slot holds is another game, or another running copy's, and goes to the replaced list.
    pub fn write_slot(
        &mut self,
        game: &str,
        slot: &str,
        ours: Option<&Saved>,
        new: Option<&Saved>,
    ) {
        let file = slot_file(game, slot);
        if new.is_none() && self.load::<Saved>(&file).is_none() {
            return;
        }
        self.transaction(|store| {
            if let Some(other) = store.load(&file).filter(|old| Some(old) != ours) {
                store.add_replaced(game, other);
            }
            store.update(&file, |_| new.cloned());
            let last = last_slot_file(game);
            if new.is_some() && store.load::<String>(&last).as_deref() != Some(slot) {
                store.save(&last, slot.to_owned());
            }
        });
    }

    /// Whether this file is a slot, and may be the only place on the disk that has a replaced game.
    pub(super) fn slot_must_wait(&self, name: &str) -> bool {
        let list = game_of_slot(name).and_then(|game| self.unwritten.get(&replaced_file(game)));
        list.is_some_and(|list| list.bytes.is_some())
    }

    /// If this file is a slot, lists the game in `theirs` as replaced, and says whether that worked.
    pub(super) fn replace_their_game(&mut self, name: &str, theirs: &[u8]) -> Option<bool> {
        Some(self.add_replaced(game_of_slot(name)?, super::parse(theirs).ok()??))
    }

    /// The games that lost their slot, the latest first.
    pub fn replaced(&mut self, game: &str) -> Vec<Saved> {
        self.load(&replaced_file(game)).unwrap_or_default()
    }

    /// Takes a game off the replaced list, once it is safely back in its slot.
    pub fn forget_replaced(&mut self, game: &str, saved: &Saved) {
        if self.is_written(&slot_file(game, &saved.slot)) {
            self.change_replaced(game, |list| list.retain(|other| other != saved));
        }
    }

    fn add_replaced(&mut self, game: &str, saved: Saved) -> bool {
        self.change_replaced(game, |list| {
            list.retain(|other| other.sitting != saved.sitting && other.game != saved.game);
            list.insert(0, saved);
            list.truncate(REPLACED_KEPT);
        })
    }

    fn change_replaced(&mut self, game: &str, change: impl FnOnce(&mut Vec<Saved>)) -> bool {
        self.update(&replaced_file(game), |list| {
            let mut list = list.unwrap_or_default();
            change(&mut list);
            Some(list)
        })
    }
}
