//! The front end as a whole: `preprocess`, `parse` and `check`, and the choice of language and model.

use std::thread;

use super::check::Outcome;
use super::diagnostic::Diagnostic;
use super::model::Model;
use super::preprocess::{self, Preprocessed};
use super::source::{FileId, Language, Sources};
use super::tree::{Tree, Variable};
use super::{check, parse};

/// Enough for the deepest nesting that the parser allows, in a build that is not optimised.
const STACK_BYTES: usize = 256 << 20;
/// What a segment holds, less the library's own share.
const SEGMENT_BYTES: u64 = 60_000;
/// What DOS left for a program's variables.
const DOS_BYTES: u64 = 500_000;

/// Runs a stage that recurses as deep as the program nests.
pub fn on_big_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let ending = worker.expect("the system has room for one more thread").join();
        ending.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Checks a program. Without a model, it gets the first that holds it.
pub fn compile(sources: &mut Sources, model: Option<Model>) -> Outcome {
    let is_cpp = |&file: &FileId| sources.file(file).language() == Language::CPlusPlus;
    let (has_cpp, mut attempt) = (sources.units().iter().any(is_cpp), Attempt::new(model));
    let errors = match attempt.run(sources) {
        Err(errors) if has_cpp || attempt.has_cpp_header => errors,
        outcome => return outcome,
    };
    // Many a .CPP file is C that C++ would refuse, and the odd .C file is C++.
    let language = if has_cpp { Language::C } else { Language::CPlusPlus };
    let second = Attempt { language: Some(language), ..Attempt::new(model) }.run(sources);
    second.map_err(
        |others| if has_cpp || others[0].place <= errors[0].place { errors } else { others },
    )
}

/// One way of reading the program.
struct Attempt {
    model: Model,
    may_grow: bool,
    /// That of every file, whatever its name.
    language: Option<Language>,
    has_cpp_header: bool,
}

impl Attempt {
    fn new(model: Option<Model>) -> Self {
        let may_grow = model.is_none();
        Self {
            model: model.unwrap_or(Model::Small),
            may_grow,
            language: None,
            has_cpp_header: false,
        }
    }

    fn run(&mut self, sources: &mut Sources) -> Outcome {
        let (mut units, only) = (Vec::new(), |error: Box<Diagnostic>| vec![*error]);
        for file in sources.units().to_vec() {
            let language = self.language.unwrap_or(sources.file(file).language());
            let text = preprocess::preprocess(sources, file, language, self.model).map_err(only)?;
            self.has_cpp_header |= text.headers.iter().any(|name| preprocess::is_for_cpp(name));
            if self.may_grow && self.model != Model::Flat && text.is_modern() {
                self.model = Model::Flat;
                return self.run(sources);
            }
            let Preprocessed { tokens, headers } = text;
            let items = parse::parse(&tokens, language).map_err(only)?;
            units.push(check::Unit { language, headers, items });
        }
        let (tree, warnings) = check::check(sources, units, self.model)?;
        if self.may_grow && needed_model(&tree) as u8 > self.model as u8 {
            self.model = needed_model(&tree);
            return self.run(sources);
        }
        Ok((tree, warnings))
    }
}

/// The first model that has room for the globals and for the locals of any one function.
fn needed_model(tree: &Tree) -> Model {
    let size = |variable: &Variable| u64::from(variable.ty.size(&tree.records));
    let frames = tree.functions.iter().map(|function| function.locals.iter().map(size).sum());
    let frame: u64 = frames.max().unwrap_or(0);
    let total = frame + tree.globals.iter().map(size).sum::<u64>();
    let largest = tree.globals.iter().map(size).fold(frame, u64::max);
    match total {
        _ if largest > u16::MAX.into() || total > DOS_BYTES => Model::Flat,
        ..=SEGMENT_BYTES => Model::Small,
        _ => Model::Large,
    }
}
