//! The menu bar, F9's menu of all commands, and F1's help.

use super::game::{Event, Game, Prompt};
use super::sound::SOUND_KEY;
use super::{Flow, Shell};
use crate::prelude::*;
use crate::ui::{self, HotKey};

const COMMON_HELP: &str = "
# In every game
F1   this help                F6   the computer plays a copy
F2   a new game               F7   the scores
F4   options, and your name   F8   bring back an unfinished game
F5   a hint                   F9   all commands, keys and statistics
M    sound on or off          F10  leave
F11  full screen              F12  a screenshot

The game is saved as you play, so leave whenever you like. A result reached with help is marked * in the scores.";

const MENU_BAR: [HotKey; 8] = [
    HotKey::new(VK_F1, "F1", "Help"),
    HotKey::new(VK_F2, "F2", "New"),
    HotKey::new(VK_F3, "F3", "Open"),
    HotKey::new(VK_F4, "F4", "Options"),
    HotKey::new(VK_F5, "F5", "Hint"),
    HotKey::new(VK_F6, "F6", "Demo"),
    HotKey::new(VK_F7, "F7", "Scores"),
    HotKey::new(VK_F9, "F9", "Menu"),
];

const COMMON_COMMANDS: [(Key, &str); 7] = [
    (VK_F8, "Bring back a game"),
    (VK_F5, "Hint"),
    (VK_F6, "Let the computer play"),
    (VK_F7, "Scores"),
    (VK_F4, "Options"),
    (VK_F1, "Help"),
    (VK_F10, "Leave"),
];

const STATISTICS: &str = "Statistics";
const CHANGE_KEYS: &str = "Change the keys";

impl Shell {
    pub(super) fn menu_bar<G: Game>(&self) -> Vec<HotKey> {
        MENU_BAR.into_iter().filter(|key| key.key != VK_F3 || G::ABOUT.opens.is_some()).collect()
    }

    pub(super) fn help<G: Game>(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let (changes, help) = (self.keymap::<G>().changes(), G::ABOUT.help.trim());
        ui::read_text(pc, "Help", &format!("{changes}{help}\n{COMMON_HELP}"))
    }

    /// Shows the menu, and returns the event for the line that is picked.
    pub(super) fn menu<G: Game>(&mut self, pc: &mut Pc, game: &mut G) -> Flow<Event<G::Command>> {
        let mut status = game.status();
        let mut first = vec![Prompt::key(VK_F2, "New game")];
        first.extend(G::ABOUT.opens.map(|what| Prompt::key(VK_F3, what)));
        first.append(&mut status.menu);
        first.extend(COMMON_COMMANDS.map(|(key, action)| Prompt::key(key, action)));
        let mut more = std::mem::take(&mut status.more);
        more.extend([Prompt::text("", STATISTICS), Prompt::text("", CHANGE_KEYS)]);
        let sound = if self.sound_is_on { "Turn the sound off" } else { "Turn the sound on" };
        more.extend((!status.bare).then(|| Prompt::key(SOUND_KEY, sound)));

        let (pages, keymap) = ([first, more], self.keymap::<G>());
        let line = |(name, action): (String, &str)| format!("{action:28}{name:>7}");
        let lines =
            |page: &Vec<_>| Vec::from_iter(page.iter().map(|each| line(keymap.label(each))));
        let shown = if self.replays_first_release() { 1 } else { pages.len() };
        let picked = ui::menu(pc, "Menu", &pages.each_ref().map(lines)[..shown], 0)?;
        let picked = picked.map(|(page, index)| &pages[page][index]);
        match picked.map(|prompt| prompt.action) {
            Some(STATISTICS) => self.show_statistics(pc, G::ABOUT.name)?,
            Some(CHANGE_KEYS) => self.change_keys::<G>(pc)?,
            _ => {}
        }
        self.redraw(pc, game);
        match picked.map_or(Event::Idle, Prompt::event) {
            Event::Key(SOUND_KEY) => self.toggle_sound(pc),
            Event::Key(key) => return self.key_event(pc, game, &status, key),
            event => return Ok(event),
        }
        Ok(Event::Idle)
    }
}
