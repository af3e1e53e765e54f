//! Statements, but for those that jump.

use super::Checker;
use super::build;
use super::jump::Exit;
use super::scope::Scope;
use crate::turboc::diagnostic::Result;
use crate::turboc::model::Model;
use crate::turboc::parse::syntax::{self, Block, StatementKind as Written};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Loop, Statement, StatementKind};
use crate::turboc::types::Type;

impl Checker<'_> {
    pub(super) fn push(&mut self, kind: StatementKind, place: Place) {
        self.body.statements.push(Statement { kind, place });
    }

    pub(super) fn emit(&mut self, expression: Expression) {
        self.body.statements.push(build::statement(expression));
    }

    /// The statements that `work` makes, apart from those around them.
    pub(super) fn collected(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Vec<Statement>> {
        let outer = std::mem::take(&mut self.body.statements);
        work(self)?;
        Ok(std::mem::replace(&mut self.body.statements, outer))
    }

    /// Does `work` in a scope of its own, and gives that scope.
    fn in_scope(
        &mut self,
        end: Place,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Scope> {
        self.body.scopes.push(Scope { end, ..Scope::default() });
        work(self)?;
        self.clean_up(self.body.scopes.len() - 1, end)?;
        Ok(self.body.scopes.pop().unwrap_or_default())
    }

    pub(super) fn block(&mut self, block: &Block) -> Result<()> {
        let all =
            |checker: &mut Self| block.statements.iter().try_for_each(|it| checker.statement(it));
        self.in_scope(block.end, all).map(drop)
    }

    /// Does `work` in a scope whose names live on after it, as those of a `for` did in 1992. There
    /// they may be declared again, and they hide nothing of their own block.
    fn in_open_scope(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let end = self.block_scope().end;
        for (name, mut entry) in self.in_scope(end, work)?.names {
            let is_taken =
                |scope: &Scope| scope.names.get(&name).is_some_and(|outer| !outer.is_weak);
            let is_hidden = match self.model {
                Model::Flat => self.scopes().any(is_taken),
                _ => is_taken(self.block_scope()),
            };
            if !is_hidden {
                entry.is_weak = true;
                self.block_scope().names.insert(name, entry);
            }
        }
        Ok(())
    }

    /// The body of an `if`, a loop or a `switch`.
    pub(super) fn inner_statement(&mut self, statement: &syntax::Statement) -> Result<()> {
        match statement.kind {
            Written::Declaration(_) => self.in_open_scope(|checker| checker.statement(statement)),
            _ => self.statement(statement),
        }
    }

    fn statement(&mut self, statement: &syntax::Statement) -> Result<()> {
        let place = statement.place;
        match &statement.kind {
            Written::Empty => Ok(()),
            Written::Expression(written) => {
                self.warn_of_no_effect(written);
                let expression = self.effect(written)?;
                self.push(StatementKind::Expression(expression), place);
                Ok(())
            }
            Written::Declaration(declaration) => self.declaration(declaration),
            Written::Block(block) => self.block(block),
            Written::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise.as_deref(), place)
            }
            Written::Loop(written) => {
                self.in_open_scope(|checker| checker.loop_statement(written, place))
            }
            Written::Switch { value, body } => self.switch(value, body, place),
            Written::Case(first, last) => self.case(first, last.as_ref(), place),
            Written::Default => self.default_case(place),
            Written::Label(name) => self.label(name),
            Written::Goto(name) => self.goto(name, place),
            Written::Break => self.leave(Exit::Break, place),
            Written::Continue => self.leave(Exit::Continue, place),
            Written::Return(value) => self.return_statement(value.as_ref(), place),
        }
    }

    /// An expression whose value is not wanted.
    pub(super) fn effect(&mut self, written: &syntax::Expression) -> Result<Expression> {
        let mut expression = self.expression(written).map(|expression| self.value(expression))?;
        if self.is_cpp() && matches!(expression.ty, Type::Record(_)) {
            expression = self.discarded(expression);
        }
        Ok(self.with_temporaries_destroyed(expression))
    }

    fn condition(&mut self, written: &syntax::Expression) -> Result<Expression> {
        let condition = self.expression(written).and_then(|condition| self.tested(condition))?;
        self.warn_of_assignment(written, &condition);
        Ok(self.with_temporaries_destroyed(condition))
    }

    fn if_statement(
        &mut self,
        condition: &syntax::Expression,
        then: &syntax::Statement,
        otherwise: Option<&syntax::Statement>,
        place: Place,
    ) -> Result<()> {
        if otherwise.is_none() {
            self.warn_of_empty_if(then, place);
        }
        let condition = self.condition(condition)?;
        let then = self.collected(|checker| checker.inner_statement(then))?;
        let otherwise =
            self.collected(|checker| otherwise.map_or(Ok(()), |it| checker.inner_statement(it)))?;
        self.push(StatementKind::If { condition, then, otherwise }, place);
        Ok(())
    }

    fn loop_statement(&mut self, written: &syntax::Loop, place: Place) -> Result<()> {
        if let Some(start) = &written.start {
            self.statement(start)?;
        }
        let condition = written.condition.as_ref().map(|it| self.condition(it)).transpose()?;
        let step = written.step.as_ref().map(|it| self.effect(it)).transpose()?;
        self.with_exit(Exit::Break, place, |checker| {
            let inner = |checker: &mut Self| checker.inner_statement(&written.body);
            let body =
                checker.collected(|checker| checker.with_exit(Exit::Continue, place, inner))?;
            let tests_first = written.tests_first;
            checker.push(
                StatementKind::Loop(Box::new(Loop { condition, tests_first, body, step })),
                place,
            );
            Ok(())
        })
    }
}
