//! Files of levels, in any of the usual text formats or in XML, and gzipped or not.

mod board;
mod notes;
#[cfg(test)]
mod tests;
mod text;
mod xml;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use flate2::read::MultiGzDecoder;

use self::board::Board;
pub use self::board::Fault;
pub use self::text::lines;
use super::rules::Position;
use crate::files::{self, MB};

/// The most bytes in a file: on the disk, unzipped, and with its run lengths written out.
const LARGEST_FILE: u64 = 32 * MB;
const MOST_LEVELS: usize = 100_000;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

#[derive(Debug, Default, PartialEq)]
pub struct Collection {
    /// Empty if the file does not say.
    pub title: String,
    /// There is at least one that can be played.
    pub levels: Vec<Level>,
}

/// A level as its file gives it. A bad one keeps its place, so that the others keep their numbers.
#[derive(Debug, PartialEq)]
pub struct Level {
    /// Empty if the file does not say, as are `author` and `comment`.
    pub title: String,
    pub author: String,
    pub comment: String,
    board: Board,
}

impl Collection {
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = files::read(path, LARGEST_FILE)?;
        Self::parse(&bytes).with_context(|| format!("cannot read {}", path.display()))
    }

    /// The contents say which format a file has; its name does not.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let collection = if bytes.starts_with(&GZIP_MAGIC) {
            let unzipped = files::read_all(MultiGzDecoder::new(bytes), LARGEST_FILE);
            Self::parse_plain(&unzipped.context("it cannot be unzipped")?)
        } else {
            Self::parse_plain(bytes)
        }?;
        if !collection.levels.iter().any(Level::is_playable) {
            match collection.levels.first().and_then(Level::fault) {
                Some(fault) => bail!("no level in it can be played: level 1, {fault}"),
                None => {
                    bail!("it holds no Sokoban level: no rows of # walls, $ boxes and an @ man")
                }
            }
        }
        Ok(collection)
    }

    /// A collection of one level, from rows as [`Position::rows`] gives them.
    pub fn of_one(title: &str, rows: &[String]) -> Result<Self> {
        let mut board = Board::new(1);
        rows.iter().for_each(|row| board.add_row(row.as_bytes()));
        ensure!(
            rows.iter().all(|row| row.is_ascii()) && board.start()?.rows() == rows,
            "that is not a board"
        );
        let level =
            Level { title: tidy(title), author: String::new(), comment: String::new(), board };
        Ok(Self { title: String::new(), levels: vec![level] })
    }

    fn parse_plain(bytes: &[u8]) -> Result<Self> {
        let contents = files::decode(bytes);
        if xml::is_xml(&contents) { xml::parse(bytes) } else { text::parse(&contents) }
    }

    /// The level of that number, counting from 1.
    pub fn level(&self, number: usize) -> Result<&Level> {
        let count = self.levels.len();
        let level = number.checked_sub(1).and_then(|index| self.levels.get(index));
        level
            .with_context(|| format!("there is no level {number}: the levels go from 1 to {count}"))
    }
}

impl Level {
    /// The position that the level starts in, or why it cannot be played.
    pub fn start(&self) -> Result<Position, Fault> {
        self.board.start()
    }

    /// What is wrong with the level. One that merely cannot be won still has a [`Self::start`].
    pub fn fault(&self) -> Option<Fault> {
        self.board.fault()
    }

    /// Sixteen hex digits that depend on the board alone, however its file spells or names it.
    /// Saves and solutions are filed under them, so the recipe can never change.
    pub fn key(&self) -> String {
        // FNV-1a, over the rows with a newline after each.
        let bytes = self.board.rows().flat_map(|row| row.bytes().chain([b'\n']));
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        format!("{hash:016x}")
    }

    pub fn is_playable(&self) -> bool {
        self.board.is_playable()
    }

    pub fn width(&self) -> usize {
        self.board.width()
    }

    pub fn height(&self) -> usize {
        self.board.height()
    }

    pub fn boxes(&self) -> usize {
        self.board.boxes()
    }
}

fn check_level_count(count: usize) -> Result<()> {
    ensure!(count <= MOST_LEVELS, "it has more levels than the limit of {MOST_LEVELS}");
    Ok(())
}

/// A title or a name, made fit for one line of a list.
fn tidy(text: &str) -> String {
    const LONGEST: usize = 200;
    files::printable(&text.trim().chars().take(LONGEST).collect::<String>()).trim().to_owned()
}
