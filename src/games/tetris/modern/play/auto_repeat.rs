//! Movement while a key is held. It goes by the machine's held keys and its own clock, as a DOS game
//! did from interrupt 9, so the system's key repeat has no say in how it feels.

use super::command::Command;
use crate::games::tetris::modern::rules::Playfield;
use crate::games::tetris::options::Handling;

const SOFT_DROP_MS: u64 = 25;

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

    pub fn forget_released(&mut self, is_held: impl Fn(Command) -> bool) {
        self.held.retain(|&(command, _)| is_held(command));
    }

    /// Lets a millisecond pass. Of Left and Right the later wins, and when it is let go the other
    /// carries on.
    pub fn tick(&mut self, field: &mut Playfield, handling: Handling) {
        self.held.iter_mut().for_each(|(_, ms)| *ms += 1);
        let latest =
            |commands: &[Command]| self.held.iter().rfind(|held| commands.contains(&held.0));
        if let Some(&(command, ms)) = latest(&[Command::Left, Command::Right])
            && let Some(repeating) = ms.checked_sub(handling.delay.into())
            && repeating.is_multiple_of(handling.repeat.max(1).into())
        {
            field.shift(if command == Command::Left { -1 } else { 1 });
        }
        if latest(&[Command::SoftDrop]).is_some_and(|(_, ms)| ms.is_multiple_of(SOFT_DROP_MS)) {
            field.soft_drop();
        }
    }
}
