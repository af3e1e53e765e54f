//! The launcher: a card for each game, and one for the lessons.

mod key_screen;

use crate::games::{Entry, GAMES, PICTURE_SIZE};
use crate::prelude::*;
use crate::shell::Shell;
use crate::study;
use crate::ui::{self, HotKey, Ink, KeyBar, MENU_BAR, Rect, STATUS_LINE};

const CARDS_ACROSS: usize = 3;
const CARD_SIZE: (i32, i32) = (192, 176);
const KEY_CODES: Key = Key::of('k');

const HELP: &str = "\
# vgahi
A PC of 1989 with Turbo C 2.0: a 640x480 screen of 16 colours, Borland's graphics library, BIOS key codes and a tick 18.2 times a second. Five games from old tutorials run on it.

# Here
Arrows, Enter   choose a card and start it; or click it
1 to 6          start a card at once
K               show the BIOS code of each key that you press
F4              set the name that goes into the scores
F12             save a screenshot in the data folder
Esc             quit

A card marked \"unfinished\" takes up its game where you left it. In a game, F1 gives its rules, and F10 comes back here.";

struct Card {
    game: &'static Entry,
    best: Option<String>,
    unfinished: bool,
}

pub fn run(pc: &mut Pc, shell: &mut Shell) -> Result<(), PowerOff> {
    let mut selected = 0;
    loop {
        let entries = GAMES.iter().chain([&study::ENTRY]);
        let cards: Vec<Card> = entries.map(|game| Card::new(game, shell)).collect();
        match choose(pc, shell, &cards, &mut selected)? {
            VK_ENTER => match cards[selected].game.prepare_without_options() {
                Ok(program) => program(pc, shell)?,
                Err(error) => ui::tell(pc, cards[selected].game.title, &format!("{error:#}"))?,
            },
            VK_F1 => ui::read_text(pc, "Help", HELP)?,
            VK_F4 => _ = shell.options(pc, Vec::new(), |_| Ok(()))?,
            KEY_CODES => key_screen::run(pc)?,
            _ => return Ok(()),
        }
    }
}

/// Draws the launcher and moves the selection, until a key asks for more than that.
fn choose(
    pc: &mut Pc,
    shell: &mut Shell,
    cards: &[Card],
    selected: &mut usize,
) -> Result<Key, PowerOff> {
    shell.clear_screen(pc);
    draw_banner(pc);
    let bars = bars();
    bars.iter().for_each(|bar| bar.draw(pc));
    for (index, card) in cards.iter().enumerate() {
        card.draw(pc, index, index == *selected);
    }
    let card_at = |x, y| (0..cards.len()).find(|&index| place(index).contains(x, y));
    loop {
        shell.update_message_line(pc, cards[*selected].game.about, Ink(BLACK, CYAN));
        let input = bars.iter().fold(pc.poll()?, |input, bar| bar.translate(input));
        let step = |by: usize| (Some((*selected + by) % cards.len()), false);
        let (target, start) = match input {
            Input::Key(VK_RIGHT | VK_TAB) => step(1),
            Input::Key(VK_LEFT) => step(cards.len() - 1),
            Input::Key(VK_DOWN) => step(CARDS_ACROSS),
            Input::Key(VK_UP) => step(cards.len() * CARDS_ACROSS - CARDS_ACROSS),
            Input::Key(VK_ENTER | VK_SPACE) => (Some(*selected), true),
            Input::Key(key @ (VK_F1 | VK_F4 | VK_F10 | VK_ESC)) => return Ok(key),
            Input::Key(key) if matches!(key.char(), Some('k' | 'K')) => return Ok(KEY_CODES),
            Input::Key(key) => ((0..cards.len()).find(|&i| key.ascii() == b'1' + i as u8), true),
            Input::Move(x, y) => (card_at(x, y), false),
            Input::Press(Button::Left, x, y) => (card_at(x, y), true),
            _ => continue,
        };
        let Some(target) = target else { continue };
        if target != *selected {
            cards[*selected].draw(pc, *selected, false);
            cards[target].draw(pc, target, true);
            *selected = target;
        }
        if start {
            return Ok(VK_ENTER);
        }
    }
}

fn bars() -> [KeyBar; 2] {
    let menu = vec![
        HotKey::new(VK_F1, "F1", "Help"),
        HotKey::new(VK_F4, "F4", "Your name"),
        HotKey::new(KEY_CODES, "K", "Key codes"),
    ];
    let status = vec![
        HotKey::new(NO_KEY, "←↑↓→", "Choose"),
        HotKey::new(VK_ENTER, "Enter", "Start"),
        HotKey::new(VK_ESC, "Esc", "Quit"),
    ];
    [KeyBar { area: MENU_BAR, keys: menu }, KeyBar { area: STATUS_LINE, keys: status }]
}

fn draw_banner(pc: &mut Pc) {
    ui::desktop(pc);
    let letters = "VGAHI".chars().zip([LIGHTRED, YELLOW, LIGHTGREEN, LIGHTCYAN, LIGHTMAGENTA]);
    for (x, (letter, color)) in (32..).step_by(32).zip(letters) {
        ui::big_text(pc, x + 3, 31, 4, BLACK, &letter.to_string());
        ui::big_text(pc, x, 28, 4, color, &letter.to_string());
    }
    ui::label(pc, place(1).left, 27, "A Turbo C 2.0 PC", Ink(WHITE, BLUE));
    ui::label(pc, place(1).left, 44, "640x480 · 16 colours · 18.2 ticks a second", Ink(CYAN, BLUE));
    for color in 0..16 {
        ui::fill(pc, Rect::new(place(2).left + 12 * color, 30, 12, 8), Color::new(color));
    }
}

fn place(index: usize) -> Rect {
    let (column, row) = ((index % CARDS_ACROSS) as i32, (index / CARDS_ACROSS) as i32);
    Rect::new(14 + 208 * column, 72 + 188 * row, CARD_SIZE.0, CARD_SIZE.1)
}

impl Card {
    fn new(game: &'static Entry, shell: &mut Shell) -> Self {
        let unfinished = !shell.store.unfinished_slots(game.name).is_empty();
        Self { game, best: (game.best)(&mut shell.store), unfinished }
    }

    fn draw(&self, pc: &mut Pc, index: usize, selected: bool) {
        let card = place(index);
        let (paper, mark) = if selected { (YELLOW, '►') } else { (LIGHTGRAY, ' ') };
        ui::shadow(pc, card);
        ui::fill(pc, card, paper);
        ui::bevel(pc, card, 1, WHITE, DARKGRAY);
        let picture = Rect::new(card.left + 8, card.top + 24, PICTURE_SIZE.0, PICTURE_SIZE.1);
        ui::bevel(pc, picture.inset(-1), 1, DARKGRAY, WHITE);
        (self.game.picture)(pc, picture);

        let x =
            ui::label(pc, picture.left, card.top + 5, &format!("{} ", index + 1), Ink(RED, paper));
        ui::label(pc, x, card.top + 5, self.game.title, Ink(BLACK, paper));
        ui::label(pc, picture.right() - 7, card.top + 5, &mark.to_string(), Ink(RED, paper));
        let foot = Rect::new(picture.left, picture.bottom() + 6, picture.width, ui::CELL_HEIGHT);
        match &self.best {
            Some(best) => ui::centered(pc, foot, best, Ink(BLUE, paper)),
            None => ui::centered(pc, foot, "No result yet", Ink(DARKGRAY, paper)),
        }
        if self.unfinished {
            let ribbon = Rect::new(picture.right() - 87, picture.bottom() - 13, 88, 14);
            ui::fill(pc, ribbon, RED);
            ui::big_text(pc, ribbon.middle().0, ribbon.top + 3, 1, WHITE, "unfinished");
        }
    }
}
