//! Pausing, stepping and running on.

use crate::bios::{Key, VK_F4, VK_F7, VK_F8, VK_F9};
use crate::ui::HotKey;

/// Whether time is passing, and what will stop it.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Running,
    Paused,
    /// Until either program shows something new.
    UntilDrawn,
    /// Until the screens stop being the same.
    UntilParted,
}

/// What one of the comparison's own keys does.
#[derive(Clone, Copy)]
pub enum Command {
    Go(Pace),
    OneTick,
}

/// While the programs run, every key but this one is theirs.
const WHILE_RUNNING: [(HotKey, Command); 1] =
    [(HotKey::new(VK_F8, "F8", "Pause"), Command::Go(Pace::Paused))];

const WHILE_PAUSED: [(HotKey, Command); 4] = [
    (HotKey::new(VK_F8, "F8", "One tick"), Command::OneTick),
    (HotKey::new(VK_F7, "F7", "Run until drawn"), Command::Go(Pace::UntilDrawn)),
    (HotKey::new(VK_F4, "F4", "Run until different"), Command::Go(Pace::UntilParted)),
    (HotKey::new(VK_F9, "F9", "Run"), Command::Go(Pace::Running)),
];

impl Pace {
    fn table(self) -> &'static [(HotKey, Command)] {
        if self == Self::Paused { &WHILE_PAUSED } else { &WHILE_RUNNING }
    }

    pub fn hot_keys(self) -> Vec<HotKey> {
        self.table().iter().map(|&(hot_key, _)| hot_key).collect()
    }

    pub fn command(self, key: Key) -> Option<Command> {
        self.table().iter().find(|(hot_key, _)| hot_key.key == key).map(|&(_, command)| command)
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::Running => "Running. Keys go to both programs.",
            Self::Paused => "Paused. Keys still go to both programs, but no time passes.",
            Self::UntilDrawn => "Running until either program draws.",
            Self::UntilParted => "Running until the screens stop being the same.",
        }
    }
}
