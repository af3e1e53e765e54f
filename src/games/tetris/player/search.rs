//! Chooses among a piece's landings, looking one piece ahead.

use super::features::{Holes, WEIGHTS, board_score, move_score, wells};
use super::well::{Landed, Placement, Well};
use crate::games::tetris::shapes::Cells;

/// One turn of each of the seven pieces, as indices in `SHAPES`.
pub const PIECES: [usize; 7] = [0, 4, 8, 12, 14, 16, 18];

/// The score of a lost game: far below any board's, yet small enough to leave sums their precision.
const LOST: f32 = -10_000.0;

/// Without a preview, only so many landings get a look ahead, and only if they score so nearly as
/// well as the best.
const SHORTLIST: usize = 4;
const CLOSE_CALL: f32 = 10.0;

/// The landing to go for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// Its place among the landings offered.
    pub index: usize,
    /// Why, as words that follow "this".
    pub reason: &'static str,
}

/// Picks one of the `landings` that a piece can reach in a real game, where pieces come in at the
/// top middle. `next` is the previewed piece, as any of its indices in `SHAPES`.
pub fn choose(well: &Well, landings: &[Cells], next: Option<usize>) -> Option<Choice> {
    let index = best(well, landings.iter().copied(), next, blocked_entrance)?;
    Some(Choice { index, reason: reason(well, &landings[index]) })
}

/// Places a piece in the simplified game that players are compared on: there is no preview, and any
/// turn can be dropped in any column.
pub fn place(well: &Well, shape: usize) -> Placement {
    let placements: Vec<_> = well.placements(shape).collect();
    let landings = placements.iter().map(|placement| placement.cells);
    placements[best(well, landings, None, |_| 0.0).unwrap_or(0)]
}

/// The index of the best landing. `hazard` scores what the game's own rules add to a board's risks.
fn best(
    well: &Well,
    landings: impl Iterator<Item = Cells>,
    next: Option<usize>,
    hazard: impl Fn(&Well) -> f32,
) -> Option<usize> {
    let own_score = |landed: &Landed| move_score(landed, &WEIGHTS) + hazard(&landed.well);
    let score = |landed: &Landed| own_score(landed) + board_score(&landed.well, &WEIGHTS);
    let best_reply = |well: &Well, shape| {
        let replies = well.placements(shape).filter_map(|reply| well.land(&reply.cells));
        replies.map(|landed| score(&landed)).fold(LOST, f32::max)
    };
    let next_score = |well: &Well| match next {
        Some(shape) => best_reply(well, shape),
        None => PIECES.iter().map(|&shape| best_reply(well, shape)).sum::<f32>() / 7.0,
    };

    let mut ranked: Vec<_> = landings
        .map(|cells| well.land(&cells))
        .enumerate()
        .map(|(index, landed)| (landed.as_ref().map_or(f32::MIN, score), index, landed))
        .collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    if next.is_none() {
        // Trying all seven pieces is slow, so it is kept for close calls.
        let (top, index, _) = *ranked.first()?;
        ranked.retain(|(score, ..)| *score >= top - CLOSE_CALL);
        ranked.truncate(SHORTLIST);
        if ranked.len() == 1 {
            return Some(index);
        }
    }
    let looked_ahead = ranked.into_iter().map(|(score, index, landed)| {
        (landed.map_or(score, |landed| own_score(&landed) + next_score(&landed.well)), index)
    });
    highest(looked_ahead)
}

/// The item with the highest score; the first, if several share it.
pub fn highest<T>(scored: impl Iterator<Item = (f32, T)>) -> Option<T> {
    scored.reduce(|best, other| if other.0 > best.0 { other } else { best }).map(|(_, item)| item)
}

/// A real game ends with a cell in the top row, and is nearly over with cells where pieces come in.
fn blocked_entrance(well: &Well) -> f32 {
    const COLUMNS: std::ops::Range<usize> = 3..7;
    const ROWS: i32 = 4;
    const EACH_CELL: f32 = -10.0;

    let heights = well.heights();
    if heights.contains(&well.height) {
        return LOST;
    }
    let in_the_way = heights[COLUMNS].iter().map(|stacked| (stacked + ROWS - well.height).max(0));
    EACH_CELL * in_the_way.sum::<i32>() as f32
}

/// The plainest true thing that speaks for a landing.
fn reason(before: &Well, cells: &Cells) -> &'static str {
    let Some(Landed { well: after, rows, .. }) = before.land(cells) else {
        return "is all that is left";
    };
    let (holes_before, holes_after) = (Holes::of(before).cells, Holes::of(&after).cells);
    match rows {
        1 => "clears a row",
        2 => "clears two rows",
        3 => "clears three rows",
        4.. => "clears four rows",
        0 if holes_after < holes_before => "fills a hole",
        0 if holes_after > holes_before => "does the least harm",
        0 if wells(&after) + 1 < wells(before) => "fills a gap",
        0 => "leaves no hole",
    }
}

#[cfg(test)]
mod tests {
    use super::super::well::tests::well;
    use super::*;

    const EMPTY: &str = "..........";

    fn drops(well: &Well, shape: usize) -> Vec<Cells> {
        well.placements(shape).map(|placement| placement.cells).collect()
    }

    #[test]
    fn the_long_piece_goes_down_the_shaft() {
        let board = well(&[[EMPTY; 4], ["#########."; 4]].concat());
        let landings = drops(&board, 17);
        let choice = choose(&board, &landings, Some(18)).unwrap();
        assert_eq!(landings[choice.index], [(9, 4), (9, 5), (9, 6), (9, 7)]);
        assert_eq!(choice.reason, "clears four rows");
    }

    #[test]
    fn a_piece_is_tucked_under_an_overhang_when_it_can_get_there() {
        let board = well(&[&[EMPTY; 8][..], &["##........", EMPTY]].concat());
        let mut landings = drops(&board, 17);
        landings.push([(0, 9), (1, 9), (2, 9), (3, 9)]);
        let choice = choose(&board, &landings, None);
        assert_eq!(choice, Some(Choice { index: landings.len() - 1, reason: "fills a hole" }));
    }

    #[test]
    fn the_preview_changes_the_choice() {
        let board = well(&[&[EMPTY; 18][..], &["##....#...", "###..####."]].concat());
        let landings = drops(&board, 8);
        let choices = PIECES.map(|next| choose(&board, &landings, Some(next)).unwrap().index);
        assert!(choices.iter().any(|&index| index != choices[0]), "{choices:?}");
    }

    #[test]
    fn the_entrance_is_kept_clear() {
        let board = well(&[&[EMPTY; 4][..], &["########.#", "#.########"].repeat(8)].concat());
        let landings = drops(&board, 18);
        let choice = choose(&board, &landings, Some(18)).unwrap();
        assert!(landings[choice.index].iter().all(|(x, _)| !(3..7).contains(x)));
    }

    #[test]
    fn a_lost_position_still_gets_an_answer() {
        let board = well(&["#.#.#.#.#."; 4]);
        assert_eq!(choose(&board, &drops(&board, 18), None).unwrap().reason, "is all that is left");
        assert_eq!(choose(&board, &[], None), None);
    }
}
