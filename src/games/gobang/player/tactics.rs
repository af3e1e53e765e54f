//! What can be told about threats without playing a move: sure wins, and the only defences.

use super::super::rules::Colour;
use super::cells::{self, Cell, CellSet};
use super::position::{Position, Score};
use super::shapes::Shape;
use super::weights;
use super::worth::{Mood, Threat};

/// A win scores this, less the number of stones on the board when it comes: sooner is better.
pub const WIN: Score = 30_000;
/// Every score from here up is a proven win, and from its negative down a proven loss.
pub const PROVEN: Score = WIN - 1_000;

impl Position {
    /// The score for a five that is this many moves away, counting both sides' moves.
    pub fn win_in(&self, moves: usize) -> Score {
        WIN - (self.stones() + moves) as Score
    }

    /// The score, if the game is as good as over.
    pub fn verdict(&self) -> Option<Score> {
        match self.winning_threat() {
            Some(Threat::Five) => Some(self.win_in(1)),
            Some(Threat::OpenFour) => Some(self.win_in(3)),
            Some(_) => Some(self.win_in(5)),
            None if self.count(!self.turn(), Threat::Five) > 1 => Some(-self.win_in(2)),
            None => self.is_full().then_some(0),
        }
    }

    /// The move behind a winning [`verdict`](Self::verdict).
    pub fn winning_move(&self) -> Option<Cell> {
        let threat = self.winning_threat()?;
        self.candidates().into_iter().find(|&cell| self.threat(cell, self.turn()) == threat)
    }

    fn winning_threat(&self) -> Option<Threat> {
        let (me, you) = (self.turn(), !self.turn());
        let mine = |threat| (self.count(me, threat) > 0).then_some(threat);
        if self.count(you, Threat::Five) > 0 {
            return mine(Threat::Five);
        }
        // A threat that rests on a three takes a move longer, which is time for a four in reply.
        let slow = || mine(Threat::FourThree).or(mine(Threat::DoubleThree));
        mine(Threat::Five)
            .or(mine(Threat::OpenFour))
            .or_else(|| slow().filter(|_| self.fours(you).is_empty()))
    }

    /// Where the opponent would make five, so that the side to move has no choice.
    pub fn forced_block(&self) -> Option<Cell> {
        self.threatened(Threat::Five).next()
    }

    /// If the opponent threatens an open four, or a four with an open three: every move that could
    /// prevent it. A four is not among them unless it does, though it always puts the question off.
    pub fn defences(&self) -> Option<CellSet> {
        let both = |all: CellSet, these| all & these;
        let open_fours = self.threatened(Threat::OpenFour);
        open_fours.map(|cell| self.spoilers(cell, Shape::Four, Shape::Four)).reduce(both).or_else(
            || {
                let four_threes = self.threatened(Threat::FourThree);
                four_threes.filter_map(|cell| self.answers_to_four_three(cell)).reduce(both)
            },
        )
    }

    /// The moves worth a thought when there is no [`forced_block`](Self::forced_block).
    pub fn sensible_moves(&self) -> CellSet {
        self.moves_given(self.defences())
    }

    /// The same, for a caller that has the [`defences`](Self::defences) already.
    pub fn moves_given(&self, defences: Option<CellSet>) -> CellSet {
        defences.map_or_else(|| self.candidates(), |cells| cells | self.fours(self.turn()))
    }

    /// How much each move invites playing: 8 more means e times as likely to be the best.
    pub fn urges(&self) -> impl Fn(Cell) -> i32 {
        let (me, mood, (right, bottom)) = (self.turn(), self.mood(), self.corner());
        let earlier = [0, 1].map(|ago| self.earlier_move(ago));
        move |cell| {
            let nearness = |ago: usize| {
                let (dx, dy) = earlier[ago].map_or((5, 5), |other| cells::distance(cell, other));
                weights::NEARNESS[ago][dx.min(5)][dy.min(5)]
            };
            let (x, y) = cells::point(cell);
            let inland = weights::INLAND[x.min(right - x).min(y).min(bottom - y).min(4)];
            let (own, other) = (self.urge(cell, me, mood), self.urge(cell, !me, mood));
            i32::from(own.attack)
                + i32::from(other.defence)
                + i32::from(inland + nearness(0) + nearness(1))
        }
    }

    fn mood(&self) -> Mood {
        let you = !self.turn();
        if self.count(you, Threat::OpenFour) + self.count(you, Threat::FourThree) > 0 {
            return Mood::Threatened;
        }
        match self.evaluate() {
            ..-100 => Mood::Behind,
            151.. => Mood::Ahead,
            _ => Mood::Even,
        }
    }

    /// The cells where the opponent could make this threat, which is a four or better.
    fn threatened(&self, threat: Threat) -> impl Iterator<Item = Cell> {
        let you = !self.turn();
        let cells =
            self.fours(you).into_iter().filter(move |&cell| self.threat(cell, you) == threat);
        cells.take(self.count(you, threat) as usize)
    }

    /// The other cells where `colour` makes `partner` or better, on those lines through `cell` where
    /// it makes `shape` or better.
    fn partners(
        &self,
        cell: Cell,
        colour: Colour,
        shape: Shape,
        partner: Shape,
    ) -> impl Iterator<Item = Cell> {
        let lines = (0..4).filter(move |&line| self.crossing(cell, colour).has(line, shape));
        lines.flat_map(move |line| {
            self.along(cell, line)
                .filter(move |&other| self.crossing(other, colour).has(line, partner))
        })
    }

    /// `cell` and its [`partners`](Self::partners) for the opponent: where a stone spoils those shapes.
    fn spoilers(&self, cell: Cell, shape: Shape, partner: Shape) -> CellSet {
        let mut spoilers = CellSet::default();
        spoilers.insert(cell);
        spoilers.extend(self.partners(cell, !self.turn(), shape, partner));
        spoilers
    }

    /// A four-three is met by spoiling either row, or by making ready to block the four with a four.
    /// `None` if that is ready now.
    fn answers_to_four_three(&self, cell: Cell) -> Option<CellSet> {
        let me = self.turn();
        let mut answers = self.spoilers(cell, Shape::OpenThree, Shape::Three);
        for block in self.partners(cell, !me, Shape::Four, Shape::Four) {
            if self.threat(block, me) >= Threat::Four {
                return None;
            }
            answers.extend(self.partners(block, me, Shape::Three, Shape::Three));
        }
        Some(answers)
    }
}
