//! The computer player on the screen: the hint, the overlay of odds, and the demo.

use super::Minesweeper;
use crate::games::mines::game::Move;
use crate::games::mines::grid::Cell;
use crate::games::mines::player::{Advice, Analysis, Budget, Position, Proof, Why};
use crate::games::mines::rules::{Show, Status};
use crate::prelude::*;
use crate::shell::{Flow, Game as _, Shell};

/// What a hint marks on the board, until the next move.
#[derive(Clone)]
pub struct Hint {
    /// The cell to open, and its chance of a mine.
    pub cell: Cell,
    pub chance: f64,
    /// The numbers that the reason speaks of, and the mines that are known around them.
    pub numbers: Vec<Cell>,
    pub mines: Vec<Cell>,
}

/// Each cell's chance of a mine.
#[derive(Clone, Default)]
pub struct Overlay {
    pub chances: Vec<f64>,
    is_exact: bool,
    /// The position that they were worked out for, unless a key cut that short.
    position: Option<Position>,
}

impl Minesweeper {
    /// Analyses the position and puts a question to it. `true` comes with an answer that a key cut
    /// short.
    fn consult<T>(
        &self,
        pc: &mut Pc,
        shell: &mut Shell,
        question: impl FnOnce(Analysis, &mut Budget) -> T,
    ) -> Flow<(T, bool)> {
        shell.think(pc, |keep_going| {
            let mut budget = Budget::new(keep_going);
            let analysis = Analysis::of(&self.game.position(), &mut budget);
            question(analysis.expect("the real mines fit the numbers"), &mut budget)
        })
    }

    pub(super) fn give_hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.paused = false;
        if !self.is_playing() {
            shell.say("This game is over. F2 starts another, and U takes back the last move.");
        } else if !self.game.has_begun() {
            self.point_at(self.best_start());
            shell.say(match self.game.setup.no_guess {
                true => "Start here, or anywhere: the first cell always opens an area.",
                false => "The first cell is always safe, and a corner most often opens an area.",
            });
        } else {
            let ((hint, reason), _) =
                self.consult(pc, shell, |analysis, budget| match analysis.advice(budget) {
                    Advice::Safe(cells) => self.safe_hint(&analysis, &cells),
                    Advice::Guess(cell, why) => self.guess_hint(&analysis, cell, why),
                })?;
            self.point_at(hint.cell);
            self.hint = Some(hint);
            shell.say(&reason);
        }
        Ok(())
    }

    /// After a restart, the cell that the mines were laid for.
    fn best_start(&self) -> Cell {
        self.game.deal.as_ref().map_or(0, |deal| deal.first)
    }

    /// Picks a wrong flag if there is one, and otherwise the nearest of the easiest cells to prove.
    fn safe_hint(&self, analysis: &Analysis, cells: &[Cell]) -> (Hint, String) {
        let (board, grid) = (self.game.board(), self.game.setup.grid);
        let position = self.game.position();
        let proved = cells.iter().map(|&cell| (cell, Proof::of(cell, &position, analysis)));
        let best = proved.min_by_key(|&(cell, proof)| {
            (board.show(cell) != Show::Flag, proof.difficulty(), grid.distance(self.cursor, cell))
        });
        let (cell, proof) = best.expect("a game that goes on has a cell to open");
        let shown = |number| board.number(number).unwrap_or(0);
        let reason = match proof {
            Proof::Satisfied(number) => match shown(number) {
                0 => "it touches a cell with no mine around it".to_owned(),
                1 => "the marked 1 already has its mine".to_owned(),
                mines => format!("the marked {mines} already has its mines"),
            },
            Proof::Overlap(first, second) => {
                let other = if shown(first) == shown(second) { "other " } else { "" };
                let (first, second) = (shown(first), shown(second));
                format!("the {second} shares its missing mines with the {other}{first}")
            }
            Proof::Counter => "the numbers elsewhere use up all the mines".to_owned(),
            Proof::Layouts => "no layout that fits the numbers has a mine there".to_owned(),
        };
        let verdict = match board.show(cell) {
            Show::Flag => "The crossed flag is wrong".to_owned(),
            _ => format!("Safe at {}", grid.name(cell)),
        };
        let numbers = proof.numbers();
        let mines =
            numbers.iter().flat_map(|&number| position.plain_mines(number).iter()).collect();
        let hint = Hint { cell, chance: 0.0, numbers, mines };
        (hint, format!("{verdict}: {reason}."))
    }

    fn guess_hint(&self, analysis: &Analysis, cell: Cell, why: Why) -> (Hint, String) {
        let reason = match why {
            Why::Endgame { wins, layouts } => format!("it wins on {wins} of {layouts} layouts"),
            Why::Unavoidable => "no number will ever settle it".to_owned(),
            Why::LookAhead => "the best for this move and the next".to_owned(),
            Why::Safest => "no cell looks safer".to_owned(),
        };
        let (chance, place) = (analysis.chance(cell), self.game.setup.grid.name(cell));
        let hint = Hint { cell, chance, numbers: Vec::new(), mines: Vec::new() };
        (hint, format!("Guess {place} ({}% risk): {reason}.", percent(chance)))
    }

    pub(super) fn toggle_overlay(&mut self) {
        self.overlay = if self.overlay.is_some() { None } else { Some(Overlay::default()) };
    }

    pub(super) fn update_overlay(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let Some(overlay) = self.overlay.as_ref().filter(|_| self.is_playing()) else {
            return Ok(());
        };
        let position = Some(self.game.position());
        if overlay.position != position {
            let cells = self.game.setup.grid.cells();
            let ((chances, is_exact), stopped) = self.consult(pc, shell, |analysis, _| {
                (cells.map(|cell| analysis.chance(cell)).collect(), analysis.is_exact())
            })?;
            let position = position.filter(|_| !stopped);
            self.overlay = Some(Overlay { chances, is_exact, position });
            self.mark_assisted();
        }
        Ok(())
    }

    /// The overlay's figure for the cell under the cursor, in full.
    pub(super) fn odds_at_cursor(&self) -> Option<String> {
        let overlay = self.overlay.as_ref().filter(|_| self.game.has_begun())?;
        let kind = if overlay.is_exact { "Exact" } else { "Estimated" };
        let place = self.game.setup.grid.name(self.cursor);
        Some(match self.game.board().number(self.cursor) {
            Some(_) => format!("{kind} odds of a mine, in percent"),
            None => {
                let chance = 100.0 * overlay.chances.get(self.cursor)?;
                format!("{kind} odds of a mine, in percent · {place}: {chance:.2}")
            }
        })
    }

    /// One move of the demo. It plays on mines of its own unless the game has begun, so that
    /// watching it first gives nothing away.
    pub(super) fn play_a_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        if !self.game.has_begun() || !self.is_playing() {
            let overlay = self.overlay.take();
            *self = Self { overlay, ..self.another(shell.next_seed()) };
            self.draw(pc);
        }
        let (step, stopped) =
            self.consult(pc, shell, |analysis, budget| self.next_move(&analysis, budget))?;
        if stopped {
            return Ok(true);
        }
        self.paused = false;
        self.point_at(step.cell());
        let moved = self.make(pc, shell, step)?;
        self.update_overlay(pc, shell)?;
        self.show(pc);
        if self.game.status() == Status::Lost {
            shell.say("The computer had to guess, and lost. Any key goes back to your game.");
        }
        Ok(moved && self.is_playing())
    }

    /// The nearest move that is certain, or else a guess. The computer has no use for flags, but
    /// they show what it knows.
    fn next_move(&self, analysis: &Analysis, budget: &mut Budget) -> Move {
        let (board, grid) = (self.game.board(), self.game.setup.grid);
        let mines = grid
            .cells()
            .filter(|&cell| analysis.chance(cell) == 1.0 && board.show(cell) == Show::Hidden);
        let certain = mines.chain(analysis.safe_cells());
        let nearest = certain.min_by_key(|&cell| grid.distance(self.cursor, cell));
        let cell = nearest.unwrap_or_else(|| analysis.advice(budget).cells()[0]);
        let needs_flag_changed = analysis.chance(cell) == 1.0 || board.show(cell) == Show::Flag;
        if needs_flag_changed { Move::Flag(cell) } else { Move::Open(cell) }
    }
}

/// A chance to the nearest percent, except that 0 and 100 are kept for what is certain.
pub fn percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
