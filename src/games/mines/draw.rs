//! C: `print_board`. It works out how everything should look, and draws what has changed.

mod digits;
mod header;
mod layout;
mod palette;
mod sidebar;
mod tile;

pub use layout::Layout;
pub use tile::picture;

use super::rules::{Cell, Show, Status};
use super::state::{Held, State, Ui, percent};
use crate::prelude::*;
use crate::store::scores::Entry;
use crate::ui::{self, DESKTOP, Ink, Rect};
use header::{Header, Smiley};
use tile::{Face, Tile};

/// What is on the screen.
#[derive(Clone, Default)]
pub struct Screen {
    tiles: Vec<Tile>,
    header: Option<Header>,
    /// The row and the column that the rulers pick out.
    rulers: Option<[Option<usize>; 2]>,
    sidebar: sidebar::Lines,
    covered: bool,
}

impl Screen {
    /// Draws all that never changes.
    pub fn new(pc: &mut Pc, layout: &Layout) -> Self {
        let panel = layout.panel;
        palette::set(pc);
        ui::desktop(pc);
        if panel.inset(-6).height <= DESKTOP.height && panel.inset(-6).width <= DESKTOP.width {
            ui::shadow(pc, panel);
        }
        ui::fill(pc, panel, LIGHTGRAY);
        ui::bevel(pc, panel, 2, WHITE, DARKGRAY);
        ui::bevel(pc, layout.field.inset(-2), 2, DARKGRAY, WHITE);
        Self::default()
    }

    pub fn update(&mut self, pc: &mut Pc, state: &State, ui: &Ui, best: &[Entry]) {
        let (layout, status) = (Layout::of(state.setup.grid), state.status());
        let picked = picked_out(state, ui);
        if !ui.paused {
            let cursor = picked[1].zip(picked[0]).and_then(|(x, y)| state.setup.grid.cell(x, y));
            let tile =
                |cell| Tile { has_cursor: cursor == Some(cell), ..tile(state, ui, cell, status) };
            self.update_tiles(pc, &layout, state.setup.grid.cells().map(tile).collect());
        } else if !self.covered {
            cover(pc, layout.field);
            self.tiles.clear();
        }
        self.covered = ui.paused;

        let header = header(state, ui, &layout);
        if self.header.as_ref() != Some(&header) {
            self.header.insert(header).draw(pc, &layout);
        }
        if self.rulers.replace(picked) != Some(picked) {
            draw_rulers(pc, &layout, picked);
        }
        if let Some(area) = layout.sidebar {
            let lines = sidebar::lines(state, ui.assisted, best);
            if lines != self.sidebar {
                sidebar::draw(pc, area, &lines);
                self.sidebar = lines;
            }
        }
    }

    fn update_tiles(&mut self, pc: &mut Pc, layout: &Layout, tiles: Vec<Tile>) {
        for (cell, tile) in tiles.iter().enumerate() {
            if self.tiles.get(cell) != Some(tile) {
                tile.draw(pc, layout.square(cell));
            }
        }
        self.tiles = tiles;
    }
}

/// With the clock stopped, the board must not be there to study.
pub fn cover(pc: &mut Pc, field: Rect) {
    ui::fill(pc, field, LIGHTGRAY);
    ui::dither(pc, field, DARKGRAY);
    let sign = field.centered(80, 24);
    if sign.width <= field.width {
        ui::fill(pc, sign, BLUE);
        ui::centered(pc, sign, "Paused", Ink(YELLOW, BLUE));
    }
}

fn tile(state: &State, ui: &Ui, cell: Cell, status: Status) -> Tile {
    let board = state.board();
    let face = match (board.show(cell), status, board.is_mine(cell)) {
        (Show::Number(number), ..) => Face::Number(number),
        (Show::Exploded, ..) => Face::Exploded,
        (Show::Flag, Status::Lost, false) => Face::WrongFlag,
        (Show::Hidden, Status::Lost, true) => Face::Mine,
        (Show::Flag, ..) | (Show::Hidden, Status::Won, _) => Face::Flag,
        (Show::Hidden, ..) if is_held_down(state, ui, cell) => Face::Number(0),
        (Show::Hidden, ..) => Face::Hidden,
    };
    let is_unopened = status == Status::Playing && matches!(face, Face::Hidden | Face::Flag);
    let was_safe = ui.post_mortem.as_ref().is_some_and(|found| found.safe == Some(cell));
    Tile {
        odds: chance(state, ui, cell)
            .filter(|_| is_unopened)
            .map(percent)
            .or(was_safe.then_some(0)),
        is_marked: ui.hint.as_ref().is_some_and(|hint| hint.numbers.contains(&cell)),
        ..Tile::plain(face)
    }
}

/// A cell's chance of a mine, if the overlay or a hint tells it.
fn chance(state: &State, ui: &Ui, cell: Cell) -> Option<f64> {
    match (&ui.overlay, &ui.hint) {
        // Whichever cell is opened first is safe.
        (Some(_), _) if !state.has_begun() => Some(0.0),
        (Some(overlay), _) => overlay.chances.get(cell).copied(),
        (_, Some(hint)) if hint.cell == cell => Some(hint.chance),
        (_, Some(hint)) if hint.mines.contains(&cell) => Some(1.0),
        _ => None,
    }
}

fn is_held_down(state: &State, ui: &Ui, cell: Cell) -> bool {
    let (at, chords) = match ui.held {
        Some(Held::Open(Some(at))) => (at, state.board().number(at).is_some()),
        Some(Held::Chord(Some(at))) => (at, true),
        _ => return false,
    };
    cell == at || chords && state.setup.grid.around(at).contains(cell)
}

fn header(state: &State, ui: &Ui, layout: &Layout) -> Header {
    let smiley = match (state.status(), ui.held) {
        (Status::Won, _) => Smiley::Cool,
        (Status::Lost, _) => Smiley::Dead,
        _ if ui.paused => Smiley::Asleep,
        (_, Some(Held::Open(_) | Held::Chord(_))) => Smiley::Anxious,
        _ => Smiley::Smiling,
    };
    Header {
        mines: state.mines_left(),
        seconds: state.time.seconds() as i32,
        results: layout.sidebar.is_none().then(|| sidebar::results(state)).flatten(),
        smiley,
        is_pressed: ui.held == Some(Held::Face { is_over: true }),
    }
}

/// The row and the column that are being typed, or else the cursor's.
fn picked_out(state: &State, ui: &Ui) -> [Option<usize>; 2] {
    let [x, y] = state.setup.grid.xy(ui.cursor);
    match &ui.typing {
        Some(typing) => typing.place(),
        None if ui.shows_cursor && state.is_playing() => [Some(y), Some(x)],
        None => [None, None],
    }
}

/// Numbers the rows and the columns from 1, as the original does.
fn draw_rulers(pc: &mut Pc, layout: &Layout, [row, column]: [Option<usize>; 2]) {
    // Two digits of BGI's font need room to their sides, or the columns' numbers run together.
    let size = i32::from(layout.cell >= 24);
    let mut label = |area: Rect, index: usize, picked: Option<usize>| {
        let ink = if picked == Some(index) { Ink(YELLOW, BLUE) } else { Ink(BLACK, LIGHTGRAY) };
        ui::fill(pc, area, ink.1);
        digits::write(pc, area, index + 1, size, ink.0);
    };
    (0..layout.grid.height).for_each(|y| label(layout.row_label(y), y, row));
    (0..layout.grid.width).for_each(|x| label(layout.column_label(x), x, column));
}
