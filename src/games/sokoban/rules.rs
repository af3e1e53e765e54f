//! The rules: the man walks and pushes one box at a time, and never pulls.

use std::fmt;
use std::ops::Range;

/// A square of the board, numbered row by row from the top left: `y * width + x`.
pub type Square = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The next square this way, on a board of so many columns and squares.
    pub fn next(self, square: Square, width: usize, squares: usize) -> Option<Square> {
        match self {
            Self::Left => (!square.is_multiple_of(width)).then(|| square - 1),
            Self::Up => square.checked_sub(width),
            Self::Right => Some(square + 1).filter(|next| !next.is_multiple_of(width)),
            Self::Down => Some(square + width).filter(|&next| next < squares),
        }
    }

    pub fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }
}

/// A step that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    pub pushed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Floor,
    Wall,
    Goal,
}

/// The board at one moment.
///
/// Its outer wall may have gaps, boxes and goals may be walled off from the man, and there may be
/// more goals than boxes, or fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    width: usize,
    ground: Vec<Ground>,
    boxes: Vec<bool>,
    man: Square,
    boxes_off_goals: usize,
}

impl Position {
    /// The original's `InitMap`. Reads rows of ` #.$*@+`, a line each. Gives `None` if there is no man.
    pub fn from_rows(rows: &str) -> Option<Self> {
        let width = rows.lines().map(str::len).max()?;
        let padded =
            rows.lines().flat_map(|row| row.bytes().chain([b' '].into_iter().cycle()).take(width));
        let squares: Vec<u8> = padded.collect();
        let ground = |square: &u8| match square {
            b'#' => Ground::Wall,
            b'.' | b'*' | b'+' => Ground::Goal,
            _ => Ground::Floor,
        };
        Some(Self {
            width,
            ground: squares.iter().map(ground).collect(),
            boxes: squares.iter().map(|square| matches!(square, b'$' | b'*')).collect(),
            man: squares.iter().position(|square| matches!(square, b'@' | b'+'))?,
            boxes_off_goals: squares.iter().filter(|&&square| square == b'$').count(),
        })
    }

    /// The rows as ` #.$*@+`, without spaces at their ends.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |square| match (self.ground[square], self.boxes[square], square == self.man) {
            (Ground::Wall, ..) => '#',
            (Ground::Floor, true, _) => '$',
            (Ground::Floor, _, true) => '@',
            (Ground::Floor, ..) => ' ',
            (Ground::Goal, true, _) => '*',
            (Ground::Goal, _, true) => '+',
            (Ground::Goal, ..) => '.',
        };
        let row = |first| (first..first + self.width).map(symbol).collect::<String>();
        self.squares().step_by(self.width).map(|first| row(first).trim_end().to_owned()).collect()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.ground.len() / self.width
    }

    pub fn squares(&self) -> Range<Square> {
        0..self.ground.len()
    }

    /// A square's column and row.
    pub fn place(&self, square: Square) -> (usize, usize) {
        (square % self.width, square / self.width)
    }

    pub fn man(&self) -> Square {
        self.man
    }

    pub fn is_wall(&self, square: Square) -> bool {
        self.ground[square] == Ground::Wall
    }

    pub fn is_goal(&self, square: Square) -> bool {
        self.ground[square] == Ground::Goal
    }

    pub fn has_box(&self, square: Square) -> bool {
        self.boxes[square]
    }

    pub fn boxes(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.has_box(square))
    }

    pub fn boxes_off_goals(&self) -> usize {
        self.boxes_off_goals
    }

    pub fn has_same_boxes(&self, other: &Self) -> bool {
        self.boxes == other.boxes
    }

    pub fn goals(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.is_goal(square))
    }

    /// The next square that way, unless it is a wall or lies off the board.
    pub fn neighbour(&self, square: Square, direction: Direction) -> Option<Square> {
        direction.next(square, self.width, self.ground.len()).filter(|&next| !self.is_wall(next))
    }

    /// Marks the squares that the man could walk to if there were no boxes.
    pub fn inside(&self) -> Vec<bool> {
        let mut inside = vec![false; self.ground.len()];
        let mut waiting = vec![self.man];
        while let Some(square) = waiting.pop() {
            if !std::mem::replace(&mut inside[square], true) {
                waiting
                    .extend(Direction::ALL.iter().filter_map(|&way| self.neighbour(square, way)));
            }
        }
        inside
    }

    /// Whether the man could walk to the edge of the board if there were no boxes.
    pub fn is_open(&self) -> bool {
        let (inside, width, height) = (self.inside(), self.width, self.height());
        let on_edge = |(x, y)| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        self.squares().any(|square| inside[square] && on_edge(self.place(square)))
    }

    /// The original's `Move`. Moves the man, and the box in front of him, if nothing is in the way.
    pub fn step(&mut self, direction: Direction) -> Option<Move> {
        let next = self.neighbour(self.man, direction)?;
        let pushed = self.has_box(next);
        if pushed {
            let beyond = self.neighbour(next, direction).filter(|&beyond| !self.has_box(beyond))?;
            self.move_box(next, beyond);
        }
        self.man = next;
        Some(Move { direction, pushed })
    }

    /// Takes back the last move that [`Self::step`] made.
    pub fn take_back(&mut self, Move { direction, pushed }: Move) {
        if pushed && let Some(ahead) = self.neighbour(self.man, direction) {
            self.move_box(ahead, self.man);
        }
        self.man = self.neighbour(self.man, direction.opposite()).unwrap_or(self.man);
    }

    /// The original's `IsGameOver`. Some levels start with every box on a goal, so a win also takes
    /// a push.
    pub fn is_won_by(&self, latest: Move) -> bool {
        latest.pushed && self.boxes_off_goals == 0
    }

    /// Takes `steps` until one wins or is blocked, and returns the moves that were made.
    pub fn play(&mut self, steps: impl IntoIterator<Item = Direction>) -> Vec<Move> {
        let mut moves = Vec::new();
        for direction in steps {
            let Some(step) = self.step(direction) else { break };
            moves.push(step);
            if self.is_won_by(step) {
                break;
            }
        }
        moves
    }

    /// The position after `moves`.
    pub fn after(&self, moves: &[Move]) -> Self {
        let mut position = self.clone();
        position.play(directions(moves));
        position
    }

    fn move_box(&mut self, from: Square, to: Square) {
        self.boxes.swap(from, to);
        self.boxes_off_goals += usize::from(self.is_goal(from));
        self.boxes_off_goals -= usize::from(self.is_goal(to));
    }
}

/// The length of a list of moves. The better of two scores is the smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub moves: usize,
    pub pushes: usize,
}

impl Score {
    pub fn of(moves: &[Move]) -> Self {
        Self { moves: moves.len(), pushes: moves.iter().filter(|step| step.pushed).count() }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.moves, self.pushes)
    }
}

pub fn directions(moves: &[Move]) -> impl Iterator<Item = Direction> {
    moves.iter().map(|step| step.direction)
}
