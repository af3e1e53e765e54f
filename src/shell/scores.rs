//! Showing the score tables and the statistics.

use super::game::Game;
use super::{Flow, Shell};
use crate::prelude::*;
use crate::store::scores::{Entry, PLACES, Tally};
use crate::ui::{self, Dialog, HotKey, Ink, Rect};

const COLUMNS: usize = 74;
/// Its recordings close the table by clicking beside it.
const FIRST_RELEASE_COLUMNS: usize = 70;

const STATISTICS_NOTE: &str = "
A game counts once, when it first ends. A streak is the wins without help since the last loss.";

impl Shell {
    /// Shows the game's tables, beginning with the one that it plays for.
    pub fn scores<G: Game>(&mut self, pc: &mut Pc, game: &G) -> Flow {
        let mut tables = self.store.score_tables(G::ABOUT.name);
        let statistics = self.store.statistics(G::ABOUT.name);
        let own = game.status().table;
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
        let columns = if self.replays_first_release() { FIRST_RELEASE_COLUMNS } else { COLUMNS };
        Ok(Dialog::run(pc, "Scores", (columns, PLACES + 4), &keys, |pc, dialog| {
            loop {
                let (title, entries) = &tables[index];
                let heading =
                    if tables.len() > 1 { format!("◄  {title}  ►") } else { title.clone() };
                draw_table(pc, dialog.inside, &heading, entries, self.sitting.id);
                let summary = statistics.get(title).map(summary).unwrap_or_default();
                let line = dialog.inside.line(PLACES + 2).shifted(0, 2);
                ui::centered(pc, line, &summary, Ink(BLUE, LIGHTGRAY));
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

    /// Shows how many games of each variant were played and won.
    pub(super) fn show_statistics(&mut self, pc: &mut Pc, game: &str) -> Result<(), PowerOff> {
        let mut text = format!("# {:26}  Played   Won  Helped  Streak  Longest\n", "Game");
        let statistics = self.store.statistics(game);
        for (title, Tally { played, won, assisted, streak, longest_streak }) in &statistics {
            let title = ui::fit(title.rsplit(": ").next().unwrap_or(title), 26);
            text += &format!("{title}{played:8}{won:6}{assisted:8}{streak:8}{longest_streak:9}\n");
        }
        if statistics.is_empty() {
            text += "No game has been finished yet.\n";
        }
        ui::read_text(pc, "Statistics", &(text + STATISTICS_NOTE))
    }
}

fn summary(tally: &Tally) -> String {
    let Tally { played, won, streak, longest_streak, .. } = tally;
    match won {
        0 => format!("Played {played}"),
        _ => format!("Played {played} · won {won} · streak {streak} · longest {longest_streak}"),
    }
}

/// The lines of the game in hand, which has the id `own`, are picked out.
fn draw_table(pc: &mut Pc, area: Rect, heading: &str, entries: &[Entry], own: u32) {
    ui::fill(pc, area, LIGHTGRAY);
    ui::centered(pc, area.line(0).shifted(0, 4), heading, Ink(RED, LIGHTGRAY));
    let widest = |text: fn(&Entry) -> &str, most: usize| {
        entries.iter().map(|entry| ui::columns(text(entry))).max().unwrap_or(0).min(most)
    };
    let (names, results) = (widest(|e| &e.name, 14), widest(|e| &e.score.result, 12));
    for index in 0..PLACES {
        let entry = entries.get(index);
        let text = entry.map_or_else(String::new, |Entry { name, score, .. }| {
            let mark = if score.assisted { '*' } else { ' ' };
            format!("{}  {:>results$}{mark}  {}", ui::fit(name, names), score.result, score.detail)
        });
        let text = ui::fit(&format!("{:3}  {text}", index + 1), area.columns() - 12);
        let text = format!("{text} {} ", ui::fit(entry.map_or("", |entry| &entry.date), 10));
        let is_own = entry.is_some_and(|entry| entry.id == own);
        let line = area.line(index + 1).shifted(0, 10);
        ui::label(
            pc,
            line.left,
            line.top,
            &text,
            if is_own { Ink(WHITE, BLUE) } else { Ink(BLACK, CYAN) },
        );
    }
    let footnote = area.line(PLACES + 3).shifted(0, 3);
    ui::centered(
        pc,
        footnote,
        "* with a hint, a demo, an undo or a restart",
        Ink(DARKGRAY, LIGHTGRAY),
    );
}
