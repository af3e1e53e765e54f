//! Turns minifb's key presses and characters into BIOS codes.
//!
//! minifb reports a press and then, separately, the character that it typed. Text is taken from the
//! characters, so that every layout gives the codes of a US keyboard; all else from the presses.

use minifb::Key as HostKey;

use crate::bios::Key;
use crate::bios::keyboard::Modifier;
use crate::bios::layout::{self, Chord};
use crate::host::Event;

/// What minifb's callbacks report.
#[derive(Clone, Copy)]
pub enum KeyReport {
    Down(HostKey),
    Up(HostKey),
    Char(char),
}

#[derive(Debug, PartialEq)]
pub enum Action {
    Event(Event),
    Repeat(Key),
    Command(Command),
}

/// What the window's own keys do.
#[derive(Debug, PartialEq)]
pub enum Command {
    Break,
    FullScreen,
    Screenshot,
}

#[derive(Default)]
pub struct Translator {
    /// The keys that are down, each with the code that it gave, if any.
    held: Vec<(HostKey, Option<Key>)>,
    /// The number being typed on the keypad while Alt is held.
    alt_number: u8,
}

impl Translator {
    pub fn translate(&mut self, reports: &[KeyReport]) -> Vec<Action> {
        let mut actions = Vec::new();
        let mut reports = reports.iter().copied().peekable();
        while let Some(report) = reports.next() {
            match report {
                KeyReport::Down(key) => {
                    let typed = match reports.next_if(|next| matches!(next, KeyReport::Char(_))) {
                        Some(KeyReport::Char(typed)) => Some(typed),
                        _ => None,
                    };
                    actions.extend(self.press(key, typed));
                }
                KeyReport::Up(key) => {
                    actions.extend(self.release(key).into_iter().map(Action::Event))
                }
                KeyReport::Char(typed) => {
                    actions.extend(self.lone_character(typed).map(Event::Key).map(Action::Event));
                }
            }
        }
        actions
    }

    /// Lets go of every key. A window that loses the focus never hears of them going up.
    pub fn release_all(&mut self) -> Vec<Event> {
        self.alt_number = 0;
        self.held.clone().into_iter().flat_map(|(key, _)| self.release(key)).collect()
    }

    fn press(&mut self, key: HostKey, typed: Option<char>) -> Vec<Action> {
        let command = self.command(key);
        let code = self.code(key, typed).filter(|_| command != Some(Command::FullScreen));
        if self.is_held(key) {
            return Vec::from_iter(code.map(Action::Repeat));
        }
        self.held.push((key, code));
        let change = modifier(key).map(|modifier| Event::Modifier { modifier, down: true });
        let event = change.or(code.map(Event::KeyDown)).map(Action::Event);
        command.map(Action::Command).into_iter().chain(event).collect()
    }

    fn command(&self, key: HostKey) -> Option<Command> {
        match (self.chord(), key) {
            (_, HostKey::F11) | (Chord::Alt, HostKey::Enter | HostKey::NumPadEnter) => {
                Some(Command::FullScreen)
            }
            // Laptops have no Break key.
            (Chord::Ctrl, HostKey::Pause | HostKey::F2) => Some(Command::Break),
            (_, HostKey::F12) => Some(Command::Screenshot),
            _ => None,
        }
    }

    fn release(&mut self, key: HostKey) -> Vec<Event> {
        let Some(index) = self.held.iter().position(|&(held, _)| held == key) else {
            return Vec::new();
        };
        let (_, code) = self.held.remove(index);
        let mut events = Vec::from_iter(code.map(Event::KeyUp));
        if let Some(modifier) = modifier(key).filter(|&modifier| !self.holds(modifier)) {
            events.push(Event::Modifier { modifier, down: false });
            if modifier == Modifier::Alt && self.alt_number != 0 {
                events.push(Event::Key(Key(std::mem::take(&mut self.alt_number).into())));
            }
        }
        events
    }

    fn code(&mut self, key: HostKey, typed: Option<char>) -> Option<Key> {
        let chord = self.chord();
        // Windows and macOS name a key by its place, so a German Z would be a Y.
        let is_character_key = us_name(key).is_none_or(|name| name.len() == 1);
        if let Some(code) = typed.filter(|_| is_character_key).and_then(|it| self.shortcut(it)) {
            return Some(code);
        }
        let typed = typed.filter(|&typed| is_text(typed));
        let Some(name) = us_name(key) else { return typed.and_then(typing) };
        if let Some(label @ ("0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | ".")) =
            name.strip_prefix("kp")
        {
            return self.keypad_code(name, label, typed.is_some());
        }
        // Windows reports AltGr as Ctrl, and on macOS the Alt key is the one that composes.
        let composes = (cfg!(windows) && chord == Chord::Ctrl)
            || (cfg!(target_os = "macos") && chord == Chord::Alt);
        match (name.len(), chord, typed) {
            (1, Chord::Plain | Chord::Shift, _) => typing(typed?).or(layout::code(name, chord)),
            (1, _, Some(typed)) if composes => typing(typed),
            _ => layout::code(name, chord),
        }
    }

    /// A keypad key is a digit if the system says so by typing one, and otherwise a cursor key.
    fn keypad_code(&mut self, name: &str, label: &str, typed: bool) -> Option<Key> {
        match self.chord() {
            Chord::Alt => {
                self.alt_number =
                    self.alt_number.wrapping_mul(10).wrapping_add(label.parse().ok()?);
                None
            }
            Chord::Ctrl => layout::code(name, Chord::Ctrl),
            _ => layout::code(name, if typed { Chord::Shift } else { Chord::Plain }),
        }
    }

    /// A character without a press: after a dead key, or from a key that minifb has no name for.
    fn lone_character(&self, typed: char) -> Option<Key> {
        self.shortcut(typed).or_else(|| typing(typed).filter(|_| is_text(typed)))
    }

    /// Ctrl or Alt with a letter, known by the letter or the control character that it typed.
    fn shortcut(&self, typed: char) -> Option<Key> {
        let letter = match (self.chord(), typed) {
            (Chord::Ctrl, '\x01'..='\x1a') => char::from(typed as u8 - 1 + b'a'),
            (Chord::Ctrl | Chord::Alt, _) => typing(typed)?.char()?.to_ascii_lowercase(),
            _ => return None,
        };
        layout::code(&letter.to_string(), self.chord()).filter(|_| letter.is_ascii_lowercase())
    }

    fn chord(&self) -> Chord {
        if self.holds(Modifier::Alt) {
            Chord::Alt
        } else if self.holds(Modifier::Ctrl) {
            Chord::Ctrl
        } else if self.holds(Modifier::LeftShift) || self.holds(Modifier::RightShift) {
            Chord::Shift
        } else {
            Chord::Plain
        }
    }

    fn is_held(&self, key: HostKey) -> bool {
        self.held.iter().any(|&(held, _)| held == key)
    }

    fn holds(&self, wanted: Modifier) -> bool {
        self.held.iter().any(|&(held, _)| modifier(held) == Some(wanted))
    }
}

/// macOS sends its function keys as characters of this range.
fn is_text(character: char) -> bool {
    !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character)
}

/// Code page 437 has no Cyrillic, so those letters stand for the US keys in the same places, as they
/// did on a PC with no keyboard driver.
fn typing(character: char) -> Option<Key> {
    const CYRILLIC: &str = "йцукенгшщзхъфывапролджэячсмитьбюЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";
    const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>";
    let pair = CYRILLIC.chars().zip(LATIN.chars()).find(|&(cyrillic, _)| cyrillic == character);
    Key::typing(pair.map_or(character, |(_, latin)| latin))
}

fn modifier(key: HostKey) -> Option<Modifier> {
    Some(match key {
        HostKey::LeftShift => Modifier::LeftShift,
        HostKey::RightShift => Modifier::RightShift,
        HostKey::LeftCtrl | HostKey::RightCtrl => Modifier::Ctrl,
        HostKey::LeftSuper | HostKey::RightSuper if cfg!(target_os = "macos") => Modifier::Ctrl,
        HostKey::LeftAlt | HostKey::RightAlt => Modifier::Alt,
        HostKey::ScrollLock => Modifier::ScrollLock,
        HostKey::NumLock => Modifier::NumLock,
        HostKey::CapsLock => Modifier::CapsLock,
        _ => return None,
    })
}

/// The key's name in [`layout`].
#[rustfmt::skip]
fn us_name(key: HostKey) -> Option<&'static str> {
    use HostKey::*;
    const DIGITS_AND_LETTERS: &str = "0123456789abcdefghijklmnopqrstuvwxyz";
    Some(match key {
        _ if key <= Z => &DIGITS_AND_LETTERS[key as usize..=key as usize],
        F1 => "f1", F2 => "f2", F3 => "f3", F4 => "f4", F5 => "f5",
        F6 => "f6", F7 => "f7", F8 => "f8", F9 => "f9", F10 => "f10",
        Up => "up", Down => "down", Left => "left", Right => "right",
        Home => "home", End => "end", PageUp => "pgup", PageDown => "pgdn",
        Insert => "insert", Delete => "delete", Backspace => "backspace",
        Escape => "esc", Tab => "tab", Enter => "enter", Space => "space",
        Apostrophe => "'", Backquote => "`", Backslash => "\\", Comma => ",", Period => ".",
        Equal => "=", Minus => "-", LeftBracket => "[", RightBracket => "]",
        Semicolon => ";", Slash => "/",
        NumPad0 => "kp0", NumPad1 => "kp1", NumPad2 => "kp2", NumPad3 => "kp3", NumPad4 => "kp4",
        NumPad5 => "kp5", NumPad6 => "kp6", NumPad7 => "kp7", NumPad8 => "kp8", NumPad9 => "kp9",
        NumPadDot => "kp.", NumPadSlash => "kp/", NumPadAsterisk => "kp*",
        NumPadMinus => "kp-", NumPadPlus => "kp+", NumPadEnter => "kpenter",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use HostKey::*;
    use KeyReport::{Char, Down as Press, Up as Lift};

    use super::*;

    fn codes(translator: &mut Translator, reports: &[KeyReport]) -> Vec<u16> {
        let code = |action| match action {
            Action::Event(Event::Key(key) | Event::KeyDown(key)) | Action::Repeat(key) => {
                Some(key.0)
            }
            _ => None,
        };
        translator.translate(reports).into_iter().filter_map(code).collect()
    }

    #[test]
    fn presses_and_characters_become_bios_codes() {
        let cases: [(&str, &[KeyReport], &[u16]); 15] = [
            ("Enter types no second key", &[Press(Enter), Char('\r')], &[0x1c0d]),
            ("a capital", &[Press(LeftShift), Press(A), Char('A')], &[0x1e41]),
            ("Shift+Tab", &[Press(RightShift), Press(Tab)], &[0x0f00]),
            ("Ctrl+Z", &[Press(LeftCtrl), Press(Z), Char('\x1a')], &[0x2c1a]),
            ("German Ctrl+Z, by place", &[Press(LeftCtrl), Press(Y), Char('\x1a')], &[0x2c1a]),
            ("French Alt+M, by place", &[Press(LeftAlt), Press(Semicolon), Char('m')], &[0x3200]),
            ("Ctrl+Enter is no Ctrl+J", &[Press(LeftCtrl), Press(Enter), Char('\n')], &[0x1c0a]),
            ("a held key", &[Press(Left), Press(Left), Lift(Left)], &[0x4b00, 0x4b00]),
            ("the keypad", &[Press(NumPad8), Press(NumPad4), Char('4')], &[0x4800, 0x4b34]),
            ("German AltGr+Q", &[Press(Q), Char('@')], &[0x0340]),
            ("French digits", &[Press(LeftShift), Press(Apostrophe), Char('4')], &[0x0534]),
            ("a dead key and e", &[Char('é'), Lift(E)], &[0x0082]),
            ("Russian", &[Char('г')], &[0x1675]),
            ("a Mac's arrow", &[Press(Up), Char('\u{f700}')], &[0x4800]),
            ("Alt+65", &[Press(LeftAlt), Press(NumPad6), Press(NumPad5), Lift(LeftAlt)], &[65]),
        ];
        for (name, reports, expected) in cases {
            assert_eq!(codes(&mut Translator::default(), reports), expected, "{name}");
        }
    }

    #[test]
    fn alt_enter_is_the_windows_own_and_does_not_repeat() {
        let held = [Press(LeftAlt), Press(Enter), Char('\r'), Press(Enter), Lift(Enter)];
        let actions = Translator::default().translate(&held);
        assert_eq!(actions[1..], [Action::Command(Command::FullScreen)]);
    }

    #[test]
    fn no_modifier_sticks_after_the_focus_is_lost() {
        let mut translator = Translator::default();
        translator.translate(&[Press(LeftAlt)]);
        let released = translator.release_all();
        assert_eq!(released, [Event::Modifier { modifier: Modifier::Alt, down: false }]);
        assert_eq!(codes(&mut translator, &[Press(X), Char('x')]), [0x2d78]);
    }
}
