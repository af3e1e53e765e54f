//! Cuts a draw script into C's tokens.

use std::fmt::{self, Display, Formatter};
use std::num::IntErrorKind;

use anyhow::{Context, Result, bail};

use crate::vga::font;

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    Name(&'a str),
    /// Wide enough for the digits of -2147483648, whose sign is a token of its own.
    Number(u32),
    Text(String),
    Mark(char),
    End,
}

/// Describes the token in a message.
impl Display for Token<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "`{}`", excerpt(name)),
            Self::Number(number) => write!(f, "`{number}`"),
            Self::Text(_) => f.write_str("text in quotes"),
            Self::Mark(mark @ ('"' | '\'' | '\\')) => write!(f, "`{mark}`"),
            Self::Mark(mark) => write!(f, "`{}`", mark.escape_debug()),
            Self::End => f.write_str("the end of the file"),
        }
    }
}

/// As much of a word as a message has room for.
pub fn excerpt(word: &str) -> &str {
    &word[..word.floor_char_boundary(40)]
}

/// DOS editors end a file with Ctrl+Z.
const END_OF_FILE: char = '\x1A';

pub struct Tokens<'a> {
    source: &'a str,
    rest: &'a str,
    /// Where the latest token starts, as an offset into `source`.
    pub start: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, rest: source, start: 0 }
    }

    pub fn next(&mut self) -> Result<Token<'a>> {
        self.skip_blanks()?;
        let Some(first) = self.rest.chars().next() else { return Ok(Token::End) };
        self.mark_start();
        Ok(match first {
            '0'..='9' => Token::Number(number(self.word())?),
            _ if is_in_word(first) => Token::Name(self.word()),
            '"' => Token::Text(self.text()?),
            _ => {
                self.advance(first.len_utf8());
                Token::Mark(first)
            }
        })
    }

    /// Takes the next token if it is this mark.
    pub fn take(&mut self, mark: char) -> Result<bool> {
        self.skip_blanks()?;
        let found = self.rest.starts_with(mark);
        if found {
            self.next()?;
        }
        Ok(found)
    }

    fn mark_start(&mut self) {
        self.start = self.source.len() - self.rest.len();
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn advance_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn skip_blanks(&mut self) -> Result<()> {
        loop {
            self.advance_while(|c| c.is_whitespace() || c == END_OF_FILE);
            if self.rest.starts_with("//") {
                self.advance_while(|c| !is_line_end(c));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let Some((_, after)) = comment.split_once("*/") else {
                    self.mark_start();
                    bail!("this comment has no closing */");
                };
                self.rest = after;
            } else {
                return Ok(());
            }
        }
    }

    fn word(&mut self) -> &'a str {
        self.advance_while(is_in_word)
    }

    fn text(&mut self) -> Result<String> {
        self.advance(1);
        let mut text = String::new();
        loop {
            text += self.advance_while(|c| c != '"' && c != '\\' && !is_line_end(c));
            match self.advance(self.rest.len().min(1)) {
                "\"" => return Ok(text),
                "\\" => text.push(font::decode(self.escaped_code()?)),
                _ => bail!("this text has no closing quote"),
            }
        }
    }

    /// The character code that follows a backslash.
    fn escaped_code(&mut self) -> Result<u8> {
        let octal = self.rest.bytes().take(3).take_while(|b| matches!(b, b'0'..=b'7')).count();
        if octal > 0 {
            return u8::from_str_radix(self.advance(octal), 8)
                .ok()
                .context("\\377 is the last code");
        }
        let code = match self.rest.bytes().next() {
            Some(b'x') => {
                let digits =
                    self.rest.get(1..3).filter(|d| d.bytes().all(|b| b.is_ascii_hexdigit()));
                let code = u8::from_str_radix(digits.context("\\x needs two hex digits")?, 16)?;
                self.advance(2);
                code
            }
            Some(code @ (b'"' | b'\'' | b'\\')) => code,
            Some(b'n') => b'\n',
            Some(b'r') => b'\r',
            Some(b't') => b'\t',
            _ => bail!(r#"a backslash must start an escape such as \", \\ or \x41"#),
        };
        self.advance(1);
        Ok(code)
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// A number as C reads it: hexadecimal after `0x`, octal after `0`, and otherwise decimal.
fn number(word: &str) -> Result<u32> {
    let (digits, radix, kind) = match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&word[2..], 16, "a hexadecimal number"),
        [b'0', b'0'..=b'9', ..] => (word, 8, "an octal number, which a leading 0 makes it in C"),
        _ => (word, 10, "a number"),
    };
    u32::from_str_radix(digits, radix).or_else(|error| match error.kind() {
        IntErrorKind::PosOverflow => bail!("{} does not fit in 32 bits", excerpt(word)),
        _ => bail!("`{}` is not {kind}", excerpt(word)),
    })
}

/// The number of the line that holds an offset, whichever way lines end.
pub fn line_at(source: &str, offset: usize) -> usize {
    let before = &source[..offset];
    1 + before.matches(is_line_end).count() - before.matches("\r\n").count()
}
