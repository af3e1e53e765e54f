//! A board as it is read, row by row, and what can be wrong with it.

use std::fmt;

use crate::games::sokoban::rules::Position;

/// The most squares across or down.
pub const LONGEST_SIDE: usize = 256;
const TAB_STOP: usize = 8;

/// What is wrong with a level, and on which line of its file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    TooLarge,
    NotASquare(char),
    BadRunLength,
    /// A blank line or a note cuts the board in two.
    Parted,
    /// With tab stops of 8 the board is open or broken.
    Tabs,
    NoMan,
    Men(usize),
    NoBox,
    TooFewGoals {
        boxes: usize,
        goals: usize,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Cause::TooLarge => {
                write!(f, "the board is larger than the limit of {LONGEST_SIDE}x{LONGEST_SIDE}")
            }
            Cause::NotASquare(symbol) => write!(f, "{symbol:?} is not a square"),
            Cause::BadRunLength => write!(f, "a count or a bracket is misplaced"),
            Cause::Parted => write!(f, "this line cuts the board in two (an empty row is a -)"),
            Cause::Tabs => write!(f, "tabs put the rows out of line (a tab stop is {TAB_STOP})"),
            Cause::NoMan => write!(f, "there is no man"),
            Cause::Men(men) => write!(f, "there are {men} men"),
            Cause::NoBox => write!(f, "there is no box"),
            Cause::TooFewGoals { boxes, goals } => {
                write!(f, "there are more boxes ({boxes}) than goals ({goals})")
            }
        }
    }
}

impl std::error::Error for Fault {}

/// The usual spelling of a square, from any of its spellings.
pub fn square(symbol: char) -> Option<u8> {
    match symbol {
        '#' | '.' | '$' | '*' | '@' | '+' => Some(symbol as u8),
        // Web pages keep a board in shape with no-break spaces.
        ' ' | '-' | '_' | '\u{a0}' => Some(b' '),
        'b' => Some(b'$'),
        'B' => Some(b'*'),
        'p' => Some(b'@'),
        'P' => Some(b'+'),
        _ => None,
    }
}

/// The characters of a line, with spaces for each tab up to the next stop.
pub fn without_tabs(line: &str) -> impl Iterator<Item = char> {
    let mut column = 0;
    line.chars().flat_map(move |symbol| {
        let (symbol, count) =
            if symbol == '\t' { (' ', TAB_STOP - column % TAB_STOP) } else { (symbol, 1) };
        column += count;
        std::iter::repeat_n(symbol, count)
    })
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    first_line: usize,
    /// In the usual spelling, each ended by a newline.
    rows: String,
    /// Empty rows count only between others, so the latest wait in `empty_rows`.
    height: usize,
    empty_rows: usize,
    /// The columns that hold more than floor: the first, and the one after the last.
    left: usize,
    right: usize,
    men: usize,
    boxes: usize,
    goals: usize,
    misread: Option<Fault>,
    /// The tabs before the first row, and the first line whose tabs are not just those.
    indent: Option<usize>,
    uneven_tabs: Option<usize>,
}

impl Board {
    pub fn new(first_line: usize) -> Self {
        Self { first_line, left: usize::MAX, ..Self::default() }
    }

    /// Adds a row in the usual spelling.
    pub fn add_row(&mut self, row: &[u8]) {
        let row = row.trim_ascii_end();
        if row.is_empty() {
            self.empty_rows += 1;
        } else {
            self.height += 1 + if self.height > 0 { self.empty_rows } else { 0 };
            self.empty_rows = 0;
            self.left = self.left.min(row.len() - row.trim_ascii_start().len());
            self.right = self.right.max(row.len());
        }
        for square in row {
            self.men += usize::from(matches!(square, b'@' | b'+'));
            self.boxes += usize::from(matches!(square, b'$' | b'*'));
            self.goals += usize::from(matches!(square, b'.' | b'*' | b'+'));
        }
        self.rows.push_str(&String::from_utf8_lossy(row));
        self.rows.push('\n');
    }

    /// Adds the rows of another board below these.
    pub fn append(&mut self, below: &Self) {
        below.rows.lines().for_each(|row| self.add_row(row.as_bytes()));
        self.misread = self.misread.or(below.misread);
        let differs =
            matches!((self.indent, below.indent), (Some(one), Some(other)) if one != other);
        self.uneven_tabs =
            self.uneven_tabs.or(differs.then_some(below.first_line)).or(below.uneven_tabs);
    }

    /// Notes the tabs in the text of a row. The same number before every row do no harm.
    pub fn note_tabs(&mut self, text: &str, line: usize) {
        let rest = text.trim_start_matches('\t');
        let indent = text.len() - rest.len();
        if *self.indent.get_or_insert(indent) != indent || rest.trim_end().contains('\t') {
            self.uneven_tabs.get_or_insert(line);
        }
    }

    /// Refuses a finished board that has tabs, if they may have been meant for other stops.
    pub fn blame_tabs(&mut self) {
        let is_broken = |start: Position| {
            let inside = start.inside();
            start.squares().any(|at| !inside[at] && start.has_box(at) != start.is_goal(at))
        };
        if let Some(line) = self.uneven_tabs
            && (self.is_open() || self.start().is_ok_and(is_broken))
        {
            self.spoil(line, Cause::Tabs);
        }
    }

    /// Notes that a line could not be read. The first such line is the one that is reported.
    pub fn spoil(&mut self, line: usize, cause: Cause) {
        self.misread.get_or_insert(Fault { line, cause });
    }

    pub fn first_line(&self) -> usize {
        self.first_line
    }

    pub fn width(&self) -> usize {
        self.right.saturating_sub(self.left)
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn boxes(&self) -> usize {
        self.boxes
    }

    pub fn goals(&self) -> usize {
        self.goals
    }

    pub fn has_man(&self) -> bool {
        self.men > 0
    }

    /// Whether this was meant as a level, and is not a rule or a banner made of `#` or `*`.
    pub fn is_level(&self) -> bool {
        let too_large = self.misread.is_some_and(|fault| fault.cause == Cause::TooLarge);
        let furnished = self.height >= 3 && self.rows.contains('$') && self.rows.contains('#');
        self.has_man() || furnished || too_large
    }

    pub fn is_playable(&self) -> bool {
        self.obstacle().is_none()
    }

    pub fn is_open(&self) -> bool {
        self.start().is_ok_and(|start| start.is_open())
    }

    pub fn is_closed(&self) -> bool {
        self.start().is_ok_and(|start| !start.is_open())
    }

    /// Whether there are boxes on goals that the man cannot get to.
    pub fn has_ornaments(&self) -> bool {
        self.start().is_ok_and(|start| {
            let inside = start.inside();
            start.boxes().any(|square| !inside[square] && start.is_goal(square))
        })
    }

    /// The rows, without the indentation that they all share.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.rows.trim_matches('\n').lines().map(|row| row.get(self.left..).unwrap_or(""))
    }

    pub fn start(&self) -> Result<Position, Fault> {
        self.obstacle().map_or(Ok(()), Err)?;
        Position::from_rows(&Vec::from_iter(self.rows()).join("\n"))
            .ok_or(self.at_top(Cause::NoMan))
    }

    pub fn fault(&self) -> Option<Fault> {
        let Self { boxes, goals, .. } = *self;
        self.obstacle().or(match boxes {
            0 => Some(self.at_top(Cause::NoBox)),
            _ if goals < boxes => Some(self.at_top(Cause::TooFewGoals { boxes, goals })),
            _ => None,
        })
    }

    /// The fault that keeps the board from being played at all.
    fn obstacle(&self) -> Option<Fault> {
        self.misread.or(match self.men {
            _ if self.width().max(self.height) > LONGEST_SIDE => Some(self.at_top(Cause::TooLarge)),
            0 => Some(self.at_top(Cause::NoMan)),
            1 => None,
            men => Some(self.at_top(Cause::Men(men))),
        })
    }

    fn at_top(&self, cause: Cause) -> Fault {
        Fault { line: self.first_line, cause }
    }
}
