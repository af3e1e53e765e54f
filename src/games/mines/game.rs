//! One game from its first click: the deal, the moves that can be taken back, and the time.

use super::grid::Cell;
use super::no_guess;
use super::player::{Budget, Position};
use super::rules::{Board, Show, Status, set_bomb};
use super::setup::Setup;
use crate::bios::CLK_TCK;
use crate::games::random::Random;
use crate::games::search::KeepGoing;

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
pub struct Deal {
    pub mines: Vec<Cell>,
    /// The cell that they were laid to spare.
    pub first: Cell,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub setup: Setup,
    pub seed: u64,
    /// There are no mines until the first cell is chosen.
    pub(super) deal: Option<Deal>,
    pub(super) moves: Vec<Move>,
    /// The moves that were taken back, the next to redo last.
    pub(super) undone: Vec<Move>,
    /// Timer ticks of play.
    pub ticks: u32,
    /// The player has had help, or has seen something and gone back.
    pub assisted: bool,
    /// The result of `moves` on `deal`.
    board: Board,
}

impl Game {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let board = Board::new(setup.grid, &[]);
        Self {
            setup,
            seed,
            deal: None,
            moves: vec![],
            undone: vec![],
            ticks: 0,
            assisted: false,
            board,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn status(&self) -> Status {
        self.board.inspect_game()
    }

    pub fn position(&self) -> Position {
        Position::seen(&self.board, self.setup.mines)
    }

    /// How many safe cells are still to be opened.
    pub fn cells_left(&self) -> usize {
        let not_laid = if self.deal.is_some() { 0 } else { self.setup.mines };
        self.board.cells_left() - not_laid
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.ticks) / CLK_TCK
    }

    /// Whether any cell is open.
    pub fn has_begun(&self) -> bool {
        self.moves.iter().any(|step| matches!(step, Move::Open(_)))
    }

    /// Whether [`deal`](Self::deal) must come before opening this cell. A game that was restarted
    /// keeps its mines, unless starting from this cell would lose at once, or break the promise of
    /// no guess.
    pub fn needs_deal(&self, cell: Cell) -> bool {
        let suits = |deal: &Deal| {
            if self.setup.no_guess { cell == deal.first } else { !self.board.is_mine(cell) }
        };
        self.board.show(cell) == Show::Hidden
            && !self.has_begun()
            && !self.deal.as_ref().is_some_and(suits)
    }

    /// Lays the mines, anywhere but on `first`. Returns `false` if the board should need no guess,
    /// but the search for one was stopped or came to nothing.
    pub fn deal(&mut self, first: Cell, keep_going: KeepGoing) -> bool {
        let Setup { grid, mines, no_guess } = self.setup;
        let (mut random, mut budget) = (Random::new(self.seed), Budget::new(keep_going));
        let laid = match no_guess {
            true => no_guess::deal(grid, mines, first, &mut random, &mut budget),
            false => Some(set_bomb(grid, mines, &[first], &mut random)),
        };
        let Some(mut mines) = laid else { return false };
        mines.sort_unstable();
        self.deal = Some(Deal { mines, first });
        self.replay();
        true
    }

    /// Makes a move, and says whether it changed anything.
    pub fn play(&mut self, step: Move) -> bool {
        let changed = self.apply(step);
        if changed {
            self.undone.clear();
        }
        changed
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.moves.pop()?;
        self.assisted |= matches!(step, Move::Open(_));
        self.undone.push(step);
        self.replay();
        Some(step)
    }

    pub fn redo(&mut self) -> Option<Move> {
        self.undone.pop().filter(|&step| self.apply(step))
    }

    /// Takes back every move. The mines stay where they are.
    pub fn restart(&mut self) {
        self.assisted |= self.has_begun();
        self.undone.extend(self.moves.drain(..).rev());
        self.ticks = 0;
        self.replay();
    }

    pub(super) fn replay(&mut self) {
        let mines = self.deal.as_ref().map_or(&[][..], |deal| &deal.mines);
        self.board = Board::new(self.setup.grid, mines);
        for step in std::mem::take(&mut self.moves) {
            self.apply(step);
        }
    }

    fn apply(&mut self, step: Move) -> bool {
        if self.status() != Status::Playing {
            return false;
        }
        let changed = match step {
            Move::Flag(cell) => self.board.flag(cell),
            Move::Open(cell) if self.needs_deal(cell) => false,
            Move::Open(cell) => self.board.chord(cell) || self.board.lookup_bomb(cell),
        };
        if changed {
            self.moves.push(step);
        }
        changed
    }
}
