//! The landed cells, each of which remembers its piece.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::pieces::{COLUMNS, Kind, Piece};

pub const ROWS: i32 = 20;
/// Above row 0, out of sight, there is room for a piece to come in and to be kicked upward.
pub const HIDDEN_ROWS: i32 = 4;
const ALL_ROWS: usize = (HIDDEN_ROWS + ROWS) as usize;

type Row = [Option<Kind>; COLUMNS as usize];

/// A row that was cleared, and where it was.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FullRow {
    pub y: i32,
    pub tiles: Row,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Matrix([Row; ALL_ROWS]);

impl Matrix {
    pub fn at(&self, x: i32, y: i32) -> Option<Kind> {
        self.0[(y + HIDDEN_ROWS) as usize][x as usize]
    }

    pub fn is_free(&self, (x, y): (i32, i32)) -> bool {
        (0..COLUMNS).contains(&x) && (-HIDDEN_ROWS..ROWS).contains(&y) && self.at(x, y).is_none()
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|cell| self.is_free(cell))
    }

    pub fn tiles(&self) -> usize {
        self.0.as_flattened().iter().flatten().count()
    }

    /// Lands a piece, clears the rows that it fills, and says which those were.
    pub fn lock(&mut self, piece: Piece) -> Vec<FullRow> {
        for (x, y) in piece.cells() {
            self.0[(y + HIDDEN_ROWS) as usize][x as usize] = Some(piece.kind);
        }
        let mut full = Vec::new();
        for row in 0..ALL_ROWS {
            if !self.0[row].contains(&None) {
                full.push(FullRow { y: row as i32 - HIDDEN_ROWS, tiles: self.0[row] });
                self.0.copy_within(..row, 1);
                self.0[0] = Row::default();
            }
        }
        full
    }
}

impl From<Matrix> for Vec<String> {
    fn from(matrix: Matrix) -> Self {
        let text = |row: Row| row.iter().map(|cell| cell.map_or('.', Kind::letter)).collect();
        matrix.0.map(text).into()
    }
}

impl TryFrom<Vec<String>> for Matrix {
    type Error = anyhow::Error;

    fn try_from(rows: Vec<String>) -> Result<Self> {
        let mut matrix = Self::default();
        for (row, text) in matrix.0.iter_mut().zip(&rows) {
            row.iter_mut().zip(text.chars()).for_each(|(cell, c)| *cell = Kind::from_letter(c));
        }
        ensure!(Vec::from(matrix.clone()) == rows, "the board is not 24 rows of ten cells");
        Ok(matrix)
    }
}
