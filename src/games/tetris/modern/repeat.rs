//! Movement while a key is held. It goes by the machine's held keys and its own clock, as a DOS game
//! did from interrupt 9, so the system's key repeat has no say in how it feels.

use serde::{Deserialize, Serialize};

use super::rules::Game;
use crate::bios::{Key, VK_DOWN, VK_LEFT};
use crate::games::tetris::steering::Steerable;

const SOFT_DROP_MS: u64 = 25;

/// In milliseconds: how long Left or Right is held before it repeats, and the time between repeats.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Handling {
    pub delay: u16,
    pub repeat: u16,
}

impl Default for Handling {
    fn default() -> Self {
        Self { delay: 170, repeat: 40 }
    }
}

#[derive(Clone, Default)]
pub struct Repeat {
    /// Left, Right and Down, if they are held, each with how long for; the latest last.
    held: Vec<(Key, u64)>,
}

impl Repeat {
    pub fn press(&mut self, key: Key) {
        self.held.retain(|&(held, _)| held != key);
        self.held.push((key, 0));
    }

    pub fn forget_released(&mut self, is_held: impl Fn(Key) -> bool) {
        self.held.retain(|&(key, _)| is_held(key));
    }

    /// Lets a millisecond pass. Of Left and Right the later wins, and when it is let go the other
    /// carries on.
    pub fn tick(&mut self, game: &mut Game, handling: Handling) {
        self.held.iter_mut().for_each(|(_, ms)| *ms += 1);
        if let Some(&(key, ms)) = self.held.iter().rfind(|&&(key, _)| key != VK_DOWN)
            && let Some(repeating) = ms.checked_sub(handling.delay.into())
            && repeating.is_multiple_of(handling.repeat.max(1).into())
        {
            game.shift(if key == VK_LEFT { -1 } else { 1 });
        }
        if self.held.iter().any(|&(key, ms)| key == VK_DOWN && ms.is_multiple_of(SOFT_DROP_MS)) {
            game.soft_drop();
        }
    }
}
