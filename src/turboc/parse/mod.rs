//! The parser: from tokens to [`syntax`], by recursive descent. It stops at its first error.
//!
//! A function is named for the part of the grammar that it reads. The parser knows nothing of what
//! names mean, except which are types: `a * b;` cannot be read without that.

mod complaint;
mod cpp;
mod declaration;
mod declarator;
mod expression;
mod statement;
pub mod syntax;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::diagnostic::{Result, fail};
use super::preprocess::{Kind, Token};
use super::source::{Language, Place};
use syntax::{Item, Name};

/// How deep brackets, statements and `else if` may nest.
const DEEPEST: usize = 1000;

/// Takes tokens of which the last is an `End`.
pub fn parse(tokens: &[Token], language: Language) -> Result<Vec<Item>> {
    let (scopes, is_cpp) = (vec![Scope::default()], language == Language::CPlusPlus);
    let mut parser = Parser {
        tokens,
        at: 0,
        is_cpp,
        scopes,
        class: None,
        hiding_members: FxHashMap::default(),
        depth: 0,
        operators: 0,
        operands: 0,
    };
    let mut items = Vec::new();
    while parser.peek().kind != Kind::End {
        parser.file_item(&mut items)?;
    }
    Ok(items)
}

/// The names that a block declares, and whether each is a type.
type Scope = FxHashMap<Arc<str>, bool>;

struct Parser<'a> {
    tokens: &'a [Token],
    at: usize,
    is_cpp: bool,
    scopes: Vec<Scope>,
    /// C++: the class whose members are being read.
    class: Option<Arc<str>>,
    /// C++: for each class, its members that have the name of a type, such as `time`.
    hiding_members: FxHashMap<Arc<str>, Vec<Arc<str>>>,
    depth: usize,
    /// How many operators the outermost expression has so far.
    operators: usize,
    /// How many expressions are being read, one inside another.
    operands: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a Token {
        self.ahead(0)
    }

    fn ahead(&self, count: usize) -> &'a Token {
        &self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    fn previous(&self) -> &'a Token {
        &self.tokens[self.at.saturating_sub(1)]
    }

    fn place(&self) -> Place {
        self.peek().place
    }

    fn next(&mut self) -> &'a Token {
        let token = self.peek();
        self.at += usize::from(token.kind != Kind::End);
        token
    }

    fn sees(&self, text: &str) -> bool {
        self.peek().is(text)
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.sees(text);
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.missing(text)) }
    }

    fn is_name(&self, token: &Token) -> bool {
        token.kind == Kind::Word
            && !is_keyword(&token.text)
            && !(self.is_cpp && cpp::is_keyword(&token.text))
    }

    fn name(&mut self) -> Result<Name> {
        if !self.is_name(self.peek()) {
            return Err(self.expected("a name"));
        }
        let token = self.next();
        Ok(Name { text: token.text.clone(), place: token.place, classes: Vec::new() })
    }

    /// Whether `name` is a type, or `None` if it has not been declared.
    fn meaning(&self, name: &str) -> Option<bool> {
        self.scopes.iter().rev().find_map(|scope| scope.get(name).copied())
    }

    fn is_type_name(&self, token: &Token) -> bool {
        token.kind == Kind::Word && self.meaning(&token.text) == Some(true)
    }

    fn declare(&mut self, name: &Name, is_type: bool) {
        if name.classes.is_empty() {
            self.innermost_scope().insert(name.text.clone(), is_type);
        }
    }

    fn innermost_scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("the file's scope is never closed")
    }

    fn in_scope<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.scopes.push(Scope::default());
        let result = read(self);
        self.scopes.pop();
        result
    }

    /// Every recursion of the parser passes through here, which bounds the stack of all the stages.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == DEEPEST {
            return fail(self.place(), format!("this is nested more than {DEEPEST} deep"));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// Things with commas between them, up to and including `close`.
    fn list<T>(&mut self, close: &str, read: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut list = Vec::new();
        while !(self.sees(close) && (list.is_empty() || close == "}")) {
            list.push(read(self)?);
            if !self.eat(",") {
                break;
            }
        }
        if self.eat(close) { Ok(list) } else { Err(self.unfinished_list(close)) }
    }
}

const STATEMENT_KEYWORDS: [&str; 13] = [
    "if", "else", "while", "do", "for", "switch", "case", "default", "break", "continue", "return",
    "goto", "sizeof",
];

fn is_keyword(word: &str) -> bool {
    STATEMENT_KEYWORDS.contains(&word) || declaration::is_specifier(word)
}
