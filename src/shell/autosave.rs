//! Saving games: which one starts, when it is saved, and what becomes of the one that it replaces.

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::game::Game;
use super::{Exit, Flow, Shell};
use crate::Pc;
use crate::store::Store;
use crate::store::saves::Saved;
use crate::ui;

/// Under a second, which is the most that a kill may lose.
const TICKS_BETWEEN_SAVES: u64 = 15;

/// A write that waits for the next save.
type Deferred = Box<dyn FnOnce(&mut Store)>;

/// What the shell knows of the game in hand.
pub struct Sitting {
    /// What it last read from its slot, or wrote there.
    stored: Option<Saved>,
    /// A new game has yet to clear its slot of the one before it.
    must_write: bool,
    /// The id of its lines in the scores. Neither this nor `number` ever reaches the screen, so they
    /// need not follow from the seed.
    pub id: u32,
    /// Tells this sitting from any other at the same game, as in another window.
    pub number: u32,
    /// The player has had help, so a result is marked in the scores.
    assisted: bool,
    /// It is in the statistics already.
    pub counted: bool,
    deferred: Option<Deferred>,
    saved_at: u64,
}

impl Sitting {
    /// For a new game.
    pub fn new() -> Self {
        let number = rand::random();
        Self {
            stored: None,
            must_write: true,
            id: number,
            number,
            assisted: false,
            counted: false,
            deferred: None,
            saved_at: 0,
        }
    }

    fn resuming(saved: &Saved) -> Self {
        let (assisted, counted) = (saved.game["assisted"] == true, saved.game["counted"] == true);
        Self { id: saved.id, assisted, counted, ..Self::new() }
    }

    fn saved<G: Game>(&self, game: &G) -> Option<Saved> {
        let (summary, save) = game.save()?;
        let mut fields = serde_json::to_value(save).expect("a save is plain data");
        fields["assisted"] = self.assisted.into();
        if self.counted {
            fields["counted"] = true.into();
        }
        Some(Saved { slot: game.slot(), summary, id: self.id, sitting: self.number, game: fields })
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
        let mut slots = self.store.unfinished_slots(G::ABOUT.name);
        slots.retain(|slot| !G::ABOUT.other_slots.contains(&slot.as_str()));
        self.first_unfinished(&slots, fresh)
    }

    /// The slot that [`resume`](Self::resume) would try first, for a game that is of several types.
    pub fn last_slot(&mut self, name: &str) -> Option<String> {
        self.store.unfinished_slots(name).into_iter().next().filter(|_| !self.new_game)
    }

    /// Goes over to the variant of `fresh`, and to its unfinished game if it has one. `game` stays in
    /// its own slot. The screen is drawn afresh before the next event.
    pub fn switch<G: Game>(&mut self, game: &mut G, fresh: G) {
        self.keep(game);
        *game = self.start(fresh);
        self.frame.stale = true;
    }

    /// Puts `new` in the place of `game`. An unfinished game that loses its slot by this can be brought
    /// back with F8. The screen is drawn afresh before the next event.
    pub fn replace<G: Game>(&mut self, game: &mut G, new: G) {
        self.keep(game);
        if self.sitting.stored.is_some() && game.slot() == new.slot() {
            self.say("F8 brings back the game that this one replaced.");
        }
        (*game, self.sitting) = (new, Sitting::new());
        self.frame.stale = true;
        self.keep(game);
    }

    /// Notes that the player has had help: an undo or a restart, where that is cheating. The shell
    /// does it for a hint and a demo. The mark is saved with the game.
    pub fn mark_assisted(&mut self) {
        self.sitting.assisted |= self.copy_keys.is_none();
    }

    pub fn is_assisted(&self) -> bool {
        self.sitting.assisted
    }

    /// Has `write` called when the game is next saved, in place of any that still waits. It is for
    /// what changes with nearly every move, such as a best score.
    pub fn with_next_save(&mut self, write: impl FnOnce(&mut Store) + 'static) {
        self.sitting.deferred = Some(Box::new(write));
    }

    /// Saves the game if it has changed, or empties its slot if it is over.
    pub fn keep<G: Game>(&mut self, game: &G) {
        if self.copy_keys.is_some() {
            return;
        }
        self.store.retry();
        if let Some(write) = self.sitting.deferred.take() {
            write(&mut self.store);
        }
        let new = self.sitting.saved(game);
        let stored = self.sitting.stored.as_ref();
        let changed = new.as_ref().map(|saved| (saved.id, &saved.game))
            != stored.map(|saved| (saved.id, &saved.game));
        if std::mem::take(&mut self.sitting.must_write) || changed {
            self.store.write_slot(G::ABOUT.name, &game.slot(), stored, new.as_ref());
            self.sitting.stored = new;
        }
    }

    pub(super) fn keep_now_and_then<G: Game>(&mut self, pc: &Pc, game: &G) {
        if pc.ticks() >= self.sitting.saved_at + TICKS_BETWEEN_SAVES {
            self.sitting.saved_at = pc.ticks();
            self.keep(game);
        }
    }

    /// What F8 does: lists the other unfinished games and the replaced ones, and takes one up.
    pub(super) fn bring_back<G: Game>(&mut self, pc: &mut Pc, game: &mut G) -> Flow {
        const TITLE: &str = "Bring back a game";
        let replaced = self.store.replaced(G::ABOUT.name);
        let slots = self
            .store
            .unfinished_slots(G::ABOUT.name)
            .into_iter()
            .filter(|slot| *slot != game.slot());
        let waiting: Vec<Saved> = slots
            .filter_map(|slot| Some(self.store.load_slot(G::ABOUT.name, &slot, |_| Ok(()))?.1))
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
        let was_replaced = index < replaced.len();
        if G::ABOUT.other_slots.contains(&saved.slot.as_str()) {
            if was_replaced {
                self.store.write_slot(G::ABOUT.name, &saved.slot, None, Some(saved));
                self.store.forget_replaced(G::ABOUT.name, saved);
            }
            return Err(Exit::Switch(saved.slot.clone()));
        }
        match restore(game, saved) {
            Ok(restored) if was_replaced => {
                (*game, self.sitting) = (restored, Sitting::resuming(saved));
                self.keep(game);
                self.store.forget_replaced(G::ABOUT.name, saved);
            }
            Ok(restored) => *game = self.take_up(restored, saved.clone()),
            Err(error) => {
                return Ok(ui::tell(pc, TITLE, &format!("That game is damaged: {error:#}."))?);
            }
        }
        Err(Exit::Replaced)
    }

    fn first_unfinished<G: Game>(&mut self, slots: &[String], fresh: G) -> G {
        self.sitting = Sitting::new();
        if std::mem::take(&mut self.new_game) {
            return fresh;
        }
        let load = |slot: &String| {
            self.store.load_slot(G::ABOUT.name, slot, |saved| restore(&fresh, saved))
        };
        slots.iter().find_map(load).map_or(fresh, |(game, saved)| self.take_up(game, saved))
    }

    /// Goes on with a game that is in its slot.
    fn take_up<G: Game>(&mut self, game: G, saved: Saved) -> G {
        self.sitting = Sitting::resuming(&saved);
        self.sitting.stored = Some(saved);
        game
    }
}
