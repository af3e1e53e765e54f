//! Choosing a level: a list with solved marks, beside a picture of the level that is picked out.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::words::{counted, file_name};
use super::{recent, solutions};
use crate::files;
use crate::games::sokoban::draw;
use crate::games::sokoban::formats::puzzle::{LevelSet, Puzzle};
use crate::games::sokoban::rules::Score;
use crate::prelude::*;
use crate::shell::{Flow, Shell};
use crate::store::Store;
use crate::ui::{self, CELL_HEIGHT, CELL_WIDTH, Dialog, HotKey, Ink, List, Rect};

const EXTENSIONS: [&str; 5] = ["xsb", "sok", "txt", "slc", "gz"];
const OPEN: Key = Key::of('o');
const BUILT_IN: Key = Key::of('b');
const RECENT: Key = Key::of('r');
const OPEN_TITLE: &str = "Open a file of levels";
const KEYS: [HotKey; 7] = [
    HotKey::new(NO_KEY, "↑↓", "Move"),
    HotKey::new(NO_KEY, "0-9", "Number"),
    HotKey::new(VK_ENTER, "Enter", "Play"),
    HotKey::new(OPEN, "O", "Open a file"),
    HotKey::new(BUILT_IN, "B", "Built-in"),
    HotKey::new(RECENT, "R", "Recent"),
    HotKey::new(VK_ESC, "Esc", "Cancel"),
];
const TEXT: Ink = Ink(BLACK, LIGHTGRAY);
const LIST_COLUMNS: i32 = 33;
const PREVIEW_LINES: i32 = 19;

enum Choice {
    Play(Puzzle),
    OpenFile,
    BuiltIn,
    Recent,
    Cancel,
}

/// The keys of the boards that are solved, and of those with an unfinished game.
struct Progress {
    solved: BTreeSet<String>,
    begun: BTreeSet<String>,
}

/// The level to open a collection at: the unfinished one that was played last, or else any that is
/// unfinished, or else the first that is not solved.
pub fn where_to_begin(set: &Rc<LevelSet>, store: &mut Store) -> Puzzle {
    let slots = store.unfinished_slots("sokoban");
    let begun: BTreeSet<&String> = slots.iter().collect();
    let last_played = slots.first().and_then(|last| set.find(|key| key == last));
    let unfinished = last_played.or_else(|| set.find(|key| begun.contains(key)));
    unfinished
        .or_else(|| solutions::first_unsolved(set, store))
        .unwrap_or_else(|| Puzzle::first(set))
}

pub fn pick(pc: &mut Pc, shell: &mut Shell, current: &Puzzle) -> Flow<Option<Puzzle>> {
    let mut shown = current.clone();
    let mut keys = KEYS.to_vec();
    keys.retain(|key| key.key != RECENT || !shell.replays_first_release());
    loop {
        let opened = match browse(pc, &mut shell.store, &shown, &keys)? {
            Choice::Play(puzzle) => return Ok(Some(puzzle)),
            Choice::Cancel => return Ok(None),
            Choice::BuiltIn => Some(where_to_begin(&LevelSet::built_in(), &mut shell.store)),
            Choice::Recent => open_recent(pc, &mut shell.store)?,
            Choice::OpenFile => match shell.files.open(pc, OPEN_TITLE, &EXTENSIONS)? {
                Some(path) => open(pc, &mut shell.store, &path)?,
                None => None,
            },
        };
        shown = opened.unwrap_or(shown);
    }
}

pub fn open_recent(pc: &mut Pc, store: &mut Store) -> Flow<Option<Puzzle>> {
    const TITLE: &str = "Recent files";
    let paths = recent::files(store);
    if paths.is_empty() {
        ui::tell(pc, TITLE, "No file of levels has been opened yet.")?;
        return Ok(None);
    }
    let line = |path: &PathBuf| {
        let folder = files::name(path.parent().unwrap_or(path));
        format!("{} {}", ui::fit(&file_name(path), 26), ui::fit(&folder, 42).trim_end())
    };
    match ui::choose(pc, TITLE, &Vec::from_iter(paths.iter().map(line)))? {
        Some(index) => open(pc, store, &paths[index]),
        None => Ok(None),
    }
}

/// The level to begin a file at. `None` once the player has been told why it cannot be opened.
fn open(pc: &mut Pc, store: &mut Store, path: &Path) -> Flow<Option<Puzzle>> {
    match LevelSet::open(path) {
        Ok(set) => {
            recent::note_file(store, &set);
            Ok(Some(where_to_begin(&set, store)))
        }
        Err(error) => Ok(ui::tell(pc, OPEN_TITLE, &format!("{error:#}.")).map(|()| None)?),
    }
}

fn browse(
    pc: &mut Pc,
    store: &mut Store,
    first: &Puzzle,
    keys: &[HotKey],
) -> Result<Choice, PowerOff> {
    let set = &first.set;
    let begun = store.unfinished_slots("sokoban").into_iter().collect();
    let progress = Progress { solved: solutions::solved_boards(store), begun };
    Dialog::run(pc, &set.title(), (74, 24), keys, |pc, dialog| {
        let inside = dialog.inside;
        let list_area = Rect {
            width: LIST_COLUMNS * CELL_WIDTH,
            height: inside.height - CELL_HEIGHT,
            ..inside
        };
        let gap = list_area.width + 2 * CELL_WIDTH;
        let side = Rect { left: inside.left + gap, width: inside.width - gap, ..inside };
        let legend = list_area.line(list_area.lines()).shifted(0, 4);
        ui::centered(pc, legend, "√ solved   ~ begun   ! faulty", Ink(DARKGRAY, LIGHTGRAY));

        let mut list = List::new(list_area, set.levels().len(), first.number - 1);
        let (mut described, mut typed) = (None, 0);
        loop {
            let number = list.selected() + 1;
            list.draw(pc, Ink(BLACK, CYAN), |index| list_line(set, index, &progress));
            if described.replace(number) != Some(number) {
                describe(pc, side, store, set, number);
            }
            let input = match dialog.read(pc)? {
                Input::Press(Button::Left, x, y) if side.contains(x, y) => Input::Key(VK_ENTER),
                input => input,
            };
            if let Input::Key(key) = input {
                let digit = key.char().and_then(|digit| digit.to_digit(10));
                typed =
                    digit.map_or(0, |digit| type_digit(typed, digit as usize, set.levels().len()));
                match key.char().map(|letter| letter.to_ascii_lowercase()) {
                    _ if key == VK_ESC => return Ok(Choice::Cancel),
                    Some('o') => return Ok(Choice::OpenFile),
                    Some('b') => return Ok(Choice::BuiltIn),
                    Some('r') if keys.iter().any(|key| key.key == RECENT) => {
                        return Ok(Choice::Recent);
                    }
                    _ if typed > 0 => list.select(typed - 1),
                    _ => {}
                }
            }
            if list.steer(input)
                && let Ok(puzzle) = Puzzle::new(set, list.selected() + 1)
            {
                return Ok(Choice::Play(puzzle));
            }
        }
    })
}

/// A digit that would take the number past the last level begins a new one.
fn type_digit(typed: usize, digit: usize, last: usize) -> usize {
    Some(typed * 10 + digit).filter(|&number| number <= last).unwrap_or(digit)
}

fn list_line(set: &LevelSet, index: usize, progress: &Progress) -> String {
    let level = &set.levels()[index];
    let key = level.key();
    let solved = if progress.solved.contains(&key) { '√' } else { ' ' };
    let state = match (level.board.fault(), progress.begun.contains(&key)) {
        (Some(_), _) => '!',
        (None, true) => '~',
        (None, false) => ' ',
    };
    let digits = set.levels().len().to_string().len();
    format!("{solved}{state}{:digits$} {}", index + 1, level.title)
}

fn describe(pc: &mut Pc, area: Rect, store: &mut Store, set: &Rc<LevelSet>, number: usize) {
    let level = &set.levels()[number - 1];
    let picture = Rect { height: PREVIEW_LINES * CELL_HEIGHT, ..area };
    ui::fill(pc, area, LIGHTGRAY);
    let boxes = counted(level.board.boxes(), "box");
    let mut facts = format!("{}x{}, {boxes}", level.board.width(), level.board.height());
    let mut stored = None;
    match Puzzle::new(set, number) {
        Ok(puzzle) => {
            draw::preview(pc, picture, &puzzle.start);
            let best = solutions::load(store, &puzzle).first().map(|best| best.marked_score());
            stored = puzzle.stored_solutions().first().map(|moves| Score::of(moves));
            facts.extend(best.map(|best| format!(", best {best}")));
        }
        Err(_) => {
            ui::fill(pc, picture, BLUE);
            ui::centered(pc, picture, "This level cannot be played.", Ink(WHITE, BLUE));
        }
    }
    ui::bevel(pc, picture, 1, DARKGRAY, WHITE);

    let mut lines = vec![(level.title.clone(), Ink(BLUE, LIGHTGRAY)), (facts, TEXT)];
    lines.extend(stored.map(|score| (format!("stored solution {score}"), TEXT)));
    match level.board.fault() {
        Some(fault) => {
            let wrapped = ui::wrap(&fault.to_string(), area.columns());
            lines.extend(wrapped.into_iter().take(2).map(|line| (line, Ink(RED, LIGHTGRAY))));
        }
        None if level.author.is_empty() => {}
        None => lines.push((format!("by {}", level.author), TEXT)),
    }
    for (index, (text, ink)) in lines.iter().enumerate() {
        ui::centered(pc, area.line(PREVIEW_LINES as usize + index).shifted(0, 8), text, *ink);
    }
}
