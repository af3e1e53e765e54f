//! The level editor's screen: a column of tools beside the board.

use super::tiles::Tile;
use crate::bgi::*;
use crate::ui::{self, CELL_HEIGHT, Ink, Rect};

const TOOL_SIZE: i32 = 32;
const TOOL_PITCH: i32 = 62;
const TOOLS_WIDTH: i32 = 74;
const LARGEST_TILE: i32 = 32;

/// What a square shows: its symbol, or `None` outside the walls, and whether the cursor is on it.
type Cell = (Option<u8>, bool);

pub struct EditorView {
    tools: Rect,
    canvas: Rect,
    caption: Rect,
    /// The board's width and height in squares, and what is on the screen at each.
    size: (usize, usize),
    painted: Vec<Option<Cell>>,
}

impl EditorView {
    pub fn new(area: Rect) -> Self {
        let height = area.height - CELL_HEIGHT - 4;
        let (left, width) = (area.left + TOOLS_WIDTH, area.width - TOOLS_WIDTH);
        let canvas = Rect::new(left, area.top, width, height);
        let caption = Rect::new(left, canvas.bottom() + 7, width, CELL_HEIGHT);
        let tools = Rect { width: TOOLS_WIDTH - 10, ..area };
        Self { tools, canvas, caption, size: (0, 0), painted: Vec::new() }
    }

    /// Each tool is its symbol and its name.
    pub fn draw_tools(&self, pc: &mut Graphics, tools: &[(u8, &str)], chosen: usize) {
        for (index, &(symbol, name)) in tools.iter().enumerate() {
            let (button, is_chosen) = (self.button(index), index == chosen);
            let ink = if is_chosen { Ink(WHITE, BLUE) } else { Ink(BLACK, LIGHTGRAY) };
            let (light, dark) = if is_chosen { (BLACK, WHITE) } else { (WHITE, DARKGRAY) };
            ui::fill(pc, button, ink.1);
            ui::bevel(pc, button, 1, light, dark);
            Tile::of_symbol(symbol).draw(pc, button.centered(TOOL_SIZE, TOOL_SIZE).shifted(0, -7));
            let label = format!("{} {name}", index + 1);
            ui::big_text(pc, button.middle().0, button.bottom() - 12, 1, ink.0, &label);
        }
    }

    pub fn draw_caption(&self, pc: &mut Graphics, text: &str) {
        ui::fill(pc, self.caption, LIGHTGRAY);
        ui::centered(pc, self.caption, text, Ink(BLACK, LIGHTGRAY));
    }

    /// Paints the squares that have changed since the last time.
    pub fn draw_board(
        &mut self,
        pc: &mut Graphics,
        symbols: &[Option<u8>],
        width: usize,
        cursor: usize,
    ) {
        let size = (width, symbols.len() / width);
        if std::mem::replace(&mut self.size, size) != size {
            self.painted = vec![None; symbols.len()];
            ui::fill(pc, self.canvas, BLACK);
            ui::bevel(pc, self.canvas, 1, DARKGRAY, WHITE);
        }
        for (square, &symbol) in symbols.iter().enumerate() {
            let cell = (symbol, square == cursor);
            if self.painted[square].replace(cell) != Some(cell) {
                draw_cell(pc, self.place(square), cell);
            }
        }
    }

    pub fn tool_at(&self, x: i32, y: i32, tools: usize) -> Option<usize> {
        (0..tools).find(|&index| self.button(index).contains(x, y))
    }

    pub fn square_at(&self, x: i32, y: i32) -> Option<usize> {
        let (board, tile) = (self.board(), self.tile_size());
        let (column, row) = ((x - board.left) / tile, (y - board.top) / tile);
        board.contains(x, y).then(|| row as usize * self.size.0 + column as usize)
    }

    fn button(&self, index: usize) -> Rect {
        Rect { height: TOOL_PITCH - 6, ..self.tools }.shifted(0, index as i32 * TOOL_PITCH)
    }

    fn place(&self, square: usize) -> Rect {
        let (column, row) = ((square % self.size.0) as i32, (square / self.size.0) as i32);
        let (board, tile) = (self.board(), self.tile_size());
        Rect::new(board.left + column * tile, board.top + row * tile, tile, tile)
    }

    fn board(&self) -> Rect {
        let tile = self.tile_size();
        self.canvas.centered(self.size.0 as i32 * tile, self.size.1 as i32 * tile)
    }

    fn tile_size(&self) -> i32 {
        let room = self.canvas.inset(2);
        let fit = (room.width / self.size.0 as i32).min(room.height / self.size.1 as i32);
        Tile::size_within(fit.min(LARGEST_TILE))
    }
}

fn draw_cell(pc: &mut Graphics, place: Rect, (symbol, has_cursor): Cell) {
    match symbol {
        Some(symbol) => Tile::of_symbol(symbol).draw(pc, place),
        None => {
            ui::fill(pc, place, BLACK);
            ui::fill(pc, Rect { width: place.width - 1, height: place.height - 1, ..place }, BLUE);
        }
    }
    if has_cursor {
        ui::bevel(pc, place, if place.width < 12 { 1 } else { 2 }, WHITE, WHITE);
    }
}
