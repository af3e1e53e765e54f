//! The rules, on boards that are set up by hand.

use super::*;

/// A game whose board ends in these rows.
fn field(rows: &[&str], piece: Piece) -> Playfield {
    let mut all = vec![".".repeat(10); 24 - rows.len()];
    all.extend(rows.iter().map(|row| row.replace('#', "O")));
    let falling = Falling { lowest: piece.y, ..Falling::default() };
    Playfield {
        matrix: all.try_into().unwrap(),
        piece,
        falling,
        ..Playfield::new(false, Tally::new(1), 1)
    }
}

fn wait(field: &mut Playfield, ms: u32) {
    (0..ms).for_each(|_| field.tick());
}

#[test]
fn every_seven_pieces_are_one_of_each() {
    let mut field = Playfield::new(false, Tally::new(1), 5);
    let mut dealt = vec![field.piece.kind];
    dealt.extend((1..70).map(|_| field.deal()));
    for bag in dealt.chunks_mut(7) {
        bag.sort();
        assert_eq!(bag, Kind::ALL);
    }
}

#[test]
fn a_t_turned_under_a_lid_is_a_t_spin_double() {
    let rows = ["####......", "###...####", "####.#####"];
    let mut field = field(&rows, Piece { kind: Kind::T, turns: 1, x: 3, y: 17 });
    assert!(field.rotate(Turn::Clockwise));
    field.hard_drop();
    assert_eq!((field.tally.rows, field.tally.score), (2, 1200));
}

#[test]
fn the_far_kick_makes_a_t_spin_triple() {
    let rows = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let mut field = field(&rows, Piece { kind: Kind::T, turns: 0, x: 1, y: 15 });
    assert!(field.rotate(Turn::Clockwise));
    field.hard_drop();
    assert_eq!((field.tally.rows, field.tally.score), (3, 1600));
}

#[test]
fn the_long_piece_kicks_off_either_wall_either_way() {
    for (turns, x, columns) in [(1, -2, 0..4), (3, 8, 6..10)] {
        for turn in [Turn::Clockwise, Turn::Anticlockwise] {
            let mut field = field(&[], Piece { kind: Kind::I, turns, x, y: 5 });
            assert!(field.rotate(turn));
            assert!(field.piece.cells().iter().all(|(x, _)| columns.contains(x)));
        }
    }
}

#[test]
fn a_half_turn_works_on_the_floor_and_against_a_wall() {
    for (turns, x, y, end) in [(0, 3, 18, (2, 3, 17)), (1, -1, 5, (3, 0, 5))] {
        let mut field = field(&[], Piece { kind: Kind::T, turns, x, y });
        assert!(field.rotate(Turn::Half));
        assert_eq!((field.piece.turns, field.piece.x, field.piece.y), end);
    }
}

#[test]
fn a_clear_that_empties_the_board_is_perfect() {
    for (rows, perfect) in [(&["########.."; 2][..], true), (&["########.."; 3], false)] {
        let mut field = field(rows, Piece { kind: Kind::O, turns: 0, x: 8, y: 18 });
        field.hard_drop();
        assert_eq!(field.landed[0].1.perfect, perfect);
        assert_eq!(field.tally.score, if perfect { 1500 } else { 300 });
    }
}

#[test]
fn a_grounded_piece_gets_fifteen_resets_and_no_more() {
    let mut field = field(&[], Piece { kind: Kind::O, turns: 0, x: 4, y: 18 });
    for shift in 0..=MOST_RESETS as i32 {
        wait(&mut field, LOCK_DELAY_MS - 1);
        assert_eq!(field.matrix, Matrix::default());
        field.shift(1 - shift % 2 * 2);
    }
    wait(&mut field, 1);
    assert_ne!(field.matrix, Matrix::default());
}

#[test]
fn hold_works_once_for_each_piece() {
    let mut field = Playfield::new(false, Tally::new(1), 2);
    let (first, second) = (field.piece.kind, field.queue[0]);
    field.hold();
    field.hold();
    assert_eq!((field.held, field.piece.kind), (Some(first), second));
    field.hard_drop();
    field.hold();
    assert_eq!(field.piece.kind, first);
}

#[test]
fn gravity_follows_the_usual_curve() {
    assert_eq!([1, 2, 10, 15].map(|level| microseconds_per_row(level) / 1000), [1000, 793, 64, 7]);
}
