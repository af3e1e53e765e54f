//! Move lists as text: `l`, `u`, `r` and `d` for steps, and capitals for those that push.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::run_length;
use super::text::lines;
use crate::games::sokoban::rules::{Direction, Move, Position, Score};

/// The most moves in a list.
const LONGEST: usize = 10_000_000;
/// The most lists in a file.
const MOST_LISTS: usize = 20_000;

/// Stands between the moves that were made and those that were undone.
const BOOKMARK: char = '*';

/// Moves that are legal on the board that they were read for.
#[derive(Debug)]
pub struct MoveList {
    pub moves: Vec<Move>,
    /// How many come before the bookmark. The rest were undone.
    pub made: usize,
    pub solves: bool,
}

pub fn write(moves: &[Move]) -> String {
    let letter = |step: &Move| if step.pushed { b"LURD" } else { b"lurd" }[step.direction as usize];
    moves.iter().map(|step| char::from(letter(step))).collect()
}

/// Writes a game so that [`play`] gives it back, with the moves that can be redone.
pub fn write_game(made: &[Move], undone: &[Move]) -> String {
    match undone {
        [] => write(made),
        _ => format!("{}{BOOKMARK}{}", write(made), write(undone)),
    }
}

/// Plays a list from `start`. The board, not the letters' case, says which moves push.
///
/// Moves after the one that solves the level are dropped.
pub fn play(start: &Position, list: &str) -> Result<MoveList> {
    play_letters(start, &letters(list, LONGEST)?)
}

fn play_letters(start: &Position, letters: &[u8]) -> Result<MoveList> {
    let way = |letter: &u8| b"lurd".iter().position(|known| known.eq_ignore_ascii_case(letter));
    let steps: Vec<_> = letters.iter().filter_map(way).map(|way| Direction::ALL[way]).collect();
    let mut end = start.clone();
    let moves = end.play(steps.iter().copied());
    let wins = moves.last().is_some_and(|&last| end.is_won_by(last));
    if let Some(blocked) = steps.get(moves.len()).filter(|_| !wins) {
        bail!("move {} ({}) is blocked on this board", moves.len() + 1, blocked.name());
    }
    let undone = letters.iter().rev().position(|&letter| letter == BOOKMARK as u8).unwrap_or(0);
    let made = moves.len().min(steps.len() - undone);
    Ok(MoveList { solves: wins && made == moves.len(), moves, made })
}

/// Plays the moves in a file, which may also hold boards, notes and other levels' moves.
///
/// Of several lists it takes the shortest that solves the level, or else the first that fits it.
pub fn import(start: &Position, text: &str) -> Result<MoveList> {
    let mut lists = lists_in(text);
    ensure!(!lists.is_empty(), "it holds no moves: no line of the letters l, u, r and d");
    ensure!(lists.len() <= MOST_LISTS, "it holds more lists than the limit of {MOST_LISTS}");
    if lists.len() > 1 && lines(text).all(|line| line.chars().all(belongs_in_a_list)) {
        // With nothing else in the file, the blank lines may be inside one list.
        lists.insert(0, lists.concat());
    }
    let mut allowance = 2 * LONGEST;
    let played = lists.iter().map(|list| {
        let letters = letters(list, allowance.min(LONGEST));
        allowance -= letters.as_ref().map_or(0, Vec::len);
        play_letters(start, &letters?)
    });
    let rank = |list: &Result<MoveList>| match list {
        Ok(list) if list.solves => (0, Score::of(&list.moves)),
        Ok(_) => (1, Score::default()),
        Err(_) => (2, Score::default()),
    };
    played.min_by_key(rank).context("it holds no moves")?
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
