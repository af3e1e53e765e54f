//! Moving about in the sources and the lists, which leaves the programs where they are.

use super::{Choice, Desk, Highlight};
use crate::lessons::TWINS;
use crate::prelude::*;
use crate::study::text::{Location, pairing};
use crate::study::view::layout::{Pane, View};
use crate::study::view::lines_moved_by;
use crate::study::view::popup::Popup;
use crate::study::view::screen::Drawn;

const LONGEST_SEARCH: usize = 80;

impl Desk {
    pub(super) fn change_view(&mut self, view: View) {
        if view == View::Read && self.view != View::Read {
            let side = self.side();
            let top = Location { line: self.editors[side].top, ..self.editors[side].cursor };
            self.reader.go_to(side, top, &self.subject.listings);
            self.focus = Pane::Source(side);
        }
        self.view = view;
    }

    pub(super) fn next_pane(&mut self) {
        if self.view == View::Read {
            return self.reader.next_columns(self.subject.listings.len());
        }
        let takes_keys =
            |pane: &Pane| !matches!(pane, Pane::Screen(1) | Pane::BgiCalls(_) | Pane::Difference);
        let panes =
            Vec::from_iter(self.layout().panes.into_iter().map(|pane| pane.0).filter(takes_keys));
        let index = panes.iter().position(|&pane| pane == self.focus).map_or(0, |index| index + 1);
        self.focus = panes[index % panes.len()];
    }

    /// The side whose source is meant.
    fn side(&self) -> usize {
        match (self.view, self.focus) {
            (View::Read, _) => self.reader.sides(self.subject.listings.len())[0],
            (_, Pane::Source(side)) => side,
            _ => 0,
        }
    }

    /// The line that is being looked at.
    pub(super) fn cursor(&self) -> Location {
        match self.view {
            View::Read => self.reader.first_line(self.side()),
            _ => self.editors[self.side()].cursor,
        }
    }

    pub(super) fn move_cursor(&mut self, side: usize, at: Location) {
        let window = self.window(Pane::Source(side));
        self.editors[side].go_to(at, &self.subject.listings[side].files[at.file], window);
    }

    /// Moves a side's cursor, and scrolls it level with the other's.
    pub(super) fn move_level(&mut self, side: usize, at: Location) {
        let (window, other) = (self.window(Pane::Source(side)), self.editors[1 - side]);
        self.editors[side].go_level(at, &self.subject.listings[side].files[at.file], window, other);
    }

    /// Turns the other source to the twin of the function that this side's cursor is in.
    pub(super) fn follow(&mut self, side: usize) {
        let listings = &self.subject.listings;
        let (own, at) = (&listings[side], self.editors[side].cursor);
        let (Some(other), Some(function)) = (listings.get(1 - side), own.function_at(at)) else {
            return;
        };
        let Some(twin) = pairing::twin(function, own, other) else { return };
        let line = (twin.start().line + at.line - function.start().line).min(*twin.lines.end());
        self.move_level(1 - side, Location { file: twin.file, line });
    }

    /// Goes to a line that the user has chosen, and lights up what it has drawn.
    pub(super) fn jump(&mut self, side: usize, at: Location) {
        if self.view == View::Read {
            return self.reader.go_to(side, at, &self.subject.listings);
        }
        (self.view, self.focus, self.message) = (View::Debug, Pane::Source(side), None);
        self.move_cursor(side, at);
        self.follow(side);
        let screen = self.debugger.pair().sides[side].screen();
        let drawn = Drawn::find(screen, self.editors[side].cursor);
        self.highlight = drawn.map(|drawn| Highlight::Line(side, drawn));
        if let Some(Drawn { by, count, .. }) = drawn {
            self.say(format!("Line {} drew what is lit: {count} of the screen's pixels.", by.line));
        }
    }

    /// Says whether the pane that has the keyboard had a use for the key.
    pub(super) fn press_in_pane(&mut self, key: Key) -> bool {
        if self.view == View::Read {
            let window = self.layout().panes[0].1;
            let rows = lines_moved_by(if key == VK_SPACE { VK_PGDN } else { key }, window);
            return rows.map(|rows| self.reader.scroll(rows, window)).is_some();
        }
        let window = self.window(self.focus);
        match (self.focus, lines_moved_by(key, window), self.highlight) {
            (Pane::Variables, ..) => {
                self.message = None;
                return self.variables().press(key, window);
            }
            (Pane::Stack, Some(lines), _) => {
                self.choose_frame(self.frame.saturating_add_signed(lines))
            }
            (Pane::Source(side), Some(lines), _) => {
                let cursor = self.editors[side].cursor;
                self.jump(
                    side,
                    Location { line: cursor.line.saturating_add_signed(lines), ..cursor },
                );
            }
            (_, _, Some(Highlight::Pixel(side, x, y))) if key == VK_ENTER => {
                self.go_to_drawing(side, x, y)
            }
            _ => return false,
        }
        true
    }

    pub(super) fn choose_frame(&mut self, frame: usize) {
        self.frame = frame.min(self.frames().len().saturating_sub(1));
        self.show_frame();
    }

    pub(super) fn list_functions(&mut self) {
        let (side, cursor) = (self.side(), self.cursor());
        let listings = &self.subject.listings;
        let own = &listings[side];
        let width = own.functions.iter().map(|function| function.name.len()).max().unwrap_or(0);
        let items = own.functions.iter().map(|function| {
            let twin = listings.get(1 - side).and_then(|other| pairing::twin(function, own, other));
            let (place, twin) = (own.label(function.start()), twin.map_or("", |twin| &twin.name));
            (
                format!("{:width$}  {place:18}  {twin}", function.name),
                Choice::Line(side, function.start()),
            )
        });
        let current = own.functions.iter().rposition(|function| function.start() <= cursor);
        self.popup = Some(Popup::list("Functions", items, current.unwrap_or(0)));
    }

    /// The lessons, if this is one; and otherwise the program's files.
    pub fn list_files(&mut self) {
        self.popup = Some(match self.subject.lesson() {
            Some(current) => {
                let lessons = TWINS.iter().enumerate().map(|(index, twin)| {
                    let text = format!("{:8}{:18}{}", twin.short_name(), twin.title, twin.about);
                    (text, Choice::Lesson(index))
                });
                Popup::list("Lessons", lessons, current)
            }
            None => {
                let files = self.subject.own_files().map(|file| {
                    let name = self.subject.listings[0].files[file].name.clone();
                    (name, Choice::Line(0, Location { file, line: 1 }))
                });
                Popup::list("Files", files, 0)
            }
        });
    }

    pub(super) fn begin_search(&mut self) {
        self.sought.clear();
        self.search_start = Some(self.cursor());
    }

    /// The search goes on as the text is typed.
    pub(super) fn type_search(&mut self, key: Key) {
        match (key, key.char()) {
            (VK_BACKSPACE, _) => _ = self.sought.pop(),
            (_, Some(character)) if self.sought.len() < LONGEST_SEARCH => {
                self.sought.push(character)
            }
            (_, Some(_)) => {}
            (VK_ESC, _) => self.sought.clear(),
            _ => return self.search_start = None,
        }
        self.search_start.into_iter().for_each(|start| self.find(start));
        self.search_start.take_if(|_| key == VK_ESC);
    }

    pub(super) fn find_again(&mut self) {
        if self.sought.is_empty() {
            return self.begin_search();
        }
        let cursor = self.cursor();
        self.find(Location { line: cursor.line + 1, ..cursor });
    }

    fn find(&mut self, from: Location) {
        let side = self.side();
        self.message = None;
        match self.subject.listings[side].search(&self.sought, from) {
            Some(at) => self.jump(side, at),
            None => {
                self.say(format!("'{}' is nowhere in {}.", self.sought, self.subject.name(side)))
            }
        }
    }
}
