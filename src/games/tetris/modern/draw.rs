//! The modern screen. It remembers what it shows, and draws only what has changed.

use super::rules::{COLUMNS, Clear, Kind, PREVIEWS, Playfield, ROWS, SPRINT_ROWS, Spin};
use super::state::{State, exact_time};
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

pub const CELL: i32 = 20;
pub const WELL: Rect = Rect::new(220, 32, COLUMNS * CELL, ROWS * CELL);
pub const HOLD: Rect = Rect::new(56, 26, 136, 92);
const FIGURES: Rect = Rect::new(56, 136, 136, 302);
const NEXT: Rect = Rect::new(448, 26, 136, 292);
const LAST_CLEAR: Rect = Rect::new(448, 336, 136, 102);
pub const NOTICE: Rect = WELL.centered(184, 96);
const FLASH_MS: u64 = 70;
const PANEL: Ink = Ink(LIGHTGRAY, BLACK);

/// What one cell of the well shows.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Empty,
    Tile(Kind),
    Ghost(Kind),
    /// With the ghost in it, or without.
    Hint(Option<Kind>),
    Flash,
}

#[derive(Clone, Default)]
pub struct Screen {
    cells: Vec<Look>,
    notice: Vec<String>,
    hold: Option<(Option<Kind>, bool)>,
    next: Vec<Kind>,
    figures: Vec<String>,
    last_clear: Vec<String>,
}

impl Screen {
    /// Draws all that never changes.
    pub fn new(pc: &mut Pc, field: &Playfield) -> Self {
        // Brown becomes the L's orange, and light red a truer red to tell the Z from it.
        pc.setrgbpalette(20, 63, 37, 0);
        pc.setrgbpalette(60, 63, 12, 14);
        ui::desktop(pc);
        ui::shadow(pc, WELL.inset(-6));
        ui::fill(pc, WELL.inset(-6), LIGHTGRAY);
        ui::bevel(pc, WELL.inset(-6), 2, WHITE, DARKGRAY);
        ui::bevel(pc, WELL.inset(-1), 1, DARKGRAY, WHITE);
        let mode = if field.sprint { "Sprint" } else { "Marathon" };
        let panels = [(HOLD, "Hold"), (FIGURES, mode), (NEXT, "Next"), (LAST_CLEAR, "Last clear")];
        for (area, title) in panels {
            ui::window(pc, area, title, PANEL);
        }
        let names =
            ["Score", "Level", if field.sprint { "Rows to go" } else { "Rows" }, "Time", "Best"];
        for (index, name) in names.into_iter().enumerate() {
            let place = figure_place(index);
            ui::label(pc, place.left, place.top - 20, name, Ink(CYAN, BLACK));
        }
        Self::default()
    }

    pub fn update(&mut self, pc: &mut Pc, state: &State, best: Option<&str>) {
        let field = &state.field;
        self.update_well(pc, state);
        self.update_figures(pc, field, best);
        let hold = (field.held, field.can_hold());
        if self.hold.replace(hold) != Some(hold) {
            draw_piece(
                pc,
                Rect::new(HOLD.left + 12, HOLD.top + 24, 112, 52),
                field.held,
                field.can_hold(),
            );
        }
        if self.next != field.queue[..PREVIEWS] {
            self.next = field.queue[..PREVIEWS].to_vec();
            for (index, &kind) in (0..).zip(&self.next) {
                draw_piece(
                    pc,
                    Rect::new(NEXT.left + 12, NEXT.top + 20 + 52 * index, 112, 52),
                    Some(kind),
                    true,
                );
            }
        }
        self.update_last_clear(pc, state.last_clear.as_ref().map(|(clear, _)| clear));
    }

    fn update_last_clear(&mut self, pc: &mut Pc, clear: Option<&Clear>) {
        let lines = clear.map_or_else(|| vec!["None yet".to_owned()], describe);
        if self.last_clear != lines {
            let inside =
                LAST_CLEAR.centered(LAST_CLEAR.width - 16, 4 * ui::CELL_HEIGHT).shifted(0, 4);
            ui::fill(pc, inside, BLACK);
            let block = inside.centered(inside.width, lines.len() as i32 * ui::CELL_HEIGHT);
            for (index, line) in lines.iter().enumerate() {
                ui::centered(pc, block.line(index), line, Ink(YELLOW, BLACK));
            }
            self.last_clear = lines;
        }
    }

    fn update_well(&mut self, pc: &mut Pc, state: &State) {
        let (cells, notice) = (looks(state, pc.millis()), notice(&state.field, state.paused));
        if notice != self.notice {
            self.cells.clear();
        }
        for (index, &look) in cells.iter().enumerate() {
            if self.cells.get(index) != Some(&look) {
                let (x, y) = (index as i32 % COLUMNS, index as i32 / COLUMNS);
                draw_cell(
                    pc,
                    Rect::new(WELL.left + x * CELL, WELL.top + y * CELL, CELL, CELL),
                    look,
                );
            }
        }
        if cells != self.cells
            && let [heading, lines @ ..] = notice.as_slice()
        {
            let area = NOTICE;
            let inside = ui::window(pc, area, "", Ink(WHITE, RED));
            ui::big_text(pc, area.middle().0, inside.top + 6, 2, YELLOW, heading);
            for (index, line) in lines.iter().enumerate() {
                ui::centered(pc, inside.line(index + 2), line, Ink(WHITE, RED));
            }
        }
        (self.cells, self.notice) = (cells, notice);
    }

    fn update_figures(&mut self, pc: &mut Pc, field: &Playfield, best: Option<&str>) {
        let rows = if field.sprint {
            SPRINT_ROWS.saturating_sub(field.tally.rows)
        } else {
            field.tally.rows
        };
        let seconds = field.elapsed_ms / 1000;
        let figures = vec![
            field.tally.score.to_string(),
            field.tally.level().to_string(),
            rows.to_string(),
            format!("{}:{:02}", seconds / 60, seconds % 60),
            best.unwrap_or("-").to_owned(),
        ];
        for (index, figure) in figures.iter().enumerate() {
            if self.figures.get(index) != Some(figure) {
                draw_figure(pc, figure_place(index), figure);
            }
        }
        self.figures = figures;
    }
}

fn looks(state: &State, now: u64) -> Vec<Look> {
    let field = &state.field;
    let (piece, ghost) = (field.piece.cells(), field.ghost().cells());
    let flashing = state.last_clear.as_ref().filter(|(_, since)| now < since + FLASH_MS);
    let flashes = |y| flashing.is_some_and(|(clear, _)| clear.rows.contains(&y));
    let look = |(x, y)| match field.matrix.at(x, y) {
        _ if piece.contains(&(x, y)) && !field.over => Look::Tile(field.piece.kind),
        _ if flashes(y) => Look::Flash,
        Some(kind) => Look::Tile(kind),
        None if state.hint().is_some_and(|hint| hint.contains(&(x, y))) => {
            Look::Hint(ghost.contains(&(x, y)).then_some(field.piece.kind))
        }
        None if ghost.contains(&(x, y)) && !field.over => Look::Ghost(field.piece.kind),
        None => Look::Empty,
    };
    (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (x, y))).map(look).collect()
}

/// The heading and lines of the box over the well, if there is one.
fn notice(field: &Playfield, paused: bool) -> Vec<String> {
    let again = "Enter: another".to_owned();
    if field.has_won() {
        vec!["Finished!".into(), exact_time(field.elapsed_ms), again]
    } else if field.over {
        vec!["Game Over".into(), format!("{} points", field.tally.score), again]
    } else if paused {
        vec!["Paused".into(), "Any key goes on".into()]
    } else {
        Vec::new()
    }
}

fn describe(clear: &Clear) -> Vec<String> {
    let spin = match clear.spin {
        Spin::None => "",
        Spin::Mini => "Mini",
        Spin::Full => "T-spin",
    };
    let rows = ["", "Single", "Double", "Triple", "TETRIS"][clear.rows.len().min(4)];
    let mut lines = vec![format!("{spin} {rows}")];
    lines.extend(clear.back_to_back.then(|| "Back to back".to_owned()));
    lines.extend((clear.combo > 0).then(|| format!("Combo {}", clear.combo)));
    lines.push(format!("+{}", clear.points));
    lines.iter().map(|line| line.trim().to_owned()).collect()
}

fn figure_place(index: usize) -> Rect {
    Rect::new(FIGURES.left + 12, FIGURES.top + 46 + 54 * index as i32, FIGURES.width - 24, 16)
}

fn draw_figure(pc: &mut Pc, place: Rect, figure: &str) {
    ui::fill(pc, place, BLACK);
    let width = ui::columns(figure) as i32 * ui::CELL_WIDTH;
    if 2 * width <= place.width {
        ui::big_text(pc, place.right() - width, place.top, 2, WHITE, figure);
    } else {
        let figure = format!("{figure:>0$}", place.columns());
        ui::label(pc, place.left, place.top, &ui::fit(&figure, place.columns()), Ink(WHITE, BLACK));
    }
}

/// A piece by itself in the middle of `area`; as an outline if it cannot be had just now.
fn draw_piece(pc: &mut Pc, area: Rect, kind: Option<Kind>, available: bool) {
    ui::fill(pc, area, BLACK);
    let Some(kind) = kind else { return };
    let square = area.centered(kind.side() * CELL, if kind == Kind::I { 3 } else { 2 } * CELL);
    for (x, y) in kind.cells() {
        let cell = Rect::new(square.left + x * CELL, square.top + y * CELL, CELL, CELL);
        draw_cell(pc, cell, if available { Look::Tile(kind) } else { Look::Ghost(kind) });
    }
}

fn draw_cell(pc: &mut Pc, cell: Rect, look: Look) {
    ui::fill(pc, cell, if look == Look::Flash { WHITE } else { BLACK });
    match look {
        Look::Empty => pc.putpixel(cell.middle().0, cell.middle().1, DARKGRAY),
        Look::Tile(kind) => draw_tile(pc, cell, kind),
        Look::Ghost(kind) => ui::bevel(pc, cell.inset(1), 2, colors(kind).0, colors(kind).0),
        Look::Hint(ghost) => {
            let (width, color) = ghost.map_or((1, WHITE), |kind| (3, colors(kind).0));
            ui::dither(pc, cell.inset(1), LIGHTGRAY);
            ui::bevel(pc, cell.inset(1), width, color, color);
        }
        Look::Flash => {}
    }
}

pub fn draw_tile(pc: &mut Pc, cell: Rect, kind: Kind) {
    let (face, shade) = colors(kind);
    ui::fill(pc, cell, face);
    ui::bevel(pc, cell, 3, face, shade);
    ui::bevel(pc, cell, 1, WHITE, BLACK);
    ui::fill(pc, Rect::new(cell.left + 3, cell.top + 3, 2, 2), WHITE);
}

/// The colour of a piece's face, and of its shaded edges.
fn colors(kind: Kind) -> (Color, Color) {
    match kind {
        Kind::I => (LIGHTCYAN, CYAN),
        Kind::O => (YELLOW, BROWN),
        Kind::T => (LIGHTMAGENTA, MAGENTA),
        Kind::S => (LIGHTGREEN, GREEN),
        Kind::Z => (LIGHTRED, RED),
        Kind::J => (LIGHTBLUE, BLUE),
        Kind::L => (BROWN, RED),
    }
}
