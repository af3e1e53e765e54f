//! The level being played, and the collection that it came from.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};

use super::collection::{Collection, Level};
use super::lurd;
use crate::games::sokoban::rules::{Move, Position, Score};

const BUILT_IN: &str = include_str!("../../../../levels/built-in.xsb");

/// An open collection.
pub struct LevelSet {
    pub collection: Collection,
    /// `None` for the built-in levels, and for those that were pasted or edited.
    pub file: Option<PathBuf>,
}

impl LevelSet {
    pub fn built_in() -> Rc<Self> {
        Self::without_file(
            Collection::parse(BUILT_IN.as_bytes()).expect("a test plays these levels"),
        )
    }

    pub fn without_file(collection: Collection) -> Rc<Self> {
        Rc::new(Self { collection, file: None })
    }

    pub fn open(path: &Path) -> Result<Rc<Self>> {
        Ok(Rc::new(Self {
            collection: Collection::open(path)?,
            file: Some(std::path::absolute(path)?),
        }))
    }

    /// Opens a file that was open on another day. A pipe is not tried: it might wait for ever.
    pub fn reopen(path: &Path) -> Option<Rc<Self>> {
        path.is_file().then(|| Self::open(path).ok()).flatten()
    }

    pub fn file_name_to_store(&self) -> Option<String> {
        self.file.as_ref().map(|path| path.to_string_lossy().into_owned())
    }

    pub fn levels(&self) -> &[Level] {
        &self.collection.levels
    }

    pub fn title(&self) -> String {
        match self.file.as_deref().and_then(Path::file_name) {
            _ if !self.collection.title.is_empty() => self.collection.title.clone(),
            Some(name) => name.to_string_lossy().into_owned(),
            None => "Your own levels".to_owned(),
        }
    }

    /// The levels that can be played, with their numbers.
    pub fn playable(&self) -> impl DoubleEndedIterator<Item = (usize, &Level)> {
        let numbered = self.levels().iter().enumerate().map(|(index, level)| (index + 1, level));
        numbered.filter(|(_, level)| level.board.is_playable())
    }

    /// The board that was level `number`, wherever it is now.
    pub fn find_again(self: &Rc<Self>, number: usize, key: &str) -> Option<Puzzle> {
        let in_place = Puzzle::new(self, number).ok().filter(|puzzle| puzzle.key == key);
        in_place.or_else(|| self.find(|other| other == key))
    }

    /// The first level whose key is `wanted`.
    pub fn find(self: &Rc<Self>, wanted: impl Fn(&String) -> bool) -> Option<Puzzle> {
        let (number, _) = self.playable().find(|(_, level)| wanted(&level.key()))?;
        Puzzle::new(self, number).ok()
    }
}

/// A level that can be played.
#[derive(Clone)]
pub struct Puzzle {
    pub set: Rc<LevelSet>,
    /// Counts from 1.
    pub number: usize,
    pub start: Position,
    /// The level's [`Level::key`].
    pub key: String,
}

impl Puzzle {
    pub fn new(set: &Rc<LevelSet>, number: usize) -> Result<Self> {
        let level = set.collection.level(number)?;
        let start =
            level.board.start().with_context(|| format!("level {number} cannot be played"))?;
        Ok(Self { set: Rc::clone(set), number, start, key: level.key() })
    }

    pub fn first(set: &Rc<LevelSet>) -> Self {
        let first = set.playable().find_map(|(number, _)| Self::new(set, number).ok());
        first.expect("a collection has a level that can be played")
    }

    /// Finds a saved board again in its file, where it was level `number`. If the file has gone, or
    /// no longer holds the board, the board stands alone.
    pub fn find_again(file: Option<PathBuf>, number: usize, alone: Collection) -> Result<Self> {
        let key = alone.level(1)?.key();
        let set = file.as_deref().map_or_else(|| Some(LevelSet::built_in()), LevelSet::reopen);
        let found = set.and_then(|set| set.find_again(number, &key));
        Ok(found.unwrap_or_else(|| Self::first(&Rc::new(LevelSet { collection: alone, file }))))
    }

    pub fn level(&self) -> &Level {
        &self.set.levels()[self.number - 1]
    }

    /// The solutions that its file has for it, fewest moves first.
    pub fn stored_solutions(&self) -> Vec<Vec<Move>> {
        let mut solutions = lurd::solutions_among(&self.start, &self.level().solutions);
        solutions.sort_by_cached_key(|moves| Score::of(moves));
        solutions
    }

    /// The level's title, or something to call it by.
    pub fn title(&self) -> String {
        match self.level().title.as_str() {
            "" => format!("Level {}", self.number),
            title => title.to_owned(),
        }
    }

    pub fn next(&self) -> Option<Self> {
        let (number, _) = self.set.playable().find(|&(number, _)| number > self.number)?;
        Self::new(&self.set, number).ok()
    }

    pub fn previous(&self) -> Option<Self> {
        let (number, _) = self.set.playable().rfind(|&(number, _)| number < self.number)?;
        Self::new(&self.set, number).ok()
    }
}
