//! Decides which names are the program's own and which the library's, and keeps the two apart.

use std::collections::{HashMap, HashSet};

use super::Unit;
use super::declarations::{Declarator, Kind, TAGS};
use super::tokens::{Tokens, is_word};
use crate::turboc::library::{self, Function};

/// Begins the names that a program defines, which so cannot replace the system's `read` or `y1`.
pub const OWN_PREFIX: &str = "tc_own_";

/// A name that the program defines.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Definition<'a> {
    name: &'a str,
    /// It is a function, or a pointer to one.
    is_callable: bool,
}

impl<'a> Definition<'a> {
    fn of(found: &Declarator, tokens: &Tokens<'a>) -> Option<Self> {
        let is_callable = match found.kind {
            Kind::Prototype | Kind::Extern => return None,
            Kind::Function(_) | Kind::Typedef => true,
            Kind::Variable | Kind::Constant => tokens.has(found.name + 1, &[")", "("]),
        };
        Some(Self { name: tokens.at(found.name), is_callable })
    }
}

/// What a file defines for the program's other files.
pub fn exports<'a>(unit: &Unit<'a>) -> Vec<Definition<'a>> {
    let is_exported = |found: &&Declarator| {
        matches!(found.kind, Kind::Function(_) | Kind::Variable)
            && !found.is_local
            && !found.is(&unit.tokens, "static")
    };
    let exported = unit.declarators.iter().filter(is_exported);
    exported.filter_map(|found| Definition::of(found, &unit.tokens)).collect()
}

/// Spells each name as the program's own or as the library's, and makes calls fit the library.
pub fn resolve<'a>(unit: &mut Unit<'a>, shared: &HashSet<Definition<'a>>) {
    let Unit { source, tokens, declarators } = unit;
    let mut own = shared.clone();
    own.extend(declarators.iter().filter_map(|found| Definition::of(found, tokens)));
    let defines = |name, is_callable| own.contains(&Definition { name, is_callable });

    let mut calls = Vec::new();
    for place in 0..tokens.len() {
        let (word, is_called) = (tokens.at(place), tokens.at(place + 1) == "(");
        if !is_word(word) || TAGS.contains(&tokens.before(place, 1)) {
            continue;
        }
        // Turbo C's `random`, `max` and others were macros, so a variable could share their names.
        let function = library::function(word)
            .filter(|_| !defines(word, true) && (is_called || !defines(word, false)));
        if let Some(function) = function {
            tokens.respell(place, function.symbol.as_str());
            calls.extend(is_called.then_some((place, function)));
        } else if defines(word, true) || defines(word, false) {
            tokens.respell(place, format!("{OWN_PREFIX}{word}"));
        }
    }
    fit_calls(tokens, &calls, declarators, source);
}

/// Sets the program's own prototypes of library functions aside. A function whose header is missing
/// could be called with any arguments, as `exit()` often is, so those calls are made to fit.
fn fit_calls(
    tokens: &mut Tokens,
    calls: &[(usize, &Function)],
    declarators: &[Declarator],
    source: &str,
) {
    let prototypes = declarators.iter().filter(|found| found.kind == Kind::Prototype);
    let prototypes: HashMap<_, _> = prototypes.map(|found| (found.name, found)).collect();
    let mut included = HashMap::new();
    for &(place, function) in calls {
        // The preprocessor's line markers name each header that it read.
        let has_header = *included
            .entry(function.header)
            .or_insert_with(|| source.contains(&format!("/include/{}\"", function.header)));
        if let Some(prototype) = prototypes.get(&place) {
            prototype.set_aside(tokens);
        } else if tokens.has(place, &["random", "(", ")"]) {
            // Unix's `random`, in a program that has been near both systems.
            tokens.append(place + 1, "0x8000");
        } else if let Some(arity) = function.arity.filter(|_| !has_header) {
            fit_arguments(tokens, place + 1, arity);
        }
    }
}

fn fit_arguments(tokens: &mut Tokens, open: usize, arity: usize) {
    let (arguments, close) = (tokens.list(open), tokens.end_of(open));
    if let Some(extra) = arguments.get(arity) {
        let comma = usize::from(arity > 0);
        tokens.erase(extra.start - comma..close);
    } else if close > open {
        for missing in arguments.len()..arity {
            tokens.append(close - 1, if missing == 0 { "0" } else { ", 0" });
        }
    }
}
