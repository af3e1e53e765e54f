//! `vgahi study`: steps through a C program, alone or beside a port.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::machine::{Connection, MachineArgs, Needs};
use super::report;
use crate::lessons::{TWINS, Twin};
use crate::study::{self, Input, Seat, Study, Subject, Traces};
use crate::turboc::Model;
use crate::{Pc, files};

#[derive(clap::Args)]
#[command(
    override_usage = "vgahi study FILE.c... [PORT] [OPTIONS]\n       vgahi study PORT [OPTIONS]"
)]
pub struct Args {
    /// Stop before this line of the first file. May be given several times
    #[arg(long = "break", value_name = "LINE")]
    breakpoints: Vec<usize>,
    #[command(flatten)]
    view: ViewArgs,
}

/// What `study` and `compare` both take.
#[derive(clap::Args)]
pub struct ViewArgs {
    /// The C files, and last the port: lesson1 to lesson6, tetris, mines, sokoban, 2048 or gobang.
    /// With no file, the port's own C twin
    #[arg(value_name = "FILE.c... PORT")]
    words: Vec<PathBuf>,
    /// Another C program, such as a model answer, in the port's place. Repeat it for each file
    #[arg(long, value_name = "OTHER.c")]
    with: Vec<PathBuf>,
    /// The sizes of C's types [default: the first that holds the program]
    #[arg(long)]
    model: Option<Model>,
    /// Save a picture of the whole window, as it is at the end
    #[arg(short, long, value_name = "OUT.png")]
    output: Option<PathBuf>,
    /// Write the port's BGI calls to FILE; --trace writes the C program's
    #[arg(long, value_name = "FILE")]
    trace_port: Option<PathBuf>,
    #[command(flatten)]
    pub machine: MachineArgs,
}

pub fn run(Args { breakpoints, view }: Args) -> Result<ExitCode> {
    let inputs = view.inputs(false)?;
    let open = |subject, seed, traces| Study::debug(subject, seed, traces, &breakpoints);
    view.show(inputs, open)?.close()?;
    Ok(ExitCode::SUCCESS)
}

impl ViewArgs {
    /// The C program, and what is to run beside it.
    pub fn inputs(&self, needs_pair: bool) -> Result<Vec<Input>> {
        let ports = Vec::from_iter(TWINS.iter().map(|twin| twin.name)).join(", ");
        let Some((last, others)) = self.words.split_last() else {
            bail!("name a {}port: {ports}", if needs_pair { "" } else { "C file, or a " });
        };
        let name = files::name(last);
        let (all, with) = (Input::Files(self.words.clone()), Input::Files(self.with.clone()));
        Ok(match (Twin::find(&name), others, self.with.is_empty()) {
            (Some(twin), [], true) => vec![Input::LessonInC(twin), Input::Port(twin)],
            (Some(twin), [], false) => vec![Input::LessonInC(twin), with],
            (Some(twin), _, true) => vec![Input::Files(others.to_vec()), Input::Port(twin)],
            (Some(_), _, false) => bail!("--with takes the port's place: leave out {name}"),
            (None, _, false) => vec![all, with],
            (None, ..) if !needs_pair && (last.extension().is_some() || last.exists()) => vec![all],
            (None, ..) => bail!(
                "there is no port called {name}. End with one of: {ports}; or use --with OTHER.c"
            ),
        })
    }

    /// Builds the programs, and shows the view that `open` makes of them until it is left.
    pub fn show(
        &self,
        inputs: Vec<Input>,
        open: impl FnOnce(Subject, u64, Traces) -> Result<Study>,
    ) -> Result<Study> {
        let subject = Subject::build(inputs, self.model)?;
        subject.warnings().for_each(|warning| report(&warning));
        self.machine.refuse_overwriting(&subject.paths(), &[&self.output, &self.trace_port])?;
        let title = format!("{} - vgahi", subject.title());
        let needs = Needs { size: study::SIZE, ..Needs::screen(&title) };
        let Connection { host, seed, probe, .. } = self.machine.connect(&needs)?;
        let mut study = open(subject, seed, [self.machine.trace.clone(), self.trace_port.clone()])?;

        let mut pc = Pc::new(host, seed);
        study
            .show(&mut pc, Seat { probe: &probe, is_scripted: self.machine.script.is_some() })
            .ok();
        pc.finish()?;
        if let Some(output) = &self.output {
            files::replace(output, &study.picture().to_png())
                .with_context(|| format!("cannot write {}", files::name(output)))?;
        }
        Ok(study)
    }
}
