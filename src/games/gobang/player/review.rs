//! Looking back over a game: how the balance went, and which move lost it.

use super::cells;
use super::choose::{Choice, Player};
use super::position::Position;
use super::score::{PROVEN, Score, chance};
use crate::games::gobang::rules::{Board, Colour, Review};

/// The nodes for a whole game, which take about as long as one of Master's moves, and for a position.
const GAME_NODES: u64 = 300_000;
const POSITION_NODES: u64 = 6_000;
const MEMORY: usize = 4 << 20;
/// A side with this score or less, about one chance in twenty, counts as lost.
const LOST: Score = -600;

/// Works backwards from the end of a finished game, so that each search knows what came of the
/// move that was played.
pub fn review(board: &Board) -> Review {
    let (mut player, mut position) = (Player::new(0, MEMORY), Position::of(board));
    let nodes = POSITION_NODES.min(GAME_NODES / board.moves().len().max(1) as u64);
    // For the side to move, which at the end of a game that was won is the loser.
    let mut score = if board.winner().is_some() { -PROVEN } else { 0 };
    let for_black = |score, turn| chance(if turn == Colour::Black { score } else { -score });
    let (mut balance, mut losing_move) = (vec![for_black(score, board.turn())], None);

    for (index, &played) in board.moves().iter().enumerate().rev() {
        position.take_back();
        score = -score;
        let was_forced = position.forced_block() == Some(cells::cell(played));
        let best = if was_forced { None } else { judge(&mut player, &position, nodes) };
        if let Some(better) = best.filter(|best| best.point != played && best.score > score) {
            let is_loser = board.winner() == Some(!position.turn());
            if is_loser && score <= LOST && better.score > LOST {
                losing_move.get_or_insert((index, better.point));
            }
            score = better.score;
        }
        balance.push(for_black(score, position.turn()));
    }
    balance.reverse();
    Review { balance, losing_move }
}

/// The best move. A forced block is made without a search, so its score comes from the position after it.
fn judge(player: &mut Player, position: &Position, nodes: u64) -> Option<Choice> {
    let mut choice = player.best(position, nodes, &mut |_| true)?;
    if position.known_score().is_none() && position.forced_block().is_some() {
        choice.score = -judge(player, &position.clone().after(&[choice.point]), nodes)?.score;
    }
    Some(choice)
}
