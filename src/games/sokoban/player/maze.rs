//! The floor that the man can walk on, as a graph of numbered squares.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use crate::games::random::Random;
use crate::games::sokoban::rules::{self, Direction, Position};

/// A square of floor, or [`Square::WALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u32);

impl Square {
    /// Stands for every wall. It is its own neighbour, so no step needs a bounds check.
    pub const WALL: Self = Self(0);
    /// Where the man stands in the position that the maze was made from. It is the lowest square.
    pub const START: Self = Self(1);
}

/// A value for each square, and one for the walls.
#[derive(Clone)]
pub struct Map<T>(Vec<T>);

impl<T> Index<Square> for Map<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.0[square.0 as usize]
    }
}

impl<T> IndexMut<Square> for Map<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[square.0 as usize]
    }
}

/// The Zobrist hash of a position: the XOR of a random number for each box and one for the man.
///
/// With 128 bits, the odds that two of a billion positions share one are below 1 in 10^20.
pub type Key = u128;

pub struct Maze {
    neighbours: Map<[Square; 4]>,
    /// The maze's square for each of the board's, and the reverse.
    from_board: Vec<Square>,
    to_board: Map<rules::Square>,
    box_keys: Map<Key>,
    man_keys: Map<Key>,
}

impl Maze {
    /// Numbers the squares that the man could walk to if there were no boxes.
    pub fn new(position: &Position) -> Self {
        let mut from_board = vec![Square::WALL; position.squares().len()];
        from_board[position.man()] = Square::START;
        let mut to_board = vec![0, position.man()];
        let mut neighbours = vec![[Square::WALL; 4]];
        while let Some(&at) = to_board.get(neighbours.len()) {
            neighbours.push(Direction::ALL.map(|way| {
                let Some(next) = position.neighbour(at, way) else { return Square::WALL };
                if from_board[next] == Square::WALL {
                    from_board[next] = Square(to_board.len() as u32);
                    to_board.push(next);
                }
                from_board[next]
            }));
        }
        let mut random = Random::new(0);
        let mut key = |_| Key::from(random.next_u64()) << 64 | Key::from(random.next_u64());
        let box_keys = Map(neighbours.iter().map(&mut key).collect());
        let man_keys = Map(neighbours.iter().map(&mut key).collect());
        Self {
            neighbours: Map(neighbours),
            from_board,
            to_board: Map(to_board),
            box_keys,
            man_keys,
        }
    }

    /// The number here of a square of the board: `WALL` if the man can never reach it.
    pub fn square(&self, on_board: rules::Square) -> Square {
        self.from_board[on_board]
    }

    /// The numbers here of those among `on_board` that are in the maze.
    pub fn among(&self, on_board: impl Iterator<Item = rules::Square>) -> Vec<Square> {
        on_board.map(|at| self.square(at)).filter(|&square| square != Square::WALL).collect()
    }

    pub fn on_board(&self, square: Square) -> rules::Square {
        self.to_board[square]
    }

    /// The number of squares.
    pub fn area(&self) -> usize {
        self.neighbours.0.len() - 1
    }

    /// The work of one pass over the floor. A look at a square and its neighbours is one unit.
    pub fn flood_work(&self) -> u64 {
        self.area() as u64
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        (1..=self.area() as u32).map(Square)
    }

    pub fn next(&self, square: Square, side: Direction) -> Square {
        self.neighbours[square][side as usize]
    }

    pub fn neighbours(&self, square: Square) -> [Square; 4] {
        self.neighbours[square]
    }

    pub fn box_key(&self, square: Square) -> Key {
        self.box_keys[square]
    }

    pub fn boxes_key(&self, boxes: &[Square]) -> Key {
        boxes.iter().fold(0, |key, &square| key ^ self.box_keys[square])
    }

    /// The key of a position whose man is in the region named `man`.
    pub fn key(&self, boxes: &[Square], man: Square) -> Key {
        self.boxes_key(boxes) ^ self.man_key(man)
    }

    pub fn man_key(&self, square: Square) -> Key {
        self.man_keys[square]
    }

    pub fn map<T: Clone>(&self, value: T) -> Map<T> {
        Map(vec![value; self.area() + 1])
    }

    /// A map that is true on `squares` alone.
    pub fn mark(&self, squares: &[Square]) -> Map<bool> {
        let mut marked = self.map(false);
        for &square in squares {
            marked[square] = true;
        }
        marked
    }

    /// A map that is true on the walls and on `boxes`.
    pub fn obstacles(&self, boxes: &[Square]) -> Map<bool> {
        let mut blocked = self.mark(boxes);
        blocked[Square::WALL] = true;
        blocked
    }

    /// The steps from `man` to each square that he can reach, as far out as `until`.
    pub fn walks(
        &self,
        blocked: &Map<bool>,
        man: Square,
        until: Option<Square>,
    ) -> Map<Option<u32>> {
        let mut distances = self.map(None);
        distances[man] = Some(0);
        let mut queue = VecDeque::from([(man, 0)]);
        while let Some((square, distance)) =
            queue.pop_front().filter(|&(square, _)| Some(square) != until)
        {
            for next in self.neighbours(square) {
                if !blocked[next] && distances[next].is_none() {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// Whether a box on `square` would part the floor around it, as in a door or a corridor.
    pub fn is_doorway(&self, square: Square) -> bool {
        let is_floor = |square| square != Square::WALL;
        let ends_a_run = |&side: &Direction| {
            let beside = self.next(square, side);
            let corner = self.next(beside, clockwise(side));
            is_floor(beside) && !(is_floor(corner) && is_floor(self.next(square, clockwise(side))))
        };
        Direction::ALL.into_iter().filter(ends_a_run).count() > 1
    }
}

pub fn clockwise(side: Direction) -> Direction {
    Direction::ALL[(side as usize + 1) % 4]
}
