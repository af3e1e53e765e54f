//! The keyboard and the mouse.
//!
//! The machine takes one event from its host each time that the program asks for input and has none
//! waiting. So a poll that meets a tick finds no key, and a blocking read takes ticks until one comes.

use std::time::Duration;

use serde_json::Value;

use super::{Pc, PowerOff};
use crate::bios::{Button, Key, Mouse, NO_KEY, clock};
use crate::host::Event;

/// A program that has looked this many times at something that cannot change without an event is
/// waiting for one.
const GLANCES_BEFORE_AN_EVENT: u32 = 16;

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
                Ok(self.keyboard.peek().unwrap_or(NO_KEY))
            }
            2 => {
                self.glance()?;
                Ok(Key(self.keyboard.shift_state().into()))
            }
            _ => Ok(NO_KEY),
        }
    }

    /// Whether [`getch`](Self::getch) would return at once.
    pub fn kbhit(&mut self) -> Result<bool, PowerOff> {
        if self.owed_scan_code.is_some() {
            return self.glance().map(|()| true);
        }
        Ok(self.bioskey(1)? != NO_KEY)
    }

    /// Waits for a character. A key that has none gives 0, and then its scan code on the next call.
    pub fn getch(&mut self) -> Result<u8, PowerOff> {
        if let Some(scan_code) = self.owed_scan_code.take() {
            return Ok(scan_code);
        }
        let key = self.bioskey(0)?;
        self.owed_scan_code = (key.ascii() == 0).then_some(key.scan_code());
        Ok(key.ascii())
    }

    /// Polls the mouse, as function 3 of interrupt 0x33 does.
    pub fn mouse(&mut self) -> Result<Mouse, PowerOff> {
        self.look_for_input()?;
        Ok(self.mouse)
    }

    /// Takes the next key or mouse event, without waiting for one.
    pub fn poll(&mut self) -> Result<Input, PowerOff> {
        self.poll_with(None)
    }

    /// Lets a little time pass, for a program that waits for its tick handler. Keys stay waiting.
    pub fn idle(&mut self) -> Result<(), PowerOff> {
        self.take_event(None).map(drop)
    }

    /// Starts keeping track of which keys are down, as a DOS game did by hooking interrupt 9.
    pub fn watch_held_keys(&mut self) {
        self.watches_held_keys = true;
    }

    /// Whether the key is down. Call [`watch_held_keys`](Self::watch_held_keys) first.
    pub fn is_held(&self, key: Key) -> bool {
        self.keyboard.is_held(key)
    }

    /// Whether the key that was last taken came from auto-repeat. Needs `watch_held_keys`.
    pub(crate) fn key_was_repeat(&self) -> bool {
        self.keyboard.took_repeat()
    }

    /// Makes `key` the next to be read.
    pub(crate) fn put_key_back(&mut self, key: Key) {
        self.keyboard.put_back(key);
    }

    /// Empties the keyboard's buffer. Takes no event.
    pub(crate) fn forget_keys(&mut self) {
        while self.keyboard.take().is_some() {}
    }

    /// Where the mouse was when it was last heard of. Takes no event.
    pub(crate) fn last_mouse(&self) -> Mouse {
        self.mouse
    }

    /// [`poll`](Self::poll), with a way to work out the game's state should a script ask for it.
    pub(crate) fn poll_with(
        &mut self,
        state: Option<&dyn Fn() -> Value>,
    ) -> Result<Input, PowerOff> {
        (self.glances, self.unattended) = (0, Duration::ZERO);
        let input =
            if self.keyboard.peek().is_none() { self.take_event(state)? } else { Input::Idle };
        Ok(self.keyboard.take().map_or(input, Input::Key))
    }

    fn look_for_input(&mut self) -> Result<(), PowerOff> {
        if self.keyboard.peek().is_some() {
            return self.glance();
        }
        (self.glances, self.unattended) = (0, Duration::ZERO);
        self.idle()
    }

    /// Notes a question that needs no event to answer. A program that asks only such questions, say
    /// by calling `kbhit` for ever and never `getch`, would otherwise freeze time and the window.
    pub(crate) fn glance(&mut self) -> Result<(), PowerOff> {
        self.glances = self.glances.saturating_add(1);
        if self.glances > GLANCES_BEFORE_AN_EVENT { self.idle() } else { Ok(()) }
    }

    /// Takes one event from the host. A key goes into the buffer, and is not returned.
    pub(crate) fn take_event(
        &mut self,
        state: Option<&dyn Fn() -> Value>,
    ) -> Result<Input, PowerOff> {
        if self.now < self.waiting_until {
            self.advance_toward(self.waiting_until);
            return Ok(Input::Idle);
        }
        let event = self.call_host(state, |host, view| host.next_event(view))?;
        self.look_for_break(event)?;
        let Mouse { x, y, .. } = self.mouse;
        match event {
            Event::Key(key) => self.keyboard.type_key(key),
            Event::KeyDown(key) => self.keyboard.press(key),
            Event::KeyUp(key) => self.keyboard.release(key),
            Event::Modifier { modifier, down } => self.keyboard.set_modifier(modifier, down),
            Event::Tick => self.advance_toward(clock::next_tick(self.now)),
            Event::Wait(ms) => {
                self.waiting_until = self.now + Duration::from_millis(ms.into());
                self.advance_toward(self.waiting_until);
            }
            Event::Move { x, y } => {
                (self.mouse.x, self.mouse.y) = (x, y);
                return Ok(Input::Move(x, y));
            }
            Event::Press(button) => {
                self.mouse.set(button, true);
                return Ok(Input::Press(button, x, y));
            }
            Event::Release(button) => {
                self.mouse.set(button, false);
                return Ok(Input::Release(button, x, y));
            }
            Event::Wheel(notches) => return Ok(Input::Wheel(notches)),
            Event::Resize { .. } => {}
            Event::FocusLost => return Ok(Input::FocusLost),
        }
        Ok(Input::Idle)
    }
}
