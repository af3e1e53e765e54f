//! Copies of the user's files that today's preprocessor can read. The originals are never touched.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{dos_path, library};
use crate::files::{self, MB};
use crate::vga::font;

/// Turbo C's own editor stopped at 64 KB.
const LARGEST_FILE: u64 = 4 * MB;
const MOST_FILES: usize = 200;
const END_OF_FILE: char = '\x1a';

/// A file of one of these names beside a program is some other system's copy.
const ALWAYS_OURS: [&str; 7] =
    ["graphics.h", "conio.h", "dos.h", "bios.h", "stdio.h", "stdlib.h", "math.h"];

pub struct Sources<'a> {
    workshop: &'a Path,
    files: Vec<Source>,
    /// The folder of the first file, where Turbo C would have been started.
    home: Option<PathBuf>,
    /// The copies of the files that the user named; the rest are included by these.
    pub units: Vec<PathBuf>,
}

struct Source {
    /// What messages call it.
    name: String,
    original: Option<PathBuf>,
    text: String,
}

impl Source {
    fn new(name: &str, original: Option<PathBuf>, text: String) -> Self {
        Self { name: files::printable(name), original, text }
    }
}

impl<'a> Sources<'a> {
    pub fn new(workshop: &'a Path, home: Option<PathBuf>) -> Self {
        Self { workshop, files: Vec::new(), home, units: Vec::new() }
    }

    pub fn add_file(&mut self, path: &Path) -> Result<()> {
        self.copy_file(path).map(|index| self.add_unit(index))
    }

    pub fn add_text(&mut self, name: &str, text: &str) -> Result<()> {
        self.copy(Source::new(name, None, text.to_owned()), None).map(|index| self.add_unit(index))
    }

    fn add_unit(&mut self, index: usize) {
        let copy = self.workshop.join(copy_name(index));
        if !self.units.contains(&copy) {
            self.units.push(copy);
        }
    }

    /// The line that a compiler's message is about, if it begins `FILE:LINE:`.
    pub fn line_of(&self, message: &str) -> Option<&str> {
        self.files.iter().find_map(|file| {
            let (number, _) =
                message.strip_prefix(&file.name)?.strip_prefix(':')?.split_once(':')?;
            file.text.lines().nth(number.parse::<usize>().ok()?.checked_sub(1)?)
        })
    }

    /// Copies a file and all that it includes, once each. Returns its place in `files`.
    fn copy_file(&mut self, path: &Path) -> Result<usize> {
        let original = path.canonicalize().ok();
        let is_same = |file: &Source| original.is_some() && file.original == original;
        if let Some(index) = self.files.iter().position(is_same) {
            return Ok(index);
        }
        let text = decode(&files::read(path, LARGEST_FILE)?);
        let source = Source::new(&path.display().to_string(), original, text);
        ensure!(!source.text.contains('\0'), "{} is not C source text", source.name);
        self.copy(source, path.parent())
    }

    fn copy(&mut self, source: Source, folder: Option<&Path>) -> Result<usize> {
        let index = self.files.len();
        ensure!(index < MOST_FILES, "a program may have at most {MOST_FILES} files");
        let name = source.name.replace('\\', "\\\\").replace('"', "\\\"");
        let mut copy = format!("#line 1 \"{name}\"\n");
        let text = source.text.clone();
        self.files.push(source);
        for line in text.lines() {
            match Include::parse(line) {
                Some(include) => copy += &(self.resolve(&include, folder)? + include.rest),
                None => copy += without_false_splice(line),
            }
            copy.push('\n');
        }
        let path = self.workshop.join(copy_name(index));
        fs::write(path, copy).context("cannot write to the build folder")?;
        Ok(index)
    }

    /// The directive that does what `include` did under DOS.
    fn resolve(&mut self, include: &Include, folder: Option<&Path>) -> Result<String> {
        let written = dos_path::file_name(include.name);
        let name = written.to_ascii_lowercase();
        let file_in = |folder| dos_path::find(folder, include.name).filter(|path| path.is_file());
        let local = [folder, self.home.as_deref()].into_iter().flatten().find_map(file_in);
        let prefers_local = include.quoted && !ALWAYS_OURS.contains(&name.as_str());
        Ok(match (library::header(&name), local) {
            (Some(header), local) if local.is_none() || !prefers_local => {
                format!("#include <{header}>")
            }
            (_, Some(path)) => format!("#include \"{}\"", copy_name(self.copy_file(&path)?)),
            // Left to the preprocessor, since the line may be in a comment or a false #if.
            _ if name.contains("stream") => {
                format!("#error {written} is for C++, and vgahi builds only C")
            }
            _ => format!("#error {written} is neither beside the program nor in Turbo C 2.0"),
        })
    }
}

/// A `//` comment that ends in a backslash would swallow the next line. It is a drawing, or the
/// second byte of a Chinese character.
fn without_false_splice(line: &str) -> &str {
    let has_comment = line.split_once("//").is_some_and(|(code, _)| {
        code.matches('"').count() % 2 == 0 && !code.trim_start().starts_with('#')
    });
    if has_comment { line.trim_end_matches(['\\', ' ', '\t']) } else { line }
}

fn copy_name(index: usize) -> String {
    format!("source-{index}.c")
}

/// A file that is not Unicode is taken as code page 437, which keeps every byte of its strings as
/// Turbo C did, whatever its author's code page was.
fn decode(bytes: &[u8]) -> String {
    let (unicode, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text: String = if malformed {
        bytes
            .iter()
            .map(|&byte| if byte < 0x80 { byte.into() } else { font::decode(byte) })
            .collect()
    } else {
        // Listings copied from the web are indented with these.
        unicode.replace(['\u{a0}', '\u{3000}'], " ")
    };
    let text = text.split(END_OF_FILE).next().unwrap_or_default().trim_end_matches('\0');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

struct Include<'a> {
    name: &'a str,
    quoted: bool,
    /// What follows the name on its line.
    rest: &'a str,
}

impl<'a> Include<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let operand = directive.strip_prefix("include")?.trim_start();
        let (name, rest) = operand.strip_prefix(['<', '"'])?.split_once(['>', '"'])?;
        Some(Self { name: name.trim(), quoted: operand.starts_with('"'), rest })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn any_jumble_of_bytes_keeps_its_lines() {
        let pieces = b"#|include|#include |<|>|\"|\\|//|:|dos.h|x| |\r|\n|\n|\xd5|\xc3\xa9|\x1a";
        let pieces: Vec<&[u8]> = pieces.split(|&byte| byte == b'|').collect();
        let workshop = tempfile::tempdir().unwrap();
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..500 {
            let length = generator.random_range(0..30);
            let jumble = (0..length).flat_map(|_| *pieces.choose(&mut generator).unwrap());
            let text = decode(&jumble.copied().collect::<Vec<_>>());
            let mut sources = Sources::new(workshop.path(), None);
            sources.add_text("PROG.C", &text).unwrap();
            let copy = fs::read_to_string(&sources.units[0]).unwrap();
            assert_eq!(copy.lines().count(), 1 + text.lines().count(), "{text:?}");
        }
    }
}
