//! Lays source out in rows that fit the screen.

use super::pairs::{pairs, whole_port};
use super::syntax::{self, Kind, Line};
use crate::lessons::Twin;

/// The characters across one of two columns, and across a single one.
pub const NARROW: usize = 51;
const WIDE: usize = 103;
/// How much further in the rest of a broken line starts.
const HANG: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Both,
    C,
    Rust,
}

/// A row of the page. With one language in view, the right is empty.
pub struct Row {
    pub left: Line,
    pub right: Line,
}

impl View {
    pub fn next(self) -> Self {
        match self {
            Self::Both => Self::C,
            Self::C => Self::Rust,
            Self::Rust => Self::Both,
        }
    }
}

pub fn rows(twin: &Twin, view: View) -> Vec<Row> {
    match view {
        View::C => level(fit(twin.c_source, WIDE), Vec::new()),
        View::Rust => level(fit(&whole_port(twin), WIDE), Vec::new()),
        View::Both => {
            let mut rows = Vec::new();
            for (c, rust) in pairs(twin) {
                rows.extend(level(fit(&c, NARROW), fit(&rust, NARROW)));
                rows.push(Row { left: Line::new(), right: Line::new() });
            }
            rows.pop();
            rows
        }
    }
}

/// Starts two columns on the same row, and pads the shorter.
fn level(mut left: Vec<Line>, mut right: Vec<Line>) -> Vec<Row> {
    let length = left.len().max(right.len());
    left.resize(length, Line::new());
    right.resize(length, Line::new());
    left.into_iter().zip(right).map(|(left, right)| Row { left, right }).collect()
}

fn fit(source: &str, width: usize) -> Vec<Line> {
    let lines = syntax::highlight(&refill_comments(source, width));
    lines.into_iter().flat_map(|line| break_line(line, width)).collect()
}

/// Fills each of Rust's comments that is too wide afresh. Breaking it line by line would be ragged.
fn refill_comments(source: &str, width: usize) -> String {
    let lines: Vec<&str> = source.lines().collect();
    let mut filled = Vec::new();
    for run in lines.chunk_by(|a, b| comment_mark(a) == comment_mark(b)) {
        match comment_mark(run[0]) {
            Some(mark) if run.iter().any(|line| line.len() > width) => {
                let words: Vec<&str> = run.iter().map(|line| &line[mark.len()..]).collect();
                let wrapped = crate::ui::wrap(&words.join(" "), width.saturating_sub(mark.len()));
                filled.extend(wrapped.iter().map(|words| format!("{mark}{words}")));
            }
            _ => filled.extend(run.iter().map(|&line| line.to_owned())),
        }
    }
    filled.join("\n")
}

/// All that comes before the words of a line that is only a comment.
fn comment_mark(line: &str) -> Option<&str> {
    let indent = line.len() - line.trim_start().len();
    let mark = ["// ", "/// ", "//! "].into_iter().find(|mark| line[indent..].starts_with(mark))?;
    Some(&line[..indent + mark.len()])
}

fn break_line(mut line: Line, width: usize) -> Vec<Line> {
    let indent = line.iter().take_while(|&&(character, _)| character == ' ').count();
    // The rest of a block's first line must not look like the start of its body.
    let opens_block = line.last().is_some_and(|&(character, _)| character == '{');
    let hang = (indent + if opens_block { 2 * HANG } else { HANG }).min(width / 2);
    let mut lines = Vec::new();
    while line.len() > width {
        let rest = line.split_off(best_break(&line, hang + 1, width));
        let rest = rest.into_iter().skip_while(|&(character, _)| character == ' ');
        let next = std::iter::repeat_n((' ', Kind::Plain), hang).chain(rest).collect();
        lines.push(std::mem::replace(&mut line, next));
    }
    lines.push(line);
    lines
}

/// Where a programmer would break the line: at the last of the joints that are inside the fewest
/// brackets, or else at the last space.
fn best_break(line: &Line, earliest: usize, latest: usize) -> usize {
    let starts = |at: usize, text: &str| syntax::text(&line[at..]).starts_with(text);
    let is_joint = |&at: &usize| {
        [" ->", " &&", " ||", " else"].iter().any(|joint| starts(at, joint))
            || [", ", ").", "= ", "{ "].iter().any(|joint| starts(at - 1, joint))
    };
    let openness = |&at: &usize| {
        let count =
            |brackets: &str| line[..at].iter().filter(|cell| brackets.contains(cell.0)).count();
        count(")]") as isize - count("([") as isize
    };
    let joint = (earliest.max(latest / 3)..=latest).filter(is_joint).max_by_key(openness);
    joint.or_else(|| (earliest..=latest).rfind(|&at| starts(at, " "))).unwrap_or(latest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::TWINS;

    fn fitted(source: &str, width: usize) -> Vec<String> {
        fit(source, width).iter().map(|line| syntax::text(line)).collect()
    }

    #[test]
    fn long_lines_break_at_their_joints_and_comments_are_refilled() {
        assert_eq!(
            fitted("/// One two three four five\n/// six.\nfn f(a: i32, b: i32) -> i32 {", 24),
            ["/// One two three four", "/// five six.", "fn f(a: i32, b: i32)", "        -> i32 {"]
        );
    }

    #[test]
    fn every_page_fits_the_screen_and_loses_no_code() {
        let code = |lines: Vec<Line>| -> String {
            let is_code = |&(c, kind): &(char, Kind)| c != ' ' && kind != Kind::Comment;
            syntax::text(&lines.into_iter().flatten().filter(is_code).collect::<Line>())
        };
        for twin in TWINS {
            for row in rows(twin, View::Both) {
                assert!(row.left.len().max(row.right.len()) <= NARROW, "{}", twin.name);
            }
            let port = whole_port(twin);
            assert_eq!(code(fit(&port, NARROW)), code(syntax::highlight(&port)));
        }
    }
}
