//! Where the boxes stand, and the regions into which they part the floor.

use crate::games::sokoban::player::maze::{Key, Map, Maze, Square};

/// One box taken any distance, with no other box touched on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MacroMove {
    pub from: Square,
    pub to: Square,
    /// A square of the region where the man ends up.
    pub man: Square,
}

#[derive(Clone)]
pub struct Layout {
    pub boxes: Vec<Square>,
    /// The walls and the boxes.
    pub blocked: Map<bool>,
    /// The region of each free square, named by its lowest square. `WALL` on the other squares.
    pub region: Map<Square>,
    pub regions: Vec<Square>,
    /// The man's region. Where he stands in it makes no difference to what he can do.
    pub man: Square,
}

impl Layout {
    pub fn new(maze: &Maze, boxes: Vec<Square>, man: Square) -> Self {
        let blocked = maze.obstacles(&boxes);
        let mut region = maze.map(Square::WALL);
        let mut regions = Vec::new();
        let mut pending = Vec::with_capacity(maze.area());
        for lowest in maze.squares() {
            if blocked[lowest] || region[lowest] != Square::WALL {
                continue;
            }
            regions.push(lowest);
            region[lowest] = lowest;
            pending.push(lowest);
            while let Some(square) = pending.pop() {
                for next in maze.neighbours(square) {
                    if !blocked[next] && region[next] == Square::WALL {
                        region[next] = lowest;
                        pending.push(next);
                    }
                }
            }
        }
        Self { man: region[man], boxes, blocked, region, regions }
    }

    pub fn after(&self, maze: &Maze, step: MacroMove) -> Self {
        Self::new(maze, moved(&self.boxes, step), step.man)
    }

    pub fn key(&self, maze: &Maze) -> Key {
        maze.key(&self.boxes, self.man)
    }

    pub fn can_reach(&self, square: Square) -> bool {
        self.region[square] == self.man
    }

    pub fn has_box(&self, square: Square) -> bool {
        self.blocked[square] && square != Square::WALL
    }

    /// The regions that the man is shut out of.
    pub fn corrals(&self) -> impl Iterator<Item = Square> {
        self.regions.iter().copied().filter(|&region| region != self.man)
    }
}

/// Where `boxes` stand after `step`.
pub fn moved(boxes: &[Square], step: MacroMove) -> Vec<Square> {
    boxes.iter().map(|&square| if square == step.from { step.to } else { square }).collect()
}
