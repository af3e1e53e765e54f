//! How hard a small level is, by a plain search that shares nothing with the game's solver.
//!
//! A *macro move* takes one box any distance while the others stay put. The fewest macro moves that solve a
//! level count the decisions in it, where the fewest pushes would mostly count its size.

use std::collections::HashSet;

/// A set of squares, a bit each, row by row.
type Squares = u128;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    boxes: Squares,
    /// Everywhere that the man can walk.
    reach: Squares,
}

pub struct Level {
    width: u32,
    floor: Squares,
    goals: Squares,
    boxes: Squares,
    man: Squares,
}

fn each(squares: Squares) -> impl Iterator<Item = Squares> {
    let rest = std::iter::successors(Some(squares), |rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
}

impl Level {
    /// The rows must be walled in, and hold at most 128 squares.
    pub fn new(rows: &[&str]) -> Self {
        let width = rows.iter().map(|row| row.len()).max().unwrap();
        let squares: String = rows.iter().map(|row| format!("{row:width$}")).collect();
        assert!(squares.len() <= Squares::BITS as usize);
        let all = |symbols: &str| {
            squares.match_indices(|symbol| symbols.contains(symbol)).map(|(at, _)| 1 << at).sum()
        };
        let (floor, goals, boxes, man) = (all(" .$*@+"), all(".*+"), all("$*"), all("@+"));
        Self { width: width as u32, floor, goals, boxes, man }
    }

    /// The fewest macro moves that win, and how many positions take fewer macro moves than that to reach.
    pub fn fewest_macro_moves(&self) -> (usize, usize) {
        let alive = self.squares_with_a_way_to_a_goal();
        let mut layer = vec![self.state(self.boxes, self.man)];
        let mut seen: HashSet<State> = layer.iter().copied().collect();
        for macro_moves in 1.. {
            let nearer = seen.len();
            let next = layer.iter().flat_map(|&state| self.after_a_macro_move(state, alive));
            layer = next.filter(|&state| seen.insert(state)).collect();
            assert!(!layer.is_empty(), "the level has no solution");
            if layer.iter().any(|state| state.boxes == self.goals) {
                return (macro_moves, nearer);
            }
        }
        unreachable!()
    }

    fn after_a_macro_move(&self, start: State, alive: Squares) -> Vec<State> {
        let mut found = Vec::new();
        for first in each(start.boxes) {
            let (others, mut waiting) = (start.boxes ^ first, vec![start]);
            while let Some(State { boxes, reach }) = waiting.pop() {
                let square = boxes ^ others;
                for (ahead, behind) in self.ways(square) {
                    if behind & reach != 0 && ahead & alive & !others != 0 {
                        let next = self.state(others | ahead, square);
                        if !found.contains(&next) {
                            found.push(next);
                            waiting.push(next);
                        }
                    }
                }
            }
        }
        found
    }

    fn squares_with_a_way_to_a_goal(&self) -> Squares {
        // A box can be pulled to the square ahead if there is floor beyond it for the man.
        let floor = self.ways(self.floor);
        grow(self.goals, |alive| {
            let ways = self.ways(alive).into_iter().zip(floor);
            ways.fold(alive, |all, ((ahead, _), (_, room))| all | ahead & self.floor & room)
        })
    }

    fn state(&self, boxes: Squares, man: Squares) -> State {
        let free = self.floor & !boxes;
        let step =
            |reach| self.ways(reach).iter().fold(reach, |all, (ahead, _)| all | ahead & free);
        State { boxes, reach: grow(man, step) }
    }

    /// For each direction, the squares ahead of these and those behind them.
    fn ways(&self, squares: Squares) -> [(Squares, Squares); 4] {
        let (left, right) = (squares >> 1, squares << 1);
        let (up, down) = (squares >> self.width, squares << self.width);
        [(left, right), (right, left), (up, down), (down, up)]
    }
}

/// Repeats `step` until it adds nothing.
fn grow(mut squares: Squares, step: impl Fn(Squares) -> Squares) -> Squares {
    loop {
        let more = step(squares);
        if more == squares {
            return squares;
        }
        squares = more;
    }
}
