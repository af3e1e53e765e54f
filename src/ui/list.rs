//! Things that scroll: lists to choose from, menus, and pages of text.

use std::ops::Range;

use super::dialog::{Answer, BODY, ENTER_CHOOSE, ESC_CANCEL, ESC_CLOSE, SELECTED};
use super::*;
use crate::prelude::*;

const MOST_LINES: usize = 24;
const LINES_PER_NOTCH: i32 = 3;
const ARROWS_MOVE: HotKey = HotKey::new(NO_KEY, "↑↓", "Move");

/// Which lines of a long list are in view and which one is selected, with a scroll bar at the right.
pub struct List {
    area: Rect,
    length: usize,
    first: usize,
    selected: usize,
}

impl List {
    pub fn new(area: Rect, length: usize, selected: usize) -> Self {
        let first = selected.saturating_sub(area.lines() / 2);
        let mut list = Self { area, length, first, selected };
        list.scroll_by(0);
        list.select(selected);
        list
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn in_view(&self) -> Range<usize> {
        self.first..self.length.min(self.first + self.area.lines())
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.length.saturating_sub(1));
        let lowest = (self.selected + 1).saturating_sub(self.area.lines());
        self.first = self.first.clamp(lowest, self.selected);
    }

    /// Moves the selection as a key or the mouse asks. True if the selected line was chosen, with
    /// Enter or with a click on it.
    pub fn steer(&mut self, input: Input) -> bool {
        match input {
            Input::Key(VK_ENTER) => return self.length > 0,
            Input::Press(Button::Left, x, y) if let Some(index) = self.line_at(x, y) => {
                return std::mem::replace(&mut self.selected, index) == index;
            }
            Input::Key(_) | Input::Wheel(_) => {
                self.select(self.selected.saturating_add_signed(self.lines_asked(input)));
            }
            _ => {
                self.scroll(input);
                let last_in_view = self.first + self.area.lines() - 1;
                self.select(self.selected.clamp(self.first, last_in_view));
            }
        }
        false
    }

    /// Moves the view, for a list without a selection. True if it moved.
    pub fn scroll(&mut self, input: Input) -> bool {
        let before = self.first;
        self.scroll_by(self.lines_asked(input));
        self.first != before
    }

    fn scroll_by(&mut self, lines: isize) {
        self.first = self.first.saturating_add_signed(lines).min(self.hidden_lines());
    }

    fn lines_asked(&self, input: Input) -> isize {
        let page = self.area.lines() as isize - 1;
        match input {
            Input::Key(VK_UP) => -1,
            Input::Key(VK_DOWN) => 1,
            Input::Key(VK_PGUP) => -page,
            Input::Key(VK_PGDN) => page,
            Input::Key(VK_HOME) => isize::MIN,
            Input::Key(VK_END) => isize::MAX,
            Input::Wheel(notches) => (-notches * LINES_PER_NOTCH) as isize,
            Input::Press(Button::Left, x, y) if self.scroll_bar().inset(-2).contains(x, y) => {
                let track = self.track();
                match y - track.top {
                    ..0 => -1,
                    along if along >= track.height => 1,
                    along => {
                        let first =
                            along as usize * (self.hidden_lines() + 1) / track.height as usize;
                        first as isize - self.first as isize
                    }
                }
            }
            _ => 0,
        }
    }

    pub fn line_at(&self, x: i32, y: i32) -> Option<usize> {
        let place = |index: usize| self.text_area().line(index - self.first);
        self.in_view().find(|&index| place(index).contains(x, y))
    }

    /// Draws the lines in view, with the selected one picked out.
    pub fn draw(&self, pc: &mut Pc, ink: Ink, text: impl Fn(usize) -> String) {
        self.draw_lines(pc, ink, |index| {
            let (mark, ink) = if index == self.selected { ('►', SELECTED) } else { (' ', ink) };
            (format!("{mark}{}", text(index)), ink)
        });
    }

    /// Draws the lines in view, each in its own colours.
    pub fn draw_lines(&self, pc: &mut Pc, blank: Ink, line: impl Fn(usize) -> (String, Ink)) {
        for row in 0..self.area.lines() {
            let (index, place) = (self.first + row, self.text_area().line(row));
            let (text, ink) =
                if index < self.length { line(index) } else { (String::new(), blank) };
            label(pc, place.left, place.top, &fit(&text, place.columns()), ink);
        }
        if self.hidden_lines() > 0 {
            self.draw_scroll_bar(pc);
        }
    }

    fn draw_scroll_bar(&self, pc: &mut Pc) {
        let (bar, track) = (self.scroll_bar(), self.track());
        label(pc, bar.left, bar.top, "▲", Ink(CYAN, BLUE));
        label(pc, bar.left, track.bottom() + 1, "▼", Ink(CYAN, BLUE));
        fill(pc, track, BLUE);
        dither(pc, track, CYAN);
        let along = (track.height - CELL_HEIGHT) as usize * self.first / self.hidden_lines();
        label(pc, bar.left, track.top + along as i32, "■", Ink(WHITE, BLUE));
    }

    fn hidden_lines(&self) -> usize {
        self.length.saturating_sub(self.area.lines())
    }

    fn text_area(&self) -> Rect {
        let bar = if self.hidden_lines() > 0 { CELL_WIDTH } else { 0 };
        Rect { width: self.area.width - bar, ..self.area }
    }

    fn scroll_bar(&self) -> Rect {
        Rect { left: self.area.right() + 1 - CELL_WIDTH, width: CELL_WIDTH, ..self.area }
    }

    /// The scroll bar between its arrows.
    fn track(&self) -> Rect {
        let bar = self.scroll_bar();
        Rect { top: bar.top + CELL_HEIGHT, height: bar.height - 2 * CELL_HEIGHT, ..bar }
    }
}

/// Lets the player pick one of `items`, and returns its index.
pub fn choose(pc: &mut Pc, title: &str, items: &[String]) -> Result<Option<usize>, PowerOff> {
    choose_again(pc, title, items, 0)
}

/// [`choose`], beginning on the item that is in force.
pub fn choose_again(
    pc: &mut Pc,
    title: &str,
    items: &[String],
    selected: usize,
) -> Result<Option<usize>, PowerOff> {
    Ok(menu(pc, title, &[items], selected)?.map(|(_, index)| index))
}

/// Lets the player pick a line from one page or two, and returns the page and the line's index.
pub fn menu(
    pc: &mut Pc,
    title: &str,
    pages: &[impl AsRef<[String]>],
    selected: usize,
) -> Result<Option<(usize, usize)>, PowerOff> {
    let (mut page, paged) = (0, pages.len() > 1);
    let mut keys = vec![ARROWS_MOVE, ENTER_CHOOSE, ESC_CANCEL];
    keys.extend(paged.then_some(HotKey::new(VK_RIGHT, "←→", "Other page")));
    loop {
        let items = pages[page].as_ref();
        let widest = items.iter().map(|item| columns(item) + 3).max().unwrap_or(0);
        let size = (widest.max(columns(title) + 8).min(74), items.len().clamp(1, MOST_LINES));
        let answer = Dialog::run(pc, title, size, &keys, |pc, dialog| {
            if paged {
                dialog.draw_page_button(pc, page);
            }
            pick_line(pc, dialog, items, selected, paged)
        })?;
        match answer {
            Answer::Given(index) => return Ok(Some((page, index))),
            Answer::Cancelled => return Ok(None),
            Answer::OtherPage => page = 1 - page,
        }
    }
}

fn pick_line(
    pc: &mut Pc,
    dialog: &Dialog,
    items: &[String],
    selected: usize,
    paged: bool,
) -> Result<Answer<usize>, PowerOff> {
    let mut list = List::new(dialog.inside, items.len(), selected);
    loop {
        list.draw(pc, BODY, |index| items[index].clone());
        let input = dialog.read_or_give_way(pc)?;
        // The selection follows the mouse, so that one click chooses.
        if let Input::Move(x, y) | Input::Press(_, x, y) = input {
            list.select(list.line_at(x, y).unwrap_or(list.selected));
        }
        match input {
            Input::Key(VK_ESC) => return Ok(Answer::Cancelled),
            Input::Key(VK_LEFT | VK_RIGHT | VK_TAB) if paged => return Ok(Answer::OtherPage),
            _ if paged && dialog.turns_page(input) => return Ok(Answer::OtherPage),
            _ if list.steer(input) => return Ok(Answer::Given(list.selected)),
            _ => {}
        }
    }
}

/// Shows a page of text. Long lines wrap, and one that begins with `# ` is a heading.
pub fn read_text(pc: &mut Pc, title: &str, text: &str) -> Result<(), PowerOff> {
    const COLUMNS: usize = 70;
    let lines = wrap(text, COLUMNS - 2);
    let mut keys = vec![ESC_CLOSE];
    if lines.len() > MOST_LINES {
        keys.extend([HotKey::new(VK_PGDN, "PgDn", "More"), HotKey::new(VK_PGUP, "PgUp", "Back")]);
    }
    Dialog::run(pc, title, (COLUMNS, lines.len().clamp(1, MOST_LINES)), &keys, |pc, dialog| {
        let mut list = List::new(dialog.inside, lines.len(), 0);
        loop {
            list.draw_lines(pc, BODY, |index| match lines[index].strip_prefix("# ") {
                Some(heading) => (heading.to_owned(), Ink(RED, LIGHTGRAY)),
                None => (lines[index].clone(), BODY),
            });
            loop {
                match dialog.read_or_give_way(pc)? {
                    Input::Key(VK_ESC | VK_ENTER | VK_SPACE) => return Ok(()),
                    input if list.scroll(input) => break,
                    _ => {}
                }
            }
        }
    })
}
