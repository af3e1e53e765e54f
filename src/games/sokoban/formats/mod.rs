//! Users' files: levels in the usual text formats or in XML, and moves in LURD.

pub mod board;
pub mod collection;
mod line;
pub mod lurd;
mod notes;
pub mod puzzle;
mod run_length;
pub mod sok;
#[cfg(test)]
mod tests;
mod text;
mod xml;

use std::path::Path;

use anyhow::{Context, Result, bail};
use flate2::read::MultiGzDecoder;

use self::collection::{Collection, LARGEST_FILE};
use crate::files;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

impl Collection {
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = files::read(path, LARGEST_FILE)?;
        Self::parse(&bytes).with_context(|| format!("cannot read {}", files::name(path)))
    }

    /// The contents say which format a file has; its name does not.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let collection = if bytes.starts_with(&GZIP_MAGIC) {
            let unzipped = files::read_all(MultiGzDecoder::new(bytes), LARGEST_FILE);
            Self::parse_plain(&unzipped.context("it cannot be unzipped")?)
        } else {
            Self::parse_plain(bytes)
        }?;
        if !collection.levels.iter().any(|level| level.board.is_playable()) {
            match collection.levels.first().and_then(|level| level.board.fault()) {
                Some(fault) => bail!("no level in it can be played: level 1, {fault}"),
                None => {
                    bail!("it holds no Sokoban level: no rows of # walls, $ boxes and an @ man")
                }
            }
        }
        Ok(collection)
    }

    fn parse_plain(bytes: &[u8]) -> Result<Self> {
        let contents = match xml::declared_encoding(bytes) {
            Some(encoding) => encoding.decode(bytes).0,
            None => files::decode(bytes).into(),
        };
        if xml::is_xml(&contents) { xml::parse(&contents) } else { text::parse(&contents) }
    }
}
