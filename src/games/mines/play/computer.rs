//! The computer player on the screen: the hint, the overlay of odds, and the demo.

use super::Minesweeper;
use crate::games::budget::Budget;
use crate::games::mines::player::{Advice, Analysis, Proof, Reason, budget};
use crate::games::mines::rules::{Cell, Move, Show, Status};
use crate::games::mines::state::{Hint, Overlay, percent};
use crate::prelude::*;
use crate::shell::game::Game;
use crate::shell::{Flow, Shell};

/// Milliseconds between the moves of a demo, to begin with.
const DEMO_PACE: u64 = 128;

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
            let mut budget = budget(keep_going);
            let analysis = Analysis::of(&self.state.position(), &mut budget);
            question(analysis.expect("the real mines fit the numbers"), &mut budget)
        })
    }

    pub(super) fn give_hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        (self.ui.paused, self.ui.held, self.ui.typing) = (false, None, None);
        if !self.state.is_playing() {
            shell.say("This game is over. F2 starts another, and U takes back the last move.");
        } else if !self.state.has_begun() {
            // After a restart, it is the cell that the mines were laid for.
            self.ui.point_at(self.state.first.unwrap_or(0));
            shell.say(match self.state.setup.no_guess {
                true => "Start here, or anywhere: the first cell always opens an area.",
                false => "The first cell is always safe, and a corner most often opens an area.",
            });
        } else {
            let ((hint, reason), _) =
                self.consult(pc, shell, |analysis, budget| match analysis.advice(budget) {
                    Advice::Safe(cells) => self.safe_hint(&analysis, &cells),
                    Advice::Guess(cell, why) => self.guess_hint(&analysis, cell, why),
                })?;
            self.ui.point_at(hint.cell);
            self.ui.hint = Some(hint);
            shell.say(&reason);
        }
        Ok(())
    }

    /// Picks a wrong flag if there is one, and otherwise the nearest of the easiest cells to prove.
    fn safe_hint(&self, analysis: &Analysis, cells: &[Cell]) -> (Hint, String) {
        let (board, grid) = (self.state.board(), self.state.setup.grid);
        let position = self.state.position();
        let proved = cells.iter().map(|&cell| (cell, Proof::of(cell, &position, analysis)));
        let best = proved.min_by_key(|&(cell, proof)| {
            (
                board.show(cell) != Show::Flag,
                proof.difficulty(),
                grid.distance(self.ui.cursor, cell),
            )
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

    fn guess_hint(&self, analysis: &Analysis, cell: Cell, why: Reason) -> (Hint, String) {
        let reason = match why {
            Reason::Endgame { wins, layouts } => format!("it wins on {wins} of {layouts} layouts"),
            Reason::FiftyFifty => "no number will ever settle it".to_owned(),
            Reason::LookAhead => "the best for this move and the next".to_owned(),
            Reason::Safest => "no cell looks safer".to_owned(),
        };
        let (chance, place) = (analysis.chance(cell), self.state.setup.grid.name(cell));
        let hint = Hint { cell, chance, numbers: Vec::new(), mines: Vec::new() };
        (hint, format!("Guess {place} ({}% risk): {reason}.", percent(chance)))
    }

    pub(super) fn update_overlay(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let Some(overlay) = self.ui.overlay.as_ref().filter(|_| self.state.is_playing()) else {
            return Ok(());
        };
        let position = Some(self.state.position());
        if overlay.position != position {
            let cells = self.state.setup.grid.cells();
            let ((chances, is_exact), stopped) = self.consult(pc, shell, |analysis, _| {
                (cells.map(|cell| analysis.chance(cell)).collect(), analysis.is_exact())
            })?;
            let position = position.filter(|_| !stopped);
            self.ui.overlay = Some(Overlay { chances, is_exact, position });
            if self.state.has_begun() {
                shell.mark_assisted();
            }
        }
        Ok(())
    }

    /// The overlay's figure for the cell under the cursor, in full.
    pub(super) fn odds_at_cursor(&self) -> Option<String> {
        let overlay = self.ui.overlay.as_ref().filter(|_| self.state.has_begun())?;
        let kind = if overlay.is_exact { "Exact" } else { "Estimated" };
        let place = self.state.setup.grid.name(self.ui.cursor);
        Some(match self.state.board().number(self.ui.cursor) {
            Some(_) => format!("{kind} odds of a mine, in percent"),
            None => {
                let chance = 100.0 * overlay.chances.get(self.ui.cursor)?;
                format!("{kind} odds of a mine, in percent · {place}: {chance:.2}")
            }
        })
    }

    pub(super) fn give_demo(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        shell.play_demo(pc, self.clone(), DEMO_PACE, Self::play_a_move, |copy, pc| {
            copy.keep_time(pc);
            copy.show(pc);
        })
    }

    /// One move of the demo. It plays on mines of its own unless the game has begun, so that
    /// watching it first gives nothing away.
    fn play_a_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        if !self.state.has_begun() || !self.state.is_playing() {
            let overlay = self.ui.overlay.take();
            *self = self.another(self.state.setup, shell);
            self.ui.overlay = overlay;
            self.draw(pc);
        }
        let (step, stopped) =
            self.consult(pc, shell, |analysis, budget| self.next_move(&analysis, budget))?;
        if stopped {
            return Ok(true);
        }
        self.ui.paused = false;
        self.ui.point_at(step.cell());
        let moved = self.make(pc, shell, step)?;
        self.update_overlay(pc, shell)?;
        self.show(pc);
        if self.state.status() == Status::Lost {
            shell.say("The computer had to guess, and lost. Any key goes back to your game.");
        }
        Ok(moved && self.state.is_playing())
    }

    /// The nearest move that is certain, or else a guess. The computer has no use for flags, but
    /// they show what it knows.
    fn next_move(&self, analysis: &Analysis, budget: &mut Budget) -> Move {
        let (board, grid) = (self.state.board(), self.state.setup.grid);
        let mines = grid
            .cells()
            .filter(|&cell| analysis.chance(cell) == 1.0 && board.show(cell) == Show::Hidden);
        let certain = mines.chain(analysis.safe_cells());
        let nearest = certain.min_by_key(|&cell| grid.distance(self.ui.cursor, cell));
        let cell = nearest.unwrap_or_else(|| analysis.advice(budget).cells()[0]);
        let needs_flag_changed = analysis.chance(cell) == 1.0 || board.show(cell) == Show::Flag;
        if needs_flag_changed { Move::Flag(cell) } else { Move::Open(cell) }
    }
}
