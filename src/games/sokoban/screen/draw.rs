//! The screen of play: a panel of counters above the board.

use rustc_hash::FxHashMap;

use super::man::Pose;
use super::tiles::{self, Mark, Tile};
use super::view::View;
use super::{Cue, Sokoban};
use crate::games::sokoban::rules::{Direction, Position, Square};
use crate::prelude::*;
use crate::ui::{self, DESKTOP, Ink, Rect};

const PANEL: Rect = Rect { height: 38, ..DESKTOP };
/// The first of the panel's gauges, which names the level.
pub const NAMEPLATE: Rect = Rect { width: 240, ..PANEL };
pub const BOARD_AREA: Rect =
    Rect { top: PANEL.top + PANEL.height, height: DESKTOP.height - PANEL.height, ..DESKTOP };

impl Sokoban {
    /// Brings the screen up to date.
    pub(super) fn show(&mut self, pc: &mut Pc) {
        self.draw_panel(pc);
        let marks = self.marks();
        let (position, made) = match &self.stroll {
            Some(stroll) => (&stroll.position, stroll.made),
            None => (self.game.position(), self.game.score().moves),
        };
        let latest = self.game.moves()[..made].last().map(|step| step.direction);
        let pose = match self.shows_a_win() {
            true => Pose::Cheering,
            false => Pose::Facing(self.bumped.or(latest).unwrap_or(Direction::Down)),
        };
        self.view.draw(pc, |square| Tile::of(position, square, pose, marks.get(&square).copied()));
    }

    /// The cheering waits until the man is seen to arrive.
    fn shows_a_win(&self) -> bool {
        self.game.is_solved() && self.stroll.is_none()
    }

    fn marks(&self) -> FxHashMap<Square, Mark> {
        let mut marks = FxHashMap::default();
        if self.stroll.is_some() {
            return marks;
        }
        marks.extend(self.dead.iter().map(|&square| (square, Mark::Dead)));
        match &self.cue {
            Some(Cue::Chosen(chosen, pushes)) => {
                marks.extend(pushes.targets().map(|square| (square, Mark::Dot)));
                marks.insert(*chosen, Mark::Chosen);
            }
            Some(Cue::Haul(haul)) => {
                let on_floor =
                    haul.track.iter().filter(|&&square| square != self.game.position().man());
                marks.extend(on_floor.map(|&square| (square, Mark::Dot)));
                marks.extend(haul.track.last().map(|&square| (square, Mark::Target)));
                marks.insert(haul.track[0], Mark::Arrow(haul.first_push));
            }
            Some(Cue::Undo(_)) | None => {}
        }
        marks
    }

    fn draw_panel(&self, pc: &mut Pc) {
        let (score, boxes) = (self.game.score(), self.puzzle.level().boxes());
        let level = format!("LEVEL {} OF {}", self.puzzle.number, self.puzzle.shelf.levels().len());
        let title = self.puzzle.title();
        let (title, title_ink) = match self.shows_a_win() {
            true => (format!("SOLVED! {title}"), Ink(BLACK, LIGHTGREEN)),
            false => (title, Ink(WHITE, BLACK)),
        };
        let best = self.solutions.first().map_or("-".to_owned(), |best| best.score().to_string());
        let digits = Ink(YELLOW, BLACK);
        let gauges = [
            (level.as_str(), title, 28, title_ink),
            ("MOVES", score.moves.to_string(), 8, digits),
            ("PUSHES", score.pushes.to_string(), 8, digits),
            ("ON GOALS", format!("{}/{boxes}", boxes - self.game.boxes_astray()), 11, digits),
            ("BEST", best, 14, digits),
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
            let color = tiles::in_usual_palette(pc.getpixel(x, y));
            pc.putpixel(x, y, color);
        }
    }
}
