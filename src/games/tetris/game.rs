//! Tetris as the shell sees it: one game, under either set of rules.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::classic::{self, Classic, Timer};
use super::modern::{self, Handling, Modern};
use super::{SETTINGS, Settings, Variant, steering};
use crate::prelude::*;
use crate::shell::{Exit, Flow, Game, Shell};
use crate::store::scores::Score;
use crate::ui::{Field, HotKey};

/// What a pass of the loop asks of the shell.
pub enum Outcome {
    GoesOn,
    Over,
    Another,
    Leave,
}

#[derive(Clone)]
pub struct Tetris {
    play: Play,
    handling: Handling,
    assisted: bool,
    /// The top result of each variant.
    best: [Option<String>; 3],
}

#[derive(Clone)]
enum Play {
    Classic(Box<Classic>),
    Modern(Box<Modern>),
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    assisted: bool,
    #[serde(flatten)]
    rules: SavedRules,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedRules {
    Classic(Box<classic::rules::Game>),
    Modern(Box<modern::rules::Game>),
}

/// C: the loop in `main`, between `SetTimer` and `KillTimer`.
pub fn main_loop(pc: &mut Pc, shell: &mut Shell, tetris: &mut Tetris) -> Flow {
    let timer = Timer::set_timer(pc);
    let mut passes = || loop {
        let input = shell.read(pc, tetris)?;
        let outcome = match &mut tetris.play {
            Play::Classic(classic) => classic.pass(pc, input, &timer),
            Play::Modern(modern) => modern.pass(pc, input, tetris.handling),
        };
        match outcome {
            Outcome::GoesOn => {}
            Outcome::Over => tetris.record(pc, shell),
            Outcome::Another => shell.new_game(pc, tetris),
            Outcome::Leave => return Err(Exit::Leave),
        }
    };
    let ended = passes();
    timer.kill_timer(pc);
    ended
}

impl Play {
    fn new(variant: Variant, seed: u64) -> Self {
        match variant {
            Variant::Classic => Self::Classic(Classic::new(TurboRand::srand(seed as u16)).into()),
            _ => Self::Modern(Modern::new(variant == Variant::Sprint, seed).into()),
        }
    }
}

impl Tetris {
    pub fn new(variant: Variant, handling: Handling, shell: &mut Shell) -> Self {
        let play = Play::new(variant, shell.next_seed());
        Self { play, handling, assisted: false, best: best_results(shell) }
    }

    /// A classic game begins on its title screen, as the original does.
    pub fn show_title(&mut self) {
        if let Play::Classic(classic) = &mut self.play {
            classic.on_title = true;
        }
    }

    fn variant(&self) -> Variant {
        match &self.play {
            Play::Classic(_) => Variant::Classic,
            Play::Modern(modern) if modern.game.sprint => Variant::Sprint,
            Play::Modern(_) => Variant::Marathon,
        }
    }

    fn record(&mut self, pc: &mut Pc, shell: &mut Shell) {
        let score = match &self.play {
            Play::Classic(classic) => classic.score(),
            Play::Modern(modern) => modern.score(),
        };
        if let Some(score) = score {
            shell.record(self, Score { assisted: self.assisted, ..score });
            self.best = best_results(shell);
            shell.redraw(pc, self);
        }
    }
}

fn best_results(shell: &mut Shell) -> [Option<String>; 3] {
    let mut tables = shell.store.score_tables(Tetris::NAME);
    Variant::ALL.map(|variant| Some(tables.remove(variant.title())?.first()?.score.marked()))
}

impl Game for Tetris {
    const NAME: &'static str = "tetris";
    const DEMO_PACE: u64 = 64;
    type Save = Save;

    fn slot(&self) -> String {
        self.variant().title().to_lowercase()
    }

    fn summary(&self) -> Option<String> {
        let progress = match &self.play {
            Play::Classic(classic) => classic.progress(),
            Play::Modern(modern) => modern.progress(),
        };
        Some(format!("{}: {}", self.variant().title(), progress?))
    }

    fn save(&self) -> Save {
        let rules = match &self.play {
            Play::Classic(classic) => SavedRules::Classic(classic.game.clone().into()),
            Play::Modern(modern) => SavedRules::Modern(modern.game.clone().into()),
        };
        Save { assisted: self.assisted, rules }
    }

    fn restore(&self, save: Save) -> Result<Self> {
        let play = match save.rules {
            SavedRules::Classic(game) => Play::Classic(Classic::resume(game.checked()?).into()),
            SavedRules::Modern(game) => Play::Modern(Modern::resume(game.checked()?).into()),
        };
        Ok(Self { play, assisted: save.assisted, ..self.clone() })
    }

    fn another(&self, seed: u64) -> Self {
        let play = match &self.play {
            // The original never reseeds.
            Play::Classic(classic) => Play::Classic(Classic::new(classic.game.rand.clone()).into()),
            Play::Modern(_) => Play::new(self.variant(), seed),
        };
        Self { play, assisted: false, ..self.clone() }
    }

    fn state(&self) -> Value {
        match &self.play {
            Play::Classic(classic) => classic.state(),
            Play::Modern(modern) => modern.state(),
        }
    }

    fn draw(&mut self, pc: &mut Pc) {
        let best = self.best[self.variant() as usize].as_deref();
        match &mut self.play {
            Play::Classic(classic) => classic.draw(pc, best),
            Play::Modern(modern) => modern.draw(pc, best),
        }
    }

    fn framed(&self) -> bool {
        matches!(self.play, Play::Modern(_))
    }

    fn title(&self) -> String {
        let Play::Modern(modern) = &self.play else { return String::new() };
        let news = match &modern.game {
            game if game.has_won() => "finished",
            game if game.over => "the game is over",
            game if game.sprint => "clear 40 rows",
            _ => "play on as it speeds up",
        };
        format!("Tetris · {}: {news}", self.variant().title())
    }

    fn keys(&self) -> Vec<HotKey> {
        match &self.play {
            Play::Classic(_) => Vec::new(),
            Play::Modern(modern) => modern.keys(),
        }
    }

    fn help(&self) -> &'static str {
        if self.framed() { modern::HELP } else { classic::HELP }
    }

    /// Esc is the original's own.
    fn takes_raw_keys(&self) -> bool {
        matches!(self.play, Play::Classic(_))
    }

    fn interrupt(&mut self) {
        match &mut self.play {
            Play::Classic(classic) => classic.pause(),
            Play::Modern(modern) => modern.pause(),
        }
    }

    fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let names = ["Classic (the original)", "Modern: Marathon", "Modern: 40-row Sprint"];
        let fields = vec![
            Field::choice("Rules", &names, self.variant() as usize),
            Field::number("Modern: delay (ms)", self.handling.delay.into(), 0..=500),
            Field::number("Modern: repeat (ms)", self.handling.repeat.into(), 0..=200),
        ];
        let Some(fields) = shell.options(pc, fields, |_| Ok(()))? else { return Ok(()) };
        let variant = Variant::ALL[fields[0].index()];
        self.handling =
            Handling { delay: fields[1].value() as u16, repeat: fields[2].value() as u16 };
        shell.store.save(SETTINGS, Settings { variant, handling: self.handling });
        if variant != self.variant() {
            let fresh = Self::new(variant, self.handling, shell);
            shell.switch(self, fresh);
        }
        Ok(())
    }

    fn score_table(&self) -> String {
        self.variant().title().to_owned()
    }

    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let plan = match &mut self.play {
            Play::Classic(classic) => classic.hint(pc),
            Play::Modern(modern) => modern.hint(pc),
        };
        shell.say(&plan.map_or("No piece is falling.".to_owned(), |plan| steering::explain(&plan)));
        Ok(())
    }

    fn demo_move(&mut self, pc: &mut Pc, _shell: &mut Shell) -> Flow<bool> {
        Ok(match &mut self.play {
            Play::Classic(classic) => classic.demo_move(pc),
            Play::Modern(modern) => modern.demo_move(pc),
        })
    }

    fn animate(&mut self, pc: &mut Pc) {
        if let Play::Modern(modern) = &mut self.play {
            modern.show(pc);
        }
    }

    fn mark_assisted(&mut self) {
        // Watching a demo from the title screen gives nothing away but the first pieces.
        self.assisted |= self.framed() || self.summary().is_some();
    }
}
