//! The hint and the demo.

use super::{Cue, Sokoban, counted};
use crate::games::sokoban::advice::{Advice, Haul};
use crate::games::sokoban::rules::Direction;
use crate::prelude::*;
use crate::shell::{Flow, Shell};

const HOPELESS: &str = "This level has no solution, even from the start.";
const UNKNOWN: &str = "The computer found no solution in its time, though there may be one.";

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
        let hint = format!(
            "Push the marked box {}, to the frame: {}.",
            haul.first_push.name(),
            haul.reason
        );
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

    /// One move of a demo or a replay. A demo of a lost game first undoes what lost it.
    pub(super) fn play_scripted_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        if self.game.is_solved() {
            return Ok(false);
        }
        if let Some(direction) = self.script.pop_front() {
            self.advance(|game| _ = game.step(direction));
        } else if let Some(Cue::Undo(count)) = self.cue {
            self.advance(|game| _ = game.undo());
            self.cue = (self.game.score().moves > count).then_some(Cue::Undo(count));
        } else if let Some(excuse) = self.plan_demo(pc, shell)? {
            shell.say(excuse);
            return Ok(false);
        }
        self.show(pc);
        Ok(true)
    }

    /// Finds the demo's next moves, or says why there are none.
    fn plan_demo(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<Option<&'static str>> {
        match self.ask_adviser(pc, shell)? {
            Some(Advice::Play(win)) => self.script = win.into(),
            Some(Advice::Undo { moves, .. }) => {
                self.cue = Some(Cue::Undo(self.game.score().moves - moves))
            }
            Some(Advice::Hopeless) => return Ok(Some(HOPELESS)),
            Some(Advice::Unknown) => return Ok(Some(UNKNOWN)),
            None => {}
        }
        Ok(None)
    }

    /// `None` if a key stopped the search.
    fn ask_adviser(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<Option<Advice>> {
        let (advice, stopped) =
            shell.think(pc, |keep_going| self.adviser.advise(&self.game, keep_going))?;
        Ok((!stopped).then_some(advice))
    }
}
