//! How one more box would part the free floor, for every square at once.
//!
//! To follow a box about the maze, one must know at each square which of its sides the man can walk
//! round to. Flooding the floor for each square would take quadratic time. Hopcroft and Tarjan's
//! search for cut vertices answers for all squares in one depth-first walk: a box cuts off those of
//! its branches in the walk's tree from which no edge leads back above it.

use super::maze::{Map, Maze, Square};
use crate::games::sokoban::rules::Direction;

#[derive(Clone, Copy, Default)]
struct Vertex {
    parent: Square,
    /// When the walk came here, counting from 1.
    order: u32,
    /// The earliest `order` among the neighbours of this square's branch.
    earliest: u32,
    /// The size of the branch, and its lowest square.
    size: u32,
    lowest: Square,
    /// The first square of the walk, which is the lowest of the region.
    root: Square,
    /// The number of branches that a box here cuts off, and their total size.
    cut_branches: u32,
    cut_size: u32,
}

/// A part of the floor that the man can walk about in.
#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    pub lowest: Square,
    pub size: u32,
}

pub struct Cuts<'a> {
    maze: &'a Maze,
    tree: Map<Vertex>,
}

impl<'a> Cuts<'a> {
    /// Searches every region.
    pub fn new(maze: &'a Maze, blocked: &Map<bool>) -> Self {
        let mut cuts = Self { maze, tree: maze.map(Vertex::default()) };
        let mut visited = 0;
        for square in maze.squares() {
            if !blocked[square] && !cuts.covers(square) {
                visited += cuts.walk(blocked, square, visited);
            }
        }
        cuts
    }

    /// Searches the one region whose lowest square is `lowest`.
    pub fn of_region(maze: &'a Maze, blocked: &Map<bool>, lowest: Square) -> Self {
        let mut cuts = Self { maze, tree: maze.map(Vertex::default()) };
        cuts.walk(blocked, lowest, 0);
        cuts
    }

    /// Builds the tree of one region, and returns its size.
    fn walk(&mut self, blocked: &Map<bool>, root: Square, mut order: u32) -> u32 {
        let tree = &mut self.tree;
        let mut arrive = |square, parent| {
            order += 1;
            let (earliest, lowest) = (order, square);
            Vertex { parent, order, earliest, size: 1, lowest, root, cut_branches: 0, cut_size: 0 }
        };
        tree[root] = arrive(root, Square::WALL);
        let mut square = root;
        loop {
            let neighbours = self.maze.neighbours(square);
            if let Some(&next) = neighbours.iter().find(|&&n| !blocked[n] && tree[n].order == 0) {
                tree[next] = arrive(next, square);
                square = next;
                continue;
            }
            let mut branch = tree[square];
            if square == root {
                return branch.size;
            }
            for next in neighbours {
                let order = if blocked[next] { u32::MAX } else { tree[next].order };
                branch.earliest = branch.earliest.min(order);
            }
            tree[square].earliest = branch.earliest;
            square = branch.parent;
            let parent = &mut tree[square];
            parent.earliest = parent.earliest.min(branch.earliest);
            parent.lowest = parent.lowest.min(branch.lowest);
            parent.size += branch.size;
            if branch.earliest >= parent.order {
                parent.cut_branches += 1;
                parent.cut_size += branch.size;
            }
        }
    }

    pub fn maze(&self) -> &'a Maze {
        self.maze
    }

    /// Whether `square` is free, and in a region that was searched.
    pub fn covers(&self, square: Square) -> bool {
        self.tree[square].order != 0
    }

    /// The size of the region that holds `square`.
    pub fn region_size(&self, square: Square) -> usize {
        self.tree[self.tree[square].root].size as usize
    }

    /// How many pieces a box on `cut` leaves of its region.
    pub fn pieces(&self, cut: Square) -> u32 {
        self.tree[cut].cut_branches + u32::from(self.tree[cut].root != cut)
    }

    /// The piece that holds `square` when a box stands on `cut`, in the same region.
    pub fn piece(&self, cut: Square, square: Square) -> Piece {
        let vertex = &self.tree[cut];
        if vertex.cut_branches > 0 {
            let order = self.tree[square].order;
            for next in self.maze.neighbours(cut) {
                let branch = &self.tree[next];
                if branch.parent == cut
                    && branch.earliest >= vertex.order
                    && (branch.order..branch.order + branch.size).contains(&order)
                {
                    return Piece { lowest: branch.lowest, size: branch.size };
                }
            }
        }
        Piece { lowest: vertex.root, size: self.tree[vertex.root].size - 1 - vertex.cut_size }
    }

    /// The sides of a box on `cut` that a man on `man` can walk to.
    pub fn sides_in_reach(&self, cut: Square, man: Square) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| {
            let beside = self.maze.next(cut, side);
            self.covers(cut) && self.covers(beside) && self.joined(cut, man, beside)
        })
    }

    /// Whether the man can walk between two squares of a region when a box stands on `cut`.
    pub fn joined(&self, cut: Square, one: Square, other: Square) -> bool {
        self.pieces(cut) == 1 || self.piece(cut, one) == self.piece(cut, other)
    }
}
