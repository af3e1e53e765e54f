//! Which key gives which command, and how the player changes that.

use std::collections::BTreeMap;

use super::Shell;
use super::binding::{Binding, Prompt, Source};
use super::game::Game;
use crate::bios::layout;
use crate::prelude::*;
use crate::ui::{self, Dialog, HotKey, Ink, List};

/// The keys that the player has changed, by their actions.
pub type ChangedKeys = BTreeMap<String, Vec<u16>>;

pub fn keys_file(game: &str) -> String {
    format!("{game}/keys")
}

/// A game's usual keys, with the player's changes laid over them.
pub struct Keymap<'a, C: 'static> {
    bindings: &'static [Binding<C>],
    changed: &'a ChangedKeys,
}

impl<C: Copy + PartialEq> Keymap<'_, C> {
    /// A key that the player gave to one command is taken from the one that usually has it.
    fn keys_of(&self, binding: &Binding<C>) -> Vec<Key> {
        if let Some(codes) = self.changed.get(binding.action) {
            return codes.iter().map(|&code| Key(code)).collect();
        }
        let given = || self.bindings.iter().filter_map(|other| self.changed.get(other.action));
        let is_free = |key: &Key| !given().any(|codes| codes.contains(&key.0));
        binding.keys.iter().copied().filter(is_free).collect()
    }

    fn keys(&self, command: C) -> Vec<Key> {
        let binding = self.bindings.iter().find(|binding| binding.command == command);
        binding.map(|binding| self.keys_of(binding)).unwrap_or_default()
    }

    pub fn command(&self, key: Key) -> Option<C> {
        let binding = self.bindings.iter().find(|binding| self.keys_of(binding).contains(&key));
        binding.map(|binding| binding.command)
    }

    fn first_name(&self, command: C) -> String {
        self.keys(command).first().map_or_else(String::new, |&key| key_name(key))
    }

    /// The name of a prompt's key, and its action.
    pub fn label(&self, prompt: &Prompt<C>) -> (String, &'static str) {
        let name = match &prompt.source {
            Source::Command(command) => self.first_name(*command),
            Source::Group(commands) => commands.iter().map(|&each| self.first_name(each)).collect(),
            Source::Key(key) => key_name(*key),
            Source::Leave => key_name(VK_ESC),
            Source::Text(name) => (*name).to_owned(),
        };
        (name, prompt.action)
    }

    fn line(&self, binding: &Binding<C>) -> String {
        let names = Vec::from_iter(self.keys_of(binding).into_iter().map(key_name));
        let names = if names.is_empty() { "(none)".to_owned() } else { names.join(", ") };
        format!("{} {names}", ui::fit(binding.action, 26))
    }

    /// A section for the help, whose own text knows only the usual keys.
    pub fn changes(&self) -> String {
        let changed = self.bindings.iter().filter(|binding| self.keys_of(binding) != binding.keys);
        let lines: String = changed.map(|binding| self.line(binding) + "\n").collect();
        if lines.is_empty() { lines } else { format!("# Keys that you have changed\n{lines}\n") }
    }
}

/// A key as it is written on the keyboard.
fn key_name(key: Key) -> String {
    let capitalised = |word: &str| match word {
        "left" => "←".to_owned(),
        "right" => "→".to_owned(),
        "up" => "↑".to_owned(),
        "down" => "↓".to_owned(),
        "pgup" => "PgUp".to_owned(),
        "pgdn" => "PgDn".to_owned(),
        _ => word.get(..1).map_or_else(String::new, |first| first.to_uppercase() + &word[1..]),
    };
    match (key.char(), layout::name_of(key)) {
        (Some(character), _) if character != ' ' => character.to_ascii_uppercase().into(),
        (_, Some(name)) => Vec::from_iter(name.split('+').map(capitalised)).join("+"),
        _ => format!("{:#06x}", key.0),
    }
}

/// Makes Caps Lock harmless.
pub fn lower_case(key: Key) -> Key {
    match key.char() {
        Some(letter @ 'A'..='Z') => Key::of(letter.to_ascii_lowercase()),
        _ => key,
    }
}

impl Shell {
    pub(super) fn keymap<G: Game>(&self) -> Keymap<'_, G::Command> {
        Keymap { bindings: G::ABOUT.keys, changed: &self.changed_keys }
    }

    /// Whether a recording is being replayed that is older than this command.
    pub(super) fn hides<G: Game>(&self, command: G::Command) -> bool {
        let is_added = |binding: &Binding<_>| binding.command == command && binding.is_added;
        self.replays_first_release() && G::ABOUT.keys.iter().any(is_added)
    }

    /// Whether a key of this command is down. Call `Pc::watch_held_keys` first.
    pub fn is_held<G: Game>(&self, pc: &Pc, command: G::Command) -> bool {
        self.keymap::<G>().keys(command).into_iter().any(|key| pc.is_held(key))
    }

    /// The name of the key that a command has now, for a message or a screen without a status line.
    pub fn key_name<G: Game>(&self, command: G::Command) -> String {
        self.keymap::<G>().first_name(command)
    }

    /// Lists a game's commands, and lets the player give each other keys.
    pub(super) fn change_keys<G: Game>(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        const KEYS: [HotKey; 4] = [
            HotKey::new(VK_ENTER, "Enter", "Change the key"),
            HotKey::new(VK_INSERT, "Ins", "Add a key"),
            HotKey::new(VK_DELETE, "Del", "Back to the usual"),
            HotKey::new(VK_ESC, "Esc", "Close"),
        ];
        let bindings = G::ABOUT.keys;
        Dialog::run(pc, "Keys", (54, bindings.len().clamp(1, 24)), &KEYS, |pc, dialog| {
            let mut list = List::new(dialog.inside, bindings.len(), 0);
            loop {
                let keymap = self.keymap::<G>();
                list.draw(pc, Ink(BLACK, CYAN), |index| keymap.line(&bindings[index]));
                let input = dialog.read_or_give_way(pc)?;
                let chosen = list.steer(input);
                let Some(binding) = bindings.get(list.selected()) else { return Ok(()) };
                let mut keys = match input {
                    Input::Key(VK_ESC) => return Ok(()),
                    Input::Key(VK_DELETE) => {
                        self.bind::<G>(binding, None);
                        continue;
                    }
                    Input::Key(VK_INSERT) => keymap.keys_of(binding),
                    _ if chosen => Vec::new(),
                    _ => continue,
                };
                if let Some(key) = ask_for_key(pc, binding.action)? {
                    keys.retain(|&old| old != key);
                    keys.push(key);
                    self.bind::<G>(binding, Some(keys));
                }
            }
        })
    }

    /// Gives a command these keys, or with `None` its usual ones, and takes them from all others.
    fn bind<G: Game>(&mut self, binding: &Binding<G::Command>, keys: Option<Vec<Key>>) {
        let taken = keys.as_deref().unwrap_or(binding.keys);
        for codes in self.changed_keys.values_mut() {
            codes.retain(|&code| !taken.contains(&Key(code)));
        }
        self.changed_keys.remove(binding.action);
        self.changed_keys.retain(|_, codes| !codes.is_empty());
        if let Some(keys) = keys {
            let codes = keys.into_iter().map(|key| key.0).collect();
            self.changed_keys.insert(binding.action.to_owned(), codes);
        }
        self.store.save(&keys_file(G::ABOUT.name), self.changed_keys.clone());
    }
}

/// Esc and the function keys are the shell's, so they cancel.
fn ask_for_key(pc: &mut Pc, action: &str) -> Result<Option<Key>, PowerOff> {
    let keys = [HotKey::new(VK_ESC, "Esc", "Cancel")];
    Dialog::run(pc, action, (40, 3), &keys, |pc, dialog| {
        ui::centered(pc, dialog.inside.line(1), "Press the new key", Ink(BLACK, LIGHTGRAY));
        loop {
            if let Input::Key(key) = dialog.read(pc)? {
                return Ok((key != VK_ESC && !key.is_function_key()).then(|| lower_case(key)));
            }
        }
    })
}
