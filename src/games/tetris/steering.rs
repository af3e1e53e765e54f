//! The keys that take a piece where the computer, or the mouse, wants it, under either set of rules.

use super::player::{self, Cells, Well};
use crate::bios::{Key, VK_LEFT, VK_RIGHT, VK_UP};

/// A game's rules, as far as steering needs them. Cells count from 0 at the top left of the well.
pub trait Steerable: Clone {
    fn shift(&mut self, columns: i32) -> bool;
    fn turn(&mut self) -> bool;
    fn cells(&self) -> Cells;
    /// Where the piece would come to rest if it fell straight down.
    fn landing(&self) -> Cells;
    fn well(&self) -> Well;
    /// The next piece, as one of its indices in `SHAPES`.
    fn preview(&self) -> usize;
}

pub struct Plan {
    /// The key to press now; `None` once the piece only has to fall.
    pub first_key: Option<Key>,
    pub landing: Cells,
    reason: &'static str,
}

/// Tries the keys on copies of the game to find every place that the piece can reach, nearest first,
/// and has the player pick one.
pub fn plan<G: Steerable>(game: &G) -> Option<Plan> {
    let mut reached = vec![(game.clone(), None)];
    let mut tried = 0;
    while let Some((from, first_key)) = reached.get(tried).cloned() {
        tried += 1;
        for key in [VK_UP, VK_LEFT, VK_RIGHT] {
            let mut to = from.clone();
            let moved = if key == VK_UP {
                to.turn()
            } else {
                to.shift(if key == VK_LEFT { -1 } else { 1 })
            };
            if moved && reached.iter().all(|(known, _)| known.cells() != to.cells()) {
                reached.push((to, first_key.or(Some(key))));
            }
        }
    }
    let landings: Vec<Cells> = reached.iter().map(|(game, _)| game.landing()).collect();
    let choice = player::choose(&game.well(), &landings, Some(game.preview()))?;
    let (first_key, landing) = (reached[choice.index].1, landings[choice.index]);
    Some(Plan { first_key, landing, reason: choice.reason })
}

pub fn explain(plan: &Plan) -> String {
    format!("Land the piece on the marked cells. This {}.", plan.reason)
}

/// The presses that bring the piece over `column`; none if it is there already.
pub fn keys_toward(cells: Cells, column: i32) -> Vec<Key> {
    let gap = cells.iter().map(|&(x, _)| column - x).min_by_key(|gap| gap.abs()).unwrap_or(0);
    vec![if gap < 0 { VK_LEFT } else { VK_RIGHT }; gap.unsigned_abs() as usize]
}
