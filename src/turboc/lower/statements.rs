//! A function's way in, its statements, and its ways out.

use super::builder::Builder;
use super::operands::Lvalue;
use super::statics::{owner_id, room_for};
use super::survey::{Survey, Usage};
use crate::turboc::code::{
    Address, Declared, Function, Home, LocalObject, Op, Slot, Switch, Target,
};
use crate::turboc::diagnostic::Result;
use crate::turboc::memory::{Format, Owner, REGISTER_COUNT, REGISTERS, Value};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Kind, Label, Loop, Statement, StatementKind, Variable};
use crate::turboc::types::Type;

/// Every call fills these, so a function is not given one for each constant that it has.
const MOST_POOLED_CONSTANTS: usize = 48;

impl Builder<'_, '_> {
    pub fn function(mut self, survey: &Survey) -> Result<()> {
        let source = self.source;
        let entry = self.code.ops.len() as Target;
        let given = source.parameters as usize + usize::from(source.variadic);
        for _ in 0..given {
            self.fixed_slot(Value::NONE);
        }
        self.lay_out(survey);
        self.enter();
        self.statements(&source.body);
        self.start_statement(source.end);
        self.leave(None);
        self.finish(entry)?;
        self.fixed.truncate(self.spare_pool.start.into());
        self.code.functions.push(Function {
            name: source.name.clone(),
            place: source.place,
            end: source.end,
            entry,
            parameters: source.parameters as u16,
            variadic: source.variadic,
            template: self.fixed[given..].into(),
            slots: self.most_slots,
            objects: self.objects,
            locals: self.locals,
        });
        Ok(())
    }

    /// Gives out the slots that come before the temporaries.
    fn lay_out(&mut self, survey: &Survey) {
        let source = self.source;
        for (index, (variable, &usage)) in source.locals.iter().zip(&survey.locals).enumerate() {
            let home = self.home_for(variable, usage, index);
            self.locals.push(Declared { variable: variable.clone(), home });
        }
        if survey.receives_records {
            let slot = self.fixed_slot(Value::NONE);
            self.scratch = Some(self.objects.len());
            self.objects.push(LocalObject { slot, size: 0, room: 0, owner: Owner::System });
        }
        if let Type::Record(_) = source.result {
            let buffer = self.statics.add_buffer(self.size_of(&source.result), source.place);
            self.result_buffer = Some(self.or_null(buffer));
        }
        let last = source.body.last().map(|last| &last.kind);
        let may_fall_off = !matches!(last, Some(StatementKind::Return(Some(_))));
        let is_main = std::ptr::eq(source, &self.tree.functions[self.tree.main.0 as usize]);
        if may_fall_off && source.result.is_scalar() && !is_main {
            self.last_result = Some(self.fixed_slot(Value::NONE));
        }
        let pool = self.free as u16;
        for _ in 0..survey.loop_constants.min(MOST_POOLED_CONSTANTS) {
            self.fixed_slot(Value::NONE);
        }
        self.spare_pool = pool..self.free as u16;
    }

    fn home_for(&mut self, variable: &Variable, usage: Usage, index: usize) -> Home {
        if usage.is_addressed || !variable.ty.is_scalar() {
            let (slot, size) = (self.fixed_slot(Value::NONE), self.size_of(&variable.ty));
            let owner = Owner::Variable(owner_id(self.code, variable));
            self.objects.push(LocalObject {
                slot,
                size,
                room: room_for(&variable.ty, size),
                owner,
            });
            Home::Frame(slot)
        } else if index < self.source.parameters as usize {
            Home::Slot(Slot(index as u16))
        } else if matches!(variable.ty, Type::Pointer(..)) && !usage.is_assigned {
            let room = self.statics.add_unset(owner_id(self.code, variable), variable.place);
            let room = self.or_null(room);
            Home::Slot(self.fixed_slot(room.into()))
        } else {
            Home::Slot(self.fixed_slot(Value::NONE))
        }
    }

    /// Makes the locals that are in memory, and copies in those that are parameters.
    fn enter(&mut self) {
        if !self.objects.is_empty() {
            self.emit(Op::Enter { function: self.code.functions.len() as u32 });
        }
        let mark = self.free;
        for index in 0..self.source.parameters as usize {
            let (slot, ty) = (Slot(index as u16), &self.source.locals[index].ty);
            if let Some(register) = self.register(index) {
                self.load(&register, Some(slot));
                self.convert_slot(slot, Format::WORD, Format::of(ty), Some(slot));
            }
            let home = self.local(index);
            self.store(&home, slot);
            self.free = mark;
        }
    }

    /// The register that an `interrupt` function's parameter stands for.
    fn register(&mut self, index: usize) -> Option<Lvalue> {
        let is_scalar = self.source.locals[index].ty.is_scalar();
        (self.source.interrupt && index < REGISTER_COUNT && is_scalar).then(|| {
            let base = self.constant(REGISTERS.carried(2 * index as i64), None);
            Lvalue::scalar(Address::at(base), Format::WORD)
        })
    }

    fn leave(&mut self, value: Option<&Expression>) {
        let mut result = match (value, self.last_result) {
            (Some(value), _) => self.stored_value(value, None),
            (None, Some(last)) => last,
            (None, None) => self.constant(0, None),
        };
        if let Some(buffer) = self.result_buffer {
            let to = self.constant(buffer, None);
            if value.is_some() {
                self.copy(to, result, &self.source.result, None);
            }
            result = to;
        }
        for index in 0..self.source.parameters as usize {
            if let Some(register) = self.register(index) {
                let parameter = self.local(index);
                let value = self.load(&parameter, None);
                self.store(&register, value);
            }
        }
        if !self.objects.is_empty() || self.source.variadic {
            self.emit(Op::Leave);
        }
        self.emit(Op::Return(result));
    }

    fn start_statement(&mut self, place: Place) {
        self.place = place;
        if self.steps {
            self.emit(Op::Statement);
        }
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            let mark = self.free;
            self.statement(statement);
            self.free = mark;
        }
    }

    fn statement(&mut self, Statement { kind, place }: &Statement) {
        if !matches!(kind, StatementKind::Label(_) | StatementKind::Loop(_)) {
            self.start_statement(*place);
        }
        match kind {
            StatementKind::Expression(expression) => self.expression_statement(expression),
            StatementKind::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise);
            }
            StatementKind::Loop(parts) => self.loop_statement(parts, *place),
            StatementKind::Switch { value, cases, default } => self.switch(value, cases, *default),
            StatementKind::Label(label) => self.bind(*label),
            StatementKind::Goto(label) => self.goto(*label),
            StatementKind::Return(value) => self.leave(value.as_ref()),
        }
    }

    /// A function that ended without `return` gave whatever was in AX. Programs get away with that
    /// when their last act is a call, as in a recursive search.
    fn expression_statement(&mut self, expression: &Expression) {
        let is_like_result = expression.ty == self.source.result;
        match (&expression.kind, self.last_result) {
            (Kind::Call { .. } | Kind::Assign { .. }, Some(last)) if is_like_result => {
                self.with_increments_moved(expression, Some(last));
            }
            _ => self.with_increments_moved(expression, None),
        }
    }

    fn if_statement(&mut self, condition: &Expression, then: &[Statement], other: &[Statement]) {
        let skip = self.new_label();
        self.branch(condition, false, skip);
        self.statements(then);
        if other.is_empty() {
            return self.bind(skip);
        }
        let end = self.new_label();
        self.goto(end);
        self.bind(skip);
        self.statements(other);
        self.bind(end);
    }

    /// The test is at the bottom, so that a pass takes one jump.
    fn loop_statement(&mut self, parts: &Loop, place: Place) {
        let (top, test) = (self.new_label(), self.new_label());
        if parts.tests_first && parts.condition.is_some() {
            self.place = place;
            self.goto(test);
        }
        self.loops += 1;
        self.bind(top);
        self.statements(&parts.body);
        if let Some(step) = &parts.step {
            self.start_statement(step.place);
            self.with_increments_moved(step, None);
        }
        self.bind(test);
        self.start_statement(parts.condition.as_ref().map_or(place, |it| it.place));
        match &parts.condition {
            Some(condition) => self.branch(condition, true, top),
            None => self.goto(top),
        }
        self.loops -= 1;
    }

    fn switch(&mut self, value: &Expression, cases: &[(i64, Label)], default: Label) {
        let value = self.value(value, None);
        let mut cases: Vec<_> = cases.iter().map(|&(number, label)| (number, label.0)).collect();
        cases.sort_unstable();
        self.emit(Op::Switch { value, table: self.code.switches.len() as u32 });
        self.code.switches.push(Switch { cases, default: default.0 });
    }
}
