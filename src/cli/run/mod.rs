//! `vgahi run`: builds a Turbo C program and runs it.

mod ending;
mod session;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::machine::{Connection, MachineArgs, Needs};
use super::report;
use crate::files;
use crate::turboc::{Model, Options, Program, Sources};
use session::Session;
use watch::Watch;

#[derive(clap::Args)]
pub struct Args {
    /// The program's .C and .CPP files, or a .PRJ file that lists them
    #[arg(value_name = "FILE.c", required = true)]
    files: Vec<PathBuf>,
    /// Arguments for its main function
    #[arg(last = true)]
    arguments: Vec<String>,
    /// The sizes of its types [default: the first that holds it]
    #[arg(long)]
    model: Option<Model>,
    /// Stop at a likely bug, found in building or in running
    #[arg(long)]
    strict: bool,
    /// Open no window: its standard input and output are ours, and it runs at full speed
    #[arg(long)]
    stdio: bool,
    /// Open no window, and save its last picture
    #[arg(short, long, value_name = "OUT.png")]
    output: Option<PathBuf>,
    /// Stop after so much of the machine's time, with status 124
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    limit: Option<Duration>,
    /// Build and start again whenever a source is saved
    #[arg(long, conflicts_with_all = ["stdio", "output", "record"])]
    watch: bool,
    /// Run the machine's clock N times as fast
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    turbo: u32,
    /// It was started from a desktop, where nobody would see an error that is only printed
    #[arg(long, hide = true)]
    dropped: bool,
    #[command(flatten)]
    machine: MachineArgs,
}

fn seconds(text: &str) -> Result<Duration> {
    Duration::try_from_secs_f64(text.parse()?).context("it must be a number of seconds")
}

pub fn run(args: Args) -> Result<ExitCode> {
    args.check()?;
    let mut watch = Watch::new(args.watch, &args.files);
    let mut built = args.build(&mut watch);
    if built.is_err() && !args.watch && !(args.dropped && args.has_window()) {
        return Ok(ExitCode::FAILURE);
    }
    let title = format!("{} - vgahi", args.files[0].file_name().unwrap_or_default().display());
    let windowless = args.stdio || args.output.is_some();
    let needs = Needs { turbo: args.turbo, windowless, ..Needs::screen(&title) };
    let Connection { host, seed, .. } = args.machine.connect(&needs)?;
    let status = args.machine.run_on(host, seed, |pc| {
        let switched_on = args.watch.then(|| pc.snapshot());
        loop {
            let status = Session { args: &args, pc, watch: &mut watch }.run(&built);
            let Some(start) = switched_on.as_ref().filter(|_| watch.has_fired()) else {
                return Ok(status);
            };
            pc.nosound();
            pc.restore(start);
            built = args.build(&mut watch);
        }
    })?;
    status.unwrap_or(Ok(ExitCode::SUCCESS))
}

impl Args {
    fn check(&self) -> Result<()> {
        self.machine.refuse_overwriting(&self.files, &[&self.output])?;
        let script_is_stdin = self.machine.script.as_deref() == Some("-".as_ref());
        ensure!(
            !(self.stdio && script_is_stdin),
            "--stdio needs standard input, so --script needs a file"
        );
        self.output.iter().try_for_each(|path| {
            files::check_writable(path)
                .with_context(|| format!("cannot write {}", files::name(path)))
        })
    }

    fn has_window(&self) -> bool {
        self.machine.script.is_none() && !self.stdio && self.output.is_none()
    }

    /// Whether no key will ever come.
    fn is_unattended(&self) -> bool {
        self.machine.script.is_none() && !self.has_window()
    }

    /// Prints what there is to say of the program. An error is the text of that.
    fn build(&self, watch: &mut Watch) -> Result<Program, String> {
        watch.restart();
        let built = Sources::from_files(&self.files).map_err(|error| format!("vgahi: {error:#}"));
        let built = built.and_then(|sources| {
            let built = Program::build(sources, Options { model: self.model, steps: false });
            watch.add(built.as_ref().map_or_else(|refusal| &refusal.sources, Program::sources));
            let program = built.map_err(|refusal| refusal.to_string())?;
            let warnings = program.warnings.iter().map(|warning| warning.render(program.sources()));
            match warnings.collect::<Vec<_>>().join("\n") {
                warnings if warnings.is_empty() => {}
                warnings if self.strict => return Err(warnings),
                warnings => report(&warnings),
            }
            Ok(program)
        });
        built.inspect_err(|errors| report(errors))
    }
}
