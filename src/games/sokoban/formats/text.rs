//! The text formats (.xsb, .sok, .txt): boards, with notes around them.

use std::mem;

use anyhow::{Result, ensure};

use super::board::{self, Board, Cause, LONGEST_SIDE};
use super::collection::{Collection, LARGEST_FILE, check_level_count};
use super::notes::{self, Notes};
use super::run_length;
use crate::files::MB;

/// The most that one line may spell out: a whole board, with a `|` after each row.
const LONGEST_LINE: usize = (LONGEST_SIDE + 1) * LONGEST_SIDE;

pub fn parse(text: &str) -> Result<Collection> {
    let mut reader = Reader::default();
    let mut lines = lines(text).zip(1..);
    while let Some((line, number)) = lines.next() {
        reader.read(line, number)?;
        if has_key(line, "comment") {
            // What looks like a board or a title inside a comment is neither.
            let keyed = |&(line, _): &(&str, usize)| {
                has_key(line, "comment") || has_key(line, "comment-end")
            };
            let mut ahead = lines.clone();
            if ahead.find(keyed).is_some_and(|(line, _)| has_key(line, "comment-end")) {
                lines = ahead;
            }
        }
    }
    reader.finish()
}

/// The lines of a text, whichever system's line ends it has.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    const DOS_END_OF_FILE: char = '\x1a';
    let text = text.trim_end_matches(DOS_END_OF_FILE);
    // Joining two files leaves the second's byte-order mark at the start of a line.
    text.split('\n')
        .flat_map(|line| line.trim_start_matches('\u{feff}').trim_end_matches('\r').split('\r'))
}

fn has_key(line: &str, wanted: &str) -> bool {
    notes::property(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case(wanted))
}

enum Line {
    /// One or more rows in the usual spelling, with `|` between them.
    Rows(Vec<u8>),
    /// Has walls at both ends, but something else is wrong with it.
    Garbled(Cause),
    /// Floor alone: an empty row inside a board, or a rule between two.
    Floor,
    Note,
}

fn classify(line: &str) -> Line {
    let line = line.trim_start_matches('\t').trim_end();
    let is_syntax = |symbol: char| symbol.is_ascii_digit() || "()|".contains(symbol);
    let to_usual =
        |symbol| board::square(symbol).or(is_syntax(symbol).then_some(symbol as u8)).ok_or(symbol);
    let garbled = |cause| match line.trim_start_matches([' ', '-', '_']).starts_with('#')
        && line.ends_with('#')
    {
        true => Line::Garbled(cause),
        false => Line::Note,
    };
    let usual: Vec<u8> = match line.chars().map(to_usual).collect() {
        Ok(usual) => usual,
        Err(symbol) => return garbled(Cause::NotASquare(symbol)),
    };
    match usual.iter().find(|symbol| b"#.$*@+".contains(symbol)) {
        None if line.ends_with(['-', '_']) => return Line::Floor,
        // A lone `B` is the title of the level after `A`.
        Some(b'#' | b'*') if line.trim_start() != "B" => {}
        _ => return Line::Note,
    }
    match run_length::expand(&usual, LONGEST_LINE) {
        Ok(rows) => Line::Rows(rows),
        Err(run_length::Error::TooLong) => Line::Garbled(Cause::TooLarge),
        Err(run_length::Error::Malformed) => garbled(Cause::BadRunLength),
    }
}

/// Rows on neighbouring lines: most often a whole board.
struct Block {
    board: Board,
    last_line: usize,
}

#[derive(Default)]
struct Reader<'a> {
    boards: Vec<Board>,
    /// The notes above each of `boards`.
    notes: Vec<Notes<'a>>,
    /// The notes since the last of them.
    latest_notes: Notes<'a>,
    /// The rows being read.
    block: Option<Block>,
    /// The rows above a doubtful line. Those below will show whether the board goes on.
    held: Option<Block>,
    /// The doubtful lines, read as rows.
    joint: Option<Board>,
    /// The last line of the block before, and whether that block became a level.
    previous: Option<(usize, bool)>,
    squares: usize,
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a str, number: usize) -> Result<()> {
        match classify(line) {
            Line::Rows(rows) => self.add_rows(&rows, number),
            Line::Garbled(Cause::TooLarge) => {
                self.count_squares(LONGEST_LINE)?;
                self.block_at(number).spoil(number, Cause::TooLarge);
                Ok(())
            }
            Line::Garbled(cause) => self.add_doubtful(line, number, Some(cause)),
            Line::Floor => self.add_doubtful(line, number, None),
            Line::Note => self.add_note(line),
        }
    }

    fn add_note(&mut self, line: &'a str) -> Result<()> {
        self.end_block()?;
        self.joint = None;
        if let Some(held) = self.held.take() {
            self.accept(held)?;
        }
        self.latest_notes.add(line);
        Ok(())
    }

    fn add_rows(&mut self, rows: &[u8], number: usize) -> Result<()> {
        self.count_squares(rows.len())?;
        let is_whole_board = rows.contains(&b'|') && rows.iter().any(|at| b"@+".contains(at));
        if is_whole_board && self.block.as_ref().is_some_and(|block| block.board.has_man()) {
            self.add_note("")?;
        }
        let board = self.block_at(number);
        rows.strip_suffix(b"|")
            .unwrap_or(rows)
            .split(|&at| at == b'|')
            .for_each(|row| board.add_row(row));
        Ok(())
    }

    fn add_doubtful(&mut self, line: &'a str, number: usize, cause: Option<Cause>) -> Result<()> {
        self.end_block()?;
        if self.held.is_none() {
            return self.add_note(line);
        }
        let joint = self.joint.get_or_insert_with(|| Board::new(number));
        let squares = line
            .chars()
            .map(|symbol| board::square(symbol).filter(|_| symbol.is_ascii_punctuation()));
        joint.add_row(&squares.map(|square| square.unwrap_or(b' ')).collect::<Vec<_>>());
        if let Some(cause) = cause {
            joint.spoil(number, cause);
        }
        Ok(())
    }

    fn block_at(&mut self, number: usize) -> &mut Board {
        let block = self
            .block
            .get_or_insert_with(|| Block { board: Board::new(number), last_line: number });
        block.last_line = number;
        &mut block.board
    }

    /// Joins the rows just read to those that are held, unless each part has its own man.
    fn end_block(&mut self) -> Result<()> {
        let Some(block) = self.block.take() else { return Ok(()) };
        match (&mut self.held, self.joint.take()) {
            (Some(held), Some(joint)) if !(held.board.has_man() && block.board.has_man()) => {
                held.board.append(&joint);
                held.board.append(&block.board);
                held.last_line = block.last_line;
                Ok(())
            }
            _ => self.held.replace(block).map_or(Ok(()), |held| self.accept(held)),
        }
    }

    /// Makes a level of a finished block, if it was meant as one.
    fn accept(&mut self, Block { mut board, last_line }: Block) -> Result<()> {
        let is_level = board.is_level();
        // A stray line leaves two halves, and the half with the man would pass for an open level.
        if let Some((end_above, level_above)) = self.previous
            && board.first_line() == end_above + 2
        {
            let above = self.boards.last_mut().filter(|_| level_above);
            match above.filter(|above| above.has_man()) {
                Some(above) if !board.has_man() && above.is_open() => {
                    above.spoil(end_above + 1, Cause::Parted)
                }
                None if board.is_open() => board.spoil(end_above + 1, Cause::Parted),
                _ => {}
            }
        }
        self.previous = Some((last_line, is_level));
        if is_level {
            self.boards.push(board);
            self.notes.push(mem::take(&mut self.latest_notes));
        }
        check_level_count(self.boards.len())
    }

    fn count_squares(&mut self, squares: usize) -> Result<()> {
        self.squares += squares;
        let limit = LARGEST_FILE / MB;
        ensure!(
            self.squares as u64 <= LARGEST_FILE,
            "its run lengths spell out more than the limit of {limit} MB"
        );
        Ok(())
    }

    fn finish(mut self) -> Result<Collection> {
        self.add_note("")?;
        self.notes.push(self.latest_notes);
        Ok(notes::label(self.boards, &self.notes))
    }
}
