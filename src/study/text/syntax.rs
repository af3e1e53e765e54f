//! Tells apart the parts of C, C++ and Rust that are shown in different colours.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Plain,
    Comment,
    Keyword,
    /// The name of a function, where it is called or defined.
    Function,
    /// A number, a string, or a name in capitals.
    Constant,
}

/// A line of source: each character, with what it is part of.
pub type Line = Vec<(char, Kind)>;

/// The keywords of C and C++.
pub const C: &str = "#define #elif #else #endif #if #ifdef #ifndef #include #pragma #undef auto \
    bool break case char class const continue default delete do double else enum extern far float \
    for friend goto huge if inline int interrupt long near new operator private protected public \
    register return short signed sizeof static struct switch this typedef union unsigned virtual \
    void volatile while";

/// The keywords and basic types of Rust.
pub const RUST: &str = "as bool break char const continue crate else enum false fn for i32 if impl \
    in isize let loop match move mut pub return self Self str struct true type u8 u32 use usize while";

/// Splits a source into lines, classes every character, and turns tabs into spaces.
pub fn highlight(source: &str, keywords: &str) -> Vec<Line> {
    let keywords = Vec::from_iter(keywords.split(' '));
    let tab = tab_width(source);
    let (mut lines, mut line) = (Vec::new(), Line::new());
    let mut rest = source.trim_end();
    while !rest.is_empty() {
        let (length, kind) = first_token(rest, &keywords);
        for character in rest[..length].chars() {
            match character {
                '\r' => {}
                '\n' => lines.push(std::mem::take(&mut line)),
                '\t' => line.resize((line.len() / tab + 1) * tab, (' ', kind)),
                _ => line.push((character, kind)),
            }
        }
        rest = &rest[length..];
    }
    lines.push(line);
    lines
}

/// Turbo C's editor put a tab for every eight spaces. A file that is indented with tabs alone is
/// right at any width, and narrow ones leave more room.
fn tab_width(source: &str) -> usize {
    if source.contains("\n  ") { 8 } else { 4 }
}

pub fn text(line: &[(char, Kind)]) -> String {
    line.iter().map(|&(character, _)| character).collect()
}

pub fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The length in bytes, and the kind, of the token that `source` starts with.
fn first_token(source: &str, keywords: &[&str]) -> (usize, Kind) {
    let through = |end: &str| source[2..].find(end).map_or(source.len(), |at| 2 + at + end.len());
    match source.as_bytes() {
        [b'/', b'/', ..] => (through("\n"), Kind::Comment),
        [b'/', b'*', ..] => (through("*/"), Kind::Comment),
        // Any other apostrophe begins a lifetime.
        [b'"', ..] | [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..] => (quoted(source), Kind::Constant),
        &[first, ..] if first == b'#' || is_in_name(first.into()) => {
            let length = source[1..].find(|c| !is_in_name(c)).map_or(source.len(), |at| at + 1);
            let (word, after) = source.split_at(length);
            (length, if keywords.contains(&word) { Kind::Keyword } else { kind_of(word, after) })
        }
        _ => (source.ceil_char_boundary(1), Kind::Plain),
    }
}

/// The length of the string or character that `source` starts with. An open one ends with its line.
fn quoted(source: &str) -> usize {
    let bytes = source.as_bytes();
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == bytes[0] || byte == b'\n' {
            break;
        }
    }
    source.ceil_char_boundary(at)
}

fn kind_of(word: &str, after: &str) -> Kind {
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    if after.starts_with('(') || after.starts_with("!(") {
        Kind::Function
    } else if is_number || (word.len() > 1 && word == word.to_uppercase()) {
        Kind::Constant
    } else {
        Kind::Plain
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bios::TurboRand;

    fn kinds(source: &str) -> Vec<String> {
        let letter = |&(_, kind): &(char, Kind)| b".ckfn"[kind as usize] as char;
        highlight(source, C).iter().map(|line| line.iter().map(letter).collect()).collect()
    }

    #[test]
    fn comments_and_strings_hide_what_is_in_them() {
        assert_eq!(
            kinds("if (x) /* if\n\" */ bar(\"/*\", RED); // 1\n&'a '*' \"\\\"\" '\\''"),
            ["kk.....ccccc", "cccc.fff.nnnn..nnn...cccc", "....nnn.nnnn.nnnn"]
        );
    }

    #[test]
    fn no_text_is_lost_whatever_it_is() {
        let pieces = ["/*", "*/", "//", "\"", "'", "\n", "#", "if", "é", "棋", "(", " ", "\\"];
        let mut random = TurboRand::srand(1);
        for _ in 0..2000 {
            let source: String =
                (0..12).map(|_| pieces[random.rand() as usize % pieces.len()]).collect();
            let lines: Vec<String> = highlight(&source, C).iter().map(|line| text(line)).collect();
            assert_eq!(lines.join("\n"), source.trim_end());
        }
    }
}
