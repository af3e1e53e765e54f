//! What one line of a text file is, taken by itself.

use super::board::{self, Cause, LONGEST_SIDE};
use super::run_length;

/// The most that one line may spell out: a whole board, with a `|` after each row.
pub const LONGEST_LINE: usize = (LONGEST_SIDE + 1) * LONGEST_SIDE;
pub const DOS_END_OF_FILE: char = '\x1a';

/// The lines of a text, whichever system's line ends it has.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = text.trim_end_matches(DOS_END_OF_FILE);
    // Joining two files leaves the second's byte-order mark at the start of a line, and a page that
    // was meant for a printer begins with a form feed.
    text.split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .map(|line| line.trim_start_matches(['\u{feff}', '\x0c']))
}

pub enum Line<'a> {
    /// One or more rows in the usual spelling, with `|` between them, and any remark after them.
    Rows(Vec<u8>, &'a str),
    /// A wall with a remark, or a heading such as `### Level 1`. Or boxes on goals, or a rule of
    /// stars. It is a row if the board next to it needs one.
    Edge(Vec<u8>, &'a str),
    /// Has walls at both ends, but something else is wrong with it.
    Garbled(Cause),
    /// Floor alone: an empty row inside a board, or a rule between two.
    Floor,
    Note,
}

/// The fewest `#` or `*` in an [`Line::Edge`]. Fewer begin a comment, a heading or an item of a list.
const SHORTEST_EDGE: usize = 3;

pub fn classify(line: &str) -> Line<'_> {
    let line = line.trim_end();
    let is_syntax = |symbol: char| symbol.is_ascii_digit() || "()|".contains(symbol);
    let to_usual =
        |symbol| board::square(symbol).or(is_syntax(symbol).then_some(symbol as u8)).ok_or(symbol);
    let usual: Vec<u8> = match board::without_tabs(line).map(to_usual).collect() {
        Ok(usual) => usual,
        Err(symbol) => return misspelt(line, Cause::NotASquare(symbol)),
    };
    match usual.iter().find(|symbol| b"#.$*@+".contains(symbol)) {
        None if line.ends_with(['-', '_']) => return Line::Floor,
        // A lone `B` is the title of the level after `A`.
        Some(b'#' | b'*') if line.trim_start() != "B" => {}
        _ => return Line::Note,
    }
    if is_rule_of_stars(line.trim_start()) {
        return Line::Edge(usual, "");
    }
    match run_length::expand(&usual, LONGEST_LINE) {
        Ok(rows) => Line::Rows(rows, ""),
        Err(run_length::Error::TooLong) => Line::Garbled(Cause::TooLarge),
        Err(run_length::Error::Malformed) => misspelt(line, Cause::BadRunLength),
    }
}

/// `*****` or `* * *`.
fn is_rule_of_stars(line: &str) -> bool {
    line.matches('*').count() >= SHORTEST_EDGE
        && (line.chars().all(|symbol| symbol == '*') || line.split(' ').all(|word| word == "*"))
}

/// A line that is not all squares.
fn misspelt(line: &str, cause: Cause) -> Line<'_> {
    if !line.trim_start_matches([' ', '\t', '\u{a0}', '-', '_']).starts_with('#') {
        return Line::Note;
    }
    if line.ends_with('#') {
        return Line::Garbled(cause);
    }
    let Some((row, remark)) = split_remark(line) else { return Line::Note };
    let row: Vec<u8> = board::without_tabs(row).filter_map(board::square).collect();
    match row.trim_ascii_start().iter().all(|&square| square == b'#') {
        true if row.len() < SHORTEST_EDGE => Line::Note,
        true => Line::Edge(row, remark),
        false => Line::Rows(row, remark),
    }
}

/// Parts a row that ends in a wall from the words after it.
fn split_remark(line: &str) -> Option<(&str, &str)> {
    let is_square = |c: char| c == '\t' || !c.is_alphabetic() && board::square(c).is_some();
    let squares = &line[..line.find(|symbol| !is_square(symbol))?];
    let (row, rest) = line.split_at(squares.rfind('#')? + 1);
    let remark = rest.trim_start_matches([' ', '\t', ';']);
    (remark.len() < rest.len() && !remark.starts_with(['.', '$', '*', '@', '+']))
        .then_some((row, remark))
}
