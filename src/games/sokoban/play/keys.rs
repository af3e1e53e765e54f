//! The game's commands, and their usual keys.

use crate::games::sokoban::rules::Direction::{self, Down, Left, Right, Up};
use crate::games::sokoban::state::Stride;
use crate::prelude::*;
use crate::shell::game::{Binding, Prompt};

pub const CTRL_C: Key = Key(0x2e03);
pub const CTRL_V: Key = Key(0x2f16);
pub const CTRL_Y: Key = Key(0x1519);
pub const CTRL_Z: Key = Key(0x2c1a);
const CTRL_E: Key = Key(0x1205);
const CTRL_O: Key = Key(0x180f);
const CTRL_R: Key = Key(0x1312);
const CTRL_S: Key = Key(0x1f13);
const CTRL_T: Key = Key(0x1414);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Move(Direction),
    Undo(Stride),
    Redo(Stride),
    Restart,
    Next,
    Previous,
    Look(Direction),
    Zoom,
    Replay,
    Export,
    Import,
    StepThrough,
    Shorten,
    WriteSolutions,
    CopyText,
    PasteText,
    Recent,
    Edit,
}

use Command::*;

/// A letter with no use goes on after a win, and scripts rely on that, so new commands take none.
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(Move(Left), "Left", &[VK_LEFT]),
    Binding::new(Move(Up), "Up", &[VK_UP]),
    Binding::new(Move(Right), "Right", &[VK_RIGHT]),
    Binding::new(Move(Down), "Down", &[VK_DOWN]),
    Binding::undo(Undo(Stride::Move)),
    Binding::redo(Redo(Stride::Move)),
    Binding::new(Undo(Stride::Push), "Undo a push", &[Key::of('[')]).added(),
    Binding::new(Redo(Stride::Push), "Redo a push", &[Key::of(']')]).added(),
    Binding::new(Undo(Stride::Click), "Undo a click", &[Key::of(',')]).added(),
    Binding::new(Redo(Stride::Click), "Redo a click", &[Key::of('.')]).added(),
    Binding::new(Undo(Stride::All), "Undo everything", &[VK_HOME]),
    Binding::new(Redo(Stride::All), "Redo everything", &[VK_END]),
    Binding::restart(Restart),
    Binding::new(Next, "Next level", &[Key::of('n'), VK_PGDN]),
    Binding::new(Previous, "Previous level", &[Key::of('p'), VK_PGUP]),
    Binding::new(Look(Up), "Look up", &[Key::of('w')]),
    Binding::new(Look(Left), "Look left", &[Key::of('a')]),
    Binding::new(Look(Down), "Look down", &[Key::of('s')]),
    Binding::new(Look(Right), "Look right", &[Key::of('d')]),
    Binding::new(Zoom, "Zoom", &[Key::of('z')]),
    Binding::watch(Replay),
    Binding::new(Export, "Export moves", &[Key::of('e')]),
    Binding::new(Import, "Import moves", &[Key::of('i')]),
    Binding::new(StepThrough, "Step through a solution", &[CTRL_T]).added(),
    Binding::new(Shorten, "Shorten a solution", &[CTRL_O]).added(),
    Binding::new(WriteSolutions, "Write solutions", &[CTRL_S]).added(),
    Binding::new(CopyText, "Copy", &[CTRL_C]).added(),
    Binding::new(PasteText, "Paste", &[CTRL_V]).added(),
    Binding::new(Recent, "Recent files", &[CTRL_R]).added(),
    Binding::new(Edit, "Level editor", &[CTRL_E]).added(),
];

/// The first page of the menu, and the second.
pub const MENU: &[(Command, &str)] = &[
    (Undo(Stride::Move), "Undo"),
    (Redo(Stride::Move), "Redo"),
    (Restart, "Restart"),
    (Next, "Next level"),
    (Previous, "Previous level"),
    (Replay, "Replay the best solution"),
    (Export, "Export moves"),
    (Import, "Import moves"),
];
pub const MORE: &[(Command, &str)] = &[
    (Undo(Stride::Push), "Undo a push"),
    (Redo(Stride::Push), "Redo a push"),
    (Undo(Stride::Click), "Undo a click"),
    (Redo(Stride::Click), "Redo a click"),
    (StepThrough, "Step through a solution"),
    (Shorten, "Shorten a solution"),
    (WriteSolutions, "Write solutions to a file"),
    (CopyText, "Copy the level or moves"),
    (PasteText, "Paste a level or moves"),
    (Recent, "Recent files"),
    (Edit, "Level editor"),
];

pub fn prompts(commands: &[(Command, &'static str)]) -> Vec<Prompt<Command>> {
    commands.iter().map(|&(command, action)| Prompt::command(command, action)).collect()
}
