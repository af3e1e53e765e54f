//! Cuts text into tokens.
//!
//! Nothing but an unclosed comment is an error here. A stray character or an unclosed quote may be
//! in a part that `#if` skips, so it becomes a token, which the parser refuses if it ever sees it.

use std::sync::Arc;

use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::source::{Encoding, FileId, Place};

const PUNCTUATORS: [&str; 24] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##", "::",
];
const WIDE_SPACE: &str = "\u{3000}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name or a keyword.
    Word,
    Number,
    Character,
    String,
    /// The `<name>` or `"name"` of an `#include`, in which a backslash escapes nothing.
    Header,
    Punctuator,
    Stray,
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: Arc<str>,
    pub place: Place,
    /// How many bytes of the line it stands for.
    pub width: u16,
    /// That of the file that it is written in.
    pub encoding: Encoding,
    pub follows_space: bool,
    pub starts_line: bool,
    /// It named a macro inside that macro's own expansion, and so is never expanded.
    pub is_painted: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    /// Where whatever should have come next belongs.
    pub fn end(&self) -> Place {
        Place { column: self.place.column + u32::from(self.width), ..self.place }
    }

    /// Another token in this one's place.
    pub fn respelt(&self, kind: Kind, text: &str) -> Self {
        Self { kind, text: text.into(), is_painted: false, ..*self }
    }
}

/// The tokens of a file. The last is always of the kind `End`, and starts a line.
pub fn tokens(text: &str, file: FileId, encoding: Encoding) -> Result<Vec<Token>> {
    let (text, line_starts) = splice(text);
    let mut lexer = Lexer { text: &text, at: 0, line_starts, line: 0, file };
    let mut tokens: Vec<Token> = Vec::new();
    loop {
        let before = lexer.at;
        let starts_line = lexer.skip_space()? || tokens.is_empty();
        let (start, place) = (lexer.at, lexer.place());
        let in_include = matches!(&tokens[..], [.., hash, word]
            if hash.starts_line && hash.is("#") && word.is("include") && !starts_line);
        let (kind, length) = scan(&text[start..], in_include);
        lexer.at += length;
        tokens.push(Token {
            kind,
            text: text[start..lexer.at].into(),
            place,
            width: length.try_into().unwrap_or(u16::MAX),
            encoding,
            follows_space: start > before,
            starts_line: starts_line || kind == Kind::End,
            is_painted: false,
        });
        if kind == Kind::End {
            return Ok(tokens);
        }
    }
}

/// Joins each line that ends in a backslash to the next. Also gives where each line now starts.
fn splice(text: &str) -> (String, Vec<usize>) {
    let (mut spliced, mut starts) = (String::with_capacity(text.len()), Vec::new());
    for line in text.split_inclusive('\n') {
        starts.push(spliced.len());
        spliced += line.trim_ascii_end().strip_suffix('\\').unwrap_or(line);
    }
    (spliced, starts)
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line_starts: Vec<usize>,
    /// The index in `line_starts` of the last place given out.
    line: usize,
    file: FileId,
}

impl Lexer<'_> {
    fn place(&mut self) -> Place {
        while self.line_starts.get(self.line + 1).is_some_and(|&start| start <= self.at) {
            self.line += 1;
        }
        let column = self.at - self.line_starts.get(self.line).unwrap_or(&0);
        Place { file: self.file, line: self.line as u32 + 1, column: column as u32 + 1 }
    }

    /// Passes over spaces and comments, and says whether a line ended among them.
    fn skip_space(&mut self) -> Result<bool> {
        let mut line_ended = false;
        loop {
            match self.text.as_bytes()[self.at..] {
                [b' ' | b'\t' | b'\x0b' | b'\x0c', ..] => self.at += 1,
                [b'\n', ..] => (self.at, line_ended) = (self.at + 1, true),
                // Even a backslash does not carry such a comment on: it is part of a drawing, or
                // the second byte of a Chinese character.
                [b'/', b'/', ..] => {
                    self.place();
                    self.at =
                        self.line_starts.get(self.line + 1).copied().unwrap_or(self.text.len());
                    line_ended = true;
                }
                [b'/', b'*', ..] => match self.text[self.at + 2..].find("*/") {
                    Some(length) => self.at += length + 4,
                    None => return fail(self.place(), "this comment is never closed with */"),
                },
                [0x80..=0xff, ..] if self.text[self.at..].starts_with(WIDE_SPACE) => {
                    self.at += WIDE_SPACE.len();
                }
                _ => return Ok(line_ended),
            }
        }
    }
}

/// The kind and length of the token that `text` begins with.
pub fn scan(text: &str, in_include: bool) -> (Kind, usize) {
    let is_letter = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$');
    match text.as_bytes() {
        [] => (Kind::End, 0),
        [b'<' | b'"', ..] if in_include => match text[1..].find(['>', '"', '\n']) {
            Some(end) if text.as_bytes()[end + 1] != b'\n' => (Kind::Header, end + 2),
            _ => (Kind::Stray, 1),
        },
        bytes @ ([b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..]) => (Kind::Number, number(bytes)),
        bytes @ [b'"', ..] => quoted(bytes, Kind::String),
        bytes @ [b'\'', ..] => quoted(bytes, Kind::Character),
        bytes @ [first, ..] if is_letter(&first) => {
            (Kind::Word, bytes.iter().take_while(is_letter).count())
        }
        [b'(' | b')' | b'[' | b']' | b'{' | b'}' | b',' | b';' | b'?' | b'~', ..] => {
            (Kind::Punctuator, 1)
        }
        [first, ..] if b"<>.-+=!&|*/%^#:".contains(first) => {
            let long = PUNCTUATORS.iter().find(|&&long| text.starts_with(long));
            (Kind::Punctuator, long.map_or(1, |long| long.len()))
        }
        _ => (Kind::Stray, text.ceil_char_boundary(1)),
    }
}

fn number(bytes: &[u8]) -> usize {
    let is_hex = matches!(bytes, [b'0', b'x' | b'X', ..]);
    let goes_on = |pair: &&[u8]| match pair[1] {
        b'+' | b'-' => !is_hex && matches!(pair[0], b'e' | b'E'),
        byte => byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_'),
    };
    1 + bytes.windows(2).take_while(goes_on).count()
}

/// An unclosed quote takes the rest of its line.
fn quoted(bytes: &[u8], kind: Kind) -> (Kind, usize) {
    // Turbo C took three quotes in a row for an apostrophe.
    if bytes.starts_with(b"'''") {
        return (kind, 3);
    }
    let mut escaped = false;
    for (index, &byte) in bytes.iter().enumerate().skip(1) {
        match byte {
            b'\n' => return (Kind::Stray, index),
            _ if byte == bytes[0] && !escaped => return (kind, index + 1),
            _ => escaped = byte == b'\\' && !escaped,
        }
    }
    (Kind::Stray, bytes.len())
}
