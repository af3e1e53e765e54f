//! What can be told about threats without playing a move: sure wins, and the only defences.

use super::cells::{self, Cell, CellSet};
use super::patterns::Threat;
use super::policy::{Placement, Situation};
use super::position::Position;
use super::score::{Score, WIN};
use super::shapes::Shape;
use crate::games::gobang::rules::Colour;

impl Position {
    /// The score for a five that is this many moves away, counting both sides' moves.
    pub fn win_in(&self, moves: usize) -> Score {
        WIN - (self.stones() + moves) as Score
    }

    /// The score, if the threats on the board decide the game.
    pub fn known_score(&self) -> Option<Score> {
        match self.winning_threat() {
            Some(Threat::Five) => Some(self.win_in(1)),
            Some(Threat::OpenFour) => Some(self.win_in(3)),
            Some(_) => Some(self.win_in(5)),
            None if self.count(!self.turn(), Threat::Five) > 1 => Some(-self.win_in(2)),
            None if self.cannot_block() => Some(-self.win_in(2)),
            None => self.empty().is_empty().then_some(0),
        }
    }

    /// Whether the block of a four is forbidden.
    pub fn cannot_block(&self) -> bool {
        self.restricts(self.turn()) && self.forced_block().is_some_and(|cell| !self.allows(cell))
    }

    /// Whether the side to move may have a four whose block is forbidden.
    pub fn may_trap(&self) -> bool {
        let (me, you) = (self.turn(), !self.turn());
        self.restricts(you)
            && self.fours(me).into_iter().any(|cell| self.pattern(cell, you).looks_forbidden())
    }

    /// The move behind a winning [`known_score`](Self::known_score).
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
        // And in renju, Black's three may turn out to lead to a forbidden point.
        let slow = || mine(Threat::FourThree).or(mine(Threat::DoubleThree));
        mine(Threat::Five)
            .or(mine(Threat::OpenFour))
            .or_else(|| slow().filter(|_| self.fours(you).is_empty() && !self.restricts(me)))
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

    /// The moves to search when there is no [`forced_block`](Self::forced_block).
    pub fn sensible_moves(&self) -> CellSet {
        self.moves_given(self.defences())
    }

    /// The same, for a caller that has the [`defences`](Self::defences) already.
    pub fn moves_given(&self, defences: Option<CellSet>) -> CellSet {
        defences.map_or_else(|| self.candidates(), |cells| cells | self.fours(self.turn()))
    }

    /// The [policy](super::policy)'s prior for each move.
    pub fn priors(&self) -> impl Fn(Cell) -> i32 {
        let (me, situation, placement) = (self.turn(), self.situation(), self.placements());
        let policy = &self.model(me).policy;
        move |cell| {
            let (own, other) = (self.prior(cell, me, situation), self.prior(cell, !me, situation));
            i32::from(own.attack)
                + i32::from(other.defence)
                + i32::from(policy.prior_at(placement(cell)))
        }
    }

    pub fn placements(&self) -> impl Fn(Cell) -> Placement + use<> {
        let (earlier, (right, bottom)) = ([0, 1].map(|ago| self.earlier_move(ago)), self.corner());
        move |cell| {
            let from_move = |ago: usize| {
                let (dx, dy) = earlier[ago].map_or((5, 5), |other| cells::distance(cell, other));
                (dx.min(5) as u8, dy.min(5) as u8)
            };
            let (x, y) = cells::point(cell);
            let from_edge = x.min(right - x).min(y).min(bottom - y).min(4) as u8;
            Placement { from_moves: [from_move(0), from_move(1)], from_edge }
        }
    }

    pub fn situation(&self) -> Situation {
        let you = !self.turn();
        if self.count(you, Threat::OpenFour) + self.count(you, Threat::FourThree) > 0 {
            return Situation::Threatened;
        }
        match self.evaluate() {
            ..-100 => Situation::Behind,
            151.. => Situation::Ahead,
            _ => Situation::Even,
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
        let lines = (0..4).filter(move |&line| self.pattern(cell, colour).has(line, shape));
        lines.flat_map(move |line| {
            self.along(cell, line)
                .filter(move |&other| self.pattern(other, colour).has(line, partner))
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
