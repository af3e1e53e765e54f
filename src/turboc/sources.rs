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
    /// The copies to compile; the rest are included by these.
    pub units: Vec<PathBuf>,
}

struct Source {
    /// What messages call it.
    name: String,
    original: Option<PathBuf>,
    text: String,
}

impl<'a> Sources<'a> {
    pub fn new(workshop: &'a Path) -> Self {
        Self { workshop, files: Vec::new(), units: Vec::new() }
    }

    pub fn add_file(&mut self, path: &Path) -> Result<()> {
        let copy = self.workshop.join(self.copy_file(path)?);
        if !self.units.contains(&copy) {
            self.units.push(copy);
        }
        Ok(())
    }

    pub fn add_text(&mut self, name: &str, text: &str) -> Result<()> {
        let source = Source { name: name.to_owned(), original: None, text: text.to_owned() };
        let copy = self.copy(source, None)?;
        self.units.push(self.workshop.join(copy));
        Ok(())
    }

    /// The line that a compiler's message is about, if it begins `FILE:LINE:`.
    pub fn line_of(&self, message: &str) -> Option<&str> {
        self.files.iter().find_map(|file| {
            let (number, _) =
                message.strip_prefix(&file.name)?.strip_prefix(':')?.split_once(':')?;
            file.text.lines().nth(number.parse::<usize>().ok()?.checked_sub(1)?)
        })
    }

    /// Copies a file and all that it includes, once each. Returns the copy's name.
    fn copy_file(&mut self, path: &Path) -> Result<String> {
        let original = path.canonicalize().ok();
        let is_same = |file: &Source| original.is_some() && file.original == original;
        if let Some(index) = self.files.iter().position(is_same) {
            return Ok(copy_name(index));
        }
        let name = files::printable(&path.display().to_string());
        let text = decode(&files::read(path, LARGEST_FILE)?);
        ensure!(!text.trim_end_matches('\0').contains('\0'), "{name} is not C source text");
        self.copy(Source { name, original, text }, path.parent())
    }

    fn copy(&mut self, source: Source, folder: Option<&Path>) -> Result<String> {
        ensure!(self.files.len() < MOST_FILES, "a program may have at most {MOST_FILES} files");
        let name = copy_name(self.files.len());
        let mut copy =
            format!("#line 1 \"{}\"\n", source.name.replace('\\', "\\\\").replace('"', "\\\""));
        let text = source.text.clone();
        self.files.push(source);
        for line in text.lines() {
            match Include::parse(line) {
                Some(include) => copy += &(self.resolve(&include, folder)? + include.rest),
                None => copy += line,
            }
            copy.push('\n');
        }
        fs::write(self.workshop.join(&name), copy).context("cannot write to the build folder")?;
        Ok(name)
    }

    /// The directive that does what `include` did under DOS.
    fn resolve(&mut self, include: &Include, folder: Option<&Path>) -> Result<String> {
        let file_name = dos_path::file_name(include.name).to_ascii_lowercase();
        let local = folder.and_then(|folder| dos_path::find(folder, include.name));
        let local = local.filter(|path| path.is_file());
        let prefers_local = include.quoted && !ALWAYS_OURS.contains(&file_name.as_str());
        Ok(match (library::header(&file_name), local) {
            (Some(header), local) if local.is_none() || !prefers_local => {
                format!("#include <{header}>")
            }
            (_, Some(path)) => format!("#include \"{}\"", self.copy_file(&path)?),
            // Left to the preprocessor, since the line may be in a comment or a false #if.
            (_, None) => {
                format!("#error {file_name} is neither beside the program nor in Turbo C 2.0")
            }
        })
    }
}

fn copy_name(index: usize) -> String {
    format!("source-{index}.c")
}

/// A file that is not Unicode is taken as code page 437, which keeps every byte of its strings.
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
    text.split(END_OF_FILE).next().unwrap_or_default().replace("\r\n", "\n").replace('\r', "\n")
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
