//! The options of everything that can open a window, and the machine that they describe.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::host::recorder::Recorder;
use crate::host::script::{Head, Script};
use crate::host::window::{LARGEST_SCALE, Window};
use crate::host::{Host, Probe};
use crate::pc::{Pc, PowerOff};
use crate::store::Store;
use crate::vga::{HEIGHT, WIDTH};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Window and input")]
pub struct MachineArgs {
    /// Start a new game from this seed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Window size, in whole multiples of 640x480 [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=LARGEST_SCALE as i64))]
    scale: Option<u8>,
    /// Where saves, scores and screenshots live [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Open no window: take input from FILE (- is stdin), with virtual time
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Write the input to FILE, as a script that replays it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the BGI calls to FILE, as a draw script
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}

/// What a program needs of the window, and of the data folder.
pub struct Needs<'a> {
    pub title: &'a str,
    /// The picture's size in pixels, which may hold several screens.
    pub size: (usize, usize),
    /// The beginning of the names of the stored files that it reads, which a recording must carry.
    pub stored: Option<&'a str>,
}

impl<'a> Needs<'a> {
    /// One screen, and no stored files.
    pub fn screen(title: &'a str) -> Self {
        Self { title, size: (WIDTH, HEIGHT), stored: None }
    }
}

/// A host that is ready for a machine, and what the run begins with.
pub struct Connection {
    pub host: Box<dyn Host>,
    pub seed: u64,
    /// The seed was asked for, so an unfinished game makes way for a new one.
    pub new_game: bool,
    pub store: Store,
    pub probe: Probe,
}

impl MachineArgs {
    /// Runs a program that keeps nothing. `None` means that it was switched off before its end.
    pub fn run<T>(
        &self,
        title: &str,
        program: impl FnOnce(&mut Pc) -> Result<T, PowerOff>,
    ) -> Result<Option<T>> {
        let Connection { host, seed, .. } = self.connect(&Needs::screen(title))?;
        self.run_on(host, seed, program)
    }

    /// Runs a program on a host from [`connect`](Self::connect).
    pub fn run_on<T>(
        &self,
        host: Box<dyn Host>,
        seed: u64,
        program: impl FnOnce(&mut Pc) -> Result<T, PowerOff>,
    ) -> Result<Option<T>> {
        let mut pc = Pc::new(host, seed);
        if let Some(path) = &self.trace {
            pc.trace_to(path)?;
        }
        let result = program(&mut pc).ok();
        pc.finish().map(|()| result)
    }

    /// Opens the window or the script, and the recording.
    pub fn connect(&self, needs: &Needs) -> Result<Connection> {
        self.refuse_overwriting(&[], &[])?;
        let folder = self.data_folder();
        let mut probe = Probe::default();
        let (mut host, head): (Box<dyn Host>, Head) = match &self.script {
            Some(path) => {
                let mut script = open_script(path)?.on_picture(needs.size);
                let head = script.read_head()?;
                probe = script.probe();
                (Box::new(script), head)
            }
            None => {
                // Twice the size suits today's displays, unless there are two screens to show.
                let scale =
                    self.scale.map_or(if needs.size.0 > WIDTH { 1 } else { 2 }, usize::from);
                let screenshots = folder.as_ref().map(|folder| folder.join("screenshots"));
                (
                    Box::new(Window::open(needs.title, needs.size, scale, screenshots)?),
                    Head::default(),
                )
            }
        };
        let seed = self.seed.or(head.seed).unwrap_or_else(|| rand::random::<u32>().into());
        let new_game = self.seed.is_some() || (head.seed.is_some() && !head.resume);
        let store = match (head.stored, folder) {
            (None, Some(folder)) => Store::in_folder(folder),
            (stored, _) => Store::in_memory(stored.unwrap_or_default()),
        };
        if let Some(path) = &self.record {
            let stored = needs.stored.map(|prefix| store.snapshot(prefix));
            let head = Head { seed: Some(seed), resume: !new_game, stored };
            host = Box::new(Recorder::create(path, head, host, probe.clone())?);
        }
        Ok(Connection { host, seed, new_game, store, probe })
    }

    /// Refuses a run that would write over a file that it reads, or write to one file twice.
    /// `inputs` and `outputs` are the command's own; the script, recording and trace are added.
    pub fn refuse_overwriting(
        &self,
        inputs: &[PathBuf],
        outputs: &[&Option<PathBuf>],
    ) -> Result<()> {
        let identity =
            |path: &PathBuf| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        let inputs = Vec::from_iter(inputs.iter().chain(&self.script).filter_map(identity));
        let mut written = Vec::new();
        for output in outputs.iter().copied().chain([&self.record, &self.trace]).flatten() {
            let Some(file) = identity(output) else { continue };
            let name = files::name(output);
            ensure!(!inputs.contains(&file), "{name} is read, and cannot be written to as well");
            ensure!(!written.contains(&file), "{name} cannot hold two outputs at once");
            written.push(file);
        }
        Ok(())
    }

    fn data_folder(&self) -> Option<PathBuf> {
        let usual = || Some(dirs::data_dir()?.join("vgahi")).filter(|_| self.script.is_none());
        self.data_dir.clone().or_else(usual)
    }
}

fn open_script(path: &Path) -> Result<Script> {
    if path == Path::new("-") {
        return Ok(Script::new(Box::new(files::text_reader(io::stdin())), "stdin"));
    }
    let name = files::name(path);
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    Ok(Script::new(Box::new(files::text_reader(file)), &name))
}
