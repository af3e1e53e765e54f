//! The options of everything that can open a window, and the machine that they describe.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files;
use crate::host::recorder::Recorder;
use crate::host::script::{Head, Script};
use crate::host::sound::Sound;
use crate::host::window::{self, LARGEST_SCALE, Window};
use crate::host::{Host, Probe};
use crate::pc::{Pc, PowerOff};
use crate::store::Store;
use crate::vga::{HEIGHT, WIDTH};

#[derive(clap::Args)]
#[command(next_help_heading = "Window and input")]
pub struct MachineArgs {
    /// Start a new game from this seed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Window size, in whole multiples of 640x480 [default: the last size, or the largest that fits]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=LARGEST_SCALE as i64))]
    scale: Option<u8>,
    /// Show only whole multiples of 640x480, rather than fill the window
    #[arg(long)]
    whole_pixels: bool,
    /// Play no sound
    #[arg(long)]
    mute: bool,
    /// Save what the speaker plays in this file
    #[arg(long, value_name = "OUT.wav")]
    sound: Option<PathBuf>,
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
    /// The size in pixels of what it shows first.
    pub size: (usize, usize),
    /// The beginning of the names of the stored files that it reads, which a recording must carry.
    pub stored: Option<&'a str>,
    /// How many times as fast as real time the machine's clock runs in a window.
    pub turbo: u32,
    /// Even without a script it gets no window, but ticks without end.
    pub windowless: bool,
}

impl<'a> Needs<'a> {
    /// One screen, and no stored files.
    pub fn screen(title: &'a str) -> Self {
        Self { title, size: (WIDTH, HEIGHT), stored: None, turbo: 1, windowless: false }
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
        let folder = self.data_folder(needs);
        let mut sound = Sound::default();
        if let Some(path) = &self.sound {
            sound = sound.saved_in(path)?;
        }
        let script = self.script.as_deref().map(Script::open).transpose()?;
        let (mut host, head, probe): (Box<dyn Host>, _, _) = match script
            .or_else(|| needs.windowless.then(Script::endless))
        {
            Some(script) => {
                let mut script = script.with_sound(sound);
                let (head, probe) = (script.read_head()?, script.probe());
                (Box::new(script), head, probe)
            }
            None => (Box::new(self.open_window(needs, sound)?), Head::default(), Probe::default()),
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
    /// `inputs` and `outputs` are the command's own; the script, recording, sound and trace are added.
    pub fn refuse_overwriting(
        &self,
        inputs: &[PathBuf],
        outputs: &[&Option<PathBuf>],
    ) -> Result<()> {
        let identity =
            |path: &PathBuf| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        let inputs = Vec::from_iter(inputs.iter().chain(&self.script).filter_map(identity));
        let mut written = Vec::new();
        for output in
            outputs.iter().copied().chain([&self.record, &self.sound, &self.trace]).flatten()
        {
            let Some(file) = identity(output) else { continue };
            let name = files::name(output);
            ensure!(!inputs.contains(&file), "{name} is read, and cannot be written to as well");
            ensure!(!written.contains(&file), "{name} cannot hold two outputs at once");
            written.push(file);
        }
        Ok(())
    }

    fn open_window(&self, needs: &Needs, sound: Sound) -> Result<Window> {
        let data_folder = self.data_folder(needs);
        let mut store = data_folder.clone().map(Store::in_folder).unwrap_or_default();
        // A window that was shaped for the one would be wrong for the other.
        let file = if needs.size == (WIDTH, HEIGHT) { "window" } else { "study-window" };
        let options = window::Options {
            picture: needs.size,
            scale: self.scale.map(usize::from),
            whole_pixels: self.whole_pixels || store.peek_settings().whole_pixels,
            remembered: store.load(file),
            remember: match self.scale {
                Some(_) => Box::new(drop),
                None => Box::new(move |size| store.save(file, size)),
            },
            turbo: needs.turbo,
            data_folder,
        };
        Window::open(needs.title, options, if self.mute { sound } else { sound.aloud(needs.turbo) })
    }

    fn data_folder(&self, needs: &Needs) -> Option<PathBuf> {
        let has_window = self.script.is_none() && !needs.windowless;
        self.data_dir.clone().or_else(|| files::data_folder().filter(|_| has_window))
    }
}
