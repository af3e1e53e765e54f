//! A Rust port, made steppable.
//!
//! Compiled code can be neither stopped between calls nor copied. So the port runs on a thread of
//! its own, up to its next wait, and what it does is written down. Stepping reads that recording.
//! Only when the user goes back and gives other input is the port run again, from its start.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::bgi::Call;
use crate::host::{Event, Host, Stop, View};
use crate::vga::Origin;
use crate::{Pc, PowerOff};

/// A call, and where it was made.
pub type Logged = (Call, Origin);

pub type Main = fn(&mut Pc) -> Result<(), PowerOff>;

#[derive(Clone)]
pub enum Entry {
    Call(Logged),
    /// It asked for input, and was given this, or has been given nothing yet.
    Asked(Option<Event>),
    Ended,
}

/// A port and its recording. An entry's position counts from the port's start.
pub struct Port {
    main: Main,
    seed: u64,
    /// The last is `Asked(None)` or `Ended`.
    entries: VecDeque<Entry>,
    /// How many entries have been forgotten, and their events, as runs of the same.
    forgotten: usize,
    early_events: Vec<(Event, usize)>,
    thread: Thread,
}

/// The port is switched off when this is dropped.
struct Thread {
    events: Sender<Event>,
    entries: Receiver<Entry>,
}

impl Port {
    pub fn start(main: Main, seed: u64) -> Self {
        let thread = Thread::start(main, seed);
        let entries = thread.burst().collect();
        Self { main, seed, entries, forgotten: 0, early_events: Vec::new(), thread }
    }

    pub fn entry(&self, position: usize) -> &Entry {
        self.entries.get(position - self.forgotten).unwrap_or(&Entry::Ended)
    }

    /// Answers the request at `position`, so that the entries after it are what comes of `event`.
    pub fn answer(&mut self, position: usize, event: Event) {
        let index = position - self.forgotten;
        match self.entries[index] {
            Entry::Asked(Some(given)) if given == event => return,
            Entry::Asked(None) => {}
            _ => self.run_again_to(index),
        }
        self.entries[index] = Entry::Asked(Some(event));
        self.thread.events.send(event).ok();
        self.entries.extend(self.thread.burst());
    }

    fn run_again_to(&mut self, index: usize) {
        self.entries.truncate(index + 1);
        self.thread = Thread::start(self.main, self.seed);
        let early = self.early_events.iter().flat_map(|&(event, n)| std::iter::repeat_n(event, n));
        let events = early.chain(self.entries.iter().take(index).filter_map(event_of));
        let count = events.filter(|&event| self.thread.events.send(event).is_ok()).count();
        (0..=count).for_each(|_| self.thread.burst().for_each(drop));
    }

    /// How many entries are kept.
    pub fn length(&self) -> usize {
        self.entries.len()
    }

    pub fn forget_before(&mut self, position: usize) {
        let dropped = self.entries.drain(..position - self.forgotten);
        for event in dropped.filter_map(|entry| event_of(&entry)) {
            match self.early_events.last_mut() {
                Some((last, count)) if *last == event => *count += 1,
                _ => self.early_events.push((event, 1)),
            }
        }
        self.forgotten = position;
    }
}

fn event_of(entry: &Entry) -> Option<Event> {
    if let Entry::Asked(event) = entry { *event } else { None }
}

impl Thread {
    fn start(main: Main, seed: u64) -> Self {
        let ((events, listener), (teller, entries)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let mut pc = Pc::new(Box::new(Relay { teller: teller.clone(), listener }), seed);
            let calls = teller.clone();
            pc.pass_calls_to(move |log| {
                log.into_iter().for_each(|c| _ = calls.send(Entry::Call(c)))
            });
            main(&mut pc).ok();
            pc.finish().ok();
            teller.send(Entry::Ended).ok();
        });
        Self { events, entries }
    }

    /// What the port does up to its next wait, or its end.
    fn burst(&self) -> impl Iterator<Item = Entry> {
        let mut is_done = false;
        std::iter::from_fn(move || {
            let entry = if is_done { None } else { self.entries.recv().ok() };
            is_done = !matches!(entry, Some(Entry::Call(_)));
            entry
        })
    }
}

/// The port's end of the channels.
struct Relay {
    teller: Sender<Entry>,
    listener: Receiver<Event>,
}

impl Host for Relay {
    fn next_event(&mut self, _view: &mut View) -> Result<Event, Stop> {
        self.teller.send(Entry::Asked(None)).ok();
        self.listener.recv().map_err(|_| Stop::Closed)
    }

    /// No lesson calls `delay`.
    fn delay(&mut self, _view: &mut View, _time: Duration) -> Result<(), Stop> {
        Ok(())
    }

    fn serve(&mut self, _view: &mut View) -> Result<bool, Stop> {
        Ok(false)
    }
}
