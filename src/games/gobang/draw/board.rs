//! The board. Each crossing has a square of the screen to itself, and is drawn again when it changes.

use super::paint::{self, GRAIN, INK, MARK, SHADE};
use crate::games::gobang::rules::{Board, Colour, Outcome, Point, column_name};
use crate::prelude::*;
use crate::ui::{self, Rect};

const PLANK: Rect = Rect::new(8, 21, 420, 420);
/// The plank, less the margins for the coordinates at the left and the bottom.
const FIELD: Rect = Rect::new(PLANK.left + 22, PLANK.top + 7, 392, 392);

/// Where the crossings' squares are.
#[derive(Clone, Copy)]
pub struct Grid {
    pub left: i32,
    pub top: i32,
    pub cell: i32,
    pub size: usize,
}

impl Grid {
    pub fn new(size: usize) -> Self {
        let cell = FIELD.width / size as i32;
        let Rect { left, top, .. } = FIELD.centered(cell * size as i32, cell * size as i32);
        Self { left, top, cell, size }
    }

    /// The crossing under a pixel.
    pub fn at(self, x: i32, y: i32) -> Option<Point> {
        let index = |pixels: i32| usize::try_from(pixels.div_euclid(self.cell)).ok();
        let point = index(x - self.left).zip(index(y - self.top));
        point.filter(|&(x, y)| x < self.size && y < self.size)
    }

    fn square(self, (x, y): Point) -> Rect {
        Rect::new(self.left, self.top, self.cell, self.cell)
            .shifted(x as i32 * self.cell, y as i32 * self.cell)
    }

    /// How far a stone's shadow falls to the right and down.
    fn shadow(self) -> i32 {
        1 + self.cell / 26
    }

    fn radius(self) -> i32 {
        (self.cell - 1 - self.shadow()) / 2
    }

    fn centre(self, point: Point) -> (i32, i32) {
        let square = self.square(point);
        (square.left + self.radius(), square.top + self.radius())
    }

    /// The dots that help the eye: the middle, and one toward each corner.
    fn stars(self) -> Vec<Point> {
        let (middle, near) = (self.size / 2, if self.size < 12 { 2 } else { 3 });
        let far = self.size - 1 - near;
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        let corners = corners.into_iter().filter(|_| self.size >= 8);
        corners.chain((self.size % 2 == 1).then_some((middle, middle))).collect()
    }
}

/// All that one square shows.
#[derive(Clone, Copy, Default, PartialEq)]
struct Look {
    stone: Option<Colour>,
    number: Option<usize>,
    last: bool,
    winning: bool,
    cursor: bool,
    hint: bool,
    forbidden: bool,
}

/// The board as it is on the screen.
#[derive(Clone)]
pub struct Squares {
    pub grid: Grid,
    /// Row by row, each square's bare wood and what is drawn over it.
    squares: Vec<(Image, Look)>,
}

impl Squares {
    pub fn draw_empty(pc: &mut Pc, grid: Grid) -> Self {
        ui::shadow(pc, PLANK);
        paint::wood(pc, PLANK);
        ui::bevel(pc, PLANK, 3, GRAIN, SHADE);
        ui::bevel(pc, PLANK, 1, YELLOW, INK);

        let (size, last) = (grid.size, grid.size - 1);
        let ((left, top), (right, bottom)) = (grid.centre((0, 0)), grid.centre((last, last)));
        pc.setcolor(INK);
        pc.rectangle(left - 1, top - 1, right + 1, bottom + 1);
        for n in 0..size {
            let (x, y) = grid.centre((n, n));
            pc.line(x, top, x, bottom);
            pc.line(left, y, right, y);
            paint::caption(pc, (x, PLANK.bottom() - 12), 1, INK, &column_name(n).to_string());
            paint::caption(pc, (PLANK.left + 12, y), 1, INK, &format!("{:2}", size - n));
        }
        for star in grid.stars() {
            paint::disc(pc, grid.centre(star), 2 + grid.cell / 26, INK);
        }

        let bare = |index| {
            let square = grid.square((index % size, index / size));
            (pc.getimage(square.left, square.top, square.right(), square.bottom()), Look::default())
        };
        Self { grid, squares: (0..size * size).map(bare).collect() }
    }

    pub fn update(
        &mut self,
        pc: &mut Pc,
        board: &Board,
        cursor: Option<Point>,
        hint: Option<Point>,
        numbers: bool,
    ) {
        let looks = looks(board, numbers);
        for ((point, look), (bare, shown)) in board.points().zip(looks).zip(&mut self.squares) {
            let look = Look { cursor: cursor == Some(point), hint: hint == Some(point), ..look };
            if look != *shown {
                let square = self.grid.square(point);
                pc.putimage(square.left, square.top, bare, COPY_PUT);
                look.draw(pc, self.grid.centre(point), self.grid);
                *shown = look;
            }
        }
    }
}

fn looks(board: &Board, numbers: bool) -> Vec<Look> {
    let mut looks = vec![Look::default(); board.size() * board.size()];
    let index = |(x, y): Point| y * board.size() + x;
    for (n, &point) in board.moves().iter().enumerate() {
        let look = &mut looks[index(point)];
        look.stone = Some(Colour::of_move(n));
        look.number = numbers.then_some(n + 1);
        look.last = n + 1 == board.moves().len();
    }
    if let Some(Outcome::Won(_, row)) = board.outcome() {
        row.iter().for_each(|&point| looks[index(point)].winning = true);
    }
    board.forbidden_points().into_iter().for_each(|point| looks[index(point)].forbidden = true);
    looks
}

impl Look {
    fn draw(self, pc: &mut Pc, centre: (i32, i32), grid: Grid) {
        let ((x, y), radius) = (centre, grid.radius());
        if let Some(colour) = self.stone {
            paint::disc(pc, (x + grid.shadow(), y + grid.shadow()), radius, SHADE);
            self.draw_stone(pc, centre, radius, colour);
        } else if self.hint {
            paint::disc(pc, centre, radius * 3 / 4 + 1, WHITE);
            paint::disc(pc, centre, radius * 3 / 4, GREEN);
            paint::disc(pc, centre, radius / 4, WHITE);
        } else if self.forbidden {
            paint::cross(pc, centre, 2 + radius / 3);
        }
        if self.cursor {
            let (arm, width) = (radius * 2 / 3, 2 + radius / 20);
            for (dx, dy) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                for (w, h) in [(arm, width), (width, arm)] {
                    let (across, down) = (2 * radius + 1 - w, 2 * radius + 1 - h);
                    let corner = Rect::new(x - radius, y - radius, w, h);
                    ui::fill(pc, corner.shifted(dx * across, dy * down), BLUE);
                }
            }
        }
    }

    /// The last stone has a dot, and each of the winning row a ring. A number leaves no room for the
    /// dot, so the last stone then has a thin ring too.
    fn draw_stone(self, pc: &mut Pc, centre: (i32, i32), radius: i32, colour: Colour) {
        let ring = match self.number {
            _ if self.winning => 2 + radius / 10,
            Some(_) if self.last => 1 + radius / 10,
            _ => 0,
        };
        if ring > 0 {
            paint::disc(pc, centre, radius, MARK);
        }
        paint::stone(pc, centre, radius - ring, colour);
        match self.number {
            Some(number) => {
                let color = if colour == Colour::Black { WHITE } else { BLACK };
                paint::number(pc, centre, radius, color, number);
            }
            None if self.last => paint::disc(pc, centre, 1 + radius / 5, MARK),
            None => {}
        }
    }
}
