//! C: `print_board`. It works out how everything should look, and draws what has changed.

use super::computer::percent;
use super::controls::Held;
use super::header::{Header, Mood};
use super::tile::{Face, Tile};
use super::{Minesweeper, digits, palette, sidebar};
use crate::games::mines::grid::Cell;
use crate::games::mines::rules::{Show, Status};
use crate::prelude::*;
use crate::ui::{self, DESKTOP, Ink, Rect};

/// What is on the screen.
#[derive(Clone, Default)]
pub struct Shown {
    tiles: Vec<Tile>,
    header: Option<Header>,
    /// The row and the column that the rulers pick out.
    rulers: Option<[Option<usize>; 2]>,
    sidebar: sidebar::Lines,
    paused: bool,
}

impl Minesweeper {
    pub(super) fn draw_all(&mut self, pc: &mut Pc) {
        let panel = self.layout.panel;
        palette::set(pc);
        ui::desktop(pc);
        if panel.inset(-6).height <= DESKTOP.height && panel.inset(-6).width <= DESKTOP.width {
            ui::shadow(pc, panel);
        }
        ui::fill(pc, panel, LIGHTGRAY);
        ui::bevel(pc, panel, 2, WHITE, DARKGRAY);
        ui::bevel(pc, self.layout.field.inset(-2), 2, DARKGRAY, WHITE);
        self.shown = Shown::default();
        self.show(pc);
    }

    pub(super) fn show(&mut self, pc: &mut Pc) {
        let status = self.game.status();
        if self.paused {
            self.cover_the_field(pc);
        } else {
            self.show_tiles(pc, status);
        }
        self.shown.paused = self.paused;

        let header = self.header(status);
        if self.shown.header.replace(header) != Some(header) {
            header.draw(pc, &self.layout);
        }
        let picked = self.picked_out(status);
        if self.shown.rulers.replace(picked) != Some(picked) {
            self.draw_rulers(pc, picked);
        }
        if let Some(area) = self.layout.sidebar {
            let lines = self.sidebar_lines();
            if lines != self.shown.sidebar {
                sidebar::draw(pc, area, &lines);
                self.shown.sidebar = lines;
            }
        }
    }

    /// With the clock stopped, the board must not be there to study.
    fn cover_the_field(&mut self, pc: &mut Pc) {
        if !self.shown.paused {
            ui::fill(pc, self.layout.field, LIGHTGRAY);
            ui::dither(pc, self.layout.field, DARKGRAY);
            let sign = self.layout.field.centered(80, 24);
            if sign.width <= self.layout.field.width {
                ui::fill(pc, sign, BLUE);
                ui::centered(pc, sign, "Paused", Ink(YELLOW, BLUE));
            }
            self.shown.tiles.clear();
        }
    }

    fn show_tiles(&mut self, pc: &mut Pc, status: Status) {
        let [row, column] = self.picked_out(status);
        let grid = self.game.setup.grid;
        let cursor = column.zip(row).and_then(|(x, y)| grid.cell(x, y));
        let tile = |cell| Tile { has_cursor: cursor == Some(cell), ..self.tile(cell, status) };
        let tiles: Vec<Tile> = grid.cells().map(tile).collect();
        for (cell, tile) in tiles.iter().enumerate() {
            if self.shown.tiles.get(cell) != Some(tile) {
                tile.draw(pc, self.layout.square(cell));
            }
        }
        self.shown.tiles = tiles;
    }

    fn tile(&self, cell: Cell, status: Status) -> Tile {
        let board = self.game.board();
        let face = match (board.show(cell), status, board.is_mine(cell)) {
            (Show::Number(number), ..) => Face::Number(number),
            (Show::Exploded, ..) => Face::Exploded,
            (Show::Flag, Status::Lost, false) => Face::WrongFlag,
            (Show::Hidden, Status::Lost, true) => Face::Mine,
            (Show::Flag, ..) | (Show::Hidden, Status::Won, _) => Face::Flag,
            (Show::Hidden, ..) if self.is_held_down(cell) => Face::Number(0),
            (Show::Hidden, ..) => Face::Hidden,
        };
        let is_unopened = status == Status::Playing && matches!(face, Face::Hidden | Face::Flag);
        Tile {
            odds: self.chance(cell).filter(|_| is_unopened).map(percent),
            is_marked: self.hint.as_ref().is_some_and(|hint| hint.numbers.contains(&cell)),
            ..Tile::plain(face)
        }
    }

    /// A cell's chance of a mine, if the overlay or a hint tells it.
    fn chance(&self, cell: Cell) -> Option<f64> {
        match (&self.overlay, &self.hint) {
            // Whichever cell is opened first is safe.
            (Some(_), _) if !self.game.has_begun() => Some(0.0),
            (Some(overlay), _) => overlay.chances.get(cell).copied(),
            (_, Some(hint)) if hint.cell == cell => Some(hint.chance),
            (_, Some(hint)) if hint.mines.contains(&cell) => Some(1.0),
            _ => None,
        }
    }

    fn is_held_down(&self, cell: Cell) -> bool {
        let (at, chords) = match self.held {
            Some(Held::Open(Some(at))) => (at, self.game.board().number(at).is_some()),
            Some(Held::Chord(Some(at))) => (at, true),
            _ => return false,
        };
        cell == at || chords && self.game.setup.grid.around(at).contains(cell)
    }

    fn header(&self, status: Status) -> Header {
        let mood = match (status, self.held) {
            (Status::Won, _) => Mood::Cool,
            (Status::Lost, _) => Mood::Dead,
            _ if self.paused => Mood::Asleep,
            (_, Some(Held::Open(_) | Held::Chord(_))) => Mood::Anxious,
            _ => Mood::Smiling,
        };
        Header {
            mines: self.mines_left(),
            seconds: self.game.seconds() as i32,
            mood,
            is_pressed: self.held == Some(Held::Face { is_over: true }),
        }
    }

    /// The row and the column that are being typed, or else the cursor's.
    fn picked_out(&self, status: Status) -> [Option<usize>; 2] {
        let [x, y] = self.game.setup.grid.xy(self.cursor);
        match &self.typing {
            Some(typing) => typing.place(),
            None if self.shows_cursor && status == Status::Playing => [Some(y), Some(x)],
            None => [None, None],
        }
    }

    /// Numbers the rows and the columns from 1, as the original does.
    fn draw_rulers(&self, pc: &mut Pc, [row, column]: [Option<usize>; 2]) {
        let (grid, layout) = (self.game.setup.grid, &self.layout);
        // Two digits of BGI's font need room to their sides, or the columns' numbers run together.
        let size = i32::from(layout.cell >= 24);
        let mut label = |area: Rect, index: usize, picked: Option<usize>| {
            let ink = if picked == Some(index) { Ink(YELLOW, BLUE) } else { Ink(BLACK, LIGHTGRAY) };
            ui::fill(pc, area, ink.1);
            digits::write(pc, area, index + 1, size, ink.0);
        };
        (0..grid.height).for_each(|y| label(layout.row_label(y), y, row));
        (0..grid.width).for_each(|x| label(layout.column_label(x), x, column));
    }
}
