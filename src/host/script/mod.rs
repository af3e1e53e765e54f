//! The host without a window: input comes from a script, and time is virtual.

mod exposure;
mod line;

use std::collections::{BTreeMap, VecDeque};
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::sound::Sound;
use super::{Event, Host, Picture, Probe, Stop, View};
use crate::files::{self, MB};
use exposure::Exposure;
use line::{HeadLine, Line};

/// Room for a recording's `stored` lines, which each hold a whole file.
const LONGEST_LINE: u64 = 128 * MB;

/// How a run begins, as the lines at the head of a script give it.
#[derive(Default)]
pub struct Head {
    pub seed: Option<u64>,
    /// Whether an unfinished game goes on in spite of the seed.
    pub resume: bool,
    /// The files of the data folder, by name. A recording has them, and is replayed on them alone.
    pub stored: Option<BTreeMap<String, String>>,
}

impl Head {
    pub(super) fn write(self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", HeadLine::Recording)?;
        if let Some(seed) = self.seed {
            writeln!(out, "{}", HeadLine::Seed { seed, resume: self.resume })?;
        }
        let mut stored = self.stored.into_iter().flatten();
        stored.try_for_each(|(name, text)| writeln!(out, "{}", HeadLine::Stored { name, text }))
    }
}

/// How often the program has looked for each thing since its last event. A recording notes at which
/// look it was found.
#[derive(Default)]
pub(super) struct Looks {
    pub for_cancel: u64,
    pub for_break: u64,
}

pub struct Script {
    source: BufReader<Box<dyn Read>>,
    /// Its lines are written as they are wanted, so reading too far ahead may wait for ever.
    is_live: bool,
    /// After its last line, ticks go on.
    is_endless: bool,
    name: String,
    /// The size of the picture that is shown in the place of the screen.
    picture: Option<(usize, usize)>,
    lines_read: u64,
    /// Lines that have been read and are still to be played.
    ahead: VecDeque<Line>,
    looks: Looks,
    break_pressed: bool,
    exposure: Exposure,
    sound: Sound,
    probe: Probe,
    is_recording: bool,
    /// A bad line that was met in looking ahead, and is reported when its turn comes.
    fault: Option<anyhow::Error>,
    /// A script has a clipboard of its own, and never touches the desktop's.
    clipboard: Option<String>,
}

impl Script {
    /// The script in a file; `-` is stdin.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self { is_live: true, ..Self::new(Box::new(io::stdin()), "stdin") });
        }
        let name = files::name(path);
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { is_live: !path.is_file(), ..Self::new(Box::new(file), &name) })
    }

    /// A script of nothing but ticks, without end.
    pub fn endless() -> Self {
        Self { is_endless: true, ..Self::new(Box::new(io::empty()), "") }
    }

    /// `name` is what to call it in messages.
    pub fn new(source: Box<dyn Read>, name: &str) -> Self {
        Self {
            source: BufReader::new(Box::new(files::text_reader(source))),
            is_live: false,
            is_endless: false,
            name: name.to_owned(),
            picture: None,
            lines_read: 0,
            ahead: VecDeque::new(),
            looks: Looks::default(),
            break_pressed: false,
            exposure: Exposure::default(),
            sound: Sound::default(),
            probe: Probe::default(),
            is_recording: false,
            fault: None,
            clipboard: None,
        }
    }

    pub fn with_sound(self, sound: Sound) -> Self {
        Self { sound, ..self }
    }

    /// The handle through which the program answers this script.
    pub fn probe(&self) -> Probe {
        self.probe.clone()
    }

    pub fn read_head(&mut self) -> Result<Head> {
        let mut head = Head::default();
        loop {
            match self.next_line()? {
                Some(Line::Head(HeadLine::Recording)) => {
                    self.is_recording = true;
                    head.stored.get_or_insert_default();
                }
                Some(Line::Head(HeadLine::Seed { seed, resume })) => {
                    (head.seed, head.resume) = (Some(seed), resume);
                }
                Some(Line::Head(HeadLine::Stored { name, text })) => {
                    head.stored.get_or_insert_default().insert(name, text);
                }
                other => {
                    self.ahead.extend(other);
                    return Ok(head);
                }
            }
        }
    }

    fn next_line(&mut self) -> Result<Option<Line>> {
        if let Some(line) = self.ahead.pop_front() {
            return Ok(Some(line));
        }
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        loop {
            self.lines_read += 1;
            let text = files::read_line(&mut self.source, LONGEST_LINE);
            let Some(text) = text.with_context(|| self.place())? else {
                return Ok(self.is_endless.then_some(Line::Events(Event::Tick, 1)));
            };
            if let Some(line) = line::parse(&text).with_context(|| self.place())? {
                return Ok(Some(line));
            }
        }
    }

    /// Takes the next line if it is one that is `wanted`.
    fn next_line_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        match self.next_line() {
            Ok(Some(line)) if wanted(&line) => return Some(line),
            Ok(Some(line)) => self.ahead.push_front(line),
            Ok(None) => {}
            Err(error) => self.fault = Some(error),
        }
        None
    }

    fn place(&self) -> String {
        format!("{}, line {}", self.name, self.lines_read)
    }

    /// Carries out a line, and returns its event if it has one.
    fn play(&mut self, line: Line, view: &View) -> Result<Option<Event>> {
        let size = self.picture.unwrap_or(view.screens[0].size());
        line.check_within(size).with_context(|| self.place())?;
        match line {
            Line::Events(_, 0) | Line::Cancel(_) | Line::Break(_) | Line::Found(_) => {}
            Line::Events(event, times) => {
                if times > 1 {
                    self.ahead.push_front(Line::Events(event, times - 1));
                }
                self.exposure.begin_after(event);
                return Ok(Some(event));
            }
            Line::Click { x, y, button } => {
                self.queue([Event::Move { x, y }, Event::Press(button), Event::Release(button)]);
            }
            Line::Type(keys) => self.queue(keys.into_iter().map(Event::Key)),
            Line::CtrlBreak => {
                self.break_pressed = true;
                return Ok(Some(Event::Wait(0)));
            }
            Line::Shot(path) => {
                let png = self.exposure.screen().unwrap_or(view.screens[0]).to_png();
                let fault = || format!("{}: cannot write {}", self.place(), files::name(&path));
                files::replace(&path, &png).with_context(fault)?;
            }
            Line::Ask(question) => {
                let Some(answer) = self.probe.ask(question) else {
                    self.ahead.push_front(Line::Ask(question));
                    return Ok(Some(Event::Wait(0)));
                };
                writeln!(io::stdout(), "{answer}")?;
            }
            Line::Clipboard(None) => {
                writeln!(io::stdout(), "{}", serde_json::json!(self.clipboard))?
            }
            Line::Clipboard(text) => self.clipboard = text,
            Line::Head(_) => bail!("{}: this line belongs at the head of the script", self.place()),
        }
        Ok(None)
    }

    fn queue(&mut self, events: impl IntoIterator<Item = Event>) {
        self.ahead.extend(events.into_iter().map(|event| Line::Events(event, 1)));
    }

    /// Says so if the program has ended with a `shot` still to come.
    fn tell_of_skipped_shot(&mut self) {
        if self.is_live {
            let arrived = io::Cursor::new(self.source.buffer().to_vec());
            self.source = BufReader::new(Box::new(arrived));
        }
        self.is_endless = false;
        while let Ok(Some(line)) = self.next_line() {
            if let Line::Shot(path) = line {
                let (place, name) = (self.place(), files::name(&path));
                return files::warn(&format!(
                    "{place}: the program had ended, so {name} was not saved"
                ));
            }
        }
    }
}

impl Host for Script {
    fn next_event(&mut self, view: &mut View) -> Result<Event, Stop> {
        self.sound.hear(view.now, view.tones);
        self.looks = Looks::default();
        loop {
            let line = self.next_line()?.ok_or(Stop::Closed)?;
            if let Some(event) = self.play(line, view)? {
                return Ok(event);
            }
        }
    }

    fn delay(&mut self, view: &mut View, time: Duration) -> Result<(), Stop> {
        self.sound.hear(view.now, view.tones);
        self.sound.last_until(view.now + time);
        self.exposure.delay(view.screens[0], time);
        Ok(())
    }

    fn serve(&mut self, view: &mut View) -> Result<bool, Stop> {
        self.sound.hear(view.now, view.tones);
        self.looks.for_cancel += 1;
        let cancel = Line::Cancel(self.looks.for_cancel);
        let cancelled = self.next_line_if(|line| *line == cancel).is_some();
        self.fault.take().map_or(Ok(cancelled), |fault| Err(fault.into()))
    }

    fn take_break(&mut self) -> bool {
        self.looks.for_break += 1;
        let recorded = Line::Break(self.looks.for_break);
        std::mem::take(&mut self.break_pressed)
            || (self.is_recording && self.next_line_if(|line| *line == recorded).is_some())
    }

    fn show(&mut self, picture: Option<&Picture>) {
        self.picture = picture.map(Picture::size);
    }

    fn copy(&mut self, text: &str) -> bool {
        self.clipboard = Some(text.to_owned());
        true
    }

    fn paste(&mut self) -> Option<String> {
        self.clipboard.clone()
    }

    fn is_replay(&self) -> bool {
        self.is_recording
    }

    fn recall(&mut self) -> Option<String> {
        if !self.is_recording {
            return None;
        }
        match self.next_line_if(|line| matches!(line, Line::Found(_)))? {
            Line::Found(fact) => Some(fact),
            _ => None,
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.tell_of_skipped_shot();
        self.sound.finish()
    }
}
