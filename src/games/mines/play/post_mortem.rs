//! After a loss: was the guess forced?

use crate::games::mines::player::{Analysis, budget};
use crate::games::mines::rules::Show;
use crate::games::mines::state::{PostMortem, State, percent};

/// The player waits for the answer, so it gets only this much of a question's budget.
const SHARE_OF_BUDGET: f32 = 0.1;

/// Analyses the position before the move that lost.
pub fn examine(lost: &State) -> Option<PostMortem> {
    let (board, grid) = (lost.board(), lost.setup.grid);
    let exploded = grid.cells().find(|&cell| board.show(cell) == Show::Exploded)?;
    let mut before = lost.clone();
    before.undo();
    let (position, mut keep_going) = (before.position(), |share| share < SHARE_OF_BUDGET);
    let analysis = Analysis::of(&position, &mut budget(&mut keep_going)).ok()?;

    // A cell that is still hidden can carry the mark.
    let clearest = |&cell: &_| (board.show(cell) != Show::Hidden, grid.distance(exploded, cell));
    let safe = analysis.safe_cells().into_iter().min_by_key(clearest);
    let hidden = grid.cells().filter(|&cell| position.numbers[cell].is_none());
    let least = hidden.map(|cell| percent(analysis.chance(cell))).min()?;
    let forced =
        if analysis.is_exact() { "A guess was forced" } else { "A guess was probably forced" };
    let verdict = match (safe, percent(analysis.chance(exploded))) {
        (Some(cell), 100) => {
            format!("Not forced: that was a certain mine, and {} was safe", grid.name(cell))
        }
        (Some(cell), _) => format!("The guess was not forced: {} was safe", grid.name(cell)),
        (None, 100) => format!("{forced}, but that cell was a certain mine"),
        (None, risk) if risk == least => format!("{forced}, and at {risk}% risk none was safer"),
        (None, risk) => format!("{forced}, but yours had {risk}% risk and another {least}%"),
    };
    Some(PostMortem { safe, verdict })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mines::rules::{Cell, Grid, Move, Setup};

    fn lose(width: usize, mines: &[Cell], opened: &[Cell]) -> PostMortem {
        let setup = Setup { grid: Grid { width, height: 2 }, mines: mines.len(), no_guess: false };
        let mut state = State::new(setup, 0);
        state.lay_mines(mines, opened[0]);
        assert!(opened.iter().all(|&cell| state.play(Move::Open(cell))));
        examine(&state).unwrap()
    }

    #[test]
    fn a_coin_toss_is_forced() {
        let found = lose(3, &[2], &[0, 2]);
        assert_eq!(found.safe, None);
        assert_eq!(found.verdict, "A guess was forced, and at 50% risk none was safer");
    }

    #[test]
    fn it_is_not_forced_while_the_count_of_mines_proves_a_cell_safe() {
        let found = lose(4, &[2], &[0, 2]);
        assert_eq!(found.safe, Some(3));
        assert_eq!(found.verdict, "The guess was not forced: row 1, column 4 was safe");
    }

    #[test]
    fn a_forced_guess_may_still_be_a_poor_one() {
        let found = lose(8, &[2, 7], &[0, 2]);
        assert_eq!(found.verdict, "A guess was forced, but yours had 50% risk and another 10%");
    }
}
