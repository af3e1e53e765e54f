//! Top-ten tables: one for each variant of each game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Store;

pub const PLACES: usize = 10;

/// A result, as a game reports it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// How good it is: higher is better. Where less is better, as with a time, negate it.
    pub rank: i64,
    /// The result in at most 12 characters, such as `41.3 s`.
    pub result: String,
    /// Anything else worth telling, in at most 34.
    pub detail: String,
    /// It was reached with a hint, a demo, or an undo or restart where that is cheating.
    pub assisted: bool,
}

impl Score {
    /// What results are compared by. Help can make any result easy, so none that had it displaces
    /// one that did not.
    pub fn standing(&self) -> (bool, i64) {
        (!self.assisted, self.rank)
    }

    /// The result, with a `*` if it was reached with help.
    pub fn marked(&self) -> String {
        format!("{}{}", self.result, if self.assisted { "*" } else { "" })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    /// Tells one game from another, so that one that goes on after a result keeps only its best line.
    pub id: u32,
    #[serde(flatten)]
    pub score: Score,
}

/// A game's tables, by their titles.
pub type Tables = BTreeMap<String, Vec<Entry>>;

fn scores_file(game: &str) -> String {
    format!("{game}/scores")
}

impl Store {
    pub fn score_tables(&mut self, game: &str) -> Tables {
        self.load(&scores_file(game)).unwrap_or_default()
    }

    pub fn best_score(&mut self, game: &str, table: &str) -> Option<Score> {
        Some(self.score_tables(game).get(table)?.first()?.score.clone())
    }

    /// Enters a result under the player's name, and returns its place, from 1, if it won one.
    pub fn add_score(&mut self, game: &str, table: &str, id: u32, score: Score) -> Option<usize> {
        let entry = Entry { name: self.settings().name, id, score };
        let mut place = None;
        self.update(&scores_file(game), |tables: Option<Tables>| {
            let mut tables = tables.unwrap_or_default();
            place = insert(tables.entry(table.to_owned()).or_default(), entry);
            Some(tables)
        });
        place
    }
}

fn insert(table: &mut Vec<Entry>, new: Entry) -> Option<usize> {
    // An honest result is never taken away by what the same game reached later with help.
    let same_game = |old: &Entry| old.id == new.id && old.score.assisted == new.score.assisted;
    if table.iter().any(|old| same_game(old) && old.score.rank >= new.score.rank) {
        return None;
    }
    table.retain(|old| !same_game(old));
    let index = table.iter().take_while(|old| old.score.standing() >= new.score.standing()).count();
    table.insert(index, new);
    table.truncate(PLACES);
    (index < PLACES).then_some(index + 1)
}
