//! The keyboard as the BIOS remembers it: waiting keys, held keys and the shift state.

use std::collections::VecDeque;

use super::{Key, layout};

/// How many keys the BIOS buffer holds. Here it only limits auto-repeats: typed keys all wait.
pub const BUFFER_KEYS: usize = 15;

/// A key that changes other keys, with its bit in the answer of `bioskey(2)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Modifier {
    RightShift = 0x01,
    LeftShift = 0x02,
    Ctrl = 0x04,
    Alt = 0x08,
    ScrollLock = 0x10,
    NumLock = 0x20,
    CapsLock = 0x40,
}

#[derive(Clone, Copy)]
pub struct Stroke {
    key: Key,
    pub repeat: bool,
}

/// What the keyboard sends when it raises interrupt 9.
#[derive(Clone, Copy)]
pub enum Signal {
    Down(Stroke),
    Up(Key),
    Modifier { modifier: Modifier, down: bool },
}

impl Signal {
    /// The byte at port 0x60.
    pub fn scan_code(self) -> u8 {
        const UP: u8 = 0x80;
        match self {
            Self::Down(stroke) => layout::make_code(stroke.key),
            Self::Up(key) => layout::make_code(key) | UP,
            Self::Modifier { modifier, down } => modifier.make_code() | if down { 0 } else { UP },
        }
    }
}

impl Modifier {
    fn make_code(self) -> u8 {
        match self {
            Self::RightShift => 0x36,
            Self::LeftShift => 0x2a,
            Self::Ctrl => 0x1d,
            Self::Alt => 0x38,
            Self::ScrollLock => 0x46,
            Self::NumLock => 0x45,
            Self::CapsLock => 0x3a,
        }
    }
}

#[derive(Clone, Default)]
pub struct Keyboard {
    waiting: VecDeque<Stroke>,
    /// The scan codes of the keys that are down.
    held: Vec<u8>,
    shift_state: u8,
    took_repeat: bool,
}

impl Keyboard {
    /// A key that is already held is an auto-repeat.
    pub fn stroke(&self, key: Key) -> Stroke {
        Stroke { key, repeat: self.is_held(key) }
    }

    /// Does what the BIOS does with a signal.
    pub fn obey(&mut self, signal: Signal) {
        match signal {
            Signal::Down(stroke) if !stroke.repeat || self.waiting.len() < BUFFER_KEYS => {
                self.waiting.push_back(stroke);
            }
            Signal::Modifier { modifier, down } => self.set_modifier(modifier, down),
            Signal::Down(_) | Signal::Up(_) => {}
        }
    }

    pub fn hold(&mut self, key: Key) {
        self.release(key);
        self.held.push(key.scan_code());
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|&code| code != key.scan_code());
    }

    fn set_modifier(&mut self, modifier: Modifier, down: bool) {
        let bit = modifier as u8;
        let is_lock = bit >= Modifier::ScrollLock as u8;
        match (is_lock, down) {
            (true, true) => self.shift_state ^= bit,
            (true, false) => {}
            (false, true) => self.shift_state |= bit,
            (false, false) => self.shift_state &= !bit,
        }
    }

    pub fn peek(&self) -> Option<Key> {
        self.waiting.front().map(|stroke| stroke.key)
    }

    pub fn take(&mut self) -> Option<Key> {
        let stroke = self.waiting.pop_front()?;
        self.took_repeat = stroke.repeat;
        Some(stroke.key)
    }

    pub fn put_back(&mut self, key: Key) {
        self.waiting.push_front(Stroke { key, repeat: false });
    }

    pub fn took_repeat(&self) -> bool {
        self.took_repeat
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key.scan_code())
    }

    pub fn shift_state(&self) -> u8 {
        self.shift_state
    }

    pub fn set_shift_state(&mut self, state: u8) {
        self.shift_state = state;
    }
}
