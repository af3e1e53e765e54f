//! The launcher: a card for each game and one for the study view, and a way to run a C file.

mod card;
mod key_screen;

use std::path::PathBuf;

use self::card::{CARDS_ACROSS, Card};
use crate::games::{Entry, GAMES};
use crate::prelude::*;
use crate::shell::Shell;
use crate::ui::{self, HotKey, Ink, KeyBar, MENU_BAR, Rect, STATUS_LINE};

const KEY_CODES: Key = Key::of('k');
const RUN_BUTTON: Rect = Rect::new(462, 30, 160, 24);
/// The extensions of the files that can be run.
pub const C_FILES: &[&str] = &["c", "cpp", "prj"];

const HELP: &str = "\
# vgahi
A PC of 1989 with Turbo C 2.0: a 640x480 screen of 16 colours, Borland's graphics library, BIOS key codes and a tick 18.2 times a second. Five games from old tutorials run on it, and so do your own C programs.

# Here
Arrows, Enter   choose a card and start it; or click it
1 to 6          start a card at once
C, M, S         choose Classic, Marathon or Sprint Tetris
F3              run a Turbo C program of your own
K               show the BIOS code of each key that you press
F4              your name, the sound and the window
F11, F12        full screen; a screenshot, into the data folder
Esc             quit

A card marked \"unfinished\" takes up its game where you left it. In a game, F1 gives its rules, and F10 comes back here.";

/// What the launcher leaves to its caller.
pub enum Request {
    Study,
    /// Build and run this C program.
    Run(PathBuf),
    Quit,
}

enum Action {
    Start,
    OpenFile,
    Help,
    Options,
    KeyCodes,
    Quit,
}

#[derive(Default)]
pub struct Launcher {
    selected: usize,
    /// The card and the mode, once the player has chosen one.
    chosen_mode: Option<(usize, usize)>,
}

impl Launcher {
    /// Runs the launcher, and the games that are started from it, until something else is asked for.
    pub fn run(&mut self, pc: &mut Pc, shell: &mut Shell) -> Result<Request, PowerOff> {
        loop {
            let of_game = |(index, game)| Card::of_game(index, game, &mut shell.store);
            let mut cards = Vec::from_iter(GAMES.iter().enumerate().map(of_game));
            cards.push(Card::of_study(GAMES.len()));
            if let Some((index, mode)) = self.chosen_mode {
                cards[index].mode = mode;
            }
            match self.choose(pc, shell, &mut cards)? {
                Action::Start => match cards[self.selected].game {
                    Some(game) => self.start(pc, shell, game)?,
                    None => return Ok(Request::Study),
                },
                Action::OpenFile => {
                    if let Some(path) = shell.files.open(pc, "Run a C program", C_FILES)? {
                        return Ok(Request::Run(path));
                    }
                }
                Action::Help => ui::read_text(pc, "Help", HELP)?,
                Action::Options => _ = shell.options(pc, Vec::new(), |_| Ok(()))?,
                Action::KeyCodes => key_screen::run(pc)?,
                Action::Quit => return Ok(Request::Quit),
            }
        }
    }

    /// Afterwards the card shows the game's own choice again, which its options may have changed.
    fn start(&mut self, pc: &mut Pc, shell: &mut Shell, game: &Entry) -> Result<(), PowerOff> {
        let mode = self.chosen_mode.take_if(|(index, _)| *index == self.selected);
        match game.prepare_with(mode.map_or(&[], |(_, mode)| game.modes[mode].options)) {
            Ok(program) => program(pc, shell),
            Err(error) => ui::tell(pc, game.title, &format!("{error:#}")),
        }
    }

    /// Draws the launcher and moves the selection, until a key or a click asks for more than that.
    fn choose(
        &mut self,
        pc: &mut Pc,
        shell: &mut Shell,
        cards: &mut [Card],
    ) -> Result<Action, PowerOff> {
        shell.clear_screen(pc);
        draw_banner(pc);
        let bars = bars();
        bars.iter().for_each(|bar| bar.draw(pc));
        for (index, card) in cards.iter().enumerate() {
            card.draw(pc, index == self.selected);
        }
        loop {
            shell.update_message_line(pc, cards[self.selected].about(), Ink(BLACK, CYAN));
            let input = bars.iter().fold(pc.poll()?, |input, bar| bar.translate(input));
            let target = self.target(cards, input);
            let changes_mode =
                matches!(target, Some((index, Some(mode))) if mode != cards[index].mode);
            if let Some((index, mode)) = target {
                self.select(pc, cards, index, mode);
            }
            return Ok(match input {
                Input::Key(VK_ENTER | VK_SPACE) => Action::Start,
                Input::Key(key) if target.is_some() && key.ascii().is_ascii_digit() => {
                    Action::Start
                }
                // A click on another tab only shows what that mode is.
                Input::Press(..) if target.is_some() && !changes_mode => Action::Start,
                Input::Press(Button::Left, x, y) if RUN_BUTTON.contains(x, y) => Action::OpenFile,
                Input::Key(VK_F1) => Action::Help,
                Input::Key(VK_F3) => Action::OpenFile,
                Input::Key(VK_F4) => Action::Options,
                Input::Key(VK_F10 | VK_ESC) => Action::Quit,
                Input::Key(key) if matches!(key.char(), Some('k' | 'K')) => Action::KeyCodes,
                _ => continue,
            });
        }
    }

    /// The card that the input points at, and one of its modes if it points at that.
    fn target(&self, cards: &[Card], input: Input) -> Option<(usize, Option<usize>)> {
        let step = |by: usize| Some(((self.selected + by) % cards.len(), None));
        let mut numbered = cards.iter().enumerate();
        match input {
            Input::Key(VK_RIGHT | VK_TAB) => step(1),
            Input::Key(VK_LEFT) => step(cards.len() - 1),
            Input::Key(VK_DOWN) => step(CARDS_ACROSS),
            Input::Key(VK_UP) => step(cards.len() * CARDS_ACROSS - CARDS_ACROSS),
            Input::Key(key) => numbered.find_map(|(index, card)| {
                let letter = key.char()?.to_ascii_uppercase();
                let mode = card.modes().iter().position(|mode| mode.title.starts_with(letter));
                (mode.is_some() || key.ascii() == b'1' + index as u8).then_some((index, mode))
            }),
            Input::Move(x, y) | Input::Press(Button::Left, x, y) => {
                let (index, card) = numbered.find(|(_, card)| card.area.contains(x, y))?;
                let mode = card.mode_at(x, y).filter(|_| matches!(input, Input::Press(..)));
                Some((index, mode))
            }
            _ => None,
        }
    }

    fn select(&mut self, pc: &mut Pc, cards: &mut [Card], index: usize, mode: Option<usize>) {
        if let Some(mode) = mode {
            (cards[index].mode, self.chosen_mode) = (mode, Some((index, mode)));
        }
        if index != self.selected || mode.is_some() {
            cards[self.selected].draw(pc, false);
            cards[index].draw(pc, true);
            self.selected = index;
        }
    }
}

fn bars() -> [KeyBar; 2] {
    let menu = vec![
        HotKey::new(VK_F1, "F1", "Help"),
        HotKey::new(VK_F4, "F4", "Your name"),
        HotKey::new(KEY_CODES, "K", "Key codes"),
        HotKey::new(VK_F3, "F3", "Run a C file"),
    ];
    let status = vec![
        HotKey::new(NO_KEY, "←↑↓→", "Choose"),
        HotKey::new(VK_ENTER, "Enter", "Start"),
        HotKey::new(VK_ESC, "Esc", "Quit"),
        HotKey::new(NO_KEY, "C M S", "Which Tetris"),
    ];
    [KeyBar { area: MENU_BAR, keys: menu }, KeyBar { area: STATUS_LINE, keys: status }]
}

fn draw_banner(pc: &mut Pc) {
    const TEXT_LEFT: i32 = 222;
    ui::desktop(pc);
    let letters = "VGAHI".chars().zip([LIGHTRED, YELLOW, LIGHTGREEN, LIGHTCYAN, LIGHTMAGENTA]);
    for (x, (letter, color)) in (32..).step_by(32).zip(letters) {
        ui::big_text(pc, x + 3, 31, 4, BLACK, &letter.to_string());
        ui::big_text(pc, x, 28, 4, color, &letter.to_string());
    }
    ui::label(pc, TEXT_LEFT + 32, 27, "A Turbo C 2.0 PC", Ink(WHITE, BLUE));
    for color in 0..16 {
        ui::fill(pc, Rect::new(TEXT_LEFT + 12 * color, 48, 12, 8), Color::new(color));
    }
    ui::fill(pc, RUN_BUTTON.shifted(4, 4), BLACK);
    ui::fill(pc, RUN_BUTTON, GREEN);
    let text = RUN_BUTTON.centered(15 * ui::CELL_WIDTH, ui::CELL_HEIGHT);
    let x = ui::label(pc, text.left, text.top, "F3 ", Ink(YELLOW, GREEN));
    ui::label(pc, x, text.top, "Run a C file", Ink(WHITE, GREEN));
}
