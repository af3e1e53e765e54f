//! Statements that jump, and what must be cleaned up in the scopes that they leave.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::Checker;
use super::build;
use super::convert::Purpose;
use crate::turboc::diagnostic::{Diagnostic, Result, fail};
use crate::turboc::parse::syntax::{self, Name};
use crate::turboc::source::Place;
use crate::turboc::tree::{Expression, Label, StatementKind};
use crate::turboc::types::Type;

/// The values that one `case 1 ... 9:` may stand for.
const WIDEST_RANGE: i64 = 1000;

/// A destructor's call, or the freeing of an array of variable length.
pub struct Cleanup(Expression);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Break,
    Continue,
}

/// The jumps of one function.
#[derive(Default)]
pub struct Jumps {
    pub labels: u32,
    named: BTreeMap<Arc<str>, NamedLabel>,
    /// Where `break` and `continue` lead, and how many scopes are open there. The last is innermost.
    exits: Vec<(Exit, Option<Label>, usize)>,
    switches: Vec<Switch>,
    detours: Vec<Detour>,
}

struct NamedLabel {
    label: Label,
    /// That of its definition, or else of its first use.
    place: Place,
    /// The cleanups that are pending there, once it has been defined.
    pending: Option<Vec<Rc<Cleanup>>>,
}

struct Switch {
    ty: Type,
    cases: BTreeMap<i64, (Label, Place)>,
    default: Option<Label>,
}

/// A `goto` from where cleanups are pending. Which of them it must do is known only when its label
/// has been seen, so it goes by way of a piece at the function's end.
struct Detour {
    label: Label,
    target: Name,
    pending: Vec<Rc<Cleanup>>,
}

impl Jumps {
    fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }

    fn named(&mut self, name: &Name) -> &mut NamedLabel {
        let fresh = NamedLabel { label: Label(self.labels), place: name.place, pending: None };
        self.labels += u32::from(!self.named.contains_key(&name.text));
        self.named.entry(name.text.clone()).or_insert(fresh)
    }
}

impl Checker<'_> {
    pub(super) fn add_cleanup(&mut self, step: Expression) {
        self.block_scope().cleanups.push(Rc::new(Cleanup(step)));
    }

    /// Those of all but the first `kept` scopes, in the order that they are to be done.
    fn pending(&mut self, kept: usize) -> Vec<Rc<Cleanup>> {
        let pending: Vec<_> = self.body.scopes[kept..]
            .iter()
            .flat_map(|scope| &scope.cleanups)
            .rev()
            .cloned()
            .collect();
        self.program.expressions += pending.len();
        pending
    }

    pub(super) fn clean_up(&mut self, kept: usize, place: Place) -> Result<()> {
        let pending = self.pending(kept);
        self.counted(place, |checker| {
            checker.emit_cleanups(&pending, place);
            Ok(())
        })
    }

    fn emit_cleanups(&mut self, cleanups: &[Rc<Cleanup>], place: Place) {
        if !cleanups.is_empty() {
            self.emit(
                self.steps(cleanups.iter().map(|cleanup| cleanup.0.clone()).collect(), place),
            );
        }
    }

    /// Does `work`, after which is where `exit` leads.
    pub(super) fn with_exit(
        &mut self,
        exit: Exit,
        place: Place,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.body.jumps.exits.push((exit, None, self.body.scopes.len()));
        work(self)?;
        if let Some((_, Some(label), _)) = self.body.jumps.exits.pop() {
            self.push(StatementKind::Label(label), place);
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, exit: Exit, place: Place) -> Result<()> {
        let jumps = &mut self.body.jumps;
        let Some(index) = jumps.exits.iter().rposition(|(kind, ..)| *kind == exit) else {
            return fail(
                place,
                match exit {
                    Exit::Break => "this 'break' is in no loop or switch",
                    Exit::Continue => "this 'continue' is in no loop",
                },
            );
        };
        let (_, label, kept) = jumps.exits[index];
        let label = label.unwrap_or_else(|| jumps.new_label());
        jumps.exits[index].1 = Some(label);
        self.clean_up(kept, place)?;
        self.push(StatementKind::Goto(label), place);
        Ok(())
    }

    pub(super) fn switch(
        &mut self,
        written: &syntax::Expression,
        body: &syntax::Statement,
        place: Place,
    ) -> Result<()> {
        let value = self.expression(written).and_then(|value| self.scalar(value))?;
        let value = match value.ty {
            Type::Int(_) => self.promoted(value),
            // Turbo C cut off the fraction.
            Type::Float(_) => self.convert(value, &self.int_type()),
            _ => {
                return fail(
                    value.place,
                    format!("switch needs a whole number, not {}", self.a(&value.ty)),
                );
            }
        };
        let value = self.with_temporaries_destroyed(value);
        self.body.jumps.switches.push(Switch {
            ty: value.ty.clone(),
            cases: BTreeMap::new(),
            default: None,
        });
        let body = self.collected(|checker| {
            checker.with_exit(Exit::Break, place, |it| it.inner_statement(body))
        })?;
        let Some(Switch { cases, default, .. }) = self.body.jumps.switches.pop() else {
            return Ok(());
        };
        let cases = cases.into_iter().map(|(number, (label, _))| (number, label)).collect();
        let end = self.body.jumps.new_label();
        self.push(StatementKind::Switch { value, cases, default: default.unwrap_or(end) }, place);
        self.body.statements.extend(body);
        self.push(StatementKind::Label(end), place);
        Ok(())
    }

    pub(super) fn case(
        &mut self,
        first: &syntax::Expression,
        last: Option<&syntax::Expression>,
        place: Place,
    ) -> Result<()> {
        let first = self.constant(first)?;
        let last = last.map_or(Ok(first), |last| self.constant(last))?;
        if last.saturating_sub(first) > WIDEST_RANGE {
            return fail(place, format!("a case may stand for at most {WIDEST_RANGE} values"));
        }
        self.program.expressions += last.saturating_sub(first).max(0) as usize;
        let label = self.body.jumps.new_label();
        let Some(Switch { ty: Type::Int(int), cases, .. }) = self.body.jumps.switches.last_mut()
        else {
            return fail(place, "this 'case' is in no switch");
        };
        for number in first..=last {
            if let Some((_, earlier)) = cases.insert(int.wrap(number), (label, place)) {
                let error =
                    Diagnostic::error(place, format!("the switch already has a case for {number}"));
                return Err(error.related(earlier, "that case is here").into());
            }
        }
        self.push(StatementKind::Label(label), place);
        Ok(())
    }

    pub(super) fn default_case(&mut self, place: Place) -> Result<()> {
        let label = self.body.jumps.new_label();
        match self.body.jumps.switches.last_mut().map(|switch| switch.default.replace(label)) {
            None => return fail(place, "this 'default' is in no switch"),
            Some(Some(_)) => return fail(place, "the switch already has a default"),
            Some(None) => self.push(StatementKind::Label(label), place),
        }
        Ok(())
    }

    pub(super) fn label(&mut self, name: &Name) -> Result<()> {
        let pending = self.pending(0);
        let named = self.body.jumps.named(name);
        let (label, earlier) = (named.label, std::mem::replace(&mut named.place, name.place));
        if named.pending.replace(pending).is_some() {
            return Err(self.twice(name, earlier));
        }
        if !self.body.jumps.switches.is_empty() {
            self.warn_of_misspelt_case(name);
        }
        self.push(StatementKind::Label(label), name.place);
        Ok(())
    }

    pub(super) fn goto(&mut self, target: &Name, place: Place) -> Result<()> {
        let (pending, jumps) = (self.pending(0), &mut self.body.jumps);
        let mut label = jumps.named(target).label;
        if !pending.is_empty() {
            label = jumps.new_label();
            jumps.detours.push(Detour { label, target: target.clone(), pending });
        }
        self.counted(place, |checker| {
            checker.push(StatementKind::Goto(label), place);
            Ok(())
        })
    }

    pub(super) fn return_statement(
        &mut self,
        written: Option<&syntax::Expression>,
        place: Place,
    ) -> Result<()> {
        let result = self.body.result.clone().unwrap_or(Type::Void.into());
        let value = match written {
            // Turbo C worked the value out, and dropped it.
            Some(written) if result.ty == Type::Void => {
                self.effect(written).map(|effect| self.emit(effect)).map(|()| None)?
            }
            Some(written) if self.is_cpp() => {
                self.expression(written).and_then(|value| self.cpp_result(value, &result))?
            }
            Some(written) => Some(
                self.expression(written)
                    .and_then(|value| self.assigned(value, &result.ty, Purpose::Result))?,
            ),
            None => None,
        };
        let pending = self.pending(0);
        let value = match value {
            Some(value) if !pending.is_empty() => {
                let saved = self.temporary(value.ty.clone(), place);
                self.emit(build::assign(saved.clone(), value));
                Some(saved)
            }
            value => value,
        };
        self.emit_cleanups(&pending, place);
        self.counted(place, |checker| {
            checker.push(StatementKind::Return(value), place);
            Ok(())
        })
    }

    pub(super) fn end_function(&mut self, end: Place) -> Result<()> {
        self.clean_up(0, end)?;
        let (named, detours) = (
            std::mem::take(&mut self.body.jumps.named),
            std::mem::take(&mut self.body.jumps.detours),
        );
        if let Some((name, NamedLabel { place, .. })) =
            named.iter().find(|(_, label)| label.pending.is_none())
        {
            let error = Diagnostic::error(*place, format!("this function has no label '{name}'"));
            return Err(error.suggest(name, named.keys().map(|name| &**name)).into());
        }
        if !detours.is_empty() {
            self.push(StatementKind::Return(None), end);
        }
        for Detour { label, target, pending } in detours {
            let destination = &named[&target.text];
            let there = destination.pending.iter().flatten().rev();
            let shared =
                pending.iter().rev().zip(there).take_while(|(x, y)| Rc::ptr_eq(x, y)).count();
            self.push(StatementKind::Label(label), target.place);
            self.emit_cleanups(&pending[..pending.len() - shared], target.place);
            self.push(StatementKind::Goto(destination.label), target.place);
        }
        Ok(())
    }
}
