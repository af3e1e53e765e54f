//! Move lists as text: `l`, `u`, `r` and `d` for steps, and capitals for those that push.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::line::lines;
use super::run_length;
use crate::games::sokoban::rules::{Direction, Move, Position, Score};

/// The most moves that run lengths may spell out. A list that is written in full has no limit but
/// that of its file, so that every save can be read.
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
    /// How many more followed the winning move.
    pub surplus: usize,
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
    play_letters(start, &letters(list, LONGEST.max(list.len()))?)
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
    let surplus = steps.len() - moves.len();
    Ok(MoveList { solves: wins && made == moves.len(), moves, made, surplus })
}

/// Plays the moves in a file, which may also hold boards, notes and other levels' moves.
///
/// Of several lists it takes the shortest that solves the level, or else the first that fits it.
/// Returns that, and how many lists there were.
pub fn import(start: &Position, text: &str) -> Result<(MoveList, usize)> {
    let mut lists = Lists::default();
    lines(text).for_each(|line| _ = lists.add(line));
    let mut lists = lists.finish();
    let count = lists.len();
    ensure!(!lists.is_empty(), "it holds no moves: no line of the letters l, u, r and d");
    ensure!(lists.len() <= MOST_LISTS, "it holds more lists than the limit of {MOST_LISTS}");
    // Blank lines may be inside one list. With nothing else in the file that is the likelier.
    let is_only_moves = lines(text).all(|line| line.chars().all(belongs_in_a_list));
    if count > 1 {
        lists.insert(if is_only_moves { 0 } else { count }, lists.concat());
    }
    let rank = |list: &Result<MoveList>| match list {
        Ok(list) if list.solves => (0, Score::of(&list.moves)),
        Ok(_) => (1, Score::default()),
        Err(_) => (2, Score::default()),
    };
    Ok((play_each(start, &lists).min_by_key(rank).context("it holds no moves")??, count))
}

/// The lists that solve the level.
pub fn solutions_among(start: &Position, lists: &[String]) -> Vec<Vec<Move>> {
    play_each(start, lists).flatten().filter(|list| list.solves).map(|list| list.moves).collect()
}

/// Plays each list, within one limit for what they spell out together.
fn play_each(start: &Position, lists: &[String]) -> impl Iterator<Item = Result<MoveList>> {
    let mut allowance = 2 * LONGEST;
    lists.iter().map(move |list| {
        let letters = letters(list, allowance.min(LONGEST).max(list.len()));
        allowance = allowance.saturating_sub(letters.as_ref().map_or(0, Vec::len));
        play_letters(start, &letters?)
    })
}

/// Gathers the lists of moves in a text, line by line.
#[derive(Default)]
pub struct Lists {
    lists: Vec<String>,
    /// The last line was moves, which the next may go on with.
    is_open: bool,
}

impl Lists {
    /// Says whether the line holds moves.
    pub fn add(&mut self, line: &str) -> bool {
        let (is_labelled, text) = match after_label(line) {
            Some(rest) => (true, rest.trim()),
            None => (false, line.trim()),
        };
        let goes_on = std::mem::take(&mut self.is_open) && !is_labelled;
        let Some(moves) = moves_in(text, goes_on) else { return false };
        // One more than the limit is enough to show that it was passed.
        let is_full = self.lists.len() > MOST_LISTS;
        match self.lists.last_mut().filter(|_| goes_on) {
            Some(list) => list.push_str(moves),
            None if is_full => return true,
            None => self.lists.push(moves.to_owned()),
        }
        self.is_open = true;
        true
    }

    pub fn is_empty(&self) -> bool {
        self.lists.is_empty()
    }

    pub fn finish(self) -> Vec<String> {
        self.lists
    }
}

/// Whether the line announces moves, as `Solution` and `Best Solution 12/3` do.
pub fn is_heading(line: &str) -> bool {
    let words = line.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
    let known = ["solution", "solutions", "moves", "snapshot", "save", "saved", "savegame"];
    words.take(3).any(|word| known.iter().any(|known| word.eq_ignore_ascii_case(known)))
}

/// Whether the text could be an ordinary word, with no capital but its first letter.
pub fn is_word(text: &str) -> bool {
    const LONGEST_WORD: usize = 9;
    let mut later_letters = text.chars().filter(|symbol| symbol.is_alphabetic()).skip(1);
    text.len() <= LONGEST_WORD && later_letters.all(char::is_lowercase)
}

/// What follows a label such as `Solution:`, `Level 3:` or `3.`, or the first three columns of
/// `vgahi solve`.
fn after_label(line: &str) -> Option<&str> {
    if let [_, "solved", _, moves] = line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        return Some(moves);
    }
    let (label, rest) = line.rsplit_once(':').or_else(|| line.split_once(". "))?;
    let number = label.trim().trim_start_matches("Level").trim_start_matches("level").trim();
    let is_numbered = number.parse::<usize>().is_ok() && !is_word(rest.trim());
    (is_numbered || line.contains(':') && is_heading(label)).then_some(rest)
}

/// The moves on a line, without any quotes around them or full stop or remark after them.
///
/// A word such as `Dull` before a remark is no moves, unless it `goes_on` with a list and the remark
/// is a score.
fn moves_in(line: &str, goes_on: bool) -> Option<&str> {
    let line = line.trim_start_matches(['"', '\'']);
    let mut breaks = line.match_indices(' ').map(|(at, _)| line.split_at(at));
    let first_break = breaks.find(|(_, rest)| is_remark(first_word(rest)));
    let moves = match first_break.filter(|(_, rest)| !is_nearly_moves(without_punctuation(rest))) {
        Some((moves, remark)) => {
            let is_last_line = goes_on && is_score(first_word(remark));
            // A number before the remark is part of it, as in `(10 moves)`.
            let moves = moves.trim_end_matches(|c: char| c.is_ascii_digit() || "( ".contains(c));
            (is_last_line || !is_word(first_word(moves))).then_some(moves)?
        }
        None => line,
    };
    Some(without_punctuation(moves)).filter(|moves| is_nearly_moves(moves))
}

/// Text with a few slips counts, so that they are reported and the list does not just end there.
/// Digits alone are no moves: they would be taken for a count.
fn is_nearly_moves(text: &str) -> bool {
    let strangers = text.chars().filter(|&c| !belongs_in_a_list(c) && !"[]{}".contains(c));
    let letters = count_letters(text);
    let allowed = if is_word(text) { 0 } else { letters / 4 };
    letters > 0 && strangers.take(allowed + 1).count() <= allowed
}

fn is_remark(word: &str) -> bool {
    is_score(word) || !word.chars().all(belongs_in_a_list) && 2 * count_letters(word) <= word.len()
}

fn count_letters(text: &str) -> usize {
    text.chars().filter(|symbol| "lurdLURD".contains(*symbol)).count()
}

/// `10/6`, `(10/6)` or `(10)`.
fn is_score(word: &str) -> bool {
    let is_number = |text: &str| text.parse::<usize>().is_ok();
    match word.trim_matches(['(', ')']).split_once('/') {
        Some((moves, pushes)) => is_number(moves) && is_number(pushes),
        None => word.strip_prefix('(').and_then(|it| it.strip_suffix(')')).is_some_and(is_number),
    }
}

/// What comes before the next space, after at most one.
fn first_word(text: &str) -> &str {
    let text = text.strip_prefix(' ').unwrap_or(text);
    without_punctuation(text.split(' ').next().unwrap_or_default())
}

fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(['.', ',', ';', '!', '"', '\'', ' '])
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
