//! The game's own keys, as the menu and the status line show them.

use crate::prelude::*;
use crate::shell::{REDO, RESTART, UNDO};
use crate::ui::HotKey;

pub const NEXT: Key = Key::of('n');
pub const PREVIOUS: Key = Key::of('p');
pub const REPLAY: Key = Key::of('v');
pub const EXPORT: Key = Key::of('e');
pub const IMPORT: Key = Key::of('i');
pub const ZOOM: Key = Key::of('z');
pub const LOOK_UP: Key = Key::of('w');
pub const LOOK_LEFT: Key = Key::of('a');
pub const LOOK_DOWN: Key = Key::of('s');
pub const LOOK_RIGHT: Key = Key::of('d');

pub const COMMANDS: [HotKey; 8] = [
    HotKey::new(UNDO, "U", "Undo"),
    HotKey::new(REDO, "R", "Redo"),
    HotKey::new(RESTART, "G", "Restart"),
    HotKey::new(NEXT, "N", "Next level"),
    HotKey::new(PREVIOUS, "P", "Previous level"),
    HotKey::new(REPLAY, "V", "Replay the best solution"),
    HotKey::new(EXPORT, "E", "Export moves"),
    HotKey::new(IMPORT, "I", "Import moves"),
];
