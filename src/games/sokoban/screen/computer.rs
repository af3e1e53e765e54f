//! The hint and the demo.

use std::collections::VecDeque;

use super::{Cue, Sokoban, in_words};
use crate::games::sokoban::advice::Advice;
use crate::games::sokoban::counted;
use crate::games::sokoban::haul::Haul;
use crate::games::sokoban::rules::{Direction, Game};
use crate::prelude::*;
use crate::shell::{Flow, Shell};

const HOPELESS: &str = "This level has no solution, even from the start.";
const UNKNOWN: &str = "The computer found no solution in its time, though there may be one.";

/// What a demo or a replay does next.
#[derive(Clone)]
pub enum Script {
    Unplanned,
    /// Show this won game from its start.
    Replay(Game),
    /// Undo until this many moves stand, and then plan again.
    Undo(usize),
    Play(VecDeque<Direction>),
}

impl Sokoban {
    pub(super) fn give_hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        (self.stroll, self.cue) = (None, None);
        self.show(pc);
        if self.game.is_solved() {
            shell.say("This level is solved. Enter goes on to the next.");
            return Ok(());
        }
        let hint = match self.ask_adviser(pc, shell)? {
            None => "The search was stopped.".to_owned(),
            Some(Advice::Play(win)) => self.point_out(&win).unwrap_or_default(),
            Some(Advice::Undo { moves, sure }) => {
                self.cue = Some(Cue::Undo(self.game.score().moves - moves));
                let moves = counted(moves, "move");
                match sure {
                    true => format!("No solution is left. Undo {moves}, and there is one again."),
                    false => format!("No solution is left. Undo at least {moves}."),
                }
            }
            Some(Advice::Hopeless) => HOPELESS.to_owned(),
            Some(Advice::Unknown) => UNKNOWN.to_owned(),
        };
        shell.say(&hint);
        self.show(pc);
        Ok(())
    }

    /// Marks the first box that a win moves, and says what to do with it and why.
    fn point_out(&mut self, win: &[Direction]) -> Option<String> {
        let position = self.game.position();
        let haul = Haul::first_of(position, win)?;
        self.view.reveal(position.place(haul.track[0]));
        let hint = haul.describe();
        self.cue = Some(Cue::Haul(haul));
        Some(hint)
    }

    pub(super) fn follow_hint(&mut self, pc: &mut Pc, shell: &mut Shell) {
        match self.cue.take() {
            Some(Cue::Haul(haul)) => {
                let steps = haul.steps_from(self.game.position()).unwrap_or_default();
                self.stroll(pc, shell, &steps);
            }
            Some(Cue::Undo(count)) => self.change(shell, |game| game.rewind(count)),
            _ => {}
        }
    }

    /// One move of a demo or a replay. False when there is none left.
    pub(super) fn play_scripted_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        match &mut self.script {
            Script::Unplanned => return self.plan_demo(pc, shell),
            Script::Replay(won) => {
                shell.say(&format!("The best solution, in {}.", in_words(won.score())));
                self.script = Script::Play(won.moves().iter().map(|step| step.direction).collect());
            }
            Script::Undo(count) if self.game.score().moves <= *count => {
                self.script = Script::Unplanned
            }
            Script::Undo(_) => self.advance(|game| _ = game.undo()),
            Script::Play(steps) => match steps.pop_front() {
                Some(direction) => self.advance(|game| _ = game.step(direction)),
                None => {
                    let score = in_words(self.game.score());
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
        if self.game.is_solved() {
            self.advance(|game| game.rewind(0));
        }
        self.cue = None;
        self.show(pc);
        shell.say("The computer is looking for a solution.");
        shell.update_frame(pc, self);
        match self.ask_adviser(pc, shell)? {
            Some(Advice::Play(win)) => {
                let moves = counted(win.len(), "move");
                shell.say(&format!("The computer plays a copy, and needs {moves} from here."));
                self.script = Script::Play(win.into());
            }
            Some(Advice::Undo { moves, .. }) => {
                let undone = counted(moves, "move");
                shell.say(&format!("No solution is left, so the computer undoes {undone}."));
                self.script = Script::Undo(self.game.score().moves - moves);
            }
            Some(advice @ (Advice::Hopeless | Advice::Unknown)) => {
                shell.say(if advice == Advice::Hopeless { HOPELESS } else { UNKNOWN });
                return Ok(false);
            }
            None => {}
        }
        Ok(true)
    }

    /// `None` if a key stopped the search.
    fn ask_adviser(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<Option<Advice>> {
        let own_win = self.best_game();
        let (advice, stopped) =
            shell.think(pc, |keep_going| self.adviser.advise(&self.game, own_win, keep_going))?;
        Ok((!stopped).then_some(advice))
    }
}
