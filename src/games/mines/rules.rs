//! The rules. As in the original, a board is two arrays: `mine` is the truth, and `show` is what
//! the player sees. The functions keep the original's names.

mod grid;
mod setup;

pub use grid::{Cell, Grid, ShortList};
pub use setup::{HEIGHTS, LEVELS, MOST_CELLS, Setup, WIDTHS, parse_size};

use crate::games::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    Hidden,
    Flag,
    /// Open, with this many mines around it.
    Number(u8),
    /// A mine that was opened.
    Exploded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Opens a hidden cell or, on a number, chords.
    Open(Cell),
    /// Puts down a flag, or lifts it.
    Flag(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell)) = self;
        cell
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    grid: Grid,
    mine: Vec<bool>,
    show: Vec<Show>,
    /// The open cells, in the order that they were opened, so that undo can close the latest.
    opened: Vec<Cell>,
}

/// What a person sees of a board.
#[derive(Clone, PartialEq)]
pub struct Position {
    pub grid: Grid,
    /// The number on each open cell. A flag may be wrong, so its cell counts as hidden.
    pub numbers: Vec<Option<u8>>,
    /// All the mines on the board, flagged or not.
    pub mines: usize,
}

impl Position {
    pub fn seen(board: &Board, mines: usize) -> Self {
        let grid = board.grid;
        Self { grid, numbers: grid.cells().map(|cell| board.number(cell)).collect(), mines }
    }
}

/// Chooses where the mines go: anywhere but on the `spared` cells, all layouts being as likely.
pub fn set_bomb(grid: Grid, mines: usize, spared: &[Cell], random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<Cell> = grid.cells().filter(|cell| !spared.contains(cell)).collect();
    random.shuffle(&mut cells);
    cells.truncate(mines);
    cells
}

impl Board {
    /// A board that is all hidden, with a mine on each of these cells. C: `inti_board`, so spelt.
    pub fn new(grid: Grid, mines: &[Cell]) -> Self {
        let mut mine = vec![false; grid.area()];
        for &cell in mines {
            mine[cell] = true;
        }
        Self { grid, mine, show: vec![Show::Hidden; grid.area()], opened: Vec::new() }
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mine[cell]
    }

    pub fn show(&self, cell: Cell) -> Show {
        self.show[cell]
    }

    /// The number that a cell shows, if it is open.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        if let Show::Number(number) = self.show[cell] { Some(number) } else { None }
    }

    pub fn flags(&self) -> usize {
        self.show.iter().filter(|&&show| show == Show::Flag).count()
    }

    pub fn open_cells(&self) -> usize {
        self.opened.len()
    }

    /// Hides the cells that were opened last, until only `count` are open.
    pub fn close_down_to(&mut self, count: usize) {
        self.opened.drain(count..).for_each(|cell| self.show[cell] = Show::Hidden);
    }

    /// How many safe cells are still to be opened.
    pub fn cells_left(&self) -> usize {
        self.grid.cells().filter(|&cell| !self.mine[cell] && self.number(cell).is_none()).count()
    }

    /// Opens a cell, unless it is open already or a flag guards it. Like the other two moves, it
    /// says whether it changed anything.
    pub fn lookup_bomb(&mut self, cell: Cell) -> bool {
        match (self.show[cell], self.mine[cell]) {
            (Show::Hidden, true) => self.open(cell, Show::Exploded),
            (Show::Hidden, false) => self.spread_board(cell),
            _ => return false,
        }
        true
    }

    /// Puts a flag on a hidden cell, or lifts the one that is there.
    pub fn flag(&mut self, cell: Cell) -> bool {
        self.show[cell] = match self.show[cell] {
            Show::Hidden => Show::Flag,
            Show::Flag => Show::Hidden,
            _ => return false,
        };
        true
    }

    /// Opens the cells around a number, if it has just that many flags around it.
    pub fn chord(&mut self, cell: Cell) -> bool {
        let around = self.grid.around(cell);
        let flags = around.only(|near| self.show[near] == Show::Flag).len();
        self.number(cell) == Some(flags as u8) && self.open_all(around.iter()) > 0
    }

    /// Opens cells in turn, and returns how many of them were still hidden when their turn came.
    pub fn open_all(&mut self, cells: impl IntoIterator<Item = Cell>) -> usize {
        cells.into_iter().filter(|&cell| self.lookup_bomb(cell)).count()
    }

    /// The game is won when only the mines are unopened. Flags do not count.
    pub fn inspect_game(&self) -> Status {
        if self.show.contains(&Show::Exploded) {
            Status::Lost
        } else if self.cells_left() == 0 {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// The board in the original's characters: `*` hidden, `@` a flag, or a digit. After a loss,
    /// every mine is `M`.
    pub fn print_board(&self) -> Vec<String> {
        let lost = self.inspect_game() == Status::Lost;
        self.grid.rows(|cell| match self.show[cell] {
            _ if lost && self.mine[cell] => 'M',
            Show::Number(number) => char::from(b'0' + number),
            Show::Flag => '@',
            Show::Hidden | Show::Exploded => '*',
        })
    }

    /// The board's 3BV: the fewest clicks that clear it without chords. That is one for each area
    /// of zeros, and one for each number that no such area opens.
    pub fn three_bv(&self) -> usize {
        self.clicks_to_clear(vec![Show::Hidden; self.grid.area()])
    }

    /// The part of the 3BV that is open.
    pub fn three_bv_cleared(&self) -> usize {
        let unflagged = |&show| if show == Show::Flag { Show::Hidden } else { show };
        self.three_bv()
            .saturating_sub(self.clicks_to_clear(self.show.iter().map(unflagged).collect()))
    }

    fn clicks_to_clear(&self, show: Vec<Show>) -> usize {
        let mut board = Self { show, ..self.clone() };
        let safe = self.grid.cells().filter(|&cell| !self.mine[cell]);
        let (zeros, numbers): (Vec<_>, Vec<_>) = safe.partition(|&cell| self.count_mine(cell) == 0);
        board.open_all(zeros) + board.open_all(numbers)
    }

    fn open(&mut self, cell: Cell, show: Show) {
        self.show[cell] = show;
        self.opened.push(cell);
    }

    fn count_mine(&self, cell: Cell) -> u8 {
        self.grid.around(cell).only(|near| self.mine[near]).len() as u8
    }

    /// Opens a safe cell, and the neighbours of every zero that this uncovers. Flags stay. A list
    /// stands in for the original's recursion, which a large board would take 1,500 calls deep.
    fn spread_board(&mut self, start: Cell) {
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if self.show[cell] == Show::Hidden {
                let count = self.count_mine(cell);
                self.open(cell, Show::Number(count));
                if count == 0 {
                    waiting.extend(self.grid.around(cell).iter());
                }
            }
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A board from rows in which `M` is a mine.
    pub fn board(rows: &[&str]) -> Board {
        let grid = Grid { width: rows[0].len(), height: rows.len() };
        let mines: Vec<Cell> = rows.concat().match_indices('M').map(|(cell, _)| cell).collect();
        Board::new(grid, &mines)
    }

    #[test]
    fn a_zero_spreads_up_to_the_numbers() {
        let mut board = board(&["...M.", ".....", "...M."]);
        board.lookup_bomb(0);
        assert_eq!(board.print_board(), ["001**", "002**", "001**"]);
        assert_eq!(board.inspect_game(), Status::Playing);
    }

    #[test]
    fn a_flag_stays_in_an_area_that_floods_open() {
        let mut board = board(&["....", "....", "...M"]);
        board.flag(1);
        board.lookup_bomb(0);
        assert_eq!(board.print_board(), ["0@00", "0011", "001*"]);
        assert_eq!((board.flags(), board.inspect_game()), (1, Status::Playing));
        board.flag(1);
        board.lookup_bomb(1);
        assert_eq!((board.flags(), board.inspect_game()), (0, Status::Won));
    }

    #[test]
    fn an_open_cell_takes_no_flag() {
        let mut board = board(&["M.."]);
        board.lookup_bomb(1);
        board.flag(1);
        assert_eq!(board.print_board(), ["*1*"]);
    }

    #[test]
    fn a_chord_opens_loses_or_does_nothing() {
        let chord_with = |flags: &[Cell]| {
            let mut board = board(&["M..", "...", "..."]);
            board.lookup_bomb(4);
            assert!(flags.iter().all(|&cell| board.flag(cell)));
            board.chord(4);
            (board.print_board().join("/"), board.inspect_game())
        };
        assert_eq!(chord_with(&[0]), ("@10/110/000".into(), Status::Won));
        assert_eq!(chord_with(&[1]), ("M@0/110/000".into(), Status::Lost));
        assert_eq!(chord_with(&[]), ("***/*1*/***".into(), Status::Playing));
        assert_eq!(chord_with(&[0, 1]), ("@@*/*1*/***".into(), Status::Playing));
    }

    #[test]
    fn mines_land_evenly_on_every_cell_but_the_spared() {
        let (grid, mut random) = (Grid { width: 9, height: 9 }, Random::new(1));
        let mut hits = [0; 81];
        for _ in 0..4000 {
            set_bomb(grid, 10, &[40], &mut random).iter().for_each(|&cell| hits[cell] += 1);
        }
        assert_eq!(hits.iter().sum::<i32>(), 40_000);
        for (cell, hits) in hits.iter().enumerate() {
            let expected = if cell == 40 { 0..1 } else { 410..590 };
            assert!(expected.contains(hits), "{hits} mines on cell {cell}");
        }
    }

    #[test]
    fn three_bv_counts_areas_and_lone_numbers() {
        assert_eq!(board(&["M..", "...", "..."]).three_bv(), 1);
        assert_eq!(board(&["...", ".M.", "..."]).three_bv(), 8);
        assert_eq!(board(&["..M..", ".....", "..M.."]).three_bv(), 3);
        let mut half_done = board(&["..M..", ".....", "..M.."]);
        half_done.lookup_bomb(0);
        half_done.flag(4);
        assert_eq!(half_done.three_bv_cleared(), 1);
    }
}
