//! Tells apart what the reader colours differently. It need only be right for our own sources.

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

/// One list serves both languages, since neither uses the other's keywords as names.
const KEYWORDS: &str = "#define #include as bool break case char const continue crate default do \
    else enum false fn for i32 if impl in int interrupt let loop match mod move mut pub return self \
    Self sizeof static str struct super switch true type u8 u32 unsigned use usize void volatile while";

/// Splits C or Rust into lines, and classes every character.
pub fn highlight(source: &str) -> Vec<Line> {
    let mut lines = vec![Line::new()];
    let mut rest = source.trim_end();
    while !rest.is_empty() {
        let (length, kind) = first_token(rest);
        for character in rest[..length].chars() {
            match (character, lines.last_mut()) {
                ('\r', _) => {}
                ('\n', _) | (_, None) => lines.push(Line::new()),
                (_, Some(line)) => line.push((character, kind)),
            }
        }
        rest = &rest[length..];
    }
    lines
}

pub fn text(line: &[(char, Kind)]) -> String {
    line.iter().map(|&(character, _)| character).collect()
}

pub fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The length in bytes, and the kind, of the token that `source` starts with.
fn first_token(source: &str) -> (usize, Kind) {
    let through = |end: &str, from: usize| {
        source[from..].find(end).map_or(source.len(), |at| from + at + end.len())
    };
    match source.as_bytes() {
        [b'/', b'/', ..] => (through("\n", 2), Kind::Comment),
        [b'/', b'*', ..] => (through("*/", 2), Kind::Comment),
        [b'"', ..] => (through("\"", 1), Kind::Constant),
        // Any other apostrophe begins a lifetime.
        [b'\'', _, b'\'', ..] => (3, Kind::Constant),
        &[first, ..] if first == b'#' || is_in_name(first.into()) => {
            let length = source[1..].find(|c| !is_in_name(c)).map_or(source.len(), |at| at + 1);
            (length, kind_of_word(&source[..length], &source[length..]))
        }
        _ => (source.ceil_char_boundary(1), Kind::Plain),
    }
}

fn kind_of_word(word: &str, after: &str) -> Kind {
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    if KEYWORDS.split(' ').any(|keyword| keyword == word) {
        Kind::Keyword
    } else if after.starts_with('(') || after.starts_with("!(") {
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
    use crate::games::random::Random;

    fn kinds(source: &str) -> Vec<String> {
        let letter = |&(_, kind): &(char, Kind)| b".ckfn"[kind as usize] as char;
        highlight(source).iter().map(|line| line.iter().map(letter).collect()).collect()
    }

    #[test]
    fn comments_and_strings_hide_what_is_in_them() {
        assert_eq!(
            kinds("if (x) /* if\n\" */ bar(\"/*\", RED); // 1\n&'a '*'"),
            ["kk.....ccccc", "cccc.fff.nnnn..nnn...cccc", "....nnn"]
        );
    }

    #[test]
    fn no_text_is_lost_whatever_it_is() {
        let pieces = ["/*", "*/", "//", "\"", "'", "\n", "#", "if", "é", "棋", "(", " ", "0x1c"];
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let source: String = (0..12).map(|_| pieces[random.below(pieces.len())]).collect();
            let lines: Vec<String> = highlight(&source).iter().map(|line| text(line)).collect();
            assert_eq!(lines.join("\n"), source.trim_end());
        }
    }
}
