//! What a stone would make at an empty cell, from the shapes on the four lines that cross there.

use super::shapes::Shape::{self, *};

/// How many different pairs of shapes there are, `Foul` aside.
pub const PAIRS: usize = (Five as usize + 1) * (Five as usize + 2) / 2;

/// A cell's four shapes, one to a direction, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pattern(pub u16);

impl Pattern {
    /// Every pattern that there is.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u16::MAX).map(Self).filter(|all| (0..4).all(|line| all.index(line) <= Foul as usize))
    }

    pub fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    /// Whether the shape in this direction is `least` or better.
    pub fn has(self, direction: usize, least: Shape) -> bool {
        self.index(direction) >= least as usize
    }

    pub fn is(self, direction: usize, shape: Shape) -> bool {
        self.index(direction) == shape as usize
    }

    pub fn has_five(self) -> bool {
        (0..4).any(|direction| self.is(direction, Five))
    }

    /// Whether renju forbids it to Black, if its open threes are real ones. Most are.
    pub fn looks_forbidden(self) -> bool {
        let fours = self.count(Four);
        (self.count(OpenThree) - fours > 1 || fours > 1 || self.count(Foul) > 0) && !self.has_five()
    }

    /// What it is worth to a colour that is `restricted` by renju, or is not: nothing if it looks
    /// forbidden. The result has no `Foul`.
    pub fn usable(self, restricted: bool) -> Self {
        if restricted && self.looks_forbidden() {
            return Self::default();
        }
        (0..4).filter(|&line| self.is(line, Foul)).fold(self, |rest, line| rest.with(line, Dead))
    }

    /// In how many directions the shape is `least` or better.
    pub fn count(self, least: Shape) -> usize {
        (0..4).filter(|&direction| self.has(direction, least)).count()
    }

    /// The same as `count(Four) > 0`, for all four directions at once: those shapes have the top bit
    /// of their four set, and carry into it when the rest is raised by what a `Four` lacks.
    pub fn has_four(self) -> bool {
        const RAISE: u16 = 0x1111 * (16 - Four as u16);
        self.0 & ((self.0 & 0x7777) + RAISE) & 0x8888 != 0
    }

    /// Each two of the four shapes, as a number below [`PAIRS`].
    pub fn pairs(self) -> [usize; 6] {
        [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| {
            let (a, b) = (self.index(a), self.index(b));
            a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
        })
    }

    fn index(self, direction: usize) -> usize {
        usize::from(self.0 >> (4 * direction) & 15)
    }

    pub fn threat(self) -> Threat {
        let fours = self.count(Four);
        let open_threes = self.count(OpenThree) - fours;
        match (fours, open_threes) {
            _ if self.count(Five) > 0 => Threat::Five,
            _ if self.count(OpenFour) > 0 => Threat::OpenFour,
            (2.., _) => Threat::OpenFour,
            (1, 1..) => Threat::FourThree,
            (1, 0) if self.count(OpenTwo) > 1 => Threat::FourAndMore,
            (1, 0) => Threat::Four,
            (0, 2..) => Threat::DoubleThree,
            (0, _) => Threat::None,
        }
    }
}

/// The strongest threat that a stone on a cell would make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    DoubleThree,
    Four,
    /// A four that also builds something on another line, so that the attack can go on.
    FourAndMore,
    FourThree,
    /// An open four, or two fours at once, which comes to the same.
    OpenFour,
    Five,
}
