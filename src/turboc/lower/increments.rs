//! Turbo C's order for `++` and `--`, which textbooks' exercises rely on.
//!
//! In an expression statement it did every `++n` first and every `n++` last. So with `n` at 5,
//! `k = n++ + n++ + n++` gives 15, and with `n` at 3, `k = ++n + ++n + ++n` gives 18. In arguments,
//! conditions and `return` it did each where it stood.

use rustc_hash::FxHashMap;

use super::builder::{Builder, Moved};
use super::survey::for_each_operand;
use crate::turboc::code::Slot;
use crate::turboc::tree::{Expression, GlobalId, Kind, LocalId, UpdateForm};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Name {
    Local(LocalId),
    Global(GlobalId),
}

type Increment<'a> = (&'a Expression, Name, UpdateForm);

impl Builder<'_, '_> {
    /// Lowers a whole expression statement, and leaves its value in `to` if that is given.
    pub fn with_increments_moved(&mut self, statement: &Expression, to: Option<Slot>) {
        if let Kind::Sequence(parts) = &statement.kind {
            return parts.iter().for_each(|part| self.with_increments_moved(part, None));
        }
        let increments = contested_increments(statement);
        let those = |wanted| increments.iter().filter(move |(.., form)| *form == wanted);
        those(UpdateForm::Prefix).for_each(|(increment, ..)| self.effect(increment));
        self.moved.0.extend(increments.iter().map(|&(it, ..)| std::ptr::from_ref(it)));
        match to {
            Some(_) => _ = self.value(statement, to),
            None => self.effect(statement),
        }
        self.moved = Moved::default();
        those(UpdateForm::Postfix).for_each(|(increment, ..)| self.effect(increment));
    }
}

/// The order shows only where the statement names the variable again, so no other is moved.
fn contested_increments(statement: &Expression) -> Vec<Increment<'_>> {
    let mut increments = Vec::new();
    find_increments(statement, &mut increments);
    if !increments.is_empty() {
        let mut mentions = FxHashMap::default();
        count_mentions(statement, &mut mentions);
        increments.retain(|(_, name, _)| mentions[name] > 1);
    }
    increments
}

fn find_increments<'a>(expression: &'a Expression, found: &mut Vec<Increment<'a>>) {
    match &expression.kind {
        Kind::Call { .. }
        | Kind::And(..)
        | Kind::Or(..)
        | Kind::Conditional(_)
        | Kind::Sequence(_) => {}
        Kind::Update { target, form, .. }
            if *form != UpdateForm::Compound
                && let Some(name) = name_of(target) =>
        {
            found.push((expression, name, *form));
        }
        _ => for_each_operand(expression, &mut |operand| find_increments(operand, found)),
    }
}

fn count_mentions(expression: &Expression, mentions: &mut FxHashMap<Name, u32>) {
    if let Some(name) = name_of(expression) {
        *mentions.entry(name).or_default() += 1;
    }
    for_each_operand(expression, &mut |operand| count_mentions(operand, mentions));
}

fn name_of(expression: &Expression) -> Option<Name> {
    match expression.kind {
        Kind::Local(id) => Some(Name::Local(id)),
        Kind::Global(id) => Some(Name::Global(id)),
        _ => None,
    }
}
