//! What the parser says when it cannot go on. The token at which it stops is often innocent, so
//! these look back for the place that needs mending.

use super::declaration::COMMON_SPECIFIERS;
use super::{Parser, STATEMENT_KEYWORDS};
use crate::turboc::diagnostic::Diagnostic;
use crate::turboc::preprocess::{self, Kind, Token};
use crate::turboc::source::Place;

type Complaint = Box<Diagnostic>;

impl Parser<'_> {
    /// The next token is not the start of `what`.
    pub(super) fn expected(&self, what: &str) -> Complaint {
        let token = self.peek();
        let error = |message| Box::new(Diagnostic::error(token.place, message));
        match token.kind {
            Kind::Stray => stray(token),
            Kind::End => {
                let message = format!("the file ends where {what} should follow");
                Diagnostic::error(self.previous().end(), message).into()
            }
            _ => self
                .refusal()
                .unwrap_or_else(|| error(format!("expected {what} before '{}'", token.text))),
        }
    }

    /// A piece of punctuation should have followed the last token.
    pub(super) fn missing(&self, text: &str) -> Complaint {
        let (last, next) = (self.previous(), self.peek());
        if let Some(stray) = self.stray_nearby() {
            return stray;
        }
        if let Some(refusal) = self.refusal() {
            return refusal;
        }
        let message = match (text, &*next.text) {
            (";", ")" | "]") => format!("this '{}' closes nothing", next.text),
            _ if next.starts_line => format!("expected '{text}' at the end of this line"),
            _ => format!("expected '{text}' before '{}'", next.text),
        };
        let place = if next.starts_line { last.end() } else { next.place };
        let error = Diagnostic::error(place, message);
        let start = self.tokens[..self.at].iter().rev().take(200).find(|token| token.starts_line);
        match start.filter(|start| self.is_name(start) && self.meaning(&start.text).is_none()) {
            Some(start) => error.suggest(&start.text, STATEMENT_KEYWORDS).into(),
            None => error.into(),
        }
    }

    /// A list has neither a comma nor its end.
    pub(super) fn unfinished_list(&self, close: &str) -> Complaint {
        let next = self.peek();
        let is_operand = matches!(next.kind, Kind::Number | Kind::String | Kind::Character);
        let goes_on =
            is_operand || next.is("{") && close == "}" || self.is_name(next) && !next.starts_line;
        self.missing(if goes_on { "," } else { close })
    }

    /// A missing quote turns text into code, so its line is complained of before its end is reached.
    fn stray_nearby(&self) -> Option<Complaint> {
        let rest = &self.tokens[self.at..];
        let line =
            rest.iter().enumerate().take_while(|(index, token)| *index == 0 || !token.starts_line);
        let is_far = self.peek().starts_line && self.peek().kind != Kind::Stray;
        line.map(|(_, token)| token).find(|token| token.kind == Kind::Stray && !is_far).map(stray)
    }

    /// The next token begins something that is no part of the language here.
    pub(super) fn refusal(&self) -> Option<Complaint> {
        let (token, next) = (self.peek(), self.ahead(1));
        if self.meaning(&token.text).is_some() {
            return None;
        }
        let is_cpp_word = matches!(&*token.text, "class" | "using" | "template" | "new" | "delete");
        let message = match &*token.text {
            "asm" | "_asm" | "__asm" | "__asm__" => "vgahi does not run inline assembly language",
            _ if self.is_cpp => return self.cpp_refusal(),
            _ if token.is("::") || is_cpp_word && (next.kind == Kind::Word || next.is("<")) => {
                "this is C++, so the file's name must end in .CPP"
            }
            _ => return None,
        };
        Some(Diagnostic::error(token.place, message).into())
    }

    /// The next token is a name that stands where a type or a keyword would.
    pub(super) fn unknown_type(&self) -> Complaint {
        if let Some(refusal) = self.refusal() {
            return refusal;
        }
        let name = &*self.peek().text;
        let error = Diagnostic::error(self.place(), format!("'{name}' is not a type or a keyword"));
        let is_tag = |pair: &[Token]| pair[0].is("struct") && pair[1].is(name);
        if self.tokens[..self.at].windows(2).any(is_tag) && !self.is_cpp {
            return error.note(format!("in C its name is 'struct {name}'")).into();
        }
        if let Some(header) = preprocess::defining_header(name) {
            return error.note(format!("it needs #include <{header}>")).into();
        }
        let types = self.scopes.iter().flatten().filter(|(_, is_type)| **is_type);
        let known =
            types.map(|(name, _)| &**name).chain(COMMON_SPECIFIERS).chain(STATEMENT_KEYWORDS);
        error.suggest(name, known).into()
    }

    /// A block is still open where it cannot be.
    pub(super) fn unclosed_block(&self, open: Place) -> Complaint {
        let place = self.misaligned_braces().map_or(open, |(open, _)| open);
        let error = Diagnostic::error(place, "this '{' is never closed");
        match self.peek().kind {
            Kind::End => error.into(),
            _ => error.related(self.place(), "so this function is inside another").into(),
        }
    }

    /// The next token belongs in a function, and is not in one.
    pub(super) fn outside_function(&self) -> Complaint {
        let message = match self.sees("}") {
            true => "this '}' closes nothing",
            false => "this statement is outside any function",
        };
        match self.misaligned_braces() {
            Some((_, close)) => {
                Diagnostic::error(close, "this '}' is one too many, or its '{' is missing")
                    .related(self.place(), format!("so {message}"))
                    .into()
            }
            None => Diagnostic::error(self.place(), message).into(),
        }
    }

    /// The first `{` and `}` of the last function that pair up but are indented differently.
    fn misaligned_braces(&self) -> Option<(Place, Place)> {
        let (mut open, mut found, mut indent) = (Vec::new(), None, 1);
        for token in &self.tokens[..self.at] {
            indent = if token.starts_line { token.place.column } else { indent };
            if token.is("{") {
                found = found.filter(|_| !open.is_empty());
                open.push((token.place, indent));
            } else if token.is("}")
                && let Some((place, opened_at)) = open.pop()
                && token.starts_line
                && opened_at != indent
            {
                found = found.or(Some((place, token.place)));
            }
        }
        found
    }
}

fn stray(token: &Token) -> Complaint {
    let message = match token.text.chars().next().unwrap_or_default() {
        '"' => "a double quote on this line is never closed".to_owned(),
        '\'' => "a single quote on this line is never closed".to_owned(),
        '“' | '”' | '‘' | '’' => {
            "this is a curly quote; C takes only straight ones".to_owned()
        }
        other => format!("the character '{other}' can stand only in a string or a comment"),
    };
    Diagnostic::error(token.place, message).into()
}
