//! One of the two programs: on a thread and a machine of its own, with a channel for a host.
//!
//! A program runs only from an answer of ours to its next wait, and tells what it drew each time
//! that it waits. So what is compared never depends on which thread is faster.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread::{Scope, ScopedJoinHandle};
use std::time::Duration;

use anyhow::{Result, bail};

use crate::bgi::Call;
use crate::bios::clock;
use crate::host::{Event, Host, Stop, View};
use crate::vga::{Palette, Screen, WIDTH};
use crate::{Pc, PowerOff};

/// More calls than the panel has lines for.
const CALLS_KEPT: usize = 16;
/// How long to listen to a program that is working, before the window needs attention.
const PATIENCE: Duration = Duration::from_millis(10);

/// Runs a program to its end. The inner error is the program's own failure, such as a crash.
pub type Main<'a> = Box<dyn FnOnce(&mut Pc) -> Result<Result<()>, PowerOff> + Send + 'a>;

/// A program that is to be compared.
pub struct Entrant<'a> {
    pub name: String,
    pub main: Main<'a>,
    /// Where to write its BGI calls.
    pub trace: Option<&'a Path>,
}

#[derive(PartialEq)]
pub enum Status {
    Working,
    /// It wants an event, and its clock says this.
    Asking(Duration),
    /// It is in a `delay` until this time.
    Delaying(Duration),
    Ended,
    Failed(String),
}

/// What a program's thread tells.
enum News {
    Calls(Vec<Call>),
    Picture { rows: Range<usize>, pixels: Vec<u8>, palette: Box<Palette> },
    Status(Status),
}

/// The comparison's end of the channel, and all that it has heard.
pub struct Side {
    pub name: String,
    pub status: Status,
    pub screen: Screen,
    pub latest_calls: VecDeque<Call>,
    pub call_count: u64,
    /// How many calls the program made in its last burst, between two waits.
    pub newest_calls: usize,
    /// Goes up each time that the program shows something new.
    pub picture_count: u64,
    /// Whether it has wanted input, and found none, since the last event.
    pub has_asked: bool,
    /// Input that came while it was not asking.
    unread: VecDeque<Event>,
    news: Receiver<News>,
    answers: Sender<Event>,
}

impl Side {
    /// Starts the program. It is switched off when the side is dropped; its thread then says
    /// whether its trace was written.
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        Entrant { name, main, trace }: Entrant<'scope>,
        seed: u64,
    ) -> (Self, ScopedJoinHandle<'scope, Result<()>>) {
        let ((teller, news), (answers, listener)) = (mpsc::channel(), mpsc::channel());
        let relay = Relay { news: teller, answers: listener };
        let side = Self {
            name,
            status: Status::Working,
            screen: Screen::new(),
            latest_calls: VecDeque::new(),
            call_count: 0,
            newest_calls: 0,
            picture_count: 0,
            has_asked: false,
            unread: VecDeque::new(),
            news,
            answers,
        };
        (side, scope.spawn(move || relay.run(main, seed, trace)))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Ended | Status::Failed(_))
    }

    /// Keeps an event for the program's next request.
    pub fn give(&mut self, event: Event) {
        if !self.is_over() {
            self.unread.push_back(event);
        }
    }

    /// Lets a waiting program go on, if it has input to read or its clock is behind `now`.
    pub fn release(&mut self, now: Duration) {
        let answer = match self.status {
            Status::Asking(own) => self.unread.pop_front().or_else(|| time_event(own, now)),
            Status::Delaying(end) => (end <= now).then_some(Event::Wait(0)),
            _ => None,
        };
        match answer {
            Some(event) => {
                self.status = Status::Working;
                // A thread that is gone is noticed by `listen`.
                self.answers.send(event).ok();
            }
            None => self.has_asked |= !matches!(self.status, Status::Working | Status::Delaying(_)),
        }
    }

    /// Takes in a piece of news from a working program, and says whether one came soon.
    pub fn listen(&mut self) -> Result<bool> {
        match self.news.recv_timeout(PATIENCE) {
            Ok(News::Calls(calls)) => self.note_calls(calls),
            Ok(News::Picture { rows, pixels, palette }) => {
                self.picture_count += 1;
                self.screen.rows_mut(rows).copy_from_slice(&pixels);
                if *palette != *self.screen.palette() {
                    *self.screen.palette_mut() = *palette;
                }
            }
            Ok(News::Status(status)) => self.status = status,
            Err(RecvTimeoutError::Timeout) => return Ok(false),
            // The thread's result has the reason, and is told in place of this.
            Err(RecvTimeoutError::Disconnected) => bail!("{} was cut off", self.name),
        }
        Ok(true)
    }

    fn note_calls(&mut self, mut calls: Vec<Call>) {
        self.call_count += calls.len() as u64;
        self.newest_calls = calls.len();
        self.latest_calls.extend(calls.drain(calls.len().saturating_sub(CALLS_KEPT)..));
        self.latest_calls.drain(..self.latest_calls.len().saturating_sub(CALLS_KEPT));
    }
}

/// The event that takes a machine's clock from `own` toward `now`, a tick at a time.
fn time_event(own: Duration, now: Duration) -> Option<Event> {
    if clock::next_tick(own) <= now {
        return Some(Event::Tick);
    }
    let ms = now.saturating_sub(own).as_millis() as u32;
    (ms > 0).then_some(Event::Wait(ms))
}

/// The program's end of the channel.
struct Relay {
    news: Sender<News>,
    answers: Receiver<Event>,
}

impl Relay {
    fn run(self, main: Main, seed: u64, trace: Option<&Path>) -> Result<()> {
        let news = self.news.clone();
        let mut pc = Pc::new(Box::new(self), seed);
        if let Some(path) = trace {
            pc.trace_to(path)?;
        }
        let teller = news.clone();
        pc.pass_calls_to(move |calls| {
            _ = teller.send(News::Calls(calls.into_iter().map(|(call, _)| call).collect()))
        });

        let ending = main(&mut pc);
        // `closegraph` wipes the screen, and two empty screens would agree whatever came before.
        if pc.screen().pixels().iter().any(|&pixel| pixel != 0) {
            send_picture(&news, pc.screen_mut());
        }
        pc.finish()?;
        let status = match ending {
            Ok(Err(failure)) => Status::Failed(format!("{failure:#}")),
            _ => Status::Ended,
        };
        news.send(News::Status(status)).ok();
        Ok(())
    }

    fn wait(&self, view: &mut View, status: Status) -> Result<Event, Stop> {
        send_picture(&self.news, view.screens[0]);
        self.news.send(News::Status(status)).ok();
        self.answers.recv().map_err(|_| Stop::Closed)
    }
}

fn send_picture(news: &Sender<News>, screen: &mut Screen) {
    if let Some(rows) = screen.take_dirty() {
        let pixels = screen.pixels()[rows.start * WIDTH..rows.end * WIDTH].to_vec();
        news.send(News::Picture { rows, pixels, palette: Box::new(screen.palette().clone()) }).ok();
    }
}

impl Host for Relay {
    fn next_event(&mut self, view: &mut View) -> Result<Event, Stop> {
        self.wait(view, Status::Asking(view.now))
    }

    fn delay(&mut self, view: &mut View, time: Duration) -> Result<(), Stop> {
        self.wait(view, Status::Delaying(view.now + time)).map(drop)
    }

    /// Shows nothing, because a C program comes here at moments that depend on real time.
    fn serve(&mut self, _view: &mut View) -> Result<bool, Stop> {
        match self.answers.try_recv() {
            Err(TryRecvError::Disconnected) => Err(Stop::Closed),
            _ => Ok(false),
        }
    }
}
