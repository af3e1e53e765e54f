//! One game from its first click: the deal, the moves that can be taken back, and the time.

use super::grid::Cell;
use super::no_guess;
use super::player::{Budget, Position};
use super::rules::{Board, Show, Status, set_bomb};
use super::setup::Setup;
use crate::games::random::Random;
use crate::games::search::KeepGoing;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Opens a hidden cell or, on a number, chords.
    Open(Cell),
    /// Puts down a flag, or lifts it.
    Flag(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub setup: Setup,
    pub seed: u64,
    /// Where the mines are. There are none until the first cell is chosen.
    pub(super) mines: Vec<Cell>,
    pub(super) moves: Vec<Move>,
    /// The moves that were taken back, the next to redo last.
    pub(super) undone: Vec<Move>,
    /// Timer ticks of play.
    pub ticks: u64,
    /// The player has had help, or has seen something and gone back.
    pub assisted: bool,
    /// The result of `moves` on `mines`.
    board: Board,
}

impl Game {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let board = Board::new(setup.grid, &[]);
        Self {
            setup,
            seed,
            mines: vec![],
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

    /// Whether any cell is open.
    pub fn has_begun(&self) -> bool {
        self.moves.iter().any(|step| matches!(step, Move::Open(_)))
    }

    /// Whether [`deal`](Self::deal) must come before opening this cell. A game that was restarted
    /// keeps its mines, unless that would make its first cell one of them.
    pub fn needs_deal(&self, cell: Cell) -> bool {
        let is_safe = !self.mines.is_empty() && !self.board.is_mine(cell);
        !is_safe && !self.has_begun() && self.board.show(cell) == Show::Hidden
    }

    /// Lays the mines, anywhere but on `first`. Returns `false` if the board should need no guess,
    /// but the search for one was stopped or came to nothing: it is then an ordinary board.
    pub fn deal(&mut self, first: Cell, keep_going: KeepGoing) -> bool {
        let Setup { grid, mines, no_guess } = self.setup;
        let (mut random, mut budget) = (Random::new(self.seed), Budget::new(keep_going));
        let fair = no_guess
            .then(|| no_guess::deal(grid, mines, first, &mut random, &mut budget))
            .flatten();
        let as_promised = fair.is_some() == no_guess;
        self.mines = fair.unwrap_or_else(|| set_bomb(grid, mines, &[first], &mut random));
        self.mines.sort_unstable();
        self.replay();
        as_promised
    }

    /// Makes a move, and says whether it changed anything.
    pub fn play(&mut self, step: Move) -> bool {
        let changed = self.apply(step);
        if changed {
            self.undone.clear();
        }
        changed
    }

    pub fn undo(&mut self) -> bool {
        let Some(step) = self.moves.pop() else { return false };
        self.assisted |= matches!(step, Move::Open(_));
        self.undone.push(step);
        self.replay();
        true
    }

    pub fn redo(&mut self) -> bool {
        self.undone.pop().is_some_and(|step| self.apply(step))
    }

    /// Takes back every move. The mines stay where they are.
    pub fn restart(&mut self) {
        self.assisted |= self.has_begun();
        self.undone.extend(self.moves.drain(..).rev());
        self.ticks = 0;
        self.replay();
    }

    pub(super) fn replay(&mut self) {
        self.board = Board::new(self.setup.grid, &self.mines);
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
