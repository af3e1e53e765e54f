//! The options, the pause, and opening and saving records.

use super::Gobang;
use crate::files;
use crate::games::gobang::formats::{self, Record};
use crate::games::gobang::rules::{Colour, Opening, Rule, SIZES, Strength};
use crate::games::gobang::state::{Setup, State};
use crate::prelude::*;
use crate::shell::{Exit, Flow, Shell};
use crate::ui::{self, Field};

const RULES: [(Rule, &str); 3] = [
    (Rule::Freestyle, "Five or more"),
    (Rule::Exact, "Exactly five"),
    (Rule::Renju, "Five, as in renju"),
];
const OPENINGS: [(Opening, &str); 2] = [(Opening::Free, "Black begins"), (Opening::Swap2, "Swap2")];
const OPPONENTS: [(Option<Colour>, &str); 3] = [
    (None, "Another person"),
    (Some(Colour::White), "The computer, as White"),
    (Some(Colour::Black), "The computer, as Black"),
];
/// A recording of version 0.1.0 steps through that version's lists: these, and the first two rules.
const FIRST_STRENGTHS: [Strength; 4] =
    [Strength::Beginner, Strength::Casual, Strength::Strong, Strength::Master];

fn choice<T: PartialEq>(label: &'static str, items: &[(T, impl AsRef<str>)], chosen: T) -> Field {
    let names = Vec::from_iter(items.iter().map(|(_, name)| name));
    Field::choice(label, &names, items.iter().position(|(item, _)| *item == chosen).unwrap_or(0))
}

impl Gobang {
    pub(super) fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        let (rules, strengths) = match shell.replays_first_release() {
            true => (&RULES[..2], &FIRST_STRENGTHS[..]),
            false => (&RULES[..], &Strength::ALL[..]),
        };
        let strengths = Vec::from_iter(strengths.iter().map(|&each| (each, each.to_string())));
        let (old, take_backs) =
            (self.state.setup, [(false, "One at a time"), (true, "Any number")]);
        let fields = vec![
            choice("Opponent", &OPPONENTS, old.computer),
            choice("Computer's strength", &strengths, old.strength),
            Field::number(
                "Board size",
                old.size as i32,
                *SIZES.start() as i32..=*SIZES.end() as i32,
            ),
            choice("What wins", rules, old.rule),
            Field::yes_no("Move numbers", self.settings.move_numbers),
            choice("Two people's undo", &take_backs, self.settings.free_take_back),
            choice("Opening", &OPENINGS, old.opening).on_second_page(),
        ];
        let Some(fields) = shell.options(pc, fields, |_| Ok(()))? else { return Ok(()) };
        self.settings.move_numbers = fields[4].is_yes();
        self.settings.free_take_back = take_backs[fields[5].index()].0;
        let setup = Setup {
            computer: OPPONENTS[fields[0].index()].0,
            strength: strengths[fields[1].index()].0,
            size: fields[2].value() as usize,
            rule: rules[fields[3].index()].0,
            opening: OPENINGS[fields[6].index()].0,
        };
        self.change_setup(shell, setup);
        Ok(())
    }

    /// Remembers `setup`, and goes over to its board if that is another.
    pub(super) fn change_setup(&mut self, shell: &mut Shell, setup: Setup) {
        (self.settings.setup, self.settings.is_first_start) = (setup, false);
        self.settings.save(&mut shell.store);

        // While the computer is not playing, its strength makes no other game.
        if self.state.computer().is_none() {
            self.state.setup.strength = setup.strength;
        }
        if setup != self.state.setup {
            if self.state.summary().is_some() {
                shell.say("These options have a board of their own. F8 brings back your game.");
            } else if !self.state.line().is_empty() {
                shell.say("These options have a board of their own, so the last one is cleared.");
            }
            let fresh = self.with(State::new(setup, shell.next_seed()));
            shell.switch(self, fresh);
        }
    }

    /// The original's "pause and save" button, which did nothing.
    pub(super) fn pause(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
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

    pub(super) fn save_record(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        // A record is saved whole, wherever the stepping has got to.
        let mut whole = self.state.clone();
        if whole.is_study() {
            whole.go_to(usize::MAX);
        }
        let text = formats::write(whole.board(), whole.computer());
        shell.before_dialog(pc, self);
        if let Some(path) = shell.files.save(pc, "Save a record", "game.psq", text.as_bytes())? {
            shell.say(&format!(
                "Saved {}.",
                files::name(path.file_name().unwrap_or_default().as_ref())
            ));
        }
        Ok(())
    }

    pub(super) fn open_record(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        const TITLE: &str = "Open a record";
        let Some(path) = shell.files.open(pc, TITLE, &["psq"])? else { return Ok(()) };
        match formats::load(&path, self.state.setup.rule) {
            Ok(Record { board, notes }) => {
                let study = self.with(self.state.study(&board));
                shell.replace(self, study);
                if !notes.is_empty() {
                    shell.say(&notes.join(" "));
                }
            }
            Err(error) => ui::tell(pc, TITLE, &format!("Sorry, {error:#}."))?,
        }
        Ok(())
    }
}
