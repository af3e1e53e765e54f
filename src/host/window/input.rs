//! Turns what the system reports into one queue of the machine's events.

use std::collections::VecDeque;

use super::geometry::{Area, Size};
use super::keys::{Action, Command, KeyReport, Translator};
use super::system::Report;
use crate::bios::Button;
use crate::bios::keyboard::BUFFER_KEYS;
use crate::host::Event;

#[derive(Default)]
pub struct InputQueue {
    events: VecDeque<Event>,
    translator: Translator,
    /// Where the program was last told that the mouse is.
    pointer: (i32, i32),
    held_buttons: Vec<Button>,
    /// How far the wheel has turned toward its next notch.
    wheel: f32,
}

impl InputQueue {
    /// Takes in reports about a picture of `size` that covers `area`. Returns those keys that are
    /// meant for the window.
    pub fn gather(&mut self, reports: &[Report], area: &Area, size: Size) -> Vec<Command> {
        let mut commands = Vec::new();
        let mut keys = Vec::new();
        for &report in reports {
            if !matches!(report, Report::Key(_)) {
                commands.extend(self.type_keys(&std::mem::take(&mut keys)));
            }
            match report {
                Report::Key(key) => keys.push(key),
                Report::Move(point) => _ = self.point_at(area.pixel_under(point, size)),
                Report::Button { button, down, point } => {
                    let on_picture = self.point_at(area.pixel_under(point, size));
                    self.set_button(button, down && on_picture);
                }
                Report::Wheel(notches) => self.turn_wheel(notches),
                Report::FocusLost => self.release_all(),
                Report::Exposed => {}
            }
        }
        commands.extend(self.type_keys(&keys));
        commands
    }

    fn type_keys(&mut self, keys: &[KeyReport]) -> Vec<Command> {
        let mut commands = Vec::new();
        for action in self.translator.translate(keys) {
            match action {
                Action::Event(event) => self.events.push_back(event),
                Action::Repeat(_) if self.waiting_keys() >= BUFFER_KEYS => {}
                Action::Repeat(key) => self.events.push_back(Event::Key(key)),
                Action::Command(command) => commands.push(command),
            }
        }
        commands
    }

    /// Follows the mouse over the picture, and along its edge during a drag that has left it.
    fn point_at(&mut self, ((x, y), on_picture): ((i32, i32), bool)) -> bool {
        if (on_picture || !self.held_buttons.is_empty()) && (x, y) != self.pointer {
            self.pointer = (x, y);
            // A slow program wants where the mouse is, not everywhere that it has been.
            self.events.pop_back_if(|last| matches!(last, Event::Move { .. }));
            self.events.push_back(Event::Move { x, y });
        }
        on_picture
    }

    fn set_button(&mut self, button: Button, down: bool) {
        if self.held_buttons.contains(&button) {
            self.held_buttons.retain(|&held| held != button);
            self.events.push_back(Event::Release(button));
        }
        if down {
            self.held_buttons.push(button);
            self.events.push_back(Event::Press(button));
        }
    }

    /// A touchpad reports small fractions of a notch, which are summed.
    fn turn_wheel(&mut self, turn: f32) {
        self.wheel = if self.wheel * turn < 0.0 { turn } else { self.wheel + turn };
        let notches = self.wheel.trunc();
        if notches != 0.0 {
            self.wheel -= notches;
            self.events.push_back(Event::Wheel(notches as i32));
        }
    }

    /// A window that loses the focus never hears of its keys and buttons going up.
    fn release_all(&mut self) {
        self.events.extend(self.translator.release_all());
        self.events.extend(self.held_buttons.drain(..).map(Event::Release));
        self.events.push_back(Event::FocusLost);
    }

    /// Tells of the room for a picture, in place of any earlier word of it.
    pub fn resize(&mut self, room: Option<Size>) {
        self.events.retain(|event| !matches!(event, Event::Resize { .. }));
        self.events.extend(room.map(|(width, height)| Event::Resize { width, height }));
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
        let is_key = |event: &&Event| matches!(event, Event::Key(_) | Event::KeyDown(_));
        self.events.iter().filter(is_key).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events, as script lines, from a screen at twice its size with margins of 10.
    fn lines(reports: &[Report]) -> Vec<String> {
        let mut queue = InputQueue::default();
        queue.gather(reports, &Area::centred((1280, 960), (1300, 980)), (640, 480));
        std::iter::from_fn(|| queue.take(true)).map(|event| event.to_string()).collect()
    }

    fn right(down: bool, x: i32) -> Report {
        Report::Button { button: Button::Right, down, point: (x, 30) }
    }

    #[test]
    fn a_click_keeps_its_own_place_though_the_mouse_moves_on() {
        let moves = [Report::Move((90, 30)), Report::Move((110, 30))];
        let events = lines(&[&[right(true, 50), right(false, 50)], &moves[..]].concat());
        assert_eq!(events, ["move 20 10", "press right", "release right", "move 50 10"]);
    }

    #[test]
    fn a_click_in_the_margin_is_ignored_but_a_drag_may_end_there() {
        assert!(lines(&[right(true, 5), right(false, 5)]).is_empty());
        let events = lines(&[right(true, 50), right(false, -70)]);
        assert_eq!(events, ["move 20 10", "press right", "move 0 10", "release right"]);
    }

    #[test]
    fn no_button_sticks_after_the_focus_is_lost() {
        let events = lines(&[right(true, 50), Report::FocusLost]);
        assert_eq!(events, ["move 20 10", "press right", "release right", "blur"]);
    }

    #[test]
    fn fractions_of_a_notch_are_summed() {
        let turns = [[Report::Wheel(0.25); 9], [Report::Wheel(-0.125); 9]].concat();
        assert_eq!(lines(&turns), ["wheel 1", "wheel 1", "wheel -1"]);
    }
}
