//! What must be known of a whole function, or of the program, before its first instruction is made.

use crate::turboc::tree::{Expression, Function, Kind, Statement, StatementKind};
use crate::turboc::types::Type;

/// Facts about one function.
pub struct Survey {
    /// One for each local.
    pub locals: Vec<Usage>,
    /// At most so many constants are used inside loops.
    pub loop_constants: usize,
    /// It calls something that returns a structure, and so needs memory to keep that in.
    pub receives_records: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub is_addressed: bool,
    pub is_assigned: bool,
}

/// Surveys a function, and adds to what is known of the globals.
pub fn survey(function: &Function, globals: &mut [Usage]) -> Survey {
    let locals = vec![Usage::default(); function.locals.len()];
    let found = Survey { locals, loop_constants: 0, receives_records: false };
    let mut surveyor = Surveyor { found, globals, loops: 0 };
    surveyor.statements(&function.body);
    surveyor.found
}

struct Surveyor<'a> {
    found: Survey,
    globals: &'a mut [Usage],
    loops: u32,
}

impl Surveyor<'_> {
    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match &statement.kind {
                StatementKind::Expression(value)
                | StatementKind::Switch { value, .. }
                | StatementKind::Return(Some(value)) => self.expression(value),
                StatementKind::If { condition, then, otherwise } => {
                    self.expression(condition);
                    self.statements(then);
                    self.statements(otherwise);
                }
                StatementKind::Loop(parts) => {
                    self.loops += 1;
                    parts.condition.iter().chain(&parts.step).for_each(|it| self.expression(it));
                    self.statements(&parts.body);
                    self.loops -= 1;
                }
                StatementKind::Label(_) | StatementKind::Goto(_) | StatementKind::Return(None) => {}
            }
        }
    }

    fn expression(&mut self, expression: &Expression) {
        match &expression.kind {
            Kind::AddressOf(operand) => self.mark(operand, |usage| usage.is_addressed = true),
            Kind::Assign { target, .. } | Kind::Clear(target) => {
                self.mark(target, |usage| usage.is_assigned = true);
            }
            Kind::Call { .. } if matches!(expression.ty, Type::Record(_)) => {
                self.found.receives_records = true;
            }
            Kind::Int(_) | Kind::Float(_) | Kind::Global(_) if self.loops > 0 => {
                self.found.loop_constants += 1;
            }
            _ => {}
        }
        for_each_operand(expression, &mut |operand| self.expression(operand));
    }

    fn mark(&mut self, variable: &Expression, change: impl FnOnce(&mut Usage)) {
        match variable.kind {
            Kind::Local(id) => change(&mut self.found.locals[id.0 as usize]),
            Kind::Global(id) => change(&mut self.globals[id.0 as usize]),
            _ => {}
        }
    }
}

pub fn for_each_operand<'a>(expression: &'a Expression, visit: &mut impl FnMut(&'a Expression)) {
    match &expression.kind {
        Kind::Indirect(a)
        | Kind::Member { record: a, .. }
        | Kind::AddressOf(a)
        | Kind::Convert(a)
        | Kind::Negate(a)
        | Kind::Clear(a) => visit(a),
        Kind::Binary(_, a, b)
        | Kind::Compare(_, a, b)
        | Kind::Offset { pointer: a, index: b, .. }
        | Kind::Difference(a, b)
        | Kind::And(a, b)
        | Kind::Or(a, b)
        | Kind::Assign { target: a, value: b }
        | Kind::Update { target: a, value: b, .. } => {
            visit(a);
            visit(b);
        }
        Kind::Conditional(parts) => parts.iter().for_each(visit),
        Kind::Sequence(parts) => parts.iter().for_each(visit),
        Kind::Call { callee, arguments } => {
            visit(callee);
            arguments.iter().for_each(visit);
        }
        Kind::Int(_)
        | Kind::Float(_)
        | Kind::String(_)
        | Kind::Global(_)
        | Kind::Local(_)
        | Kind::Function(_)
        | Kind::Routine(_)
        | Kind::Current
        | Kind::VariableArguments => {}
    }
}
