//! The games' sound effects, and the key that silences them.

use super::Shell;
use crate::prelude::*;
use crate::store::Store;

pub const SOUND_KEY: Key = Key::of('m');
const SOUND_FILE: &str = "sound";

/// A sound, named for what has happened, so that all games mean the same by it.
#[derive(Clone, Copy)]
pub enum Effect {
    /// A small thing, done often: a step, a turn, a slide, a flag.
    Click,
    /// Something is put down: a piece lands, a box is pushed, a stone is placed.
    Thud,
    /// A gain: tiles join, a row clears, a box reaches its goal.
    Gain,
    /// A large one: four rows, a new level, a new largest tile.
    Bonus,
    /// The move cannot be made.
    Refusal,
    Win,
    Loss,
}

impl Effect {
    /// Hertz and milliseconds. The speaker has one loudness, so a quiet sound is a short one.
    fn notes(self) -> &'static [(u32, u32)] {
        match self {
            Self::Click => &[(880, 4)],
            Self::Thud => &[(196, 10), (131, 14)],
            Self::Gain => &[(659, 20), (988, 30)],
            Self::Bonus => &[(659, 30), (784, 30), (988, 30), (1319, 60)],
            Self::Refusal => &[(98, 35)],
            Self::Win => &[(523, 70), (659, 70), (784, 70), (1047, 110), (784, 60), (1047, 180)],
            Self::Loss => &[(330, 100), (262, 100), (220, 100), (165, 200)],
        }
    }
}

pub fn is_on(store: &mut Store) -> bool {
    store.load(SOUND_FILE).unwrap_or(true)
}

impl Shell {
    /// Starts an effect, and returns at once. A demo is silent.
    pub fn beep(&self, pc: &mut Pc, effect: Effect) {
        if self.sound_is_on && self.copy_keys.is_none() {
            pc.play_effect(effect.notes());
        }
    }

    pub(super) fn toggle_sound(&mut self, pc: &mut Pc) {
        self.sound_is_on ^= true;
        self.store.save(SOUND_FILE, self.sound_is_on);
        self.say(if self.sound_is_on { "The sound is on." } else { "The sound is off." });
        pc.nosound();
        self.beep(pc, Effect::Gain);
    }
}
