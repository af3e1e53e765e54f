//! The text around the boards of a file, and which board each title belongs to.

use super::board::Board;
use super::collection::{Collection, Level, tidy};

/// Keys that mark a line as a note, where any other line might be a title.
const OTHER_KEYS: [&str; 7] =
    ["comment-end", "date", "description", "email", "homepage", "id", "url"];

/// What matters of the text before the first board, between two, or after the last.
#[derive(Default)]
pub struct Notes<'a> {
    /// The values of the first and the last `Title:`.
    titles: Option<(&'a str, &'a str)>,
    author: Option<&'a str>,
    copyright: Option<&'a str>,
    collection: Option<&'a str>,
    comment: Option<&'a str>,
    /// A `;` line that comes first, with no blank line before it.
    opening_remark: Option<&'a str>,
    /// The last text so far, if it has the look of a title.
    title_line: Option<&'a str>,
    has_text: bool,
    after_blank: bool,
}

/// Splits `Key: value`, also behind a `;`.
pub fn property(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    Some((key.trim().trim_start_matches(';').trim_start(), value.trim()))
}

impl<'a> Notes<'a> {
    pub fn add(&mut self, line: &'a str) {
        let line = line.trim();
        if line.starts_with("::") || line.chars().all(|symbol| ";~-_=#*".contains(symbol)) {
            self.after_blank = true;
            return;
        }
        let is_property = property(line).is_some_and(|(key, value)| self.take_property(key, value));
        let remark = line.strip_prefix(';').filter(|_| !is_property);
        if !self.has_text && !self.after_blank {
            self.opening_remark = remark;
        }
        let stands_alone = !is_property && (self.after_blank || !self.has_text);
        self.title_line = remark.or(stands_alone.then_some(line));
        (self.has_text, self.after_blank) = (true, false);
    }

    /// Whether the key is one that level files use.
    fn take_property(&mut self, key: &str, value: &'a str) -> bool {
        let given = Some(value).filter(|value| !value.is_empty());
        match key.to_ascii_lowercase().as_str() {
            "title" if given.is_none() => {}
            "title" => self.titles = Some((self.titles.map_or(value, |(first, _)| first), value)),
            "author" => self.author = self.author.or(given),
            "comment" => self.comment = self.comment.or(given),
            "copyright" => self.copyright = self.copyright.or(given),
            "collection" | "set" => self.collection = self.collection.or(given),
            other => return OTHER_KEYS.contains(&other),
        }
        true
    }
}

/// Gives each board its title and author. `notes[n]` comes before board `n`, and one more follows.
pub fn label(boards: Vec<Board>, notes: &[Notes]) -> Collection {
    let (head, tail) = (&notes[0], &notes[boards.len()]);
    let remarks_follow = notes.get(1).is_some_and(|first| first.opening_remark.is_some())
        && tail.opening_remark.is_some();
    // `Title:` belongs below its board, but people who type a file often put it above.
    let properties_lead = tail.titles.is_none()
        && notes[..boards.len()].iter().all(|above| above.titles.is_some())
        && (boards.len() > 1 || head.title_line.is_none());

    let level = |(board, around): (Board, &[Notes])| {
        let (above, below) = (&around[0], &around[1]);
        let own = if properties_lead { above } else { below };
        let title = own.titles.map(|(first, last)| if properties_lead { last } else { first });
        let title_line = if remarks_follow { below.opening_remark } else { above.title_line };
        Level {
            title: tidy(title.or(title_line).unwrap_or_default()),
            author: tidy(own.author.or(head.author).or(head.copyright).unwrap_or_default()),
            comment: tidy(own.comment.unwrap_or_default()),
            board,
        }
    };
    let set_title = head.titles.filter(|(first, last)| !properties_lead || first != last);
    let title = head.collection.or(set_title.map(|(first, _)| first));
    let levels = boards.into_iter().zip(notes.windows(2)).map(level).collect();
    Collection { title: tidy(title.unwrap_or_default()), levels }
}
