//! Movement while a key is held. It goes by the machine's held keys and its own clock, as a DOS game
//! did from interrupt 9, so the system's key repeat has no say in how it feels.

use super::command::Command;
use crate::games::tetris::modern::rules::Playfield;
use crate::games::tetris::options::Handling;

#[derive(Clone, Default)]
pub struct AutoRepeat {
    /// The commands whose keys are held, each with how long for; the latest last.
    held: Vec<(Command, u64)>,
}

impl AutoRepeat {
    pub fn press(&mut self, command: Command) {
        self.held.retain(|&(held, _)| held != command);
        self.held.push((command, 0));
    }

    pub fn holds(&self, command: Command) -> bool {
        self.held.iter().any(|&(held, _)| held == command)
    }

    pub fn forget_released(&mut self, is_held: impl Fn(Command) -> bool) {
        self.held.retain(|&(command, _)| is_held(command));
    }

    /// Takes up the keys whose presses moved nothing: one that ended a pause, or was held as the game
    /// began.
    pub fn notice_held(&mut self, is_held: impl Fn(Command) -> bool) {
        for command in [Command::Left, Command::Right, Command::SoftDrop] {
            if is_held(command) && !self.holds(command) {
                self.press(command);
            }
        }
    }

    /// Lets a millisecond pass.
    pub fn charge(&mut self) {
        self.held.iter_mut().for_each(|(_, ms)| *ms += 1);
    }

    /// Makes the moves that are due. Of Left and Right the later wins, and when it is let go the
    /// other carries on.
    pub fn steer(&self, field: &mut Playfield, handling: Handling) {
        let latest =
            |commands: &[Command]| self.held.iter().rfind(|held| commands.contains(&held.0));
        if let Some(&(command, ms)) = latest(&[Command::Left, Command::Right])
            && let Some(repeating) = ms.checked_sub(handling.delay.into())
            && repeating.is_multiple_of(handling.repeat.max(1).into())
        {
            field.shift(if command == Command::Left { -1 } else { 1 });
        }
        if latest(&[Command::SoftDrop])
            .is_some_and(|(_, ms)| ms.is_multiple_of(handling.soft_drop.max(1).into()))
        {
            while field.soft_drop() && handling.soft_drop == 0 {}
        }
    }
}
