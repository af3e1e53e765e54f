//! The options, the pause, and opening and saving records.

use super::formats;
use super::play::Gobang;
use super::rules::{Colour, Rule, SIZES, Strength};
use super::state::{Settings, Setup, State};
use crate::prelude::*;
use crate::shell::{Exit, Flow, Shell};
use crate::ui::{self, Field};

const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Exact];
const OPPONENTS: [Option<Colour>; 3] = [None, Some(Colour::White), Some(Colour::Black)];

impl Gobang {
    pub fn choose_options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let old = self.state.setup;
        let opponents = ["Another person", "The computer, as White", "The computer, as Black"];
        let opponent = OPPONENTS.iter().position(|&computer| computer == old.computer);
        let (sizes, take_backs) =
            (*SIZES.start() as i32..=*SIZES.end() as i32, ["One at a time", "Any number"]);
        let fields = vec![
            Field::choice("Opponent", &opponents, opponent.unwrap_or(0)),
            Field::choice(
                "Computer's strength",
                &Strength::ALL.map(|s| s.to_string()),
                old.strength as _,
            ),
            Field::number("Board size", old.size as i32, sizes),
            Field::choice("What wins", &["Five or more", "Exactly five"], old.rule as usize),
            Field::yes_no("Move numbers", self.settings.move_numbers),
            Field::choice("Two people's undo", &take_backs, self.settings.free_take_back.into()),
        ];
        let Some(fields) = shell.options(pc, fields, |_| Ok(()))? else { return Ok(()) };
        let setup = Setup {
            computer: OPPONENTS[fields[0].index()],
            strength: Strength::ALL[fields[1].index()],
            size: fields[2].value() as usize,
            rule: RULES[fields[3].index()],
        };
        self.settings = Settings {
            setup,
            move_numbers: fields[4].is_yes(),
            free_take_back: fields[5].is_yes(),
        };
        self.settings.save(&mut shell.store);

        // While the computer is not playing, its strength makes no other game.
        if self.state.computer().is_none() {
            self.state.setup.strength = setup.strength;
        }
        if setup != self.state.setup {
            let fresh = self.with(State::new(setup, shell.next_seed()));
            shell.switch(self, fresh);
        }
        Ok(())
    }

    /// The original's "pause and save" button, which did nothing.
    pub fn pause(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let text = match self.state.summary() {
            Some(_) => "The game is saved, and will be here when you come back.",
            None => "There is no game in progress to keep.",
        };
        shell.before_dialog(pc, self);
        match ui::ask(pc, "Paused", text, &["Go on", "Save a record", "Leave"])? {
            Some(1) => self.save_record(pc, shell),
            Some(2) => Err(Exit::Leave),
            _ => Ok(()),
        }
    }

    pub fn save_record(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        // A record is saved whole, wherever the stepping has got to.
        let mut whole = self.state.clone();
        while whole.is_study() && whole.redo().is_ok() {}
        let text = formats::write(whole.board(), whole.computer());
        shell.before_dialog(pc, self);
        if let Some(path) = shell.files.save(pc, "Save a record", "game.psq", text.as_bytes())? {
            shell.say(&format!("Saved {}.", path.file_name().unwrap_or_default().display()));
        }
        Ok(())
    }

    pub fn open_record(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Open a record";
        let Some(path) = shell.files.open(pc, TITLE, &["psq"])? else { return Ok(()) };
        match formats::load(&path, self.state.setup.rule) {
            Ok(board) => {
                let study = self.with(self.state.study(&board));
                shell.replace(self, study);
            }
            Err(error) => ui::tell(pc, TITLE, &format!("Sorry, {error:#}."))?,
        }
        Ok(())
    }
}
