//! Writing levels and their solutions in the SOK format.

use std::fmt::Write;

use super::collection::{Collection, Level};
use super::line::DOS_END_OF_FILE;
use super::lurd;
use crate::games::sokoban::rules::{Move, Position, Score};

const LINE_LENGTH: usize = 70;

/// Solutions to add to each level of a collection, in the levels' order.
pub type Additions = [Vec<Vec<Move>>];

/// A blank line would part the board in two, so an empty row is a `-`.
pub fn write_rows<'a>(rows: impl Iterator<Item = &'a str>) -> String {
    rows.flat_map(|row| [if row.is_empty() { "-" } else { row }, "\n"]).collect()
}

/// A board with its title, author and comment.
pub fn write_level(level: &Level) -> String {
    let mut text = write_rows(level.board.rows());
    let notes = [("Title", &level.title), ("Author", &level.author), ("Comment", &level.comment)];
    for (key, value) in notes.into_iter().filter(|(_, value)| !value.is_empty()) {
        _ = writeln!(text, "{key}: {value}");
    }
    text
}

pub fn write_with_solutions(level: &Level) -> String {
    write_level(level) + &write_lists(level)
}

fn write_lists(level: &Level) -> String {
    level.solutions.iter().map(|list| write_list("Solution", list)).collect()
}

/// A game under its heading, after a blank line.
pub fn write_moves(start: &Position, moves: &[Move]) -> String {
    match moves.last() {
        Some(&last) if start.after(moves).is_won_by(last) => write_solution(moves),
        _ => write_list("Snapshot", &lurd::write(moves)),
    }
}

fn write_solution(moves: &[Move]) -> String {
    write_list(&format!("Solution {}", Score::of(moves)), &lurd::write(moves))
}

fn write_list(heading: &str, list: &str) -> String {
    let lines = list.as_bytes().chunks(LINE_LENGTH).map(String::from_utf8_lossy);
    format!("\n{heading}\n{}\n", Vec::from_iter(lines).join("\n"))
}

/// A new file, with all that is known of a collection.
pub fn write_collection(collection: &Collection, additions: &Additions) -> String {
    let mut text = match collection.title.as_str() {
        "" => String::new(),
        title => format!("Collection: {title}\n\n"),
    };
    for (level, added) in collection.levels.iter().zip(additions) {
        text += &write_with_solutions(level);
        text.extend(added.iter().map(|moves| write_solution(moves)));
        text += "\n";
    }
    text
}

/// A file's bytes with solutions put in below their levels, and all else as it was. `None` if the
/// result would not read as those levels with those solutions, as with XML, gzip or UTF-16.
pub fn insert_solutions(
    file: &[u8],
    before: &Collection,
    additions: &Additions,
) -> Option<Vec<u8>> {
    let (body, end_of_file) = split_end_of_file(file);
    let mut lines = body.split_inclusive(|&byte| byte == b'\n').zip(1..).peekable();
    let ends = before.levels.iter().skip(1).map(|next| next.first_line).chain([usize::MAX]);
    let (mut bytes, line_end) = (Vec::new(), line_end_of(body));
    for (end, added) in ends.zip(additions) {
        while let Some((line, _)) = lines.next_if(|&(_, number)| number < end) {
            bytes.extend(line);
        }
        if !added.is_empty() {
            let text: String = added.iter().map(|moves| write_solution(moves)).collect();
            append_paragraph(&mut bytes, &format!("{}\n", &text[1..]), line_end);
        }
    }
    bytes.extend(end_of_file);

    let after = Collection::parse(&bytes).ok()?;
    let is_right = |((old, new), added): ((&Level, &Level), &Vec<Vec<Move>>)| {
        let expected = old.solutions.iter().cloned().chain(added.iter().map(|it| lurd::write(it)));
        is_same_level(old, new) && expected.eq(new.solutions.iter().cloned())
    };
    let mut pairs = before.levels.iter().zip(&after.levels).zip(additions);
    (before.levels.len() == after.levels.len() && pairs.all(is_right)).then_some(bytes)
}

/// A file's bytes with one more level. `None` if the result would not read so.
pub fn append_level(file: &[u8], level: &Level) -> Option<Vec<u8>> {
    let (before, (body, end_of_file)) = (Collection::parse(file).ok()?, split_end_of_file(file));
    // A title goes where the file's other titles are, and only reading it back shows where that is.
    let board = write_level(&Level::new("", level.board.clone()));
    let title = &level.title;
    let (above, below) = (format!("Title: {title}\n{board}"), format!("{board}; {title}\n"));
    let layouts = [write_level(level), above, below];
    layouts.into_iter().find_map(|text| {
        let mut bytes = body.to_vec();
        append_paragraph(&mut bytes, &(text + &write_lists(level)), line_end_of(body));
        bytes.extend(end_of_file);
        let mut after = Collection::parse(&bytes).ok()?.levels;
        let added = after.pop().is_some_and(|last| last.key() == level.key());
        let kept = before.levels.iter().zip(&after).all(|(old, new)| is_same_level(old, new));
        (added && kept && after.len() == before.levels.len()).then_some(bytes)
    })
}

fn is_same_level(old: &Level, new: &Level) -> bool {
    (old.key(), &old.title, &old.author) == (new.key(), &new.title, &new.author)
}

/// Adds `text` after a blank line.
fn append_paragraph(bytes: &mut Vec<u8>, text: &str, line_end: &str) {
    let trailing = &bytes[bytes.trim_ascii_end().len()..];
    let missing = 2_usize.saturating_sub(trailing.iter().filter(|&&byte| byte == b'\n').count());
    bytes.extend(("\n".repeat(missing) + text).replace('\n', line_end).bytes());
}

fn line_end_of(file: &[u8]) -> &'static str {
    if file.contains(&b'\r') { "\r\n" } else { "\n" }
}

fn split_end_of_file(file: &[u8]) -> (&[u8], &[u8]) {
    let marks = file.iter().rev().take_while(|&&byte| char::from(byte) == DOS_END_OF_FILE).count();
    file.split_at(file.len() - marks)
}
