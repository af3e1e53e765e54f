//! A program's files as text, and places in them.

mod find;
mod project;
mod text;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::files::{self, MB};
pub use find::{SEPARATORS, file as find_file, file_name, short_names, spelling};
pub use text::Encoding;

/// Turbo C's own editor stopped at 64 KB.
const LARGEST_FILE: u64 = 4 * MB;
const MOST_FILES: usize = 200;

/// One of the files in a [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

/// Where something is written. What a macro expands to is placed where the macro is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub file: FileId,
    /// From 1.
    pub line: u32,
    /// From 1, in bytes of the line's text.
    pub column: u32,
}

/// The language that a file is compiled as, which its name decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    CPlusPlus,
}

#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    /// Where it is, if it is on the disk.
    pub path: Option<PathBuf>,
    /// Its lines end in `\n` alone.
    pub text: Cow<'static, str>,
    pub encoding: Encoding,
    /// Whether it is one of our headers, which users neither step through nor are blamed for.
    pub built_in: bool,
}

impl Source {
    pub fn language(&self) -> Language {
        let is_cpp = |ending| has_extension(Path::new(&self.name), ending);
        match ["cpp", "cc", "cxx"].into_iter().any(is_cpp) {
            true => Language::CPlusPlus,
            false => Language::C,
        }
    }
}

/// The files that the user named and, once they are preprocessed, those that they include.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<Source>,
    units: Vec<FileId>,
    /// The folders of the files that the user named. Includes are looked for in them, and may
    /// lead nowhere but into these and the current folder.
    homes: Vec<PathBuf>,
}

impl Sources {
    /// Reads C and C++ files, and those that a `.PRJ` file lists.
    pub fn from_files(paths: &[PathBuf]) -> Result<Self> {
        let mut sources = Self::default();
        for path in paths {
            sources.homes.push(path.parent().unwrap_or(Path::new("")).to_owned());
            let listed = match has_extension(path, "prj") {
                true => project::files(path, &sources.homes)?,
                false => vec![path.clone()],
            };
            for path in listed {
                let file = sources.read(&path)?;
                if !sources.units.contains(&file) {
                    sources.units.push(file);
                }
            }
        }
        Ok(sources)
    }

    /// A program of one file, which messages call `name`.
    pub fn from_text(name: &str, text: &str) -> Self {
        let mut sources = Self::default();
        let (text, encoding) = text::decode(text.as_bytes());
        let name = files::printable(name);
        let source = Source { name, path: None, text: text.into(), encoding, built_in: false };
        sources.units = vec![sources.add(source)];
        sources
    }

    /// The folder of the first file that the user named.
    pub fn home(&self) -> Option<&Path> {
        self.homes.first().map(PathBuf::as_path)
    }

    /// The files that are compiled, in the order that they were named.
    pub fn units(&self) -> &[FileId] {
        &self.units
    }

    pub fn file(&self, file: FileId) -> &Source {
        &self.files[file.0 as usize]
    }

    pub fn files(&self) -> impl Iterator<Item = (FileId, &Source)> {
        (0..).map(FileId).zip(&self.files)
    }

    /// The text of the line that `place` is on.
    pub fn line(&self, place: Place) -> &str {
        let index = place.line.saturating_sub(1) as usize;
        self.file(place.file).text.lines().nth(index).unwrap_or_default()
    }

    /// A place as messages give it: `FILE:LINE`.
    pub fn label(&self, place: Place) -> String {
        format!("{}:{}", self.file(place.file).name, place.line)
    }

    /// The user's file that an `#include` of `name` in the file `from` means, if there is one.
    pub fn include(&mut self, name: &str, from: FileId) -> Result<Option<FileId>> {
        let beside = self.file(from).path.as_deref().and_then(Path::parent);
        let mut folders = beside.into_iter().chain(self.homes.iter().map(PathBuf::as_path));
        let path = folders.find_map(|folder| find::file(folder, name, &self.homes));
        path.map(|path| self.read(&path)).transpose()
    }

    /// The file for one of our headers.
    pub fn built_in(&mut self, name: &str, text: impl Into<Cow<'static, str>>) -> FileId {
        let known = self.files().find(|(_, file)| file.built_in && file.name == name);
        known.map(|(file, _)| file).unwrap_or_else(|| {
            let (name, text) = (name.to_owned(), text.into());
            self.add(Source { name, path: None, text, encoding: Encoding::Cp437, built_in: true })
        })
    }

    fn read(&mut self, path: &Path) -> Result<FileId> {
        let real = path.canonicalize().ok();
        let is_same = |known: &PathBuf| known == path || known.canonicalize().ok() == real;
        let known = self.files().find(|(_, file)| file.path.as_ref().is_some_and(is_same));
        if let (Some((file, _)), Some(_)) = (known, &real) {
            return Ok(file);
        }
        let count = self.files.iter().filter(|file| !file.built_in).count();
        ensure!(count < MOST_FILES, "a program may have at most {MOST_FILES} files");
        let (text, encoding) = text::decode(&files::read(path, LARGEST_FILE)?);
        let name = files::printable(&path.display().to_string());
        ensure!(!text.contains('\0'), "{name} is not C source text");
        let path = Some(path.to_owned());
        Ok(self.add(Source { name, path, text: text.into(), encoding, built_in: false }))
    }

    fn add(&mut self, source: Source) -> FileId {
        self.files.push(source);
        FileId(self.files.len() as u32 - 1)
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
