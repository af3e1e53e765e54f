//! Move lists as text: `l`, `u`, `r` and `d` for steps, and capitals for those that push.

use anyhow::{Result, anyhow, bail, ensure};

use super::rules::{Direction, Game, Move, Position};
use super::run_length;

/// The most moves in a list.
const LONGEST: usize = 10_000_000;

/// Stands between the moves that were made and those that were undone.
const BOOKMARK: char = '*';

pub fn write(moves: &[Move]) -> String {
    let letter = |step: &Move| if step.pushed { b"LURD" } else { b"lurd" }[step.direction as usize];
    moves.iter().map(|step| char::from(letter(step))).collect()
}

/// Writes a game so that [`play`] gives it back, with the moves that can be redone.
pub fn write_game(game: &Game) -> String {
    match game.undone() {
        [] => write(game.moves()),
        undone => format!("{}{BOOKMARK}{}", write(game.moves()), write(undone)),
    }
}

/// Plays a list from `start`. The board, not the letters' case, says which moves push.
///
/// Moves after the one that solves the level are dropped.
pub fn play(start: &Position, list: &str) -> Result<Game> {
    let mut game = Game::new(start.clone());
    let mut bookmark = None;
    for letter in letters(list)? {
        let Some(way) = b"lurd".iter().position(|known| known.eq_ignore_ascii_case(&letter)) else {
            bookmark = Some(game.score().moves);
            continue;
        };
        let (number, direction) = (game.score().moves + 1, Direction::ALL[way]);
        let legal = game.is_solved() || game.step(direction).is_some();
        ensure!(legal, "move {number} ({}) is blocked on this board", direction.name());
    }
    game.rewind(bookmark.unwrap_or(usize::MAX));
    Ok(game)
}

/// The list's letters and bookmark, without spaces and with its run lengths written out.
fn letters(list: &str) -> Result<Vec<u8>> {
    match list.chars().find(|&symbol| !belongs_in_a_list(symbol)) {
        Some('[' | ']') => bail!("the moves have a jump, which only a game of pulling allows"),
        Some('{' | '}') => bail!("the moves are for more than one man"),
        Some(symbol) => bail!("{symbol:?} is not a move"),
        None => {}
    }
    // A line break may fall inside a count, so the spaces go first.
    let packed = list.replace(char::is_whitespace, "");
    run_length::expand(packed.as_bytes(), LONGEST).map_err(|error| match error {
        run_length::Error::Malformed => anyhow!("a count or a bracket in the moves is misplaced"),
        run_length::Error::TooLong => anyhow!("there are more moves than the limit of {LONGEST}"),
    })
}

fn belongs_in_a_list(symbol: char) -> bool {
    "lurdLURD0123456789()".contains(symbol) || symbol == BOOKMARK || symbol.is_whitespace()
}
