//! The board as the player sees it: for each empty cell, what either colour would make there.
//!
//! A stone changes only the cells near it on its own four lines, so a move brings those up to date,
//! along with running totals, and judging a position then costs almost nothing.

use super::super::rules::{Colour, Game, Point, Rule};
use super::cells::{self, CELLS, Cell, CellSet, MAX_SIZE, STEPS};
use super::shapes::{Line, SIGHT, ShapeTable, stone_bit};
use super::weights;
use super::worth::{Crossing, THREATS, Threat, Worth, WorthTable};

/// How good a position is for the side to move. 200 is odds of e to 1.
pub type Score = i32;

/// All that is summed over the board. A move saves a copy, which is quicker than undoing it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    hash: u64,
    /// The cells near a stone, which are the only ones worth playing.
    near: CellSet,
    sides: [SideTotals; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct SideTotals {
    moving: i32,
    waiting: i32,
    /// How many cells hold each kind of threat. The count for `Threat::None` means nothing.
    threats: [i16; THREATS],
    /// The cells that make a four or better.
    fours: CellSet,
}

#[derive(Clone)]
struct Played {
    cell: Cell,
    totals: Totals,
    changes: usize,
}

#[derive(Clone)]
pub struct Position {
    shapes: &'static ShapeTable,
    worths: &'static WorthTable,
    /// Marks the cells of a [`Line`] whose shapes a stone [`SIGHT`] cells into it can change.
    reach: Line,
    turn: Colour,
    lines: [[Line; 2 * MAX_SIZE]; 4],
    crossings: [[Crossing; 2]; CELLS],
    empty: CellSet,
    room: usize,
    totals: Totals,
    played: Vec<Played>,
    /// The crossings that moves have overwritten, for taking them back.
    changes: Vec<(u16, [Crossing; 2])>,
}

impl Position {
    /// An empty board made of these points, none beyond [`MAX_SIZE`]. Black is to move.
    pub fn new(rule: Rule, points: impl Iterator<Item = Point>) -> Self {
        let mut position = Self {
            shapes: ShapeTable::of(rule),
            worths: WorthTable::shared(),
            reach: match rule {
                Rule::Freestyle => 0b00_01_01_01_01_00_01_01_01_01_00,
                Rule::Exact => 0b01_01_01_01_01_00_01_01_01_01_01,
            },
            turn: Colour::Black,
            lines: [[Line::MAX; 2 * MAX_SIZE]; 4],
            crossings: [[Crossing::default(); 2]; CELLS],
            empty: CellSet::default(),
            room: 0,
            totals: Totals { hash: rule as u64, ..Totals::default() },
            played: Vec::new(),
            changes: Vec::new(),
        };
        for cell in points.map(cells::cell) {
            position.toggle(cell, 0b11);
            position.room += 1;
            position.totals.hash = scramble(position.totals.hash + 1 + cell as u64) >> 1;
        }
        for cell in position.empty {
            for direction in 0..4 {
                position.read_shapes(cell, direction, position.line_at(cell, direction));
            }
        }
        position
    }

    pub fn of(game: &Game) -> Self {
        let mut position = Self::new(game.rule(), game.points());
        game.moves().iter().for_each(|&point| position.play(cells::cell(point)));
        position
    }

    /// Sets up a stone on an empty point, out of turn if need be. The other colour is then to move.
    pub fn put(&mut self, point: Point, colour: Colour) {
        self.give_turn_to(colour);
        self.play(cells::cell(point));
    }

    pub fn give_turn_to(&mut self, colour: Colour) {
        self.turn = colour;
    }

    pub fn play(&mut self, cell: Cell) {
        self.played.push(Played { cell, totals: self.totals, changes: self.changes.len() });
        self.toggle(cell, stone_bit(self.turn));
        self.totals.hash ^= scramble((2 * cell + self.turn as usize + 1) as u64);
        self.totals.near.insert_around(cell);
        self.set_crossings(cell, [Crossing::default(); 2]);
        for direction in 0..4 {
            let (index, place) = locate(cell, direction);
            let line = self.lines[direction][index];
            let mut empties = empties(line >> (2 * place)) & self.reach;
            while empties != 0 {
                let steps = empties.trailing_zeros() as isize / 2 - SIGHT as isize;
                empties &= empties - 1;
                let neighbour = cell.wrapping_add_signed(steps * STEPS[direction]);
                let view = line >> (2 * place.wrapping_add_signed(steps));
                self.read_shapes(neighbour, direction, view);
            }
        }
        self.turn = !self.turn;
    }

    pub fn take_back(&mut self) {
        let Played { cell, totals, changes } = self.played.pop().expect("a move was played");
        self.turn = !self.turn;
        self.totals = totals;
        self.toggle(cell, stone_bit(self.turn));
        for (cell, crossings) in self.changes.drain(changes..) {
            self.crossings[usize::from(cell)] = crossings;
        }
    }

    pub fn turn(&self) -> Colour {
        self.turn
    }

    pub fn stones(&self) -> usize {
        self.played.len()
    }

    pub fn is_full(&self) -> bool {
        self.stones() == self.room
    }

    /// The cell that was played `ago` moves before the last.
    pub fn earlier_move(&self, ago: usize) -> Option<Cell> {
        self.played.iter().rev().nth(ago).map(|played| played.cell)
    }

    /// A number that stands for the board, its rule, the stones and the turn.
    pub fn hash(&self) -> u64 {
        self.totals.hash ^ (self.turn as u64).wrapping_neg()
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The empty cells near a stone or, if there are none, all of them.
    pub fn candidates(&self) -> CellSet {
        let near = self.totals.near & self.empty;
        if near.is_empty() { self.empty } else { near }
    }

    pub fn crossing(&self, cell: Cell, colour: Colour) -> Crossing {
        self.crossings[cell][colour as usize]
    }

    pub fn worth(&self, cell: Cell, colour: Colour) -> Worth {
        self.worths.of(self.crossing(cell, colour))
    }

    pub fn threat(&self, cell: Cell, colour: Colour) -> Threat {
        self.worth(cell, colour).threat
    }

    /// On how many cells `colour` could make this threat.
    pub fn count(&self, colour: Colour, threat: Threat) -> i16 {
        self.totals.sides[colour as usize].threats[threat as usize]
    }

    /// The cells where `colour` could make a four or better.
    pub fn fours(&self, colour: Colour) -> CellSet {
        self.totals.sides[colour as usize].fours
    }

    /// The empty cells on a line through `cell` that are near enough to share a five with it.
    pub fn along(&self, cell: Cell, direction: usize) -> impl Iterator<Item = Cell> + use<> {
        let empties = empties(self.line_at(cell, direction));
        [-4, -3, -2, -1, 1, 2, 3, 4]
            .into_iter()
            .filter(move |steps| empties >> (2 * (steps + SIGHT as isize)) & 1 != 0)
            .map(move |steps| cell.wrapping_add_signed(steps * STEPS[direction]))
    }

    /// The position's score at a glance, without looking ahead.
    pub fn evaluate(&self) -> Score {
        Self::ev(&self.totals, self.turn)
    }
    pub fn evaluate_before(&self) -> Score {
        self.played.last().map_or(0, |p| -Self::ev(&p.totals, !self.turn))
    }
    fn ev(totals: &Totals, turn: Colour) -> Score {
        let mover = &totals.sides[turn as usize];
        let waiter = &totals.sides[!turn as usize];
        let mut sum = i32::from(weights::TEMPO) + mover.moving - waiter.waiting;
        for threat in 1..THREATS {
            sum += i32::from(mover.threats[threat] > 0) * i32::from(weights::HAS[threat]);
            sum -= i32::from(waiter.threats[threat] > 0) * i32::from(weights::FACES[threat]);
        }
        sum / i32::from(weights::FINE)
    }

    /// The line through `cell`, from [`SIGHT`] cells before it.
    fn line_at(&self, cell: Cell, direction: usize) -> Line {
        let (index, place) = locate(cell, direction);
        self.lines[direction][index] >> (2 * place)
    }

    /// Fills an empty cell with `bits`, or empties a cell that holds them.
    fn toggle(&mut self, cell: Cell, bits: Line) {
        self.empty.toggle(cell);
        for direction in 0..4 {
            let (index, place) = locate(cell, direction);
            self.lines[direction][index] ^= bits << (2 * (place + SIGHT));
        }
    }

    #[inline(always)]
    fn read_shapes(&mut self, cell: Cell, direction: usize, view: Line) {
        let ([black, white], shapes) = (self.crossings[cell], self.shapes.look_up(view));
        self.set_crossings(
            cell,
            [black.with(direction, shapes[0]), white.with(direction, shapes[1])],
        );
    }

    #[inline(always)]
    fn set_crossings(&mut self, cell: Cell, new: [Crossing; 2]) {
        let old = std::mem::replace(&mut self.crossings[cell], new);
        self.changes.push((cell as u16, old));
        for (colour, side) in self.totals.sides.iter_mut().enumerate() {
            let (old, new) = (self.worths.of(old[colour]), self.worths.of(new[colour]));
            side.moving += i32::from(new.moving) - i32::from(old.moving);
            side.waiting += i32::from(new.waiting) - i32::from(old.waiting);
            if old.threat != new.threat {
                side.threats[old.threat as usize] -= 1;
                side.threats[new.threat as usize] += 1;
                if (old.threat >= Threat::Four) != (new.threat >= Threat::Four) {
                    side.fours.toggle(cell);
                }
            }
        }
    }
}

/// Which line of a direction holds `cell`, and how far along it the cell is.
fn locate(cell: Cell, direction: usize) -> (usize, usize) {
    let (x, y) = cells::point(cell);
    match direction {
        0 => (y, x),
        1 => (x, y),
        2 => (MAX_SIZE + x - y, x),
        _ => (x + y, x),
    }
}

/// The low bit of each empty cell of a line.
fn empties(line: Line) -> Line {
    !(line | line >> 1) & 0x5555_5555_5555_5555
}

/// Turns a number into one that looks random (SplitMix64's mixing).
pub fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gobang::rules::Outcome;
    use crate::games::random::Random;

    #[test]
    fn fives_are_seen_where_the_rules_see_them_and_taking_back_restores_all() {
        let mut random = Random::new(1);
        for (size, rule) in [(5, Rule::Exact), (9, Rule::Exact), (20, Rule::Freestyle)].repeat(4) {
            let mut game = Game::new(size, rule).unwrap();
            let mut points: Vec<Point> = game.points().collect();
            random.shuffle(&mut points);
            let mut position = Position::of(&game);
            let start = position.clone();
            for (n, &point) in points.iter().enumerate() {
                for &other in points[n..].iter().take(40) {
                    game.play(other);
                    let wins = matches!(game.outcome(), Some(Outcome::Won(..)));
                    game.take_back();
                    let threat = position.threat(cells::cell(other), game.turn());
                    assert_eq!(threat == Threat::Five, wins);
                }
                game.play(point);
                position.play(cells::cell(point));
                if game.outcome().is_some() {
                    break;
                }
            }
            game.moves().iter().for_each(|_| position.take_back());
            assert_eq!(position.totals, start.totals);
            assert!(position.crossings == start.crossings && position.lines == start.lines);
        }
    }
}
