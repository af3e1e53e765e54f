//! Hints, the overlay, the demo, no-guess boards, and `vgahi hint mines`.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::common::{run, state, states};
use crate::mines::*;

fn answers(questions: &str) -> Vec<Value> {
    let printed = run(&["hint", "mines"], questions);
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn hints_alone_clear_a_no_guess_board_and_each_fits_its_line() {
    let args = ["mines", "--size", "expert", "--no-guess", "--seed", "1"];
    let seen = states(&args, &format!("key enter;{}state", "key f5;state;key enter;".repeat(381)));
    let (end, hints) = seen.split_last().unwrap();
    assert_eq!(end["status"], "won");
    for hint in hints.iter().filter(|hint| hint["status"] == "playing").map(message) {
        assert!(hint.starts_with("Safe at row ") && hint.len() <= 78, "{hint}");
    }
}

#[test]
fn a_no_guess_board_keeps_its_promise_after_a_restart_elsewhere() {
    let args = ["mines", "--mines", "24", "--no-guess", "--seed", "1"];
    for start in [(0, 0), (8, 3), (3, 4)] {
        let again = state(&args, &format!("key enter;key g;{}", typed(&[start])));
        assert!(cells(&again, "0").contains(&start));
    }
}

#[test]
fn a_hint_finds_a_wrong_flag_first() {
    let hinted = state(BEGINNER, &format!("key enter;{}key f5", keys("1 9f1 1f")));
    assert!(message(&hinted).starts_with("The crossed flag is wrong"), "{hinted}");
    assert_eq!(hinted["cursor"], json!([8, 0]));
}

#[test]
fn a_guess_comes_with_its_risk() {
    let hinted = state(&["mines", "--size", "2x2"], "key enter;key f5");
    assert!(message(&hinted).contains("(33% risk)"), "{hinted}");
}

#[test]
fn the_odds_add_up_to_the_mines_and_follow_the_game() {
    let seen = states(BEGINNER, "key enter;key o;state;key f5;key enter;state;key o;state");
    for state in &seen[..2] {
        let cells =
            state["odds"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
        assert!((cells.map(|odds| odds.as_f64().unwrap()).sum::<f64>() - 10.0).abs() < 1e-9);
    }
    assert_ne!(seen[0]["odds"], seen[1]["odds"]);
    assert!(seen[2]["odds"].is_null());
}

#[test]
fn the_demo_lifts_wrong_flags_and_leaves_the_game_as_it_was() {
    let script = format!("key enter;{}state;key f6;tick 400;state;key x;state", keys("1 9f"));
    let seen = states(BEGINNER, &script);
    assert_eq!(seen[1]["status"], "won");
    assert_eq!((rows(&seen[2]), &seen[2]["ticks"]), (rows(&seen[0]), &seen[0]["ticks"]));
}

#[test]
fn help_before_the_first_cell_gives_nothing_away() {
    let seen = states(BEGINNER, "key f5;key f6;tick 3;state;key x;key enter;state");
    assert_ne!(rows(&seen[0]), rows(&seen[1]));
    assert_eq!(seen[1]["assisted"], false);
}

#[test]
fn the_hint_command_answers_every_line() {
    let cases = [
        (r#"{"board": ["1**", "***"], "mines": 1}"#, "[[2,0],[2,1]]"),
        (r#"{"board": ["1@@", "@**"], "mines": 1}"#, "[[2,0],[2,1]]"),
        (r#"{"board": ["1*"], "mines": 1}"#, "[]"),
        (r#"{"board": ["4*", "**"], "mines": 3}"#, "row 1, column 1"),
        (r#"{"board": ["1**"], "mines": 3}"#, "no layout of 3 mines"),
        (r#"{"board": ["**", "*"], "mines": 1}"#, "row 2 has 1"),
        (r#"{"board": ["*9"], "mines": 1}"#, "'9'"),
        (r#"{"board": [], "mines": 1}"#, "empty"),
        (r#"{"board": ["**"], "mines": -1}"#, "not a Minesweeper position"),
        (&json!({ "board": vec!["*".repeat(100); 100], "mines": 9 }).to_string(), "limit of 1500"),
    ];
    let replies = answers(&cases.map(|(question, _)| question).join("\r\n"));
    assert_eq!(replies.len(), cases.len());
    for ((question, expected), reply) in cases.iter().zip(replies) {
        assert!(reply.to_string().contains(expected), "{question}: {reply}");
    }
}

#[test]
fn random_positions_get_unopened_cells_or_an_error() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let question = |_| {
        let (width, height, mines) = (below(8), below(7), [below(12), usize::MAX][below(20) / 19]);
        let mut cell = |_| char::from(b"************************@@1112223308"[below(36)]);
        let board: Vec<String> = (0..height).map(|_| (0..width).map(&mut cell).collect()).collect();
        json!({ "board": board, "mines": mines })
    };
    let questions: Vec<Value> = (0..600).map(question).collect();
    let replies = answers(&questions.iter().map(|line| format!("{line}\n")).collect::<String>());
    assert_eq!(replies.len(), questions.len());
    let errors = replies.iter().filter(|reply| reply["error"].is_string()).count();
    assert!((100..550).contains(&errors), "{errors} errors");
    for (question, reply) in questions.iter().zip(replies) {
        let open: Option<Vec<Place>> = serde_json::from_value(reply["open"].clone()).unwrap();
        assert!(
            open.iter().flatten().all(|cell| cells(question, "*@").contains(cell)),
            "{question}"
        );
    }
}

#[test]
fn the_player_wins_its_share_of_expert_games() {
    let report = run(&["measure", "mines", "--games", "100"], "");
    let wins: u32 = report.split(' ').nth(2).unwrap().parse().unwrap();
    assert!(wins >= 30, "{report}");
}
