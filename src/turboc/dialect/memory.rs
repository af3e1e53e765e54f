//! Forgives the slips that DOS forgave. With no memory protection, a write a little past the end of
//! an array, or through a pointer that was never set, mostly hit memory that could be spared.

use std::collections::HashSet;

use super::Unit;
use super::declarations::Kind;
use super::tokens::{Tokens, is_word};

const SPARE_ELEMENTS: usize = 32;
const SPARE_BYTES: usize = 128;

/// `tc_stray_memory` in runtime/stdlib.c has so many segments, each of this size.
const STRAY_SEGMENTS: usize = 64;
const SEGMENT: usize = 0x10000;

/// Lengthens arrays and strings, and gives memory to each local pointer that has none.
pub fn leave_room(unit: &mut Unit) {
    let Unit { tokens, declarators, .. } = unit;
    let measured = measured_names(tokens);
    let mut segments = (0..STRAY_SEGMENTS).cycle();
    for found in declarators.iter() {
        let (name, next) = (found.name, found.name + 1);
        let is_data = matches!(found.kind, Kind::Variable | Kind::Extern);
        if is_data && tokens.at(next) == "[" && !measured.contains(tokens.at(name)) {
            lengthen_array(tokens, next);
        }
        let is_stray = found.kind == Kind::Variable
            && found.is_local
            && !found.is(tokens, "static")
            && tokens.before(name, 1) == "*"
            && matches!(tokens.at(next), "," | ";");
        if is_stray && let Some(segment) = segments.next() {
            tokens.append(name, &format!(" = (void *)(tc_stray_memory + {})", segment * SEGMENT));
        }
    }
    // A string that is put in a pointer may be used as a buffer.
    for place in 0..tokens.len() {
        if tokens.before(place, 1) == "=" && is_word(tokens.before(place, 2)) {
            lengthen_string(tokens, place);
        }
    }
}

fn lengthen_array(tokens: &mut Tokens, open: usize) {
    if !tokens.inside(open).is_empty() {
        tokens.append(open, &format!("{SPARE_ELEMENTS} + ("));
        tokens.prepend(tokens.end_of(open), ")");
    } else if tokens.has(open, &["[", "]", "="]) {
        lengthen_string(tokens, open + 3);
    }
}

/// The number at the end keeps the compiler from sharing one string between its equals.
fn lengthen_string(tokens: &mut Tokens, place: usize) {
    if tokens.at(place).starts_with('"') && matches!(tokens.at(place + 1), "," | ";") {
        tokens.append(place, &format!(" \"{} {place}\"", "\\0".repeat(SPARE_BYTES)));
    }
}

/// The words that `sizeof` is applied to.
fn measured_names<'a>(tokens: &Tokens<'a>) -> HashSet<&'a str> {
    const LONGEST_OPERAND: usize = 8;
    let operators = (0..tokens.len()).filter(|&place| tokens.at(place) == "sizeof");
    let operands = operators
        .flat_map(|place| place + 1..=tokens.end_of(place + 1).min(place + LONGEST_OPERAND));
    operands.map(|place| tokens.at(place)).collect()
}
