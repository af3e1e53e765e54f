//! The text around the boards of a file, and which board each title and solution belongs to.

use super::board::Board;
use super::collection::{Collection, Level, tidy};
use super::lurd::{self, Lists};

/// Keys that mark a line as a note, where any other line might be a title.
const OTHER_KEYS: [&str; 7] =
    ["comment-end", "date", "description", "email", "homepage", "id", "url"];

/// Some text, and the line at which a level begins if this is its title.
type Title<'a> = (&'a str, usize);

#[derive(Clone, Copy, Default)]
struct Properties<'a> {
    title: Option<&'a str>,
    author: Option<&'a str>,
    comment: Option<&'a str>,
}

/// What matters of the text before the first board, between two, or after the last.
#[derive(Default)]
pub struct Notes<'a> {
    /// The first of each that comes before any moves, and the first in the last paragraph that has
    /// any.
    first: Properties<'a>,
    last: Properties<'a>,
    /// Where that paragraph begins, and where the latest one does.
    last_from: usize,
    paragraph: usize,
    copyright: Option<&'a str>,
    collection: Option<&'a str>,
    /// A `;` line that comes first, with no blank line before it.
    opening_remark: Option<&'a str>,
    /// The last text so far that has the look of a title, and whether it is a `;` line.
    title_line: Option<Title<'a>>,
    title_is_remark: bool,
    /// The lists of moves. There are none above the first board.
    lists: Option<Lists>,
    /// What `first` held before a heading such as `Solution`, while no moves have followed that.
    before_heading: Option<Properties<'a>>,
    paragraph_has_moves: bool,
    has_text: bool,
    after_blank: bool,
}

/// Splits `Key: value`, also behind a `;`.
pub fn property(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    Some((key.trim().trim_start_matches(';').trim_start(), value.trim()))
}

impl<'a> Notes<'a> {
    pub fn below_a_board() -> Self {
        Self { lists: Some(Lists::default()), ..Self::default() }
    }

    pub fn add(&mut self, line: &'a str, number: usize) {
        let line = line.trim();
        let stands_alone = self.after_blank || !self.has_text;
        if self.take_moves(line, stands_alone) {
            (self.title_line, self.has_text, self.after_blank) = (None, true, false);
            return;
        }
        if line.starts_with("::") || line.chars().all(|symbol| ";~-_=#*+. ".contains(symbol)) {
            (self.after_blank, self.paragraph_has_moves) = (true, false);
            return;
        }
        if stands_alone {
            self.paragraph = number;
        }
        let is_property = property(line).is_some_and(|(key, value)| self.take_property(key, value));
        if !is_property {
            self.before_heading = lurd::is_heading(line).then_some(self.first);
        }
        self.take_title_line(line, number, is_property, stands_alone);
        (self.has_text, self.after_blank) = (true, false);
    }

    /// Words after the top row of a board are its title, if it has no other.
    pub fn add_remark_of_top_row(&mut self, remark: &'a str, number: usize) {
        self.title_line = self.title_line.or((!remark.is_empty()).then_some((remark, number)));
    }

    /// Whether the line is moves. A lone word such as `Dull` or `D` is rather a title, unless it
    /// comes under a heading such as `Solution`.
    fn take_moves(&mut self, line: &str, stands_alone: bool) -> bool {
        let Some(lists) = &mut self.lists else { return false };
        let is_title = stands_alone && self.before_heading.is_none() && lurd::is_word(line);
        let is_moves = lists.add(if is_title { "" } else { line });
        if is_moves {
            // Properties between the heading and the moves were the solution's.
            self.first = self.before_heading.take().unwrap_or(self.first);
            (self.last, self.paragraph_has_moves) = (Properties::default(), true);
        }
        is_moves
    }

    fn take_title_line(&mut self, line: &'a str, number: usize, is_property: bool, alone: bool) {
        let remark = line.strip_prefix(';').filter(|_| !is_property);
        if !self.has_text && !self.after_blank {
            self.opening_remark = remark;
        }
        let in_quotes = |mark| line.strip_prefix(mark)?.strip_suffix(mark);
        let quoted = in_quotes('\'').or(in_quotes('"'));
        match (remark, self.title_line) {
            (Some(remark), _) => {
                (self.title_line, self.title_is_remark) = (Some((remark, number)), true)
            }
            // The level's name may come in quotes under `Level 12` or `; 12`, and notes under the latter.
            (None, Some((remark, from)))
                if !alone && (self.title_is_remark || quoted.is_some()) =>
            {
                let name = quoted.unwrap_or(remark);
                self.opening_remark
                    .iter_mut()
                    .filter(|it| **it == remark)
                    .for_each(|it| *it = name);
                self.title_line = Some((name, from));
            }
            _ => {
                self.title_line = (alone && !is_property).then_some((line, number));
                self.title_is_remark = false;
            }
        }
    }

    /// Whether the key is one that level files use.
    fn take_property(&mut self, key: &str, value: &'a str) -> bool {
        let given = Some(value).filter(|value| !value.is_empty());
        let mut new = Properties::default();
        match key.to_ascii_lowercase().as_str() {
            "title" => new.title = given,
            "author" => new.author = given,
            "comment" => new.comment = given,
            "copyright" => self.copyright = self.copyright.or(given),
            "collection" | "set" => self.collection = self.collection.or(given),
            other => return OTHER_KEYS.contains(&other),
        }
        if self.lists.as_ref().is_none_or(Lists::is_empty) {
            self.first = self.first.or(new);
        }
        if !self.paragraph_has_moves {
            self.last = new.or(self.last);
            self.last_from = if new.title.is_some() { self.paragraph } else { self.last_from };
        }
        true
    }
}

impl Properties<'_> {
    fn or(self, other: Self) -> Self {
        Self {
            title: self.title.or(other.title),
            author: self.author.or(other.author),
            comment: self.comment.or(other.comment),
        }
    }
}

/// Gives each board its title, author and solutions. `notes[n]` comes before board `n`, and one more
/// follows.
pub fn label(boards: Vec<Board>, mut notes: Vec<Notes>) -> Collection {
    let lists = notes[1..].iter_mut().map(|below| below.lists.take().unwrap_or_default().finish());
    let lists: Vec<Vec<String>> = lists.collect();
    let (head, tail) = (&notes[0], &notes[boards.len()]);
    let remarks_follow = notes.get(1).is_some_and(|first| first.opening_remark.is_some())
        && tail.opening_remark.is_some();
    // `Title:` belongs below its board, but people who type a file often put it above.
    let properties_lead = tail.first.title.or(tail.last.title).is_none()
        && notes[..boards.len()].iter().all(|above| above.last.title.is_some())
        && (boards.len() > 1 || head.title_line.is_none());

    let level = |((board, around), solutions): ((Board, &[Notes]), _)| {
        let (above, below) = (&around[0], &around[1]);
        let own = if properties_lead { above.last } else { below.first };
        let line_above = above.title_line.filter(|_| !remarks_follow);
        let title_line =
            if remarks_follow { below.opening_remark } else { line_above.map(|(text, _)| text) };
        let starts = [line_above.map(|(_, from)| from), properties_lead.then_some(above.last_from)];
        Level {
            title: tidy(own.title.or(title_line).unwrap_or_default()),
            author: tidy(own.author.or(head.first.author).or(head.copyright).unwrap_or_default()),
            comment: tidy(own.comment.unwrap_or_default()),
            first_line: starts.into_iter().flatten().min().unwrap_or(board.first_line()),
            board,
            solutions,
        }
    };
    let set_title =
        head.first.title.filter(|_| !properties_lead || head.first.title != head.last.title);
    let title = tidy(head.collection.or(set_title).unwrap_or_default());
    let levels = boards.into_iter().zip(notes.windows(2)).zip(lists).map(level).collect();
    Collection { title, levels }
}
