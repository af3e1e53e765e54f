//! A window over the others: a text to read, or a list to choose from.

use super::canvas::{Canvas, FRAME, inside};
use super::font;
use crate::prelude::*;
use crate::ui::{Ink, Rect};

const INK: Ink = Ink(BLACK, LIGHTGRAY);
const PADDING: i32 = 2 * font::WIDTH;

/// Lines of text, of which those that have a `T` can be chosen.
pub struct Popup<T> {
    title: String,
    lines: Vec<(String, Option<T>)>,
    /// What has been typed, to narrow a list.
    filter: String,
    /// Both count the lines that pass the filter.
    selected: usize,
    top: usize,
}

pub enum Reply<T> {
    Open,
    Closed,
    Chosen(T),
}

impl<T: Copy> Popup<T> {
    /// A line that starts with `# ` is a heading.
    pub fn text(title: &str, text: &str) -> Self {
        Self::new(title, text.lines().map(|line| (line.to_owned(), None)).collect(), 0)
    }

    pub fn list(
        title: &str,
        items: impl IntoIterator<Item = (String, T)>,
        selected: usize,
    ) -> Self {
        Self::new(
            title,
            items.into_iter().map(|(text, item)| (text, Some(item))).collect(),
            selected,
        )
    }

    fn new(title: &str, lines: Vec<(String, Option<T>)>, selected: usize) -> Self {
        Self { title: title.to_owned(), lines, filter: String::new(), selected, top: 0 }
    }

    fn is_list(&self) -> bool {
        self.lines.first().is_some_and(|line| line.1.is_some())
    }

    fn shown(&self) -> Vec<&(String, Option<T>)> {
        self.lines.iter().filter(|line| line.0.to_lowercase().contains(&self.filter)).collect()
    }

    fn window(&self, room: Rect) -> Rect {
        let widest = self.lines.iter().map(|line| font::width(&line.0)).max().unwrap_or(0);
        let width = widest.max(36 * font::WIDTH) + 2 * (PADDING + FRAME);
        let lines = self.lines.len().min(room.lines() - 5) as i32;
        room.centered(width.min(room.width), (lines + 1) * font::HEIGHT + FRAME)
    }

    /// The first line in view, which keeps the selection of a list in view.
    fn first(&self, room: Rect) -> usize {
        let page = inside(self.window(room)).lines();
        let top = self.top.min(self.shown().len().saturating_sub(page));
        match self.is_list() {
            true => top.max((self.selected + 1).saturating_sub(page)).min(self.selected),
            false => top,
        }
    }

    pub fn scroll(&mut self, lines: isize, room: Rect) {
        let last = self.shown().len().saturating_sub(1);
        self.top = self.first(room);
        let moved = if self.is_list() { &mut self.selected } else { &mut self.top };
        *moved = moved.saturating_add_signed(lines).min(last);
    }

    pub fn press(&mut self, key: Key, room: Rect) -> Reply<T> {
        if let Some(lines) = super::lines_moved_by(key, self.window(room)) {
            self.scroll(lines, room);
            return Reply::Open;
        }
        match (key, key.char()) {
            (VK_ENTER, _) => return self.choose(self.selected),
            _ if !self.is_list() => return Reply::Closed,
            (VK_BACKSPACE, _) => _ = self.filter.pop(),
            (_, Some(character)) => self.filter.push(character.to_ascii_lowercase()),
            _ => return Reply::Closed,
        }
        self.selected = 0;
        Reply::Open
    }

    pub fn click(&self, x: i32, y: i32, room: Rect) -> Reply<T> {
        let area = inside(self.window(room));
        match area.contains(x, y) {
            true => self.choose(self.first(room) + ((y - area.top) / font::HEIGHT) as usize),
            false => Reply::Closed,
        }
    }

    fn choose(&self, index: usize) -> Reply<T> {
        self.shown().get(index).and_then(|line| line.1).map_or(Reply::Closed, Reply::Chosen)
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let window = self.window(room);
        canvas.fill(window.shifted(font::WIDTH, font::WIDTH), BLACK);
        let title = match self.filter.is_empty() {
            true => self.title.clone(),
            false => format!("{}: {}", self.title, self.filter),
        };
        let area = canvas.window(window, &title, INK, true);
        let (shown, first) = (self.shown(), self.first(room));
        for (row, (text, item)) in shown.iter().skip(first).take(area.lines()).enumerate() {
            let (text, ink) = match text.strip_prefix("# ") {
                Some(heading) => (heading, Ink(RED, LIGHTGRAY)),
                None if item.is_some() && first + row == self.selected => {
                    (&**text, Ink(WHITE, BLUE))
                }
                None => (&**text, INK),
            };
            let line = area.line(row);
            canvas.fill(line, ink.1);
            canvas.write(line.centered(line.width - 2 * PADDING, line.height), text, ink);
        }
        canvas.scroll_bar(window, first, shown.len());
    }
}
