//! The hint and the demo.

use super::game::{Demo, Highlight, PACE, Sokoban};

use super::words::{counted, in_words};
use crate::games::sokoban::player::advice::Advice;
use crate::games::sokoban::player::hint::Hint;
use crate::games::sokoban::rules::{Direction, Score, directions};
use crate::prelude::*;
use crate::shell::{Flow, Shell};

const UNSOLVABLE: &str = "This level has no solution, even from the start.";
const UNKNOWN: &str = "The computer found no solution in its time, though there may be one.";

impl Sokoban {
    pub fn give_hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        (self.animation, self.highlight) = (None, None);
        self.show(pc);
        if self.state.is_solved() {
            shell.say("This level is solved.");
            return Ok(());
        }
        let hint = match self.ask_adviser(pc, shell)? {
            None => "The search was stopped.".to_owned(),
            Some(Advice::Play(win)) => self.point_out(&win).unwrap_or_default(),
            Some(Advice::Undo { moves, sure }) => {
                self.highlight = Some(Highlight::Undo(self.state.score().moves - moves));
                let moves = counted(moves, "move");
                match sure {
                    true => format!("No solution is left. Undo {moves}, and there is one again."),
                    false => format!("No solution is left. Undo at least {moves}."),
                }
            }
            Some(Advice::Unsolvable) => UNSOLVABLE.to_owned(),
            Some(Advice::Unknown) => UNKNOWN.to_owned(),
        };
        shell.say(&hint);
        Ok(())
    }

    /// Marks the first box that a win moves, and says what to do with it and why.
    fn point_out(&mut self, win: &[Direction]) -> Option<String> {
        let position = self.state.position();
        let hint = Hint::first_of(position, win)?;
        self.view.reveal(position.place(hint.track[0]));
        let text = hint.describe();
        self.highlight = Some(Highlight::Hint(hint));
        Some(text)
    }

    pub fn follow_hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        match self.highlight.take() {
            Some(Highlight::Hint(hint)) => {
                let steps = hint.steps_from(self.state.position()).unwrap_or_default();
                self.make_moves(pc, shell, &steps)
            }
            Some(Highlight::Undo(count)) => self.change(pc, shell, |state| state.go_to(count)),
            _ => Ok(()),
        }
    }

    pub fn demo(&self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        shell.play_demo(pc, self.clone(), PACE, Self::play_demo_move, |_, _| {})
    }

    /// One move of a demo or a replay. False when there is none left.
    pub fn play_demo_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        match &mut self.demo {
            Demo::Unplanned => return self.plan_demo(pc, shell),
            Demo::Replay(won) => {
                shell.say(&format!("The best solution, in {}.", in_words(Score::of(won))));
                self.demo = Demo::Play(directions(won).collect());
            }
            Demo::Undo(count) if self.state.score().moves <= *count => self.demo = Demo::Unplanned,
            Demo::Undo(_) => self.advance(|state| _ = state.undo()),
            Demo::Play(steps) => match steps.pop_front() {
                Some(direction) => self.advance(|state| _ = state.step(direction)),
                None => {
                    let score = in_words(self.state.score());
                    shell.say(&format!("Solved in {score}. Any key goes back to your game."));
                    return Ok(false);
                }
            },
        }
        self.show(pc);
        Ok(true)
    }

    /// A demo of a lost game first undoes what lost it, and one of a won game begins again.
    fn plan_demo(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        if self.state.is_solved() {
            self.advance(|state| state.go_to(0));
        }
        self.highlight = None;
        self.show(pc);
        shell.say("The computer is looking for a solution.");
        shell.refresh(pc, self);
        match self.ask_adviser(pc, shell)? {
            Some(Advice::Play(win)) => {
                let moves = counted(win.len(), "move");
                shell.say(&format!("The computer plays a copy, and needs {moves} from here."));
                self.demo = Demo::Play(win.into());
            }
            Some(Advice::Undo { moves, .. }) => {
                let undone = counted(moves, "move");
                shell.say(&format!("No solution is left, so the computer undoes {undone}."));
                self.demo = Demo::Undo(self.state.score().moves - moves);
            }
            Some(advice @ (Advice::Unsolvable | Advice::Unknown)) => {
                shell.say(if advice == Advice::Unsolvable { UNSOLVABLE } else { UNKNOWN });
                return Ok(false);
            }
            None => {}
        }
        Ok(true)
    }

    /// `None` if a key stopped the search.
    fn ask_adviser(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<Option<Advice>> {
        let (start, moves, win) = (&self.puzzle.start, self.state.moves(), self.best_moves());
        let (advice, stopped) =
            shell.think(pc, |keep_going| self.adviser.advise(start, moves, win, keep_going))?;
        Ok((!stopped).then_some(advice))
    }
}
