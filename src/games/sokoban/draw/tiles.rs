//! What one square looks like, at any size from a pixel up.

use super::man::{self, Pose};
use super::palette::*;
use crate::bgi::*;
use crate::games::sokoban::rules::{Direction, Position, Square};
use crate::ui::{Rect, bevel, fill};

/// Below this size a tile is a flat patch of colour.
pub const SMALLEST_DETAILED: i32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// A box that can no longer reach a goal.
    Dead,
    /// The box that was clicked.
    Chosen,
    /// A square that the chosen box can reach, or that a hinted one passes.
    Dot,
    /// The box of a hint, and its first push.
    Arrow(Direction),
    /// Where a hinted box should go.
    Target,
}

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Wall,
    Box,
    Man(Pose),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    thing: Option<Thing>,
    goal: bool,
    wall_above: bool,
    wall_at_left: bool,
    mark: Option<Mark>,
}

impl Tile {
    pub fn of(position: &Position, square: Square, pose: Pose, mark: Option<Mark>) -> Self {
        let thing = if position.is_wall(square) {
            Some(Thing::Wall)
        } else if position.has_box(square) {
            Some(Thing::Box)
        } else {
            (position.man() == square).then_some(Thing::Man(pose))
        };
        let [wall_above, wall_at_left] =
            [Direction::Up, Direction::Left].map(|way| position.neighbour(square, way).is_none());
        Self { thing, goal: position.is_goal(square), wall_above, wall_at_left, mark }
    }

    /// The tile for one of ` #.$*@+`.
    pub fn of_symbol(symbol: u8) -> Self {
        let thing = match symbol {
            b'#' => Some(Thing::Wall),
            b'$' | b'*' => Some(Thing::Box),
            b'@' | b'+' => Some(Thing::Man(Pose::Facing(Direction::Down))),
            _ => None,
        };
        let goal = matches!(symbol, b'.' | b'*' | b'+');
        Self { thing, goal, wall_above: false, wall_at_left: false, mark: None }
    }

    /// The best size of at most so many pixels. Bricks and planks come out even in multiples of two,
    /// and of four when they are larger.
    pub fn size_within(pixels: i32) -> i32 {
        match pixels {
            10..24 => pixels / 2 * 2,
            24.. => pixels / 4 * 4,
            _ => pixels.max(1),
        }
    }

    pub fn draw(self, pc: &mut Graphics, place: Rect) {
        if place.width < SMALLEST_DETAILED {
            return self.draw_flat(pc, place);
        }
        if self.thing == Some(Thing::Wall) {
            return draw_wall(pc, place);
        }
        self.draw_floor(pc, place);
        match self.thing {
            Some(Thing::Box) => draw_box(pc, place, self.goal),
            Some(Thing::Man(pose)) => man::draw(pc, place, pose),
            _ => {}
        }
        if let Some(mark) = self.mark {
            draw_mark(pc, place, mark);
        }
    }

    /// Even here the shapes differ, while there are pixels for it: a goal is a dot, and a box on a
    /// goal has a dot in it.
    fn draw_flat(self, pc: &mut Graphics, place: Rect) {
        let color = match self.thing {
            _ if self.mark.is_some_and(|mark| mark != Mark::Dot) => BLACK,
            Some(Thing::Wall) => return fill(pc, place, BRICK),
            Some(Thing::Box) if self.goal => GREEN,
            Some(Thing::Box) => PALE_WOOD,
            Some(Thing::Man(_)) => WHITE,
            None if self.mark.is_some() => LIGHTGRAY,
            None => STONE,
        };
        let gap = i32::from(place.width > 3);
        let patch = Rect { width: place.width - gap, height: place.height - gap, ..place };
        fill(pc, place, STONE);
        fill(pc, patch, color);
        if self.goal && (self.thing.is_none() || gap > 0) {
            fill(pc, patch.inset(patch.width / 3), YELLOW);
        }
    }

    fn draw_floor(self, pc: &mut Graphics, place: Rect) {
        let size = place.width;
        let edge = |shaded| if shaded { (size / 7).max(1) } else { 1 };
        fill(pc, place, STONE);
        fill(pc, Rect { height: edge(self.wall_above), ..place }, DARKGRAY);
        fill(pc, Rect { width: edge(self.wall_at_left), ..place }, DARKGRAY);
        if self.goal {
            draw_diamond(pc, place, size / 4, YELLOW, if size < 16 { YELLOW } else { DARK_WOOD });
            // The corners still show when the man stands on it.
            if size >= 16 || self.thing.is_some() {
                draw_corners(pc, place.inset(size / 12), (size / 24).max(1), YELLOW);
            }
        }
    }
}

fn draw_wall(pc: &mut Graphics, place: Rect) {
    let size = place.width;
    let (courses, length) = if size >= 16 { (4, size / 2) } else { (2, size) };
    fill(pc, place, BRICK);
    for course in 0..courses {
        let [top, end] = [course, course + 1].map(|line| place.top + line * size / courses);
        if size >= 20 {
            fill(pc, Rect { top, height: 1, ..place }, WOOD);
        }
        fill(pc, Rect { top: end - 1, height: 1, ..place }, DARK_WOOD);
        // Every other course is shifted by half a brick.
        for joint in (length - 1 - course % 2 * length / 2..size).step_by(length as usize) {
            fill(pc, Rect::new(place.left + joint, top, 1, end - top), DARK_WOOD);
        }
    }
}

/// A crate with a brace across it; on a goal it turns green, and shows the goal's diamond instead.
fn draw_box(pc: &mut Graphics, place: Rect, on_goal: bool) {
    let size = place.width;
    let (face, light, dark) =
        if on_goal { (GREEN, LIGHTGREEN, BLACK) } else { (WOOD, PALE_WOOD, DARK_WOOD) };
    let outline = place.inset(size / 20);
    let frame = outline.inset(i32::from(size >= 12));
    fill(pc, outline, dark);
    fill(pc, frame, face);
    bevel(pc, frame, 1, light, if size >= 12 { face } else { dark });
    let panel = frame.inset((size / 8).max(2));
    if size >= 16 {
        bevel(pc, panel, 1, dark, light);
    }
    if size >= 24 {
        for plank in 1..4 {
            let left = panel.left + plank * panel.width / 4;
            fill(pc, Rect { left, width: 1, height: panel.height - 1, ..panel }, dark);
        }
        let nails = frame.inset(size / 16);
        for (x, y) in corners(nails) {
            pc.putpixel(x, y, dark);
        }
    }
    let (left, top, right, bottom) = (panel.left, panel.top, panel.right(), panel.bottom());
    if on_goal {
        draw_diamond(pc, place, size / 4, YELLOW, if size < 16 { YELLOW } else { dark });
    } else if size >= 16 {
        let half = size / 10 + 1;
        let brace = [
            (left, bottom),
            (left, bottom - half),
            (right - half, top),
            (right, top),
            (right, top + half),
            (left + half, bottom),
        ];
        draw_shape(pc, &brace, face, dark);
        pc.setcolor(light);
        pc.line(left + 1, bottom - half, right - half, top + 1);
    } else {
        pc.setcolor(dark);
        pc.line(left, bottom, right, top);
    }
}

fn draw_mark(pc: &mut Graphics, place: Rect, mark: Mark) {
    let size = place.width;
    let thickness = (size / 14).max(1);
    match mark {
        Mark::Dead => {
            let (arm, waist) = (size * 3 / 8, (size / 8).max(1));
            let quarter = [(0, -waist), (arm - waist, -arm), (arm, waist - arm)];
            let cross = Direction::ALL.into_iter().flat_map(|way| turned(&quarter, way, place));
            draw_shape(pc, &Vec::from_iter(cross), RED, if size < 16 { RED } else { WHITE });
        }
        Mark::Chosen => bevel(pc, place, thickness, WHITE, WHITE),
        Mark::Dot => {
            let dot = place.centered(size / 8 + 1, size / 8 + 1);
            fill(pc, dot.inset(-1), BLACK);
            fill(pc, dot, WHITE);
        }
        Mark::Arrow(way) => {
            let (tip, shaft) = (size * 3 / 8, size / 8);
            let arrow = [
                (tip, 0),
                (0, tip),
                (0, shaft),
                (-tip, shaft),
                (-tip, -shaft),
                (0, -shaft),
                (0, -tip),
            ];
            draw_shape(
                pc,
                &turned(&arrow, way, place),
                WHITE,
                if size < 16 { WHITE } else { BLACK },
            );
        }
        Mark::Target => bevel(pc, place.inset(size / 10), thickness, WHITE, WHITE),
    }
}

/// Turns a shape that points right until it points `way`, and puts it in the middle of `place`.
fn turned(shape: &[(i32, i32)], way: Direction, place: Rect) -> Vec<(i32, i32)> {
    let (middle_x, middle_y) = place.middle();
    let turn = |&(x, y): &(i32, i32)| match way {
        Direction::Right => (middle_x + x, middle_y + y),
        Direction::Down => (middle_x - y, middle_y + x),
        Direction::Left => (middle_x - x, middle_y - y),
        Direction::Up => (middle_x + y, middle_y - x),
    };
    shape.iter().map(turn).collect()
}

fn draw_diamond(pc: &mut Graphics, place: Rect, radius: i32, color: Color, outline: Color) {
    let points = Direction::ALL.map(|way| turned(&[(radius, 0)], way, place)).concat();
    draw_shape(pc, &points, color, outline);
}

fn draw_corners(pc: &mut Graphics, area: Rect, thickness: i32, color: Color) {
    let arm = (area.width / 5).max(2);
    for (width, height) in [(arm, thickness), (thickness, arm)] {
        let room = Rect { width: area.width - width + 1, height: area.height - height + 1, ..area };
        for (left, top) in corners(room) {
            fill(pc, Rect::new(left, top, width, height), color);
        }
    }
}

fn corners(area: Rect) -> [(i32, i32); 4] {
    [
        (area.left, area.top),
        (area.right(), area.top),
        (area.left, area.bottom()),
        (area.right(), area.bottom()),
    ]
}

fn draw_shape(pc: &mut Graphics, points: &[(i32, i32)], color: Color, outline: Color) {
    pc.setcolor(outline);
    pc.setfillstyle(SOLID_FILL, color);
    pc.fillpoly(points);
}
