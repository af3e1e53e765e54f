//! The frame around a game: the menu bar, the message line and the status line.

use super::game::{Event, Game, Prompt, Status};
use super::{Flow, Shell};
use crate::prelude::*;
use crate::ui::{self, Ink, KeyBar, MENU_BAR, MESSAGE_LINE, STATUS_LINE};

/// How long news of the data folder stays up.
const NOTICE_MS: u64 = 6000;
/// A search that has served the window this often is long enough to deserve a progress bar.
const SERVES_BEFORE_PROGRESS: u32 = 40;
/// A demo searches before every move, and a bar for each would only flicker.
const SERVES_BEFORE_PROGRESS_IN_DEMO: u32 = 400;
const SIGNING_REMINDER: &str = "  Tab signs the score.";

/// What is on the screen, so that each line is drawn only when it changes.
#[derive(Default)]
pub struct Frame {
    /// The game is to be drawn afresh before the next event.
    pub stale: bool,
    /// The status line's keys and actions; `None` while the bars are not on the screen.
    keys: Option<Vec<(String, &'static str)>>,
    line: Option<(String, Ink)>,
    message: String,
    /// News of the data folder, and when it was first shown.
    notice: Option<(String, u64)>,
}

impl Frame {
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
        (self.frame.stale, self.frame.keys, self.frame.line) = (false, None, None);
    }

    /// Brings the frame up to date, and draws the game afresh if it was replaced or covered.
    /// [`event`](Self::event) does it, so only a game that is about to [`think`](Self::think) has a
    /// reason to.
    pub fn refresh<G: Game>(&mut self, pc: &mut Pc, game: &mut G) {
        if self.frame.stale { self.redraw(pc, game) } else { self.update_frame(pc, game) }
    }

    /// What a click on the menu bar or the status line gives; `None` if it is on neither's keys.
    pub(super) fn clicked<G: Game>(
        &self,
        status: &Status<G::Command>,
        x: i32,
        y: i32,
    ) -> Option<Event<G::Command>> {
        let keys = self.frame.keys.as_ref()?;
        let menu_bar = KeyBar { area: MENU_BAR, keys: self.menu_bar::<G>() };
        if let Input::Key(key) = menu_bar.translate(Input::Press(Button::Left, x, y)) {
            return Some(Event::Key(key));
        }
        let index = ui::key_at(STATUS_LINE, keys, x, y)?;
        let event = status.keys.get(index).map_or(Event::Key(VK_ESC), |prompt| prompt.event());
        (event != Event::Idle).then_some(event)
    }

    fn status_line<G: Game>(&self, status: &Status<G::Command>) -> Vec<(String, &'static str)> {
        if let Some(keys) = self.copy_keys {
            return keys.iter().map(|key| (key.name.to_owned(), key.action)).collect();
        }
        let keymap = self.keymap::<G>();
        let has_esc = status.keys.iter().any(|prompt| prompt.event() == Event::Key(VK_ESC));
        let leave = (!has_esc).then(|| keymap.label(&Prompt::leave()));
        status.keys.iter().map(|prompt| keymap.label(prompt)).chain(leave).collect()
    }

    pub(super) fn update_frame<G: Game>(&mut self, pc: &mut Pc, game: &G) {
        let mut status = game.status();
        let has_room = ui::columns(&status.title) + SIGNING_REMINDER.len() < MESSAGE_LINE.columns();
        if self.offers_signing() && status.over && has_room {
            status.title += SIGNING_REMINDER;
        }
        let keys = self.status_line::<G>(&status);
        if !status.bare && self.frame.keys.as_ref() != Some(&keys) {
            KeyBar { area: MENU_BAR, keys: self.menu_bar::<G>() }.draw(pc);
            ui::draw_keys(pc, STATUS_LINE, &keys);
            self.frame.keys = Some(keys);
        }
        let (title_ink, message_ink) = if !status.bare {
            (Ink(BLACK, CYAN), Ink(BLACK, YELLOW))
        } else {
            (Ink(DARKGRAY, BLACK), Ink(YELLOW, BLACK))
        };
        match self.frame.message.clone() {
            message if message.is_empty() => self.update_message_line(pc, &status.title, title_ink),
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
        search: impl FnOnce(&mut dyn FnMut(f32) -> bool) -> T,
    ) -> Flow<(T, bool)> {
        let (mut serves, mut cancelled) = (0, Ok(false));
        let patience = if self.copy_keys.is_some() {
            SERVES_BEFORE_PROGRESS_IN_DEMO
        } else {
            SERVES_BEFORE_PROGRESS
        };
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
        self.input.stopped_search = cancelled == Ok(true) && serves > patience;
        Ok((found, cancelled?))
    }
}

fn progress_bar(share: f32) -> String {
    const CELLS: usize = 40;
    let done = ((share * CELLS as f32) as usize).min(CELLS);
    format!("Thinking {}{}  Any key stops it.", "█".repeat(done), "░".repeat(CELLS - done))
}
