//! How one cell looks.

use crate::games::tetris::modern::rules::Kind;
use crate::prelude::*;
use crate::ui::{self, Rect};

/// What one cell of the well shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Empty,
    Tile(Kind),
    Ghost(Kind),
    /// With the ghost in it, or without.
    Hint(Option<Kind>),
}

/// A tile of a row that has been cleared, which shrinks to a star and goes out.
#[derive(Clone, Copy, PartialEq)]
pub struct Spark {
    pub kind: Kind,
    /// From 0, when it is still whole, to below [`Spark::STAGES`].
    pub stage: i32,
}

impl Look {
    pub fn draw(self, pc: &mut Pc, cell: Rect) {
        ui::fill(pc, cell, BLACK);
        match self {
            Self::Empty => pc.putpixel(cell.middle().0, cell.middle().1, DARKGRAY),
            Self::Tile(kind) => draw_tile(pc, cell, kind),
            Self::Ghost(kind) => ui::bevel(pc, cell.inset(1), 2, colors(kind).0, colors(kind).0),
            Self::Hint(ghost) => {
                let (width, color) = ghost.map_or((1, WHITE), |kind| (3, colors(kind).0));
                ui::dither(pc, cell.inset(1), LIGHTGRAY);
                ui::bevel(pc, cell.inset(1), width, color, color);
            }
        }
    }
}

impl Spark {
    pub const STAGES: i32 = 7;

    /// Draws it over whatever has come down into its cell.
    pub fn draw(self, pc: &mut Pc, cell: Rect) {
        let face = colors(self.kind).0;
        if self.stage < 3 {
            let tile = cell.inset(2 * self.stage);
            ui::fill(pc, tile, face);
            return ui::bevel(pc, tile, 2, WHITE, WHITE);
        }
        let ((x, y), reach) = (cell.middle(), 2 * (Self::STAGES - self.stage) + 1);
        let waist = reach / 3;
        let quarter = [(0, -reach), (waist, -waist), (reach, 0), (waist, waist)];
        let corners = [1, -1].map(|side| quarter.map(|(dx, dy)| (x + side * dx, y + side * dy)));
        pc.setcolor(face);
        pc.setfillstyle(SOLID_FILL, WHITE);
        pc.fillpoly(corners.as_flattened());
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
