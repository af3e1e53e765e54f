//! The function keys.

use super::{Exit, Flow, Game, Shell};
use crate::prelude::*;
use crate::store::Settings;
use crate::ui::{self, Field, HotKey};

const LONGEST_NAME: usize = 14;

const COMMON_HELP: &str = "
# In every game
F1   this help                F6   the computer plays a copy
F2   a new game               F7   the scores
F4   options, and your name   F8   bring back an unfinished game
F5   a hint                   F9   a menu of all commands
F12  a screenshot             F10  leave

The game is saved as you play, so leave whenever you like. A result reached with help is marked * in the scores.";

pub fn menu_bar<G: Game>() -> Vec<HotKey> {
    let keys = [
        HotKey::new(VK_F1, "F1", "Help"),
        HotKey::new(VK_F2, "F2", "New"),
        HotKey::new(VK_F3, "F3", "Open"),
        HotKey::new(VK_F4, "F4", "Options"),
        HotKey::new(VK_F5, "F5", "Hint"),
        HotKey::new(VK_F6, "F6", "Demo"),
        HotKey::new(VK_F7, "F7", "Scores"),
        HotKey::new(VK_F9, "F9", "Menu"),
    ];
    keys.into_iter().filter(|key| key.key != VK_F3 || G::OPENS.is_some()).collect()
}

fn menu<G: Game>(game: &G) -> Vec<HotKey> {
    let mut commands = vec![HotKey::new(VK_F2, "F2", "New game")];
    commands.extend(G::OPENS.map(|what| HotKey::new(VK_F3, "F3", what)));
    commands.extend(game.commands());
    commands.extend([
        HotKey::new(VK_F8, "F8", "Bring back a game"),
        HotKey::new(VK_F5, "F5", "Hint"),
        HotKey::new(VK_F6, "F6", "Let the computer play"),
        HotKey::new(VK_F7, "F7", "Scores"),
        HotKey::new(VK_F4, "F4", "Options"),
        HotKey::new(VK_F1, "F1", "Help"),
        HotKey::new(VK_F10, "F10", "Leave"),
    ]);
    commands
}

impl Shell {
    pub(super) fn command<G: Game>(&mut self, pc: &mut Pc, game: &mut G, key: Key) -> Flow {
        match key {
            VK_F10 => return Err(Exit::Leave),
            VK_F3 if G::OPENS.is_none() => return Ok(()),
            VK_F2 => {
                self.new_game(pc, game);
                return Ok(());
            }
            VK_F5 => return self.hint(pc, game),
            VK_F6 => game.mark_assisted(),
            _ => {}
        }
        game.interrupt();
        self.before_dialog(pc, game);
        match key {
            VK_F1 => ui::read_text(pc, "Help", &format!("{}\n{COMMON_HELP}", game.help().trim()))?,
            VK_F3 => game.open(pc, self)?,
            VK_F4 => game.options(pc, self)?,
            VK_F6 => self.demo(pc, game.clone())?,
            VK_F7 => game.scores(pc, self)?,
            VK_F8 => self.bring_back(pc, game)?,
            _ => {
                // A function key that closes the menu is put back too, so both ways end alike.
                if let Some(key) = ui::menu(pc, "Menu", &menu(game))? {
                    pc.put_key_back(key);
                }
            }
        }
        self.redraw(pc, game);
        Ok(())
    }

    /// A key that was pressed to stop the search must not also make a move, or leave the game.
    fn hint<G: Game>(&mut self, pc: &mut Pc, game: &mut G) -> Flow {
        game.mark_assisted();
        self.before_dialog(pc, game);
        self.stopped_on_purpose = false;
        game.hint(pc, self)?;
        if self.stopped_on_purpose {
            let key = pc.bioskey(0)?;
            if key.is_function_key() {
                pc.put_key_back(key);
            }
        }
        Ok(())
    }

    /// Shows a game's options with the player's name below them, and returns them if they are
    /// accepted. `check` is as for [`ui::form`].
    pub fn options(
        &mut self,
        pc: &mut Pc,
        mut fields: Vec<Field>,
        check: impl Fn(&[Field]) -> Result<(), String>,
    ) -> Result<Option<Vec<Field>>, PowerOff> {
        let count = fields.len();
        let old_name = self.store.settings().name;
        fields.push(Field::text("Your name", &old_name, LONGEST_NAME));
        if !ui::form(pc, "Options", &mut fields, |fields| check(&fields[..count]))? {
            return Ok(None);
        }
        let name = fields[count].typed().trim().to_owned();
        if !name.is_empty() && name != old_name {
            self.store.save_settings(Settings { name });
        }
        fields.truncate(count);
        Ok(Some(fields))
    }
}
