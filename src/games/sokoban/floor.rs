//! Whether the man can get round a box.
//!
//! Following one box about the board asks this at every square, and a flood fill each time would
//! crawl on a large level. One depth-first walk answers it for all squares: it splits the floor
//! into *loops* (biconnected components), inside which no single box can cut off a square.

use super::rules::{Direction, Position, Square};

/// The squares that the man can reach when some are taken as walls.
pub struct Floor<'a> {
    position: &'a Position,
    /// When the walk from the man first met each square, counting from 1; 0 if it never did.
    order: Vec<usize>,
    /// The loop of the step by which the walk entered each square.
    entered_by: Vec<usize>,
}

impl<'a> Floor<'a> {
    pub fn new(position: &'a Position, is_blocked: impl Fn(Square) -> bool) -> Self {
        let (man, size) = (position.man(), position.squares().len());
        let open_around = |square| {
            let around =
                Direction::ALL.into_iter().filter_map(move |way| position.neighbour(square, way));
            around.filter(|&next| !is_blocked(next))
        };
        let mut order = vec![0; size];
        let mut entries = Vec::new();
        let mut waiting = vec![(man, man)];
        while let Some((from, square)) = waiting.pop() {
            if order[square] == 0 {
                entries.push((from, square));
                order[square] = entries.len();
                waiting.extend(
                    open_around(square).filter(|&next| order[next] == 0).map(|next| (square, next)),
                );
            }
        }

        // The earliest square that touches each square, or any that the walk entered through it.
        let mut earliest = order.clone();
        for &(from, square) in entries.iter().rev() {
            earliest[square] =
                open_around(square).map(|next| order[next]).fold(earliest[square], usize::min);
            earliest[from] = earliest[from].min(earliest[square]);
        }
        let mut entered_by = vec![0; size];
        for &(from, square) in &entries {
            let leads_back = earliest[square] < order[from];
            entered_by[square] = if leads_back { entered_by[from] } else { order[square] };
        }
        Self { position, order, entered_by }
    }

    pub fn contains(&self, square: Square) -> bool {
        self.order[square] > 0
    }

    pub fn neighbour(&self, square: Square, direction: Direction) -> Option<Square> {
        self.position.neighbour(square, direction).filter(|&next| self.contains(next))
    }

    /// The sides of a box on `square` that the man can walk to from where he stands now.
    pub fn sides_in_reach(&self, square: Square) -> impl Iterator<Item = Direction> {
        self.sides_in_loop(square, self.contains(square).then(|| self.entered_by[square]))
    }

    /// The sides of a box on `square` that a man at its `side` can walk to, that one included.
    pub fn sides_joined_to(
        &self,
        square: Square,
        side: Direction,
    ) -> impl Iterator<Item = Direction> {
        self.sides_in_loop(square, self.loop_at(square, side))
    }

    fn sides_in_loop(
        &self,
        square: Square,
        wanted: Option<usize>,
    ) -> impl Iterator<Item = Direction> {
        Direction::ALL
            .into_iter()
            .filter(move |&side| wanted.is_some() && self.loop_at(square, side) == wanted)
    }

    /// A step between two squares is in the loop that entered the later of them.
    fn loop_at(&self, square: Square, side: Direction) -> Option<usize> {
        let next = self.neighbour(square, side)?;
        Some(self.entered_by[if self.order[next] > self.order[square] { next } else { square }])
    }
}
