//! How one cell looks, at any size from 12 pixels up.

use super::digits;
use super::palette::{FAIR, FLOOR, NUMBERS, RISKY, SAFE};
use crate::prelude::*;
use crate::ui::{self, Ink, Rect};

/// From this chance of a mine upwards, in percent, a cell is tinted as risky.
const RISKY_PERCENT: u8 = 30;

#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    pub face: Face,
    /// A hidden cell's chance of a mine in percent, if the computer has been asked.
    pub odds: Option<u8>,
    /// A hint speaks of this number.
    pub is_marked: bool,
    pub has_cursor: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Hidden,
    Flag,
    /// A zero is blank, and so is a hidden cell that the mouse holds down.
    Number(u8),
    Mine,
    Exploded,
    WrongFlag,
}

impl Tile {
    pub const fn plain(face: Face) -> Self {
        Self { face, odds: None, is_marked: false, has_cursor: false }
    }

    pub fn draw(self, pc: &mut Pc, square: Rect) {
        self.draw_on(pc, square, FLOOR);
    }

    fn draw_on(self, pc: &mut Pc, square: Rect, floor: Color) {
        let inside = match self.face {
            Face::Hidden | Face::Flag => draw_raised(pc, square, self.tint()),
            Face::Exploded => draw_flat(pc, square, LIGHTRED),
            _ => draw_flat(pc, square, if self.is_marked { YELLOW } else { floor }),
        };
        match self.face {
            Face::Hidden if let Some(odds) = self.odds => draw_odds(pc, inside, odds, self.tint()),
            Face::Flag | Face::WrongFlag => draw_flag(pc, square),
            Face::Hidden | Face::Number(0) => {}
            Face::Number(number) => {
                let color = NUMBERS[usize::from(number) - 1];
                digits::write(pc, inside, number.into(), (square.width + 2) / 10, color);
            }
            Face::Mine | Face::Exploded => draw_mine(pc, inside, BLACK),
        }
        // Under the overlay, a flag on a cell that is certainly safe is known to be wrong too.
        if self.face == Face::WrongFlag || (self.face, self.odds) == (Face::Flag, Some(0)) {
            draw_cross(pc, inside.inset(square.width / 8));
        }
        if self.is_marked {
            ui::bevel(pc, inside, 1, BLACK, BLACK);
        }
        if self.has_cursor {
            ui::bevel(pc, square, 2 + square.width / 18, LIGHTBLUE, LIGHTBLUE);
        }
    }

    fn tint(self) -> Color {
        match self.odds {
            None => LIGHTGRAY,
            Some(0) => SAFE,
            Some(..RISKY_PERCENT) => FAIR,
            Some(_) => RISKY,
        }
    }
}

/// Draws a button, and returns its top.
fn draw_raised(pc: &mut Pc, square: Rect, color: Color) -> Rect {
    let depth = (square.width + 4) / 12;
    ui::fill(pc, square, color);
    ui::bevel(pc, square, depth, WHITE, DARKGRAY);
    square.inset(depth)
}

/// Draws an open cell, and returns all of it but its share of the grid's lines.
fn draw_flat(pc: &mut Pc, square: Rect, color: Color) -> Rect {
    let inside = Rect::new(square.left + 1, square.top + 1, square.width - 1, square.height - 1);
    ui::fill(pc, square, LIGHTGRAY);
    ui::fill(pc, inside, color);
    inside
}

fn draw_odds(pc: &mut Pc, top: Rect, percent: u8, tint: Color) {
    match percent {
        0 => draw_tick(pc, top),
        100 => draw_mine(pc, top, RED),
        _ if top.columns() >= 3 => ui::centered(pc, top, &format!("{percent}%"), Ink(BLACK, tint)),
        _ => digits::write(pc, top, percent.into(), i32::from(top.width >= 16), BLACK),
    }
}

fn draw_mine(pc: &mut Pc, area: Rect, color: Color) {
    let (x, y) = (area.left + (area.width - 1) / 2, area.top + (area.height - 1) / 2);
    let radius = (area.width + 2) / 4 + i32::from(area.width > 28);
    let (spike, slant) = ((radius * 3 + 1) / 2, radius);
    let stout = i32::from(radius >= 8);
    pc.setcolor(color);
    pc.setfillstyle(SOLID_FILL, color);
    pc.fillellipse(x, y, radius, radius);
    pc.bar(x - spike, y - stout, x + spike, y + stout);
    pc.bar(x - stout, y - spike, x + stout, y + spike);
    for nudge in -stout..=stout {
        let (dx, dy) = (nudge.max(0), nudge.min(0).abs());
        for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            pc.line(
                x - right * dx,
                y - down * dy,
                x + right * (slant - dx),
                y + down * (slant - dy),
            );
        }
    }
    let glint = (radius / 3).max(1) + i32::from(radius == 5);
    ui::fill(pc, Rect::new(x - radius / 2, y - radius / 2, glint, glint), WHITE);
}

fn draw_flag(pc: &mut Pc, square: Rect) {
    draw_shape(pc, square, BLACK, &[(17, 6), (19, 6), (19, 23), (17, 23)]);
    draw_shape(pc, square, BLACK, &[(14, 22), (21, 22), (24, 25), (10, 25)]);
    draw_shape(pc, square, LIGHTRED, &[(19, 5), (19, 18), (6, 12), (6, 11)]);
}

fn draw_tick(pc: &mut Pc, area: Rect) {
    let corners = [(7, 17), (9, 14), (13, 19), (23, 7), (25, 10), (13, 25)];
    draw_shape(pc, area, BLACK, &corners);
}

/// Fills a polygon that is designed on a square of 32 units.
fn draw_shape(pc: &mut Pc, area: Rect, color: Color, corners: &[(i32, i32)]) {
    let point =
        |(x, y): &(i32, i32)| (area.left + x * area.width / 32, area.top + y * area.height / 32);
    pc.setcolor(color);
    pc.setfillstyle(SOLID_FILL, color);
    pc.fillpoly(&corners.iter().map(point).collect::<Vec<_>>());
}

fn draw_cross(pc: &mut Pc, area: Rect) {
    pc.setcolor(BLACK);
    pc.setlinestyle(SOLID_LINE, 0, if area.width > 20 { THICK_WIDTH } else { NORM_WIDTH });
    pc.line(area.left, area.top, area.right(), area.bottom());
    pc.line(area.left, area.bottom(), area.right(), area.top);
    pc.setlinestyle(SOLID_LINE, 0, NORM_WIDTH);
}

/// The launcher's picture: a game that has just been lost.
pub fn picture(pc: &mut Pc, area: Rect) {
    const ROWS: [&str; 5] = ["001@***", "0123*M*", "01@2X**", "132312*", "@2@101@"];
    const SIZE: i32 = 24;
    ui::fill(pc, area, LIGHTGRAY);
    let field = area.centered(7 * SIZE, 5 * SIZE);
    ui::bevel(pc, field.inset(-2), 2, DARKGRAY, WHITE);
    for (y, row) in (0..).zip(ROWS) {
        for (x, character) in (0..).zip(row.bytes()) {
            let face = match character {
                b'*' => Face::Hidden,
                b'@' => Face::Flag,
                b'M' => Face::Mine,
                b'X' => Face::Exploded,
                digit => Face::Number(digit - b'0'),
            };
            let square = Rect::new(field.left + x * SIZE, field.top + y * SIZE, SIZE, SIZE);
            // The launcher keeps the usual palette, which has no pale grey.
            Tile::plain(face).draw_on(pc, square, WHITE);
        }
    }
}
