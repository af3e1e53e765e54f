//! Defines and expands macros.
//!
//! A macro's replacement is put back in front of the unread tokens, with a mark at its end, and is
//! read again. Until the mark is reached the macro is active, and a use of its name is painted and
//! left alone for good. That is why expansion stops, even for `#define x x + 1`.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lexer::{self, Kind, Token};
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::source::Place;

/// The tokens that the macros of one file may make. A long token counts for several.
const MOST_EXPANSION: usize = 2_000_000;
const BYTES_PER_TOKEN: usize = 8;
/// How deep macro calls may be written inside the arguments of others.
const DEEPEST_CALL: usize = 200;
const VARIADIC: &str = "__VA_ARGS__";

struct Macro {
    /// `None` for a macro that takes no brackets.
    parameters: Option<Vec<Arc<str>>>,
    body: Vec<Token>,
    is_built_in: bool,
    is_active: Cell<bool>,
}

enum Unread {
    Token(Token),
    EndOf(Rc<Macro>),
}

#[derive(Default)]
pub struct Macros {
    table: FxHashMap<Arc<str>, Rc<Macro>>,
    /// Whether one of our headers is being read, which the user's macros must not change.
    pub in_built_in: bool,
    /// The value of `__FILE__`.
    pub file_name: String,
    /// What `#line` has added to `__LINE__`.
    pub line_shift: i64,
    made: usize,
    depth: usize,
}

impl Macros {
    pub fn is_defined(&self, name: &str) -> bool {
        self.table.contains_key(name) || matches!(name, "__LINE__" | "__FILE__")
    }

    pub fn undefine(&mut self, name: &str) {
        self.table.remove(name);
    }

    /// Takes the rest of a `#define` line. A second definition replaces the first, but ours never
    /// replaces the user's.
    pub fn define(&mut self, name: &Token, rest: &[Token]) -> Result<()> {
        let (parameters, body) = match rest {
            [open, rest @ ..] if open.is("(") && !open.follows_space => {
                let Some(close) = rest.iter().position(|token| token.is(")")) else {
                    return fail(open.place, "the macro's parameters need a closing ')'");
                };
                (Some(parameters(&rest[..close])?), &rest[close + 1..])
            }
            _ => (None, rest),
        };
        let (body, is_built_in) = (body.to_vec(), self.in_built_in);
        if !is_built_in || self.table.get(&name.text).is_none_or(|old| old.is_built_in) {
            let definition = Macro { parameters, body, is_built_in, is_active: Cell::new(false) };
            self.table.insert(name.text.clone(), Rc::new(definition));
        }
        Ok(())
    }

    /// Adds `tokens` to `output`, with every macro in them expanded.
    pub fn expand(&mut self, tokens: &[Token], output: &mut Vec<Token>) -> Result<()> {
        let mut unread: Vec<Unread> = tokens.iter().rev().cloned().map(Unread::Token).collect();
        while let Some(token) = self.next(&mut unread) {
            let Some(definition) = self.named_by(&token).cloned() else {
                output.push(self.with_position_filled_in(token));
                continue;
            };
            let arguments = match &definition.parameters {
                None => Vec::new(),
                Some(names)
                    if definition.is_built_in
                        && self.means_function(&token, names, output, &unread) =>
                {
                    output.push(token);
                    continue;
                }
                Some(names) if opens_call(&unread) => self.arguments(&token, names, &mut unread)?,
                Some(_) => {
                    output.push(token);
                    continue;
                }
            };
            if definition.is_built_in && definition.parameters.is_some() {
                // C++ may write `::random(6)` or `std::toupper(c)`.
                output
                    .pop_if(|before| before.is("::"))
                    .and_then(|_| output.pop_if(|before| before.is("std")));
            }
            let replacement = self.substitute(&token, &definition, &arguments)?;
            definition.is_active.set(true);
            unread.push(Unread::EndOf(definition));
            unread.extend(replacement.into_iter().rev().map(Unread::Token));
        }
        Ok(())
    }

    /// Whether the name of one of our macros is here that of a member, as in `cin.peek()`, or of the
    /// program's own function, as in `int max(int a, int b)`, which then has the name for good.
    fn means_function(
        &mut self,
        name: &Token,
        parameters: &[Arc<str>],
        before: &[Token],
        unread: &[Unread],
    ) -> bool {
        let previous = before.last().map_or("", |token| &token.text);
        let is_declared =
            matches!(previous, "void" | "char" | "int" | "long" | "unsigned" | "float" | "double");
        if is_declared && !self.in_built_in && opens_call(unread) {
            self.undefine(&name.text);
        }
        let mut next = unread.iter().rev().skip(1);
        let has_no_arguments = matches!(next.next(), Some(Unread::Token(token)) if token.is(")"));
        is_declared || matches!(previous, "." | "->") || has_no_arguments && !parameters.is_empty()
    }

    fn named_by(&self, token: &Token) -> Option<&Rc<Macro>> {
        let may_expand = token.kind == Kind::Word && !token.is_painted;
        let definition = may_expand.then(|| self.table.get(&token.text))??;
        (definition.is_built_in || !self.in_built_in).then_some(definition)
    }

    fn next(&self, unread: &mut Vec<Unread>) -> Option<Token> {
        loop {
            match unread.pop()? {
                Unread::EndOf(definition) => definition.is_active.set(false),
                Unread::Token(mut token) => {
                    token.is_painted |= self.named_by(&token).is_some_and(|it| it.is_active.get());
                    return Some(token);
                }
            }
        }
    }

    fn with_position_filled_in(&self, token: Token) -> Token {
        match &*token.text {
            "__LINE__" => {
                let line = i64::from(token.place.line) + self.line_shift;
                token.respelt(Kind::Number, &line.max(0).to_string())
            }
            "__FILE__" => token.respelt(Kind::String, &format!("\"{}\"", escaped(&self.file_name))),
            _ => token,
        }
    }

    fn arguments(
        &mut self,
        call: &Token,
        names: &[Arc<str>],
        unread: &mut Vec<Unread>,
    ) -> Result<Vec<Vec<Token>>> {
        let is_variadic = names.last().is_some_and(|name| **name == *VARIADIC);
        let (mut arguments, mut argument, mut depth) = (Vec::new(), Vec::new(), 0);
        self.next(unread);
        loop {
            let Some(token) = self.next(unread) else {
                return fail(call.place, format!("this use of '{}' has no closing ')'", call.text));
            };
            self.spend(&token, call.place)?;
            let takes_rest = is_variadic && arguments.len() + 1 == names.len();
            match &*token.text {
                ")" if depth == 0 => break,
                "," if depth == 0 && !takes_rest => arguments.push(std::mem::take(&mut argument)),
                text => {
                    depth += i32::from(text == "(") - i32::from(text == ")");
                    argument.push(token);
                }
            }
        }
        if !(names.is_empty() && arguments.is_empty() && argument.is_empty()) {
            arguments.push(argument);
        }
        if is_variadic && arguments.len() + 1 == names.len() {
            arguments.push(Vec::new());
        }
        let (name, wanted, given) = (&call.text, names.len(), arguments.len());
        if given != wanted {
            let plural = if wanted == 1 { "" } else { "s" };
            return fail(
                call.place,
                format!("'{name}' takes {wanted} argument{plural}, not {given}"),
            );
        }
        Ok(arguments)
    }

    /// The macro's body with the arguments in it, and with `#` and `##` done.
    fn substitute(
        &mut self,
        call: &Token,
        definition: &Macro,
        arguments: &[Vec<Token>],
    ) -> Result<Vec<Token>> {
        let names = definition.parameters.as_deref().unwrap_or_default();
        let argument =
            |token: &Token| Some(&arguments[names.iter().position(|name| token.is(name))?]);
        let placed =
            |token: &Token| Token { place: call.place, width: call.width, ..token.clone() };
        let (mut result, mut body) = (Vec::new(), definition.body.iter().peekable());
        // Where the operand to the left of a `##` begins: an empty argument has nothing to join.
        let (mut operand_start, mut joins) = (0, false);
        while let Some(token) = body.next() {
            if token.is("##") {
                joins = true;
                continue;
            }
            let start = result.len();
            let quoted = body.peek().filter(|_| token.is("#")).and_then(|next| argument(next));
            let is_joined = joins || body.peek().is_some_and(|next| next.is("##"));
            match (quoted, argument(token)) {
                (Some(tokens), _) => {
                    body.next();
                    result.push(placed(&call.respelt(Kind::String, &stringified(tokens))));
                }
                (_, Some(tokens)) if is_joined => result.extend_from_slice(tokens),
                (_, Some(tokens)) => self.expand_argument(call, tokens, &mut result)?,
                _ => result.push(placed(token)),
            }
            if let Some(first) = result.get_mut(start) {
                first.follows_space = if start == 0 { call } else { token }.follows_space;
            }
            self.spend(token, call.place)?;
            result[start..].iter().try_for_each(|token| self.spend(token, call.place))?;
            match std::mem::take(&mut joins) {
                true if operand_start < start && start < result.len() => {
                    join(&mut result, start);
                    self.spend(&result[start - 1], call.place)?;
                }
                true => {}
                false => operand_start = start,
            }
        }
        Ok(result)
    }

    fn expand_argument(
        &mut self,
        call: &Token,
        tokens: &[Token],
        to: &mut Vec<Token>,
    ) -> Result<()> {
        if self.depth == DEEPEST_CALL {
            return fail(call.place, format!("macros are nested more than {DEEPEST_CALL} deep"));
        }
        self.depth += 1;
        self.expand(tokens, to)?;
        self.depth -= 1;
        Ok(())
    }

    fn spend(&mut self, token: &Token, place: Place) -> Result<()> {
        self.made += 1 + token.text.len() / BYTES_PER_TOKEN;
        if self.made > MOST_EXPANSION {
            return fail(place, format!("macros expand past the limit of {MOST_EXPANSION} tokens"));
        }
        Ok(())
    }
}

fn parameters(list: &[Token]) -> Result<Vec<Arc<str>>> {
    const MOST: usize = 127;
    let parameter = |(index, pair): (usize, &[Token])| match pair {
        [name, ..] if index == MOST => {
            fail(name.place, format!("a macro may have {MOST} parameters"))
        }
        [_, other] if !other.is(",") => {
            fail(other.place, "expected ',' between a macro's parameters")
        }
        [dots] if dots.is("...") => Ok(VARIADIC.into()),
        _ if pair[0].kind == Kind::Word => Ok(pair[0].text.clone()),
        _ => fail(pair[0].place, "a macro's parameter must be a name"),
    };
    list.chunks(2).enumerate().map(parameter).collect()
}

fn opens_call(unread: &[Unread]) -> bool {
    let next = unread.iter().rev().find(|next| matches!(next, Unread::Token(_)));
    matches!(next, Some(Unread::Token(token)) if token.is("("))
}

/// Makes one token of that at `right` and the one before, if together they spell one.
fn join(tokens: &mut Vec<Token>, right: usize) {
    let text = format!("{}{}", tokens[right - 1].text, tokens[right].text);
    let (kind, length) = lexer::scan(&text, false);
    if length == text.len() {
        tokens[right - 1] = tokens[right - 1].respelt(kind, &text);
        tokens.remove(right);
    }
}

/// The tokens as they were written, with one space for each gap.
pub fn spelling(tokens: &[Token]) -> String {
    let pieces =
        tokens.iter().flat_map(|token| [if token.follows_space { " " } else { "" }, &token.text]);
    pieces.skip(1).collect()
}

fn stringified(tokens: &[Token]) -> String {
    let escape = |token: &Token| match token.kind {
        Kind::String | Kind::Character => token.respelt(token.kind, &escaped(&token.text)),
        _ => token.clone(),
    };
    format!("\"{}\"", spelling(&tokens.iter().map(escape).collect::<Vec<_>>()))
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}
