//! The computer at the board: as the opponent, for a hint, in a demo, and looking back over a game.

use super::{Command, GAME_OVER, Gobang, PACE};
use crate::games::gobang::player::{self, Choice, Player, Position, opening};
use crate::games::gobang::rules::{Colour, Strength};
use crate::games::gobang::state::State;
use crate::prelude::*;
use crate::shell::{Flow, Shell};

const MEMORY: usize = 4 << 20;

impl Gobang {
    /// The opponent's turn; false if a key stopped it. The main loop then deals with the key and asks
    /// again: were it to play the best so far, drumming on the keyboard would make it weaker.
    pub(super) fn reply(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool> {
        self.take_turn(pc, shell, self.state.setup.strength)
    }

    fn take_turn(&mut self, pc: &mut Pc, shell: &mut Shell, strength: Strength) -> Flow<bool> {
        if self.state.swap2().offer().is_some() && self.state.board().moves().is_empty() {
            let (empty, seed) = (Position::of(self.state.board()), self.state.seed);
            let (stones, stopped) = shell.think(pc, |go| opening::first_three(&empty, seed, go))?;
            let Some(stones) = stones.filter(|_| !stopped) else { return Ok(false) };
            stones.into_iter().for_each(|point| self.put(pc, shell, point));
        } else if self.state.awaits_choice() {
            // The two weakest do not search, and so have no opinion of a position.
            let Some(choice) = self.think(pc, shell, strength.max(Strength::Steady))? else {
                return Ok(false);
            };
            let colour = better_colour(choice);
            self.state.take(colour);
            if !self.marks.demo {
                shell.say(&format!("The computer takes {colour}, so you are {}.", !colour));
            }
        } else {
            let Some(choice) = self.think(pc, shell, strength)? else { return Ok(false) };
            self.put(pc, shell, choice.point);
        }
        Ok(true)
    }

    /// The move of a player of this strength; `None` if a key stopped it.
    ///
    /// Each move gets a new player, so that it depends on nothing but the seed and the position, and
    /// a game that is resumed goes on as it would have.
    fn think(&self, pc: &mut Pc, shell: &mut Shell, strength: Strength) -> Flow<Option<Choice>> {
        let position = Position::of(self.state.board());
        let mut player = Player::new(self.state.seed ^ position.hash(), MEMORY);
        let (choice, stopped) =
            shell.think(pc, |keep_going| player.choose(&position, strength, keep_going))?;
        Ok(choice.filter(|_| !stopped))
    }

    pub(super) fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        self.marks.looking_back = None;
        if self.state.is_over() {
            shell.say(GAME_OVER);
        } else if !self.state.awaits_computer()
            && let Some(choice) = self.think(pc, shell, Strength::Master)?
        {
            if self.state.awaits_choice() {
                shell.say(&format!("{} stands better.", better_colour(choice)));
            } else {
                (self.marks.hint, self.marks.cursor) = (Some(choice.point), choice.point);
                let (name, key) =
                    (self.state.board().name(choice.point), shell.key_name::<Self>(Command::Place));
                shell.say(&format!("{name} {}. {key} plays it.", choice.reason));
            }
        }
        Ok(())
    }

    pub(super) fn demo(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let make_move = |copy: &mut Self, pc: &mut Pc, shell: &mut Shell| {
            if !copy.marks.demo && copy.state.is_over() {
                let next = State::new(copy.state.setup, copy.state.seed.wrapping_add(1));
                *copy = copy.with(next.following(&copy.state));
            }
            (copy.marks.demo, copy.marks.hint, copy.marks.looking_back) = (true, None, None);
            copy.take_turn(pc, shell, Strength::Strong)?;
            copy.draw_changes(pc);
            Ok(!copy.state.is_over())
        };
        shell.play_demo(pc, self.clone(), PACE, make_move, |_, _| {})
    }

    /// Works out the balance and the losing move of a game that has just ended.
    pub(super) fn review(&mut self, pc: &mut Pc, shell: &mut Shell) {
        if self.state.is_over() && self.state.review().is_none() {
            self.state.set_review(player::review(self.state.board()));
            self.show(pc, shell);
        }
    }
}

/// The colour to take in swap2, given the best move of White, whose turn it is.
fn better_colour(choice: Choice) -> Colour {
    if choice.score >= 0 { Colour::White } else { Colour::Black }
}
