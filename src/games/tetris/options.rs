//! What the player has chosen, and F4's form for choosing it.

use serde::{Deserialize, Serialize};

use crate::Pc;
use crate::shell::{Exit, Flow, Shell};
use crate::store::Store;
use crate::ui::Field;

pub const NAME: &str = "tetris";
const SETTINGS: &str = "tetris/settings";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    #[default]
    Classic,
    Marathon,
    Sprint,
}

impl Variant {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Marathon, Self::Sprint];

    /// The variant with this title or slot.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.title().eq_ignore_ascii_case(name))
    }

    pub const fn title(self) -> &'static str {
        ["Classic", "Marathon", "Sprint"][self as usize]
    }

    pub fn slot(self) -> String {
        self.title().to_lowercase()
    }

    pub fn best(self, store: &mut Store) -> Option<String> {
        Some(store.best_score(NAME, self.title())?.marked())
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub variant: Variant,
    pub handling: Handling,
}

/// In milliseconds: how long Left or Right is held before it repeats, and the time between repeats.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    pub delay: u16,
    pub repeat: u16,
}

impl Default for Handling {
    fn default() -> Self {
        Self { delay: 170, repeat: 40 }
    }
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        store.load(SETTINGS).unwrap_or_default()
    }

    /// Shows the form, and ends the game's loop if another variant is chosen than the one `playing`.
    pub fn ask(&mut self, pc: &mut Pc, shell: &mut Shell, playing: Variant) -> Flow {
        let names = ["Classic (the original)", "Modern: Marathon", "Modern: 40-row Sprint"];
        let fields = vec![
            Field::choice("Rules", &names, playing as usize),
            Field::number("Modern: delay (ms)", self.handling.delay.into(), 0..=500),
            Field::number("Modern: repeat (ms)", self.handling.repeat.into(), 0..=200),
        ];
        let Some(fields) = shell.options(pc, fields, |_| Ok(()))? else { return Ok(()) };
        self.handling =
            Handling { delay: fields[1].value() as u16, repeat: fields[2].value() as u16 };
        self.choose(shell, Variant::ALL[fields[0].index()], playing)
    }

    /// Makes `variant` the usual one, and goes over to it.
    pub fn choose(&mut self, shell: &mut Shell, variant: Variant, playing: Variant) -> Flow {
        self.variant = variant;
        shell.store.save(SETTINGS, *self);
        if variant == playing { Ok(()) } else { Err(Exit::Switch(variant.title().to_owned())) }
    }
}
