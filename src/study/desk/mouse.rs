//! Clicks, drags and the wheel.

use super::{Desk, Exit};
use crate::bios::Button;
use crate::host::Event;
use crate::study::run::Cancel;
use crate::study::text::Location;
use crate::study::view::canvas::{inside, scroll_bar};
use crate::study::view::layout::{Pane, View};
use crate::study::view::screen::Monitor;
use crate::study::view::{editor, font, panels};
use crate::ui::Rect;

const LINES_PER_NOTCH: isize = 3;

impl Desk {
    /// The side and the pixel of a screen that the mouse is on.
    fn pixel_under_mouse(&self) -> Option<(usize, (usize, usize))> {
        let (layout, (x, y)) = (self.layout(), self.mouse);
        let (Pane::Screen(side), area) = layout.pane_at(x, y)? else { return None };
        let screen = self.debugger.pair().sides[side].screen();
        Some((side, Monitor::new(screen, layout.glass(area)).pixel_at(x, y)?))
    }

    /// A program that runs alone gets the mouse. A pair does not: no port has one, and a click that
    /// only chose the window could part the two.
    fn gives_mouse(&self) -> bool {
        self.is_running() && !self.subject.is_pair()
    }

    pub(super) fn move_mouse(&mut self, x: i32, y: i32) {
        self.mouse = (x, y);
        if let Some(pane) = self.dragged {
            self.drag(pane);
        } else if let Some((_, (x, y))) = self.pixel_under_mouse().filter(|_| self.gives_mouse()) {
            self.pass_on(Event::Move { x: x as i32, y: y as i32 });
        }
    }

    pub(super) fn release(&mut self, event: Event) {
        if self.dragged.take().is_none() && self.gives_mouse() {
            self.pass_on(event);
        }
    }

    pub(super) fn click(&mut self, button: Button, cancel: Cancel) -> Option<Exit> {
        let (x, y) = self.mouse;
        (self.is_changed, self.search_start) = (true, None);
        if let Some(popup) = &self.popup {
            self.close_popup(popup.click(x, y, self.room));
        } else if let Some((side, (x, y))) = self.pixel_under_mouse() {
            if self.gives_mouse() {
                self.pass_on(Event::Press(button));
            } else if self.view == View::Debug || !self.is_running() {
                self.ask_pixel(side, x, y);
            }
        } else if button != Button::Left {
            return None;
        } else if let Some(command) = self.bars().iter().find_map(|bar| bar.command_at(x, y)) {
            return self.obey(command, cancel);
        } else if let Some((pane, window)) = self.layout().pane_at(x, y) {
            self.click_in(pane, window);
        }
        None
    }

    fn click_in(&mut self, pane: Pane, window: Rect) {
        let (x, y) = self.mouse;
        if matches!(pane, Pane::Source(_) | Pane::Variables) && scroll_bar(window).contains(x, y) {
            self.dragged = Some(pane);
            return self.drag(pane);
        }
        let area = inside(window);
        match pane {
            Pane::Source(side) if self.view == View::Read => {
                if y < area.top {
                    self.reader.toggle_column(side);
                }
                return;
            }
            Pane::Source(side) => self.click_source(side, window),
            Pane::Variables => {
                self.message = None;
                self.variables().click(x, y, window);
            }
            Pane::Stack if area.contains(x, y) && !self.is_running() => {
                let row = ((y - area.top) / font::HEIGHT) as usize;
                self.choose_frame(panels::first_frame(self.frame, area) + row);
            }
            Pane::Screen(_) => return self.focus = Pane::Screen(0),
            Pane::Stack | Pane::BgiCalls(_) | Pane::Difference => return,
        }
        self.focus = pane;
    }

    fn click_source(&mut self, side: usize, window: Rect) {
        let ((x, y), editor) = (self.mouse, self.editors[side]);
        let file = &self.subject.listings[side].files[editor.cursor.file];
        let is_on_number = x < inside(window).left + editor::gutter(file);
        let Some(line) = editor.line_at(y, file, window) else { return };
        self.jump(side, Location { line, ..editor.cursor });
        // The text must not move from under the mouse.
        self.editors[side].top = editor.top;
        self.follow(side);
        if is_on_number {
            self.mark();
        }
    }

    /// Scrolls to the part of a pane that the mouse is level with on its scroll bar.
    fn drag(&mut self, pane: Pane) {
        let Some(window) = self.layout().area(pane) else { return };
        let length = match pane {
            Pane::Source(_) if self.view == View::Read => self.reader.length(),
            Pane::Source(side) => {
                self.subject.listings[side].files[self.editors[side].cursor.file].last_line()
            }
            _ => self.variables().length(),
        };
        let area = inside(window);
        let middle =
            length as isize * (self.mouse.1 - area.top) as isize / area.height.max(1) as isize;
        self.scroll(pane, window, isize::MIN);
        self.scroll(pane, window, middle - area.lines() as isize / 2);
    }

    pub(super) fn turn_wheel(&mut self, notches: i32) {
        let lines = -LINES_PER_NOTCH * notches as isize;
        let (layout, (x, y)) = (self.layout(), self.mouse);
        let pane =
            if self.view == View::Read { Some(layout.panes[0]) } else { layout.pane_at(x, y) };
        if let Some(popup) = &mut self.popup {
            popup.scroll(lines, self.room);
            self.is_changed = true;
        } else if let Some((pane, window)) = pane {
            self.scroll(pane, window, lines);
        }
    }

    fn scroll(&mut self, pane: Pane, window: Rect, lines: isize) {
        self.is_changed = true;
        match pane {
            Pane::Source(_) if self.view == View::Read => self.reader.scroll(lines, window),
            Pane::Source(side) => {
                let editor = &mut self.editors[side];
                editor.scroll(lines, &self.subject.listings[side].files[editor.cursor.file]);
            }
            Pane::Variables => self.variables().scroll(lines, window),
            Pane::Stack if !self.is_running() => {
                self.choose_frame(self.frame.saturating_add_signed(lines.signum()));
            }
            _ => {}
        }
    }
}
