//! Lays variables out as rows: a tree, in which a two-dimensional array opens as a grid.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::study::text::Listing;
use crate::turboc::{Process, Variable};

/// The rows that the locals take at least, so that the globals stay put from call to call.
const LOCAL_ROWS: usize = 7;
/// How much of an open array is shown.
const MOST_ELEMENTS: usize = 1000;
const LARGEST_GRID: usize = 200;
/// A grid with no longer side than this is open from the start.
const LARGEST_BOARD: usize = 32;

/// A variable or a part of one.
pub struct Cell {
    /// How C would write it, such as `shapes[3].color`.
    pub path: String,
    pub variable: Variable,
    pub text: String,
    pub is_changed: bool,
}

pub enum Row {
    Heading(String),
    Blank,
    /// `is_open` is `None` for what has no parts.
    Value {
        cell: Cell,
        depth: usize,
        is_open: Option<bool>,
    },
    /// The numbers of a grid's columns. `digits` is the length of its longest value.
    Columns {
        count: usize,
        digits: usize,
    },
    Cells {
        grid: String,
        number: usize,
        cells: Vec<Cell>,
        digits: usize,
    },
}

impl Row {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Value { cell, .. } => std::slice::from_ref(cell),
            Self::Cells { cells, .. } => cells,
            _ => &[],
        }
    }
}

/// The paths that the user has opened or closed, and the grids that they have turned.
#[derive(Default)]
pub struct Choices {
    pub toggled: FxHashSet<String>,
    pub turned: FxHashSet<String>,
    /// For each grid, whether the source suggests that its first index runs across.
    x_first: RefCell<FxHashMap<String, bool>>,
}

pub struct Builder<'a> {
    pub process: &'a Process,
    /// The program as it was at the last stop.
    pub before: Option<&'a Process>,
    pub choices: &'a Choices,
    pub listing: &'a Listing,
}

impl Builder<'_> {
    pub fn rows(&self, frame: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        if let Some(frame) = self.process.activations().nth(frame) {
            rows.push(Row::Heading(format!("In {}", frame.name())));
            self.add_all(self.process.locals(&frame), &mut rows);
            rows.resize_with(rows.len().max(1 + LOCAL_ROWS), || Row::Blank);
        }
        let globals = self.process.globals();
        rows.extend((!globals.is_empty()).then(|| Row::Heading("Globals".to_owned())));
        self.add_all(globals, &mut rows);
        rows
    }

    /// Grids go last, where they push nothing else out of view.
    fn add_all(&self, mut variables: Vec<Variable>, rows: &mut Vec<Row>) {
        variables.sort_by_cached_key(|variable| self.grid_size(variable).is_some());
        for variable in variables {
            self.add(variable.name.clone(), variable, 0, rows);
        }
    }

    fn add(&self, path: String, variable: Variable, depth: usize, rows: &mut Vec<Row>) {
        let (count, grid) = (variable.part_count(self.process), self.grid_size(&variable));
        let is_board = grid.is_some_and(|(a, b)| a.max(b) <= LARGEST_BOARD) && depth == 0;
        let is_open = count > 0 && is_board != self.choices.toggled.contains(&path);
        let cell = self.cell(path.clone(), variable.clone());
        rows.push(Row::Value { cell, depth, is_open: (count > 0).then_some(is_open) });
        match grid {
            _ if !is_open => {}
            Some(size) => self.add_grid(&path, &variable, size, rows),
            None => {
                for part in (0..count.min(MOST_ELEMENTS)).map(|at| variable.part(self.process, at))
                {
                    self.add(format!("{path}{}", part.name), part, depth + 1, rows);
                }
            }
        }
    }

    fn cell(&self, path: String, variable: Variable) -> Cell {
        let old = self.before.and_then(|before| variable.bytes(before));
        let is_changed = old.is_some() && old != variable.bytes(self.process);
        let pointee = variable.pointee_text(self.process).map(|text| format!(" → {text}"));
        let text = variable.text(self.process) + &pointee.unwrap_or_default();
        Cell { path, text, variable, is_changed }
    }

    /// Both lengths of an array of arrays of numbers or characters.
    fn grid_size(&self, variable: &Variable) -> Option<(usize, usize)> {
        let first = |array: &Variable| {
            let count =
                Some(array.part_count(self.process)).filter(|&n| array.is_array() && n > 0)?;
            Some((count, array.part(self.process, 0)))
        };
        let (outer, row) = first(variable)?;
        let (inner, element) = first(&row)?;
        element.is_number().then_some((outer.min(LARGEST_GRID), inner.min(LARGEST_GRID)))
    }

    fn add_grid(&self, path: &str, array: &Variable, size: (usize, usize), rows: &mut Vec<Row>) {
        let guess = || self.listing.indexes_x_first(&array.name);
        let x_first =
            *self.choices.x_first.borrow_mut().entry(path.to_owned()).or_insert_with(guess);
        let is_turned = x_first != self.choices.turned.contains(path);
        let (down, across) = if is_turned { (size.1, size.0) } else { size };
        let cell = |row: usize, column: usize| {
            let (i, j) = if is_turned { (column, row) } else { (row, column) };
            let element = array.part(self.process, i).part(self.process, j);
            let cell = self.cell(format!("{path}[{i}][{j}]"), element);
            Cell { text: shortened(&cell.text), ..cell }
        };
        let grid = Vec::from_iter(
            (0..down).map(|row| Vec::from_iter((0..across).map(|at| cell(row, at)))),
        );
        let digits = grid.iter().flatten().map(|cell| cell.text.chars().count()).max().unwrap_or(1);
        rows.push(Row::Columns { count: across, digits });
        for (number, cells) in grid.into_iter().enumerate() {
            rows.push(Row::Cells { grid: path.to_owned(), number, cells, digits });
        }
    }
}

/// A character without its quotes and its code, and any other value as it is.
fn shortened(text: &str) -> String {
    let character = text.split_once('\'').and_then(|(_, rest)| rest.strip_suffix('\''));
    character.unwrap_or(text).to_owned()
}
