//! Solutions, the player's and the file's: keeping, listing, watching and shortening them.

use std::fmt::Write;

use super::game::{Demo, PACE, Sokoban};
use super::keys::Command;
use super::solutions::{self, Solution};
use super::words::in_words;
use crate::games::sokoban::formats::lurd;
use crate::games::sokoban::formats::puzzle::Puzzle;
use crate::games::sokoban::player::optimizer::{Metric, optimize};
use crate::games::sokoban::rules::{Move, Score};
use crate::games::sokoban::state::State;
use crate::prelude::*;
use crate::shell::{Effect, Flow, Outcome, Shell};
use crate::store::Store;
use crate::ui;

/// The optimizer's budget: a few seconds.
const SHORTENING: u64 = 200_000_000;

/// A solution of the level in hand, wherever it is from.
struct Known {
    moves: Vec<Move>,
    source: &'static str,
}

const FROM_THE_FILE: &str = "stored with the level";

impl Sokoban {
    pub fn load_solutions(&mut self, store: &mut Store) {
        self.solutions = solutions::load(store, &self.puzzle);
    }

    /// The player's best solution, or else the file's.
    pub fn best_moves(&self) -> Option<Vec<Move>> {
        let own = self.solutions.first().and_then(|best| best.play(&self.puzzle));
        own.or_else(|| self.stored.first().cloned())
    }

    pub fn record_win(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let moves = self.state.moves().to_vec();
        self.win_is_unwritten = !self.keep_solution(pc, shell, &moves, shell.is_assisted());
        self.all_are_solved = !shell.replays_first_release()
            && solutions::level_after(&self.puzzle, &shell.store).is_none();
        shell.finish(pc, self, Outcome::Won);
        shell.keep(self);
        shell.say(&self.verdict());
        shell.refresh(pc, self);
        self.show(pc);
        // The name comes last, so that closing the window at the question loses nothing.
        let unsigned = shell.store.settings().name;
        let name = shell.player_name(pc, self)?;
        if name != unsigned {
            solutions::sign(&mut shell.store, &self.puzzle, &unsigned, &name);
            self.load_solutions(&mut shell.store);
        }
        Ok(())
    }

    /// Says whether it is safely on the disk.
    fn keep_solution(
        &mut self,
        pc: &mut Pc,
        shell: &mut Shell,
        moves: &[Move],
        assisted: bool,
    ) -> bool {
        let (name, date) = (shell.store.settings().name, shell.today(pc));
        let solution = Solution { name, moves: lurd::write(moves), assisted, date };
        let written = solutions::add(&mut shell.store, &self.puzzle, solution);
        self.load_solutions(&mut shell.store);
        written
    }

    pub fn list_solutions(&self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let (set, solved) = (&self.puzzle.set, solutions::solved_boards(&shell.store));
        let mut table = format!("# Level {:19}  Moves Pushes  {:15}Date\n", "Title", "Player");
        let mut count = 0;
        for (number, level) in set.playable() {
            let is_solved = solved.contains(&level.key());
            let wanted = is_solved || !level.solutions.is_empty();
            let Some(puzzle) = wanted.then(|| Puzzle::new(set, number).ok()).flatten() else {
                continue;
            };
            count += usize::from(is_solved);
            let mut heading = format!("{number:5} {}", ui::fit(&puzzle.title(), 19));
            let mut add_line = |Score { moves, pushes }, mark: &str, name: &str, date: &str| {
                let (heading, name) = (std::mem::take(&mut heading), ui::fit(name, 14));
                _ = writeln!(table, "{heading:25}{moves:7}{pushes:7}{mark:2}{name} {date:.10}");
            };
            for solution in solutions::load(&mut shell.store, &puzzle) {
                add_line(solution.score(), solution.mark(), &solution.name, &solution.date);
            }
            if let Some(best) = puzzle.stored_solutions().first() {
                add_line(Score::of(best), "", "(stored)", "");
            }
        }
        let levels = set.levels().len();
        _ = write!(table, "\n{count} of {levels} solved.    * with help, imported or shortened");
        Ok(ui::read_text(pc, &format!("Best solutions: {}", set.title()), &table)?)
    }

    pub fn replay(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let is_own = !self.solutions.is_empty();
        let Some(best) = self.best_moves().filter(|_| is_own || !shell.replays_first_release())
        else {
            shell.say("There is nothing to replay until this level has been solved.");
            return Ok(());
        };
        if !is_own {
            shell.mark_assisted();
        }
        let copy = Self { demo: Demo::Replay(best), ..self.at_start() };
        shell.before_dialog(pc, self);
        shell.play_demo(pc, copy, PACE, Self::play_demo_move, |_, _| {})
    }

    pub fn step_through(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let Some(Known { moves, source }) = self.choose_solution(pc, shell, "Step through")? else {
            return Ok(());
        };
        if source == FROM_THE_FILE && !self.state.is_solved() {
            shell.mark_assisted();
        }
        let go_to = |copy: &mut Self, _: &mut Pc, step: usize| {
            if step == 0 {
                *copy = copy.with_state(State::after(&copy.puzzle.start, &moves, 0));
            }
            copy.advance(|state| state.go_to(step));
        };
        shell.watch(pc, self, (moves.len(), PACE), go_to, Self::show)
    }

    pub fn shorten(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Shorten";
        let Some(Known { moves, .. }) = self.choose_solution(pc, shell, TITLE)? else {
            return Ok(());
        };
        let before = Score::of(&moves);
        let question = format!("It takes {}. Which should be fewer?", in_words(before));
        let Some(answer) = ui::ask(pc, TITLE, &question, &["Moves", "Pushes"])? else {
            return Ok(());
        };
        let (start, metric) = (&self.puzzle.start, [Metric::Moves, Metric::Pushes][answer]);
        let (shorter, stopped) = shell
            .think(pc, |keep_going| optimize(start, &moves, metric, SHORTENING, keep_going))?;
        let after = Score::of(&shorter);
        if after == before {
            shell.say("The computer found nothing shorter, though there may be.");
        } else {
            self.keep_solution(pc, shell, &shorter, true);
            let key = shell.key_name::<Self>(Command::StepThrough);
            shell.say(&format!("Shortened from {before} to {after}. {key} steps through it."));
            shell.beep(pc, Effect::Bonus);
        }
        // The key that stopped the search is to do nothing else.
        if stopped {
            pc.bioskey(0)?;
        }
        Ok(())
    }

    /// Asks which solution is meant, if there is more than one.
    fn choose_solution(&self, pc: &mut Pc, shell: &mut Shell, title: &str) -> Flow<Option<Known>> {
        let this_game = self.state.is_solved().then(|| (self.state.moves().to_vec(), "this game"));
        let own = self.solutions.iter().filter_map(|solution| {
            let source = if solution.assisted { "yours, with help" } else { "yours" };
            Some((solution.play(&self.puzzle)?, source))
        });
        let stored = self.stored.iter().map(|moves| (moves.clone(), FROM_THE_FILE));
        let mut all: Vec<Known> = Vec::new();
        for (moves, source) in this_game.into_iter().chain(own).chain(stored) {
            if all.iter().all(|known| known.moves != moves) {
                all.push(Known { moves, source });
            }
        }
        shell.before_dialog(pc, self);
        if all.is_empty() {
            shell.say("This level has not been solved yet.");
        }
        if all.len() <= 1 {
            return Ok(all.pop());
        }
        let line =
            |known: &Known| format!("{}: {}", in_words(Score::of(&known.moves)), known.source);
        let chosen = ui::choose(pc, title, &Vec::from_iter(all.iter().map(line)))?;
        Ok(chosen.map(|index| all.swap_remove(index)))
    }
}
