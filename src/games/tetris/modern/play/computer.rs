//! The computer player on the screen: the hint and the demo.

use super::Modern;
use crate::Pc;
use crate::games::tetris::player::{DEMO_PACE, NO_PIECE, Steerable, plan};
use crate::shell::{Flow, Shell};

impl Modern {
    pub(super) fn hint(&mut self, shell: &mut Shell) {
        let field = &self.state.field;
        let Some(plan) = plan(field).filter(|_| !field.over) else { return shell.say(NO_PIECE) };
        self.state.set_hint(plan.landing);
        shell.say(&plan.explanation());
    }

    /// The copy's clock runs, but gravity has no say: the computer could not keep up at a slow pace.
    pub(super) fn demo(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        shell.play_demo(pc, self.clone(), DEMO_PACE, Self::press_a_key, |copy, pc| {
            let (passed, field) = (copy.time_passed(pc), &mut copy.state.field);
            if !field.over {
                field.elapsed_ms = field.elapsed_ms.saturating_add(passed);
            }
            copy.show(pc);
        })
    }

    fn press_a_key(&mut self, pc: &mut Pc, _shell: &mut Shell) -> Flow<bool> {
        let state = &mut self.state;
        (state.paused, state.countdown_ms) = (false, 0);
        match plan(&state.field).and_then(|plan| plan.first_step) {
            Some(step) => _ = state.field.step(step),
            None => state.field.hard_drop(),
        }
        state.note_landings(pc.millis());
        self.show(pc);
        Ok(!self.state.field.over)
    }
}
