//! Writes strings and characters as the bytes that Turbo C made of them, in code page 437.

use std::iter::Peekable;
use std::str::Chars;

use super::tokens::Tokens;
use crate::vga::font;

pub fn respell(tokens: &mut Tokens) {
    for place in 0..tokens.len() {
        let literal = tokens.at(place);
        if literal.starts_with(['"', '\'']) && (literal.contains('\\') || !literal.is_ascii()) {
            tokens.respell(place, spell(literal));
        }
    }
}

fn spell(literal: &str) -> String {
    let (mut spelling, mut rest) = (String::new(), literal.chars().peekable());
    while let Some(character) = rest.next() {
        match character {
            '\\' => spelling += &escape(&mut rest),
            '\0'..='\x7f' => spelling.push(character),
            _ => spelling += &octal(font::encode(character)),
        }
    }
    spelling
}

/// What follows a backslash. One that Turbo C did not know, as in `"C:\Users"`, it left out.
fn escape(rest: &mut Peekable<Chars>) -> String {
    if let Some(byte) = number(rest, 8, 3) {
        return octal(byte);
    }
    match rest.next() {
        Some('x') => octal(number(rest, 16, 2).unwrap_or(b'x')),
        Some(known) if "abfnrtv\\'\"".contains(known) => format!("\\{known}"),
        unknown => unknown.map(|character| octal(font::encode(character))).unwrap_or_default(),
    }
}

/// The low byte of a number of up to `most_digits` digits. In hex, a leading 0 is extra.
fn number(rest: &mut Peekable<Chars>, radix: u32, most_digits: usize) -> Option<u8> {
    let zero = (radix == 16).then(|| rest.next_if_eq(&'0')).flatten();
    let digits = std::iter::from_fn(|| rest.next_if(|digit| digit.is_digit(radix)));
    let digits = zero.into_iter().chain(digits.take(most_digits));
    let values = digits.filter_map(|digit| digit.to_digit(radix));
    values.reduce(|number, value| number * radix + value).map(|number| number as u8)
}

fn octal(byte: u8) -> String {
    format!("\\{byte:03o}")
}
