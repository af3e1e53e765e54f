//! Preprocessed C as a row of tokens, each of which can be respelt without moving any line.

use std::borrow::Cow;
use std::ops::Range;

pub struct Tokens<'a> {
    tokens: Vec<Token<'a>>,
}

struct Token<'a> {
    /// The blanks and line markers before it.
    gap: &'a str,
    text: &'a str,
    spelling: Cow<'a, str>,
    /// For an opening bracket, where it is closed; otherwise the token's own place.
    end: usize,
}

impl<'a> Tokens<'a> {
    /// Splits text into words, numbers, literals and single marks: `==` is two tokens.
    pub fn new(mut source: &'a str) -> Self {
        let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::new());
        while !source.is_empty() {
            let (gap, rest) = source.split_at(gap_length(source, tokens.is_empty()));
            let (text, rest) = rest.split_at(token_length(rest));
            let place = tokens.len();
            tokens.push(Token { gap, text, spelling: text.into(), end: place });
            match text {
                "(" | "[" | "{" => open.push(place),
                ")" | "]" | "}" => tokens[open.pop().unwrap_or(place)].end = place,
                _ => {}
            }
            source = rest;
        }
        Self { tokens }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The token as it was written; empty beyond either end.
    pub fn at(&self, place: usize) -> &'a str {
        self.tokens.get(place).map_or("", |token| token.text)
    }

    pub fn before(&self, place: usize, distance: usize) -> &'a str {
        self.at(place.wrapping_sub(distance))
    }

    /// Whether these tokens come next.
    pub fn has(&self, place: usize, texts: &[&str]) -> bool {
        texts.iter().zip(place..).all(|(&text, place)| self.at(place) == text)
    }

    /// The place of the bracket that closes this one, or of any other token itself.
    pub fn end_of(&self, place: usize) -> usize {
        self.tokens.get(place).map_or(place, |token| token.end)
    }

    /// The places between the bracket at `open` and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.end_of(open)
    }

    /// The first of `marks` from `place` on that is in no further brackets, or else the end.
    pub fn find(&self, mut place: usize, marks: &[&str]) -> usize {
        while place < self.len() && !marks.contains(&self.at(place)) {
            place = self.end_of(place) + 1;
        }
        place
    }

    /// The items between the bracket at `open` and its partner, without their commas.
    pub fn list(&self, open: usize) -> Vec<Range<usize>> {
        let (mut items, mut start) = (Vec::new(), open + 1);
        while start < self.end_of(open) {
            let end = self.find(start, &[",", ")", "]", "}"]);
            items.push(start..end);
            start = end + 1;
        }
        items
    }

    pub fn respell(&mut self, place: usize, spelling: impl Into<Cow<'a, str>>) {
        if let Some(token) = self.tokens.get_mut(place) {
            token.spelling = spelling.into();
        }
    }

    /// Adds text after the token, as it is spelt now.
    pub fn append(&mut self, place: usize, text: &str) {
        if let Some(token) = self.tokens.get_mut(place) {
            token.spelling.to_mut().push_str(text);
        }
    }

    /// Adds text before the token, as it is spelt now.
    pub fn prepend(&mut self, place: usize, text: &str) {
        if let Some(token) = self.tokens.get_mut(place) {
            token.spelling.to_mut().insert_str(0, text);
        }
    }

    pub fn erase(&mut self, places: Range<usize>) {
        places.for_each(|place| self.respell(place, ""));
    }

    /// Whether there are no tokens there, or only erased ones.
    pub fn is_blank(&self, places: Range<usize>) -> bool {
        self.spelling(places).trim().is_empty()
    }

    /// The tokens as they are spelt now, on one line.
    pub fn spelling(&self, places: Range<usize>) -> String {
        let tokens = self.tokens.get(places).unwrap_or_default();
        tokens.iter().flat_map(|token| [&token.spelling, " "]).collect()
    }

    pub fn to_source(&self) -> String {
        self.tokens.iter().flat_map(|token| [token.gap, &token.spelling]).collect()
    }
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(|first: char| is_in_word(first) && !first.is_ascii_digit())
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '$')
}

fn gap_length(source: &str, at_start: bool) -> usize {
    let mut rest = source;
    loop {
        rest = rest.trim_ascii_start();
        let gap = &source[..source.len() - rest.len()];
        if !(rest.starts_with('#') && (gap.ends_with('\n') || at_start)) {
            return gap.len();
        }
        rest = rest.trim_start_matches(|character| character != '\n');
    }
}

fn token_length(source: &str) -> usize {
    match source.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let mut escaped = true;
            let mut ends = |character: char| {
                let ends = !escaped && character == quote;
                escaped = !escaped && character == '\\';
                ends
            };
            // One that is never closed stops short of the line's end.
            let last = source.char_indices().find(|&(_, next)| next == '\n' || ends(next));
            last.map_or(source.len(), |(at, last)| at + usize::from(last == quote))
        }
        Some(first) if is_in_word(first) => {
            let in_number = |character| first.is_ascii_digit() && character == '.';
            source.find(|next| !is_in_word(next) && !in_number(next)).unwrap_or(source.len())
        }
        first => first.map_or(0, char::len_utf8),
    }
}
