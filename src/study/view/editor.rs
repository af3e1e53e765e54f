//! A source in a window: numbered, coloured and wrapped lines, with a cursor and marks.

use std::collections::BTreeSet;

use super::canvas::{Canvas, inside};
use super::font;
use super::layout::cut_left;
use crate::bgi::*;
use crate::study::text::syntax::Kind;
use crate::study::text::{File, Location};
use crate::ui::{Ink, Rect};

pub const INK: Ink = Ink(LIGHTGRAY, BLUE);
/// How many lines are kept in view above and below the cursor.
const MARGIN: usize = 3;
/// How much further in than its line the rest of a wrapped line starts.
const HANG: usize = 4;

/// What there is to point out in a source.
pub struct Marks<'a> {
    /// The line that is about to run, or the port's line that matches it.
    pub next: Option<Location>,
    pub cursor: Option<Location>,
    pub breakpoints: &'a BTreeSet<Location>,
    /// The text that is being searched for.
    pub sought: &'a str,
}

/// The place that a window is at in a program's text.
#[derive(Clone, Copy)]
pub struct Editor {
    pub cursor: Location,
    /// The first line in view.
    pub top: usize,
}

impl Default for Editor {
    fn default() -> Self {
        Self { cursor: Location { file: 0, line: 1 }, top: 1 }
    }
}

impl Editor {
    /// Moves the cursor to a line of `file`, and scrolls as little as shows it. After a jump, the
    /// line is put a third of the way down.
    pub fn go_to(&mut self, at: Location, file: &File, window: Rect) {
        let area = inside(window);
        let line = at.line.clamp(1, file.last_line());
        let top_for = |rows_above: usize| top_above(file, line, rows_above, area);
        let margin = MARGIN.min(area.lines() / 4);
        let (first, last) = (top_for(area.lines().saturating_sub(margin + 1)), top_for(margin));
        let is_near = (first.saturating_sub(MARGIN)..=last + MARGIN).contains(&self.top);
        self.top = match at.file == self.cursor.file && is_near {
            true => self.top.max(first).min(last),
            false => top_for(area.lines() / 3),
        };
        self.cursor = Location { line, ..at };
    }

    /// Puts a line as far down its window as `other` has its cursor, to be read beside it.
    pub fn go_level(&mut self, at: Location, file: &File, window: Rect, other: Self) {
        let rows_above = other.cursor.line.saturating_sub(other.top);
        let area = inside(window);
        self.cursor = Location { line: at.line.clamp(1, file.last_line()), ..at };
        let rows_above = rows_above.min(area.lines().saturating_sub(2));
        self.top = top_above(file, self.cursor.line, rows_above, area);
    }

    pub fn scroll(&mut self, lines: isize, file: &File) {
        self.top = self.top.saturating_add_signed(lines).clamp(1, file.last_line());
    }

    /// The line that is shown at this height.
    pub fn line_at(&self, y: i32, file: &File, window: Rect) -> Option<usize> {
        let area = inside(window);
        let mut bottom = area.top;
        (self.top..=file.last_line()).filter(|_| y >= area.top).find(|&line| {
            bottom += height(file, line, area) as i32 * font::HEIGHT;
            y < bottom
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, window: Rect, file: &File, marks: &Marks) {
        let area = inside(window);
        let mut row = 0;
        for line in self.top..=file.last_line() {
            if row >= area.lines() {
                break;
            }
            row += draw_line(canvas, area, row, file, Location { line, ..self.cursor }, marks);
        }
        canvas.scroll_bar(window, self.top - 1, file.last_line());
    }
}

/// The earliest line at the top that leaves no more than so many rows above `line`.
fn top_above(file: &File, line: usize, rows: usize, area: Rect) -> usize {
    let mut used = 0;
    let fits = |&above: &usize| {
        used += height(file, above, area);
        used <= rows
    };
    (1..line).rev().take_while(fits).last().unwrap_or(line)
}

/// The width in pixels of the line numbers and the marks beside them.
pub fn gutter(file: &File) -> i32 {
    (file.last_line().max(100).ilog10() as i32 + 3) * font::WIDTH
}

/// How many rows a line takes.
pub fn height(file: &File, line: usize, area: Rect) -> usize {
    wrap(file, line, area).len()
}

/// For each row of a line, the index of its first character and the column that it starts in.
fn wrap(file: &File, line: usize, area: Rect) -> Vec<(usize, usize)> {
    let width = cut_left(area, gutter(file) + 4).1.columns().max(4);
    let cells = file.line(line);
    let indent = cells.iter().take_while(|cell| cell.0 == ' ').count();
    let hang = (indent + HANG).min(width / 2);
    let mut rows = vec![(0, 0)];
    let (mut at, mut column, mut after_space) = (0, 0, None);
    while at < cells.len() && rows.len() <= area.lines() {
        let character = cells[at].0;
        column += font::columns(character);
        if character == ' ' {
            after_space = Some(at + 1).filter(|_| column > width / 2 + 1);
        } else if column > width {
            (at, column) = (after_space.take().unwrap_or(at), hang);
            rows.push((at, hang));
            continue;
        }
        at += 1;
    }
    rows
}

/// Draws a line from `first_row` of `area` on, and returns how many rows it takes.
pub fn draw_line(
    canvas: &mut Canvas,
    area: Rect,
    first_row: usize,
    file: &File,
    at: Location,
    marks: &Marks,
) -> usize {
    let (is_next, has_breakpoint) = (marks.next == Some(at), marks.breakpoints.contains(&at));
    let bar = match (is_next, has_breakpoint) {
        (true, _) => Some(Ink(BLACK, LIGHTCYAN)),
        (_, true) => Some(Ink(WHITE, RED)),
        _ => None,
    };
    let (cells, rows) = (file.line(at.line), wrap(file, at.line, area));
    let found = matches(cells, marks.sought);
    let shown = rows.len().min(area.lines().saturating_sub(first_row));
    let band = Rect { height: shown as i32 * font::HEIGHT, ..area.line(first_row) };
    let band = cut_left(band, gutter(file) - 2).1;
    canvas.fill(band, bar.map_or(BLUE, |ink| ink.1));
    if marks.cursor == Some(at) && shown > 0 {
        canvas.outline(band, WHITE);
    }
    for (index, &(start, column)) in rows.iter().enumerate().take(shown) {
        let (margin, row) = cut_left(area.line(first_row + index), gutter(file));
        if index == 0 {
            draw_number(canvas, margin, at.line, is_next, has_breakpoint);
        }
        let end = rows.get(index + 1).map_or(cells.len(), |next| next.0);
        let mut x = row.left + column as i32 * font::WIDTH;
        for (&(character, kind), &is_found) in cells[start..end].iter().zip(&found[start..end]) {
            let width = font::columns(character) as i32 * font::WIDTH;
            if x + width > row.right() + 1 {
                break;
            }
            if is_found {
                canvas.fill(Rect { left: x, width, ..row }, YELLOW);
            }
            let color = if is_found { BLACK } else { bar.map_or(color(kind), |ink| ink.0) };
            x = canvas.character(x, row.top, character, color, 1);
        }
    }
    rows.len()
}

fn draw_number(canvas: &mut Canvas, margin: Rect, line: usize, is_next: bool, is_breakpoint: bool) {
    let digits = margin.columns().saturating_sub(2);
    let (dot, ink) = if is_breakpoint { ('●', Ink(WHITE, RED)) } else { (' ', Ink(CYAN, BLUE)) };
    let rest = canvas.write(margin, &format!("{dot}{line:>digits$}"), ink);
    if is_next {
        canvas.character(rest.left - 1, rest.top, '►', YELLOW, 1);
    }
}

/// For each character, whether it is part of the text that is sought.
fn matches(cells: &[(char, Kind)], sought: &str) -> Vec<bool> {
    let sought = Vec::from_iter(sought.chars());
    let mut found = vec![false; cells.len()];
    if !sought.is_empty() {
        for (at, run) in cells.windows(sought.len()).enumerate() {
            if run.iter().zip(&sought).all(|(cell, c)| cell.0.eq_ignore_ascii_case(c)) {
                found[at..at + sought.len()].fill(true);
            }
        }
    }
    found
}

fn color(kind: Kind) -> Color {
    match kind {
        Kind::Plain => YELLOW,
        Kind::Comment => LIGHTGRAY,
        Kind::Keyword => WHITE,
        Kind::Function => LIGHTGREEN,
        Kind::Constant => LIGHTCYAN,
    }
}
