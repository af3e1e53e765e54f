//! Running and stopping, in both directions, and saying where that has led.

use super::keys::Stride;
use super::{Desk, Highlight, Message};
use crate::bios::{Key, layout};
use crate::host::Event;
use crate::study::run::{Cancel, Goal, Logged, Progress, Reason, Side, Status};
use crate::study::text::{Location, pairing};
use crate::study::view::layout::{Pane, View};

/// Of an endless recursion, only so many calls are listed.
const MOST_FRAMES: usize = 1000;

impl Desk {
    /// Runs the programs, if they are running, until they stop or the host is needed.
    pub fn run(&mut self) -> Progress {
        self.debugger.stops_at_mistakes = self.view == View::Debug;
        let progress = self.debugger.run();
        if let Progress::Stopped(reason) = &progress {
            self.arrive(reason.clone());
        }
        progress
    }

    pub fn run_on(&mut self) {
        self.go_forward(Stride::ToBreakpoint);
    }

    pub fn stop(&mut self) {
        if self.debugger.goal.take().is_some() {
            self.arrive(Reason::Key);
        }
    }

    fn goal(&mut self, stride: Stride) -> Option<Goal> {
        let pair = self.debugger.pair();
        let process = pair.c().process()?;
        Some(match stride {
            Stride::Into => Goal::Into { from_interrupt: process.in_interrupt() },
            // From a caller's line, this runs until the calls above it have returned.
            Stride::Over => Goal::Over {
                depth: process
                    .activations()
                    .nth(self.frame)
                    .map_or(usize::MAX, |frame| frame.depth),
            },
            Stride::ToCursor => Goal::Line(self.cursor_line()?),
            Stride::ToBreakpoint => Goal::Breakpoint,
            Stride::OneTick => Goal::Tick(pair.moment().ticks + 1),
            Stride::ToDrawing => Goal::Drawing,
            Stride::ToDifference => Goal::Parting,
        })
    }

    pub(super) fn go_forward(&mut self, stride: Stride) {
        if let Some(goal) = self.goal(stride) {
            self.leave_place();
            self.debugger.start(goal);
        }
    }

    pub(super) fn go_back(&mut self, stride: Stride, cancel: Cancel) {
        if let Some(goal) = self.goal(stride) {
            self.leave_place();
            let reason = self.debugger.go_back(goal, cancel);
            self.arrive(reason);
        }
    }

    pub(super) fn restart(&mut self) {
        match self.subject.start(self.seed, &self.traces) {
            Ok(pair) => self.debugger.restart(pair),
            Err(error) => self.alarm(&error),
        }
        self.variables.forget();
        self.show_place();
    }

    /// A key for the programs while they are stopped. Beside the screens it is acted on at once,
    /// with no time passing.
    pub(super) fn type_ahead(&mut self, key: Key) {
        let is_in_past = self.debugger.history.is_in_past();
        self.debugger.pending.push_back(Event::Key(key));
        if self.view == View::Screens {
            return self.debugger.start(Goal::Tick(0));
        }
        let name = layout::name_of(key).unwrap_or_else(|| format!("{:#06x}", key.0));
        let after = if is_in_past { ", in place of what happened from here on" } else { "" };
        self.say(format!("The key '{name}' goes to the program when it runs on{after}."));
    }

    fn leave_place(&mut self) {
        if let Some(process) = self.debugger.pair().c().process() {
            self.variables.remember(process);
        }
        (self.frame, self.highlight) = (0, None);
    }

    fn arrive(&mut self, reason: Reason) {
        self.show_place();
        let listing = &self.subject.listings[0];
        self.message = match (reason, self.debugger.pair().c().status()) {
            (Reason::Mistake(text), _) => Some(Message::Alarm(text)),
            (_, Status::Failed(text)) => Some(Message::Alarm(text.clone())),
            (Reason::Watch { name, values: [old, new], at }, _) => {
                let place = listing.label(at);
                Some(Message::Plain(format!("{place} changes {name} from {old} to {new}.")))
            }
            (Reason::Start, _) => {
                Some(Message::Plain("There is no going further back.".to_owned()))
            }
            _ => None,
        };
        // At a stop, the user may want to look at what the program has written.
        if let Err(error) = self.debugger.history.pair.sides.iter_mut().try_for_each(Side::flush) {
            self.alarm(&error);
        }
    }

    /// Turns both sources to where the programs are.
    pub(super) fn show_place(&mut self) {
        (self.is_changed, self.highlight, self.frame) = (true, None, 0);
        self.debugger.difference();
        self.show_frame();
    }

    pub(super) fn show_frame(&mut self) {
        let Some(&(_, at)) = self.frames().get(self.frame) else { return };
        self.move_cursor(0, at);
        if !self.subject.is_pair() {
            return;
        }
        let [c, other] = [0, 1].map(|side| &self.subject.listings[side]);
        let twin = c.function_at(at).and_then(|function| pairing::twin(function, c, other));
        match self.next_line(1).filter(|&call| twin.is_none_or(|twin| twin.holds(call))) {
            Some(call) => self.move_level(1, call),
            None => self.follow(0),
        }
    }

    /// The calls in progress, from the innermost out: each function, and the line that it is on.
    pub(super) fn frames(&self) -> Vec<(String, Location)> {
        let frames = self
            .debugger
            .pair()
            .c()
            .process()
            .map(|process| process.activations().take(MOST_FRAMES));
        frames
            .into_iter()
            .flatten()
            .map(|frame| (frame.name().to_owned(), frame.place.into()))
            .collect()
    }

    /// The line that a side is about to run or, in a port, that of its next call.
    pub(super) fn next_line(&self, side: usize) -> Option<Location> {
        self.debugger.pair().sides.get(side)?.location()
    }

    /// The line of the C that the cursor means, or else it says why there is none.
    fn cursor_line(&mut self) -> Option<Location> {
        let is_in_c = self.focus != Pane::Source(1);
        let line = self.subject.stopping_line(self.editors[0].cursor).filter(|_| is_in_c);
        match line {
            None if is_in_c => self.say("No statement is on this line, or after it in a function."),
            None => {
                self.say("A run stops on lines of the program on the left. This one follows it.")
            }
            Some(_) => {}
        }
        line
    }

    pub(super) fn mark(&mut self) {
        if self.focus == Pane::Variables {
            return self.toggle_watch();
        }
        let Some(line) = self.cursor_line() else { return };
        if !self.debugger.breakpoints.remove(&line) {
            self.debugger.breakpoints.insert(line);
        }
    }

    fn toggle_watch(&mut self) {
        let Some(watch) = self.variables().watch_on_chosen() else { return };
        let watches = &mut self.debugger.watches;
        if let Some(index) = watches.iter().position(|known| known.variable == watch.variable) {
            watches.remove(index);
            return;
        }
        let text = format!("F9 and Shift+F9 now stop where {} changes.", watch.name);
        watches.push(watch);
        self.say(text);
    }

    /// Turns both sources to the lines that drew a pixel.
    pub(super) fn ask_pixel(&mut self, side: usize, x: usize, y: usize) {
        self.stop();
        self.change_view(View::Debug);
        (self.highlight, self.focus) = (Some(Highlight::Pixel(side, x, y)), Pane::Source(0));
        let mut places = Vec::new();
        for side in 0..self.subject.listings.len() {
            let Some(origin) = self.debugger.pair().sides[side].screen().origin(x, y) else {
                continue;
            };
            places.push(self.subject.listings[side].label(origin.into()));
            if side == 0 {
                self.move_cursor(0, origin.into())
            } else {
                self.move_level(1, origin.into())
            }
        }
        self.say(match places.is_empty() {
            true => format!("Nothing has drawn ({x},{y}) since the screen was cleared."),
            false => {
                format!("({x},{y}) was drawn by {}. Enter goes back to then.", places.join(" and "))
            }
        });
    }

    /// Goes back to just before the pixel that was asked about was drawn.
    pub(super) fn go_to_drawing(&mut self, side: usize, x: usize, y: usize) {
        let origin = |side: usize| {
            Some((side, self.debugger.pair().sides.get(side)?.screen().origin(x, y)?))
        };
        let Some((side, origin)) = origin(side).or_else(|| origin(1 - side)) else { return };
        self.variables.forget();
        if !self.debugger.go_to_call(side, origin.call) {
            return self.say("That is further back than is remembered.");
        }
        self.arrive(Reason::Goal);
        self.move_cursor(side, origin.into());
        self.highlight = Some(Highlight::Pixel(side, x, y));
        let place = self.subject.listings[side].label(origin.into());
        self.say(format!("{place} is about to draw ({x},{y}). Calls shows what led here."));
    }

    pub(super) fn go_to_first_difference(&mut self, cancel: Cancel) {
        if self.debugger.difference().is_none() {
            return self.say("The screens are the same.");
        }
        self.variables.forget();
        let Some(mismatch) = self.debugger.go_to_first_difference(cancel) else { return };
        self.change_view(View::Debug);
        self.arrive(Reason::Goal);
        if let Some((_, origin)) = &mismatch[0] {
            self.move_cursor(0, (*origin).into());
        }
        if let Some((_, origin)) = &mismatch[1] {
            self.move_level(1, (*origin).into());
        }
        let describe = |side: usize, call: &Option<Logged>| match call {
            Some((call, _)) => format!("{} calls {}", self.subject.name(side), call.brief()),
            None => format!("{} makes no call;", self.subject.name(side)),
        };
        let text = match &mismatch {
            [None, None] => "The screens part here, though the calls are the same.".to_owned(),
            [c, other] => format!("First difference: {} {}", describe(0, c), describe(1, other)),
        };
        self.message = Some(Message::Alarm(text.trim_end_matches(';').to_owned()));
    }
}
