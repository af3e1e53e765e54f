//! The list of a game's moves, for undo and redo.

/// The moves that stand, and after them those that were taken back. It only keeps the list: a game
/// changes its own board as it calls these.
#[derive(Clone, Debug, PartialEq)]
pub struct UndoList<M> {
    moves: Vec<M>,
    made: usize,
}

impl<M> Default for UndoList<M> {
    fn default() -> Self {
        Self { moves: Vec::new(), made: 0 }
    }
}

impl<M: Copy + PartialEq> UndoList<M> {
    /// The moves that stand.
    pub fn made(&self) -> &[M] {
        &self.moves[..self.made]
    }

    /// The moves that redo would make, in that order.
    pub fn undone(&self) -> &[M] {
        &self.moves[self.made..]
    }

    /// The moves that stand, and then those that were taken back.
    pub fn all(&self) -> &[M] {
        &self.moves
    }

    /// Notes a move. Making the very move that was taken back keeps the rest for redo, so a redo is
    /// just [`to_redo`](Self::to_redo), played as any other move is.
    pub fn push(&mut self, step: M) {
        if self.to_redo() != Some(step) {
            self.forget_undone();
            self.moves.push(step);
        }
        self.made += 1;
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<M> {
        self.made = self.made.checked_sub(1)?;
        self.to_redo()
    }

    pub fn to_redo(&self) -> Option<M> {
        self.undone().first().copied()
    }

    pub fn forget_undone(&mut self) {
        self.moves.truncate(self.made);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_different_move_drops_what_was_undone() {
        let mut list = UndoList::default();
        assert_eq!(list.undo(), None);
        "abc".chars().for_each(|step| list.push(step));
        assert_eq!([list.undo(), list.undo(), list.undo()], [Some('c'), Some('b'), Some('a')]);
        list.push('a');
        assert_eq!((list.made(), list.undone()), (&['a'][..], &['b', 'c'][..]));
        list.push('x');
        assert_eq!((list.all(), list.to_redo()), (&['a', 'x'][..], None));
    }
}
