//! Where the tiles are at each moment after a move: first they slide, and then they pop.
//!
//! An animation only tells how to show a board that has already changed. Nothing waits for it, and
//! the next move simply replaces it.

use super::Grid;
use super::tiles::Tile;
use crate::games::game2048::rules::{Board, Cell, Journey, Slide};
use crate::games::game2048::state::Turn;
use crate::games::game2048::stored::Speed;

/// The first picture is already this far along, so that a key shows at once.
const HEAD_START_MS: u64 = 12;

/// A new tile starts out smaller on each side by this share of a cell.
const SHRINK: f32 = 0.347;

/// The default is one that has finished.
#[derive(Clone, Default)]
pub struct Animation {
    journeys: Vec<Journey>,
    joined: Vec<Cell>,
    new_tile: Option<Cell>,
    began: u64,
    phase_ms: u64,
}

impl Animation {
    pub fn of_move(Turn { slide, new_tile }: Turn) -> Self {
        let Slide { journeys, joined, .. } = slide;
        Self { journeys, joined, new_tile: Some(new_tile), ..Self::default() }
    }

    /// The tiles slide back to where they came from.
    pub fn of_undo(slide: Slide) -> Self {
        let back = |Journey { tile, from, to }| Journey { tile, from: to, to: from };
        Self { journeys: slide.journeys.into_iter().map(back).collect(), ..Self::default() }
    }

    pub fn starting(self, now: u64, speed: Speed) -> Self {
        Self { began: now, phase_ms: speed.phase_ms(), ..self }
    }

    pub fn is_finished(&self, now: u64) -> bool {
        self.progress(now) >= 2.0
    }

    /// The tiles to draw, back to front, on the way to `board`.
    pub fn tiles(&self, board: &Board, now: u64) -> Vec<Tile> {
        let (grid, progress) = (Grid::new(board.size), self.progress(now));
        if progress < 1.0 {
            return self.journeys.iter().map(|journey| sliding(grid, journey, progress)).collect();
        }
        let taken = board.cells().filter(|&cell| board[cell] != 0);
        let mut tiles: Vec<_> = taken
            .map(|cell| {
                let area = grid.place(cell).inset(-self.growth(grid, cell, progress - 1.0) as i32);
                Tile { value: board[cell], area }
            })
            .collect();
        tiles.sort_by_key(|tile| tile.area.width);
        tiles
    }

    /// From 0 to 1 during the slide, and on to 2 during the pop.
    fn progress(&self, now: u64) -> f32 {
        // With no time for a phase, the quotient is infinite.
        ((now - self.began + HEAD_START_MS) as f32 / self.phase_ms as f32).min(2.0)
    }

    /// How much larger than usual a tile is, when `share` of the pop has passed.
    fn growth(&self, grid: Grid, cell: Cell, share: f32) -> f32 {
        if self.new_tile == Some(cell) {
            -SHRINK * grid.cell as f32 * (1.0 - slowing(share))
        } else if self.joined.contains(&cell) {
            (grid.half_gap() + 1) as f32 * 4.0 * share * (1.0 - share)
        } else {
            0.0
        }
    }
}

fn sliding(grid: Grid, journey: &Journey, share: f32) -> Tile {
    let (from, to) = (grid.place(journey.from), grid.place(journey.to));
    let part = |distance: i32| (distance as f32 * slowing(share)) as i32;
    let area = from.shifted(part(to.left - from.left), part(to.top - from.top));
    Tile { value: journey.tile, area }
}

/// Goes from 0 to 1 as `share` does, quickly at first and gently at the end.
fn slowing(share: f32) -> f32 {
    share * (2.0 - share)
}
