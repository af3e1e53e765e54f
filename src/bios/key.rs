//! Key codes, as `bioskey` returns them.

use std::fmt;

use super::layout;
use crate::vga::font;

/// A BIOS key code: the key's scan code in the high byte, and its character, if any, in the low one.
///
/// ```
/// use vgahi::prelude::*;
///
/// assert_eq!(VK_LEFT, Key(0x4b00));
/// assert_eq!(Key::typing('a'), Some(Key(0x1e61)));
/// assert_eq!(Key(0x1e61).char(), Some('a'));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(pub u16);

impl Key {
    /// The key that types `character` on a US keyboard. The rest of code page 437 has scan code 0.
    pub fn typing(character: char) -> Option<Self> {
        let byte = font::encode(character);
        if character.is_ascii() {
            layout::typing(character as u8)
        } else {
            (byte >= 0x80 && font::decode(byte) == character).then_some(Self(byte.into()))
        }
    }

    /// Which key it is, whatever Shift, Ctrl or Alt made of it.
    pub const fn scan_code(self) -> u8 {
        self.0.to_be_bytes()[0]
    }

    /// The low byte: a character of code page 437, or 0 for keys such as the arrows.
    pub const fn ascii(self) -> u8 {
        self.0.to_be_bytes()[1]
    }

    /// The printable character that the key types.
    pub fn char(self) -> Option<char> {
        let byte = self.ascii();
        (!byte.is_ascii_control()).then(|| font::decode(byte))
    }

    /// The key of a small ASCII letter or other unshifted character, for constants.
    pub(crate) const fn of(character: char) -> Self {
        layout::typing(character as u8).expect("a US keyboard has this character")
    }

    /// Whether it is one of F1 to F10.
    pub(crate) fn is_function_key(self) -> bool {
        (VK_F1.0..=VK_F10.0).contains(&self.0) && self.ascii() == 0
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Key({:#06x})", self.0)
    }
}

/// What `bioskey(1)` returns when no key waits.
pub const NO_KEY: Key = Key(0);

macro_rules! keys {
    ($($name:ident = $code:literal $label:literal,)*) => {
        $(#[doc = concat!("The ", $label, " key.")] pub const $name: Key = Key($code);)*
    };
}

keys! {
    VK_ESC = 0x011b "Esc",
    VK_BACKSPACE = 0x0e08 "Backspace",
    VK_TAB = 0x0f09 "Tab",
    VK_ENTER = 0x1c0d "Enter",
    VK_SPACE = 0x3920 "Space",
    VK_F1 = 0x3b00 "F1",
    VK_F2 = 0x3c00 "F2",
    VK_F3 = 0x3d00 "F3",
    VK_F4 = 0x3e00 "F4",
    VK_F5 = 0x3f00 "F5",
    VK_F6 = 0x4000 "F6",
    VK_F7 = 0x4100 "F7",
    VK_F8 = 0x4200 "F8",
    VK_F9 = 0x4300 "F9",
    VK_F10 = 0x4400 "F10",
    VK_HOME = 0x4700 "Home",
    VK_UP = 0x4800 "Up",
    VK_PGUP = 0x4900 "Page Up",
    VK_LEFT = 0x4b00 "Left",
    VK_RIGHT = 0x4d00 "Right",
    VK_END = 0x4f00 "End",
    VK_DOWN = 0x5000 "Down",
    VK_PGDN = 0x5100 "Page Down",
    VK_INSERT = 0x5200 "Insert",
    VK_DELETE = 0x5300 "Delete",
}
