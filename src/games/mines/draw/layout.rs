//! Where things are on the screen, for a board of any size.

use crate::games::mines::rules::{Cell, Grid};
use crate::ui::{DESKTOP, Rect};

const LARGEST_CELL: i32 = 48;
/// Cells up to this size need every pixel. Larger ones leave some desktop around the panel.
const SNUG_CELL: i32 = 20;
const DESKTOP_MARGIN: i32 = 12;

/// The panel around the field: the header and the rulers are above it and to its left.
const ABOVE: i32 = 62;
const BELOW: i32 = 8;
const LEFT: i32 = 26;
const RIGHT: i32 = 10;
const NARROWEST_PANEL: i32 = 240;
const HEADER_HEIGHT: i32 = 40;
const FACE_SIZE: i32 = 34;

const SIDEBAR_WIDTH: i32 = 208;
const SIDEBAR_HEIGHT: i32 = 394;
const SIDEBAR_GAP: i32 = 20;

#[derive(Clone, Copy)]
pub struct Layout {
    pub grid: Grid,
    /// The side of a cell, in pixels.
    pub cell: i32,
    pub panel: Rect,
    pub header: Rect,
    pub face: Rect,
    /// The cells themselves.
    pub field: Rect,
    /// A wide board leaves no room for one.
    pub sidebar: Option<Rect>,
}

impl Layout {
    pub fn of(grid: Grid) -> Self {
        let (columns, rows) = (grid.width as i32, grid.height as i32);
        let cell_in = |room: Rect| {
            ((room.width - LEFT - RIGHT) / columns).min((room.height - ABOVE - BELOW) / rows)
        };
        let roomy = cell_in(DESKTOP.inset(DESKTOP_MARGIN)).clamp(SNUG_CELL, LARGEST_CELL);
        let cell = cell_in(DESKTOP).min(roomy);

        let width = (columns * cell + LEFT + RIGHT).max(NARROWEST_PANEL);
        let mut panel = DESKTOP.centered(width, rows * cell + ABOVE + BELOW);
        let both = DESKTOP.centered(width + SIDEBAR_GAP + SIDEBAR_WIDTH, SIDEBAR_HEIGHT);
        let sidebar = (both.left >= DESKTOP_MARGIN).then(|| {
            panel.left = both.left;
            Rect { left: both.left + width + SIDEBAR_GAP, width: SIDEBAR_WIDTH, ..both }
        });

        let header = Rect::new(panel.left + 7, panel.top + 6, width - 14, HEADER_HEIGHT);
        let left = panel.left + LEFT + (width - LEFT - RIGHT - columns * cell) / 2;
        let field = Rect::new(left, panel.top + ABOVE, columns * cell, rows * cell);
        let face = header.centered(FACE_SIZE, FACE_SIZE);
        Self { grid, cell, panel, header, face, field, sidebar }
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let [x, y] = self.grid.xy(cell).map(|along| along as i32 * self.cell);
        Rect::new(self.field.left + x, self.field.top + y, self.cell, self.cell)
    }

    pub fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        let along = |pixel: i32, edge: i32| ((pixel - edge) / self.cell) as usize;
        let field = self.field;
        field.contains(x, y).then(|| self.grid.cell(along(x, field.left), along(y, field.top)))?
    }

    /// Where the number of a row goes.
    pub fn row_label(&self, y: usize) -> Rect {
        Rect { left: self.field.left - 22, width: 20, ..self.square(y * self.grid.width) }
    }

    pub fn column_label(&self, x: usize) -> Rect {
        Rect { top: self.field.top - 14, height: 12, ..self.square(x) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mines::rules::{HEIGHTS, WIDTHS};

    #[test]
    fn every_board_fits_the_desktop_with_legible_cells() {
        for (width, height) in WIDTHS.flat_map(|width| HEIGHTS.map(move |height| (width, height))) {
            let Layout { cell, panel, sidebar, .. } = Layout::of(Grid { width, height });
            assert!(cell >= 12, "{width}x{height}");
            for part in sidebar.into_iter().chain([panel]) {
                assert!(DESKTOP.contains(part.left, part.top), "{width}x{height}");
                assert!(DESKTOP.contains(part.right(), part.bottom()), "{width}x{height}");
            }
        }
    }
}
