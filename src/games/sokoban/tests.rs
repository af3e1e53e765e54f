//! The rules, and what is built on them, against plain searches of every position.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::formats::collection::Collection;
use super::formats::lurd;
use super::player::dead_boxes::dead_boxes;
use super::player::optimizer::{Metric, optimize};
use super::player::paths::{Pushes, walk};
use super::player::solver::{Outcome, solve};
use super::rules::{Direction, Position, Score, Square};
use super::state::{State, Stride};
use crate::games::random::Random;

fn board(text: &str) -> Position {
    Collection::parse(text.as_bytes()).unwrap().levels[0].board.start().unwrap()
}

fn after(text: &str, moves: &str) -> State {
    let list = lurd::play(&board(text), moves).unwrap();
    State::after(&board(text), &list.moves, list.made)
}

/// A 5x5 board with no outer wall.
fn random_board(random: &mut Random, boxes: usize) -> Position {
    let pieces = format!("@{}{}", "$.".repeat(boxes), "#".repeat(random.below(7)));
    let mut squares = format!("{pieces:25}").into_bytes();
    random.shuffle(&mut squares);
    let rows: Vec<_> = squares.chunks(5).map(String::from_utf8_lossy).collect();
    Position::from_rows(&rows.join("\n")).unwrap()
}

/// Every position that can be reached by `allowed` ones, with the fewest pushes that it takes.
fn reachable(start: &Position, allowed: impl Fn(&Position) -> bool) -> Vec<(Position, usize)> {
    let mut found = BTreeMap::new();
    let mut waiting = VecDeque::from([(start.clone(), 0)]);
    while let Some((position, pushes)) = waiting.pop_front() {
        let key = (position.man(), position.boxes().collect::<Vec<_>>());
        if !allowed(&position) || found.contains_key(&key) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = position.clone();
            match next.step(direction) {
                Some(step) if step.pushed => waiting.push_back((next, pushes + 1)),
                Some(_) => waiting.push_front((next, pushes)),
                None => {}
            }
        }
        found.insert(key, (position, pushes));
    }
    found.into_values().collect()
}

#[test]
fn the_man_pushes_one_box_and_never_two_nor_into_a_wall_nor_off_the_board() {
    assert_eq!(after("#@$ .#", "r").position().rows(), ["# @$.#"]);
    for blocked in ["#@$$..#", "#.@$#", "#.@$", "#.$@"] {
        assert_eq!(State::new(board(blocked)).step(Direction::Right), None, "{blocked}");
    }
}

#[test]
fn a_win_takes_a_push_and_every_box_on_a_goal() {
    assert!(after("6#|#4-#|#+$--#|6#", "urrdL").is_solved());
    assert!(!after("7#|#.@$--#|#5-#|7#", "l").is_solved());
    assert!(!after("7#|#5-#|#@*--#|7#", "ud").is_solved());
    assert!(after("7#|#5-#|#@*--#|7#", "RurrdL").is_solved());
    assert!(after("7#|#@$.#*#|7#", "R").is_solved());
    assert!(after("6#|#@$..#|6#", "R").is_solved());
}

#[test]
fn undo_and_redo_retrace_any_game() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let mut game = State::new(random_board(&mut random, 2));
        let mut seen = vec![game.position().clone()];
        for _ in 0..60 {
            let step = game.step(Direction::ALL[random.below(4)]);
            seen.extend(step.map(|_| game.position().clone()));
        }
        for (count, position) in seen.iter().enumerate().rev() {
            game.go_to(count);
            let off_goals = position.boxes().filter(|&square| !position.is_goal(square)).count();
            assert_eq!((game.moves().len(), position.boxes_off_goals()), (count, off_goals));
            assert_eq!((game.position(), game.score()), (position, Score::of(game.moves())));
        }
        for position in &seen[1..] {
            game.redo();
            assert_eq!(game.position(), position);
        }
        assert_eq!(game.redo(), None);
    }
}

#[test]
fn undo_and_redo_go_by_pushes_and_by_clicks() {
    use Direction::{Down, Left, Right, Up};
    let mut game = after("8#|#6-#|#@$4-#|#5-.#|8#", "Ru");
    game.click(&[Down, Right, Up]);
    game.step(Left);
    fn walk(game: &mut State, stride: Stride, go: fn(&mut State, Stride)) -> [usize; 4] {
        [0; 4].map(|_| {
            go(game, stride);
            game.moves().len()
        })
    }
    assert_eq!(walk(&mut game, Stride::Click, State::undo_by), [5, 2, 1, 0]);
    assert_eq!(walk(&mut game, Stride::Click, State::redo_by), [1, 2, 5, 6]);
    assert_eq!(walk(&mut game, Stride::Push, State::undo_by), [3, 0, 0, 0]);
    assert_eq!(walk(&mut game, Stride::Push, State::redo_by), [1, 4, 6, 6]);
    // A move by key in the place of a click's last is no part of that click.
    game.go_to(4);
    game.step(Down);
    assert_eq!(walk(&mut game, Stride::Click, State::undo_by), [4, 2, 1, 0]);
}

/// The best score of any win, by Dijkstra's method over every position.
fn best_score(start: &Position, metric: Metric) -> Option<Score> {
    let mut seen = BTreeSet::new();
    let mut waiting = BTreeMap::from([((0, 0), (start.clone(), Score::default(), false))]);
    let mut count = 0;
    while let Some((_, (position, score, won))) = waiting.pop_first() {
        if won {
            return Some(score);
        }
        if seen.insert(position.rows()) {
            for direction in Direction::ALL {
                let mut next = position.clone();
                let Some(step) = next.step(direction) else { continue };
                let pushes = score.pushes + usize::from(step.pushed);
                let (score, won) = (Score { moves: score.moves + 1, pushes }, next.is_won_by(step));
                count += 1;
                waiting.insert((metric.cost(score), count), (next, score, won));
            }
        }
    }
    None
}

#[test]
fn with_two_boxes_a_shortened_solution_is_the_shortest() {
    let (mut random, mut shortened) = (Random::new(4), 0);
    for metric in [Metric::Moves, Metric::Pushes].repeat(150) {
        let start = random_board(&mut random, 2);
        let Outcome::Solved(long) = solve(&start, u64::MAX, &mut |_| true) else { continue };
        let short = optimize(&start, &long, metric, u64::MAX, &mut |_| true);
        assert!(State::after(&start, &short, short.len()).is_solved());
        assert_eq!(Some(Score::of(&short)), best_score(&start, metric), "{:#?}", start.rows());
        shortened += usize::from(short != long);
    }
    assert!(shortened > 3, "only {shortened} were shortened");
}

#[test]
fn shortening_never_leaves_a_level_that_starts_on_its_goals_unwon() {
    let start = board("7#|#5-#|#@*--#|7#");
    let long = lurd::play(&start, "udRurrdL").unwrap().moves;
    let short = optimize(&start, &long, Metric::Moves, u64::MAX, &mut |_| true);
    assert!(State::after(&start, &short, short.len()).is_solved());
}

#[test]
fn a_list_that_is_written_in_full_may_pass_the_limit_of_run_lengths() {
    let list = lurd::play(&board("#-@$.#"), &"lr".repeat(5_000_001)).unwrap();
    assert_eq!(list.made, 10_000_002);
}

#[test]
fn a_file_of_moves_is_refused_at_its_limits() {
    let import = |text: &str| lurd::import(&board("#-@$.#"), text).map_err(|it| it.to_string());
    assert_eq!(import(&"lr\n\n".repeat(20_000)).unwrap().1, 20_000);
    assert!(import(&"lr\n\n".repeat(20_001)).unwrap_err().contains("limit of 20000"));
    assert!(import("9999(9999(9999(lr)))").unwrap_err().contains("limit of 10000000"));
}

#[test]
fn move_lists_take_runs_line_breaks_and_a_bookmark() {
    const LONG: &str = "#@$11-.#";
    assert!(after(LONG, "2(r) 1\r\n0R ll").is_solved());
    let game = after(LONG, "rl*rr");
    assert_eq!(lurd::write_game(game.moves(), game.undone()), "Rl*rR");
    for (list, cause) in [
        ("rll", "move 3 (left) is blocked"),
        ("rx", "'x' is not a move"),
        ("[]r", "jump"),
        ("r2", "misplaced"),
        ("9999(9999(rl))", "limit"),
    ] {
        let error = lurd::play(&board(LONG), list).unwrap_err().to_string();
        assert!(error.contains(cause), "{list}: {error}");
    }
}

#[test]
fn an_import_finds_the_best_list_among_notes() {
    let import =
        |text| lurd::import(&board("#@$-.#"), text).map(|(list, _)| lurd::write(&list.moves));
    for text in
        ["rr", "R\n\nR\n", "12\n\n#@$ .#\nSolution: RR", "Old\nRlrR\n\nBad\nU\n\nBest 2/2\nR\rR\r"]
    {
        assert_eq!(import(text).unwrap(), "RR", "{text}");
    }
    for text in [
        "Moves: 10\nRR",
        "2\nRR",
        "R\nR.",
        "Rlr\nR (4 moves)\n\n\"RR\"",
        "1\tsolved\t0\tDD\n2\ttimeout\t5000\t\n3\tsolved\t12\tRR\n",
        "My moves\nR\n\nR",
        "Level 3: RR",
        "3. RR",
        "R\nR 2/2",
        "RR (2)",
    ] {
        assert_eq!(import(text).unwrap(), "RR", "{text}");
    }
    assert_eq!(import("Rl\nrlrlrlrR (10 moves)").unwrap(), "RlrlrlrlrR");
    assert_eq!(import("RlRl rR is my best").unwrap(), "RlrlrR");
    for slip in ["Rl\nrlrxlrR", "RlRl rlrl rxlR", "RlRl x rlrl rlrR"] {
        assert!(import(slip).unwrap_err().to_string().contains("'x' is not a move"), "{slip}");
    }
    assert_eq!(import("Another level\nDD\n\nSaved\nRl").unwrap(), "Rl");
    assert!(import("Nothing here\n42").unwrap_err().to_string().contains("no moves"));
}

#[test]
fn a_box_is_dead_in_a_corner_on_a_bare_wall_and_frozen_to_another() {
    assert_eq!(dead_boxes(after("6#|#-@--#|#-$-.#|#4-#|6#", "D").position()), [3 * 6 + 2]);
    assert_eq!(dead_boxes(&board("8#|#.-$$-.#|#-@4-#|8#")).len(), 2);
    // The box on the goal can never move, and so it bars the other's way.
    assert_eq!(dead_boxes(&board("4#|#-.#|#-*4#|##*-$@#|7#")).len(), 1);
}

#[test]
fn the_warning_is_exact_for_one_box_and_never_false_for_more() {
    let mut random = Random::new(2);
    for boxes in [1, 1, 1, 2].repeat(60) {
        let start = random_board(&mut random, boxes);
        let all_home = |(end, _): &(Position, _)| end.boxes().all(|square| end.is_goal(square));
        let solvable = reachable(&start, |_| true).iter().any(all_home);
        let warned = !dead_boxes(&start).is_empty();
        assert!(
            if boxes == 1 { warned != solvable } else { !(warned && solvable) },
            "{:#?}",
            start.rows()
        );
    }
}

#[test]
fn a_click_pushes_a_box_wherever_it_can_go_in_the_fewest_pushes() {
    let mut random = Random::new(3);
    for _ in 0..150 {
        let start = random_board(&mut random, 3);
        let mut others: BTreeSet<Square> = start.boxes().collect();
        let selected = others.pop_last().unwrap();
        let ends =
            reachable(&start, |position| others.iter().all(|&other| position.has_box(other)));
        let pushes = Pushes::new(&start, selected);
        for target in start.squares().filter(|&square| !start.has_box(square)) {
            let fewest =
                ends.iter().filter(|(end, _)| end.has_box(target)).map(|&(_, count)| count).min();
            let found = pushes.moves_to(&start, target).map(|moves| {
                let mut end = start.clone();
                let count = moves.iter().filter(|&&way| end.step(way).unwrap().pushed).count();
                assert!(end.has_box(target) && others.iter().all(|&other| end.has_box(other)));
                count
            });
            assert_eq!(found, fewest, "{selected} to {target} in {:#?}", start.rows());
        }
    }
}

#[test]
fn a_walk_is_shortest_and_goes_round_boxes() {
    use Direction::{Down, Right, Up};
    let start = board("7#|#@$-#.#|#3-3#|5#");
    assert_eq!(walk(&start, 7 + 3), Some(vec![Down, Right, Right, Up]));
    assert_eq!([0, 7 + 2, 7 + 5].map(|square| walk(&start, square)), [None, None, None]);
}
