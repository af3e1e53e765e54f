//! The solver against a plain breadth-first search, which prunes nothing.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::*;
use crate::games::random::Random;
use crate::games::sokoban::rules::directions;

const PLENTY: u64 = 1_000_000_000;

/// Four boxes that must cross an open room. It takes a little search, and any order will do.
const ROOM: &str = "@        |  $ $    |  $ $  ..|       ..";

fn board(rows: &str) -> Position {
    Position::from_rows(&rows.replace('|', "\n")).unwrap()
}

fn outcome(position: &Position) -> Outcome {
    solve(position, PLENTY, &mut |_| true)
}

/// Whether the solver wins, having checked that its moves do.
fn wins(position: &Position) -> bool {
    let rows = position.rows().join("\n");
    match outcome(position) {
        Outcome::Solved(moves) => {
            let mut end = position.clone();
            assert_eq!(end.play(directions(&moves)), moves, "\n{rows}");
            assert!(end.is_won_by(moves[moves.len() - 1]), "\n{rows}");
            true
        }
        Outcome::Unsolvable => false,
        Outcome::Stopped => panic!("stopped on\n{rows}"),
    }
}

/// Tries every step from every position. The board has at most 64 squares.
fn model_wins(start: &Position) -> bool {
    let goals: u64 = start.goals().map(|square| 1 << square).sum();
    let first: (usize, u64) = (start.man(), start.boxes().map(|square| 1 << square).sum());
    let (mut seen, mut queue) = (FxHashSet::from_iter([first]), VecDeque::from([first]));
    while let Some((man, boxes)) = queue.pop_front() {
        for direction in Direction::ALL {
            let Some(man) = start.neighbour(man, direction) else { continue };
            let mut boxes = boxes;
            if boxes >> man & 1 == 1 {
                let Some(beyond) = start.neighbour(man, direction) else { continue };
                if boxes >> beyond & 1 == 1 {
                    continue;
                }
                boxes ^= 1 << man | 1 << beyond;
                if boxes & !goals == 0 {
                    return true;
                }
            }
            if seen.insert((man, boxes)) {
                queue.push_back((man, boxes));
            }
        }
    }
    false
}

/// A board with no outer wall. Boxes start off its edge, or nearly all would be lost at a glance.
fn random_board(random: &mut Random) -> Position {
    let (width, height) = (4 + random.below(3), 4 + random.below(2));
    let mut floor: Vec<usize> = (0..width * height).collect();
    random.shuffle(&mut floor);
    let man = floor.pop().unwrap();
    floor.truncate(floor.len() - random.below(width + 2));
    let is_inner = |at: &usize| {
        (1..width - 1).contains(&(at % width)) && (1..height - 1).contains(&(at / width))
    };
    let boxes: Vec<_> = floor.iter().copied().filter(is_inner).take(1 + random.below(4)).collect();
    floor.push(man);
    random.shuffle(&mut floor);
    let goals = &floor[..boxes.len() + usize::from(random.below(8) == 0)];
    draw((width, height), &floor, goals, &boxes, man)
}

fn draw(
    (width, height): (usize, usize),
    floor: &[usize],
    goals: &[usize],
    boxes: &[usize],
    man: usize,
) -> Position {
    let symbol = |at| match (at == man, boxes.contains(&at), goals.contains(&at)) {
        _ if !floor.contains(&at) => '#',
        (true, _, goal) => ['@', '+'][usize::from(goal)],
        (_, true, goal) => ['$', '*'][usize::from(goal)],
        (_, _, goal) => [' ', '.'][usize::from(goal)],
    };
    let row = |y| (0..width).map(|x| symbol(y * width + x)).collect::<String>();
    board(&(0..height).map(row).collect::<Vec<_>>().join("|"))
}

#[test]
fn verdicts_agree_with_the_model() {
    let mut random = Random::new(1);
    let mut counts = [0, 0];
    for _ in 0..500 {
        let position = random_board(&mut random);
        let expected = model_wins(&position);
        assert_eq!(wins(&position), expected, "\n{}", position.rows().join("\n"));
        counts[usize::from(expected)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 60), "{counts:?}");
}

/// A level that can be won, since its boxes were pulled off their goals by a random walk.
fn scrambled_board(random: &mut Random, side: usize, boxes: usize) -> Position {
    let mut squares: Vec<usize> = (0..side * side).collect();
    random.shuffle(&mut squares);
    let floor = &squares[side * side / 5..];
    let (goals, mut man) = (&floor[..boxes], floor[boxes]);
    let mut boxes = goals.to_vec();
    let solved = draw((side, side), floor, goals, &boxes, man);
    for _ in 0..2000 {
        let way = Direction::ALL[random.below(4)];
        let Some(next) = solved.neighbour(man, way).filter(|at| !boxes.contains(at)) else {
            continue;
        };
        let behind = solved.neighbour(man, way.opposite());
        if let Some(pulled) = boxes.iter_mut().find(|at| Some(**at) == behind) {
            *pulled = man;
        }
        man = next;
    }
    draw((side, side), floor, goals, &boxes, man)
}

#[test]
fn a_level_that_can_be_won_is_never_called_unsolvable() {
    let mut random = Random::new(2);
    let mut solved = 0;
    for _ in 0..40 {
        let position = scrambled_board(&mut random, 10, 14);
        if position.boxes().all(|square| position.is_goal(square)) {
            continue;
        }
        if solve(&position, 8_000_000, &mut |_| true) != Outcome::Stopped {
            assert!(wins(&position), "\n{}", position.rows().join("\n"));
            solved += 1;
        }
    }
    assert!(solved >= 30, "{solved}");
}

#[test]
fn odd_boards_get_the_verdict_of_the_rules() {
    for (rows, can_be_won) in [
        ("@$.", true),
        ("@$ ..", true),
        ("@$ $.", false),
        ("@ .", false),
        // Every box starts on a goal, and a win takes a push.
        ("@* ", false),
        ("     |@ *  |     ", true),
        // A box is walled off, on a goal or not.
        ("@$.#*", true),
        ("@$.#$.", false),
    ] {
        assert_eq!(wins(&board(rows)), can_be_won, "{rows}");
    }
}

#[test]
fn a_position_always_gets_the_same_solution() {
    let position = board(ROOM);
    assert!(wins(&position));
    assert_eq!(outcome(&position), outcome(&position));
}

/// A board of 128x128, with `square` deciding what lies inside a free border.
fn huge_board(square: impl Fn(usize, usize) -> char) -> Position {
    let symbol = |x, y| match (x, y) {
        (0, 0) => '@',
        (2..126, 2..126) => square(x, y),
        _ => ' ',
    };
    let row = |y| (0..128).map(|x| symbol(x, y)).collect::<String>();
    board(&(0..128).map(row).collect::<Vec<_>>().join("|"))
}

#[test]
fn a_huge_level_that_is_easy_is_solved() {
    let position = huge_board(|x, y| match (x % 24, y % 24) {
        (6, 6) => '$',
        (9, 11) => '.',
        _ => ' ',
    });
    assert!(matches!(solve(&position, 50_000_000, &mut |_| true), Outcome::Solved(_)));
}

#[test]
fn thousands_of_boxes_do_not_keep_the_caller_waiting() {
    const BUDGET: u64 = 10_000_000;
    let position = huge_board(|x, y| ['$', '.'][(x + y) % 2]);
    let mut shares = vec![0.0];
    let mut note = |share| {
        shares.push(share);
        true
    };
    assert_eq!(solve(&position, BUDGET, &mut note), Outcome::Stopped);
    shares.push(1.0);
    assert!(shares.windows(2).all(|pair| (0.0..0.05).contains(&(pair[1] - pair[0]))), "{shares:?}");

    let mut calls = 0;
    let mut refuse = |_| {
        calls += 1;
        false
    };
    assert_eq!((solve(&position, PLENTY, &mut refuse), calls), (Outcome::Stopped, 1));
}
