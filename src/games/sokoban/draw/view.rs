//! Where the board lies on the screen: its tiles' size, and the part in view when it must scroll.

use std::ops::Range;

use super::tiles::{SMALLEST_DETAILED, Tile};
use crate::bgi::*;
use crate::games::sokoban::rules::{Direction, Position, Square};
use crate::ui::{Rect, fill};

const LARGEST_TILE: i32 = 48;
const SCROLLING_TILE: i32 = 20;
/// Left clear around the board, for its shadow and the scroll bars.
const MARGIN: i32 = 6;
/// The view moves when the man comes within this many squares of its edge.
const LOOK_AHEAD: i32 = 4;
/// The squares that a key or a notch of the wheel scrolls by.
const SCROLL: i32 = 4;

/// One direction of the view, in squares.
#[derive(Clone, Copy)]
struct Span {
    first: i32,
    shown: i32,
    length: i32,
}

impl Span {
    fn new(length: usize, room: i32) -> Self {
        Self { first: 0, shown: room.min(length as i32), length: length as i32 }
    }

    fn range(self) -> Range<i32> {
        self.first..self.first + self.shown
    }

    fn scroll_to(&mut self, first: i32) {
        self.first = first.clamp(0, self.length - self.shown);
    }

    fn center_on(&mut self, at: i32) {
        self.scroll_to(at - self.shown / 2);
    }

    fn reveal(&mut self, at: usize) {
        let at = at as i32;
        self.scroll_to(self.first.min(at - LOOK_AHEAD).max(at + LOOK_AHEAD + 1 - self.shown));
    }

    /// Where a scroll bar's thumb starts and how long it is, on a track of `pixels`.
    fn thumb(self, pixels: i32) -> Option<(i32, i32)> {
        let scale = |squares| squares * pixels / self.length;
        (self.shown < self.length).then(|| (scale(self.first), scale(self.shown)))
    }
}

#[derive(Clone)]
pub struct View {
    area: Rect,
    size: i32,
    across: Span,
    down: Span,
    /// The squares that are part of the warehouse. Through the others the desktop shows.
    built: Vec<bool>,
    /// What is on the screen at each square, and which corner it was drawn from.
    painted: Vec<Option<Tile>>,
    painted_from: Option<(i32, i32)>,
}

impl View {
    /// Shows all of the board, however small that makes its tiles.
    pub fn whole(area: Rect, start: &Position) -> Self {
        let room = area.inset(MARGIN);
        let fit = (room.width / start.width() as i32).min(room.height / start.height() as i32);
        Self::with_tiles(area, start, Tile::size_within(fit.min(LARGEST_TILE)))
    }

    /// Shows all of the board if its tiles can still be made out, and otherwise scrolls.
    pub fn readable(area: Rect, position: &Position) -> Self {
        let whole = Self::whole(area, position);
        if whole.size >= SMALLEST_DETAILED { whole } else { Self::close_up(area, position) }
    }

    fn close_up(area: Rect, position: &Position) -> Self {
        let mut view = Self::with_tiles(area, position, SCROLLING_TILE);
        view.center_on(position.man());
        view
    }

    fn with_tiles(area: Rect, position: &Position, size: i32) -> Self {
        let (room, inside) = (area.inset(MARGIN), position.inside());
        let is_built =
            |at| inside[at] || position.is_wall(at) || position.is_goal(at) || position.has_box(at);
        Self {
            area,
            size,
            across: Span::new(position.width(), room.width / size),
            down: Span::new(position.height(), room.height / size),
            built: position.squares().map(is_built).collect(),
            painted: Vec::new(),
            painted_from: None,
        }
    }

    pub fn scrolls(&self) -> bool {
        self.across.shown < self.across.length || self.down.shown < self.down.length
    }

    /// Whether a closer look would make much difference.
    pub fn can_zoom(&self) -> bool {
        self.size < SCROLLING_TILE * 3 / 4
    }

    /// Goes from a part of the board to all of it, or back.
    pub fn zoom(&mut self, position: &Position) {
        if self.scrolls() {
            *self = Self::whole(self.area, position);
        } else if self.can_zoom() {
            *self = Self::close_up(self.area, position);
        }
    }

    /// A click below the board or to its right brings that part of the level into view.
    pub fn click_scroll_bar(&mut self, x: i32, y: i32) {
        let board = self.board();
        if y > board.bottom() && self.area.contains(x, y) {
            self.across.center_on((x - board.left) * self.across.length / board.width);
        } else if x > board.right() && self.area.contains(x, y) {
            self.down.center_on((y - board.top) * self.down.length / board.height);
        }
    }

    /// Scrolls by so many presses of a key, or notches of the wheel.
    pub fn look(&mut self, direction: Direction, times: i32) {
        let (span, squares) = match direction {
            Direction::Left => (&mut self.across, -SCROLL),
            Direction::Up => (&mut self.down, -SCROLL),
            Direction::Right => (&mut self.across, SCROLL),
            Direction::Down => (&mut self.down, SCROLL),
        };
        span.scroll_to(span.first.saturating_add(times.saturating_mul(squares)));
    }

    pub fn center_on(&mut self, square: Square) {
        let (x, y) = (square as i32 % self.across.length, square as i32 / self.across.length);
        self.across.center_on(x);
        self.down.center_on(y);
    }

    /// Scrolls no further than it takes to show a square and what is near it.
    pub fn reveal(&mut self, (x, y): (usize, usize)) {
        self.across.reveal(x);
        self.down.reveal(y);
    }

    /// The pixels of a cell, which may be out of view.
    pub fn cell(&self, x: i32, y: i32) -> Rect {
        let Rect { left, top, .. } = self.board();
        let (column, row) = (x - self.across.first, y - self.down.first);
        Rect::new(left + column * self.size, top + row * self.size, self.size, self.size)
    }

    pub fn square_at(&self, x: i32, y: i32) -> Option<Square> {
        let origin = self.cell(0, 0);
        let inside = self.board().contains(x, y);
        inside.then(|| self.square((x - origin.left) / self.size, (y - origin.top) / self.size))
    }

    /// Makes the next [`draw`](Self::draw) paint everything.
    pub fn forget_screen(&mut self) {
        self.painted_from = None;
    }

    /// Paints the tiles that have changed since the last time.
    pub fn draw(&mut self, pc: &mut Graphics, tile: impl Fn(Square) -> Tile) {
        let corner = Some((self.across.first, self.down.first));
        if std::mem::replace(&mut self.painted_from, corner) != corner {
            self.painted = vec![None; self.built.len()];
            self.draw_backdrop(pc);
        }
        for (square, place) in self.in_view() {
            let tile = tile(square);
            if self.painted[square].replace(tile) != Some(tile) {
                tile.draw(pc, place);
            }
        }
    }

    fn draw_backdrop(&self, pc: &mut Graphics) {
        fill(pc, self.area, BLUE);
        let depth = (self.size / 7).min(MARGIN);
        for (_, place) in self.in_view() {
            fill(pc, place.shifted(depth, depth), BLACK);
        }
        let (area, board) = (self.area, self.board());
        if let Some((start, width)) = self.across.thumb(board.width) {
            let track = Rect { top: area.bottom() - 4, height: 4, ..board };
            fill(pc, track, BLACK);
            fill(pc, Rect { width, ..track }.shifted(start, 0), CYAN);
        }
        if let Some((start, height)) = self.down.thumb(board.height) {
            let track = Rect { left: area.right() - 4, width: 4, ..board };
            fill(pc, track, BLACK);
            fill(pc, Rect { height, ..track }.shifted(0, start), CYAN);
        }
    }

    fn in_view(&self) -> Vec<(Square, Rect)> {
        let cells = self.down.range().flat_map(|y| self.across.range().map(move |x| (x, y)));
        let placed = cells.map(|(x, y)| (self.square(x, y), self.cell(x, y)));
        placed.filter(|&(square, _)| self.built[square]).collect()
    }

    fn square(&self, x: i32, y: i32) -> Square {
        (y * self.across.length + x) as Square
    }

    fn board(&self) -> Rect {
        self.area.centered(self.across.shown * self.size, self.down.shown * self.size)
    }
}
