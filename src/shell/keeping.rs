//! Keeping games: which one starts, when it is saved, and what becomes of the one that it replaces.

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::{Flow, Game, Shell};
use crate::Pc;
use crate::store::saves::Saved;
use crate::ui;

/// Under a second, which is the most that a kill may lose.
const TICKS_BETWEEN_SAVES: u64 = 15;

/// How the game in hand stands with the data folder.
pub struct Keeping {
    /// What it last read from its slot, or wrote there.
    stored: Option<Saved>,
    /// A new game has yet to clear its slot of the one before it.
    must_write: bool,
    /// Neither of these ever reaches the screen, so they need not follow from the seed.
    pub id: u32,
    sitting: u32,
    last_look: u64,
}

impl Keeping {
    /// For a new game.
    pub fn new() -> Self {
        Self {
            stored: None,
            must_write: true,
            id: rand::random(),
            sitting: rand::random(),
            last_look: 0,
        }
    }
}

fn restore<G: Game>(like: &G, saved: &Saved) -> Result<G> {
    let game = like.restore(G::Save::deserialize(&saved.game)?)?;
    ensure!(game.slot() == saved.slot, "it is a game of another variant");
    Ok(game)
}

impl Shell {
    /// The game to begin with when the command line names a variant: the unfinished one in its slot,
    /// unless there is none or `--seed` asks for `fresh`.
    pub fn start<G: Game>(&mut self, fresh: G) -> G {
        self.first_unfinished(&[fresh.slot()], fresh)
    }

    /// The game to begin with when it does not: as [`start`](Self::start), but from any slot, the one
    /// that was last played first.
    pub fn resume<G: Game>(&mut self, fresh: G) -> G {
        let slots = self.store.unfinished_slots(G::NAME);
        self.first_unfinished(&slots, fresh)
    }

    /// Goes over to the variant of `fresh`, and to its unfinished game if it has one. `game` stays in
    /// its own slot. The caller redraws.
    pub fn switch<G: Game>(&mut self, game: &mut G, fresh: G) {
        self.keep(game);
        *game = self.start(fresh);
    }

    /// Puts `new` in the place of `game`. An unfinished game that loses its slot by this can be brought
    /// back with F8. The caller redraws.
    pub fn replace<G: Game>(&mut self, game: &mut G, new: G) {
        self.keep(game);
        if game.summary().is_some() && game.slot() == new.slot() {
            self.say("F8 brings back the game that this one replaced.");
        }
        *game = new;
        self.keeping = Keeping::new();
        self.keep(game);
    }

    /// What F2 does.
    pub fn new_game<G: Game>(&mut self, pc: &mut Pc, game: &mut G) {
        let new = game.another(self.next_seed());
        self.replace(game, new);
        self.redraw(pc, game);
    }

    /// Saves the game if it has changed, or empties its slot if it is over.
    pub fn keep<G: Game>(&mut self, game: &G) {
        if self.in_demo {
            return;
        }
        let Keeping { id, sitting, .. } = self.keeping;
        let new = game.summary().map(|summary| {
            let save = serde_json::to_value(game.save()).expect("a save is plain data");
            Saved { slot: game.slot(), summary, id, sitting, game: save }
        });
        let stored = self.keeping.stored.as_ref();
        let changed = new.as_ref().map(|saved| &saved.game) != stored.map(|saved| &saved.game);
        if std::mem::take(&mut self.keeping.must_write) || changed {
            self.store.write_slot(G::NAME, &game.slot(), stored, new.as_ref());
            self.keeping.stored = new;
        }
    }

    pub(super) fn keep_now_and_then<G: Game>(&mut self, pc: &Pc, game: &G) {
        if pc.ticks() >= self.keeping.last_look + TICKS_BETWEEN_SAVES {
            self.keeping.last_look = pc.ticks();
            self.keep(game);
        }
    }

    /// What F8 does: lists the other unfinished games and the replaced ones, and takes one up.
    pub(super) fn bring_back<G: Game>(&mut self, pc: &mut Pc, game: &mut G) -> Flow {
        const TITLE: &str = "Bring back a game";
        let replaced = self.store.replaced(G::NAME);
        let slots =
            self.store.unfinished_slots(G::NAME).into_iter().filter(|slot| *slot != game.slot());
        let waiting: Vec<Saved> = slots
            .filter_map(|slot| Some(self.store.load_slot(G::NAME, &slot, |_| Ok(()))?.1))
            .collect();
        let all: Vec<&Saved> = replaced.iter().chain(&waiting).collect();
        if all.is_empty() {
            self.say("There is no other unfinished game.");
            return Ok(());
        }
        let line = |(index, saved): (usize, &&Saved)| match index {
            _ if index >= replaced.len() => saved.summary.clone(),
            0 => format!("{} (replaced last)", saved.summary),
            _ => format!("{} (replaced {} games ago)", saved.summary, index + 1),
        };
        let lines: Vec<String> = all.iter().enumerate().map(line).collect();
        let Some(index) = ui::choose(pc, TITLE, &lines)? else { return Ok(()) };
        let saved = all[index];
        match restore(game, saved) {
            Ok(restored) if index < replaced.len() => {
                *game = restored;
                self.keeping = Keeping { id: saved.id, ..Keeping::new() };
                self.keep(game);
                self.store.forget_replaced(G::NAME, saved);
            }
            Ok(restored) => *game = self.take_up(restored, saved.clone()),
            Err(error) => ui::tell(pc, TITLE, &format!("That game is damaged: {error:#}."))?,
        }
        Ok(())
    }

    fn first_unfinished<G: Game>(&mut self, slots: &[String], fresh: G) -> G {
        self.keeping = Keeping::new();
        if std::mem::take(&mut self.new_game) {
            return fresh;
        }
        let load =
            |slot: &String| self.store.load_slot(G::NAME, slot, |saved| restore(&fresh, saved));
        slots.iter().find_map(load).map_or(fresh, |(game, saved)| self.take_up(game, saved))
    }

    /// Goes on with a game that is in its slot.
    fn take_up<G: Game>(&mut self, game: G, saved: Saved) -> G {
        self.keeping = Keeping { id: saved.id, stored: Some(saved), ..Keeping::new() };
        game
    }
}
