//! Statements.

use super::Parser;
use super::syntax::{Block, Expression, Item, Loop, Statement, StatementKind};
use crate::turboc::diagnostic::{Diagnostic, Result};
use crate::turboc::preprocess::Kind;

impl Parser<'_> {
    pub(super) fn block(&mut self) -> Result<Block> {
        let open = self.place();
        self.expect("{")?;
        self.in_scope(|parser| {
            let mut statements = Vec::new();
            while !parser.sees("}") {
                if parser.peek().kind == Kind::End || parser.starts_function() {
                    return Err(parser.unclosed_block(open));
                }
                statements.push(parser.statement()?);
            }
            Ok(Block { statements, end: parser.next().place })
        })
    }

    /// Whether a line begins as `void draw(int x) {` or `main() {` does.
    fn starts_function(&self) -> bool {
        let line = &self.tokens[self.at..];
        let is_head = |offset: &usize| {
            let token = self.ahead(*offset);
            self.is_name(token) || self.starts_type(*offset) || token.is("*") || token.is("::")
        };
        let head = (0..8).take_while(is_head).count();
        if !(self.peek().starts_line && (head > 1 || self.sees("main")) && self.ahead(head).is("("))
        {
            return false;
        }
        let close = line.iter().take(200).position(|token| token.is(")") || token.is(";"));
        close.is_some_and(|close| line[close].is(")") && self.ahead(close + 1).is("{"))
    }

    fn statement(&mut self) -> Result<Statement> {
        let place = self.place();
        Ok(Statement { kind: self.nested(Self::statement_kind)?, place })
    }

    /// The body of an `if` or a loop, which takes the statement after any labels with them.
    fn body(&mut self) -> Result<Statement> {
        let is_label = |statement: &Statement| {
            use StatementKind::{Case, Default, Label};
            matches!(statement.kind, Case(..) | Default | Label(_))
        };
        let first = self.statement()?;
        if !is_label(&first) {
            return Ok(first);
        }
        let (place, mut statements) = (first.place, vec![first]);
        while statements.last().is_some_and(is_label) && !self.sees("}") {
            statements.push(self.statement()?);
        }
        let end = self.previous().place;
        Ok(Statement { kind: StatementKind::Block(Block { statements, end }), place })
    }

    fn statement_kind(&mut self) -> Result<StatementKind> {
        let start = self.at;
        let kind = match &*self.next().text {
            ";" => return Ok(StatementKind::Empty),
            "if" => return self.if_statement(),
            "while" => return self.while_statement(),
            "for" => return self.for_statement(),
            "switch" => {
                let value = self.bracketed()?;
                return Ok(StatementKind::Switch { value, body: Box::new(self.body()?) });
            }
            "case" => {
                let first = self.conditional()?;
                let last = self.eat("...").then(|| self.conditional()).transpose()?;
                return self.expect(":").map(|()| StatementKind::Case(first, last));
            }
            "default" => return self.expect(":").map(|()| StatementKind::Default),
            "else" => return Err(self.lone_else().into()),
            "do" => self.do_statement()?,
            "break" => StatementKind::Break,
            "continue" => StatementKind::Continue,
            "goto" => StatementKind::Goto(self.name()?),
            "return" => StatementKind::Return(self.optional_expression(";")?),
            _ => {
                self.at = start;
                return self.plain_statement();
            }
        };
        self.expect(";").map(|()| kind)
    }

    /// One that no keyword of its own begins.
    fn plain_statement(&mut self) -> Result<StatementKind> {
        let (token, next) = (self.peek(), self.ahead(1));
        if token.is("{") {
            return self.block().map(StatementKind::Block);
        }
        if self.is_name(token) && next.is(":") {
            let label = self.name()?;
            return self.expect(":").map(|()| StatementKind::Label(label));
        }
        if self.is_cpp && token.is("using") && self.cpp_directive(&mut Vec::<Item>::new())? {
            return Ok(StatementKind::Empty);
        }
        if self.starts_declaration() && !(self.is_cpp && self.starts_construction(0)) {
            return self.declaration().map(StatementKind::Declaration);
        }
        if let Some(refusal) = self.refusal() {
            return Err(refusal);
        }
        let is_operand_next = self.is_name(next) || next.kind == Kind::Number;
        if self.is_name(token)
            && self.meaning(&token.text).is_none()
            && is_operand_next
            && !next.starts_line
        {
            return Err(self.unknown_type());
        }
        let expression = self.expression()?;
        self.expect(";").map(|()| StatementKind::Expression(expression))
    }

    fn lone_else(&self) -> Diagnostic {
        Diagnostic::error(self.previous().place, "this 'else' has no 'if'")
            .note("look for a ';' straight after the if's ')', or for statements that need { } around them")
    }

    fn bracketed(&mut self) -> Result<Expression> {
        self.expect("(")?;
        let expression = self.expression()?;
        self.expect(")").map(|()| expression)
    }

    fn optional_expression(&mut self, end: &str) -> Result<Option<Expression>> {
        (!self.sees(end)).then(|| self.expression()).transpose()
    }

    fn if_statement(&mut self) -> Result<StatementKind> {
        let (condition, then) = (self.bracketed()?, Box::new(self.body()?));
        let otherwise = self.eat("else").then(|| self.body()).transpose()?.map(Box::new);
        Ok(StatementKind::If { condition, then, otherwise })
    }

    fn while_statement(&mut self) -> Result<StatementKind> {
        let (condition, body) = (Some(self.bracketed()?), self.body()?);
        Ok(StatementKind::Loop(Box::new(Loop {
            start: None,
            condition,
            tests_first: true,
            step: None,
            body,
        })))
    }

    fn do_statement(&mut self) -> Result<StatementKind> {
        let body = self.body()?;
        self.expect("while")?;
        let condition = Some(self.bracketed()?);
        Ok(StatementKind::Loop(Box::new(Loop {
            start: None,
            condition,
            tests_first: false,
            step: None,
            body,
        })))
    }

    fn for_statement(&mut self) -> Result<StatementKind> {
        self.expect("(")?;
        if self.is_cpp {
            self.refuse_range()?;
        }
        let place = self.place();
        let start = (!self.eat(";")).then(|| self.plain_statement()).transpose()?;
        let condition = self.optional_expression(";")?;
        self.expect(";")?;
        let step = self.optional_expression(")")?;
        self.expect(")")?;
        let (start, body) = (start.map(|kind| Statement { kind, place }), self.body()?);
        Ok(StatementKind::Loop(Box::new(Loop { start, condition, tests_first: true, step, body })))
    }
}
