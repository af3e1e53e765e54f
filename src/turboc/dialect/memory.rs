//! Forgives the slips that DOS forgave. With no memory protection, a write a little past the end of
//! an array, or through a pointer that was never set, mostly hit memory that could be spared.

use std::collections::HashSet;

use super::Unit;
use super::declarations::{Declarator, Kind};
use super::tokens::{Tokens, is_word};

const SPARE_ELEMENTS: usize = 32;
const SPARE_BYTES: usize = 128;

/// `tc_stray_memory` in runtime/stdlib.c has so many segments, each of this size.
const STRAY_SEGMENTS: usize = 64;
const SEGMENT: usize = 0x10000;

/// Lengthens arrays and strings, and gives memory to pointers that have none. `is_whole_program`
/// says that no other file can set this one's variables.
pub fn leave_room(unit: &mut Unit, is_whole_program: bool) {
    let Unit { tokens, declarators, .. } = unit;
    let (measured, assigned) = (measured_names(tokens), assigned_names(tokens, declarators));
    let mut segments = (0..STRAY_SEGMENTS).cycle();
    for found in declarators.iter() {
        let (name, next) = (found.name, found.name + 1);
        let is_data = matches!(found.kind, Kind::Variable | Kind::Extern);
        if is_data && tokens.at(next) == "[" && !measured.contains(tokens.at(name)) {
            lengthen_array(tokens, next);
        }
        if let Kind::Function(body) = found.kind {
            tokens.inside(body).for_each(|place| guard_arrows(tokens, place));
        }
        let is_bare_pointer = found.kind == Kind::Variable
            && tokens.before(name, 1) == "*"
            && matches!(tokens.at(next), "," | ";");
        // Any other pointer starts as null, which the program may count on if it ever sets it.
        let is_stray = (found.is_local && !found.is(tokens, "static"))
            || (is_whole_program && !assigned.contains(tokens.at(name)));
        if is_bare_pointer
            && is_stray
            && let Some(segment) = segments.next()
        {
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

/// If a chain such as `snake[i].tail->next->x` starts here, lets it pass through null pointers, as
/// code for lists often does at their ends.
fn guard_arrows(tokens: &mut Tokens, start: usize) {
    let is_member_or_address = match (tokens.before(start, 2), tokens.before(start, 1)) {
        ("&", "&") => false,
        (_, "." | "&") | ("-", ">") => true,
        _ => false,
    };
    if is_member_or_address || !is_word(tokens.at(start)) || tokens.is_blank(start..start + 1) {
        return;
    }
    let mut next = start + 1;
    loop {
        next = match (tokens.at(next), tokens.at(next + 1)) {
            ("[", _) => tokens.end_of(next) + 1,
            (".", _) => next + 2,
            ("-", ">") => {
                tokens.prepend(start, "tc_guarded(");
                tokens.prepend(next, ")");
                next + 3
            }
            _ => return,
        };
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

/// The words that may be given a value: by `=`, through their address, or by a second declaration.
fn assigned_names<'a>(tokens: &Tokens<'a>, declarators: &[Declarator]) -> HashSet<&'a str> {
    let is_assigned = |&place: &usize| match tokens.before(place, 1) {
        "&" => true,
        "*" => false,
        _ => tokens.at(place + 1) == "=" || tokens.has(place + 1, &[")", "="]),
    };
    let mut declared = HashSet::new();
    let globals = declarators.iter().filter(|found| !found.is_local).map(|found| found.name);
    let repeated = globals.filter(|&name| !declared.insert(tokens.at(name)));
    (0..tokens.len()).filter(is_assigned).chain(repeated).map(|place| tokens.at(place)).collect()
}
