//! The text formats (.xsb, .sok, .txt): boards, with notes around them.

use std::mem;

use anyhow::{Result, ensure};

use super::board::{self, Board, Cause};
use super::collection::{Collection, LARGEST_FILE, check_level_count};
use super::line::{LONGEST_LINE, Line, classify, lines};
use super::notes::{self, Notes};
use crate::files::MB;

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

fn has_key(line: &str, wanted: &str) -> bool {
    notes::property(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case(wanted))
}

/// Rows on neighbouring lines: most often a whole board.
struct Block {
    board: Board,
    last_line: usize,
}

/// A line that may be the top row of the board below it, or a note.
struct Top<'a> {
    /// The line, read as a row.
    row: Board,
    line: &'a str,
    remark: &'a str,
}

#[derive(Default)]
struct Reader<'a> {
    boards: Vec<Board>,
    /// The notes above each of `boards`.
    notes: Vec<Notes<'a>>,
    /// The notes since the last of them.
    latest_notes: Notes<'a>,
    /// The rows being read, and the doubtful line just above them.
    block: Option<Block>,
    top: Option<Top<'a>>,
    /// The rows above a doubtful line. Those below will show whether the board goes on.
    held: Option<Block>,
    /// The doubtful lines, read as rows.
    joint: Option<Board>,
    /// The last line of the block before, and whether that block became a level.
    previous: Option<(usize, bool)>,
    squares: usize,
}

impl<'a> Top<'a> {
    fn new(squares: &[u8], line: &'a str, remark: &'a str, number: usize) -> Self {
        let mut row = Board::new(number);
        row.note_tabs(line.strip_suffix(remark).unwrap_or(line), number);
        row.add_row(squares);
        Self { row, line, remark }
    }

    fn above(&self, board: &Board) -> Board {
        let mut whole = self.row.clone();
        whole.append(board);
        whole
    }

    /// Whether the line is the top row of `board`.
    fn fits(&self, board: &Board) -> bool {
        match self.row.boxes() {
            _ if self.row.height() == 0 => false,
            0 => board.is_open() || !self.remark.is_empty() && !board.is_playable(),
            _ => !board.is_closed() || board.has_ornaments(),
        }
    }
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a str, number: usize) -> Result<()> {
        match classify(line) {
            Line::Rows(rows, remark) => self.add_rows(&rows, line, remark, number),
            Line::Edge(row, remark) if self.takes_edge(remark)? => {
                self.add_rows(&row, line, remark, number)
            }
            Line::Edge(row, remark) => self.add_doubtful(Top::new(&row, line, remark, number)),
            Line::Garbled(Cause::TooLarge) => {
                self.count_squares(LONGEST_LINE)?;
                self.block_at(number).spoil(number, Cause::TooLarge);
                Ok(())
            }
            Line::Garbled(cause) => {
                let square =
                    |symbol: char| board::square(symbol).filter(|_| !symbol.is_alphabetic());
                let row = board::without_tabs(line).map(|symbol| square(symbol).unwrap_or(b' '));
                let mut garbled = Top::new(&Vec::from_iter(row), line, "", number);
                garbled.row.spoil(number, cause);
                self.add_doubtful(garbled)
            }
            Line::Floor => self.add_doubtful(Top::new(b"", line, "", number)),
            Line::Note => self.add_note(line, number),
        }
    }

    /// Whether a [`Line::Edge`] goes on with the rows being read. A board that is complete needs no
    /// more, but one that has boxes outside its walls for ornament may have a row of them.
    fn takes_edge(&mut self, remark: &str) -> Result<bool> {
        let Some(Block { board, .. }) = &self.block else {
            return Ok(false);
        };
        let with_top = self.top.as_ref().filter(|top| top.fits(board)).map(|top| top.above(board));
        let board = with_top.as_ref().unwrap_or(board);
        let takes = !board.is_closed() || remark.is_empty() && board.has_ornaments();
        self.count_squares(if board.is_playable() { board.width() * board.height() } else { 0 })?;
        Ok(takes)
    }

    fn add_note(&mut self, line: &'a str, number: usize) -> Result<()> {
        self.end_block()?;
        if let Some(mut held) = self.held.take() {
            // The doubtful lines end the board, so they matter only if it is open without them.
            if let Some(joint) = self.joint.take().filter(|_| held.board.is_open()) {
                held.board.append(&joint);
            }
            self.accept(held)?;
        }
        self.note_top();
        self.latest_notes.add(line, number);
        Ok(())
    }

    fn add_rows(&mut self, rows: &[u8], line: &str, remark: &'a str, number: usize) -> Result<()> {
        self.count_squares(rows.len())?;
        let is_whole_board = rows.contains(&b'|') && rows.iter().any(|at| b"@+".contains(at));
        if is_whole_board && self.block.as_ref().is_some_and(|block| block.board.has_man()) {
            self.add_note("", number)?;
        }
        if self.block.is_none() && self.held.is_none() && self.top.is_none() {
            self.latest_notes.add_remark_of_top_row(remark, number);
        }
        let board = self.block_at(number);
        board.note_tabs(line.strip_suffix(remark).unwrap_or(line), number);
        rows.strip_suffix(b"|")
            .unwrap_or(rows)
            .split(|&at| at == b'|')
            .for_each(|row| board.add_row(row));
        Ok(())
    }

    fn add_doubtful(&mut self, doubtful: Top<'a>) -> Result<()> {
        self.end_block()?;
        match &mut self.joint {
            _ if self.held.is_none() => self.note_top(),
            Some(joint) => joint.append(&doubtful.row),
            None => self.joint = Some(doubtful.row.clone()),
        }
        self.top = Some(doubtful);
        Ok(())
    }

    /// The doubtful line has turned out to be no row.
    fn note_top(&mut self) {
        if let Some(Top { row, line, .. }) = self.top.take() {
            self.latest_notes.add(line, row.first_line());
        }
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
        let Some(mut block) = self.block.take() else { return Ok(()) };
        if let (Some(held), Some(joint)) = (&mut self.held, self.joint.take())
            && !(held.board.has_man() && block.board.has_man())
        {
            held.board.append(&joint);
            held.board.append(&block.board);
            (held.last_line, self.top) = (block.last_line, None);
            return Ok(());
        }
        if let Some(held) = self.held.take() {
            self.accept(held)?;
        }
        if let Some(top) = self.top.take_if(|top| top.fits(&block.board)) {
            self.latest_notes.add_remark_of_top_row(top.remark, top.row.first_line());
            block.board = top.above(&block.board);
        }
        self.note_top();
        self.held = Some(block);
        Ok(())
    }

    /// Makes a level of a finished block, if it was meant as one.
    fn accept(&mut self, Block { mut board, last_line }: Block) -> Result<()> {
        board.blame_tabs();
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
            self.notes.push(mem::replace(&mut self.latest_notes, Notes::below_a_board()));
        }
        check_level_count(self.boards.len())
    }

    fn count_squares(&mut self, squares: usize) -> Result<()> {
        self.squares += squares;
        let limit = LARGEST_FILE / MB;
        ensure!(
            self.squares as u64 <= LARGEST_FILE,
            "its boards spell out more than the limit of {limit} MB"
        );
        Ok(())
    }

    fn finish(mut self) -> Result<Collection> {
        self.add_note("", 0)?;
        self.notes.push(self.latest_notes);
        Ok(notes::label(self.boards, self.notes))
    }
}
