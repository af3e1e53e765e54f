//! Words for messages.

use std::path::Path;

use crate::files;
use crate::games::sokoban::rules::Score;

/// `1 move`, `2 moves`, `3 pushes`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with(['x', 'h']) { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}

/// `12 moves and 1 push`.
pub fn in_words(score: Score) -> String {
    format!("{} and {}", counted(score.moves, "move"), counted(score.pushes, "push"))
}

pub fn file_name(path: &Path) -> String {
    files::name(Path::new(path.file_name().unwrap_or_default()))
}
