//! The level editor. Its draft is stored after every change, so closing it loses nothing.

mod commands;
mod draft;
mod session;

use self::draft::Draft;
use self::session::Editor;
use super::keys::{CTRL_C, CTRL_V, CTRL_Y, CTRL_Z};
use super::words::counted;
use crate::games::sokoban::draw::editor::EditorView;
use crate::games::sokoban::formats::collection::Level;
use crate::games::sokoban::formats::puzzle::Puzzle;
use crate::games::sokoban::rules::Direction;
use crate::prelude::*;
use crate::shell::{Flow, Shell};
use crate::store::Store;
use crate::ui::{self, Dialog, HotKey, Ink, KeyBar};

const TITLE: &str = "Level editor";
const DRAFT_FILE: &str = "sokoban/draft";
const TOOLS: [(u8, &str); 5] =
    [(b'#', "Wall"), (b'$', "Box"), (b'.', "Goal"), (b'@', "Man"), (b' ', "Floor")];
const ADVICE: &str = "Draw with the left button, rub out with the right. Or type # $ . @ * + -";

const UNDO: Key = Key::of('u');
const REDO: Key = Key::of('r');
const TEST: Key = Key::of('t');
const SAVE: Key = Key::of('s');
const ADD: Key = Key::of('a');
const MENU_BAR: [HotKey; 5] = [
    HotKey::new(VK_F1, "F1", "Help"),
    HotKey::new(VK_F2, "F2", "New"),
    HotKey::new(VK_F4, "F4", "Title and size"),
    HotKey::new(VK_F5, "F5", "Ask the solver"),
    HotKey::new(VK_F9, "F9", "Menu"),
];
const KEYS: [HotKey; 7] = [
    HotKey::new(NO_KEY, "1-5", "Tool"),
    HotKey::new(VK_SPACE, "Space", "Put"),
    HotKey::new(UNDO, "U", "Undo"),
    HotKey::new(REDO, "R", "Redo"),
    HotKey::new(TEST, "T", "Test"),
    HotKey::new(SAVE, "S", "Save"),
    HotKey::new(VK_ESC, "Esc", "Close"),
];
const MENU: [HotKey; 10] = [
    HotKey::new(VK_F2, "F2", "Begin a new level"),
    HotKey::new(VK_F4, "F4", "Title, author and size"),
    HotKey::new(UNDO, "U", "Undo"),
    HotKey::new(REDO, "R", "Redo"),
    HotKey::new(TEST, "T", "Test it by playing"),
    HotKey::new(VK_F5, "F5", "Ask the solver"),
    HotKey::new(SAVE, "S", "Save as a file of its own"),
    HotKey::new(ADD, "A", "Add to a file of levels"),
    HotKey::new(CTRL_C, "Ctrl+C", "Copy"),
    HotKey::new(CTRL_V, "Ctrl+V", "Paste"),
];

/// Runs the editor, and returns the level if the player wants to test it.
pub fn edit(pc: &mut Pc, shell: &mut Shell, current: &Level) -> Flow<Option<Puzzle>> {
    let Some(mut editor) = begin(pc, &mut shell.store, current)? else { return Ok(None) };
    let run = |pc: &mut Pc, dialog: &Dialog| Ok(main_loop(pc, shell, dialog, &mut editor));
    let ended = Dialog::run(pc, TITLE, (74, 24), &KEYS, run);
    store_draft(&mut shell.store, &mut editor);
    ended?
}

/// Asks what to edit. A stored draft that gives way to something else is one undo away.
fn begin(pc: &mut Pc, store: &mut Store, current: &Level) -> Flow<Option<Editor>> {
    let stored = store.load_checked(DRAFT_FILE, Draft::checked);
    if let Some(draft) = stored.as_ref().filter(|draft| draft.level().key() == current.key()) {
        return Ok(Some(Editor::new(draft.clone())));
    }
    let mut choices = vec![("This level", Draft::of(current)), ("New level", Draft::new())];
    let has_draft = stored.is_some();
    choices.splice(..0, stored.map(|draft| ("Draft", draft)));
    let names = Vec::from_iter(choices.iter().map(|&(name, _)| name));
    let warning = if has_draft { "\nA change to another level replaces your draft." } else { "" };
    let question = format!("What would you like to edit?{warning}");
    let Some(answer) = ui::ask(pc, TITLE, &question, &names)? else { return Ok(None) };
    let mut editor = Editor::new(choices[if has_draft { 0 } else { answer }].1.clone());
    editor.replace(choices.swap_remove(answer).1);
    editor.end_change();
    Ok(Some(editor))
}

fn main_loop(
    pc: &mut Pc,
    shell: &mut Shell,
    dialog: &Dialog,
    editor: &mut Editor,
) -> Flow<Option<Puzzle>> {
    let mut view = EditorView::new(dialog.inside);
    let menu_bar = KeyBar { area: ui::MENU_BAR, keys: MENU_BAR.to_vec() };
    menu_bar.draw(pc);
    // The symbol that a button is drawing with, while it is down.
    let mut pen = None;
    loop {
        show(pc, shell, &mut view, editor);
        let input = loop {
            match menu_bar.translate(dialog.read(pc)?) {
                Input::Move(..) if pen.is_none() => {}
                input => break input,
            }
        };
        match input {
            Input::Key(key) => {
                (editor.message, pen) = (None, None);
                match if key == VK_F9 { menu(pc)? } else { lower_case(key) } {
                    VK_ESC => return Ok(None),
                    TEST if let Some(puzzle) = editor.puzzle() => return Ok(Some(puzzle)),
                    key => on_key(pc, shell, editor, key)?,
                }
            }
            Input::Press(_, x, y) if let Some(tool) = view.tool_at(x, y, TOOLS.len()) => {
                editor.tool = tool
            }
            Input::Press(button, x, y) if let Some(square) = view.square_at(x, y) => {
                let symbol = if button == Button::Left { TOOLS[editor.tool].0 } else { b' ' };
                (editor.message, editor.cursor, pen) = (None, square, Some(symbol));
                editor.draft.put(square, symbol);
            }
            Input::Move(x, y) if let (Some(symbol), Some(to)) = (pen, view.square_at(x, y)) => {
                editor.draw_line(to, symbol)
            }
            Input::Release(..) | Input::FocusLost => pen = None,
            _ => {}
        }
        if pen.is_none() {
            store_draft(&mut shell.store, editor);
        }
    }
}

fn on_key(pc: &mut Pc, shell: &mut Shell, editor: &mut Editor, key: Key) -> Flow {
    match key {
        VK_LEFT => editor.move_cursor(Direction::Left),
        VK_UP => editor.move_cursor(Direction::Up),
        VK_RIGHT => editor.move_cursor(Direction::Right),
        VK_DOWN => editor.move_cursor(Direction::Down),
        VK_SPACE | VK_ENTER => editor.draft.put(editor.cursor, TOOLS[editor.tool].0),
        VK_DELETE => editor.draft.put(editor.cursor, b' '),
        UNDO | VK_BACKSPACE | CTRL_Z => editor.undo(),
        REDO | CTRL_Y => editor.redo(),
        VK_F1 => ui::read_text(pc, TITLE, include_str!("help.txt"))?,
        VK_F2 => editor.replace(Draft::new()),
        VK_F4 => editor.ask_for_details(pc)?,
        VK_F5 => editor.solve(pc, shell)?,
        SAVE => editor.save(pc, shell)?,
        ADD => editor.add_to_file(pc, shell)?,
        CTRL_C => editor.copy(pc),
        CTRL_V => editor.paste(pc),
        _ => match key.ascii() {
            digit @ b'1'..=b'5' => editor.tool = usize::from(digit - b'1'),
            symbol @ (b'#' | b'$' | b'.' | b'@' | b'*' | b'+') => editor.type_symbol(symbol),
            b'-' | b'_' => editor.type_symbol(b' '),
            _ => {}
        },
    }
    Ok(())
}

fn show(pc: &mut Pc, shell: &mut Shell, view: &mut EditorView, editor: &Editor) {
    let (draft, board) = (&editor.draft, editor.draft.level().board);
    let (boxes, goals) = (counted(board.boxes(), "box"), counted(board.goals(), "goal"));
    let title = if draft.title.is_empty() { "Untitled" } else { &draft.title };
    view.draw_tools(pc, &TOOLS, editor.tool);
    view.draw_board(pc, &draft.symbols(), draft.width(), editor.cursor);
    view.draw_caption(
        pc,
        &format!("{title:.30}: {}x{}, {boxes}, {goals}", board.width(), board.height()),
    );
    match &editor.message {
        Some(message) => shell.update_message_line(pc, message, Ink(BLACK, YELLOW)),
        None => shell.update_message_line(pc, ADVICE, Ink(BLACK, CYAN)),
    }
}

/// The key of the line that is picked.
fn menu(pc: &mut Pc) -> Result<Key, PowerOff> {
    let lines = MENU.map(|line| format!("{:28}{:>7}", line.action, line.name));
    Ok(ui::choose(pc, TITLE, &lines)?.map_or(NO_KEY, |index| MENU[index].key))
}

fn lower_case(key: Key) -> Key {
    key.char().filter(char::is_ascii_uppercase).map_or(key, |c| Key::of(c.to_ascii_lowercase()))
}

fn store_draft(store: &mut Store, editor: &mut Editor) {
    if editor.end_change() {
        store.save(DRAFT_FILE, editor.draft.clone());
    }
}
