//! Top-ten tables and statistics: one of each for each variant of each game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Store;

pub const PLACES: usize = 10;

/// A result, as a game reports it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// How good it is: higher is better. Where less is better, as with a time, negate it.
    pub rank: i64,
    /// Decides between equal ranks, where a game has come to measure more finely than its ranks do.
    #[serde(default)]
    pub tie_break: i64,
    /// The result in at most 12 characters, such as `41.3 s`.
    pub result: String,
    /// Anything else worth telling, in at most 34.
    pub detail: String,
    /// It was reached with a hint, a demo, or an undo or restart where that is cheating.
    pub assisted: bool,
}

impl Score {
    /// A result reached without help.
    pub fn new(rank: i64, result: String, detail: String) -> Self {
        Self { rank, result, detail, ..Self::default() }
    }

    /// What results are compared by. Help can make any result easy, so none that had it displaces
    /// one that did not.
    pub fn standing(&self) -> (bool, i64, i64) {
        (!self.assisted, self.rank, self.tie_break)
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
    /// As `2026-12-31`. Version 0.1.0 kept none.
    #[serde(default)]
    pub date: String,
    #[serde(flatten)]
    pub score: Score,
}

/// A game's tables, by their titles.
pub type Tables = BTreeMap<String, Vec<Entry>>;

/// How the finished games of one variant went.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    /// How many of the wins had help.
    pub assisted: u32,
    /// Wins without help since the last loss.
    pub streak: u32,
    pub longest_streak: u32,
}

impl Tally {
    pub fn win(&mut self, assisted: bool) {
        self.won = self.won.saturating_add(1);
        let count = if assisted { &mut self.assisted } else { &mut self.streak };
        *count = count.saturating_add(1);
        self.longest_streak = self.longest_streak.max(self.streak);
    }
}

/// A game's statistics, by the titles of its tables.
pub type Statistics = BTreeMap<String, Tally>;

fn statistics_file(game: &str) -> String {
    format!("{game}/statistics")
}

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

    /// Enters a result, and returns its place, from 1, if it won one.
    ///
    /// The lines that the game has from an earlier sitting, under `earlier_id`, take the entry's id.
    /// So if two windows resume one game, the second to finish finds none, and gets its own.
    pub fn add_score(
        &mut self,
        game: &str,
        table: &str,
        earlier_id: u32,
        entry: Entry,
    ) -> Option<usize> {
        let mut place = None;
        self.change_scores(game, |tables| {
            let table = tables.entry(table.to_owned()).or_default();
            table.iter_mut().filter(|old| old.id == earlier_id).for_each(|old| old.id = entry.id);
            place = insert(table, entry);
        });
        place
    }

    /// Puts a name to the lines with this id.
    pub fn sign_score(&mut self, game: &str, id: u32, name: &str) {
        self.change_scores(game, |tables| {
            for entry in tables.values_mut().flatten().filter(|entry| entry.id == id) {
                name.clone_into(&mut entry.name);
            }
        });
    }

    fn change_scores(&mut self, game: &str, change: impl FnOnce(&mut Tables)) {
        self.update(&scores_file(game), |tables| {
            let mut tables = tables.unwrap_or_default();
            change(&mut tables);
            Some(tables)
        });
    }

    pub fn statistics(&mut self, game: &str) -> Statistics {
        self.load(&statistics_file(game)).unwrap_or_default()
    }

    /// Counts a game as played, and lets `note` add how it went.
    pub fn count_game(&mut self, game: &str, table: &str, note: impl FnOnce(&mut Tally)) {
        self.update(&statistics_file(game), |statistics: Option<Statistics>| {
            let mut statistics = statistics.unwrap_or_default();
            let tally = statistics.entry(table.to_owned()).or_default();
            tally.played = tally.played.saturating_add(1);
            note(tally);
            Some(statistics)
        });
    }
}

fn insert(table: &mut Vec<Entry>, new: Entry) -> Option<usize> {
    // An honest result is never taken away by what the same game reached later with help.
    let same_game = |old: &Entry| old.id == new.id && old.score.assisted == new.score.assisted;
    if table.iter().any(|old| same_game(old) && old.score.standing() >= new.score.standing()) {
        return None;
    }
    table.retain(|old| !same_game(old));
    let index = table.iter().take_while(|old| old.score.standing() >= new.score.standing()).count();
    table.insert(index, new);
    table.truncate(PLACES);
    (index < PLACES).then_some(index + 1)
}
