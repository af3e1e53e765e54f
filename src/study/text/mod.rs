//! Sources as they are shown: coloured lines, their functions, and which belongs beside which.

pub mod pairing;
pub mod syntax;

use std::ops::RangeInclusive;

use crate::turboc::source::{Encoding, Source};
use syntax::{Kind, Line};

/// A line of one of a program's files. Files count from 0, and lines from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    pub file: usize,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: String,
    pub file: usize,
    pub lines: RangeInclusive<usize>,
}

impl Function {
    pub fn start(&self) -> Location {
        Location { file: self.file, line: *self.lines.start() }
    }

    pub fn holds(&self, at: Location) -> bool {
        self.file == at.file && self.lines.contains(&at.line)
    }
}

/// One file, ready to be shown.
pub struct File {
    pub name: String,
    /// Never empty.
    lines: Vec<Line>,
}

impl File {
    pub fn of_c(source: &Source) -> Self {
        let mut lines = syntax::highlight(&source.text, syntax::C);
        let is_foreign = |&(c, kind): &(char, Kind)| kind == Kind::Comment && !c.is_ascii();
        if lines.iter().flatten().any(is_foreign)
            && let Some(chinese) = as_chinese(source)
        {
            lines = syntax::highlight(&chinese, syntax::C);
        }
        Self { name: source.name.clone(), lines }
    }

    pub fn last_line(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self, number: usize) -> &[(char, Kind)] {
        self.lines.get(number.wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }

    pub fn text(&self, number: usize) -> String {
        syntax::text(self.line(number))
    }

    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.lines.iter().map(|line| syntax::text(line))
    }

    /// Where line `number` of `old` is now that the file has been edited: the line with the same
    /// text and the most neighbours in common, or else the same number.
    pub fn line_after_edit(&self, old: &Self, number: usize) -> usize {
        let is_same = |new: usize, offset: isize| {
            let text = |file: &Self, line: usize| file.text(line.wrapping_add_signed(offset));
            text(self, new).trim() == text(old, number).trim()
        };
        let likeness = |&new: &usize| {
            let neighbours = (-4..=4).filter(|&offset| is_same(new, offset)).count();
            (neighbours, std::cmp::Reverse(new.abs_diff(number)))
        };
        let lines = 1..=self.last_line();
        let moved = lines.clone().filter(|&new| is_same(new, 0)).max_by_key(likeness);
        let edited =
            || lines.filter(|&new| is_same(new, -1) && is_same(new, 1)).max_by_key(likeness);
        moved.or_else(edited).unwrap_or(number.min(self.last_line()))
    }
}

/// The compiler keeps the bytes of a file that is not Unicode as they are. This reads them as
/// GB2312, if that is what they can be.
fn as_chinese(source: &Source) -> Option<String> {
    let mut bytes = Vec::new();
    source.text.chars().for_each(|character| source.encoding.encode(character, &mut bytes));
    let is_paired = |run: &[u8]| run.len().is_multiple_of(2);
    if source.encoding != Encoding::Cp437 || !bytes.split(u8::is_ascii).all(is_paired) {
        return None;
    }
    encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(&bytes).map(String::from)
}

/// All the text of one program.
pub struct Listing {
    /// Never empty.
    pub files: Vec<File>,
    /// In the order that they are written.
    pub functions: Vec<Function>,
}

impl Listing {
    /// A lesson's port. Its functions start in the first column, and so do their last braces.
    pub fn of_rust(name: &str, source: &str) -> Self {
        let mut functions = Vec::new();
        let mut open = None;
        for (number, line) in (1..).zip(source.lines()) {
            let head = line.trim_start_matches("pub ").trim_start_matches("const ");
            if let Some(rest) = head.strip_prefix("fn ") {
                open = rest.split(['(', '<']).next().map(|name| (name.to_owned(), number));
            } else if let Some((name, first)) = open.take_if(|_| line == "}") {
                functions.push(Function { name, file: 0, lines: first..=number });
            }
        }
        let lines = syntax::highlight(source, syntax::RUST);
        Self { files: vec![File { name: name.to_owned(), lines }], functions }
    }

    pub fn function_at(&self, at: Location) -> Option<&Function> {
        self.functions.iter().find(|function| function.holds(at))
    }

    /// `FILE:LINE`.
    pub fn label(&self, at: Location) -> String {
        format!("{}:{}", self.files[at.file].name, at.line)
    }

    /// Where a line of `old` is now that the program has been edited.
    pub fn location_after_edit(&self, old: &Self, at: Location) -> Option<Location> {
        let before = &old.files[at.file];
        let file = self.files.iter().position(|file| file.name == before.name)?;
        Some(Location { file, line: self.files[file].line_after_edit(before, at.line) })
    }

    /// Whether the program more often writes `array[x][y]` than `array[y][x]` or `array[row][col]`.
    pub fn indexes_x_first(&self, array: &str) -> bool {
        let opening = format!("{}[", array.trim_start_matches(['.', '-', '>']));
        let across = |index: &str| {
            let names = |words: [&str; 3]| words.iter().any(|word| index.contains(word));
            i32::from(names(["x", "col", "width"])) - i32::from(names(["y", "row", "height"]))
        };
        let vote = |(at, _): (usize, &str), line: &str| {
            let indices = line[at + opening.len()..].to_lowercase();
            let (first, rest) = indices.split_once("][")?;
            Some(across(first) - across(rest.split(']').next()?))
        };
        let votes = |line: String| -> i32 {
            line.match_indices(&opening).filter_map(|found| vote(found, &line)).sum()
        };
        self.files.iter().flat_map(File::texts).map(votes).sum::<i32>() > 0
    }

    /// The first line from `from` on that holds `wanted` in any letter case, going on through the
    /// other files and round to the start.
    pub fn search(&self, wanted: &str, from: Location) -> Option<Location> {
        let wanted = wanted.to_lowercase();
        let all = self.files.iter().enumerate().flat_map(|(file, text)| {
            (1..=text.last_line()).map(move |line| Location { file, line })
        });
        let mut around = all.clone().filter(|&at| at >= from).chain(all.filter(|&at| at < from));
        around.find(|at| self.files[at.file].text(at.line).to_lowercase().contains(&wanted))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::turboc::source::Sources;

    fn file(bytes: &[u8]) -> File {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("A.C");
        std::fs::write(&path, bytes).unwrap();
        let sources = Sources::from_files(&[path]).unwrap();
        File::of_c(sources.file(sources.units()[0]))
    }

    #[test]
    fn chinese_comments_are_legible_in_either_encoding_and_box_drawing_stays() {
        let line = "int x; /* 俄罗斯方块 */";
        assert_eq!(file(line.as_bytes()).text(1), line);
        assert_eq!(file(&encoding_rs::GBK.encode(line).0).text(1), line);
        assert_eq!(file(b"puts(\"\xc9\xcd\xcd\xbb\");").text(1), "puts(\"╔══╗\");");
    }

    #[test]
    fn a_line_is_followed_through_an_edit() {
        let old = file(b"f() {\nx++;\n}\ng() {\nx++;\n}");
        let new = file(b"int y;\nint z;\nf() {\nx++;\n}\ng() {\n  x++;\n}");
        assert_eq!([2, 5].map(|line| new.line_after_edit(&old, line)), [4, 7]);
        let mended = file(b"int y;\nf() {\nx--;\n}");
        assert_eq!(mended.line_after_edit(&old, 2), 3);
    }
}
