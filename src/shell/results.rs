//! The end of a game: its banner, the statistics, a line in the scores, and the player's name.

use super::game::Game;
use super::options::LONGEST_NAME;
use super::{Effect, Keyboard, Shell};
use crate::prelude::*;
use crate::store::Settings;
use crate::store::scores::{Entry, Score};
use crate::ui::{self, Field, Ink, Rect};

/// Opens the question for a name, while a result has none.
pub const SIGN_KEY: Key = VK_TAB;
/// Exists once the question has been put unasked, which is done only once.
const ASKED_FILE: &str = "name-asked";
/// The question waits until the hands have been still for this long, so that keys that were meant
/// for the game do not answer it.
const QUIET_MS: u64 = 1200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
    /// A draw, or the end of a game that cannot be won. It neither lengthens a streak nor ends one.
    Ended,
}

impl Outcome {
    /// Draws news of the end in `area`, which is 48 pixels high or more. A win is gold and has
    /// stars, and a loss is dark, so they differ in more than colour.
    pub fn draw_banner(self, pc: &mut Graphics, area: Rect, headline: &str, detail: &str) {
        let (ink, rim) = match self {
            Self::Won => (Ink(BLACK, YELLOW), WHITE),
            Self::Lost => (Ink(WHITE, BLACK), RED),
            Self::Ended => (Ink(WHITE, BLUE), WHITE),
        };
        ui::fill(pc, area.shifted(4, 4), BLACK);
        ui::fill(pc, area, ink.1);
        ui::bevel(pc, area, 2, rim, if self == Self::Won { RED } else { rim });
        let text = area.centered(area.width, 36);
        ui::big_text(pc, text.middle().0, text.top + 2, 2, ink.0, headline);
        ui::centered(pc, text.line(0).shifted(0, 20), detail, ink);
        let half_width = 8 * ui::columns(headline) as i32 + 16;
        if self == Self::Won && half_width + 12 <= area.width / 2 {
            for side in [-half_width, half_width] {
                draw_star(pc, text.middle().0 + side, text.top + 9);
            }
        }
    }
}

fn draw_star(pc: &mut Graphics, x: i32, y: i32) {
    #[rustfmt::skip]
    const CORNERS: [(i32, i32); 11] =
        [(0, -8), (2, -2), (8, -2), (3, 2), (5, 8), (0, 4), (-5, 8), (-3, 2), (-8, -2), (-2, -2), (0, -8)];
    pc.setcolor(RED);
    pc.setfillstyle(SOLID_FILL, RED);
    pc.fillpoly(&CORNERS.map(|(dx, dy)| (x + dx, y + dy)));
}

/// Lines in the scores that were won before the player had given a name.
pub struct Unsigned {
    /// The game's name, and the id of each line.
    lines: Vec<(&'static str, u32)>,
    /// The sitting that won the last of them.
    sitting: u32,
    /// When the last key or click came, if the question is still to be put unasked.
    quiet_since: Option<u64>,
}

impl Shell {
    /// Counts the game in the statistics, and plays its tune. However often an undo lets a game end
    /// again, only its first end counts.
    pub fn finish<G: Game>(&mut self, pc: &mut Pc, game: &G, outcome: Outcome) {
        if self.copy_keys.is_some() {
            return;
        }
        let status = game.status();
        if !status.bare {
            self.beep(pc, if outcome == Outcome::Won { Effect::Win } else { Effect::Loss });
        }
        if !std::mem::replace(&mut self.sitting.counted, true) {
            let assisted = self.is_assisted();
            self.store.count_game(G::ABOUT.name, &status.table, |tally| match outcome {
                Outcome::Won => tally.win(assisted),
                Outcome::Lost => tally.streak = 0,
                Outcome::Ended => {}
            });
        }
    }

    /// Enters a result in the game's table, says so if it won a place, and returns that place. The
    /// shell sets the score's `assisted`. The computer's results in a demo do not count.
    pub fn enter_score<G: Game>(&mut self, pc: &mut Pc, game: &G, score: Score) -> Option<usize> {
        if self.copy_keys.is_some() {
            return None;
        }
        let score = Score { assisted: self.is_assisted(), ..score };
        let (name, id) = (self.store.settings().name, self.sitting.number);
        let entry = Entry { name, id, date: self.today(pc), score };
        let earlier_id = std::mem::replace(&mut self.sitting.id, id);
        let place = self.store.add_score(G::ABOUT.name, &game.status().table, earlier_id, entry);
        self.keep(game);
        let place = place?;
        let praise = match place {
            1 => "That is the best result so far!".to_owned(),
            _ => format!("That takes place {place}."),
        };
        let signing = self.offer_signing(pc, G::ABOUT.name);
        let advice = if signing { "Tab signs it with your name." } else { "F7 shows the scores." };
        self.say(&format!("{praise} {advice}"));
        Some(place)
    }

    /// The date, as `2026-12-31`.
    pub fn today(&self, pc: &mut Pc) -> String {
        if self.replays_first_release() { String::new() } else { pc.observe(|_| (self.today)()) }
    }

    /// The name for a result that the game stores by itself. Call it before storing one: a player
    /// in a window who has given no name is asked for it, the first time.
    pub fn player_name<G: Game>(&mut self, pc: &mut Pc, game: &mut G) -> Result<String, PowerOff> {
        if self.offer_signing(pc, G::ABOUT.name) && self.will_ask_name() {
            self.cover(pc, game);
            self.ask_name(pc)?;
        }
        Ok(self.store.settings().name)
    }

    /// Notes a result of a player who has given no name, and says whether that is so. Only a person
    /// at a window is asked unprompted: a script's keys were written for the game.
    fn offer_signing(&mut self, pc: &mut Pc, game: &'static str) -> bool {
        if self.replays_first_release() || self.store.settings().name != Settings::default().name {
            return false;
        }
        let is_first = |_: &mut Pc| self.store.load::<bool>(ASKED_FILE).is_none();
        let asks = self.keyboard == Keyboard::Window && pc.observe(is_first);
        let mut lines = self.unsigned.take().map(|unsigned| unsigned.lines).unwrap_or_default();
        lines.push((game, self.sitting.id));
        let quiet_since = asks.then(|| pc.millis());
        self.unsigned = Some(Unsigned { lines, sitting: self.sitting.number, quiet_since });
        true
    }

    pub(super) fn offers_signing(&self) -> bool {
        self.unsigned.as_ref().is_some_and(|unsigned| unsigned.sitting == self.sitting.number)
    }

    pub(super) fn note_activity(&mut self, pc: &Pc) {
        if let Some(Unsigned { quiet_since: Some(since), .. }) = &mut self.unsigned {
            *since = pc.millis();
        }
    }

    pub(super) fn will_ask_name(&self) -> bool {
        self.unsigned.as_ref().is_some_and(|unsigned| unsigned.quiet_since.is_some())
    }

    pub(super) fn is_name_due(&self, pc: &Pc) -> bool {
        let since = self.unsigned.as_ref().and_then(|unsigned| unsigned.quiet_since);
        since.is_some_and(|since| pc.millis() >= since + QUIET_MS)
    }

    /// Asks for a name, and puts it to the results that have none.
    pub(super) fn ask_name(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let Some(unsigned) = &mut self.unsigned else { return Ok(()) };
        unsigned.quiet_since = None;
        self.store.save(ASKED_FILE, true);
        let mut fields = [Field::text("Your name", "", LONGEST_NAME)];
        if ui::form(pc, "Your result is in the scores", &mut fields, |_| Ok(()))? {
            self.set_name(fields[0].typed());
            self.say("");
        }
        Ok(())
    }

    pub(super) fn sign_results(&mut self, name: &str) {
        for (game, id) in self.unsigned.take().into_iter().flat_map(|unsigned| unsigned.lines) {
            self.store.sign_score(game, id, name);
        }
    }
}
