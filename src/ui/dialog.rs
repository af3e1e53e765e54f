//! Dialogs: a window over the screen, which is put back as it was afterwards.

use super::*;
use crate::prelude::*;

/// Black on grey, as everything in a dialog is.
pub(super) const BODY: Ink = Ink(BLACK, LIGHTGRAY);
pub(super) const SELECTED: Ink = Ink(WHITE, BLUE);
pub(super) const ENTER_CHOOSE: HotKey = HotKey::new(VK_ENTER, "Enter", "Choose");
pub(super) const ESC_CANCEL: HotKey = HotKey::new(VK_ESC, "Esc", "Cancel");
pub(super) const ESC_CLOSE: HotKey = HotKey::new(VK_ESC, "Esc", "Close");

/// How a page of a dialog was left.
pub(super) enum Answer<T> {
    Given(T),
    Cancelled,
    OtherPage,
}

pub struct Dialog {
    frame: Rect,
    /// Where the contents go.
    pub inside: Rect,
    status_line: KeyBar,
}

impl Dialog {
    /// Opens a dialog with room for so many columns and lines of text (at most 74 by 24), and runs
    /// `body` in it.
    pub fn run<T>(
        pc: &mut Pc,
        title: &str,
        (columns, lines): (usize, usize),
        keys: &[HotKey],
        body: impl FnOnce(&mut Pc, &Self) -> Result<T, PowerOff>,
    ) -> Result<T, PowerOff> {
        let (width, height) = (columns as i32 * CELL_WIDTH, lines as i32 * CELL_HEIGHT);
        let inside = DESKTOP.centered(width, height);
        let frame = Rect::new(inside.left - 16, inside.top - 22, width + 32, height + 36);
        let status_line = KeyBar { area: STATUS_LINE, keys: keys.to_vec() };
        let dialog = Self { frame, inside, status_line };

        let behind = pc.getimage(0, 0, SCREEN.right(), SCREEN.bottom());
        window(pc, frame, "", Ink(WHITE, LIGHTGRAY));
        let title = fit(title, self::columns(title).min(columns.saturating_sub(8)));
        centered(pc, frame.line(0), &format!(" {title} "), BODY);
        let close_box = dialog.close_box();
        label(pc, close_box.left, close_box.top, "[ ]", Ink(WHITE, LIGHTGRAY));
        label(pc, close_box.left + CELL_WIDTH, close_box.top, "■", Ink(GREEN, LIGHTGRAY));
        dialog.status_line.draw(pc);
        let result = body(pc, &dialog);
        pc.putimage(0, 0, &behind, COPY_PUT);
        result
    }

    /// Waits for a key or the mouse. A click on the close box is Esc.
    pub fn read(&self, pc: &mut Pc) -> Result<Input, PowerOff> {
        loop {
            match self.status_line.translate(pc.poll()?) {
                Input::Idle => {}
                Input::Key(VK_F10) => return Ok(Input::Key(VK_ESC)),
                Input::Press(Button::Left, x, y) if self.close_box().contains(x, y) => {
                    return Ok(Input::Key(VK_ESC));
                }
                input => return Ok(input),
            }
        }
    }

    /// [`read`](Self::read) for a dialog with nothing in it to lose: a click outside closes it, and so
    /// does a function key, which then goes on to the game.
    pub fn read_or_give_way(&self, pc: &mut Pc) -> Result<Input, PowerOff> {
        Ok(match self.read(pc)? {
            Input::Key(key) if key.is_function_key() => {
                pc.put_key_back(key);
                Input::Key(VK_ESC)
            }
            Input::Press(_, x, y) if !self.frame.contains(x, y) => Input::Key(VK_ESC),
            input => input,
        })
    }

    /// Shows, on the bottom edge, that the dialog has two pages and which one this is.
    pub(super) fn draw_page_button(&self, pc: &mut Pc, page: usize) {
        let button = self.page_button();
        let text = if page == 0 { " More... ► " } else { " ◄ Back... " };
        label(pc, button.left, button.top, text, Ink(WHITE, GREEN));
    }

    /// Whether the input asks for the other page.
    pub(super) fn turns_page(&self, input: Input) -> bool {
        matches!(input, Input::Press(Button::Left, x, y) if self.page_button().contains(x, y))
    }

    fn page_button(&self) -> Rect {
        let width = 11 * CELL_WIDTH;
        Rect::new(self.inside.right() + 1 - width, self.frame.bottom() - 13, width, CELL_HEIGHT)
    }

    fn close_box(&self) -> Rect {
        Rect::new(self.frame.left + CELL_WIDTH, self.frame.top, 3 * CELL_WIDTH, CELL_HEIGHT)
    }
}

/// A row of green buttons.
pub(super) struct Buttons<'a> {
    line: Rect,
    names: &'a [&'a str],
}

impl Buttons<'_> {
    const GAP: usize = 3;

    pub fn ok_and_cancel(line: Rect) -> Self {
        Self { line, names: &["OK", "Cancel"] }
    }

    /// Turns a click on OK into Enter, and one on Cancel into Esc.
    pub fn as_enter_or_esc(&self, input: Input) -> Input {
        match input {
            Input::Press(Button::Left, x, y) if let Some(button) = self.at(x, y) => {
                Input::Key([VK_ENTER, VK_ESC][button])
            }
            _ => input,
        }
    }

    fn columns(names: &[&str]) -> usize {
        names.iter().map(|name| Self::width(name) + Self::GAP).sum()
    }

    fn width(name: &str) -> usize {
        (columns(name) + 4).max(10)
    }

    fn places(&self) -> impl Iterator<Item = Rect> {
        let total = (Self::columns(self.names) - Self::GAP) as i32 * CELL_WIDTH;
        self.names.iter().scan(self.line.centered(total, CELL_HEIGHT), |next, name| {
            let place = Rect { width: Self::width(name) as i32 * CELL_WIDTH, ..*next };
            next.left += place.width + Self::GAP as i32 * CELL_WIDTH;
            Some(place)
        })
    }

    pub fn draw(&self, pc: &mut Pc, selected: usize) {
        for (index, (place, name)) in self.places().zip(self.names).enumerate() {
            fill(pc, place.inset(-1).shifted(4, 4), BLACK);
            fill(pc, place.inset(-1), GREEN);
            if index == selected {
                centered(pc, place, &format!("► {name} ◄"), Ink(WHITE, GREEN));
            } else {
                centered(pc, place, name, Ink(BLACK, GREEN));
            }
        }
    }

    fn at(&self, x: i32, y: i32) -> Option<usize> {
        self.places().position(|place| place.inset(-2).contains(x, y))
    }
}

/// Asks a question, and returns the index of the button that was pressed; `None` for Esc. Enter
/// presses the first until another is chosen, and a letter presses the one that it begins.
pub fn ask(
    pc: &mut Pc,
    title: &str,
    text: &str,
    names: &[&str],
) -> Result<Option<usize>, PowerOff> {
    let mut lines = wrap(text, 60);
    lines.truncate(20);
    let widest = lines.iter().map(|line| columns(line)).max().unwrap_or(0);
    let size =
        (widest.max(Buttons::columns(names)).max(columns(title) + 8).min(72), lines.len() + 3);
    Dialog::run(pc, title, size, &[ENTER_CHOOSE, ESC_CLOSE], |pc, dialog| {
        for (index, line) in lines.iter().enumerate() {
            centered(pc, dialog.inside.line(index).shifted(0, 4), line, BODY);
        }
        let buttons = Buttons { line: dialog.inside.line(lines.len() + 1).shifted(0, 4), names };
        let mut selected = 0;
        loop {
            buttons.draw(pc, selected);
            let pressed = match dialog.read_or_give_way(pc)? {
                Input::Key(VK_ESC) => return Ok(None),
                Input::Key(VK_ENTER | VK_SPACE) => Some(selected),
                Input::Key(key @ (VK_LEFT | VK_RIGHT | VK_TAB)) => {
                    selected += if key == VK_LEFT { names.len() - 1 } else { 1 };
                    selected %= names.len();
                    None
                }
                Input::Key(key) => key.char().and_then(|letter| {
                    names.iter().position(|name| name.starts_with(letter.to_ascii_uppercase()))
                }),
                Input::Press(Button::Left, x, y) => buttons.at(x, y),
                _ => None,
            };
            if pressed.is_some() {
                return Ok(pressed);
            }
        }
    })
}

/// Shows a message until it is dismissed.
pub fn tell(pc: &mut Pc, title: &str, text: &str) -> Result<(), PowerOff> {
    ask(pc, title, text, &["OK"]).map(drop)
}
