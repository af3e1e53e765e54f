//! The computer at the board: as the opponent, for a hint, and in a demo.

use super::Gobang;
use crate::files::MB;
use crate::games::gobang::player::{Choice, Player, Position, Strength};
use crate::prelude::*;
use crate::shell::{Flow, Game, Shell};

const MEMORY: usize = 4 * MB as usize;

impl Gobang {
    /// The move of a player of this strength; `None` if a key stopped it.
    ///
    /// Each move gets a new player, so that it depends on nothing but the seed and the position, and
    /// a game that is resumed goes on as it would have.
    fn think(&self, pc: &mut Pc, shell: &mut Shell, strength: Strength) -> Flow<Option<Choice>> {
        let position = Position::of(self.contest.game());
        let mut player = Player::new(self.contest.seed ^ position.hash(), MEMORY);
        let (choice, stopped) =
            shell.think(pc, |keep_going| player.choose(&position, strength, keep_going))?;
        Ok(choice.filter(|_| !stopped))
    }

    /// The opponent's move. If a key stops it, the main loop deals with the key and asks again: were
    /// it to play the best so far, drumming on the keyboard would make it weaker.
    pub(super) fn reply(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        shell.update_frame(pc, self);
        if let Some(choice) = self.think(pc, shell, self.contest.setup.strength)? {
            self.put(shell, choice.point);
            self.show(pc);
        }
        Ok(())
    }

    pub(super) fn give_hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        if self.contest.is_over() {
            shell.say("The game is over. Enter starts another.");
        } else if !self.contest.awaits_computer()
            && let Some(Choice { point, reason, .. }) = self.think(pc, shell, Strength::Master)?
        {
            (self.hint, self.cursor) = (Some(point), point);
            let name = self.contest.game().name(point);
            shell.say(&format!("{name} {reason}. Space plays it."));
            self.show(pc);
        }
        Ok(())
    }

    pub(super) fn play_both_sides(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        if !self.demo {
            if self.contest.is_over() {
                *self = self.another(self.contest.seed.wrapping_add(1));
                self.draw(pc);
            }
            (self.demo, self.hint) = (true, None);
        }
        if let Some(choice) = self.think(pc, shell, Strength::Strong)? {
            self.contest.play(choice.point);
        }
        self.show(pc);
        Ok(!self.contest.is_over())
    }
}
