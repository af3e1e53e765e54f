//! Declarations: their specifiers, structures and enumerations, initialisers, and function definitions.

use std::rc::Rc;

use super::Parser;
use super::declarator::{Naming, reach};
use super::syntax::{
    Base, Declaration, Declarator, Derivation, Designator, Element, Enum, Expression,
    FunctionDefinition, InitDeclarator, Initialiser, Item, Name, Rank, Record, Specifiers, Storage,
};
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::preprocess::Kind;
use crate::turboc::types::Float;

pub const COMMON_SPECIFIERS: [&str; 17] = [
    "int", "void", "char", "short", "long", "float", "double", "signed", "unsigned", "struct",
    "union", "enum", "typedef", "static", "extern", "const", "register",
];

pub fn is_specifier(word: &str) -> bool {
    COMMON_SPECIFIERS.contains(&word) || matches!(word, "auto" | "volatile" | "_Bool")
}

/// The keywords that together name a basic type, as `unsigned long int` do.
#[derive(Default)]
struct TypeWords<'a>(Vec<&'a str>);

impl TypeWords<'_> {
    fn base(&self) -> Option<Base> {
        let count = |word| self.0.iter().filter(|&&known| known == word).count();
        let is_modifier = |word: &&&str| matches!(**word, "signed" | "unsigned" | "long" | "short");
        let mut kinds = self.0.iter().filter(|word| !is_modifier(word));
        let int = |rank| Base::Int { rank, signed: count("unsigned") == 0 };
        let base = match (kinds.next().copied(), count("long")) {
            (Some("void"), _) => Base::Void,
            (Some("_Bool"), _) => Base::Bool,
            (Some("char"), _) => int(Rank::Char),
            (Some("float"), 0) => Base::Float(Float::Single),
            (Some("float"), _) | (Some("double"), 0) => Base::Float(Float::Double),
            (Some("double"), _) => Base::Float(Float::Extended),
            _ if count("short") > 0 => int(Rank::Short),
            (_, 0) => int(Rank::Int),
            (_, 1) => int(Rank::Long),
            _ => int(Rank::LongLong),
        };
        kinds.next().is_none().then_some(base)
    }
}

impl Parser<'_> {
    pub(super) fn file_item(&mut self, items: &mut Vec<Item>) -> Result<()> {
        if self.eat(";") || self.is_cpp && self.cpp_directive(items)? {
            return Ok(());
        }
        if let Some(refusal) = self.refusal() {
            return Err(refusal);
        }
        if !self.starts_declaration() && self.starts_statement() {
            return Err(self.outside_function());
        }
        items.push(self.item()?);
        Ok(())
    }

    /// Whether something that has no type before it is a statement, and no `main()` or `count;`.
    fn starts_statement(&self) -> bool {
        let is_constant = |kind| matches!(kind, Kind::Number | Kind::String | Kind::Character);
        let arguments = self.tokens[self.at..].iter().take_while(|token| !token.is(")")).take(50);
        let mut arguments = arguments.take_while(|token| !token.is("=") && !token.is("["));
        super::STATEMENT_KEYWORDS.contains(&&*self.peek().text)
            || self.sees("}")
            || matches!(&*self.ahead(1).text, "<<" | ">>" | "++" | "--" | "." | "->" | "+=")
            || self.ahead(1).is("(") && arguments.any(|token| is_constant(token.kind))
    }

    /// A declaration or a function's definition.
    pub(super) fn item(&mut self) -> Result<Item> {
        let mut specifiers = Rc::new(self.specifiers()?);
        if self.ends_bare_type(&specifiers)? {
            return Ok(Item::Declaration(Declaration { specifiers, declarators: Vec::new() }));
        }
        let converted = if self.is_cpp { self.conversion_type()? } else { None };
        let mut declarator = self.declared(&specifiers, true)?;
        if let Some(result) = converted {
            declarator.derivations.splice(0..0, result.declarator.derivations);
            specifiers = result.specifiers;
        }
        if self.starts_body(&declarator) {
            return Ok(Item::Function(Rc::new(self.function_definition(specifiers, declarator)?)));
        }
        self.rest_of_declaration(specifiers, declarator).map(Item::Declaration)
    }

    pub(super) fn declaration(&mut self) -> Result<Declaration> {
        let specifiers = Rc::new(self.specifiers()?);
        if self.ends_bare_type(&specifiers)? {
            return Ok(Declaration { specifiers, declarators: Vec::new() });
        }
        let declarator = self.declared(&specifiers, true)?;
        self.rest_of_declaration(specifiers, declarator)
    }

    /// Reads the `;` of a declaration that declares only a type.
    fn ends_bare_type(&mut self, specifiers: &Specifiers) -> Result<bool> {
        let has_body = self.previous().is("}") && !matches!(specifiers.base, Base::Implicit);
        let is_type_next = self.starts_declaration() && self.peek().starts_line;
        let is_typedef = specifiers.storage == Storage::Typedef;
        if has_body && (is_type_next && !is_typedef || self.peek().kind == Kind::End) {
            return Err(self.missing(";"));
        }
        Ok(self.eat(";"))
    }

    /// A declarator that gives a name its meaning. A bit field need have no name.
    fn declared(&mut self, specifiers: &Specifiers, is_first: bool) -> Result<Declarator> {
        if self.sees(":") {
            return Ok(Declarator { place: self.place(), ..Declarator::default() });
        }
        let declarator = self.declarator(Naming::Named, specifiers.reach.filter(|_| is_first))?;
        if let Some(name) = declarator.name.as_ref().filter(|name| !self.is_own_class(name)) {
            self.declare(name, specifiers.storage == Storage::Typedef);
        }
        Ok(declarator)
    }

    fn rest_of_declaration(
        &mut self,
        specifiers: Rc<Specifiers>,
        first: Declarator,
    ) -> Result<Declaration> {
        let mut declarators = vec![self.init_declarator(first)?];
        while self.eat(",") {
            if self.peek().starts_line && is_specifier(&self.peek().text) {
                return fail(self.previous().place, "this ',' should be a ';'");
            }
            let declarator = self.declared(&specifiers, false)?;
            declarators.push(self.init_declarator(declarator)?);
        }
        self.expect(";")?;
        Ok(Declaration { specifiers, declarators })
    }

    fn init_declarator(&mut self, declarator: Declarator) -> Result<InitDeclarator> {
        let width = self.eat(":").then(|| self.conditional()).transpose()?;
        let initialiser = if self.eat("=") {
            Some(self.initialiser()?)
        } else if self.is_cpp && self.eat("(") {
            Some(Initialiser::Arguments(self.list(")", Self::assignment)?))
        } else if self.is_cpp && self.sees("{") && declarator.parameters().is_none() {
            Some(self.initialiser()?)
        } else {
            None
        };
        Ok(InitDeclarator { declarator, initialiser: initialiser.map(Rc::new), width })
    }

    pub(super) fn initialiser(&mut self) -> Result<Initialiser> {
        let place = self.place();
        match self.eat("{") {
            true => Ok(Initialiser::List(self.nested(|it| it.list("}", Self::element))?, place)),
            false => self.assignment().map(Initialiser::Expression),
        }
    }

    fn element(&mut self) -> Result<Element> {
        let mut designators = Vec::new();
        loop {
            if self.eat(".") {
                designators.push(Designator::Member(self.name()?));
            } else if self.eat("[") {
                designators.push(Designator::Index(self.conditional()?));
                self.expect("]")?;
            } else {
                break;
            }
        }
        if !designators.is_empty() {
            self.expect("=")?;
        }
        Ok(Element { designators, value: self.initialiser()? })
    }

    pub(super) fn starts_type(&self, offset: usize) -> bool {
        let token = self.ahead(offset);
        token.kind == Kind::Word
            && (is_specifier(&token.text)
                || self.is_modifier(offset)
                || if self.is_cpp {
                    self.starts_cpp_type(offset)
                } else {
                    self.is_type_name(token)
                })
    }

    pub(super) fn starts_declaration(&self) -> bool {
        self.starts_type(0) && !self.ahead(1).is(":")
    }

    pub(super) fn specifiers(&mut self) -> Result<Specifiers> {
        let mut specifiers = Specifiers { place: self.place(), ..Specifiers::default() };
        let mut words = TypeWords::default();
        loop {
            let token = self.peek();
            let has_type = !words.0.is_empty() || !matches!(specifiers.base, Base::Implicit);
            match &*token.text {
                "void" | "char" | "short" | "int" | "long" | "float" | "double" | "signed"
                | "unsigned" | "_Bool" => {
                    if !matches!(specifiers.base, Base::Implicit) {
                        break;
                    }
                    words.0.push(&token.text);
                }
                "struct" | "union" | "enum" | "class" if !has_type && !self.is_name(token) => {
                    specifiers.base = self.nested(Self::tagged_type)?;
                    continue;
                }
                "typedef" => specifiers.storage = Storage::Typedef,
                "static" => specifiers.storage = Storage::Static,
                "extern" => specifiers.storage = Storage::Extern,
                "const" => specifiers.is_const = true,
                "auto" if self.is_cpp && !has_type && !self.starts_type(1) => {
                    specifiers.base = Base::Deduced
                }
                "auto" | "register" | "volatile" => {}
                word if self.is_modifier(0) => {
                    specifiers.is_interrupt |= word.ends_with("interrupt");
                    specifiers.is_inline |= word.contains("inline");
                    specifiers.reach = reach(word).or(specifiers.reach);
                }
                _ if self.is_cpp && self.cpp_specifier(&mut specifiers) => {}
                _ if has_type => break,
                _ => match self.named_type()? {
                    Some(name) => {
                        specifiers.base = Base::Named(name);
                        continue;
                    }
                    None => break,
                },
            }
            self.next();
        }
        if !words.0.is_empty() {
            specifiers.base = words.base().ok_or_else(|| {
                Diagnostic::error(
                    specifiers.place,
                    format!("'{}' is not a type", words.0.join(" ")),
                )
            })?;
        }
        Ok(specifiers)
    }

    /// The name of a type, if one is next.
    fn named_type(&mut self) -> Result<Option<Name>> {
        if self.is_cpp && self.starts_cpp_type(0) {
            return self.qualified_name().map(Some);
        }
        if !self.is_cpp && self.is_type_name(self.peek()) {
            return self.name().map(Some);
        }
        let next = self.ahead(1);
        let is_declared_next =
            self.is_name(next) && !next.starts_line || next.is("*") || next.is("&");
        if self.is_name(self.peek()) && (is_declared_next || self.refusal().is_some()) {
            return Err(self.unknown_type());
        }
        Ok(None)
    }

    fn tagged_type(&mut self) -> Result<Base> {
        let keyword = self.next();
        if keyword.is("enum") && self.is_cpp {
            self.eat("class");
        }
        let tag = (!self.sees("{")).then(|| self.name()).transpose()?;
        if let (Some(tag), true) = (&tag, self.is_cpp) {
            self.declare_cpp_tag(tag);
        }
        let place = tag.as_ref().map_or(keyword.place, |tag| tag.place);
        if keyword.is("enum") {
            let constants = self.eat("{").then(|| self.list("}", Self::enumerator)).transpose()?;
            return Ok(Base::Enum(Box::new(Enum { place, tag, constants })));
        }
        let bases = if self.is_cpp { self.base_classes()? } else { Vec::new() };
        let members = self.sees("{").then(|| self.members(tag.as_ref(), &bases)).transpose()?;
        Ok(Base::Record(Box::new(Record {
            keyword: keyword.text.clone(),
            place,
            tag,
            bases,
            members,
        })))
    }

    fn enumerator(&mut self) -> Result<(Name, Option<Expression>)> {
        let name = self.name()?;
        self.declare(&name, false);
        Ok((name, self.eat("=").then(|| self.conditional()).transpose()?))
    }

    fn members(&mut self, tag: Option<&Name>, bases: &[Name]) -> Result<Vec<Item>> {
        let open = self.next().place;
        let class = tag.filter(|_| self.is_cpp).map(|tag| tag.text.clone());
        let outer = std::mem::replace(&mut self.class, class);
        self.scopes.push(super::Scope::default());
        bases.iter().take(1).for_each(|base| self.enter_class(&base.text));
        let mut members = Vec::new();
        while !self.eat("}") {
            if self.peek().kind == Kind::End {
                return Err(self.unclosed_block(open));
            }
            if self.is_cpp {
                self.class_member(&mut members)?;
            } else if !self.eat(";") {
                members.push(Item::Declaration(self.declaration()?));
            }
        }
        // The members' names are no concern of what follows, but the types among them are.
        let names = self.scopes.pop().unwrap_or_default().into_iter();
        let (types, others): (super::Scope, _) = names.partition(|(_, is_type)| *is_type);
        self.innermost_scope().extend(types);
        if let Some(class) = std::mem::replace(&mut self.class, outer) {
            self.leave_class(class, others.into_keys());
        }
        Ok(members)
    }

    /// Whether a function's body, or the types of its old-style parameters, come next.
    pub(super) fn starts_body(&self, declarator: &Declarator) -> bool {
        let Some(parameters) = declarator.parameters() else { return false };
        let is_old_style = !parameters.is_prototype && !parameters.list.is_empty();
        self.sees("{") || self.is_cpp && self.sees(":") || is_old_style && self.starts_declaration()
    }

    fn function_definition(
        &mut self,
        specifiers: Rc<Specifiers>,
        mut declarator: Declarator,
    ) -> Result<FunctionDefinition> {
        let class = self.class.take();
        let definition = self.in_scope(|parser| {
            if let Some(class) = declarator.name.as_ref().and_then(|name| name.classes.last()) {
                parser.enter_class(class);
            }
            while parser.starts_declaration() {
                give_types(&mut declarator, parser.declaration()?)?;
            }
            let parameters = declarator.parameters().into_iter().flat_map(|it| &it.list);
            for name in parameters.filter_map(|it| it.type_name.declarator.name.as_ref()) {
                parser.declare(name, false);
            }
            let initialisers = parser.member_initialisers()?;
            Ok(FunctionDefinition { specifiers, declarator, initialisers, body: parser.block()? })
        });
        self.class = class;
        definition
    }
}

/// Moves the types that an old-style definition gives its parameters into its brackets.
fn give_types(function: &mut Declarator, declaration: Declaration) -> Result<()> {
    let Some(Derivation::Function(parameters)) = function.derivations.last_mut() else {
        return Ok(());
    };
    let text = |declarator: &Declarator| declarator.name.as_ref().map(|name| name.text.clone());
    for InitDeclarator { declarator, .. } in declaration.declarators {
        let mut list = parameters.list.iter_mut().map(|parameter| &mut parameter.type_name);
        let Some(parameter) = list.find(|it| text(&it.declarator) == text(&declarator)) else {
            let name = text(&declarator).unwrap_or_default();
            return fail(
                declarator.place,
                format!("'{name}' is not a parameter; is a '{{' missing?"),
            );
        };
        (parameter.specifiers, parameter.declarator) = (declaration.specifiers.clone(), declarator);
    }
    Ok(())
}
