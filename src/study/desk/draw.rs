//! The desk as a picture.

use std::collections::BTreeSet;

use super::{Desk, Highlight, Message};
use crate::bgi::*;
use crate::host::Picture;
use crate::lessons::TWINS;
use crate::study::run::{Goal, Status};
use crate::study::text::{Location, pairing};
use crate::study::view::canvas::Canvas;
use crate::study::view::editor::{self, Marks};
use crate::study::view::layout::{Layout, Pane, View};
use crate::study::view::screen::Monitor;
use crate::study::view::{panels, variables};
use crate::ui::{Ink, Rect};

static NO_BREAKPOINTS: BTreeSet<Location> = BTreeSet::new();

impl Desk {
    pub fn draw(&mut self) -> Picture {
        self.is_changed = false;
        self.debugger.difference();
        if self.view == View::Debug {
            self.variables();
        }
        let (layout, mut canvas) = (self.layout(), Canvas::new(self.room));
        if self.view == View::Read {
            self.draw_reader(&mut canvas, &layout);
        } else {
            for &(pane, window) in &layout.panes {
                self.draw_pane(&mut canvas, &layout, pane, window);
            }
        }
        let [menu_bar, status_line] = self.bars();
        let clock = if self.view == View::Read { String::new() } else { self.clock() };
        menu_bar.draw(&mut canvas, &clock);
        status_line.draw(&mut canvas, "");
        let ink = match self.message {
            Some(Message::Alarm(_)) => Ink(WHITE, RED),
            Some(Message::Plain(_)) => Ink(BLACK, YELLOW),
            None => Ink(BLACK, CYAN),
        };
        canvas.fill(layout.message_line, ink.1);
        canvas.write(layout.message_line, &format!(" {}", self.message_text()), ink);
        if let Some(popup) = &self.popup {
            popup.draw(&mut canvas, self.room);
        }
        canvas.picture
    }

    fn has_focus(&self, pane: Pane) -> bool {
        pane == if self.is_running() { Pane::Screen(0) } else { self.focus }
    }

    fn draw_pane(&self, canvas: &mut Canvas, layout: &Layout, pane: Pane, window: Rect) {
        let (pair, has_focus) = (self.debugger.pair(), self.has_focus(pane));
        match pane {
            Pane::Source(side) => self.draw_source(canvas, side, window),
            Pane::Screen(side) => self.draw_screen(canvas, layout, side, window),
            Pane::Variables => {
                canvas.window(window, "Variables", variables::INK, has_focus);
                self.variables.draw(canvas, window, &self.debugger.watches, has_focus);
            }
            Pane::Stack => {
                let area = canvas.window(window, "Calls", panels::STACK_INK, has_focus);
                panels::draw_stack(canvas, area, &self.frames(), self.frame);
            }
            Pane::BgiCalls(side) => {
                panels::draw_bgi_calls(canvas, window, &self.subject.name(side), &pair.sides[side]);
            }
            Pane::Difference => {
                panels::draw_difference(canvas, window, pair, self.debugger.last_difference());
            }
        }
    }

    fn draw_source(&self, canvas: &mut Canvas, side: usize, window: Rect) {
        let (editor, has_focus) = (self.editors[side], self.has_focus(Pane::Source(side)));
        let (listings, cursor) = (&self.subject.listings, editor.cursor);
        let file = &listings[side].files[cursor.file];
        let title = match listings[side].function_at(cursor) {
            None => file.name.clone(),
            Some(function) => {
                let lacks_twin = |other| pairing::twin(function, &listings[side], other).is_none();
                let note =
                    if listings.get(1 - side).is_some_and(lacks_twin) { ", no twin" } else { "" };
                format!("{}: {}{note}", file.name, function.name)
            }
        };
        canvas.window(window, &title, editor::INK, has_focus);
        let is_asked = matches!(self.highlight, Some(Highlight::Pixel(..)));
        let marks = Marks {
            next: self.next_line(side).filter(|_| !self.is_running()),
            cursor: (side == 0 || has_focus || is_asked).then_some(cursor),
            breakpoints: if side == 0 { &self.debugger.breakpoints } else { &NO_BREAKPOINTS },
            sought: &self.sought,
        };
        editor.draw(canvas, window, file, &marks);
    }

    fn draw_screen(&self, canvas: &mut Canvas, layout: &Layout, side: usize, window: Rect) {
        let program = &self.debugger.pair().sides[side];
        if self.view == View::Debug {
            let last_call = program.calls_after(0).last().filter(|_| !self.is_running());
            let title = last_call.map_or_else(|| self.subject.name(side), |(call, _)| call.brief());
            canvas.window(window, &title, editor::INK, self.has_focus(Pane::Screen(0)));
        }
        canvas.fill(layout.glass(window), BLACK);
        let screen = if self.is_running() { program.shown_screen() } else { program.screen() };
        let monitor = Monitor::new(screen, layout.glass(window));
        match self.highlight {
            Some(Highlight::Line(lit, drawn)) if lit == side => monitor.draw(canvas, Some(drawn)),
            _ => monitor.draw(canvas, None),
        }
        if let Some(Highlight::Pixel(_, x, y)) = self.highlight {
            monitor.ring(canvas, Rect::new(x as i32, y as i32, 1, 1));
        }
    }

    fn draw_reader(&self, canvas: &mut Canvas, layout: &Layout) {
        let listings = &self.subject.listings;
        let sides = self.reader.sides(listings.len());
        let windows = Vec::from_iter(sides.into_iter().zip(layout.panes.iter().map(|pane| pane.1)));
        for &(side, window) in &windows {
            canvas.window(
                window,
                &listings[side].files[self.reader.files[side]].name,
                editor::INK,
                true,
            );
        }
        let marks =
            Marks { next: None, cursor: None, breakpoints: &NO_BREAKPOINTS, sought: &self.sought };
        self.reader.draw(canvas, &windows, listings, &marks);
    }

    fn clock(&self) -> String {
        let past = if self.debugger.history.is_in_past() { "◄◄ in the past: " } else { "" };
        format!("{past}{}", self.debugger.pair().moment())
    }

    pub(super) fn message_text(&self) -> String {
        match &self.message {
            Some(Message::Plain(text)) if self.search_start.is_some() => format!("Find: {text}"),
            _ if self.search_start.is_some() => format!("Find: {}_", self.sought),
            Some(Message::Plain(text) | Message::Alarm(text)) => text.clone(),
            None => self.situation(),
        }
    }

    /// What the message line says when there is no news.
    fn situation(&self) -> String {
        let pair = self.debugger.pair();
        let whom = if self.subject.is_pair() { "both programs" } else { "the program" };
        match (self.view, self.debugger.goal) {
            (View::Read, _) => {
                let twin = self.subject.lesson().map(|index| &TWINS[index]);
                twin.map_or_else(
                    || self.subject.name(0),
                    |twin| format!("{}: {}", twin.title, twin.about),
                )
            }
            (View::Screens, _) if pair.is_over() && self.leaves_at_end => {
                "Both programs have ended. Any key closes the window.".to_owned()
            }
            _ if pair.c().is_over() => {
                "The program has ended. With Shift, the keys go back.".to_owned()
            }
            (_, Some(Goal::Drawing)) => "Running until something is drawn.".to_owned(),
            (_, Some(Goal::Parting)) => "Running until the screens stop being the same.".to_owned(),
            (_, Some(Goal::Into { .. } | Goal::Over { .. })) => {
                format!(
                    "The line is still running, and may be waiting for a key. Keys go to {whom}."
                )
            }
            (_, Some(_)) => format!("Running. Keys go to {whom}."),
            (View::Screens, None) => {
                format!("Paused. Keys still go to {whom}, but no time passes.")
            }
            (View::Debug, None) => self.hint(),
        }
    }

    fn hint(&self) -> String {
        let c = self.debugger.pair().c();
        let place = c.location().map(|at| self.subject.listings[0].label(at)).unwrap_or_default();
        let doing =
            if *c.status() == Status::Asking { "is waiting for input" } else { "is about to run" };
        if let Some(chosen) =
            self.variables.describe_chosen().filter(|_| self.focus == Pane::Variables)
        {
            return format!("Enter opens, F2 watches, Space turns a grid. {chosen}");
        }
        if let Some(mistake) = &self.debugger.pair().state.mistake {
            return mistake.clone();
        }
        let hint = match self.focus {
            Pane::Stack => "The arrows choose a call. F8 runs until it goes on.",
            Pane::Screen(_) => "Keys are kept for the program, arrows and Esc too.",
            _ if !self.debugger.last_difference().is_none() => {
                "The screens differ: F6 finds the cause."
            }
            _ => "Click a pixel to see what drew it, or a line's number for a breakpoint.",
        };
        format!("{place} {doing}. {hint}")
    }
}
