//! All that the user has in front of them: the programs, the panes that show them, and what each
//! key and click does.

mod draw;
mod keys;
mod mouse;
mod navigation;
mod state;
mod stepping;

use std::collections::BTreeSet;

use anyhow::Result;

use super::run::{Cancel, Debugger, Goal};
use super::subject::{Subject, Traces};
use super::text::Location;
use super::view::editor::Editor;
use super::view::layout::{LEAST_ROOM, Layout, Pane, View};
use super::view::popup::{Popup, Reply};
use super::view::reader::Reader;
use super::view::screen::Drawn;
use super::view::variables::Variables;
use crate::host::Event;
use crate::lessons::TWINS;
use crate::prelude::*;
use crate::ui::{self, Rect};
use keys::Command;

const LARGEST_ROOM: usize = 8192;

/// Why the desk wants no more events.
#[derive(Clone, Copy)]
pub enum Exit {
    Leave,
    /// This side is to run by itself, after which the desk is served again.
    RunAlone(usize),
}

/// What can be chosen from a list.
#[derive(Clone, Copy)]
enum Choice {
    Line(usize, Location),
    Lesson(usize),
}

/// What is pointed out on the screens.
#[derive(Clone, Copy)]
enum Highlight {
    /// A pixel of this side that has been clicked.
    Pixel(usize, usize, usize),
    /// What the cursor's line on this side has drawn.
    Line(usize, Drawn),
}

enum Message {
    Plain(String),
    Alarm(String),
}

pub struct Desk {
    pub subject: Subject,
    pub debugger: Debugger,
    pub view: View,
    pub room: Rect,
    /// Whether the picture is out of date, for more than the programs' running on.
    pub is_changed: bool,
    /// Whether any key leaves once the programs have ended, as in `compare`.
    pub leaves_at_end: bool,
    seed: u64,
    traces: Traces,
    focus: Pane,
    editors: [Editor; 2],
    reader: Reader,
    variables: Variables,
    /// The call whose line and variables are shown; 0 is the innermost.
    frame: usize,
    highlight: Option<Highlight>,
    popup: Option<Popup<Choice>>,
    /// The text to find and, while it is being typed, where the search began.
    sought: String,
    search_start: Option<Location>,
    message: Option<Message>,
    mouse: (i32, i32),
    /// The pane whose scroll bar is held.
    dragged: Option<Pane>,
}

impl Desk {
    /// The programs are stopped before the C's first statement.
    pub fn new(
        subject: Subject,
        view: View,
        room: Rect,
        seed: u64,
        traces: Traces,
    ) -> Result<Self> {
        let mut desk = Self {
            debugger: Debugger::new(subject.start(seed, &traces)?),
            subject,
            view,
            room,
            is_changed: true,
            leaves_at_end: false,
            seed,
            traces,
            focus: Pane::Source(0),
            editors: Default::default(),
            reader: Reader::default(),
            variables: Variables::default(),
            frame: 0,
            highlight: None,
            popup: None,
            sought: String::new(),
            search_start: None,
            message: None,
            mouse: (0, 0),
            dragged: None,
        };
        desk.show_new_subject();
        Ok(desk)
    }

    pub fn is_running(&self) -> bool {
        self.debugger.goal.is_some()
    }

    fn layout(&self) -> Layout {
        let count = self.subject.listings.len();
        let sides =
            if self.view == View::Read { self.reader.sides(count) } else { (0..count).collect() };
        Layout::new(self.view, self.room, &sides)
    }

    /// The window of a pane of the debugging view, whichever view is shown.
    fn window(&self, pane: Pane) -> Rect {
        let sides = Vec::from_iter(0..self.subject.listings.len());
        Layout::new(View::Debug, self.room, &sides).area(pane).unwrap_or(self.room)
    }

    /// The window of variables, brought up to date.
    fn variables(&mut self) -> &mut Variables {
        if let Some(process) = self.debugger.pair().c().process() {
            self.variables.update(process, self.frame, &self.subject.listings[0]);
        }
        &mut self.variables
    }

    fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message::Plain(text.into()));
    }

    fn alarm(&mut self, error: &anyhow::Error) {
        self.message = Some(Message::Alarm(format!("{error:#}")));
    }

    pub fn take(&mut self, event: Event, cancel: Cancel) -> Option<Exit> {
        match event {
            Event::Key(key) | Event::KeyDown(key) => return self.press(key, event, cancel),
            Event::KeyUp(_) | Event::Modifier { .. } | Event::Wait(_) => self.pass_on(event),
            Event::Tick if self.subject.was_saved() => self.build_again(),
            Event::Tick => self.pass_on(event),
            Event::Move { x, y } => self.move_mouse(x, y),
            Event::Press(button) => return self.click(button, cancel),
            Event::Release(_) => self.release(event),
            Event::Wheel(notches) => self.turn_wheel(notches),
            Event::Resize { width, height } => self.resize(width, height),
            Event::FocusLost => {}
        }
        None
    }

    /// Gives the programs an event, if they are running.
    fn pass_on(&mut self, event: Event) {
        if self.is_running() && !self.debugger.pair().is_over() {
            self.debugger.pending.push_back(event);
        }
    }

    fn press(&mut self, key: Key, event: Event, cancel: Cancel) -> Option<Exit> {
        self.is_changed = true;
        if let Some(popup) = &mut self.popup {
            let reply = popup.press(key, self.room);
            self.close_popup(reply);
        } else if self.search_start.is_some() {
            self.type_search(key);
        } else if let Some(command) = self.command_of(key) {
            return self.obey(command, cancel);
        } else if self.debugger.pair().is_over() && self.view == View::Screens {
            return (self.leaves_at_end || key == VK_ESC).then_some(Exit::Leave);
        } else if self.is_running() {
            self.pass_on(event);
        } else if self.view == View::Screens || matches!(self.focus, Pane::Screen(_)) {
            self.type_ahead(key);
        } else if key == VK_ESC {
            let (highlight, sought) = (self.highlight.take(), std::mem::take(&mut self.sought));
            self.message = None;
            return (highlight.is_none() && sought.is_empty()).then_some(Exit::Leave);
        } else if !self.press_in_pane(key) && self.view == View::Debug {
            self.type_ahead(key);
        }
        None
    }

    fn close_popup(&mut self, reply: Reply<Choice>) {
        match reply {
            Reply::Open => return,
            Reply::Closed => {}
            Reply::Chosen(Choice::Line(side, at)) => self.jump(side, at),
            Reply::Chosen(Choice::Lesson(index)) => self.open_lesson(index),
        }
        self.popup = None;
    }

    fn obey(&mut self, command: Command, cancel: Cancel) -> Option<Exit> {
        if !matches!(command, Command::Show(View::Debug | View::Screens)) {
            self.stop();
        }
        self.message = None;
        match command {
            Command::Forward(stride) => self.go_forward(stride),
            Command::Back(stride) => self.go_back(stride, cancel),
            Command::Stop => {}
            Command::Restart => self.restart(),
            Command::Mark => self.mark(),
            Command::FirstDifference => self.go_to_first_difference(cancel),
            Command::Functions => self.list_functions(),
            Command::Find => self.begin_search(),
            Command::FindAgain => self.find_again(),
            Command::Open => self.list_files(),
            Command::Lesson(index) => self.open_lesson(index),
            Command::LaterLesson(by) => {
                self.open_lesson((self.subject.lesson().unwrap_or(0) + by) % TWINS.len());
            }
            Command::Show(view) => self.change_view(view),
            Command::NextPane => self.next_pane(),
            Command::Help => self.popup = Some(Popup::text("Help", include_str!("help.txt"))),
            Command::RunAlone(side) => return Some(Exit::RunAlone(side)),
            Command::Leave => return Some(Exit::Leave),
        }
        None
    }

    fn resize(&mut self, width: usize, height: usize) {
        let fit = |length: usize, least: i32| (length.min(LARGEST_ROOM) as i32).max(least);
        self.room = Rect::new(0, 0, fit(width, LEAST_ROOM.width), fit(height, LEAST_ROOM.height));
        self.is_changed = true;
        for side in 0..self.subject.listings.len() {
            self.move_cursor(side, self.editors[side].cursor);
        }
    }

    fn open_lesson(&mut self, index: usize) {
        if self.replace_subject(Subject::of_lesson(&TWINS[index])).is_some() {
            self.show_new_subject();
        }
    }

    /// Starts other programs, and returns those that they replace.
    fn replace_subject(&mut self, subject: Subject) -> Option<Subject> {
        match subject.start(self.seed, &self.traces) {
            Ok(pair) => self.debugger = Debugger::new(pair),
            Err(error) => {
                self.alarm(&error);
                return None;
            }
        }
        Some(std::mem::replace(&mut self.subject, subject))
    }

    fn show_new_subject(&mut self) {
        let files = [0, 1].map(|side| self.subject.main_file(side));
        self.reader = Reader::new(&self.subject.listings, files).with_columns_of(&self.reader);
        (self.editors, self.focus) = (Default::default(), Pane::Source(0));
        self.variables = Variables::default();
        self.show_place();
        self.message = self.subject.first_warning().map(Message::Plain);
    }

    /// The old programs stay until the new ones build.
    fn build_again(&mut self) {
        let was_comparing =
            self.view == View::Screens && self.debugger.goal == Some(Goal::Breakpoint);
        self.stop();
        (self.is_changed, self.search_start) = (true, None);
        let subject = match self.subject.build_again() {
            Ok(subject) => subject,
            Err(error) => {
                let errors = ui::wrap(&format!("{error:#}"), self.room.columns() - 6).join("\n");
                self.popup = Some(Popup::text("It does not build", &errors));
                let text = "What was saved does not build. This is still the program from before.";
                self.message = Some(Message::Alarm(text.to_owned()));
                return;
            }
        };
        let (breakpoints, cursor) = (self.debugger.breakpoints.clone(), self.editors[0]);
        let Some(old) = self.replace_subject(subject) else { return };
        self.popup = None;
        self.show_new_subject();
        let moved = |at| self.subject.listings[0].location_after_edit(&old.listings[0], at);
        let stops = breakpoints.into_iter().filter_map(|at| self.subject.stopping_line(moved(at)?));
        let (breakpoints, cursor) = (BTreeSet::from_iter(stops), moved(cursor.cursor));
        self.debugger.breakpoints = breakpoints;
        cursor.into_iter().for_each(|at| self.jump(0, at));
        let advice =
            self.subject.first_warning().unwrap_or("F9 runs it from the start.".to_owned());
        self.say(format!("Built again, with its breakpoints. {advice}"));
        if was_comparing {
            self.run_on();
        }
    }
}
