//! The board as the player sees it: for each empty cell, what either colour would make there.
//!
//! A stone changes only the cells near it on its own four lines, so a move brings those up to date,
//! along with running totals, and judging a position then costs almost nothing.

use super::cells::{self, CELLS, Cell, CellSet, STEPS};
use super::lines::{Lines, empties};
use super::model::Model;
use super::network::Accumulator;
use super::patterns::{Pattern, Threat};
use super::policy::{Prior, Situation};
use super::renju;
use super::score::Score;
use super::shapes::{Line, SIGHT, Shape, ShapeTable, stone_bit};
use crate::games::gobang::rules::{Board, Colour, Point, Rule};

/// All that is summed over the board. A move saves a copy, which is quicker than undoing it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    accumulators: [Accumulator; 2],
    /// For each colour, the cells that make a four or better.
    fours: [CellSet; 2],
    hash: u64,
}

#[derive(Clone)]
pub struct Position {
    rule: Rule,
    shapes: &'static ShapeTable,
    models: [&'static Model; 2],
    /// Marks the cells of a [`Line`] whose shapes a stone [`SIGHT`] cells into it can change.
    reach: Line,
    turn: Colour,
    lines: Lines,
    patterns: [[Pattern; 2]; CELLS],
    empty: CellSet,
    taken: CellSet,
    corner: Point,
    totals: Totals,
    /// Each move, and how many `changes` there were before it.
    played: Vec<(Cell, usize)>,
    /// The totals before each move.
    earlier_totals: Vec<Totals>,
    /// The patterns that moves have overwritten, for taking them back.
    changes: Vec<(u16, [Pattern; 2])>,
}

impl Position {
    /// An empty board made of these points, none beyond [`MAX_SIZE`](cells::MAX_SIZE). Black is to move.
    pub fn new(rule: Rule, points: impl Iterator<Item = Point>) -> Self {
        Self::with_models(rule, points, Model::shipped_for(rule))
    }

    /// The same, seen through other weights than the shipped ones.
    pub fn with_models(
        rule: Rule,
        points: impl Iterator<Item = Point>,
        models: [&'static Model; 2],
    ) -> Self {
        let mut position = Self {
            rule,
            shapes: ShapeTable::of(rule),
            models,
            reach: match rule {
                Rule::Freestyle => 0b00_01_01_01_01_00_01_01_01_01_00,
                Rule::Exact | Rule::Renju => 0b01_01_01_01_01_00_01_01_01_01_01,
            },
            turn: Colour::Black,
            lines: Lines::WALLS,
            patterns: [[Pattern::default(); 2]; CELLS],
            empty: CellSet::default(),
            taken: CellSet::default(),
            corner: (0, 0),
            totals: Totals { hash: rule as u64, ..Totals::default() },
            played: Vec::new(),
            earlier_totals: Vec::new(),
            changes: Vec::new(),
        };
        for (x, y) in points {
            let cell = cells::cell((x, y));
            position.corner = (position.corner.0.max(x), position.corner.1.max(y));
            position.toggle(cell, 0b11);
            position.totals.hash = mix(position.totals.hash + 1 + cell as u64) >> 1;
        }
        for cell in position.empty {
            for direction in 0..4 {
                let shapes = position.shapes.look_up(position.lines.around(cell, direction));
                position.set_patterns(cell, position.with_shapes(cell, direction, shapes));
            }
        }
        position
    }

    pub fn of(board: &Board) -> Self {
        Self::new(board.rule(), board.points()).after(board.moves())
    }

    pub fn after(mut self, moves: &[Point]) -> Self {
        moves.iter().for_each(|&point| self.play(cells::cell(point)));
        self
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
        self.played.push((cell, self.changes.len()));
        self.earlier_totals.push(self.totals);
        self.toggle(cell, stone_bit(self.turn));
        self.totals.hash ^= mix((2 * cell + self.turn as usize + 1) as u64);
        self.taken.toggle(cell);
        self.set_patterns(cell, [Pattern::default(); 2]);
        // Spelt out, so that each gets its own constants compiled in.
        self.update_line::<0>(cell);
        self.update_line::<1>(cell);
        self.update_line::<2>(cell);
        self.update_line::<3>(cell);
        self.turn = !self.turn;
    }

    pub fn take_back(&mut self) {
        let (cell, changes) = self.played.pop().expect("a move was played");
        self.turn = !self.turn;
        self.totals = self.earlier_totals[self.stones()];
        self.earlier_totals.truncate(self.stones());
        self.taken.toggle(cell);
        self.toggle(cell, stone_bit(self.turn));
        for (cell, patterns) in self.changes.drain(changes..) {
            self.patterns[usize::from(cell)] = patterns;
        }
    }

    pub fn turn(&self) -> Colour {
        self.turn
    }

    pub fn stones(&self) -> usize {
        self.played.len()
    }

    /// The cell that was played `ago` moves before the last.
    pub fn earlier_move(&self, ago: usize) -> Option<Cell> {
        self.played.iter().rev().nth(ago).map(|&(cell, _)| cell)
    }

    /// A Zobrist hash of the board, its rule, the stones and the turn.
    pub fn hash(&self) -> u64 {
        self.totals.hash ^ (self.turn as u64).wrapping_neg()
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The empty cells near a stone, which are the only ones worth playing, or,
    /// if there are none, all of them.
    pub fn candidates(&self) -> CellSet {
        let near = self.taken.surroundings() & self.empty;
        if near.is_empty() { self.empty } else { near }
    }

    /// Whether renju forbids some moves to this colour.
    pub fn restricts(&self, colour: Colour) -> bool {
        self.rule.restricts(colour)
    }

    /// Whether the side to move may play on this empty cell.
    pub fn allows(&self, cell: Cell) -> bool {
        !self.restricts(self.turn) || !self.is_forbidden(cell)
    }

    fn is_forbidden(&self, cell: Cell) -> bool {
        self.pattern(cell, Colour::Black).looks_forbidden()
            && renju::is_forbidden(&mut self.lines.clone(), self.shapes, cell)
    }

    /// The points where the side to move may not play, in reading order.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Point> {
        self.empty.into_iter().filter(|&cell| !self.allows(cell)).map(cells::point)
    }

    pub fn model(&self, colour: Colour) -> &'static Model {
        self.models[colour as usize]
    }

    pub fn pattern(&self, cell: Cell, colour: Colour) -> Pattern {
        self.patterns[cell][colour as usize]
    }

    pub fn prior(&self, cell: Cell, colour: Colour, situation: Situation) -> Prior {
        self.model(colour).priors[situation as usize][self.pattern(cell, colour)]
    }

    pub fn threat(&self, cell: Cell, colour: Colour) -> Threat {
        self.model(colour).threats[self.pattern(cell, colour)]
    }

    /// The last column and row.
    pub fn corner(&self) -> Point {
        self.corner
    }

    /// On how many cells `colour` could make this threat.
    pub fn count(&self, colour: Colour, threat: Threat) -> i16 {
        self.totals.accumulators[colour as usize].count(threat)
    }

    /// The cells where `colour` could make a four or better.
    pub fn fours(&self, colour: Colour) -> CellSet {
        self.totals.fours[colour as usize]
    }

    /// The empty cells on a line through `cell` that are near enough to share a five with it.
    pub fn along(&self, cell: Cell, direction: usize) -> impl Iterator<Item = Cell> + use<> {
        let empties = empties(self.lines.around(cell, direction));
        [-4, -3, -2, -1, 1, 2, 3, 4]
            .into_iter()
            .filter(move |steps| empties >> (2 * (steps + SIGHT as isize)) & 1 != 0)
            .map(move |steps| cell.wrapping_add_signed(steps * STEPS[direction]))
    }

    /// The static evaluation.
    pub fn evaluate(&self) -> Score {
        let of = |colour: Colour| &self.totals.accumulators[colour as usize];
        self.model(self.turn).network.evaluate(of(self.turn), of(!self.turn))
    }

    /// Fills an empty cell with `bits`, or empties a cell that holds them.
    fn toggle(&mut self, cell: Cell, bits: Line) {
        self.empty.toggle(cell);
        self.lines.toggle(cell, bits);
    }

    /// Reads anew the shapes of the empty cells near a new stone, in one direction.
    fn update_line<const DIRECTION: usize>(&mut self, cell: Cell) {
        let (line, place) = self.lines.through(cell, DIRECTION);
        let mut empties = empties(line >> (2 * place)) & self.reach;
        while empties != 0 {
            let steps = empties.trailing_zeros() as isize / 2 - SIGHT as isize;
            empties &= empties - 1;
            let neighbour = cell.wrapping_add_signed(steps * STEPS[DIRECTION]);
            let shapes = self.shapes.look_up(line >> (2 * place.wrapping_add_signed(steps)));
            self.set_patterns(neighbour, self.with_shapes(neighbour, DIRECTION, shapes));
        }
    }

    fn with_shapes(&self, cell: Cell, direction: usize, shapes: [Shape; 2]) -> [Pattern; 2] {
        let [black, white] = self.patterns[cell];
        [black.with(direction, shapes[0]), white.with(direction, shapes[1])]
    }

    #[inline(always)]
    fn set_patterns(&mut self, cell: Cell, new: [Pattern; 2]) {
        let old = std::mem::replace(&mut self.patterns[cell], new);
        self.changes.push((cell as u16, old));
        for colour in 0..2 {
            let (old, new) = (old[colour], new[colour]);
            let features = &self.models[colour].features;
            self.totals.accumulators[colour].replace(&features[old], &features[new]);
            if old.has_four() != new.has_four() {
                self.totals.fours[colour].toggle(cell);
            }
        }
    }
}

/// Turns a number into one that looks random (SplitMix64's mixing).
pub fn mix(number: u64) -> u64 {
    let mut bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::random::Random;

    #[test]
    fn forbidden_points_are_those_of_the_rules() {
        let (mut random, mut forbidden) = (Random::new(1), 0);
        for _ in 0..40 {
            // Black crowds into a corner, and White is spread thin.
            let mut board = Board::new(12, Rule::Renju).unwrap();
            for _ in 0..70 {
                let area = if board.turn() == Colour::Black { 8 } else { 12 };
                board.play((random.below(area), random.below(area)));
                if board.moves().len() > 20 && board.outcome().is_none() {
                    let expected = board.forbidden_points();
                    assert_eq!(Vec::from_iter(Position::of(&board).forbidden_points()), expected);
                    forbidden += expected.len();
                }
            }
        }
        assert!(forbidden > 300, "{forbidden}");
    }

    #[test]
    fn fives_are_seen_where_the_rules_see_them_and_taking_back_restores_all() {
        let mut random = Random::new(1);
        for (size, rule) in [(5, Rule::Exact), (9, Rule::Exact), (20, Rule::Freestyle)].repeat(4) {
            let mut game = Board::new(size, rule).unwrap();
            let mut points: Vec<Point> = game.points().collect();
            random.shuffle(&mut points);
            let mut position = Position::of(&game);
            let start = position.clone();
            for (n, &point) in points.iter().enumerate() {
                for &other in points[n..].iter().take(40) {
                    game.play(other);
                    let wins = game.winner().is_some();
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
            assert!(position.patterns == start.patterns && position.lines == start.lines);
        }
    }
}
