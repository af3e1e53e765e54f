//! The screen that shows a program's C beside its Rust, and runs either.

mod draw;
mod font;
mod page;
mod pairs;
mod scroll;
mod syntax;

use crate::lessons::{TWINS, Twin};
use crate::prelude::*;
use crate::turboc::Program;
use crate::ui::{self, HotKey, KeyBar, STATUS_LINE};
pub use draw::picture;
use page::{Row, View};
pub use pairs::whole_port;
use scroll::Scroll;

const RUN_C: Key = Key::of('c');

const KEYS: [HotKey; 7] = [
    HotKey::new(VK_F1, "F1", "Help"),
    HotKey::new(VK_ENTER, "Enter", "Run Rust"),
    HotKey::new(RUN_C, "C", "Run C"),
    HotKey::new(VK_TAB, "Tab", "Columns"),
    HotKey::new(NO_KEY, "←→", "Lesson"),
    HotKey::new(NO_KEY, "↑↓", "Scroll"),
    HotKey::new(VK_ESC, "Esc", "Leave"),
];

struct Reader {
    /// The program's place in [`TWINS`].
    index: usize,
    view: View,
    rows: Vec<Row>,
    scroll: Scroll,
}

/// Shows the sources, beginning with those of `first`, until Esc.
pub fn read(pc: &mut Pc, first: &Twin) -> Result<(), PowerOff> {
    let index = TWINS.iter().position(|twin| twin.name == first.name).unwrap_or(0);
    let mut reader = Reader::new(index, View::Both);
    let status_line = KeyBar { area: STATUS_LINE, keys: KEYS.to_vec() };
    loop {
        pc.initgraph();
        status_line.draw(pc);
        reader.draw(pc);
        if !reader.serve_until_change(pc, &status_line)? {
            return Ok(());
        }
    }
}

impl Reader {
    fn new(index: usize, view: View) -> Self {
        let rows = page::rows(&TWINS[index], view);
        let scroll = Scroll::new(draw::SCROLL_BAR, draw::ROWS_IN_VIEW, rows.len());
        Self { index, view, rows, scroll }
    }

    fn twin(&self) -> &'static Twin {
        &TWINS[self.index]
    }

    fn draw(&self, pc: &mut Pc) {
        draw::tabs(pc, self.index);
        draw::window(pc, self.twin(), self.view);
        draw::message(pc, &format!("{}: {}", self.twin().title, self.twin().about), CYAN);
        self.draw_text(pc);
    }

    fn draw_text(&self, pc: &mut Pc) {
        draw::text(pc, &self.rows[self.scroll.first()..], self.view);
        self.scroll.draw(pc);
    }

    /// Takes input until the whole screen must be drawn again. False if the user is leaving.
    fn serve_until_change(&mut self, pc: &mut Pc, status_line: &KeyBar) -> Result<bool, PowerOff> {
        loop {
            match status_line.translate(pc.poll()?) {
                Input::Key(VK_ESC | VK_F10) => return Ok(false),
                Input::Key(VK_F1) => ui::read_text(pc, "Help", include_str!("help.txt"))?,
                Input::Key(VK_ENTER) => run_rust(pc, self.twin())?,
                Input::Key(key) if matches!(key.char(), Some('c' | 'C')) => run_c(pc, self.twin())?,
                input if let Some((index, view)) = self.page_asked_for(input) => {
                    *self = Self::new(index, view);
                }
                input => {
                    if self.scroll.steer(input) {
                        self.draw_text(pc);
                    }
                    continue;
                }
            }
            return Ok(true);
        }
    }

    fn page_asked_for(&self, input: Input) -> Option<(usize, View)> {
        let count = TWINS.len();
        let index = match input {
            Input::Key(VK_TAB) => return Some((self.index, self.view.next())),
            Input::Key(VK_RIGHT) => (self.index + 1) % count,
            Input::Key(VK_LEFT) => (self.index + count - 1) % count,
            Input::Key(key) => {
                let typed = key.char()?.to_ascii_uppercase();
                draw::TABS.iter().position(|&(key, _)| key == typed)?
            }
            Input::Press(Button::Left, x, y) => {
                let headings = draw::headings(self.twin(), self.view);
                if let Some(&(_, view, _)) = headings.iter().find(|(at, ..)| at.contains(x, y)) {
                    return Some((self.index, view));
                }
                (0..count).find(|&index| draw::tab_place(index).contains(x, y))?
            }
            _ => return None,
        };
        Some((index, self.view))
    }
}

/// A program starts as it would from DOS: in text mode, on a clear screen.
fn run_rust(pc: &mut Pc, twin: &Twin) -> Result<(), PowerOff> {
    pc.closegraph();
    pc.run_until_break(twin.port).map(drop)
}

fn run_c(pc: &mut Pc, twin: &Twin) -> Result<(), PowerOff> {
    draw::message(pc, &format!("Compiling {}...", twin.c_name), YELLOW);
    pc.serve()?;
    let ended = match Program::from_text(twin.c_name, twin.c_source) {
        Ok(program) => {
            pc.closegraph();
            pc.run_until_break(|pc| program.run(pc))?.unwrap_or(Ok(0))
        }
        Err(error) => Err(error),
    };
    ended.map(drop).or_else(|error| ui::tell(pc, twin.c_name, &format!("{error:#}")))
}
