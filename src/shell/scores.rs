//! Entering a result, and showing the score tables.

use super::{Flow, Game, Shell};
use crate::prelude::*;
use crate::store::scores::{Entry, PLACES, Score};
use crate::ui::{self, Dialog, HotKey, Ink, Rect};

const COLUMNS: usize = 70;

impl Shell {
    /// Enters a result in the game's table, says so if it won a place, and returns that place. The
    /// computer's results in a demo do not count.
    pub fn record<G: Game>(&mut self, game: &G, score: Score) -> Option<usize> {
        if self.in_demo {
            return None;
        }
        let place = self.store.add_score(G::NAME, &game.score_table(), self.keeping.id, score);
        self.keep(game);
        match place? {
            1 => self.say("That is the best result so far! F7 shows the scores."),
            place => self.say(&format!("That takes place {place}. F7 shows the scores.")),
        }
        place
    }

    /// Shows the game's tables, beginning with the one that it plays for and picking out `place`.
    pub fn show_scores<G: Game>(&mut self, pc: &mut Pc, game: &G, place: Option<usize>) -> Flow {
        let mut tables = self.store.score_tables(G::NAME);
        let own = game.score_table();
        tables.entry(own.clone()).or_default();
        let tables = Vec::from_iter(tables);
        let mut index = tables.iter().position(|(title, _)| *title == own).unwrap_or(0);
        let mut keys = vec![HotKey::new(VK_ESC, "Esc", "Close")];
        if tables.len() > 1 {
            keys.extend([
                HotKey::new(VK_LEFT, "←", "Previous"),
                HotKey::new(VK_RIGHT, "→", "Next table"),
            ]);
        }
        Ok(Dialog::run(pc, "Scores", (COLUMNS, PLACES + 4), &keys, |pc, dialog| {
            loop {
                let (title, entries) = &tables[index];
                let heading =
                    if tables.len() > 1 { format!("◄  {title}  ►") } else { title.clone() };
                draw_table(pc, dialog.inside, &heading, entries, place.filter(|_| *title == own));
                let back = match dialog.read_or_give_way(pc)? {
                    Input::Key(VK_ESC | VK_ENTER | VK_SPACE) => return Ok(()),
                    Input::Key(key @ (VK_LEFT | VK_RIGHT | VK_TAB)) => key == VK_LEFT,
                    Input::Press(Button::Left, x, _) => x < dialog.inside.middle().0,
                    _ => continue,
                };
                index = (index + if back { tables.len() - 1 } else { 1 }) % tables.len();
            }
        })?)
    }
}

fn draw_table(pc: &mut Pc, area: Rect, heading: &str, entries: &[Entry], picked: Option<usize>) {
    ui::fill(pc, area, LIGHTGRAY);
    ui::centered(pc, area.line(0).shifted(0, 6), heading, Ink(RED, LIGHTGRAY));
    for place in 1..=PLACES {
        let text =
            entries.get(place - 1).map_or_else(String::new, |Entry { name, score, .. }| {
                let mark = if score.assisted { '*' } else { ' ' };
                format!("{} {:>12}{mark}  {}", ui::fit(name, 14), score.result, score.detail)
            });
        let ink = if picked == Some(place) { Ink(WHITE, BLUE) } else { Ink(BLACK, CYAN) };
        let line = area.line(place + 1);
        ui::label(pc, line.left, line.top, &ui::fit(&format!("{place:3}  {text}"), COLUMNS), ink);
    }
    let footnote = area.line(PLACES + 2).shifted(0, 10);
    ui::centered(
        pc,
        footnote,
        "* with a hint, a demo, an undo or a restart",
        Ink(DARKGRAY, LIGHTGRAY),
    );
}
