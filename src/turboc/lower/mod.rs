//! Turns the checked tree into instructions, and lays out the globals and the strings.
//!
//! It is one pass over each function. An expression is given a slot to leave its value in, or else
//! names the slot that has it, so `i = i + 1` is one instruction. A condition becomes jumps.

mod builder;
mod calls;
mod conditions;
mod expressions;
mod increments;
mod lvalues;
mod operands;
mod quicken;
mod statements;
mod statics;
mod survey;

use super::code::{Callee, Code, Jump, Op, Origin, Passed, Slot};
use super::diagnostic::{Result, fail};
use super::library;
use super::memory::{Format, Memory};
use super::source::Sources;
use super::tree::Tree;
use builder::Builder;
use statics::Statics;
use survey::{Survey, Usage, survey};

/// `main`'s arguments are in the first slots when a run starts: `argc`, `argv` and `envp`.
pub const MAIN_ARGUMENTS: u16 = 3;

/// The program's instructions, and its memory as it is when it starts. With `steps`, the start of
/// each of the user's statements is marked.
pub fn lower(tree: &Tree, sources: &Sources, memory: &mut Memory, steps: bool) -> Result<Code> {
    if let Some(extra) = tree.functions.get(Callee::MOST_FUNCTIONS) {
        let most = Callee::MOST_FUNCTIONS;
        return fail(extra.place, format!("a program may have at most {most} functions"));
    }
    let mut usage = vec![Usage::default(); tree.globals.len()];
    let surveys: Vec<Survey> = tree.functions.iter().map(|it| survey(it, &mut usage)).collect();
    let mut code = Code { records: tree.records.clone(), ..Code::default() };
    let mut statics = Statics::new(memory);
    for (variable, usage) in tree.globals.iter().zip(usage) {
        let built_in = sources.file(variable.place.file).built_in;
        statics.add_global(&mut code, variable, usage, built_in)?;
    }
    start_up(tree, &mut code);
    for (index, (function, survey)) in tree.functions.iter().zip(&surveys).enumerate() {
        let steps = steps
            && index != tree.initialiser.0 as usize
            && !sources.file(function.place.file).built_in;
        Builder::new(tree, function, &mut code, &mut statics, steps).function(survey)?;
    }
    code.quick = quicken::quicken(&code);
    Ok(code)
}

/// Sets the globals, and then does `exit(main(argc, argv, envp))`.
fn start_up(tree: &Tree, code: &mut Code) {
    let main = &tree.functions[tree.main.0 as usize];
    let (first, spare) = (Slot(0), Slot(MAIN_ARGUMENTS));
    let mut ops = vec![
        Op::Jump(Jump { target: 2, cost: 0 }),
        Op::EndInterrupt,
        Op::Call { function: tree.initialiser.0, first: spare },
    ];
    let unsupplied = MAIN_ARGUMENTS..main.parameters as u16 + u16::from(main.variadic);
    ops.extend(unsupplied.map(|slot| Op::Constant { to: Slot(slot), value: 0.into() }));
    ops.push(Op::Call { function: tree.main.0, first });
    ops.push(Op::CallRoutine { routine: library::exit(), first, arguments: 1 });
    code.argument_lists = vec![Box::default(), [Passed::Scalar(Format::WORD)].into()];
    code.origins = vec![Origin { place: main.end, name: None }; ops.len()];
    code.ops = ops;
}
