//! The keyboard as the BIOS remembers it: waiting keys, held keys and the shift state.

use std::collections::VecDeque;

use super::Key;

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
struct Stroke {
    key: Key,
    repeat: bool,
}

#[derive(Default)]
pub struct Keyboard {
    waiting: VecDeque<Stroke>,
    /// The scan codes of the keys that are down.
    held: Vec<u8>,
    shift_state: u8,
    took_repeat: bool,
}

impl Keyboard {
    /// Queues a key. One that is already held is an auto-repeat.
    pub fn type_key(&mut self, key: Key) {
        let repeat = self.is_held(key);
        if !repeat || self.waiting.len() < BUFFER_KEYS {
            self.waiting.push_back(Stroke { key, repeat });
        }
    }

    pub fn press(&mut self, key: Key) {
        self.type_key(key);
        self.release(key);
        self.held.push(key.scan_code());
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|&code| code != key.scan_code());
    }

    pub fn set_modifier(&mut self, modifier: Modifier, down: bool) {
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
}
