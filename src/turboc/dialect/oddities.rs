//! The small things that Turbo C accepted, or meant otherwise.

use super::declarations::is_keyword_of_type;
use super::tokens::{Tokens, is_word};

/// How a message about another language begins.
pub const REFUSAL: &str = "vgahi builds only C, and this is";

pub fn respell(tokens: &mut Tokens) {
    for place in 0..tokens.len() {
        match (tokens.at(place), tokens.at(place + 1)) {
            ("asm", _) => refuse(tokens, place, "assembly language"),
            ("using", "namespace") => refuse(tokens, place, "C++"),
            ("cout", "<") | ("cin", ">") if tokens.at(place + 2) == tokens.at(place + 1) => {
                refuse(tokens, place, "C++");
            }
            // It was only a hint, so the variable could still have an address.
            ("register", next) if is_keyword_of_type(next) => tokens.respell(place, ""),
            ("''", _) => tokens.respell(place, "0"),
            ("long", "float") => {
                tokens.respell(place, "double");
                tokens.respell(place + 1, "");
            }
            // How Turbo C++ spells an interrupt handler's parameters.
            ("(", ".") if tokens.has(place + 2, &[".", ".", ")"]) => {
                tokens.erase(tokens.inside(place));
            }
            // Clang wants a statement after a label.
            (":", next) if next == "}" || is_keyword_of_type(next) => tokens.append(place, ";"),
            ("enum", next) => make_signed(tokens, place + 1 + usize::from(is_word(next))),
            ("=" | "!", "=") => compare_16_bits(tokens, place),
            _ => {}
        }
    }
}

/// Has the compiler say so, with the user's file and line.
fn refuse(tokens: &mut Tokens, place: usize, language: &str) {
    tokens.respell(place, format!("_Static_assert(0, \"{REFUSAL} {language}\");"));
}

/// An enum was an `int`. Today it is one only if it has a negative constant.
fn make_signed(tokens: &mut Tokens, open: usize) {
    let close = tokens.end_of(open);
    if tokens.at(open) == "{" && close > open + 1 {
        let comma = if tokens.before(close, 1) == "," { "" } else { ", " };
        tokens.prepend(close, &format!("{comma}tc_negative_{open} = -1 "));
    }
}

/// In 16 bits, -1 was equal to 0xffff: the mouse driver's "yes", which programs test both ways.
fn compare_16_bits(tokens: &mut Tokens, operator: usize) {
    let ends_there = matches!(tokens.at(operator + 3), ")" | ";" | "&" | "|" | "?");
    if ends_there && tokens.at(operator + 2).eq_ignore_ascii_case("0xffff") {
        tokens.prepend(operator, " << 16 ");
        tokens.respell(operator + 2, "0xffff0000u");
    }
}
