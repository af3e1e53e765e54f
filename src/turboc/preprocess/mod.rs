//! The preprocessor: from a file to the tokens that the parser reads.
//!
//! A file is cut into tokens first, and then read as directives and the runs of text between them.
//! A run is expanded as a whole, so a macro's arguments may span lines.

mod condition;
mod headers;
mod lexer;
pub mod literal;
mod macros;

use super::diagnostic::{Diagnostic, Result, fail};
use super::model::Model;
use super::source::{self, Encoding, FileId, Language, Place, Sources};
pub use condition::precedence;
pub use headers::{defining_header, is_for_cpp};
pub use lexer::{Kind, Token};
use macros::Macros;

const DEEPEST_INCLUDE: usize = 50;
/// The tokens of a file with all that it includes.
const MOST_TOKENS: usize = 3_000_000;

/// A file with all that it includes.
pub struct Preprocessed {
    /// The last is of the kind `End`.
    pub tokens: Vec<Token>,
    /// Those of our headers that it includes.
    pub headers: Vec<String>,
}

impl Preprocessed {
    /// Whether it was written for a compiler of today, whose `int` has 32 bits.
    pub fn is_modern(&self) -> bool {
        let is_long_long = |pair: &[Token]| pair[0].is("long") && pair[1].is("long");
        self.headers.iter().any(|name| headers::is_modern(name))
            || self.tokens.windows(2).any(is_long_long)
            || self.tokens.iter().any(|token| token.is("initwindow"))
    }
}

pub fn preprocess(
    sources: &mut Sources,
    file: FileId,
    language: Language,
    model: Model,
) -> Result<Preprocessed> {
    let predefined = headers::predefined(language, model);
    let predefined = sources.built_in(&format!("{language:?} {model:?}"), predefined);
    let (macros, output, headers) = Default::default();
    let mut preprocessor = Preprocessor {
        sources,
        model,
        macros,
        output,
        headers,
        once: Vec::new(),
        depth: 0,
        read: 0,
    };
    preprocessor.file(predefined)?;
    let end = preprocessor.file(file)?;
    preprocessor.output.push(end);
    Ok(Preprocessed { tokens: preprocessor.output, headers: preprocessor.headers })
}

/// The tokens of a text that has no directives or macros.
pub fn plain_tokens(text: &str, file: FileId) -> Result<Vec<Token>> {
    lexer::tokens(text, file, Encoding::Cp437)
}

struct Preprocessor<'a> {
    sources: &'a mut Sources,
    model: Model,
    macros: Macros,
    output: Vec<Token>,
    headers: Vec<String>,
    /// The files that said `#pragma once`.
    once: Vec<FileId>,
    depth: usize,
    /// How many tokens have been read.
    read: usize,
}

/// An `#if` whose `#endif` is still to come.
struct Conditional {
    place: Place,
    is_reading: bool,
    /// No later branch is to be read.
    is_settled: bool,
}

impl Preprocessor<'_> {
    /// Reads a file, and gives its `End`.
    fn file(&mut self, file: FileId) -> Result<Token> {
        let source = self.sources.file(file);
        let tokens = lexer::tokens(&source.text, file, source.encoding)?;
        self.read += tokens.len() + source.text.len() / 16;
        if self.read > MOST_TOKENS {
            let message = format!("the source is longer than the limit of {MOST_TOKENS} tokens");
            return fail(tokens[0].place, message);
        }
        if !source.built_in && tokens.iter().any(|token| headers::is_register(&token.text)) {
            self.built_in("registers.h")?;
        }
        self.enter(file);
        let (mut rest, mut open) = (&tokens[..tokens.len() - 1], Vec::<Conditional>::new());
        let opens_directive = |token: &Token| token.starts_line && token.is("#");
        while let [first, after @ ..] = rest {
            if opens_directive(first) {
                let length = after.iter().take_while(|token| !token.starts_line).count();
                self.directive(&after[..length], &mut open)?;
                rest = &after[length..];
            } else {
                let length = rest.iter().take_while(|token| !opens_directive(token)).count();
                if open.last().is_none_or(|innermost| innermost.is_reading) {
                    self.macros.expand(&rest[..length], &mut self.output)?;
                }
                rest = &rest[length..];
            }
        }
        match open.last() {
            Some(unclosed) => fail(unclosed.place, "this has no #endif"),
            None => Ok(tokens[tokens.len() - 1].clone()),
        }
    }

    fn enter(&mut self, file: FileId) {
        let source = self.sources.file(file);
        self.macros.in_built_in = source.built_in;
        self.macros.file_name = source::file_name(&source.name).to_owned();
        self.macros.line_shift = 0;
    }

    /// Takes a line without its `#`.
    fn directive(&mut self, line: &[Token], open: &mut Vec<Conditional>) -> Result<()> {
        let [word, rest @ ..] = line else { return Ok(()) };
        let is_reading = open.last().is_none_or(|innermost| innermost.is_reading);
        match &*word.text {
            "if" | "ifdef" | "ifndef" => {
                let holds = is_reading && self.holds(word, rest)?;
                let is_settled = holds || !is_reading;
                open.push(Conditional { place: word.place, is_reading: holds, is_settled });
            }
            "elif" | "else" | "endif" => {
                let Some(mut innermost) = open.pop() else {
                    return fail(word.place, format!("this #{} has no #if", word.text));
                };
                if !word.is("endif") {
                    innermost.is_reading =
                        !innermost.is_settled && (word.is("else") || self.holds(word, rest)?);
                    innermost.is_settled |= innermost.is_reading;
                    open.push(innermost);
                }
            }
            _ if !is_reading => {}
            "define" => self.macros.define(macro_name(word, rest)?, &rest[1..])?,
            "undef" => self.macros.undefine(&macro_name(word, rest)?.text),
            "include" => self.include(word, rest)?,
            "line" => self.renumber(word, rest)?,
            "error" => return fail(word.place, format!("#error {}", macros::spelling(rest))),
            "pragma" if rest.first().is_some_and(|what| what.is("once")) => {
                self.once.push(word.place.file);
            }
            "pragma" | "warning" => {}
            _ if word.kind == Kind::Number => self.renumber(word, line)?,
            other => {
                let known = ["include", "define", "undef", "ifdef", "ifndef", "endif", "pragma"];
                let error = Diagnostic::error(word.place, format!("#{other} is not a directive"));
                return Err(error.suggest(other, known).into());
            }
        }
        Ok(())
    }

    fn holds(&mut self, word: &Token, mut rest: &[Token]) -> Result<bool> {
        if word.is("ifdef") || word.is("ifndef") {
            return Ok(self.macros.is_defined(&macro_name(word, rest)?.text) == word.is("ifdef"));
        }
        let mut tokens = Vec::new();
        while let [first, after @ ..] = rest {
            rest = after;
            if !first.is("defined") {
                tokens.push(first.clone());
                continue;
            }
            let name = match rest {
                [open, name, close, after @ ..] if open.is("(") && close.is(")") => (name, after),
                _ => (macro_name(first, rest)?, &rest[1..]),
            };
            let answer = if self.macros.is_defined(&name.0.text) { "1" } else { "0" };
            tokens.push(first.respelt(Kind::Number, answer));
            rest = name.1;
        }
        condition::holds(&self.expanded(&tokens)?, word.place, self.model)
    }

    fn expanded(&mut self, tokens: &[Token]) -> Result<Vec<Token>> {
        let mut expanded = Vec::new();
        self.macros.expand(tokens, &mut expanded)?;
        Ok(expanded)
    }

    /// `#line` changes `__LINE__`. Messages still name the line that the user can find.
    fn renumber(&mut self, word: &Token, rest: &[Token]) -> Result<()> {
        match self.expanded(rest)?.first().and_then(|number| number.text.parse::<u32>().ok()) {
            Some(next) => self.macros.line_shift = i64::from(next) - i64::from(word.place.line) - 1,
            None => return fail(word.place, "#line needs a number"),
        }
        Ok(())
    }

    fn include(&mut self, word: &Token, rest: &[Token]) -> Result<()> {
        let (place, spelling) = match rest {
            [header, ..] if header.kind == Kind::Header => (header.place, header.text.to_string()),
            _ => (word.place, macros::spelling(&self.expanded(rest)?)),
        };
        let name = spelling.strip_prefix(['<', '"']).and_then(|it| it.strip_suffix(['>', '"']));
        let Some(name) = name.map(str::trim) else {
            return fail(place, "#include needs a name between < and >, or in double quotes");
        };
        if self.depth == DEEPEST_INCLUDE {
            return fail(place, format!("includes are nested more than {DEEPEST_INCLUDE} deep"));
        }
        self.depth += 1;
        if !self.built_in(name)? {
            match self.sources.include(name, place.file) {
                Ok(Some(file)) if self.once.contains(&file) => {}
                Ok(Some(file)) => drop(self.file(file)?),
                Ok(None) => return Err(headers::missing(name, place).into()),
                Err(error) => return fail(place, format!("{error:#}")),
            }
        }
        self.depth -= 1;
        self.enter(place.file);
        Ok(())
    }

    /// Reads the header of ours that `name` means, unless it has been read. False if there is none.
    fn built_in(&mut self, name: &str) -> Result<bool> {
        let Some((name, text)) = headers::find(name) else { return Ok(false) };
        if !self.headers.contains(&name) {
            let file = self.sources.built_in(&name, text);
            self.headers.push(name);
            self.file(file)?;
        }
        Ok(true)
    }
}

fn macro_name<'a>(directive: &Token, rest: &'a [Token]) -> Result<&'a Token> {
    match rest.first() {
        Some(name) if name.kind == Kind::Word => Ok(name),
        _ => fail(directive.place, format!("a name must follow '{}'", directive.text)),
    }
}
