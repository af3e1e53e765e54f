//! The screen of play: a panel of counters above the board.

pub mod editor;
mod man;
mod palette;
mod tiles;
mod view;

pub use self::man::Pose;
pub use self::palette::set_palette;
pub use self::tiles::{Mark, Tile};
pub use self::view::View;
use super::rules::{Direction, Position};
use super::state::State;
use crate::prelude::*;
use crate::ui::{self, DESKTOP, Ink, Rect};

const PANEL: Rect = Rect { height: 38, ..DESKTOP };
pub const BOARD_AREA: Rect =
    Rect { top: PANEL.top + PANEL.height, height: DESKTOP.height - PANEL.height, ..DESKTOP };

/// The gauges of the panel that take a click.
pub enum Gauge {
    Level,
    Moves,
    Pushes,
}

pub fn gauge_at(x: i32, y: i32) -> Option<Gauge> {
    let gauge = match x {
        ..240 => Gauge::Level,
        248..324 => Gauge::Moves,
        324..400 => Gauge::Pushes,
        _ => return None,
    };
    PANEL.contains(x, y).then_some(gauge)
}

/// What the panel shows, besides the counters of the game.
pub struct Caption {
    /// The level's number, and how many there are.
    pub level: (usize, usize),
    pub title: String,
    pub won: bool,
    /// The score of the player's best solution, and of the best that is stored with the level.
    pub best: Option<String>,
    pub stored: Option<String>,
}

pub fn panel(pc: &mut Pc, state: &State, caption: Caption) {
    let Caption { level: (number, count), title, won, best, stored } = caption;
    let (score, boxes) = (state.score(), state.position().boxes().count());
    let level = format!("LEVEL {number} OF {count}");
    let (title, title_ink) = match won {
        true => (format!("SOLVED! {title}"), Ink(BLACK, LIGHTGREEN)),
        false => (title, Ink(WHITE, BLACK)),
    };
    let (on_goals, digits) = (boxes - state.position().boxes_off_goals(), Ink(YELLOW, BLACK));
    let best_caption = if best.is_none() && stored.is_some() { "STORED" } else { "BEST" };
    let gauges = [
        (level.as_str(), title, 28, title_ink),
        ("MOVES", score.moves.to_string(), 8, digits),
        ("PUSHES", score.pushes.to_string(), 8, digits),
        ("ON GOALS", format!("{on_goals}/{boxes}"), 11, digits),
        (best_caption, best.or(stored).unwrap_or("-".into()), 14, digits),
    ];
    ui::fill(pc, PANEL, LIGHTGRAY);
    ui::bevel(pc, PANEL, 1, WHITE, DARKGRAY);
    let mut left = PANEL.left + 12;
    for (caption, text, columns, ink) in gauges {
        let window = Rect::cells(0, 0, columns, 1).shifted(left, PANEL.top + 16);
        ui::big_text(pc, window.middle().0, PANEL.top + 4, 1, BLACK, caption);
        ui::fill(pc, window.inset(-2), ink.1);
        ui::bevel(pc, window.inset(-3), 1, DARKGRAY, WHITE);
        ui::centered(pc, window, &text, ink);
        left += window.width + 16;
    }
}

/// Draws all of a board, as large as `area` allows.
pub fn preview(pc: &mut Pc, area: Rect, position: &Position) {
    View::whole(area, position)
        .draw(pc, |square| Tile::of(position, square, Pose::Facing(Direction::Down), None));
}

/// The launcher's picture.
pub fn picture(pc: &mut Pc, area: Rect) {
    const SCENE: &str = "  ######\n### .  #\n# @$ *##\n#. $  #\n#######";
    preview(pc, area, &Position::from_rows(SCENE).expect("the scene has a man"));
    for y in area.top..=area.bottom() {
        for x in area.left..=area.right() {
            let color = palette::in_usual_palette(pc.getpixel(x, y));
            pc.putpixel(x, y, color);
        }
    }
}
