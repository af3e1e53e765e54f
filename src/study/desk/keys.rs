//! The keys of each view, and the bars that show them.

use super::Desk;
use crate::bios::{Key, layout};
use crate::lessons::TWINS;
use crate::study::view::bar::{Bar, Item};
use crate::study::view::layout::View;
use Command::*;

/// How far a key runs the programs.
#[derive(Clone, Copy, PartialEq)]
pub enum Stride {
    Into,
    Over,
    ToCursor,
    ToBreakpoint,
    OneTick,
    ToDrawing,
    ToDifference,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Forward(Stride),
    Back(Stride),
    Stop,
    Restart,
    /// A breakpoint in a source, and a watch among the variables.
    Mark,
    FirstDifference,
    Functions,
    Find,
    FindAgain,
    Open,
    Lesson(usize),
    /// The lesson so many places on in the list, going round.
    LaterLesson(usize),
    Show(View),
    NextPane,
    /// Runs one side by itself, on the whole screen.
    RunAlone(usize),
    Help,
    Leave,
}

/// A key as scripts name it but for capitals, its label if a bar shows it, and what it does.
type Binding = (&'static str, &'static str, Command);

const VIEWS: &[Binding] = &[
    ("Alt+D", "Debug", Show(View::Debug)),
    ("Alt+S", "Screens", Show(View::Screens)),
    ("Alt+R", "Read", Show(View::Read)),
];

/// While the programs run, every other key is theirs.
const RUNNING: &[Binding] = &[("F8", "Stop", Stop)];

const MENU: &[Binding] = &[
    ("F3", "Functions", Functions),
    ("Ctrl+F", "Find", Find),
    ("Ctrl+L", "", FindAgain),
    ("Ctrl+O", "Open", Open),
    ("Ctrl+F2", "Restart", Restart),
    ("F1", "Help", Help),
    ("F10", "", Leave),
];

const DEBUG: &[Binding] = &[
    ("F7", "Into", Forward(Stride::Into)),
    ("F8", "Over", Forward(Stride::Over)),
    ("F9", "Run", Forward(Stride::ToBreakpoint)),
    ("F4", "To cursor", Forward(Stride::ToCursor)),
    ("Shift+F7", "Back", Back(Stride::Into)),
    ("Shift+F8", "Back over", Back(Stride::Over)),
    ("Shift+F9", "Run back", Back(Stride::ToBreakpoint)),
    ("Shift+F4", "", Back(Stride::ToCursor)),
    ("F2", "Break/Watch", Mark),
    ("F6", "First difference", FirstDifference),
    ("Tab", "Pane", NextPane),
    ("F5", "", Show(View::Screens)),
    // As in Borland's IDE.
    ("Ctrl+F7", "", Mark),
    ("Ctrl+F8", "", Mark),
    ("Ctrl+F9", "", Forward(Stride::ToBreakpoint)),
];

const SCREENS: &[Binding] = &[
    ("F8", "One tick", Forward(Stride::OneTick)),
    ("F7", "Run until drawn", Forward(Stride::ToDrawing)),
    ("F4", "Run until different", Forward(Stride::ToDifference)),
    ("F9", "Run", Forward(Stride::ToBreakpoint)),
    ("Shift+F8", "Back a tick", Back(Stride::OneTick)),
    ("Shift+F7", "Undraw", Back(Stride::ToDrawing)),
    ("Shift+F9", "", Back(Stride::ToBreakpoint)),
    ("F6", "First difference", FirstDifference),
    ("F5", "Debug", Show(View::Debug)),
];

const READ: &[Binding] = &[
    ("F1", "Help", Help),
    ("Enter", "Run Rust", RunAlone(1)),
    ("C", "Run C", RunAlone(0)),
    ("Tab", "Columns", NextPane),
    ("F5", "Debug", Show(View::Debug)),
    ("F3", "Functions", Functions),
    ("Esc", "Leave", Leave),
    ("Right", "", LaterLesson(1)),
    ("Left", "", LaterLesson(TWINS.len() - 1)),
];

const LESSONS: [Binding; TWINS.len()] = [
    ("1", "Screen", Lesson(0)),
    ("2", "Codes", Lesson(1)),
    ("3", "Keys", Lesson(2)),
    ("4", "Block", Lesson(3)),
    ("5", "Timer", Lesson(4)),
    ("6", "Shapes", Lesson(5)),
    ("T", "Tetris", Lesson(6)),
    ("M", "Mines", Lesson(7)),
    ("S", "Sokoban", Lesson(8)),
    ("0", "2048", Lesson(9)),
    ("G", "Gobang", Lesson(10)),
];

impl Desk {
    pub(super) fn command_of(&self, key: Key) -> Option<Command> {
        let name = layout::name_of(
            key.char().and_then(|c| Key::typing(c.to_ascii_lowercase())).unwrap_or(key),
        )?;
        let menu = if self.is_running() { &[] } else { MENU };
        let lessons = if self.view == View::Read { &LESSONS[..] } else { &[] };
        let mut all = [VIEWS, self.own_keys(), menu, lessons].into_iter().flatten();
        all.find(|binding| binding.0.eq_ignore_ascii_case(&name) && self.allows(binding.2))
            .map(|b| b.2)
    }

    fn own_keys(&self) -> &'static [Binding] {
        match self.view {
            _ if self.is_running() => RUNNING,
            View::Debug => DEBUG,
            View::Screens => SCREENS,
            View::Read => READ,
        }
    }

    fn allows(&self, command: Command) -> bool {
        match command {
            FirstDifference | Forward(Stride::ToDifference) => self.subject.is_pair(),
            Lesson(_) | LaterLesson(_) => self.subject.lesson().is_some(),
            RunAlone(0) => true,
            RunAlone(_) => self.subject.port().is_some(),
            _ => true,
        }
    }

    pub(super) fn bars(&self) -> [Bar<Command>; 2] {
        let layout = self.layout();
        let has_tabs = self.view == View::Read && self.subject.lesson().is_some();
        let menu = match has_tabs {
            true => [&LESSONS[..], VIEWS].concat(),
            false => [VIEWS, MENU].concat(),
        };
        [(layout.menu_bar, &menu[..]), (layout.status_line, self.own_keys())].map(|(area, keys)| {
            let shown =
                keys.iter().filter(|binding| !binding.1.is_empty() && self.allows(binding.2));
            Bar::new(area, shown.map(|&binding| self.item(binding)).collect())
        })
    }

    fn item(&self, (key, label, command): Binding) -> Item<Command> {
        let is_chosen =
            command == Show(self.view) || Some(command) == self.subject.lesson().map(Lesson);
        // In a run, these keys are the program's, but the menu can still be clicked.
        let is_given_away = self.is_running() && MENU.iter().any(|binding| binding.2 == command);
        Item { key: if is_given_away { "" } else { key }, label, is_chosen, command }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_binding_names_a_key_of_the_keyboard() {
        for (name, ..) in [VIEWS, RUNNING, MENU, DEBUG, SCREENS, READ, &LESSONS].concat() {
            let name = name.to_lowercase();
            assert_eq!(layout::named(&name).and_then(layout::name_of), Some(name));
        }
    }
}
