//! What C++ adds to the grammar, and the parts of C++ that are refused.

use std::rc::Rc;
use std::sync::Arc;

use super::declarator::Naming;
use super::syntax::{
    Access, Base, CppExpression, Declarator, Derivation, Expression, Item, Kind, Name, Specifiers,
    TypeName,
};
use super::{Parser, declaration};
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::preprocess::{Kind as TokenKind, Token};

const STL: [&str; 17] = [
    "vector",
    "list",
    "map",
    "set",
    "queue",
    "stack",
    "deque",
    "pair",
    "array",
    "priority_queue",
    "unordered_map",
    "unordered_set",
    "multimap",
    "multiset",
    "bitset",
    "numeric_limits",
    "complex",
];

pub fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "class"
            | "public"
            | "protected"
            | "private"
            | "friend"
            | "virtual"
            | "operator"
            | "new"
            | "delete"
            | "template"
    )
}

impl Parser<'_> {
    pub(super) fn cpp_refusal(&self) -> Option<Box<Diagnostic>> {
        let (token, next) = (self.peek(), self.ahead(1));
        let what = match &*token.text {
            "template" => "templates",
            "try" | "catch" if next.is("{") || next.is("(") => "exceptions",
            "throw" if next.kind != TokenKind::Punctuator => "exceptions",
            "using" if self.ahead(2).is("=") => "'using' for types; write a typedef",
            "namespace" if next.kind == TokenKind::Word => "namespaces other than std",
            "std" if next.is("::") && STL.contains(&&*self.ahead(2).text) => {
                "the STL and its templates"
            }
            word if STL.contains(&word) && next.is("<") => "the STL and its templates",
            _ => return None,
        };
        Some(refusal(token, what).into())
    }

    /// Refuses C++11's `for (int x : list)`, of which the `(` has been read.
    pub(super) fn refuse_range(&self) -> Result<()> {
        let head = self.tokens[self.at..].iter().take(8);
        match head.take_while(|token| !token.is("=") && !token.is(";")).find(|token| token.is(":"))
        {
            Some(colon) if self.starts_type(0) => Err(refusal(colon, "a for over a range").into()),
            _ => Ok(()),
        }
    }

    /// Reads `using ...;` or `extern "C" ...`, if one is next.
    pub(super) fn cpp_directive(&mut self, items: &mut Vec<Item>) -> Result<bool> {
        if self.sees("using") && (self.ahead(1).is("namespace") || self.ahead(1).is("std")) {
            self.at += 2;
            self.eat("::");
            self.name()?;
            return self.expect(";").map(|()| true);
        }
        if !(self.sees("extern") && self.ahead(1).kind == TokenKind::String) {
            return Ok(false);
        }
        self.at += 2;
        let open = self.place();
        if self.eat("{") {
            while !self.eat("}") {
                if self.peek().kind == TokenKind::End {
                    return Err(self.unclosed_block(open));
                }
                self.nested(|parser| parser.file_item(items))?;
            }
        }
        Ok(true)
    }

    /// Notes the next word in `specifiers`, if it is one that only C++ has.
    pub(super) fn cpp_specifier(&self, specifiers: &mut Specifiers) -> bool {
        match &*self.peek().text {
            "virtual" => specifiers.is_virtual = true,
            "friend" => specifiers.is_friend = true,
            "constexpr" => specifiers.is_const = true,
            "explicit" | "mutable" if self.ahead(1).kind == TokenKind::Word => {}
            _ => return false,
        }
        true
    }

    /// How many tokens of `A::B::` there are at `offset`.
    fn qualifier_length(&self, offset: usize) -> usize {
        let is_class = |pair: &usize| {
            let at = offset + 2 * pair;
            self.ahead(at + 1).is("::")
                && (self.is_type_name(self.ahead(at)) || self.ahead(at).is("std"))
        };
        2 * (0..16).take_while(is_class).count()
    }

    pub(super) fn starts_cpp_type(&self, offset: usize) -> bool {
        let end = offset + self.qualifier_length(offset);
        let (last, next) = (self.ahead(end), self.ahead(end + 1));
        let owner =
            if end > offset { Some(&self.ahead(end - 2).text) } else { self.class.as_ref() };
        let is_constructor =
            owner == Some(&last.text) && next.is("(") && !self.ahead(end + 2).is("*");
        // A member that is declared further down may have the name of a type.
        let is_value = matches!(&*next.text, "." | "->" | "++" | "--" | "+=" | "-=" | "==" | "<<")
            || (next.is("=") || next.is("["))
                && matches!(&*self.previous().text, ";" | "{" | "}" | ")" | "else");
        matches!(&*last.text, "class" | "virtual" | "friend" | "constexpr")
            || self.is_type_name(last) && !is_constructor && !is_value
    }

    /// Whether the type at `offset` is that of `float(x)`, and begins no declaration or cast.
    pub(super) fn starts_construction(&self, offset: usize) -> bool {
        let open = offset + self.qualifier_length(offset) + 1;
        let is_pointer =
            matches!(&*self.ahead(open + 1).text, "*" | "&") || self.is_modifier(open + 1);
        let rest = self.tokens.get(self.at + open..).unwrap_or_default();
        let close = rest.iter().take(8).position(|token| token.is(")"));
        let has_suffix =
            close.is_some_and(|close| matches!(&*self.ahead(open + close + 1).text, "(" | "["));
        self.ahead(open).is("(") && !(is_pointer && has_suffix)
    }

    /// Whether the `(` after a declared name holds a constructor's arguments, and not parameters.
    pub(super) fn opens_arguments(&self, declarator: &Declarator) -> bool {
        let (first, second) = (self.ahead(1), self.ahead(2));
        let is_parameter = first.is(")")
            || first.is("...")
            || self.starts_type(1) && !self.starts_construction(1)
            || self.is_name(first) && self.is_name(second);
        let close = self.tokens[self.at..].iter().take(200).position(|token| token.is(")"));
        let has_body =
            close.is_some_and(|close| self.ahead(close + 1).is("{") || self.starts_type(close + 1));
        declarator.name.is_some() && !is_parameter && !has_body && self.class.is_none()
    }

    /// A tag is a type's name too, unless a variable or a function has the name.
    pub(super) fn declare_cpp_tag(&mut self, tag: &Name) {
        let is_definition = matches!(&*self.peek().text, "{" | ":" | ";");
        if is_definition || self.meaning(&tag.text).is_none() {
            self.declare(tag, true);
        }
    }

    pub(super) fn leave_class(&mut self, class: Arc<str>, members: impl Iterator<Item = Arc<str>>) {
        let hiding = members.filter(|member| self.meaning(member) == Some(true)).collect();
        self.hiding_members.insert(class, hiding);
    }

    pub(super) fn enter_class(&mut self, class: &str) {
        let hiding = self.hiding_members.get(class).cloned().unwrap_or_default();
        self.innermost_scope().extend(hiding.into_iter().map(|member| (member, false)));
    }

    pub(super) fn is_own_class(&self, name: &Name) -> bool {
        self.class.as_ref() == Some(&name.text)
    }

    /// In C, just a name.
    pub(super) fn qualified_name(&mut self) -> Result<Name> {
        if !self.is_cpp {
            return self.name();
        }
        let mut classes = if self.eat("::") { vec!["".into()] } else { Vec::new() };
        while self.is_name(self.peek()) && self.ahead(1).is("::") {
            if let Some(refusal) = self.refusal() {
                return Err(refusal);
            }
            if self.ahead(2).is("*") {
                return Err(refusal(self.peek(), "pointers to members").into());
            }
            let class = self.next();
            classes.push(if class.is("std") { "".into() } else { class.text.clone() });
            self.next();
        }
        let place = self.place();
        let text = if self.eat("~") {
            format!("~{}", self.name()?.text).into()
        } else if self.eat("operator") {
            format!("operator{}", self.operator_name()?).into()
        } else {
            self.name()?.text
        };
        Ok(Name { text, place, classes })
    }

    /// What follows `operator`. That of a conversion is its type's words, each after a space.
    fn operator_name(&mut self) -> Result<String> {
        if self.sees("new") || self.sees("delete") {
            return Err(refusal(self.peek(), "a program's own operator new or delete").into());
        }
        let is_conversion = self.peek().kind == TokenKind::Word;
        if !is_conversion && self.peek().kind != TokenKind::Punctuator {
            return Err(self.expected("an operator"));
        }
        let length = match &*self.peek().text {
            "(" | "[" => 2,
            _ if is_conversion => (0..8).take_while(|&offset| !self.ahead(offset).is("(")).count(),
            _ => 1,
        };
        let space = if is_conversion { " " } else { "" };
        Ok((0..length).map(|_| format!("{space}{}", self.next().text)).collect())
    }

    pub(super) fn base_classes(&mut self) -> Result<Vec<Name>> {
        let mut bases = Vec::new();
        while self.eat(if bases.is_empty() { ":" } else { "," }) {
            while ["public", "protected", "private", "virtual"].iter().any(|word| self.eat(word)) {}
            bases.push(self.qualified_name()?);
        }
        Ok(bases)
    }

    pub(super) fn class_member(&mut self, members: &mut Vec<Item>) -> Result<()> {
        let access = match &*self.peek().text {
            "public" => Access::Public,
            "protected" => Access::Protected,
            "private" => Access::Private,
            ";" => return self.expect(";"),
            "friend" if self.is_name(self.ahead(1)) && self.ahead(2).is(";") => {
                self.scopes[0].insert(self.tokens[self.at + 1].text.clone(), true);
                return self.item().map(|item| members.push(item));
            }
            // `Base::member;` opens a member of a private base, and here every base is public.
            _ if self.ahead(1).is("::") && self.ahead(3).is(";") => {
                self.at += 4;
                return Ok(());
            }
            _ => return self.item().map(|item| members.push(item)),
        };
        self.next();
        members.push(Item::Access(access));
        self.expect(":")
    }

    /// The type that `operator int` converts to, which stands for the function's specifiers.
    pub(super) fn conversion_type(&mut self) -> Result<Option<TypeName>> {
        let (start, keyword) = (self.at, self.qualifier_length(0));
        if !(self.ahead(keyword).is("operator") && self.starts_type(keyword + 1)) {
            return Ok(None);
        }
        self.at += keyword + 1;
        let (class, place) = (self.class.take(), self.place());
        let specifiers = Rc::new(self.nested(Self::specifiers)?);
        let declarator =
            Declarator { derivations: self.pointers(&mut None).0, place, ..Declarator::default() };
        (self.at, self.class) = (start, class);
        Ok(Some(TypeName { specifiers, declarator }))
    }

    /// A constructor's list.
    pub(super) fn member_initialisers(&mut self) -> Result<Vec<(Name, Vec<Expression>)>> {
        let mut initialisers = Vec::new();
        while self.eat(if initialisers.is_empty() { ":" } else { "," }) {
            let name = self.qualified_name()?;
            let close = if self.eat("{") { "}" } else { self.expect("(").map(|()| ")")? };
            initialisers.push((name, self.list(close, Self::assignment)?));
        }
        Ok(initialisers)
    }

    pub(super) fn cpp_primary(&mut self) -> Result<Option<Kind>> {
        let token = self.peek();
        let expression = match &*token.text {
            "new" => self.new_expression()?,
            "delete" => {
                self.next();
                // Turbo C++ took a count between the brackets, and had no need of it.
                let is_array = self.eat("[");
                if is_array {
                    (!self.sees("]")).then(|| self.expression()).transpose()?;
                    self.expect("]")?;
                }
                CppExpression::Delete { pointer: self.unary()?, is_array }
            }
            "static_cast" | "reinterpret_cast" | "const_cast" => {
                return self.named_cast().map(Some);
            }
            word if declaration::is_specifier(word) && self.ahead(1).is("(") => {
                let type_name = self.plain_type()?;
                self.expect("(")?;
                CppExpression::Construct(type_name, self.list(")", Self::assignment)?)
            }
            word if matches!(word, "::" | "operator")
                || self.is_name(token) && self.ahead(1).is("::") =>
            {
                return self.qualified_name().map(|name| Some(Kind::Name(name)));
            }
            _ => return Ok(None),
        };
        Ok(Some(Kind::Cpp(Box::new(expression))))
    }

    fn plain_type(&mut self) -> Result<TypeName> {
        let declarator = Declarator { place: self.place(), ..Declarator::default() };
        let specifiers = self.specifiers()?;
        if let Base::Implicit = specifiers.base {
            return Err(if self.is_name(self.peek()) {
                self.unknown_type()
            } else {
                self.expected("a type")
            });
        }
        Ok(TypeName { specifiers: Rc::new(specifiers), declarator })
    }

    fn named_cast(&mut self) -> Result<Kind> {
        self.next();
        self.expect("<")?;
        let type_name = self.type_name(Naming::Unnamed)?;
        self.expect(">")?;
        self.expect("(")?;
        let operand = self.expression()?;
        self.expect(")").map(|()| Kind::Cast(Box::new(type_name), Box::new(operand)))
    }

    fn new_expression(&mut self) -> Result<CppExpression> {
        self.next();
        let is_bracketed = self.eat("(");
        let mut type_name = self.plain_type()?;
        let (mut derivations, mut counts) = (self.pointers(&mut None).0, Vec::new());
        while self.eat("[") {
            counts.push(self.expression()?);
            self.expect("]")?;
        }
        if is_bracketed {
            self.expect(")")?;
        }
        let mut counts = counts.into_iter();
        let count = counts.next();
        derivations.extend(counts.rev().map(|count| Derivation::Array(Some(count))));
        type_name.declarator.derivations = derivations;
        let arguments = if self.eat("(") { self.list(")", Self::assignment)? } else { Vec::new() };
        if let (Some(_), [first, ..]) = (&count, &arguments[..]) {
            return fail(first.place, "the elements of a new array can take no arguments");
        }
        Ok(CppExpression::New { type_name, count, arguments })
    }
}

fn refusal(token: &Token, what: &str) -> Diagnostic {
    Diagnostic::error(token.place, format!("vgahi's C++ does not have {what}"))
}
