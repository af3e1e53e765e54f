//! Move lists as text: `l`, `u`, `r` and `d` for steps, and capitals for those that push.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::collection::lines;
use super::rules::{Direction, Game, Move, Position, Score};
use super::run_length;

/// The most moves in a list.
const LONGEST: usize = 10_000_000;
/// The most lists in a file.
const MOST_LISTS: usize = 20_000;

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
    play_letters(start, &letters(list, LONGEST)?)
}

fn play_letters(start: &Position, letters: &[u8]) -> Result<Game> {
    let mut game = Game::new(start.clone());
    let mut bookmark = None;
    for letter in letters {
        let Some(way) = b"lurd".iter().position(|known| known.eq_ignore_ascii_case(letter)) else {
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

/// Plays the moves in a file, which may also hold boards, notes and other levels' moves.
///
/// Of several lists it takes the shortest that solves the level, or else the first that fits it.
pub fn import(start: &Position, text: &str) -> Result<Game> {
    let mut lists = lists_in(text);
    ensure!(!lists.is_empty(), "it holds no moves: no line of the letters l, u, r and d");
    ensure!(lists.len() <= MOST_LISTS, "it holds more lists than the limit of {MOST_LISTS}");
    if lists.len() > 1 && lines(text).all(|line| line.chars().all(belongs_in_a_list)) {
        // With nothing else in the file, the blank lines may be inside one list.
        lists.insert(0, lists.concat());
    }
    let mut allowance = 2 * LONGEST;
    let games = lists.iter().map(|list| {
        let letters = letters(list, allowance.min(LONGEST));
        allowance -= letters.as_ref().map_or(0, Vec::len);
        play_letters(start, &letters?)
    });
    let rank = |game: &Result<Game>| match game {
        Ok(game) if game.is_solved() => (0, game.score()),
        Ok(_) => (1, Score::default()),
        Err(_) => (2, Score::default()),
    };
    games.min_by_key(rank).context("it holds no moves")?
}

/// Each run of lines that hold nothing but moves, perhaps after a label such as `Solution:`.
fn lists_in(text: &str) -> Vec<String> {
    let is_moves = |line: &str| line.chars().all(|c| belongs_in_a_list(c) || "[]{}".contains(c));
    let mut lists = vec![String::new()];
    for line in lines(text).map(str::trim) {
        let label = line.split_once(':').filter(|(label, _)| {
            ["solution", "moves", "snapshot", "save"]
                .iter()
                .any(|word| label.to_lowercase().contains(word))
        });
        let moves = label.map_or(line, |(_, moves)| moves);
        if label.is_some() || moves.is_empty() || !is_moves(moves) {
            lists.pop_if(|list| !list.contains(char::is_alphabetic));
            lists.push(String::new());
        }
        if let Some(list) = lists.last_mut().filter(|_| is_moves(moves)) {
            list.push_str(moves);
        }
    }
    lists.pop_if(|list| !list.contains(char::is_alphabetic));
    lists
}

/// The list's letters and bookmark, without spaces and with its run lengths written out.
fn letters(list: &str, limit: usize) -> Result<Vec<u8>> {
    match list.chars().find(|&symbol| !belongs_in_a_list(symbol)) {
        Some('[' | ']') => bail!("the moves have a jump, which only a game of pulling allows"),
        Some('{' | '}') => bail!("the moves are for more than one man"),
        Some(symbol) => bail!("{symbol:?} is not a move"),
        None => {}
    }
    // A line break may fall inside a count, so the spaces go first.
    let packed = list.replace(char::is_whitespace, "");
    run_length::expand(packed.as_bytes(), limit).map_err(|error| match error {
        run_length::Error::Malformed => anyhow!("a count or a bracket in the moves is misplaced"),
        run_length::Error::TooLong => anyhow!("there are more moves than the limit of {LONGEST}"),
    })
}

fn belongs_in_a_list(symbol: char) -> bool {
    "lurdLURD0123456789()".contains(symbol) || symbol == BOOKMARK || symbol.is_whitespace()
}
