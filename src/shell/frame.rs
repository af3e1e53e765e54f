//! The frame around a game: the menu bar, the message line and the status line.

use super::{Flow, Game, Shell, commands, demo};
use crate::games::search::KeepGoing;
use crate::prelude::*;
use crate::ui::{self, HotKey, Ink, KeyBar, MENU_BAR, MESSAGE_LINE, STATUS_LINE};

/// How long news of the data folder stays up.
const NOTICE_MS: u64 = 6000;
/// A search that has served the window this often is long enough to deserve a progress bar.
const SERVES_BEFORE_PROGRESS: u32 = 40;
/// A demo searches before every move, and a bar for each would only flicker.
const SERVES_BEFORE_PROGRESS_IN_DEMO: u32 = 400;
const ESC_LEAVE: HotKey = HotKey::new(VK_ESC, "Esc", "Leave");

/// What is on the screen, so that each line is drawn only when it changes.
#[derive(Default)]
pub struct Frame {
    bars: Vec<KeyBar>,
    line: Option<(String, Ink)>,
    message: String,
    /// News of the data folder, and when it was first shown.
    notice: Option<(String, u64)>,
}

impl Frame {
    /// Turns a click on one of the bars into its key.
    pub fn translate(&self, input: Input) -> Input {
        self.bars.iter().fold(input, |input, bar| bar.translate(input))
    }

    pub fn message(&self) -> &str {
        self.notice.as_ref().map_or(&self.message, |(notice, _)| notice)
    }

    fn show_line(&mut self, pc: &mut Pc, text: &str, ink: Ink) {
        let line = (ui::fit(&format!(" {text}"), MESSAGE_LINE.columns()), ink);
        if self.line.as_ref() != Some(&line) {
            ui::label(pc, MESSAGE_LINE.left, MESSAGE_LINE.top, &line.0, ink);
            self.line = Some(line);
        }
    }
}

impl Shell {
    /// Shows up to 78 characters in the message line, until the next key or click.
    pub fn say(&mut self, message: &str) {
        message.clone_into(&mut self.frame.message);
    }

    /// Draws the whole screen afresh.
    pub fn redraw<G: Game>(&mut self, pc: &mut Pc, game: &mut G) {
        self.clear_screen(pc);
        game.draw(pc);
        self.update_frame(pc, game);
    }

    /// Clears the screen, and resets the palette and the drawing settings.
    pub fn clear_screen(&mut self, pc: &mut Pc) {
        pc.initgraph();
        self.frame.bars.clear();
        self.frame.line = None;
    }

    /// Brings the frame up to date. [`read`](Self::read) does it, so only a game that is about to
    /// [`think`](Self::think) has a reason to.
    pub fn update_frame<G: Game>(&mut self, pc: &mut Pc, game: &G) {
        let mut keys = if self.in_demo { demo::KEYS.to_vec() } else { game.keys() };
        if keys.iter().all(|hot_key| hot_key.key != VK_ESC) {
            keys.push(ESC_LEAVE);
        }
        let bars = vec![
            KeyBar { area: MENU_BAR, keys: commands::menu_bar::<G>() },
            KeyBar { area: STATUS_LINE, keys },
        ];
        if game.framed() && bars != self.frame.bars {
            bars.iter().for_each(|bar| bar.draw(pc));
            self.frame.bars = bars;
        }
        let (title_ink, message_ink) = if game.framed() {
            (Ink(BLACK, CYAN), Ink(BLACK, YELLOW))
        } else {
            (Ink(DARKGRAY, BLACK), Ink(YELLOW, BLACK))
        };
        match self.frame.message.clone() {
            message if message.is_empty() => self.update_message_line(pc, &game.title(), title_ink),
            message => self.update_message_line(pc, &message, message_ink),
        }
    }

    /// Shows `text` in the message line, unless there is news of the data folder.
    pub fn update_message_line(&mut self, pc: &mut Pc, text: &str, ink: Ink) {
        let now = pc.millis();
        if self.frame.notice.as_ref().is_none_or(|(_, since)| now >= since + NOTICE_MS) {
            self.frame.notice = self.store.take_notice().map(|notice| (notice, now));
        }
        match self.frame.notice.clone() {
            Some((notice, _)) => self.frame.show_line(pc, &notice, Ink(WHITE, RED)),
            None => self.frame.show_line(pc, text, ink),
        }
    }

    /// Runs a search while keeping the window alive, and shows its progress if it is long. Any key
    /// stops it: the answer then comes with `true`, and the key is still there to be read.
    pub fn think<T>(
        &mut self,
        pc: &mut Pc,
        search: impl FnOnce(KeepGoing) -> T,
    ) -> Flow<(T, bool)> {
        let (mut serves, mut cancelled) = (0, Ok(false));
        let patience =
            if self.in_demo { SERVES_BEFORE_PROGRESS_IN_DEMO } else { SERVES_BEFORE_PROGRESS };
        let found = search(&mut |share| {
            if cancelled == Ok(false) {
                serves += 1;
                if serves > patience {
                    self.frame.show_line(pc, &progress_bar(share), Ink(BLACK, YELLOW));
                }
                cancelled = pc.serve();
            }
            cancelled == Ok(false)
        });
        self.stopped_on_purpose = cancelled == Ok(true) && serves > patience;
        Ok((found, cancelled?))
    }
}

fn progress_bar(share: f32) -> String {
    const CELLS: usize = 40;
    let done = ((share * CELLS as f32) as usize).min(CELLS);
    format!("Thinking {}{}  Any key stops it.", "█".repeat(done), "░".repeat(CELLS - done))
}
