//! Turbo C, built in: a compiler, and a 16-bit machine that runs what it makes on the emulated PC.
//!
//! | Stage | Takes | Gives |
//! |---|---|---|
//! | [`source`] | Files | Their text |
//! | [`preprocess`] | Text | Tokens |
//! | [`parse`] | Tokens | Syntax |
//! | [`check`] | Syntax | A typed [`tree`], in which C++ has become C |
//! | [`lower`] | The tree | [`code`], and the first state of [`memory`] |
//! | [`machine`] | Code | A run, which calls the [`library`] |

mod check;
mod code;
pub mod diagnostic;
mod front;
mod library;
mod limits;
mod lower;
mod machine;
mod memory;
mod model;
mod parse;
mod preprocess;
pub mod source;
mod tree;
mod types;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use crate::{Pc, PowerOff, files};
use code::Code;
pub use diagnostic::Diagnostic;
use library::Library;
pub use library::{Calendar, Launch};
pub use machine::{Pause, Process, Variable};
use memory::Memory;
pub use model::Model;
pub use source::Sources;

/// How a program is built.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Without one, it gets the first that holds it, and all the heap that it asks for.
    pub model: Option<Model>,
    /// A run pauses before each statement.
    pub steps: bool,
}

impl Options {
    pub const STEPPED: Self = Self { model: None, steps: true };
}

/// A program that has been built.
pub struct Program {
    code: Arc<Code>,
    sources: Arc<Sources>,
    memory: Memory,
    /// Its likely bugs.
    pub warnings: Vec<Diagnostic>,
}

/// Why a program could not be built. It shows as the errors, each with its line.
#[derive(Debug)]
pub struct Refusal {
    pub sources: Sources,
    pub errors: Vec<Diagnostic>,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let errors = self.errors.iter().map(|error| error.render(&self.sources));
        f.write_str(&errors.collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Refusal {}

impl Program {
    pub fn build(mut sources: Sources, options: Options) -> Result<Self, Refusal> {
        let built = front::on_big_stack(|| {
            let (tree, warnings) = front::compile(&mut sources, options.model)?;
            let mut memory =
                Memory::new(tree.model, options.model.is_none_or(|it| it == Model::Flat));
            let code = lower::lower(&tree, &sources, &mut memory, options.steps);
            Ok((code.map_err(|error| vec![*error])?, memory, warnings))
        });
        match built {
            Ok((code, memory, warnings)) => {
                Ok(Self { code: code.into(), sources: sources.into(), memory, warnings })
            }
            Err(errors) => Err(Refusal { sources, errors }),
        }
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// A run with no arguments, on the PC's keyboard and screen.
    pub fn start(&self) -> Process {
        self.launch(&Launch::default())
    }

    pub fn launch(&self, launch: &Launch) -> Process {
        let first = self.sources.units().first().map_or("", |&unit| &self.sources.file(unit).name);
        let stem = Path::new(first).file_stem().unwrap_or_default().to_string_lossy();
        let name = format!("C:\\{}.EXE", stem.to_uppercase());
        let library = Library::new(launch, &name, self.sources.home().map(Path::to_owned));
        Process::new(self.code.clone(), self.sources.clone(), self.memory.clone(), library)
    }

    /// Runs the program to its end: its exit status, or why it failed.
    pub fn run(&self, pc: &mut Pc) -> Result<Result<u8>, PowerOff> {
        let mut process = self.start();
        let ending = loop {
            match process.run(pc) {
                Ok(Pause::Ended(ending)) => break Ok(ending),
                Ok(Pause::Mistake(told) | Pause::Note(told)) => {
                    files::warn(&told.brief(&self.sources))
                }
                Ok(Pause::Statement | Pause::Waited | Pause::AwaitsKey) => {}
                Err(PowerOff) => break Err(PowerOff),
            }
        };
        pc.release_picture();
        let flushed = process.flush();
        Ok(flushed.and(ending?.map_err(|fault| anyhow!(fault.brief(&self.sources)))))
    }
}
