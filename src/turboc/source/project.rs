//! Turbo C's project files: a source on each line, and after it in brackets what it depends on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{LARGEST_FILE, MOST_FILES, find, has_extension, text};
use crate::files;

/// How the binary project files of Turbo C++ begin.
const BINARY_HEAD: &str = "Turbo C Project File";

/// The sources that a project lists. Objects and libraries are passed over: the usual ones,
/// `GRAPHICS.LIB` and the BGI's drivers and fonts, are built in.
pub fn files(project: &Path, homes: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let (text, _) = text::decode(&files::read(project, LARGEST_FILE)?);
    let label = files::printable(&project.display().to_string());
    ensure!(
        !text.starts_with(BINARY_HEAD) && !text.contains('\0'),
        "{label} is not a Turbo C 2.0 project, which is text: name the program's sources instead"
    );
    let folder = project.parent().unwrap_or(Path::new(""));
    let mut paths = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        for name in line.split('(').next().unwrap_or_default().split_whitespace() {
            if ["obj", "lib", "h"].iter().any(|ending| has_extension(Path::new(name), ending)) {
                continue;
            }
            let has_ending = find::file_name(name).contains('.');
            let name = if has_ending { name.to_owned() } else { format!("{name}.c") };
            let missing = || format!("{label}:{number}: there is no {}", files::printable(&name));
            paths.push(find::file(folder, &name, homes).with_context(missing)?);
            ensure!(paths.len() <= MOST_FILES, "a program may have at most {MOST_FILES} files");
        }
    }
    ensure!(!paths.is_empty(), "{label} lists no source files");
    Ok(paths)
}
