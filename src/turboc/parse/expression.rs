//! Expressions, from the loosest binding to the tightest.

use super::Parser;
use super::declarator::Naming;
use super::syntax::{self, BINARY, Binary, Expression, Kind, TypeName, UNARY};
use crate::turboc::diagnostic::{Result, fail};
use crate::turboc::preprocess::{self, Kind as TokenKind, literal};
use crate::turboc::source::Place;
use crate::turboc::tree::{Operator, UpdateForm};

/// A chain such as `a + b + c` is read in a loop, but makes a tree as deep as it is long.
const MOST_OPERATORS: usize = 2000;

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Expression> {
        let first = self.assignment()?;
        if !self.sees(",") {
            return Ok(first);
        }
        let (place, mut parts) = (first.place, vec![first]);
        while self.eat(",") {
            parts.push(self.assignment()?);
        }
        Ok(Expression { kind: Kind::Comma(parts), place })
    }

    pub(super) fn assignment(&mut self) -> Result<Expression> {
        let target = self.conditional()?;
        let operator =
            match self.peek().text.strip_suffix('=').map(|it| (it, syntax::spelt(&BINARY, it))) {
                Some(("", _)) => None,
                Some((_, Some(Binary::Arithmetic(operator)))) => Some(operator),
                _ => return Ok(target),
            };
        let place = self.next().place;
        let value = self.nested(Self::assignment)?;
        Ok(Expression { kind: Kind::Assign(operator, Box::new(target), Box::new(value)), place })
    }

    pub(super) fn conditional(&mut self) -> Result<Expression> {
        if self.operands == 0 {
            self.operators = 0;
        }
        self.operands += 1;
        let mut expression = self.binary(0)?;
        if self.sees("?") {
            let place = self.next().place;
            let then = self.nested(Self::expression)?;
            self.expect(":")?;
            // Students write `a ? x = 1 : x = 2`, which only this reading makes sense of.
            let operands = Box::new([expression, then, self.nested(Self::assignment)?]);
            expression = Expression { kind: Kind::Conditional(operands), place };
        }
        self.operands -= 1;
        Ok(expression)
    }

    fn binary(&mut self, above: u8) -> Result<Expression> {
        let mut left = self.unary()?;
        while let Some(level) =
            preprocess::precedence(&self.peek().text).filter(|&level| level > above)
            && let Some(operator) = syntax::spelt(&BINARY, &self.peek().text)
        {
            let place = self.operator()?;
            let kind = Kind::Binary(operator, Box::new(left), Box::new(self.binary(level)?));
            left = Expression { kind, place };
        }
        Ok(left)
    }

    /// Passes over an operator, and gives its place.
    fn operator(&mut self) -> Result<Place> {
        self.operators += 1;
        if self.operators > MOST_OPERATORS {
            return fail(
                self.place(),
                format!("an expression may have {MOST_OPERATORS} operators"),
            );
        }
        Ok(self.next().place)
    }

    pub(super) fn unary(&mut self) -> Result<Expression> {
        let (token, place) = (self.peek(), self.place());
        let operand = |parser: &mut Self| {
            parser.next();
            parser.nested(Self::unary).map(Box::new)
        };
        let kind = match &*token.text {
            "++" => Kind::Step(Operator::Add, UpdateForm::Prefix, operand(self)?),
            "--" => Kind::Step(Operator::Subtract, UpdateForm::Prefix, operand(self)?),
            "sizeof" if self.opens_type(1) => {
                self.next();
                Kind::SizeOfType(self.bracketed_type()?)
            }
            "sizeof" => Kind::SizeOf(operand(self)?),
            "(" if self.opens_type(0) => return self.cast(),
            text => match syntax::spelt(&UNARY, text) {
                Some(operator) => Kind::Unary(operator, operand(self)?),
                None => return self.primary().and_then(|primary| self.postfix(primary)),
            },
        };
        Ok(Expression { kind, place })
    }

    fn opens_type(&self, offset: usize) -> bool {
        self.ahead(offset).is("(")
            && self.starts_type(offset + 1)
            && !(self.is_cpp && self.starts_construction(offset + 1))
    }

    fn bracketed_type(&mut self) -> Result<Box<TypeName>> {
        self.expect("(")?;
        let type_name = self.nested(|parser| parser.type_name(Naming::Unnamed))?;
        self.expect(")").map(|()| Box::new(type_name))
    }

    fn cast(&mut self) -> Result<Expression> {
        let (place, type_name) = (self.place(), self.bracketed_type()?);
        if self.sees("{") {
            let kind = Kind::Literal(type_name, Box::new(self.initialiser()?));
            return self.postfix(Expression { kind, place });
        }
        Ok(Expression { kind: Kind::Cast(type_name, Box::new(self.nested(Self::unary)?)), place })
    }

    fn postfix(&mut self, mut expression: Expression) -> Result<Expression> {
        while let text @ ("[" | "(" | "." | "->" | "++" | "--") = &*self.peek().text {
            let (mut place, operand) = (self.operator()?, Box::new(expression));
            let kind = match text {
                "[" => {
                    let index = self.nested(Self::expression)?;
                    self.expect("]")?;
                    place = operand.place;
                    Kind::Index(operand, Box::new(index))
                }
                "(" => {
                    place = operand.place;
                    Kind::Call(operand, self.nested(|parser| parser.list(")", Self::assignment))?)
                }
                "++" => Kind::Step(Operator::Add, UpdateForm::Postfix, operand),
                "--" => Kind::Step(Operator::Subtract, UpdateForm::Postfix, operand),
                _ => {
                    place = self.place();
                    Kind::Member {
                        record: operand,
                        name: self.qualified_name()?,
                        is_arrow: text == "->",
                    }
                }
            };
            expression = Expression { kind, place };
        }
        Ok(expression)
    }

    fn primary(&mut self) -> Result<Expression> {
        // The L of wide text, which was no wider in Turbo C.
        let is_quoted = matches!(self.ahead(1).kind, TokenKind::String | TokenKind::Character);
        self.at += usize::from(is_quoted && self.sees("L"));
        let (token, place) = (self.peek(), self.place());
        if self.is_cpp
            && let Some(kind) = self.nested(Self::cpp_primary)?
        {
            return Ok(Expression { kind, place });
        }
        let kind = match token.kind {
            TokenKind::Number => Kind::Number(literal::number(self.next())?),
            TokenKind::Character => Kind::Character(literal::character(self.next())?),
            TokenKind::String => {
                let mut bytes = Vec::new();
                while self.peek().kind == TokenKind::String {
                    bytes.extend(literal::bytes(self.next()));
                }
                Kind::String(bytes)
            }
            _ if self.eat("...") => Kind::VariableArguments,
            _ if self.eat("(") => {
                let inner = self.nested(Self::expression)?;
                return self.expect(")").map(|()| inner);
            }
            _ if self.is_name(token) && self.refusal().is_none() => Kind::Name(self.name()?),
            _ => return Err(self.expected("a value")),
        };
        Ok(Expression { kind, place })
    }
}
