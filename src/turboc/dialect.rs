//! Turns preprocessed Turbo C into C that behaves the same under today's compilers and systems.
//!
//! Every change respells a token where it stands, so that messages keep the user's line numbers.

use std::collections::{HashMap, HashSet};

use super::declarations::{self, Declarator, Kind, TAGS, is_keyword_of_type};
use super::library;
use super::tokens::{Tokens, is_word};
use crate::vga::font;

/// Begins the names that a program defines, which so cannot replace the system's `read` or `time`.
pub const OWN_PREFIX: &str = "tc_own_";

/// The steps are spent in runtime/link.c.
const PRELUDE: &str = "\
extern int tc_steps_left;
int tc_end_of_spell(void);
long tc_lacking(const char *name);
#define tc_step (void)(--tc_steps_left < 0 && tc_end_of_spell())
";

/// DOS let a program run a little past the end of an array or a string, and many do.
const SPARE_ELEMENTS: usize = 16;
const SPARE_BYTES: usize = 128;

/// Adapts the files of one program.
pub fn adapt(preprocessed: &[String]) -> Vec<String> {
    let units: Vec<Unit> = preprocessed.iter().map(|source| Unit::new(source)).collect();
    let own: HashSet<&str> = units.iter().flat_map(Unit::definitions).collect();
    units.into_iter().map(|unit| unit.adapt(&own)).collect()
}

struct Unit<'a> {
    source: &'a str,
    tokens: Tokens<'a>,
    declarators: Vec<Declarator>,
}

impl<'a> Unit<'a> {
    fn new(source: &'a str) -> Self {
        let tokens = Tokens::new(source);
        Self { source, declarators: declarations::find(&tokens), tokens }
    }

    fn definitions(&self) -> impl Iterator<Item = &'a str> {
        let defines = |found: &&Declarator| {
            !found.is_local && !matches!(found.kind, Kind::Prototype | Kind::Extern)
        };
        let names = self.declarators.iter().filter(defines).map(|found| self.tokens.at(found.name));
        names.filter(|&name| name != "main" && is_word(name))
    }

    fn adapt(self, own: &HashSet<&str>) -> String {
        let Self { source, mut tokens, declarators } = self;
        rename(&mut tokens, own);
        use_our_prototypes(&mut tokens, &declarators, own, source);
        let early = declare_functions_early(&mut tokens, &declarators);
        make_main_return_0(&mut tokens, &declarators);
        leave_room(&mut tokens, &declarators);
        count_steps(&mut tokens, &declarators);
        (0..tokens.len()).for_each(|place| respell_oddity(&mut tokens, place));
        [PRELUDE, &library::declarations(), &early, &tokens.to_source()].concat()
    }
}

fn rename(tokens: &mut Tokens, own: &HashSet<&str>) {
    for place in 0..tokens.len() {
        let word = tokens.at(place);
        if !is_word(word) || TAGS.contains(&tokens.before(place, 1)) {
            continue;
        }
        if own.contains(word) {
            tokens.respell(place, format!("{OWN_PREFIX}{word}"));
        } else if let Some(function) = library::function(word) {
            tokens.respell(place, function.symbol.as_str());
        }
    }
}

/// Renames a prototype, so that it declares nothing that is used.
fn set_aside(tokens: &mut Tokens, prototype: &Declarator) {
    tokens.respell(prototype.name, format!("tc_set_aside_{}", prototype.name));
}

/// Sets the program's own prototypes of library functions aside. A function whose header is missing
/// could be called with any arguments, as `exit()` often is, so those calls are made to fit.
fn use_our_prototypes(
    tokens: &mut Tokens,
    declarators: &[Declarator],
    own: &HashSet<&str>,
    source: &str,
) {
    let prototypes: HashMap<usize, &Declarator> = declarators
        .iter()
        .filter(|found| found.kind == Kind::Prototype)
        .map(|found| (found.name, found))
        .collect();
    let mut included = HashMap::new();
    for place in 0..tokens.len() {
        let name = tokens.at(place);
        if tokens.at(place + 1) != "(" || own.contains(name) {
            continue;
        }
        let Some(function) = library::function(name) else { continue };
        // The preprocessor's line markers name each header that it read.
        let has_header = *included
            .entry(function.header)
            .or_insert_with(|| source.contains(&format!("/include/{}\"", function.header)));
        if let Some(prototype) = prototypes.get(&place) {
            set_aside(tokens, prototype);
        } else if let Some(arity) = function.arity.filter(|_| !has_header) {
            fit_arguments(tokens, place + 1, arity);
        }
    }
}

fn fit_arguments(tokens: &mut Tokens, open: usize, arity: usize) {
    let (arguments, close) = (tokens.list(open), tokens.end_of(open));
    if let Some(extra) = arguments.get(arity) {
        let first = extra.start - usize::from(arity > 0);
        (first..close).for_each(|place| tokens.respell(place, ""));
    } else if close > open {
        for missing in arguments.len()..arity {
            tokens.append(close - 1, if missing == 0 { "0" } else { ", 0" });
        }
    }
}

/// Turbo C did not mind if a function that had been called, or declared as `f()`, turned out to
/// return `void` or to take a `char`. Returns declarations, for the top of the file, that fit such
/// functions' definitions.
fn declare_functions_early(tokens: &mut Tokens, declarators: &[Declarator]) -> String {
    let mut first_mention = HashMap::new();
    for place in (0..tokens.len()).filter(|&place| tokens.at(place + 1) == "(") {
        first_mention.entry(tokens.at(place)).or_insert(place);
    }
    let mut prototypes: HashMap<&str, Vec<&Declarator>> = HashMap::new();
    for found in declarators.iter().filter(|found| found.kind == Kind::Prototype) {
        prototypes.entry(tokens.at(found.name)).or_default().push(found);
    }
    let mut early = String::new();
    for function in declarators.iter().filter(|found| matches!(found.kind, Kind::Function(_))) {
        let name = tokens.at(function.name);
        let prototypes = prototypes.remove(name).unwrap_or_default();
        let is_vague = |prototype: &&Declarator| tokens.at(prototype.name + 2) == ")";
        let is_mentioned_earlier = first_mention.get(name).is_some_and(|&at| at < function.name);
        if name == "main" || !is_mentioned_earlier || !prototypes.iter().all(is_vague) {
            continue;
        }
        promote_parameters(tokens, function.name + 1);
        let result: Vec<&str> =
            (function.specifiers.start..function.name).map(|place| tokens.at(place)).collect();
        if result.iter().all(|&word| word == "*" || is_keyword_of_type(word)) {
            early += &format!("{} {OWN_PREFIX}{name}();\n", result.join(" "));
            prototypes.iter().for_each(|prototype| set_aside(tokens, prototype));
        }
    }
    early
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

fn make_main_return_0(tokens: &mut Tokens, declarators: &[Declarator]) {
    for main in declarators {
        if tokens.at(main.name) != "main" {
            continue;
        }
        if tokens.before(main.name, 1) == "void" {
            tokens.respell(main.name - 1, "int");
        }
        let Kind::Function(body) = main.kind else { continue };
        for place in body..tokens.end_of(body) {
            if tokens.has(place, &["return", ";"]) {
                tokens.append(place, " 0");
            }
        }
    }
}

/// Lengthens arrays, and gives memory to each local `char *` that has none: under DOS, a stray
/// pointer mostly hit memory that could be spared.
fn leave_room(tokens: &mut Tokens, declarators: &[Declarator]) {
    let measured = measured_names(tokens);
    for found in declarators {
        let (name, next) = (found.name, found.name + 1);
        let is_sized_array = tokens.at(next) == "[" && tokens.end_of(next) > next + 1;
        let is_data = matches!(found.kind, Kind::Variable | Kind::Extern);
        if is_data && is_sized_array && !measured.contains(tokens.at(name)) {
            tokens.append(next, &format!("{SPARE_ELEMENTS} + ("));
            tokens.respell(tokens.end_of(next), ")]");
        }
        let is_plain = |place| matches!(tokens.at(place), "char" | "int" | "unsigned" | "void");
        let is_stray = found.kind == Kind::Variable
            && found.is_local
            && tokens.before(name, 1) == "*"
            && matches!(tokens.at(next), "," | ";")
            && found.specifiers.clone().all(is_plain);
        if is_stray {
            tokens.append(name, &format!(" = (void *)(long[{SPARE_BYTES} / sizeof(long)]){{0}}"));
        }
    }
}

/// The words that `sizeof` is applied to.
fn measured_names<'a>(tokens: &Tokens<'a>) -> HashSet<&'a str> {
    let operators = (0..tokens.len()).filter(|&place| tokens.at(place) == "sizeof");
    let operands = operators.flat_map(|place| place + 1..=tokens.end_of(place + 1).min(place + 8));
    operands.map(|place| tokens.at(place)).collect()
}

/// Puts a step in every loop, jump and function, so that no program can run on unnoticed.
fn count_steps(tokens: &mut Tokens, declarators: &[Declarator]) {
    for found in declarators {
        if let Kind::Function(body) = found.kind {
            tokens.append(body, " tc_step;");
        }
    }
    for place in 0..tokens.len() {
        match (tokens.at(place), tokens.at(place + 1)) {
            ("while", "(") => tokens.append(place + 1, "tc_step, "),
            ("for", "(") => {
                let first = tokens.find(place + 2, &[";", ")"]);
                let is_endless = tokens.at(first + 1) == ";";
                tokens.append(first, if is_endless { " tc_step, 1" } else { " tc_step, " });
            }
            ("goto", _) => tokens.respell(place, "for (tc_step;;) goto"),
            _ => {}
        }
    }
}

fn respell_oddity(tokens: &mut Tokens, place: usize) {
    let token = tokens.at(place);
    if token.starts_with(['"', '\'']) {
        respell_literal(tokens, place);
    } else if token == "asm" {
        tokens.respell(place, "_Static_assert(0, \"vgahi cannot run assembly language (asm)\");");
    } else if tokens.has(place, &["(", ".", ".", ".", ")"]) {
        // How Turbo C++ spells an interrupt handler's parameters.
        (place + 1..place + 4).for_each(|dot| tokens.respell(dot, ""));
    } else if token == "ax" && tokens.has(place + 2, &["=", "-", "1"]) {
        // With 16-bit ints, the mouse driver's answer of 0xffff was equal to -1.
        tokens.respell(place + 3, "(unsigned short)-");
    }
}

/// Writes a literal in code page 437. One that is put in a pointer may be used as a buffer, so it
/// gets room, and a number that keeps it apart from its equals.
fn respell_literal(tokens: &mut Tokens, place: usize) {
    let literal = tokens.at(place);
    if !literal.is_ascii() {
        let spell = |character: char| match character {
            '\0'..='\x7f' => character.to_string(),
            _ => format!("\\{:03o}", font::encode(character)),
        };
        tokens.respell(place, literal.chars().map(spell).collect::<String>());
    }
    let is_assigned = tokens.before(place, 1) == "=" && is_word(tokens.before(place, 2));
    if literal.starts_with('"') && is_assigned && matches!(tokens.at(place + 1), "," | ";") {
        tokens.append(place, &format!(" \"{} {place}\"", "\\0".repeat(SPARE_BYTES)));
    }
}
