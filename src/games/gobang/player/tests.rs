//! The player, judged by the rules alone.

use super::cells::Cell;
use super::score::PROVEN;
use super::shapes::Shape;
use super::*;
use crate::games::gobang::rules::{Board, Colour, Point, Rule, Strength};

const MEMORY: usize = 1 << 16;

fn choice(board: &Board, strength: Strength, seed: u64) -> Choice {
    let position = Position::of(board);
    Player::new(seed ^ position.hash(), MEMORY).choose(&position, strength, &mut |_| true).unwrap()
}

/// Plays a game out, and names the winner.
fn winner(mut board: Board, mut next_move: impl FnMut(&Board) -> Point) -> Option<Colour> {
    while board.outcome().is_none() {
        assert!(board.play(next_move(&board)));
    }
    board.winner()
}

#[test]
fn a_greater_strength_wins_from_the_worse_side() {
    use Strength::*;
    for pair in [[Beginner, Casual], [Casual, Keen], [Steady, Skilled], [Keen, Strong]] {
        let white_wins = |&seed: &u64| {
            let next_move = |board: &Board| choice(board, pair[board.turn() as usize], seed).point;
            winner(Board::new(13, Rule::Freestyle).unwrap(), next_move) == Some(Colour::White)
        };
        assert!((0..5).filter(white_wins).count() >= 3, "{pair:?}");
    }
}

/// Makes its longest row longer, and blocks only a four or an open three.
fn childs_move(board: &Board) -> Point {
    let position = Position::of(board);
    let appeal = |&cell: &Cell| {
        let longest = |colour| {
            let pattern = position.pattern(cell, colour);
            [Shape::Two, Shape::OpenTwo, Shape::OpenThree, Shape::OpenFour, Shape::Five]
                .partition_point(|&shape| pattern.count(shape) > 0)
        };
        let (own, other) = (longest(board.turn()), longest(!board.turn()));
        (2 * own + 1).max(if other > 3 { 2 * other } else { 0 })
    };
    let cell = position.candidates().into_iter().max_by_key(appeal).unwrap();
    if board.moves().is_empty() { (6, 6) } else { cells::point(cell) }
}

#[test]
fn a_child_often_beats_the_beginner() {
    let child_wins = |&seed: &u64| {
        let next_move = |board: &Board| match board.turn() {
            Colour::Black => childs_move(board),
            Colour::White => choice(board, Strength::Beginner, seed).point,
        };
        winner(Board::new(13, Rule::Freestyle).unwrap(), next_move) == Some(Colour::Black)
    };
    let wins = (0..20).filter(child_wins).count();
    assert!((8..20).contains(&wins), "{wins}");
}

#[test]
fn play_varies_from_game_to_game() {
    let start = Board::replay(13, Rule::Freestyle, &[(6, 6)]).unwrap();
    for &strength in &Strength::ALL[..6] {
        let first = choice(&start, strength, 0).point;
        assert!((1..20).any(|seed| choice(&start, strength, seed).point != first), "{strength}");
    }
}

#[test]
fn a_win_that_is_announced_is_won() {
    let mut announced = 0;
    for (seed, (size, rule)) in
        (0..).zip([(15, Rule::Freestyle), (11, Rule::Exact), (15, Rule::Renju)].repeat(3))
    {
        let mut claimant = None;
        let next_move = |board: &Board| {
            // Careless moves lead to lively positions; after a claim, both sides do their best.
            let careful = choice(board, Strength::Strong, seed);
            claimant = claimant.or((careful.score >= PROVEN).then_some(board.turn()));
            claimant.map_or_else(|| choice(board, Strength::Casual, seed), |_| careful).point
        };
        assert_eq!(winner(Board::new(size, rule).unwrap(), next_move), claimant, "game {seed}");
        announced += usize::from(claimant.is_some());
    }
    assert!(announced >= 4);
}

#[test]
fn a_search_that_is_stopped_at_once_still_blocks_an_open_three() {
    let board = Board::replay(15, Rule::Exact, &[(6, 7), (0, 0), (7, 7), (14, 0), (8, 7)]).unwrap();
    let choice = Player::new(0, MEMORY).best(&Position::of(&board), u64::MAX, &mut |_| false);
    assert!([(5, 7), (9, 7)].contains(&choice.unwrap().point));
}

/// Black may not play (7, 7), where two open threes would cross.
const CROSSING: [Point; 4] = [(5, 7), (6, 7), (7, 5), (7, 6)];

fn renju(black: &[Point], white: &[Point]) -> Board {
    let mut moves =
        Vec::from_iter(black.iter().zip(white).flat_map(|(&black, &white)| [black, white]));
    moves.extend(black.get(white.len()));
    Board::replay(15, Rule::Renju, &moves).unwrap()
}

#[test]
fn white_wins_at_renju_with_a_four_whose_block_is_forbidden() {
    let board =
        renju(&[&CROSSING[..], &[(12, 12)]].concat(), &[(9, 9), (10, 10), (11, 11), (0, 14)]);
    let Choice { point, reason, .. } = choice(&board, Strength::Strong, 1);
    assert_eq!((point, reason), ((8, 8), "makes a four whose block is forbidden, which wins"));
}

#[test]
fn no_strength_plays_a_forbidden_point_even_to_block_a_four() {
    let board = renju(
        &[&CROSSING[..], &[(12, 12)]].concat(),
        &[(9, 9), (10, 10), (11, 11), (0, 14), (8, 8)],
    );
    for strength in Strength::ALL {
        assert_eq!(board.fault(choice(&board, strength, 1).point), None, "{strength}");
    }
}

#[test]
fn a_review_finds_the_move_that_ignored_an_open_three() {
    let moves = [(7, 7), (7, 8), (0, 0), (8, 8), (8, 7), (6, 8), (14, 0), (5, 8), (4, 8), (9, 8)];
    let review = review(&Board::replay(15, Rule::Freestyle, &moves).unwrap());
    let (index, better) = review.losing_move.unwrap();
    assert!(index == 6 && [(5, 8), (9, 8)].contains(&better), "{review:?}");
    assert!(review.balance[0] > 0.5 && review.balance[7..].iter().all(|&chance| chance < 0.01));
}
