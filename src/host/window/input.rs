//! Gathers the window's keys and mouse into one queue of events.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{MouseButton, MouseMode};

use super::canvas::Canvas;
use super::keys::{Action, Report, Translator};
use crate::bios::keyboard::BUFFER_KEYS;
use crate::bios::{Button, Mouse};
use crate::host::Event;

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

/// Only minifb's callbacks see every key: its polled calls lose most of a burst.
struct Callbacks(Sender<Report>);

impl minifb::InputCallback for Callbacks {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code) {
            self.0.send(Report::Char(typed)).ok();
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.0.send(if down { Report::Down(key) } else { Report::Up(key) }).ok();
    }
}

pub struct InputQueue {
    events: VecDeque<Event>,
    reports: Receiver<Report>,
    translator: Translator,
    mouse: Mouse,
    /// How far the wheel has turned toward its next notch.
    wheel: f32,
    has_focus: bool,
    pub wants_screenshot: bool,
}

impl InputQueue {
    pub fn attach(window: &mut minifb::Window) -> Self {
        let (sender, reports) = mpsc::channel();
        window.set_input_callback(Box::new(Callbacks(sender)));
        Self {
            events: VecDeque::new(),
            reports,
            translator: Translator::default(),
            mouse: Mouse::default(),
            wheel: 0.0,
            has_focus: window.is_active(),
            wants_screenshot: false,
        }
    }

    /// Takes in what the window's last update brought.
    pub fn gather(&mut self, window: &mut minifb::Window, canvas: &Canvas) {
        for action in self.translator.translate(&Vec::from_iter(self.reports.try_iter())) {
            match action {
                Action::Event(event) => self.events.push_back(event),
                Action::Repeat(_) if self.waiting_keys() >= BUFFER_KEYS => {}
                Action::Repeat(key) => self.events.push_back(Event::Key(key)),
                Action::Screenshot => self.wants_screenshot = true,
            }
        }
        // Any change counts, because minifb has the sense of this inverted on macOS.
        if self.has_focus != window.is_active() {
            self.has_focus = !self.has_focus;
            self.events.extend(self.translator.release_all());
            self.events.extend((!self.has_focus).then_some(Event::FocusLost));
        }
        self.gather_mouse(window, canvas);
        self.gather_wheel(window);
    }

    fn gather_mouse(&mut self, window: &minifb::Window, canvas: &Canvas) {
        let Some(point) = window.get_unscaled_mouse_pos(MouseMode::Pass) else { return };
        let ((x, y), on_picture) = canvas.pixel_under(point, window.get_size());
        let dragging = BUTTONS.iter().any(|&(_, button)| self.mouse.is_down(button));
        if (on_picture || dragging) && (x, y) != (self.mouse.x, self.mouse.y) {
            (self.mouse.x, self.mouse.y) = (x, y);
            // A slow program wants where the mouse is, not everywhere that it has been.
            self.events.pop_back_if(|last| matches!(last, Event::Move { .. }));
            self.events.push_back(Event::Move { x, y });
        }
        for (host_button, button) in BUTTONS {
            // Windows never reports a release outside the window, so there leaving is one.
            let held_on = self.mouse.is_down(button) && !cfg!(windows);
            let down = window.get_mouse_down(host_button) && (on_picture || held_on);
            if down != self.mouse.is_down(button) {
                self.mouse.set(button, down);
                self.events.push_back(if down {
                    Event::Press(button)
                } else {
                    Event::Release(button)
                });
            }
        }
    }

    fn gather_wheel(&mut self, window: &minifb::Window) {
        let Some((_, turn)) = window.get_scroll_wheel().filter(|&(_, turn)| turn != 0.0) else {
            return;
        };
        // On X11 a notch is two steps, perhaps an update apart. Elsewhere its size varies.
        self.wheel += if cfg!(target_os = "linux") { turn / 2.0 } else { turn.signum() };
        let notches = self.wheel.trunc();
        if notches != 0.0 {
            self.wheel -= notches;
            self.events.push_back(Event::Wheel(notches as i32));
        }
    }

    /// The next event. A program that does not watch held keys is spared their ups and downs, each
    /// of which would cost it a pass of its loop.
    pub fn take(&mut self, watches_held_keys: bool) -> Option<Event> {
        loop {
            match self.events.pop_front()? {
                Event::KeyUp(_) if !watches_held_keys => {}
                Event::KeyDown(key) if !watches_held_keys => return Some(Event::Key(key)),
                event => return Some(event),
            }
        }
    }

    pub fn waiting_keys(&self) -> usize {
        self.events
            .iter()
            .filter(|event| matches!(event, Event::Key(_) | Event::KeyDown(_)))
            .count()
    }
}
