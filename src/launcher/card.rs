//! A card: a picture of a game, its best result, and a tab for each way to play it.

use crate::games::{Entry, Mode, PICTURE_SIZE};
use crate::prelude::*;
use crate::store::Store;
use crate::ui::{self, Ink, Rect};

pub const CARDS_ACROSS: usize = 3;
const CARD_SIZE: (i32, i32) = (192, 176);
const TAB_HEIGHT: i32 = 14;

pub struct Card {
    pub area: Rect,
    /// `None` for the study view.
    pub game: Option<&'static Entry>,
    number: usize,
    /// The index of the chosen mode, and so of the face that is shown.
    pub mode: usize,
    faces: Vec<Face>,
}

/// What a card shows for one way to play.
struct Face {
    about: &'static str,
    picture: fn(&mut Pc, Rect),
    best: Option<String>,
    unfinished: bool,
}

impl Card {
    pub fn of_game(index: usize, game: &'static Entry, store: &mut Store) -> Self {
        let slots = store.unfinished_slots(game.name);
        let face = |mode: &Mode| Face {
            about: mode.about,
            picture: mode.picture,
            best: (mode.best)(store),
            unfinished: slots.contains(&mode.title.to_lowercase()),
        };
        let mut faces = Vec::from_iter(game.modes.iter().map(face));
        if faces.is_empty() {
            let (best, unfinished) = ((game.best)(store), !slots.is_empty());
            faces.push(Face { about: game.about, picture: game.picture, best, unfinished });
        }
        let mode = (game.usual_mode)(store).min(faces.len() - 1);
        Self { area: place(index), game: Some(game), number: index + 1, mode, faces }
    }

    pub fn of_study(index: usize) -> Self {
        let face = Face {
            about: "From initgraph to Tetris: step through the C beside its Rust port",
            picture: draw_study,
            best: Some("C beside Rust".to_owned()),
            unfinished: false,
        };
        Self { area: place(index), game: None, number: index + 1, mode: 0, faces: vec![face] }
    }

    pub fn about(&self) -> &'static str {
        self.faces[self.mode].about
    }

    pub fn modes(&self) -> &'static [Mode] {
        self.game.map_or(&[], |game| game.modes)
    }

    /// The mode whose tab is at this pixel.
    pub fn mode_at(&self, x: i32, y: i32) -> Option<usize> {
        self.tabs().position(|tab| tab.contains(x, y))
    }

    pub fn draw(&self, pc: &mut Pc, selected: bool) {
        let (card, face) = (self.area, &self.faces[self.mode]);
        let (paper, mark) = if selected { (YELLOW, "►") } else { (LIGHTGRAY, " ") };
        ui::shadow(pc, card);
        ui::fill(pc, card, paper);
        ui::bevel(pc, card, 1, WHITE, DARKGRAY);
        let picture = Rect::new(card.left + 8, card.top + 24, PICTURE_SIZE.0, PICTURE_SIZE.1);
        ui::bevel(pc, picture.inset(-1), 1, DARKGRAY, WHITE);
        (face.picture)(pc, picture);

        let (top, title) = (card.top + 5, self.game.map_or("Study", |game| game.title));
        let x = ui::label(pc, picture.left, top, &format!("{} ", self.number), Ink(RED, paper));
        ui::label(pc, x, top, title, Ink(BLACK, paper));
        ui::label(pc, picture.right() - 7, top, mark, Ink(RED, paper));
        let foot = Rect::new(picture.left, picture.bottom() + 6, picture.width, ui::CELL_HEIGHT);
        match &face.best {
            Some(best) => ui::centered(pc, foot, best, Ink(BLUE, paper)),
            None => ui::centered(pc, foot, "No result yet", Ink(DARKGRAY, paper)),
        }
        if face.unfinished {
            let ribbon = Rect::new(picture.right() - 87, picture.bottom() - 13, 88, 14);
            ui::fill(pc, ribbon, RED);
            ui::big_text(pc, ribbon.middle().0, ribbon.top + 3, 1, WHITE, "unfinished");
        }
        for (index, (tab, mode)) in self.tabs().zip(self.modes()).enumerate() {
            draw_tab(pc, tab, mode.title, index == self.mode);
        }
    }

    /// They lie across the top of the picture.
    fn tabs(&self) -> impl Iterator<Item = Rect> {
        let width = |mode: &Mode| ui::columns(mode.title) as i32 * ui::CELL_WIDTH + 6;
        let left = self.area.centered(self.modes().iter().map(width).sum(), 0).left;
        self.modes().iter().scan(left, move |left, mode| {
            *left += width(mode);
            Some(Rect::new(*left - width(mode), self.area.top + 23, width(mode), TAB_HEIGHT))
        })
    }
}

fn place(index: usize) -> Rect {
    let (column, row) = ((index % CARDS_ACROSS) as i32, (index / CARDS_ACROSS) as i32);
    Rect::new(14 + 208 * column, 72 + 188 * row, CARD_SIZE.0, CARD_SIZE.1)
}

/// The chosen tab is pressed in. The first letter of each is its key.
fn draw_tab(pc: &mut Pc, tab: Rect, title: &str, chosen: bool) {
    let (ink, hot, paper) = if chosen { (WHITE, YELLOW, BLUE) } else { (BLACK, RED, LIGHTGRAY) };
    ui::fill(pc, tab, paper);
    let (top_left, bottom_right) = if chosen { (BLACK, WHITE) } else { (WHITE, DARKGRAY) };
    ui::bevel(pc, tab, 1, top_left, bottom_right);
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 1);
    pc.settextjustify(LEFT_TEXT, TOP_TEXT);
    for (color, text) in [(ink, title), (hot, &title[..1])] {
        pc.setcolor(color);
        pc.outtextxy(tab.left + 3, tab.top + 3, text);
    }
}

/// The same loop in two languages, stopped on one line, above the block that it moves.
fn draw_study(pc: &mut Pc, area: Rect) {
    const C: [&str; 6] = ["/* C */", "for (;;) {", " Erase(x);", " x++;", " Draw(x);", "}"];
    const RUST: [&str; 6] = ["// Rust", "loop {", " erase(x);", " x += 1;", " draw(x);", "}"];
    const COLORS: [Color; 6] = [LIGHTGRAY, WHITE, YELLOW, YELLOW, BLACK, WHITE];
    const LINE_HEIGHT: i32 = 13;
    let screen = Rect { top: area.bottom() - 37, height: 38, ..area };
    ui::fill(pc, area, BLUE);
    ui::fill(pc, Rect { top: area.top + 6 + 4 * LINE_HEIGHT, height: 12, ..area }, CYAN);
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 1);
    pc.settextjustify(LEFT_TEXT, TOP_TEXT);
    for (left, lines) in [(area.left + 4, C), (area.middle().0 + 5, RUST)] {
        for (row, (line, color)) in (0..).zip(lines.into_iter().zip(COLORS)) {
            pc.setcolor(color);
            pc.outtextxy(left, area.top + 8 + row * LINE_HEIGHT, line);
        }
    }
    ui::fill(pc, screen, BLACK);
    pc.line(area.middle().0, area.top, area.middle().0, screen.top);
    pc.line(screen.left, screen.top, screen.right(), screen.top);
    for (step, style) in (0..).zip([WIDE_DOT_FILL, CLOSE_DOT_FILL, INTERLEAVE_FILL, SOLID_FILL]) {
        let (left, top) = (screen.left + 26 + 36 * step, screen.top + 11);
        pc.setfillstyle(style, YELLOW);
        pc.bar(left, top, left + 15, top + 15);
    }
}
