//! What an empty cell is worth to one colour, from the shapes on the four lines that cross there.

use std::sync::LazyLock;

use super::network::Tally;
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

    /// The same as `count(Four) > 0`, for all four directions at once: those shapes have the top bit
    /// of their four set, and carry into it when the rest is raised by what a `Four` lacks.
    pub fn has_four(self) -> bool {
        const RAISE: u16 = 0x1111 * (16 - Four as u16);
        self.0 & ((self.0 & 0x7777) + RAISE) & 0x8888 != 0
    }

    /// Each two of the four shapes, as a row of a table of [`weights`].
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

/// How the side to move stands, which changes the kind of move that is likely to be good.
#[derive(Clone, Copy)]
pub enum Mood {
    Even,
    Threatened,
    Ahead,
    Behind,
}

pub const MOODS: usize = Mood::Behind as usize + 1;

/// How much a cell invites a move by the colour whose shapes cross there, and by the other.
#[derive(Clone, Copy, Default)]
pub struct Urge {
    pub attack: i8,
    pub defence: i8,
}

impl Urge {
    fn of(crossing: Crossing, mood: usize) -> Self {
        let weights = crossing.pairs().map(|pair| weights::URGES[pair][mood]);
        let [attack, defence] = [0, 1].map(|role| {
            let sum: i16 = weights.iter().map(|weight| weight[role]).sum();
            (sum / weights::FINE).clamp(-128, 127) as i8
        });
        Self { attack, defence }
    }
}

type ByCrossing<T> = Box<[T; 1 << 16]>;

/// All that there is to know of each [`Crossing`], worked out once.
pub struct WorthTable {
    threats: ByCrossing<Threat>,
    tallies: ByCrossing<Tally>,
    urges: [ByCrossing<Urge>; MOODS],
}

impl WorthTable {
    pub fn shared() -> &'static Self {
        static TABLE: LazyLock<WorthTable> = LazyLock::new(|| WorthTable {
            threats: tabulate(Crossing::threat),
            tallies: tabulate(|crossing| Tally::of(crossing, crossing.threat())),
            urges: std::array::from_fn(|mood| tabulate(|crossing| Urge::of(crossing, mood))),
        });
        &TABLE
    }

    pub fn threat(&self, crossing: Crossing) -> Threat {
        self.threats[usize::from(crossing.0)]
    }

    pub fn tally(&self, crossing: Crossing) -> &Tally {
        &self.tallies[usize::from(crossing.0)]
    }

    pub fn urge(&self, crossing: Crossing, mood: Mood) -> Urge {
        self.urges[mood as usize][usize::from(crossing.0)]
    }
}

fn tabulate<T: Copy + Default>(entry: impl Fn(Crossing) -> T) -> ByCrossing<T> {
    let mut table = vec![T::default(); 1 << 16];
    for crossing in (0..=u16::MAX).map(Crossing) {
        if (0..4).all(|direction| crossing.index(direction) <= Five as usize) {
            table[usize::from(crossing.0)] = entry(crossing);
        }
    }
    table.into_boxed_slice().try_into().ok().expect("there is an entry for each u16")
}
