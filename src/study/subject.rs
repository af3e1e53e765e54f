//! What is being studied: one or two programs, built and ready to be shown and started.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

use super::run::{Pair, Port, Side};
use super::text::{File, Function, Listing, Location};
use crate::files::{self, Stamp, stamp};
use crate::lessons::{TWINS, Twin};
use crate::turboc::source::Sources;
use crate::turboc::{Model, Options, Process, Program};
use crate::ui::Rect;

/// Where a program comes from.
#[derive(Clone)]
pub enum Input {
    Files(Vec<PathBuf>),
    LessonInC(&'static Twin),
    Port(&'static Twin),
}

/// Where each side's BGI calls are to be written.
pub type Traces = [Option<PathBuf>; 2];

pub struct Subject {
    /// A C program, and then what is beside it, if anything.
    inputs: Vec<Input>,
    model: Option<Model>,
    area: Option<Rect>,
    /// Those that are in C, which come first.
    programs: Vec<Program>,
    pub listings: Vec<Listing>,
    /// The lines of the first program that have a statement.
    stopping_lines: BTreeSet<Location>,
    /// Each source on the disk, as it was when it was last looked at.
    stamps: Vec<(PathBuf, Stamp)>,
}

impl Subject {
    /// The first input must be in C.
    pub fn build(inputs: Vec<Input>, model: Option<Model>) -> Result<Self> {
        let (mut programs, mut listings) = (Vec::new(), Vec::new());
        for input in &inputs {
            let sources = match input {
                Input::Files(paths) => Sources::from_files(paths)?,
                Input::LessonInC(twin) => Sources::from_text(twin.c_name, twin.c_source),
                Input::Port(twin) => {
                    listings.push(Listing::of_rust(twin.rust_name, twin.rust_source));
                    continue;
                }
            };
            let program = Program::build(sources, Options { model, ..Options::STEPPED })?;
            listings.push(listing(&program.start()));
            programs.push(program);
        }
        let sources = programs.iter().flat_map(|program| program.sources().files());
        let paths = sources.filter_map(|(_, source)| source.path.as_ref());
        let stamps = paths.map(|path| (path.clone(), stamp(path))).collect();
        let stopping_lines = programs[0].start().statements().map(Location::from).collect();
        Ok(Self { inputs, model, area: None, programs, listings, stopping_lines, stamps })
    }

    pub fn of_lesson(twin: &'static Twin) -> Self {
        Self::build(vec![Input::LessonInC(twin), Input::Port(twin)], None)
            .expect("the lessons build")
    }

    pub fn build_again(&self) -> Result<Self> {
        Ok(Self { area: self.area, ..Self::build(self.inputs.clone(), self.model)? })
    }

    /// Beside the Tetris port, compares only the area in which the original plays. What a program
    /// puts around that is its own affair.
    pub fn ignore_margins(&mut self) {
        let is_tetris = self.port().is_some_and(|twin| twin.name == "tetris");
        self.area = is_tetris.then_some(Rect::new(160, 80, 305, 321));
    }

    /// The likely bugs that were found in building, each with its line.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.programs.iter().flat_map(|it| it.warnings.iter().map(|w| w.render(it.sources())))
    }

    /// The first of them, in a line.
    pub fn first_warning(&self) -> Option<String> {
        let program = self.programs.iter().find(|program| !program.warnings.is_empty())?;
        Some(format!("Warning: {}", program.warnings[0].brief(program.sources())))
    }

    /// Whether a source has been saved since the last call. An editor may remove a file before it
    /// writes the new one, so one that is missing does not count.
    pub fn was_saved(&mut self) -> bool {
        let mut saved = false;
        for (path, known) in &mut self.stamps {
            let now = stamp(path);
            saved |= std::mem::replace(known, now) != now && now.is_some();
        }
        saved
    }

    /// Switches the programs on.
    pub fn start(&self, seed: u64, traces: &Traces) -> Result<Pair> {
        let mut sides = Vec::new();
        for (program, trace) in self.programs.iter().zip(traces) {
            sides.push(Side::of_c(program.start(), seed, trace.as_deref())?);
        }
        if let Some(twin) = self.port() {
            sides.push(Side::of_port(Port::start(twin.port, seed), traces[1].as_deref())?);
        }
        Ok(Pair::new(sides, self.area))
    }

    pub fn is_pair(&self) -> bool {
        self.inputs.len() > 1
    }

    pub fn c(&self) -> &Program {
        &self.programs[0]
    }

    pub fn port(&self) -> Option<&'static Twin> {
        if let Some(Input::Port(twin)) = self.inputs.last() { Some(twin) } else { None }
    }

    /// The lesson's place in [`TWINS`], if the C is a lesson's.
    pub fn lesson(&self) -> Option<usize> {
        let Input::LessonInC(lesson) = self.inputs[0] else { return None };
        TWINS.iter().position(|twin| twin.name == lesson.name)
    }

    /// What messages call a side.
    pub fn name(&self, side: usize) -> String {
        match &self.inputs[side] {
            Input::Files(paths) => {
                files::printable(&paths[0].file_name().unwrap_or_default().to_string_lossy())
            }
            Input::LessonInC(twin) => twin.c_name.to_owned(),
            Input::Port(twin) => format!("{} in Rust", twin.name),
        }
    }

    pub fn title(&self) -> String {
        Vec::from_iter((0..self.inputs.len()).map(|side| self.name(side))).join(" beside ")
    }

    /// All the sources that are on the disk.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.stamps.iter().map(|(path, _)| path.clone()).collect()
    }

    /// The first file of a side.
    pub fn main_file(&self, side: usize) -> usize {
        self.programs.get(side).map_or(0, |program| program.sources().units()[0].0 as usize)
    }

    /// The C program's own files, without our headers.
    pub fn own_files(&self) -> impl Iterator<Item = usize> {
        let files = self.c().sources().files().filter(|(_, source)| !source.built_in);
        files.map(|(file, _)| file.0 as usize)
    }

    /// The first line of the C at or after `at` that a run can stop on. A line that is outside
    /// every function has none.
    pub fn stopping_line(&self, at: Location) -> Option<Location> {
        let function = self.listings[0].function_at(at)?;
        self.stopping_lines.range(at..).next().copied().filter(|&line| function.holds(line))
    }
}

fn listing(program: &Process) -> Listing {
    let files = program.sources().files().map(|(_, source)| File::of_c(source)).collect();
    let functions = program.functions().map(|(name, first, last)| {
        let Location { file, line } = first.into();
        Function { name: name.to_owned(), file, lines: line..=last.line as usize }
    });
    let mut functions = Vec::from_iter(functions);
    functions.sort_by_key(Function::start);
    Listing { files, functions }
}
