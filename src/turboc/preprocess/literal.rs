//! The values of numbers, characters and strings.

use std::iter::Peekable;
use std::str::Chars;

use super::lexer::Token;
use crate::turboc::diagnostic::{Result, fail};

/// A number as it is written. Its type depends on the memory model.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    Whole { value: u64, is_decimal: bool, is_unsigned: bool, longs: usize },
    Real { value: f64, suffix: Option<char> },
}

pub fn number(token: &Token) -> Result<Number> {
    let text = token.text.to_ascii_lowercase();
    let is_real = !text.starts_with("0x") && text.contains(['.', 'e']);
    match if is_real { real(&text) } else { whole(&text) } {
        Some(number) => Ok(number),
        None if text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit()) => fail(
            token.place,
            format!("{text} is octal, because of its 0, so it can have no 8 or 9"),
        ),
        None => fail(token.place, format!("'{}' is not a number, or is too large", token.text)),
    }
}

fn real(text: &str) -> Option<Number> {
    let digits = text.strip_suffix(['f', 'l']).unwrap_or(text);
    Some(Number::Real { value: digits.parse().ok()?, suffix: text[digits.len()..].chars().next() })
}

fn whole(text: &str) -> Option<Number> {
    let (digits, suffix) = text.split_at(text.trim_end_matches(['u', 'l']).len());
    let (radix, digits) = match digits.as_bytes() {
        [b'0', b'x', ..] => (16, &digits[2..]),
        [b'0', b'b', ..] => (2, &digits[2..]),
        [b'0', ..] => (8, digits),
        _ => (10, digits),
    };
    Some(Number::Whole {
        value: u64::from_str_radix(digits, radix).ok()?,
        is_decimal: radix == 10,
        is_unsigned: suffix.contains('u'),
        longs: suffix.matches('l').count(),
    })
}

/// The value of a character constant. Of two characters, the first is the low byte.
pub fn character(token: &Token) -> Result<i16> {
    match bytes(token)[..] {
        [] => Ok(0),
        [only] => Ok((only as i8).into()),
        [low, high] => Ok(i16::from_le_bytes([low, high])),
        _ => fail(token.place, "single quotes hold one character; text goes in double quotes"),
    }
}

/// The bytes between a token's quotes.
pub fn bytes(token: &Token) -> Vec<u8> {
    let mut rest = token.text[1..token.text.len() - 1].chars().peekable();
    let mut bytes = Vec::new();
    while let Some(character) = rest.next() {
        match if character == '\\' { escape(&mut rest) } else { None } {
            Some(byte) => bytes.push(byte),
            // Of an escape that it did not know, as in "C:\Users", Turbo C dropped the backslash.
            None if character == '\\' => {
                token.encoding.encode(rest.next().unwrap_or('\\'), &mut bytes)
            }
            None => token.encoding.encode(character, &mut bytes),
        }
    }
    bytes
}

fn escape(rest: &mut Peekable<Chars>) -> Option<u8> {
    let byte = match rest.peek()? {
        '0'..='7' => return digits(rest, 8, 3),
        'x' | 'X' => {
            let letter = rest.next()?;
            // Two digits, after a 0 if there is one.
            let most = if rest.peek() == Some(&'0') { 3 } else { 2 };
            return digits(rest, 16, most).or(Some(letter as u8));
        }
        'a' => 7,
        'b' => 8,
        't' => b'\t',
        'n' => b'\n',
        'v' => 11,
        'f' => 12,
        'r' => b'\r',
        _ => return None,
    };
    rest.next();
    Some(byte)
}

/// The low byte of a number of up to `most` digits.
fn digits(rest: &mut Peekable<Chars>, radix: u32, most: usize) -> Option<u8> {
    let digits = std::iter::from_fn(|| rest.next_if(|digit| digit.is_digit(radix))).take(most);
    let values = digits.filter_map(|digit| digit.to_digit(radix));
    values.reduce(|number, value| number * radix + value).map(|number| number as u8)
}
