//! How the rows of variables look.

use super::Variables;
use super::rows::{Cell, Row};
use crate::bgi::*;
use crate::study::run::Watch;
use crate::study::view::canvas::{Canvas, inside};
use crate::study::view::font;
use crate::ui::{Ink, Rect};

pub const INK: Ink = Ink(BLACK, CYAN);
const CHANGED: Ink = Ink(BLACK, YELLOW);
/// Digits need less height than a line of text, and a board of 22 rows has to fit.
const GRID_ROW_HEIGHT: i32 = 13;
/// The room for the numbers of a grid's rows.
const GRID_MARGIN: i32 = 4 * font::WIDTH;
/// The colours of a grid's cells, which go by their values. The first is that of 1.
const CELL_COLORS: [Color; 6] = [WHITE, LIGHTGREEN, LIGHTMAGENTA, LIGHTCYAN, LIGHTGRAY, LIGHTRED];

pub fn height(row: &Row) -> i32 {
    if matches!(row, Row::Columns { .. } | Row::Cells { .. }) {
        GRID_ROW_HEIGHT
    } else {
        font::HEIGHT
    }
}

/// The first of a grid's cells in a line. They shrink to fit, and then show only their colours.
fn first_cell(line: Rect, count: usize, digits: usize) -> Rect {
    let wanted = (digits.max(2) as i32) * font::WIDTH + 3;
    let width = wanted.min((line.width - GRID_MARGIN) / count as i32).max(1);
    Rect { left: line.left + GRID_MARGIN, width, ..line }
}

pub fn column_at(row: &Row, line: Rect, x: i32) -> usize {
    let Row::Cells { cells, digits, .. } = row else { return 0 };
    let first = first_cell(line, cells.len(), *digits);
    ((x - first.left).max(0) / first.width) as usize
}

impl Variables {
    pub fn draw(&self, canvas: &mut Canvas, window: Rect, watches: &[Watch], has_focus: bool) {
        let is_watched = |cell: &Cell| watches.iter().any(|watch| watch.variable == cell.variable);
        let chosen = self.position().filter(|_| has_focus);
        let mut shown = 0;
        for (index, line) in self.in_view(inside(window)) {
            let column = chosen.filter(|chosen| chosen.0 == index).map(|chosen| chosen.1);
            match &self.rows[index] {
                Row::Heading(text) => _ = canvas.write(line, text, Ink(WHITE, CYAN)),
                Row::Blank => {}
                Row::Value { cell, depth, is_open } => {
                    draw_value(
                        canvas,
                        line,
                        cell,
                        *depth,
                        *is_open,
                        is_watched(cell),
                        column.is_some(),
                    );
                }
                Row::Columns { count, digits } => draw_columns(canvas, line, *count, *digits),
                Row::Cells { number, cells, digits, .. } => {
                    digits_in(
                        canvas,
                        Rect { width: GRID_MARGIN, ..line },
                        &format!("{number:3}"),
                        BLACK,
                    );
                    let first = first_cell(line, cells.len(), *digits);
                    for (at, cell) in cells.iter().enumerate() {
                        let place = first.shifted(at as i32 * first.width, 0);
                        if place.right() <= line.right() {
                            draw_cell(canvas, place, cell, is_watched(cell), column == Some(at));
                        }
                    }
                }
            }
            shown += 1;
        }
        if shown < self.rows.len() {
            canvas.scroll_bar(window, self.top, self.rows.len());
        }
    }
}

fn draw_value(
    canvas: &mut Canvas,
    line: Rect,
    cell: &Cell,
    depth: usize,
    is_open: Option<bool>,
    is_watched: bool,
    is_chosen: bool,
) {
    let (ink, value) = match is_chosen {
        true => (Ink(WHITE, BLUE), Ink(YELLOW, BLUE)),
        false => (INK, Ink(BLUE, CYAN)),
    };
    canvas.fill(line, ink.1);
    let mark = match (is_watched, cell.is_changed) {
        (true, _) => ("●", Ink(WHITE, RED)),
        (_, true) => ("*", CHANGED),
        _ => (" ", ink),
    };
    let rest = canvas.write(line, mark.0, mark.1);
    let arrow = is_open.map_or(' ', |is_open| if is_open { '▾' } else { '▸' });
    let name = cell.variable.name.trim_start_matches(['.', '-', '>']);
    let rest = canvas.write(rest, &format!("{:depth$}{arrow}{name}", ""), ink);
    if is_open != Some(true) {
        let rest = canvas.write(rest, " = ", ink);
        canvas.write(rest, &cell.text, if cell.is_changed { CHANGED } else { value });
    }
}

/// Narrow columns are numbered at every fifth, or more seldom.
fn draw_columns(canvas: &mut Canvas, line: Rect, count: usize, digits: usize) {
    let first = first_cell(line, count, digits);
    let needed = font::width(&(count - 1).to_string()) + 2;
    let every = [1, 2, 5, 10].into_iter().find(|every| every * first.width >= needed).unwrap_or(50);
    for column in (0..count as i32).step_by(every as usize) {
        let place =
            Rect { width: first.width.max(needed), ..first.shifted(column * first.width, 0) };
        if place.right() <= line.right() {
            digits_in(canvas, place, &column.to_string(), BLACK);
        }
    }
}

/// A cell that holds 0 is dark, so that a board's shape stands out.
fn draw_cell(canvas: &mut Canvas, place: Rect, cell: &Cell, is_watched: bool, is_chosen: bool) {
    let code = cell.text.bytes().map(usize::from).sum::<usize>() + CELL_COLORS.len() - 1;
    let ink = match cell.text.as_str() {
        _ if cell.is_changed => CHANGED,
        "0" => Ink(DARKGRAY, BLACK),
        _ => Ink(BLACK, CELL_COLORS[code % CELL_COLORS.len()]),
    };
    let face = Rect { width: (place.width - 1).max(1), height: place.height - 1, ..place };
    canvas.fill(face, ink.1);
    digits_in(canvas, place, &cell.text, ink.0);
    if is_watched {
        canvas.outline(face, RED);
        canvas.outline(face.inset(1), RED);
    }
    if is_chosen {
        canvas.outline(face, LIGHTBLUE);
        canvas.outline(face.inset(-1), BLUE);
    }
}

/// Writes in the middle of a low box, if the text fits.
fn digits_in(canvas: &mut Canvas, place: Rect, text: &str, color: Color) {
    /// The blank rows above a digit of the font.
    const HEADROOM: i32 = 3;
    let width = font::width(text);
    if width <= place.width {
        let mut x = place.left + (place.width - width) / 2;
        text.chars().for_each(|c| x = canvas.character(x, place.top - HEADROOM, c, color, 1));
    }
}
