//! The screen: the tray and what is on it, with the [`panel`] beside it.

mod animation;
mod panel;
mod tiles;

use serde::Serialize;

pub use self::animation::Animation;
pub use self::panel::button_at;
pub use self::tiles::picture;

use self::panel::Panel;
use self::tiles::Tile;
use super::rules::{Board, Cell, Direction};
use super::state::State;
use super::stored::{Best, Speed};
use crate::prelude::*;
use crate::shell::Outcome;
use crate::ui::{self, Rect};

/// The room for the cells.
const CELLS: Rect = Rect::new(24, 34, 392, 392);
const TRAY: Rect = CELLS.inset(-9);

/// Where the cells of a board are.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Grid {
    left: i32,
    top: i32,
    /// A cell's side, with its share of the gaps.
    cell: i32,
}

impl Grid {
    pub fn new(size: usize) -> Self {
        let cell = CELLS.width / size as i32;
        let Rect { left, top, .. } = CELLS.centered(size as i32 * cell, size as i32 * cell);
        Self { left, top, cell }
    }

    fn half_gap(self) -> i32 {
        (self.cell / 24).clamp(2, 4)
    }

    /// Where a cell's tile rests.
    fn place(self, (x, y): Cell) -> Rect {
        let Self { left, top, cell } = self;
        Rect::new(left + x as i32 * cell, top + y as i32 * cell, cell, cell).inset(self.half_gap())
    }
}

#[derive(Clone, Default)]
pub struct Screen {
    pub animation: Animation,
    /// The move that the last hint named.
    pub hint: Option<Direction>,
    /// The last move made the game's first winning tile.
    pub just_won: bool,
    /// What was drawn last, so that each part is drawn only when it changes.
    shown: (Option<Scene>, Option<Panel>),
}

impl Screen {
    /// Sets the tiles moving. The board has changed already, so the next key need not wait.
    pub fn start(&mut self, pc: &Pc, animation: Animation, speed: Speed) {
        self.animation = animation.starting(pc.millis(), speed);
        (self.hint, self.just_won) = (None, false);
    }

    pub fn draw(&mut self, pc: &mut Pc, state: &State, best: Best) {
        tiles::set_palette(pc);
        background(pc);
        panel::background(pc);
        self.shown = (None, None);
        self.update(pc, state, best);
    }

    /// Draws what has changed.
    pub fn update(&mut self, pc: &mut Pc, state: &State, best: Best) {
        let banner = match state.is_over() {
            _ if !self.animation.is_finished(pc.millis()) => None,
            true => Some(Banner::GameOver),
            false => self.just_won.then_some(Banner::Won),
        };
        let tiles = self.animation.tiles(state.board(), pc.millis());
        let scene = Scene { tiles, hint: self.hint, banner };
        if self.shown.0.as_ref() != Some(&scene) {
            self.shown.0.insert(scene).draw(pc, state.board());
        }
        let panel = Panel::new(state, best, self.hint);
        if self.shown.1.as_ref() != Some(&panel) {
            self.shown.1.insert(panel).draw(pc);
        }
    }
}

/// All that changes on the tray.
#[derive(Clone, PartialEq)]
struct Scene {
    tiles: Vec<Tile>,
    hint: Option<Direction>,
    banner: Option<Banner>,
}

#[derive(Clone, Copy, PartialEq)]
enum Banner {
    Won,
    GameOver,
}

fn background(pc: &mut Graphics) {
    ui::desktop(pc);
    ui::shadow(pc, TRAY);
    ui::fill(pc, TRAY, LIGHTGRAY);
    ui::bevel(pc, TRAY, 2, WHITE, DARKGRAY);
    ui::bevel(pc, TRAY.inset(5), 1, BLACK, WHITE);
}

impl Scene {
    fn draw(&self, pc: &mut Graphics, board: &Board) {
        ui::fill(pc, TRAY.inset(6), DARKGRAY);
        for cell in board.cells() {
            tiles::draw_hollow(pc, Grid::new(board.size).place(cell));
        }
        for tile in &self.tiles {
            tile.draw(pc);
        }
        if let Some(direction) = self.hint {
            let (x, y) = CELLS.middle();
            pc.setlinestyle(SOLID_LINE, 0, THICK_WIDTH);
            draw_arrow(pc, (x + 3, y + 3), 6, direction, BLACK);
            draw_arrow(pc, (x, y), 6, direction, YELLOW);
            pc.setlinestyle(SOLID_LINE, 0, NORM_WIDTH);
        }
        let (goal, largest) = (board.goal(), board.largest());
        let (outcome, headline, detail) = match self.banner {
            None => return,
            Some(Banner::Won) => {
                (Outcome::Won, format!("You made {goal}!"), "Play on, if you like")
            }
            Some(Banner::GameOver) if largest >= goal => {
                (Outcome::Won, format!("Won with {largest}"), "No tile can move")
            }
            Some(Banner::GameOver) => (Outcome::Lost, "Game over".to_owned(), "No tile can move"),
        };
        // It lies between two rows, where on the smaller boards it hides no number.
        let between_rows = (board.size % 2) as i32 * Grid::new(board.size).cell / 2;
        outcome.draw_banner(
            pc,
            CELLS.centered(304, 48).shifted(0, between_rows),
            &headline,
            detail,
        );
    }
}

/// An arrow with a black outline, twelve times `zoom` pixels long, about the point `(x, y)`.
fn draw_arrow(
    pc: &mut Graphics,
    (x, y): (i32, i32),
    zoom: i32,
    direction: Direction,
    color: Color,
) {
    const OUTLINE: [(i32, i32); 8] =
        [(6, 0), (1, 5), (1, 2), (-6, 2), (-6, -2), (1, -2), (1, -5), (6, 0)];
    let turned = OUTLINE.map(|(along, across)| match direction {
        Direction::Left => (-along, across),
        Direction::Up => (across, -along),
        Direction::Right => (along, across),
        Direction::Down => (across, along),
    });
    let corners = turned.map(|(dx, dy)| (x + zoom * dx, y + zoom * dy));
    pc.setcolor(BLACK);
    pc.setfillstyle(SOLID_FILL, color);
    pc.fillpoly(&corners);
    // `fillpoly` takes black to mean no outline.
    pc.drawpoly(&corners);
}
