//! Decides which function of one program stands beside which of the other.

use std::ops::Range;

use super::syntax::Kind;
use super::{File, Function, Listing};

/// The line of each program that a row shows, if any.
pub type Row = [Option<usize>; 2];

/// The function of `other` that has the name of `function`, whatever the language's style. A name
/// that fits two functions on either side has no twin, as a wrong one is worse than none.
pub fn twin<'a>(function: &Function, own: &Listing, other: &'a Listing) -> Option<&'a Function> {
    fn only<'a>(listing: &'a Listing, name: &str) -> Option<&'a Function> {
        let mut found = listing.functions.iter().filter(|function| plain(&function.name) == name);
        found.next().filter(|_| found.next().is_none())
    }
    let name = plain(&function.name);
    only(own, &name).and(only(other, &name))
}

fn plain(name: &str) -> String {
    name.trim_start_matches("r#").replace('_', "").to_lowercase()
}

/// Lays two files side by side, so that twins start on the same row as far as their order allows.
pub fn rows(listings: [&Listing; 2], files: [usize; 2]) -> Vec<Row> {
    let texts = [0, 1].map(|side| &listings[side].files[files[side]]);
    let mut starts = vec![[1, 1]];
    for function in listings[0].functions.iter().filter(|function| function.file == files[0]) {
        let twin = twin(function, listings[0], listings[1]).filter(|twin| twin.file == files[1]);
        let Some(twin) = twin else { continue };
        let start = [with_comment(texts[0], function), with_comment(texts[1], twin)];
        if starts.last().is_some_and(|last| last[0] < start[0] && last[1] < start[1]) {
            starts.push(start);
        }
    }
    starts.push(texts.map(|text| text.last_line() + 1));

    let mut rows = Vec::new();
    for span in starts.windows(2) {
        let lines = [0, 1].map(|side| span[0][side]..span[1][side]);
        let [left, right] = [0, 1].map(|side| paragraphs(texts[side], lines[side].clone()));
        if left.len() == right.len() {
            left.into_iter().zip(right).for_each(|pair| level(pair.into(), &mut rows));
        } else {
            level(lines, &mut rows);
        }
    }
    rows
}

/// The first line of a function, or of the comment above it.
fn with_comment(file: &File, function: &Function) -> usize {
    let is_comment =
        |&line: &usize| file.line(line).first().is_some_and(|&(_, kind)| kind == Kind::Comment);
    let first = function.start().line;
    (1..first).rev().take_while(is_comment).last().unwrap_or(first)
}

fn paragraphs(file: &File, lines: Range<usize>) -> Vec<Range<usize>> {
    let numbers = Vec::from_iter(lines);
    let runs = numbers.split_inclusive(|&line| file.line(line).is_empty());
    runs.map(|run| run[0]..run[0] + run.len()).collect()
}

/// Starts two runs of lines on the same row, and pads the shorter.
fn level([mut left, mut right]: [Range<usize>; 2], rows: &mut Vec<Row>) {
    let length = left.len().max(right.len());
    rows.extend((0..length).map(|_| [left.next(), right.next()]));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(names: &[&str]) -> Listing {
        let source: String = names.iter().map(|name| format!("fn {name}() {{\n}}\n")).collect();
        Listing::of_rust("a.rs", &source)
    }

    #[test]
    fn names_pair_across_styles_unless_they_are_ambiguous() {
        let c = listing(&["DrawBlock", "Move", "Draw", "draw", "DrawBlocks"]);
        let rust = listing(&["draw", "r#move", "draw_block"]);
        let twins = c.functions.iter().map(|f| twin(f, &c, &rust).map(|twin| &*twin.name));
        assert_eq!(Vec::from_iter(twins), [Some("draw_block"), Some("r#move"), None, None, None]);
    }

    #[test]
    fn twins_start_level_and_no_line_is_lost() {
        let (c, rust) = (listing(&["a", "b", "c"]), listing(&["extra", "a", "c", "b"]));
        let rows = rows([&c, &rust], [0, 0]);
        assert!(rows.contains(&[Some(3), Some(7)]));
        assert!(rows.iter().filter_map(|row| row[0]).eq(1..=6));
        assert!(rows.iter().filter_map(|row| row[1]).eq(1..=8));
    }
}
