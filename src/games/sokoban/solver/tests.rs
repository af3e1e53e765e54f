//! The solver against a plain breadth-first search, which prunes nothing.

use std::collections::{BTreeSet, VecDeque};

use super::*;
use crate::games::random::Random;

const PLENTY: u64 = 1_000_000_000;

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
            let mut game = Game::new(position.clone());
            assert!(moves.iter().all(|&step| game.step(step.direction) == Some(step)), "\n{rows}");
            assert!(game.is_solved(), "\n{rows}");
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
    let (mut seen, mut queue) = (BTreeSet::from([first]), VecDeque::from([first]));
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
    for _ in 0..1500 {
        let position = random_board(&mut random);
        let expected = model_wins(&position);
        assert_eq!(wins(&position), expected, "\n{}", position.rows().join("\n"));
        counts[usize::from(expected)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}
