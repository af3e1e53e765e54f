//! Choosing a file to open, or a name to save under.
//!
//! All that is learnt from the disk goes through [`Pc::observe`], so that a recording's keys meet
//! the same questions in any folder.

use std::path::{Path, PathBuf};

use super::dialog::{BODY, Buttons, ENTER_CHOOSE, ESC_CANCEL, SELECTED};
use super::form::{edit, with_cursor};
use super::*;
use crate::files;
use crate::prelude::*;

const LONGEST_PATH: usize = 1000;
const LIST_LINES: usize = 16;

/// Remembers its folder from one use to the next.
pub struct FilePicker {
    folder: PathBuf,
    /// The files that this run has saved.
    saved: Vec<PathBuf>,
}

struct Item {
    name: String,
    path: PathBuf,
}

impl FilePicker {
    pub fn new() -> Self {
        Self { folder: std::env::current_dir().unwrap_or_default(), saved: Vec::new() }
    }

    /// Asks for a file to read. Those with one of `extensions` are listed; any can be typed.
    pub fn open(
        &mut self,
        pc: &mut Pc,
        title: &str,
        extensions: &[&str],
    ) -> Result<Option<PathBuf>, PowerOff> {
        self.pick(pc, title, extensions, "")
    }

    /// Asks for a name and writes `bytes` under it, replacing a file only if the player says so.
    /// Returns the path once that has worked. A replay replaces no file, and goes on as if it had.
    pub fn save(
        &mut self,
        pc: &mut Pc,
        title: &str,
        suggestion: &str,
        bytes: &[u8],
    ) -> Result<Option<PathBuf>, PowerOff> {
        let extension = suggestion.rsplit('.').next().unwrap_or_default();
        while let Some(mut path) = self.pick(pc, title, &[extension], suggestion)? {
            if path.extension().is_none() {
                path.set_extension(extension);
            }
            // A recording of version 0.1.0 has no note of this, and knows only of its own files.
            let exists =
                pc.observe(
                    |pc| {
                        if pc.is_replay() { self.saved.contains(&path) } else { path.exists() }
                    },
                );
            let question = format!("{} exists. Replace it?", file_name(&path));
            if exists && ask(pc, title, &question, &["No", "Yes"])? != Some(1) {
                continue;
            }
            let write = if exists && !pc.is_replay() { files::replace } else { files::create };
            let fault = write(&path, bytes).err().map(|error| error.kind().to_string());
            match pc.observe(|pc| fault.filter(|_| !pc.is_replay())) {
                Some(fault) => tell(pc, title, &format!("Cannot write it: {fault}."))?,
                None => {
                    self.saved.push(path.clone());
                    return Ok(Some(path));
                }
            }
        }
        Ok(None)
    }

    fn pick(
        &mut self,
        pc: &mut Pc,
        title: &str,
        extensions: &[&str],
        suggestion: &str,
    ) -> Result<Option<PathBuf>, PowerOff> {
        let keys = [HotKey::new(NO_KEY, "↑↓", "Move"), ENTER_CHOOSE, ESC_CANCEL];
        Dialog::run(pc, title, (60, LIST_LINES + 5), &keys, |pc, dialog| {
            loop {
                let items = self.items(extensions);
                match self.pick_in_folder(pc, dialog, &items, suggestion)? {
                    Some(path) if pc.observe(|_| path.is_dir()) => {
                        self.folder = path.canonicalize().unwrap_or(path)
                    }
                    file => return Ok(file),
                }
            }
        })
    }

    /// Enter takes the typed name if there is one, and otherwise the line selected in the list.
    fn pick_in_folder(
        &self,
        pc: &mut Pc,
        dialog: &Dialog,
        items: &[Item],
        suggestion: &str,
    ) -> Result<Option<PathBuf>, PowerOff> {
        let (name_line, folder_line) = (dialog.inside.line(0).shifted(0, 4), dialog.inside.line(2));
        let folder = with_cursor(&self.folder.to_string_lossy(), false, folder_line.columns());
        label(pc, folder_line.left, folder_line.top - 2, &folder, BODY);
        let area = Rect { height: LIST_LINES as i32 * CELL_HEIGHT, ..dialog.inside.line(3) };
        let mut list = List::new(area, pc.observe(|_| items.len()), 0);
        let buttons = Buttons::ok_and_cancel(dialog.inside.line(LIST_LINES + 4));
        buttons.draw(pc, 0);
        let name_at =
            |index| items.get(index).map_or_else(String::new, |it: &Item| it.name.clone());
        let (mut name, mut untouched) = (suggestion.to_owned(), true);
        loop {
            let x = label(pc, name_line.left, name_line.top, "Name ", BODY);
            label(
                pc,
                x,
                name_line.top,
                &with_cursor(&name, true, name_line.columns() - 5),
                SELECTED,
            );
            list.draw(pc, Ink(BLACK, CYAN), name_at);
            match buttons.as_enter_or_esc(dialog.read(pc)?) {
                Input::Key(VK_ESC) => return Ok(None),
                Input::Key(VK_ENTER) if !name.trim().is_empty() => {
                    return Ok(Some(self.folder.join(name.trim())));
                }
                Input::Key(key)
                    if key.char().is_some() || matches!(key, VK_BACKSPACE | VK_DELETE) =>
                {
                    if std::mem::take(&mut untouched) && key.char().is_some() {
                        name.clear();
                    }
                    edit(&mut name, key, LONGEST_PATH);
                }
                input => {
                    let before = list.selected();
                    if list.steer(input) {
                        let name = pc.observe(|_| name_at(list.selected()));
                        let item = items.get(list.selected()).filter(|item| item.name == name);
                        return Ok(Some(item.map_or(self.folder.join(name), |it| it.path.clone())));
                    }
                    if list.selected() != before || input == Input::Key(VK_UP) {
                        name.clear();
                    }
                }
            }
        }
    }

    /// The way up, then the folders, then the files of the right kinds.
    fn items(&self, extensions: &[&str]) -> Vec<Item> {
        let wanted = |path: &PathBuf| {
            let extension = path.extension().unwrap_or_default();
            let listed = extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted));
            !file_name(path).starts_with('.') && (listed || path.is_dir())
        };
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(wanted).collect();
        paths.sort_by_cached_key(|path| (!path.is_dir(), file_name(path).to_lowercase()));
        let up =
            self.folder.parent().map(|parent| Item { name: "../".into(), path: parent.into() });
        let item = |path: PathBuf| {
            let name = file_name(&path) + if path.is_dir() { "/" } else { "" };
            Item { name, path }
        };
        up.into_iter().chain(paths.into_iter().map(item)).collect()
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
