//! Finds what a C file declares. This is no parser: on wrong code it only has to come to an end,
//! and leave the complaining to the compiler.

use std::collections::HashSet;
use std::ops::Range;

use super::tokens::{Tokens, is_word};

pub const TYPES: [&str; 9] =
    ["void", "char", "short", "int", "long", "float", "double", "signed", "unsigned"];
const QUALIFIERS: [&str; 8] =
    ["auto", "const", "extern", "inline", "register", "static", "typedef", "volatile"];
pub const TAGS: [&str; 3] = ["struct", "union", "enum"];

pub fn is_keyword_of_type(word: &str) -> bool {
    TYPES.contains(&word) || QUALIFIERS.contains(&word)
}

/// One name in a declaration. All numbers are places in the tokens.
pub struct Declarator {
    pub name: usize,
    /// The words that begin the declaration, such as `static unsigned`.
    pub specifiers: Range<usize>,
    pub kind: Kind,
    pub is_local: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A function's declaration alone.
    Prototype,
    /// A function, and the brace that opens it.
    Function(usize),
    /// A variable that is defined elsewhere.
    Extern,
    Variable,
    Typedef,
    /// A constant of an enum.
    Constant,
}

impl Declarator {
    /// Whether its declaration has this keyword, such as `static`.
    pub fn is(&self, tokens: &Tokens, keyword: &str) -> bool {
        self.specifiers.clone().any(|place| tokens.at(place) == keyword)
    }

    /// Makes a prototype declare nothing that is used.
    pub fn set_aside(&self, tokens: &mut Tokens) {
        tokens.respell(self.name, format!("tc_set_aside_{}", self.name));
        tokens.erase(tokens.inside(self.name + 1));
    }
}

pub fn find(tokens: &Tokens) -> Vec<Declarator> {
    let mut finder = Finder { tokens, typedefs: HashSet::new(), found: Vec::new() };
    let mut place = 0;
    while place < tokens.len() {
        place = finder.declaration(place, false) + 1;
    }
    finder.found
}

struct Finder<'a> {
    tokens: &'a Tokens<'a>,
    typedefs: HashSet<&'a str>,
    found: Vec<Declarator>,
}

impl Finder<'_> {
    /// Reads a declaration or a function, and returns the place of its last token.
    fn declaration(&mut self, start: usize, is_local: bool) -> usize {
        let tokens = self.tokens;
        let specifiers = start..self.skip_specifiers(start, is_local);
        let has = |word| specifiers.clone().any(|place| tokens.at(place) == word);
        let (is_typedef, is_extern) = (has("typedef"), has("extern"));
        let mut name = specifiers.end;
        loop {
            while matches!(tokens.at(name), "*" | "(" | "const" | "volatile") {
                name += 1;
            }
            let mut end = tokens.find(name, &[",", ";", "=", "{"]);
            let kind = match (tokens.at(name + 1), tokens.at(end)) {
                _ if is_typedef => Kind::Typedef,
                ("(", _) => {
                    self.body_of(name).filter(|_| !is_local).map_or(Kind::Prototype, Kind::Function)
                }
                (_, mark) if is_extern && mark != "=" => Kind::Extern,
                _ => Kind::Variable,
            };
            if is_word(tokens.at(name)) && !is_keyword_of_type(tokens.at(name)) {
                self.found.push(Declarator {
                    name,
                    specifiers: specifiers.clone(),
                    kind,
                    is_local,
                });
                self.typedefs.extend(is_typedef.then(|| tokens.at(name)));
            }
            if let Kind::Function(body) = kind {
                return self.body(body);
            }
            if tokens.at(end) == "=" {
                end = tokens.find(end, &[",", ";"]);
            }
            if tokens.at(end) != "," {
                return end;
            }
            name = end + 1;
        }
    }

    fn skip_specifiers(&mut self, mut place: usize, is_local: bool) -> usize {
        let (tokens, mut has_type) = (self.tokens, false);
        loop {
            let word = tokens.at(place);
            if TAGS.contains(&word) {
                place += usize::from(is_word(tokens.at(place + 1)));
                if tokens.at(place + 1) == "{" {
                    if word == "enum" {
                        self.constants(place + 1, is_local);
                    }
                    place = tokens.end_of(place + 1);
                }
            } else if !is_keyword_of_type(word) && (has_type || !self.is_type_name(word)) {
                return place;
            }
            has_type |= !QUALIFIERS.contains(&word);
            place += 1;
        }
    }

    fn constants(&mut self, open: usize, is_local: bool) {
        let (names, kind) =
            (self.tokens.list(open).into_iter().map(|item| item.start), Kind::Constant);
        self.found.extend(names.map(|name| Declarator { name, specifiers: 0..0, kind, is_local }));
    }

    /// The brace that opens the function called `name`, if this is its definition. In the old
    /// style, the parameters' declarations come between.
    fn body_of(&self, name: usize) -> Option<usize> {
        let after = self.tokens.end_of(name + 1) + 1;
        let is_definition = self.tokens.at(after) == "{" || self.starts_type(after);
        is_definition.then(|| self.tokens.find(after, &["{"]))
    }

    fn body(&mut self, open: usize) -> usize {
        let (mut place, close) = (open + 1, self.tokens.end_of(open));
        while place < close {
            if matches!(self.tokens.before(place, 1), "{" | "}" | ";") && self.starts_type(place) {
                place = self.declaration(place, true);
            }
            place += 1;
        }
        close
    }

    fn starts_type(&self, place: usize) -> bool {
        let (word, next) = (self.tokens.at(place), self.tokens.at(place + 1));
        is_keyword_of_type(word)
            || TAGS.contains(&word)
            || (self.is_type_name(word) && (is_word(next) || next == "*"))
    }

    fn is_type_name(&self, word: &str) -> bool {
        self.typedefs.contains(word) || word == "__builtin_va_list"
    }
}
