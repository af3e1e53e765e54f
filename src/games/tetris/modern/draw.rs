//! The modern screen. It remembers what it shows, and draws only what has changed.

mod tile;

pub use tile::draw_tile;

use super::rules::{COLUMNS, Clear, Kind, PREVIEWS, Playfield, ROWS, SPRINT_ROWS, Spin};
use super::state::{State, exact_time};
use crate::prelude::*;
use crate::shell::Outcome;
use crate::ui::{self, Ink, Rect};
use tile::{Look, Spark};

pub const CELL: i32 = 20;
pub const WELL: Rect = Rect::new(220, 32, COLUMNS * CELL, ROWS * CELL);
pub const HOLD: Rect = Rect::new(56, 26, 136, 92);
const FIGURES: Rect = Rect::new(56, 136, 136, 302);
const NEXT: Rect = Rect::new(448, 26, 136, 292);
const LAST_CLEAR: Rect = Rect::new(448, 336, 136, 102);
pub const NOTICE: Rect = WELL.centered(184, 96);
const PANEL: Ink = Ink(LIGHTGRAY, BLACK);

/// A cleared row goes from its middle outwards. Play does not wait for it.
const SPARK_STAGE_MS: u64 = 30;
const SPARK_LAG_MS: u64 = 20;

/// The box over the well.
#[derive(Clone, PartialEq)]
enum Notice {
    Count(u64),
    Banner(Outcome, &'static str, String),
}

#[derive(Clone, Default)]
pub struct Screen {
    cells: Vec<(Look, Option<Spark>)>,
    notice: Option<Notice>,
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
        let rows = if field.sprint { "Rows to go" } else { "Rows" };
        let names = ["Score", "Level", rows, "Time", "Pieces/s", "Wasted keys", "Best"];
        for (index, name) in names.into_iter().enumerate() {
            let place = figure_place(index);
            ui::label(pc, place.left, place.top - 17, name, Ink(CYAN, BLACK));
        }
        Self::default()
    }

    pub fn update(&mut self, pc: &mut Pc, state: &State, best: Option<&str>) {
        let field = &state.field;
        self.update_well(pc, state);
        self.update_figures(pc, state, best);
        let hold = (field.held, field.can_hold());
        if self.hold.replace(hold) != Some(hold) {
            let area = Rect::new(HOLD.left + 12, HOLD.top + 24, 112, 52);
            draw_piece(pc, area, field.held, field.can_hold());
        }
        if self.next != field.queue[..PREVIEWS] {
            self.next = field.queue[..PREVIEWS].to_vec();
            for (index, &kind) in (0..).zip(&self.next) {
                let area = Rect::new(NEXT.left + 12, NEXT.top + 20 + 52 * index, 112, 52);
                draw_piece(pc, area, Some(kind), true);
            }
        }
        self.update_last_clear(pc, state.last_clear.as_ref().map(|(clear, _)| clear));
    }

    fn update_last_clear(&mut self, pc: &mut Pc, clear: Option<&Clear>) {
        let lines = clear.map_or_else(|| vec!["None yet".to_owned()], describe);
        if self.last_clear != lines {
            let inside =
                LAST_CLEAR.centered(LAST_CLEAR.width - 16, 5 * ui::CELL_HEIGHT).shifted(0, 4);
            ui::fill(pc, inside, BLACK);
            let block = inside.centered(inside.width, lines.len() as i32 * ui::CELL_HEIGHT);
            for (index, line) in lines.iter().enumerate() {
                ui::centered(pc, block.line(index), line, Ink(YELLOW, BLACK));
            }
            self.last_clear = lines;
        }
    }

    fn update_well(&mut self, pc: &mut Pc, state: &State) {
        let (cells, notice) = (looks(state, pc.millis()), Notice::of(state));
        if notice != self.notice {
            self.cells.clear();
        }
        for (index, &(look, spark)) in cells.iter().enumerate() {
            if self.cells.get(index) != Some(&(look, spark)) {
                let (x, y) = (index as i32 % COLUMNS, index as i32 / COLUMNS);
                let cell = Rect::new(WELL.left + x * CELL, WELL.top + y * CELL, CELL, CELL);
                look.draw(pc, cell);
                spark.inspect(|spark| spark.draw(pc, cell));
            }
        }
        if cells != self.cells {
            notice.as_ref().inspect(|notice| notice.draw(pc));
        }
        (self.cells, self.notice) = (cells, notice);
    }

    fn update_figures(&mut self, pc: &mut Pc, state: &State, best: Option<&str>) {
        let Playfield { tally, sprint, elapsed_ms, .. } = &state.field;
        let rows = if *sprint { SPRINT_ROWS.saturating_sub(tally.rows) } else { tally.rows };
        let mut time = exact_time(*elapsed_ms);
        time.truncate(time.len() - if *sprint { "4".len() } else { ".34".len() });
        let figures = vec![
            tally.score.to_string(),
            tally.level().to_string(),
            rows.to_string(),
            time,
            format!("{:.2}", state.pieces_per_second()),
            state.wasted_keys.to_string(),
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

fn looks(state: &State, now: u64) -> Vec<(Look, Option<Spark>)> {
    let field = &state.field;
    let (piece, ghost) = (field.piece.cells(), field.ghost().cells());
    let look = |(x, y)| match field.matrix.at(x, y) {
        _ if state.hides_board() => Look::Empty,
        _ if piece.contains(&(x, y)) && !field.over => Look::Tile(field.piece.kind),
        Some(kind) => Look::Tile(kind),
        None if state.hint().is_some_and(|hint| hint.contains(&(x, y))) => {
            Look::Hint(ghost.contains(&(x, y)).then_some(field.piece.kind))
        }
        None if ghost.contains(&(x, y)) && !field.over => Look::Ghost(field.piece.kind),
        None => Look::Empty,
    };
    let spark = |(x, y): (i32, i32)| {
        let (clear, since) = state.last_clear.as_ref()?;
        let kind = clear.rows.iter().find(|row| row.y == y)?.tiles[x as usize]?;
        let from_middle = u64::from((2 * x + 1).abs_diff(COLUMNS) / 2);
        let stage = now.saturating_sub(since + from_middle * SPARK_LAG_MS) / SPARK_STAGE_MS;
        (stage < Spark::STAGES as u64).then_some(Spark { kind, stage: stage as i32 })
    };
    let cells = (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (x, y)));
    cells.map(|cell| (look(cell), spark(cell))).collect()
}

impl Notice {
    fn of(state: &State) -> Option<Self> {
        let field = &state.field;
        Some(if field.has_won() {
            let time = format!("{SPRINT_ROWS} rows in {}", exact_time(field.elapsed_ms));
            Self::Banner(Outcome::Won, "Cleared", time)
        } else if field.over {
            let (outcome, headline) = match state.beat_the_best {
                true => (Outcome::Won, "New best"),
                false => (Outcome::Lost, "Game Over"),
            };
            Self::Banner(outcome, headline, format!("{} points", field.tally.score))
        } else if state.paused {
            Self::Banner(Outcome::Ended, "Paused", "Any key goes on".to_owned())
        } else if state.count() > 0 {
            Self::Count(state.count())
        } else {
            return None;
        })
    }

    fn draw(&self, pc: &mut Pc) {
        match self {
            Self::Banner(outcome, headline, detail) => {
                outcome.draw_banner(pc, NOTICE.centered(NOTICE.width, 64), headline, detail);
            }
            Self::Count(count) => {
                let area = NOTICE.centered(72, 72);
                ui::fill(pc, area, BLUE);
                ui::bevel(pc, area, 2, WHITE, WHITE);
                ui::big_text(pc, area.middle().0 + 5, area.top + 15, 6, YELLOW, &count.to_string());
            }
        }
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
    lines.extend(clear.perfect.then(|| "PERFECT CLEAR".to_owned()));
    lines.extend(clear.back_to_back.then(|| "Back to back".to_owned()));
    lines.extend((clear.combo > 0).then(|| format!("Combo {}", clear.combo)));
    lines.push(format!("+{}", clear.points));
    lines.iter().map(|line| line.trim().to_owned()).collect()
}

fn figure_place(index: usize) -> Rect {
    Rect::new(FIGURES.left + 12, FIGURES.top + 35 + 39 * index as i32, FIGURES.width - 24, 16)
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
        if available { Look::Tile(kind) } else { Look::Ghost(kind) }.draw(pc, cell);
    }
}
