//! What an empty cell is worth to one colour, from the shapes on the four lines that cross there.

use std::sync::LazyLock;

use super::shapes::Shape::{self, *};
use super::weights;

/// A cell's four shapes, one to a direction, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Crossing(u16);

impl Crossing {
    pub fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    /// Whether the shape in this direction is `least` or better.
    pub fn has(self, direction: usize, least: Shape) -> bool {
        self.index(direction) >= least as usize
    }

    /// In how many directions the shape is `least` or better.
    pub fn count(self, least: Shape) -> usize {
        (0..4).filter(|&direction| self.has(direction, least)).count()
    }

    /// Each two of the four shapes, as an index into a table of [`weights`].
    pub fn pairs(self) -> [usize; 6] {
        [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(a, b)| {
            let (a, b) = (self.index(a), self.index(b));
            a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
        })
    }

    fn index(self, direction: usize) -> usize {
        usize::from(self.0 >> (4 * direction) & 15)
    }

    fn threat(self) -> Threat {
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

/// How hard a stone on a cell would press the opponent.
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

pub const THREATS: usize = Threat::Five as usize + 1;

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Worth {
    /// What the cell adds to its colour's position when that colour is to move, and when it is not.
    pub moving: i16,
    pub waiting: i16,
    /// How much the cell invites a move by its colour, and by the other.
    pub attack: i8,
    pub defence: i8,
    pub threat: Threat,
}

/// The [`Worth`] of every [`Crossing`].
pub struct WorthTable(Box<[Worth; 1 << 16]>);

impl WorthTable {
    pub fn shared() -> &'static Self {
        static TABLE: LazyLock<WorthTable> = LazyLock::new(WorthTable::new);
        &TABLE
    }

    pub fn of(&self, crossing: Crossing) -> Worth {
        self.0[usize::from(crossing.0)]
    }

    fn new() -> Self {
        let worth = |crossing: Crossing| {
            if (0..4).any(|direction| crossing.index(direction) >= Shape::ALL.len()) {
                return Worth::default();
            }
            let pairs = crossing.pairs();
            let sum = |table: &[i16]| pairs.iter().map(|&pair| table[pair]).sum::<i16>();
            let urge = |table| (sum(table) / weights::FINE).clamp(-128, 127) as i8;
            Worth {
                moving: sum(&weights::MOVING),
                waiting: sum(&weights::WAITING),
                attack: urge(&weights::ATTACK),
                defence: urge(&weights::DEFENCE),
                threat: crossing.threat(),
            }
        };
        let table: Box<[Worth]> = (0..=u16::MAX).map(Crossing).map(worth).collect();
        Self(table.try_into().ok().expect("there is a worth for each u16"))
    }
}
