//! The first release's interface, for the games that have yet to move to [`game`](super::game).

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::game::{self, About, Event, Prompt, Status};
use super::{Flow, Shell};
use crate::prelude::*;
use crate::store::scores::Score;
use crate::ui::HotKey;

/// A game in progress: its rules' state and whatever its screen needs. A demo plays on a clone.
pub trait Game: Clone {
    /// The game's command, and its subfolder of the data folder.
    const NAME: &'static str;
    /// What F3 opens, as a menu would say it, if the game has files.
    const OPENS: Option<&'static str> = None;
    /// Milliseconds between a demo's moves, to begin with.
    const DEMO_PACE: u64 = 256;

    /// The stored form of an unfinished game. Its fields are a promise to all later versions.
    type Save: Serialize + DeserializeOwned;

    /// The variant, in small letters, digits and `-`. Each has room for one unfinished game.
    fn slot(&self) -> String;

    /// A line that describes the game if it is worth keeping; `None` if it is over or not begun.
    fn summary(&self) -> Option<String>;

    fn save(&self) -> Self::Save;

    /// The game in a save, which may have been tampered with. `self` lends what a save does not hold,
    /// such as settings. An error sets the file aside as damaged.
    fn restore(&self, save: Self::Save) -> Result<Self>;

    /// A new game of the same variant, for F2.
    fn another(&self, seed: u64) -> Self;

    /// The answer to a script's `state` line, less the `game` field.
    fn state(&self) -> Value;

    /// Draws all of [`DESKTOP`](crate::ui::DESKTOP), on a cleared screen with the usual palette.
    fn draw(&mut self, pc: &mut Pc);

    /// Whether the shell draws its menu bar and status line.
    fn framed(&self) -> bool {
        true
    }

    /// What the message line shows when there is no message.
    fn title(&self) -> String;

    /// The keys that apply now, for the status line: at most 68 columns. The shell adds Esc,
    /// unless it is among them.
    fn keys(&self) -> Vec<HotKey>;

    /// The game's own commands, for the F9 menu.
    fn commands(&self) -> Vec<HotKey> {
        Vec::new()
    }

    /// The rules and keys, for F1, as [`read_text`](crate::ui::read_text) takes them.
    fn help(&self) -> &'static str;

    /// Whether the game wants letters, Backspace and Esc just as they are typed, as a text field does.
    fn takes_raw_keys(&self) -> bool {
        false
    }

    /// Something is about to cover the game, so one that runs on a clock should pause.
    fn interrupt(&mut self) {}

    /// F3. The shell redraws afterwards, as it does after F4 and F7.
    fn open(&mut self, _pc: &mut Pc, _shell: &mut Shell) -> Flow {
        Ok(())
    }

    /// F4: [`Shell::options`], and then perhaps [`Shell::switch`].
    fn options(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow;

    /// The title of the score table that this game plays for.
    fn score_table(&self) -> String;

    /// F7.
    fn scores(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow {
        shell.scores(pc, self)
    }

    /// F5: shows a good move on the board, and says why with [`Shell::say`].
    fn hint(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow;

    /// F6: makes and draws one move of the computer's. False when there is none left to make.
    fn demo_move(&mut self, pc: &mut Pc, shell: &mut Shell) -> Flow<bool>;

    /// Called as time passes in a demo, when the game's own loop is not running.
    fn animate(&mut self, _pc: &mut Pc) {}

    /// The player has asked for a hint or a demo, so the result is to be marked in the scores.
    fn mark_assisted(&mut self);
}

pub const UNDO: Key = Key::of('u');
pub const REDO: Key = Key::of('r');
pub const RESTART: Key = Key::of('g');

impl<G: Game> game::Game for G {
    type Command = ();
    type Save = G::Save;
    const ABOUT: About<()> = About { opens: G::OPENS, ..About::new(G::NAME, "", &[]) };

    fn slot(&self) -> String {
        Game::slot(self)
    }

    fn save(&self) -> Option<(String, G::Save)> {
        Some((self.summary()?, Game::save(self)))
    }

    fn restore(&self, save: G::Save) -> Result<Self> {
        Game::restore(self, save)
    }

    fn state(&self) -> Value {
        Game::state(self)
    }

    fn draw(&mut self, pc: &mut Pc) {
        Game::draw(self, pc);
    }

    fn status(&self) -> Status<()> {
        let prompt = |key: HotKey| match key.name {
            _ if key.key == NO_KEY => Prompt::text(key.name, key.action),
            _ => Prompt::key(key.key, key.action),
        };
        Status {
            title: self.title(),
            keys: self.keys().into_iter().map(prompt).collect(),
            menu: self.commands().into_iter().map(prompt).collect(),
            table: self.score_table(),
            help_is_free: true,
            typing: self.takes_raw_keys(),
            bare: !self.framed(),
            ..Status::default()
        }
    }

    fn interrupt(&mut self, _: &mut Pc) {
        Game::interrupt(self);
    }
}

impl Shell {
    pub fn read<G: Game>(&mut self, pc: &mut Pc, game: &mut G) -> Flow<Input> {
        self.old_help = Some(game.help());
        let (raw, event) = (game.takes_raw_keys(), self.event(pc, game));
        self.old_help = None;
        match event? {
            Event::Key(VK_BACKSPACE | Key(0x2c1a)) if !raw => return Ok(Input::Key(UNDO)),
            Event::Key(Key(0x1519)) if !raw => return Ok(Input::Key(REDO)),
            Event::Key(key) => return Ok(Input::Key(key)),
            Event::Press(button, x, y) => return Ok(Input::Press(button, x, y)),
            Event::Release(button, x, y) => return Ok(Input::Release(button, x, y)),
            Event::Move(x, y) => return Ok(Input::Move(x, y)),
            Event::Wheel(notches) => return Ok(Input::Wheel(notches)),
            Event::New => self.new_game(pc, game),
            Event::Open => game.open(pc, self)?,
            Event::Options => game.options(pc, self)?,
            Event::Scores => game.scores(pc, self)?,
            Event::Hint => {
                game.mark_assisted();
                game.hint(pc, self)?;
            }
            Event::Demo => {
                game.mark_assisted();
                self.keep(game);
                self.demo(pc, game.clone())?;
            }
            _ => {}
        }
        self.refresh(pc, game);
        Ok(Input::Idle)
    }

    pub fn new_game<G: Game>(&mut self, pc: &mut Pc, game: &mut G) {
        let new = game.another(self.next_seed());
        self.replace(game, new);
        self.redraw(pc, game);
    }

    pub fn demo<G: Game>(&mut self, pc: &mut Pc, copy: G) -> Flow {
        self.play_demo(pc, copy, G::DEMO_PACE, G::demo_move, G::animate)
    }

    pub fn record<G: Game>(&mut self, game: &G, score: Score) -> Option<usize> {
        let place = self.add_score(game, score, String::new())?;
        self.say(&match place {
            1 => "That is the best result so far! F7 shows the scores.".to_owned(),
            place => format!("That takes place {place}. F7 shows the scores."),
        });
        Some(place)
    }
}
