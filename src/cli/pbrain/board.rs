//! The board as the protocol has it: oblong if need be, with blocked points, and with stones that
//! have owners where the player's have colours.

use anyhow::{Context, Result, bail, ensure};

use crate::games::gobang::player::{MAX_SIZE, Position};
use crate::games::gobang::rules::{Colour, Point, Rule};

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Engine,
    Opponent,
    /// The point is blocked.
    Nobody,
}

#[derive(Default)]
pub struct Board {
    size: Option<(usize, usize)>,
    /// What is on the board, oldest first. The first stone is Black's.
    stones: Vec<(Point, Owner)>,
}

impl Board {
    pub fn new((width, height): (usize, usize)) -> Result<Self> {
        let fits = |side| (5..=MAX_SIZE).contains(&side);
        ensure!(fits(width) && fits(height), "the board's size must be 5 to {MAX_SIZE}");
        Ok(Self { size: Some((width, height)), stones: Vec::new() })
    }

    pub fn size(&self) -> Result<(usize, usize)> {
        self.size.context("there is no board yet: send START first")
    }

    /// A board of this size with the stones that `BOARD` lists.
    pub fn holding(&self, stones: &[[usize; 3]]) -> Result<Self> {
        let mut board = Self::new(self.size()?)?;
        for &[x, y, owner] in stones {
            let owner = match owner {
                1 => Owner::Engine,
                2 => Owner::Opponent,
                3 => Owner::Nobody,
                _ => bail!("the owner in {x},{y},{owner} must be 1, 2 or 3"),
            };
            board.put((x, y), owner)?;
        }
        Ok(board)
    }

    /// A board of this size on which the `owners` have played these moves by turns.
    pub fn alternating(&self, moves: &[Point], owners: [Owner; 2]) -> Result<Self> {
        let mut board = Self::new(self.size()?)?;
        let mut turns = moves.iter().zip(owners.into_iter().cycle());
        turns.try_for_each(|(&point, owner)| board.put(point, owner))?;
        Ok(board)
    }

    /// Managers list a `BOARD` in any order. But the engine is to move, so if the sides have taken
    /// turns their counts tell who is Black, and a stone of that side is put first.
    pub fn infer_colours(&mut self) {
        let count = |owner| self.stones.iter().filter(|stone| stone.1 == owner).count();
        let black = match count(Owner::Opponent).checked_sub(count(Owner::Engine)) {
            Some(0) => Owner::Engine,
            Some(1) => Owner::Opponent,
            _ => return,
        };
        if let Some(first) = self.stones.iter().position(|stone| stone.1 == black) {
            self.stones[..=first].rotate_right(1);
        }
    }

    pub fn put(&mut self, (x, y): Point, owner: Owner) -> Result<()> {
        let (width, height) = self.size()?;
        ensure!(x < width && y < height, "{x},{y} is off the board");
        ensure!(self.stones.iter().all(|&(point, _)| point != (x, y)), "{x},{y} is taken");
        self.stones.push(((x, y), owner));
        Ok(())
    }

    pub fn lift(&mut self, (x, y): Point) -> Result<()> {
        let index = self.stones.iter().position(|&(point, _)| point == (x, y));
        self.stones.remove(index.with_context(|| format!("there is no stone at {x},{y}"))?);
        Ok(())
    }

    pub fn engine_colour(&self) -> Colour {
        match self.stones.iter().find(|stone| stone.1 != Owner::Nobody) {
            Some((_, Owner::Opponent)) => Colour::White,
            _ => Colour::Black,
        }
    }

    pub fn position(&self, rule: Rule, turn: Colour) -> Result<Position> {
        let ((width, height), engine) = (self.size()?, self.engine_colour());
        let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let open = points.filter(|&point| !self.stones.contains(&(point, Owner::Nobody)));
        let mut position = Position::new(rule, open);
        for &(point, owner) in &self.stones {
            match owner {
                Owner::Engine => position.put(point, engine),
                Owner::Opponent => position.put(point, !engine),
                Owner::Nobody => {}
            }
        }
        position.give_turn_to(turn);
        Ok(position)
    }
}
