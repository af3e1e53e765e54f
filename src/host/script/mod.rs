//! The host without a window: input comes from a script, and time is virtual.

mod line;

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, BufRead, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::{Event, Host, Picture, Probe, Question, Stop, View};
use crate::files::{self, MB};
use crate::vga::{HEIGHT, WIDTH};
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

pub struct Script {
    source: Box<dyn BufRead>,
    /// What to call the script in messages.
    name: String,
    /// The width and height of the picture that the mouse moves on.
    size: (usize, usize),
    lines_read: u64,
    /// Lines that have been read and are still to be played.
    ahead: VecDeque<Line>,
    serves_since_event: u64,
    probe: Probe,
    is_recording: bool,
    /// A bad line that was met in looking ahead, and is reported when its turn comes.
    fault: Option<anyhow::Error>,
    /// A script has a clipboard of its own, and never touches the desktop's.
    clipboard: Option<String>,
}

impl Script {
    pub fn new(source: Box<dyn BufRead>, name: &str) -> Self {
        let (name, size) = (name.to_owned(), (WIDTH, HEIGHT));
        Self {
            source,
            name,
            size,
            lines_read: 0,
            ahead: VecDeque::new(),
            serves_since_event: 0,
            probe: Probe::default(),
            is_recording: false,
            fault: None,
            clipboard: None,
        }
    }

    /// For a picture that is not a single screen.
    pub fn on_picture(self, size: (usize, usize)) -> Self {
        Self { size, ..self }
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
            let Some(text) = text.with_context(|| self.place())? else { return Ok(None) };
            if let Some(line) = line::parse(&text, self.size).with_context(|| self.place())? {
                return Ok(Some(line));
            }
        }
    }

    fn place(&self) -> String {
        format!("{}, line {}", self.name, self.lines_read)
    }
}

impl Host for Script {
    fn next_event(&mut self, view: &mut View) -> Result<Event, Stop> {
        self.serves_since_event = 0;
        loop {
            match self.next_line()?.ok_or(Stop::Closed)? {
                Line::Events(_, 0) | Line::Cancel(_) | Line::Found(_) => {}
                Line::Events(event, times) => {
                    if times > 1 {
                        self.ahead.push_front(Line::Events(event, times - 1));
                    }
                    return Ok(event);
                }
                Line::Click { x, y, button } => {
                    let events =
                        [Event::Move { x, y }, Event::Press(button), Event::Release(button)];
                    self.ahead.extend(events.map(|event| Line::Events(event, 1)));
                }
                Line::Shot(path) => files::replace(&path, &view.screens[0].to_png())
                    .with_context(|| format!("{}: cannot write {path:?}", self.place()))?,
                Line::Type(keys) => {
                    self.ahead.extend(keys.into_iter().map(|key| Line::Events(Event::Key(key), 1)));
                }
                Line::Ask(question) => {
                    let Some(mut answer) = self.probe.ask(question) else {
                        self.ahead.push_front(Line::Ask(question));
                        return Ok(Event::Wait(0));
                    };
                    if question == Question::State && answer == serde_json::json!({ "game": null })
                    {
                        answer = (view.state)();
                    }
                    writeln!(io::stdout(), "{answer}")?;
                }
                Line::Clipboard(None) => {
                    writeln!(io::stdout(), "{}", serde_json::json!(self.clipboard))?;
                }
                Line::Clipboard(text) => self.clipboard = text,
                Line::Head(_) => {
                    Err(anyhow!("{}: this line belongs at the head of the script", self.place()))?;
                }
            }
        }
    }

    fn delay(&mut self, _view: &mut View, _time: Duration) -> Result<(), Stop> {
        Ok(())
    }

    fn serve(&mut self, _view: &mut View) -> Result<bool, Stop> {
        self.serves_since_event += 1;
        match self.next_line()? {
            Some(Line::Cancel(nth)) if nth == self.serves_since_event => return Ok(true),
            Some(line) => self.ahead.push_front(line),
            None => {}
        }
        Ok(false)
    }

    fn show(&mut self, picture: Option<&Picture>) {
        self.size = picture.map_or((WIDTH, HEIGHT), |picture| (picture.width, picture.height));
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
        match self.next_line() {
            Ok(Some(Line::Found(fact))) => return Some(fact),
            Ok(Some(line)) => self.ahead.push_front(line),
            Ok(None) => {}
            Err(error) => self.fault = Some(error),
        }
        None
    }
}
