//! A game's commands with their usual keys, and the prompts that show them.

use crate::prelude::*;

const CTRL_Z: Key = Key(0x2c1a);
const CTRL_Y: Key = Key(0x1519);
const UNDO_KEYS: &[Key] = &[Key::of('u'), VK_BACKSPACE, CTRL_Z];
const REDO_KEYS: &[Key] = &[Key::of('r'), CTRL_Y];
const RESTART_KEYS: &[Key] = &[Key::of('g')];
const WATCH_KEYS: &[Key] = &[Key::of('v')];

/// A command, and its usual keys.
pub struct Binding<C> {
    pub(super) command: C,
    /// Names the command in the list of keys, and in the stored file of changed ones.
    pub(super) action: &'static str,
    pub(super) keys: &'static [Key],
    pub(super) is_added: bool,
}

impl<C> Binding<C> {
    /// Letters are given in lower case. The first key is the one that prompts show.
    pub const fn new(command: C, action: &'static str, keys: &'static [Key]) -> Self {
        Self { command, action, keys, is_added: false }
    }

    /// Version 0.1.0 had no such command, so in its recordings these keys do nothing.
    pub const fn added(mut self) -> Self {
        self.is_added = true;
        self
    }

    pub const fn undo(command: C) -> Self {
        Self::new(command, "Undo", UNDO_KEYS)
    }

    pub const fn redo(command: C) -> Self {
        Self::new(command, "Redo", REDO_KEYS)
    }

    pub const fn restart(command: C) -> Self {
        Self::new(command, "Restart", RESTART_KEYS)
    }

    pub const fn watch(command: C) -> Self {
        Self::new(command, "Watch again", WATCH_KEYS)
    }
}

/// A key and what it does, for the status line or the menu.
#[derive(Clone)]
pub struct Prompt<C> {
    pub(super) source: Source<C>,
    pub(super) action: &'static str,
}

#[derive(Clone)]
pub(super) enum Source<C> {
    Command(C),
    Group(Vec<C>),
    Key(Key),
    Text(&'static str),
    Leave,
}

impl<C: Copy> Prompt<C> {
    /// Shows the key that the command has now. A click on it gives the command.
    pub fn command(command: C, action: &'static str) -> Self {
        Self { source: Source::Command(command), action }
    }

    /// Shows the keys of several commands as one word, such as `←↑↓→`.
    pub fn group(commands: &[C], action: &'static str) -> Self {
        Self { source: Source::Group(commands.to_vec()), action }
    }

    /// Shows a key that cannot be changed. With Esc, that key comes to the game in place of leaving.
    pub fn key(key: Key, action: &'static str) -> Self {
        Self { source: Source::Key(key), action }
    }

    /// Shows words in the place of a key, such as `1-9`.
    pub fn text(name: &'static str, action: &'static str) -> Self {
        Self { source: Source::Text(name), action }
    }

    /// Esc, which otherwise comes last in the status line. Recordings click on it, so keys that
    /// version 0.1.0 did not show go after it.
    pub fn leave() -> Self {
        Self { source: Source::Leave, action: "Leave" }
    }

    pub(super) fn takes_esc(&self) -> bool {
        matches!(self.source, Source::Key(VK_ESC))
    }
}
