//! The sources alone, in columns that scroll as one.

use super::canvas::{Canvas, inside};
use super::editor::{self, Marks};
use crate::study::text::pairing::{self, Row};
use crate::study::text::{Listing, Location};
use crate::ui::Rect;

#[derive(Default)]
pub struct Reader {
    /// The file that each side shows.
    pub files: [usize; 2],
    rows: Vec<Row>,
    /// The first row in view. It stays as it is when a column is hidden.
    top: usize,
    /// The one side that is shown, if not all are.
    only: Option<usize>,
}

impl Reader {
    pub fn new(listings: &[Listing], files: [usize; 2]) -> Self {
        let rows = match listings {
            [c, other] => pairing::rows([c, other], files),
            _ => (1..=listings[0].files[files[0]].last_line()).map(|n| [Some(n), None]).collect(),
        };
        Self { files, rows, top: 0, only: None }
    }

    pub fn with_columns_of(self, other: &Self) -> Self {
        Self { only: other.only, ..self }
    }

    /// The sides in view, of so many.
    pub fn sides(&self, count: usize) -> Vec<usize> {
        self.only.map_or_else(|| (0..count).collect(), |side| vec![side])
    }

    /// Goes round: both, the first alone, the second alone.
    pub fn next_columns(&mut self, count: usize) {
        self.only = Some(self.only.map_or(0, |side| side + 1)).filter(|&side| side < count);
    }

    pub fn toggle_column(&mut self, side: usize) {
        self.only = self.only.xor(Some(side));
    }

    pub fn scroll(&mut self, rows: isize, window: Rect) {
        // Wrapped lines take more than a row, so the end may come as far as half way up.
        let last = self.rows.len().saturating_sub(inside(window).lines() / 2);
        self.top = self.top.saturating_add_signed(rows).min(last);
    }

    pub fn length(&self) -> usize {
        self.rows.len()
    }

    pub fn go_to(&mut self, side: usize, at: Location, listings: &[Listing]) {
        if self.files[side] != at.file {
            self.files[side] = at.file;
            *self = Self::new(listings, self.files).with_columns_of(self);
        }
        self.top = self.rows.iter().position(|row| row[side] == Some(at.line)).unwrap_or(0);
    }

    /// The first line in view on a side.
    pub fn first_line(&self, side: usize) -> Location {
        let line = self.rows[self.top..].iter().find_map(|row| row[side]).unwrap_or(1);
        Location { file: self.files[side], line }
    }

    /// Draws into `windows`, which have a side each.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        windows: &[(usize, Rect)],
        listings: &[Listing],
        marks: &Marks,
    ) {
        let mut used = 0;
        for row in &self.rows[self.top..] {
            let heights = windows.iter().filter_map(|&(side, window)| {
                let at = Location { file: self.files[side], line: row[side]? };
                let file = &listings[side].files[at.file];
                Some(editor::draw_line(canvas, inside(window), used, file, at, marks))
            });
            used += heights.max().unwrap_or(0);
            if used >= inside(windows[0].1).lines() {
                break;
            }
        }
        canvas.scroll_bar(windows[windows.len() - 1].1, self.top, self.rows.len());
    }
}
