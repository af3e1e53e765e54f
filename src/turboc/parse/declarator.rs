//! Declarators: the stars, brackets and parameters around a declared name.

use std::rc::Rc;

use super::Parser;
use super::syntax::{Base, Declarator, Derivation, Parameter, Parameters, TypeName};
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::model::Reach;
use crate::turboc::preprocess::Kind;

const MOST_PARAMETERS: usize = 127;

/// Whether a declarator has a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Named,
    /// As in a cast.
    Unnamed,
    /// As in a parameter.
    Either,
}

pub fn reach(word: &str) -> Option<Reach> {
    match word.trim_start_matches('_') {
        "near" => Some(Reach::Near),
        "far" | "interrupt" | "seg" => Some(Reach::Far),
        "huge" => Some(Reach::Huge),
        _ => None,
    }
}

impl Parser<'_> {
    /// Whether a word is `far` or its like. Programs for other compilers use these as names, so what
    /// follows decides.
    pub(super) fn is_modifier(&self, offset: usize) -> bool {
        let (word, next) = (&*self.ahead(offset).text, self.ahead(offset + 1));
        let is_known =
            matches!(
                word.trim_start_matches('_'),
                "near"
                    | "far"
                    | "huge"
                    | "interrupt"
                    | "cdecl"
                    | "Cdecl"
                    | "pascal"
                    | "inline"
                    | "inline__"
            ) || matches!(word, "restrict" | "__restrict" | "_Noreturn" | "_fastcall" | "_seg");
        let opens_declarator =
            next.is("(") && (self.ahead(offset + 2).is("*") || self.is_far(offset + 2));
        is_known
            && self.meaning(word).is_none()
            && (next.kind == Kind::Word
                || next.is("*")
                || next.is("&")
                || next.is("~")
                || opens_declarator)
    }

    fn is_far(&self, offset: usize) -> bool {
        reach(&self.ahead(offset).text).is_some() && self.ahead(offset + 1).is("*")
    }

    pub(super) fn type_name(&mut self, naming: Naming) -> Result<TypeName> {
        let specifiers = Rc::new(self.specifiers()?);
        let declarator = self.declarator(naming, specifiers.reach)?;
        Ok(TypeName { specifiers, declarator })
    }

    /// `far` is the word of that kind, if any, that stood before the declarator.
    pub(super) fn declarator(
        &mut self,
        naming: Naming,
        mut far: Option<Reach>,
    ) -> Result<Declarator> {
        let (mut derivations, is_interrupt) = self.pointers(&mut far);
        let mut declarator = if self.opens_inner_declarator(naming) {
            self.next();
            let inner = self.nested(|parser| parser.declarator(naming, far))?;
            self.expect(")")?;
            inner
        } else {
            let place = self.place();
            let is_named =
                naming == Naming::Named || naming == Naming::Either && self.is_name(self.peek());
            let name = is_named.then(|| self.qualified_name()).transpose()?;
            Declarator { name, place, ..Declarator::default() }
        };
        let mut suffixes = Vec::new();
        while let Some(suffix) = self.suffix(&declarator)? {
            suffixes.push(suffix);
        }
        derivations.extend(suffixes.into_iter().rev());
        derivations.append(&mut declarator.derivations);
        Ok(Declarator {
            derivations,
            is_interrupt: is_interrupt || declarator.is_interrupt,
            ..declarator
        })
    }

    /// The stars, and whether `interrupt` is among them. `far` waits for the next star.
    pub(super) fn pointers(&mut self, far: &mut Option<Reach>) -> (Vec<Derivation>, bool) {
        let (mut derivations, mut is_interrupt) = (Vec::new(), false);
        loop {
            match &*self.peek().text {
                "*" => derivations.push(Derivation::Pointer(far.take())),
                "&" if self.is_cpp => derivations.push(Derivation::Reference),
                "const" | "volatile" => {}
                word if self.is_modifier(0) => {
                    is_interrupt |= word.ends_with("interrupt");
                    *far = reach(word).or(*far);
                }
                _ => return (derivations, is_interrupt),
            }
            self.next();
        }
    }

    /// Whether a `(` is that of `(*name)`, and not of a list of parameters.
    fn opens_inner_declarator(&self, naming: Naming) -> bool {
        let next = self.ahead(1);
        let is_named = self.is_name(next) && !self.is_type_name(next);
        self.sees("(")
            && (naming == Naming::Named
                || matches!(&*next.text, "*" | "&" | "(" | "[")
                || self.is_modifier(1)
                || naming == Naming::Either && is_named)
    }

    fn suffix(&mut self, inner: &Declarator) -> Result<Option<Derivation>> {
        if self.eat("[") {
            while self.eat("const") || self.eat("static") || self.eat("volatile") {}
            let count = (!self.sees("]")).then(|| self.assignment()).transpose()?;
            self.expect("]")?;
            return Ok(Some(Derivation::Array(count)));
        }
        if !self.sees("(") || self.is_cpp && self.opens_arguments(inner) {
            return Ok(None);
        }
        self.next();
        let parameters = self.nested(|parser| parser.in_scope(Self::parameters))?;
        Ok(Some(Derivation::Function(parameters)))
    }

    fn parameters(&mut self) -> Result<Parameters> {
        let is_void = self.sees("void") && self.ahead(1).is(")") && self.eat("void");
        let (mut list, mut variadic) = (Vec::new(), false);
        while !self.sees(")") {
            variadic = self.eat("...");
            if variadic {
                break;
            }
            if list.len() == MOST_PARAMETERS {
                return fail(
                    self.place(),
                    format!("a function may have {MOST_PARAMETERS} parameters"),
                );
            }
            list.push(self.parameter()?);
            if !self.eat(",") && !self.sees("...") {
                break;
            }
        }
        if !self.eat(")") {
            return Err(self.unfinished_list(")"));
        }
        let has_type = |it: &Parameter| !matches!(it.type_name.specifiers.base, Base::Implicit);
        let is_prototype =
            is_void || variadic || list.iter().any(has_type) || self.is_cpp && list.is_empty();
        let is_const = self.is_cpp && self.eat("const");
        self.at += usize::from(self.class.is_some() && self.sees("override"));
        Ok(Parameters { list, variadic, is_prototype, is_const })
    }

    fn parameter(&mut self) -> Result<Parameter> {
        if !self.starts_type(0) && !self.is_name(self.peek()) {
            return Err(self.expected("a parameter"));
        }
        let class = self.class.take();
        let type_name = self.type_name(Naming::Either)?;
        self.class = class;
        let default = (self.is_cpp && self.eat("=")).then(|| self.assignment()).transpose()?;
        Ok(Parameter { type_name, default: default.map(Rc::new) })
    }
}
