//! The files of levels that were opened lately, and the level that was played last.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::solutions;
use crate::games::sokoban::formats::puzzle::{LevelSet, Puzzle};
use crate::store::Store;

const FILE: &str = "sokoban/recent";
const MOST_FILES: usize = 12;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Recent {
    /// The latest first.
    files: Vec<String>,
    /// `None` if that level was in no file.
    last_played: Option<Place>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Place {
    file: String,
    level: usize,
    key: String,
}

pub fn files(store: &mut Store) -> Vec<PathBuf> {
    load(store).files.into_iter().map(PathBuf::from).collect()
}

pub fn note_file(store: &mut Store, set: &LevelSet) {
    let Some(file) = set.file_name_to_store() else { return };
    update(store, |recent| {
        recent.files.retain(|other| *other != file);
        recent.files.insert(0, file);
        recent.files.truncate(MOST_FILES);
    });
}

pub fn note_level(store: &mut Store, puzzle: &Puzzle) {
    let place = |file| Place { file, level: puzzle.number, key: puzzle.key.clone() };
    let place = puzzle.set.file_name_to_store().map(place);
    if load(store).last_played != place {
        update(store, |recent| recent.last_played = place);
    }
}

/// If the level that was played last is in a file and was won, the one to go on with in that file.
pub fn level_after_last_win(store: &mut Store) -> Option<Puzzle> {
    let Place { file, level, key } = load(store).last_played?;
    if store.unfinished_slots("sokoban").contains(&key) {
        return None;
    }
    let last = LevelSet::reopen(Path::new(&file))?.find_again(level, &key)?;
    solutions::level_after(&last, store)
}

fn load(store: &mut Store) -> Recent {
    store.load(FILE).unwrap_or_default()
}

fn update(store: &mut Store, change: impl FnOnce(&mut Recent)) {
    store.update(FILE, |recent: Option<Recent>| {
        let mut recent = recent.unwrap_or_default();
        change(&mut recent);
        Some(recent)
    });
}
