//! The window of variables.

mod draw;
mod rows;

use super::canvas::inside;
use super::lines_moved_by;
use crate::prelude::*;
use crate::study::run::Watch;
use crate::study::text::Listing;
use crate::turboc::Process;
use crate::ui::Rect;
pub use draw::INK;
use rows::{Builder, Cell, Choices, Row};

#[derive(Default)]
pub struct Variables {
    rows: Vec<Row>,
    choices: Choices,
    /// The program as it was at the last stop, which tells what has changed.
    before: Option<Process>,
    /// The path of the chosen variable or cell.
    chosen: String,
    top: usize,
}

/// Each name in scope in a call, with its value. A local comes after the global that it hides.
pub fn in_scope(process: &Process, frame: usize) -> Vec<(String, String)> {
    let locals = process.activations().nth(frame).map(|frame| process.locals(&frame));
    let variables = process.globals().into_iter().chain(locals.unwrap_or_default());
    variables.map(|variable| (variable.name.clone(), variable.text(process))).collect()
}

impl Variables {
    pub fn remember(&mut self, process: &Process) {
        self.before = Some(process.clone());
    }

    /// After a jump in time nothing has just changed.
    pub fn forget(&mut self) {
        self.before = None;
    }

    /// Reads the variables of a call, and the globals. All else works on what this last found.
    pub fn update(&mut self, process: &Process, frame: usize, listing: &Listing) {
        let (before, choices) = (self.before.as_ref(), &self.choices);
        self.rows = Builder { process, before, choices, listing }.rows(frame);
        self.top = self.top.min(self.rows.len().saturating_sub(1));
    }

    pub fn length(&self) -> usize {
        self.rows.len()
    }

    /// The row and column of the chosen cell, or else of the first.
    fn position(&self) -> Option<(usize, usize)> {
        let find = |wanted: &dyn Fn(&Cell) -> bool| {
            let mut rows = self.rows.iter().enumerate();
            rows.find_map(|(index, row)| Some((index, row.cells().iter().position(wanted)?)))
        };
        find(&|cell| cell.path == self.chosen).or_else(|| find(&|_| true))
    }

    fn chosen(&self) -> Option<&Cell> {
        self.position().map(|(row, column)| &self.rows[row].cells()[column])
    }

    /// The chosen variable as C would write it, and its value.
    pub fn describe_chosen(&self) -> Option<String> {
        self.chosen().map(|cell| format!("{} = {}", cell.path, cell.text))
    }

    pub fn watch_on_chosen(&self) -> Option<Watch> {
        self.chosen().map(|cell| Watch::new(cell.path.clone(), cell.variable.clone()))
    }

    /// Says whether it had a use for the key.
    pub fn press(&mut self, key: Key, window: Rect) -> bool {
        let Some((row, column)) = self.position() else { return false };
        match (key, &self.rows[row]) {
            _ if let Some(rows) = lines_moved_by(key, window) => {
                self.move_by(row, column, rows, window)
            }
            (VK_LEFT, Row::Cells { .. }) => self.choose(row, column.saturating_sub(1)),
            (VK_RIGHT, Row::Cells { .. }) => self.choose(row, column + 1),
            (VK_SPACE, Row::Cells { grid, .. }) => toggle(&mut self.choices.turned, grid),
            (VK_SPACE, Row::Value { cell, .. }) => toggle(&mut self.choices.turned, &cell.path),
            (VK_ENTER, _)
            | (VK_RIGHT, Row::Value { is_open: Some(false), .. })
            | (VK_LEFT, Row::Value { is_open: Some(true), .. }) => self.open_or_close(row),
            (VK_LEFT | VK_RIGHT, _) => {}
            _ => return false,
        }
        true
    }

    fn move_by(&mut self, row: usize, column: usize, by: isize, window: Rect) {
        let wanted = row.saturating_add_signed(by).min(self.rows.len() - 1);
        let has_cells = |&index: &usize| !self.rows[index].cells().is_empty();
        let (above, below) =
            ((0..=wanted).rfind(has_cells), (wanted..self.rows.len()).find(has_cells));
        let row = if by < 0 { above.or(below) } else { below.or(above) }.unwrap_or(row);
        self.choose(row, column);
        self.top = self.top.min(row.saturating_sub(1));
        while self.top < row && self.in_view(inside(window)).all(|(index, _)| index != row) {
            self.top += 1;
        }
    }

    fn choose(&mut self, row: usize, column: usize) {
        let cells = self.rows[row].cells();
        if let Some(cell) = cells.get(column).or(cells.last()) {
            self.chosen = cell.path.clone();
        }
    }

    fn open_or_close(&mut self, row: usize) {
        if let Row::Value { cell, is_open: Some(_), .. } = &self.rows[row] {
            toggle(&mut self.choices.toggled, &cell.path);
        }
    }

    pub fn click(&mut self, x: i32, y: i32, window: Rect) {
        let found = self.in_view(inside(window)).find(|(_, line)| line.contains(x, y));
        if let Some((row, line)) = found {
            self.choose(row, draw::column_at(&self.rows[row], line, x));
            self.open_or_close(row);
        }
    }

    pub fn scroll(&mut self, rows: isize, window: Rect) {
        let last = self.rows.len().saturating_sub(inside(window).lines());
        self.top = self.top.saturating_add_signed(rows).min(last);
    }

    /// The rows that are in view, each with its place.
    fn in_view(&self, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let mut top = area.top;
        (self.top..self.rows.len()).map_while(move |index| {
            let line = Rect {
                top,
                height: draw::height(&self.rows[index]),
                width: area.width - 4,
                ..area
            };
            top += line.height;
            (line.bottom() <= area.bottom()).then_some((index, line))
        })
    }
}

fn toggle(paths: &mut rustc_hash::FxHashSet<String>, path: &str) {
    if !paths.remove(path) {
        paths.insert(path.to_owned());
    }
}
