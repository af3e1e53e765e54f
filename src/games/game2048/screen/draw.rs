//! The tray, and what is on it.

use super::tiles::{self, Tile};
use crate::games::game2048::rules::{Cell, Direction, SIZE, cells};
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

/// A cell's side, with its share of the gaps.
pub const CELL: i32 = 98;
const HALF_GAP: i32 = 4;
pub const GRID: Rect = Rect::new(24, 34, SIZE as i32 * CELL, SIZE as i32 * CELL);
pub const TRAY: Rect = GRID.inset(-9);

/// It lies between the numbers of the two middle rows, and hides none.
const BANNER: Rect = GRID.centered(304, 48);

/// All that changes on the tray.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub tiles: Vec<Tile>,
    pub hint: Option<Direction>,
    pub banner: Option<Banner>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Banner {
    Won,
    GameOver,
}

/// Where a cell's tile rests.
pub fn place((x, y): Cell) -> Rect {
    Rect::new(GRID.left + x as i32 * CELL, GRID.top + y as i32 * CELL, CELL, CELL).inset(HALF_GAP)
}

pub fn background(pc: &mut Graphics) {
    ui::desktop(pc);
    ui::shadow(pc, TRAY);
    ui::fill(pc, TRAY, LIGHTGRAY);
    ui::bevel(pc, TRAY, 2, WHITE, DARKGRAY);
    ui::bevel(pc, TRAY.inset(5), 1, BLACK, WHITE);
}

impl Scene {
    pub fn draw(&self, pc: &mut Graphics) {
        ui::fill(pc, TRAY.inset(6), DARKGRAY);
        for cell in cells() {
            tiles::draw_hollow(pc, place(cell));
        }
        for tile in &self.tiles {
            tile.draw(pc);
        }
        if let Some(direction) = self.hint {
            let (x, y) = GRID.middle();
            pc.setlinestyle(SOLID_LINE, 0, THICK_WIDTH);
            draw_arrow(pc, (x + 3, y + 3), 6, direction, BLACK);
            draw_arrow(pc, (x, y), 6, direction, YELLOW);
            pc.setlinestyle(SOLID_LINE, 0, NORM_WIDTH);
        }
        match self.banner {
            Some(Banner::Won) => {
                draw_banner(pc, "You made 2048!", "Play on, if you like", Ink(BLACK, YELLOW));
            }
            Some(Banner::GameOver) => {
                draw_banner(pc, "Game over", "No tile can move", Ink(WHITE, BLUE));
            }
            None => {}
        }
    }
}

fn draw_banner(pc: &mut Graphics, news: &str, advice: &str, ink: Ink) {
    ui::fill(pc, BANNER.shifted(4, 4), BLACK);
    ui::fill(pc, BANNER, ink.1);
    ui::bevel(pc, BANNER, 2, ink.0, ink.0);
    ui::big_text(pc, BANNER.middle().0, BANNER.top + 8, 2, ink.0, news);
    ui::centered(pc, BANNER.line(0).shifted(0, 27), advice, ink);
}

/// An arrow with a black outline, twelve times `zoom` pixels long, about the point `(x, y)`.
pub fn draw_arrow(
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
