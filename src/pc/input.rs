//! The keyboard and the mouse.
//!
//! The machine takes one event from its host each time that the program asks for input and has none
//! waiting. So a poll that meets a tick finds no key, and a blocking read takes ticks until one comes.

use std::time::Duration;

use super::{Pc, PowerOff};
use crate::bios::keyboard::Signal;
use crate::bios::mouse_driver::Change;
use crate::bios::{Button, KEYBOARD, Key, Mouse, NO_KEY, clock};
use crate::host::Event;

/// A program that has looked this many times at something that cannot change without an event is
/// waiting for one.
const QUERIES_BEFORE_AN_EVENT: u32 = 16;

/// What [`Pc::poll`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key was typed, or repeated.
    Key(Key),
    /// A button went down at this x and y.
    Press(Button, i32, i32),
    /// A button came up at this x and y.
    Release(Button, i32, i32),
    /// The mouse moved to this x and y.
    Move(i32, i32),
    /// The wheel turned by so many notches; away from the user is positive.
    Wheel(i32),
    /// The window has lost the focus.
    FocusLost,
    /// Nothing to act on, though time may have passed.
    Idle,
}

impl Pc {
    /// Reads the keyboard. Command 0 waits for a key and takes it. Command 1 returns the next key
    /// without taking it, or [`NO_KEY`]. Command 2 returns the shift state: bits 0 to 6 are right
    /// Shift, left Shift, Ctrl, Alt, Scroll Lock, Num Lock and Caps Lock.
    ///
    /// ```
    /// use vgahi::prelude::*;
    ///
    /// let mut pc = Pc::scripted("tick\nkey esc");
    /// while pc.bioskey(1)? == NO_KEY {}
    /// assert_eq!(pc.bioskey(0)?, VK_ESC);
    /// # Ok::<(), PowerOff>(())
    /// ```
    pub fn bioskey(&mut self, command: i32) -> Result<Key, PowerOff> {
        match command {
            0 => loop {
                if let Input::Key(key) = self.poll()? {
                    return Ok(key);
                }
            },
            1 => {
                self.look_for_input()?;
                Ok(self.board.keyboard.peek().unwrap_or(NO_KEY))
            }
            2 => {
                self.count_query()?;
                Ok(Key(self.board.keyboard.shift_state().into()))
            }
            _ => Ok(NO_KEY),
        }
    }

    /// Whether [`getch`](Self::getch) would return at once.
    pub fn kbhit(&mut self) -> Result<bool, PowerOff> {
        if self.has_character_put_back() {
            return self.count_query().map(|()| true);
        }
        Ok(self.bioskey(1)? != NO_KEY)
    }

    /// Waits for a character. A key that has none gives 0, and then its scan code on the next call.
    pub fn getch(&mut self) -> Result<u8, PowerOff> {
        loop {
            if let Some(character) = self.poll_character()? {
                return Ok(character);
            }
        }
    }

    /// One step of [`getch`](Self::getch): it takes at most one event.
    pub(crate) fn poll_character(&mut self) -> Result<Option<u8>, PowerOff> {
        if let Some(character) = self.board.next_character.take() {
            return Ok(Some(character));
        }
        let Input::Key(key) = self.poll()? else { return Ok(None) };
        self.board.next_character = (key.ascii() == 0).then_some(key.scan_code());
        Ok(Some(key.ascii()))
    }

    pub(crate) fn has_character_put_back(&self) -> bool {
        self.board.next_character.is_some()
    }

    /// Makes this the next character that [`getch`](Self::getch) returns.
    pub fn ungetch(&mut self, character: u8) {
        self.board.next_character = Some(character);
    }

    /// Polls the mouse, as function 3 of interrupt 0x33 does.
    pub fn mouse(&mut self) -> Result<Mouse, PowerOff> {
        self.look_for_input()?;
        Ok(self.board.mouse)
    }

    /// Takes the next key or mouse event, without waiting for one.
    pub fn poll(&mut self) -> Result<Input, PowerOff> {
        (self.board.queries, self.board.unattended) = (0, Duration::ZERO);
        self.board.mouse_driver.forget_clicks();
        let input =
            if self.board.keyboard.peek().is_none() { self.take_event()? } else { Input::Idle };
        Ok(self.board.keyboard.take().map_or(input, Input::Key))
    }

    /// Lets a little time pass, for a program that waits for its tick handler. Keys stay waiting.
    pub fn idle(&mut self) -> Result<(), PowerOff> {
        self.take_event().map(drop)
    }

    /// Starts keeping track of which keys are down, as a DOS game did by hooking interrupt 9.
    pub fn watch_held_keys(&mut self) {
        self.board.watches_held_keys = true;
    }

    /// Whether the key is down. Call [`watch_held_keys`](Self::watch_held_keys) first.
    pub fn is_held(&self, key: Key) -> bool {
        self.board.keyboard.is_held(key)
    }

    /// Whether the key that was last taken came from auto-repeat. Needs `watch_held_keys`.
    pub(crate) fn key_was_repeat(&self) -> bool {
        self.board.keyboard.took_repeat()
    }

    /// Makes `key` the next to be read.
    pub(crate) fn put_key_back(&mut self, key: Key) {
        self.board.keyboard.put_back(key);
    }

    /// Empties the keyboard's buffer. Takes no event.
    pub(crate) fn forget_keys(&mut self) {
        while self.board.keyboard.take().is_some() {}
    }

    /// Where the mouse was when it was last heard of. Takes no event.
    pub(crate) fn last_mouse(&self) -> Mouse {
        self.board.mouse
    }

    pub(super) fn look_for_input(&mut self) -> Result<(), PowerOff> {
        if self.board.keyboard.peek().is_some() {
            return self.count_query();
        }
        (self.board.queries, self.board.unattended) = (0, Duration::ZERO);
        self.idle()
    }

    /// Notes a question that needs no event to answer. A program that asks only such questions, say
    /// by calling `kbhit` for ever and never `getch`, would otherwise freeze time and the window.
    pub(crate) fn count_query(&mut self) -> Result<(), PowerOff> {
        self.board.queries = self.board.queries.saturating_add(1);
        if self.board.queries > QUERIES_BEFORE_AN_EVENT { self.idle() } else { Ok(()) }
    }

    /// Takes one event from the host. A key goes into the buffer, and is not returned.
    pub(crate) fn take_event(&mut self) -> Result<Input, PowerOff> {
        self.take_event_before(Duration::MAX)
    }

    /// [`take_event`](Self::take_event), but time moves no further than `limit`. What is left of
    /// the event's time is used up before another is taken.
    pub(super) fn take_event_before(&mut self, limit: Duration) -> Result<Input, PowerOff> {
        let now = self.board.now;
        if let Some((release, _)) = self.board.interrupts.release_due.take_if(|due| due.1 <= now) {
            self.raise_keyboard(release);
            return Ok(Input::Idle);
        }
        if now >= self.board.waiting_until {
            let event = self.call_host(|host, view| host.next_event(view))?;
            self.look_for_break(event)?;
            self.board.waiting_until = match event {
                Event::Tick => clock::next_tick(now),
                Event::Wait(ms) => now + Duration::from_millis(ms.into()),
                _ => return Ok(self.obey(event)),
            };
        }
        self.advance_toward(self.board.waiting_until.min(limit));
        Ok(Input::Idle)
    }

    /// Hands an event to its device.
    fn obey(&mut self, event: Event) -> Input {
        let Mouse { x, y, .. } = self.board.mouse;
        match event {
            Event::Key(key) => self.type_key(key),
            Event::KeyDown(key) => {
                self.raise_keyboard(Signal::Down(self.board.keyboard.stroke(key)));
                self.board.keyboard.hold(key);
            }
            Event::KeyUp(key) => {
                self.board.keyboard.release(key);
                self.raise_keyboard(Signal::Up(key));
            }
            Event::Modifier { modifier, down } => {
                self.raise_keyboard(Signal::Modifier { modifier, down })
            }
            Event::Move { x, y } => return self.move_mouse(x, y),
            Event::Press(button) => {
                self.board.mouse.set(button, true);
                self.raise_mouse(Change::Press(button));
                return Input::Press(button, x, y);
            }
            Event::Release(button) => {
                self.board.mouse.set(button, false);
                self.raise_mouse(Change::Release(button));
                return Input::Release(button, x, y);
            }
            Event::Wheel(notches) => return Input::Wheel(notches),
            Event::FocusLost => return Input::FocusLost,
            Event::Resize { .. } | Event::Tick | Event::Wait(_) => {}
        }
        Input::Idle
    }

    /// To a program that reads scan codes, a typed key stays down until the next tick.
    fn type_key(&mut self, key: Key) {
        let stroke = self.board.keyboard.stroke(key);
        self.raise_keyboard(Signal::Down(stroke));
        if !stroke.repeat && (self.board.polls_scan_codes || self.handles(KEYBOARD)) {
            self.board.interrupts.release_due =
                Some((Signal::Up(key), clock::next_tick(self.board.now)));
        }
    }

    /// The host counts in the picture as it is shown, and a program in the mode's own pixels.
    fn move_mouse(&mut self, x: i32, y: i32) -> Input {
        self.board.mouse_driver.move_to(x, y);
        self.raise_mouse(Change::Move);
        let (pixels, shown) = (self.screen().resolution(), self.screen().size());
        let (x, y) = (x * pixels.0 as i32 / shown.0 as i32, y * pixels.1 as i32 / shown.1 as i32);
        (self.board.mouse.x, self.board.mouse.y) = (x, y);
        Input::Move(x, y)
    }
}
