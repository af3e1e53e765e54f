//! One game from its first click: the mines, the moves that can be taken back, and the time.

mod save;
mod time;
mod typing;
mod ui;

pub use save::Save;
pub use time::Time;
pub use typing::Typing;
pub use ui::{Held, Hint, Overlay, PostMortem, Ui, percent};

use super::rules::{Board, Cell, Move, Position, Setup, Show, Status};
use crate::games::undo::UndoList;

#[derive(Clone)]
pub struct State {
    pub setup: Setup,
    pub seed: u64,
    /// The cell that the mines were laid to spare. There are no mines until it is chosen.
    pub first: Option<Cell>,
    pub time: Time,
    /// The tries to open, chord or flag, whether or not they changed anything.
    pub clicks: u32,
    board: Board,
    moves: UndoList<Move>,
    /// For each move that stands, how many cells were open before it.
    open_before: Vec<usize>,
}

impl State {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let (board, moves) = (Board::new(setup.grid, &[]), UndoList::default());
        Self {
            setup,
            seed,
            first: None,
            time: Time::default(),
            clicks: 0,
            board,
            moves,
            open_before: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Move] {
        self.moves.made()
    }

    pub fn status(&self) -> Status {
        self.board.inspect_game()
    }

    pub fn is_playing(&self) -> bool {
        self.status() == Status::Playing
    }

    pub fn has_begun(&self) -> bool {
        self.board.open_cells() > 0
    }

    pub fn position(&self) -> Position {
        Position::seen(&self.board, self.setup.mines)
    }

    /// How many safe cells are still to be opened.
    pub fn cells_left(&self) -> usize {
        let not_laid = if self.first.is_some() { 0 } else { self.setup.mines };
        self.board.cells_left() - not_laid
    }

    /// What the counter shows. It goes below zero when there are too many flags.
    pub fn mines_left(&self) -> i32 {
        match self.status() {
            Status::Won => 0,
            _ => self.setup.mines as i32 - self.board.flags() as i32,
        }
    }

    /// The 3BV that has been cleared, a second. Even a board that falls to its first click is taken
    /// to need a tenth of a second.
    pub fn speed(&self) -> f64 {
        self.board.three_bv_cleared() as f64 / self.time.seconds().max(0.1)
    }

    /// The 3BV that has been cleared for each click, in percent. Chords can take it over 100.
    pub fn efficiency(&self) -> f64 {
        100.0 * self.board.three_bv_cleared() as f64 / f64::from(self.clicks.max(1))
    }

    /// Whether the mines must be laid before this cell is opened. A game that was restarted keeps
    /// its mines, unless starting here would lose at once, or might need a guess that was ruled out.
    pub fn needs_mines(&self, cell: Cell) -> bool {
        let suits =
            |first| if self.setup.no_guess { cell == first } else { !self.board.is_mine(cell) };
        self.board.show(cell) == Show::Hidden && !self.has_begun() && !self.first.is_some_and(suits)
    }

    /// Lays mines that spare `first`, under any flags that are down already.
    pub fn lay_mines(&mut self, mines: &[Cell], first: Cell) {
        (self.board, self.first) = (Board::new(self.setup.grid, mines), Some(first));
        for flag in self.moves.made() {
            self.board.flag(flag.cell());
        }
    }

    /// Makes a move, and says whether it changed anything.
    pub fn play(&mut self, step: Move) -> bool {
        let changed = self.apply(step);
        if changed {
            self.moves.forget_undone();
        }
        changed
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.moves.undo()?;
        self.board.close_down_to(self.open_before.pop()?);
        if let Move::Flag(cell) = step {
            self.board.flag(cell);
        }
        Some(step)
    }

    pub fn redo(&mut self) -> Option<Move> {
        self.moves.to_redo().filter(|&step| self.apply(step))
    }

    /// Takes back every move. The mines stay where they are.
    pub fn restart(&mut self) {
        while self.undo().is_some() {}
        (self.time, self.clicks) = (Time::default(), 0);
    }

    /// Goes back or on, until so many moves stand.
    pub fn go_to(&mut self, moves: usize) {
        while self.moves().len() > moves && self.undo().is_some() {}
        while self.moves().len() < moves && self.redo().is_some() {}
    }

    fn apply(&mut self, step: Move) -> bool {
        let open_before = self.board.open_cells();
        let changed = match step {
            _ if !self.is_playing() => false,
            Move::Flag(cell) => self.board.flag(cell),
            Move::Open(cell) if self.needs_mines(cell) => false,
            Move::Open(cell) => self.board.chord(cell) || self.board.lookup_bomb(cell),
        };
        if changed {
            self.moves.push(step);
            self.open_before.push(open_before);
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mines::rules::{Grid, set_bomb};
    use crate::games::random::Random;

    #[test]
    fn undo_goes_back_through_every_board_that_was_seen() {
        let (setup, mut random) = (Setup::default(), Random::new(1));
        for _ in 0..50 {
            let mut state = State::new(setup, 0);
            state.lay_mines(&set_bomb(setup.grid, setup.mines, &[40], &mut random), 40);
            let mut cells = Vec::from_iter(setup.grid.cells().chain(setup.grid.cells()));
            random.shuffle(&mut cells);
            let mut seen = Vec::new();
            for (index, cell) in cells.into_iter().enumerate() {
                let (before, is_flag) = (state.board.clone(), index % 5 == 0);
                let step = if is_flag { Move::Flag(cell) } else { Move::Open(cell) };
                seen.extend(state.play(step).then_some(before));
            }
            while state.undo().is_some() {
                assert_eq!(Some(state.board()), seen.pop().as_ref());
            }
            assert!(seen.is_empty());
        }
    }

    /// Were each undo to play the game again, this would take five billion moves.
    #[test]
    fn an_undo_costs_the_same_however_long_the_game() {
        let setup = Setup { grid: Grid { width: 2, height: 2 }, mines: 1, no_guess: false };
        let mut state = State::new(setup, 0);
        assert!((0..100_001).all(|_| state.play(Move::Flag(0))));
        state.go_to(1);
        assert_eq!(state.board().print_board(), ["@*", "**"]);
    }
}
