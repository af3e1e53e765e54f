//! Makes the program's functions agree with their declarations and calls.
//!
//! Turbo C took little notice if they did not. Today's compilers refuse a function that turns out
//! to return `void`, or to take a `char`, after it has been called or declared as `f()`.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::Unit;
use super::declarations::{Declarator, Kind, TYPES, is_keyword_of_type};
use super::tokens::{Tokens, is_word};

/// Returns declarations for the top of the file.
pub fn reconcile(unit: &mut Unit) -> String {
    let Unit { tokens, declarators, .. } = unit;
    let typedefs = declarators.iter().filter(|found| found.kind == Kind::Typedef);
    let typedefs: HashSet<&str> = typedefs.map(|found| tokens.at(found.name)).collect();
    let mut first_mention = HashMap::new();
    for place in (0..tokens.len()).filter(|&place| tokens.at(place + 1) == "(") {
        first_mention.entry(tokens.at(place)).or_insert(place);
    }

    let mut early = String::new();
    let mut prototypes: HashMap<&str, Vec<&Declarator>> = HashMap::new();
    for found in declarators.iter().filter(|found| found.kind == Kind::Prototype) {
        complete_parameters(tokens, found, &typedefs);
        early += &declare_tags(tokens, found);
        prototypes.entry(tokens.at(found.name)).or_default().push(found);
    }

    for function in declarators.iter() {
        let Kind::Function(body) = function.kind else { continue };
        let name = tokens.at(function.name);
        complete_parameters(tokens, function, &typedefs);
        if name == "main" {
            early += settle_status(tokens, function, body);
        }
        if first_mention.get(name).is_some_and(|&place| place < function.name) {
            let prototypes = prototypes.remove(name).unwrap_or_default();
            early.extend(declare_early(tokens, function, &prototypes));
        }
    }
    early
}

/// Today a structure that is first named in a prototype is not the one that is defined later.
fn declare_tags(tokens: &Tokens, prototype: &Declarator) -> String {
    let tags = tokens.inside(prototype.name + 1).filter(|&place| {
        matches!(tokens.at(place), "struct" | "union") && is_word(tokens.at(place + 1))
    });
    tags.map(|place| tokens.spelling(place..place + 2) + ";\n").collect()
}

/// Gives `int` to the `y` of `f(int x, y)`, and drops the names from the prototype `f(x, y);`.
fn complete_parameters(tokens: &mut Tokens, function: &Declarator, typedefs: &HashSet<&str>) {
    let is_bare = |parameter: &Range<usize>| {
        let word = tokens.at(parameter.start);
        parameter.len() == 1
            && is_word(word)
            && !is_keyword_of_type(word)
            && !typedefs.contains(word)
    };
    let open = function.name + 1;
    let (bare, typed): (Vec<_>, Vec<_>) = tokens.list(open).into_iter().partition(is_bare);
    if !typed.is_empty() {
        bare.iter().for_each(|parameter| tokens.prepend(parameter.start, "int "));
    } else if function.kind == Kind::Prototype {
        tokens.erase(tokens.inside(open));
    }
}

/// A declaration that fits the function's definition, and takes the place of its prototypes. There
/// is none if it would need a type that the top of the file does not know yet.
fn declare_early(
    tokens: &mut Tokens,
    function: &Declarator,
    prototypes: &[&Declarator],
) -> Option<String> {
    let open = function.name + 1;
    let is_vague = |prototype: &&Declarator| tokens.is_blank(tokens.inside(prototype.name + 1));
    let parameters = if prototypes.iter().all(is_vague) {
        promote_parameters(tokens, open);
        String::new()
    } else if tokens.list(open).into_iter().all(|parameter| is_plain(tokens, parameter)) {
        tokens.spelling(tokens.inside(open))
    } else {
        return None;
    };
    let mut result = (function.specifiers.start..function.name).map(|place| tokens.at(place));
    if !result.all(|word| word == "*" || is_keyword_of_type(word)) {
        return None;
    }
    prototypes.iter().for_each(|prototype| prototype.set_aside(tokens));
    let is_static = |found: &Declarator| found.is(tokens, "static");
    let was_static = !is_static(function) && prototypes.iter().copied().any(is_static);
    let head = tokens.spelling(function.specifiers.start..open);
    Some(format!("{}{head}({parameters});\n", if was_static { "static " } else { "" }))
}

/// Whether a parameter is made of C's own types alone, as `int board[][10]` is.
fn is_plain(tokens: &Tokens, parameter: Range<usize>) -> bool {
    let parts: Vec<&str> = parameter.map(|place| tokens.at(place)).collect();
    let names = parts.iter().filter(|part| is_word(part) && !is_keyword_of_type(part));
    let is_simple = |part: &&str| {
        matches!(*part, "*" | "[" | "]") || part.starts_with(|c: char| c.is_ascii_alphanumeric())
    };
    parts.iter().any(|part| TYPES.contains(part))
        && names.count() <= 1
        && parts.iter().all(is_simple)
}

/// Gives parameters the types that their arguments have in a call without a prototype.
fn promote_parameters(tokens: &mut Tokens, open: usize) {
    for parameter in tokens.list(open) {
        if parameter.clone().all(|place| is_word(tokens.at(place))) {
            for place in parameter {
                match (tokens.at(place), tokens.at(place + 1)) {
                    ("short", "int") => tokens.respell(place, ""),
                    ("char" | "short", _) => tokens.respell(place, "int"),
                    ("float", _) => tokens.respell(place, "double"),
                    _ => {}
                }
            }
        }
    }
}

/// Makes the exit status 0 wherever `main` gives none. Returns what runtime/start.c needs to know.
fn settle_status(tokens: &mut Tokens, main: &Declarator, body: usize) -> &'static str {
    if !main.specifiers.clone().all(|place| tokens.at(place) == "int") {
        return "const int tc_main_has_status = 0;\n";
    }
    for place in tokens.inside(body) {
        if tokens.has(place, &["return", ";"]) {
            tokens.append(place, " 0");
        }
    }
    // An unclosed body is left for the compiler to complain of.
    if tokens.end_of(body) > body {
        tokens.prepend(tokens.end_of(body), "return 0; ");
    }
    "const int tc_main_has_status = 1;\n"
}
