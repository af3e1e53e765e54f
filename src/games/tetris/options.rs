//! What the player has chosen, and F4's form for choosing it.

use serde::{Deserialize, Serialize};

use super::variant::Variant;
use crate::Pc;
use crate::shell::{Exit, Flow, Shell};
use crate::store::Store;
use crate::ui::Field;

const SETTINGS: &str = "tetris/settings";

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub variant: Variant,
    pub handling: Handling,
    /// The level that a marathon starts at. 0 is as 1.
    pub start_level: u32,
    /// `None` until the player has chosen.
    countdown: Option<bool>,
}

/// In milliseconds: how long Left or Right is held before it repeats, the time between repeats, and
/// the time for each row of a soft drop.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    pub delay: u16,
    pub repeat: u16,
    pub soft_drop: u16,
}

impl Default for Handling {
    fn default() -> Self {
        Self { delay: 170, repeat: 40, soft_drop: 25 }
    }
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        store.load(SETTINGS).unwrap_or_default()
    }

    /// A countdown is for hands to get ready. A script has none, and keeps its timing without one.
    pub fn counts_down(&self, shell: &Shell) -> bool {
        self.countdown.unwrap_or(shell.is_in_window())
    }

    /// Shows the form, and ends the game's loop if another variant is chosen than the one `playing`.
    pub fn ask(&mut self, pc: &mut Pc, shell: &mut Shell, playing: Variant) -> Flow {
        let names = ["Classic (the original)", "Modern: Marathon", "Modern: 40-row Sprint"];
        let fields = vec![
            Field::choice("Rules", &names, playing as usize),
            Field::number("Modern: delay (ms)", self.handling.delay.into(), 0..=500),
            Field::number("Modern: repeat (ms)", self.handling.repeat.into(), 0..=200),
            Field::number("Soft drop (ms a row)", self.handling.soft_drop.into(), 0..=200)
                .on_second_page(),
            Field::number("Start at level", self.start_level.clamp(1, 20) as i32, 1..=20)
                .on_second_page(),
            Field::yes_no("Countdown", self.counts_down(shell)).on_second_page(),
        ];
        let Some(fields) = shell.options(pc, fields, |_| Ok(()))? else { return Ok(()) };
        let [delay, repeat, soft_drop, level] =
            [1, 2, 3, 4].map(|index| fields[index].value() as u16);
        (self.handling, self.start_level) = (Handling { delay, repeat, soft_drop }, level.into());
        if fields[5].is_yes() != self.counts_down(shell) {
            self.countdown = Some(fields[5].is_yes());
        }
        self.choose(shell, Variant::ALL[fields[0].index()], playing)
    }

    /// Makes `variant` the usual one, and goes over to it.
    pub fn choose(&mut self, shell: &mut Shell, variant: Variant, playing: Variant) -> Flow {
        self.variant = variant;
        shell.store.save(SETTINGS, *self);
        if variant == playing { Ok(()) } else { Err(Exit::Switch(variant.title().to_owned())) }
    }
}
