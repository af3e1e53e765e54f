//! The Gomocup protocol, spoken to the built program.

use crate::common;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The answers to these commands, with `;` between lines both ways.
fn answers(commands: &str) -> String {
    let input = format!("INFO timeout_turn 0;{commands};").replace(';', "\r\n");
    common::run(&["pbrain"], &input).trim_end().replace('\n', ";")
}

#[test]
fn a_game_is_played_taken_back_and_restarted() {
    assert_eq!(answers("START 20;BEGIN;TAKEBACK 10,10;BEGIN"), "OK;10,10;OK;10,10");
    assert_eq!(answers("start 15;;begin;RESTART;BEGIN;END;BEGIN"), "OK;7,7;OK;7,7");
    assert_eq!(answers("RECTSTART 22,5;BEGIN"), "OK;11,2");
    assert_eq!(
        answers("START 9;PLAY 0,0;PLAY 1,0;PLAY 2,0;PLAY 3,0;TURN 8,8"),
        "OK;0,0;1,0;2,0;3,0;4,0"
    );
    assert!(answers("ABOUT").starts_with(r#"name="vgahi", version=""#));
}

#[test]
fn one_board_follows_another() {
    let win = "BOARD;0,0,2;0,1,2;0,2,2;0,3,2;14,14,1;13,13,1;12,12,1;11,11,1;DONE";
    let block = "BOARD;0,0,2;0,1,2;0,2,2;0,3,2;DONE";
    assert_eq!(answers(&format!("START 15;{win};{block}")), "OK;10,10;0,4");
}

#[test]
fn six_do_not_win_under_rule_1() {
    let board = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;DONE";
    assert_eq!(answers(&format!("START 15;{board};INFO rule 1;{board}")), "OK;3,0;4,9");
}

#[test]
fn a_blocked_point_belongs_to_nobody() {
    let board = "BOARD;1,0,1;2,0,1;3,0,1;4,0,1;0,0,3;DONE";
    assert_eq!(answers(&format!("INFO rule 2;START 15;{board}")), "OK;5,0");
}

#[test]
fn black_is_told_its_forbidden_points_and_keeps_off_them() {
    // Owner 1 would make two fours at 3,7.
    let (own, other) =
        ("0,7,1;1,7,1;2,7,1;3,4,1;3,5,1;3,6,1", "9,0,2;11,0,2;13,0,2;9,2,2;11,2,2;3,3,2");
    let forbid = |rule, stones: &str| {
        answers(&format!("START 15 15;INFO rule {rule};YXBOARD;{stones};DONE;YXSHOWFORBID"))
    };
    assert_eq!(forbid(4, &format!("{own};{other}")), "OK;FORBID 0307.");
    assert_eq!(forbid(4, &format!("{other};{own}")), "OK;FORBID .");
    assert_eq!(forbid(0, &format!("{own};{other}")), "OK;FORBID .");

    // With as many stones as its opponent the engine is Black, and with one fewer White.
    let reply = |more| answers(&format!("START 15;INFO rule 4;BOARD;{other};{own};{more}DONE"));
    assert_ne!(reply(""), "OK;3,7");
    assert_eq!(reply("14,14,2;"), "OK;3,7");
}

#[test]
fn swap2_is_opened_and_the_better_colour_taken() {
    assert_eq!(answers("START 15;SWAP2BOARD;DONE").split([';', ' ']).count(), 4);
    assert_eq!(answers("START 15;SWAP2BOARD;7,7;0,0;8,8;DONE"), "OK;SWAP");
    assert!(answers("START 15;SWAP2BOARD;0,0;7,7;14,0;8,8;0,14;DONE").contains(','));
}

#[test]
fn a_fault_gets_one_answer_and_the_engine_goes_on() {
    let full: String = (0..25).map(|n| format!("{},{},3;", n % 5, n / 5)).collect();
    for (commands, fault) in [
        ("START 4", "ERROR the board's size must be 5 to 22"),
        ("START many", "ERROR expected a size"),
        ("TURN 5,0", "ERROR 5,0 is off the board"),
        ("TURN -1,0", "ERROR expected x,y"),
        ("TAKEBACK 1,1", "ERROR there is no stone at 1,1"),
        ("BOARD;1,1,1;1,1,2;2,2,1;DONE", "ERROR 1,1 is taken"),
        ("BOARD;1,1,4;DONE", "ERROR the owner"),
        (&format!("BOARD;{full}DONE"), "ERROR the board is full"),
        ("INFO rule 8;BEGIN;INFO rule 0", "ERROR rule 8 is not played"),
        ("INFO colour red;INFO;INFO rule x;DANCE \x1b[2J", "UNKNOWN command DANCE"),
        ("SWAP2BOARD;1,1;2,2;DONE", "ERROR swap2 has 0, 3 or 5 stones"),
        ("YXBOARD;9,9,1;DONE", "ERROR 9,9 is off the board"),
        (&"x".repeat(5000), "ERROR the line is longer"),
    ] {
        let all = answers(&format!("START 5;{commands};RESTART;BEGIN"));
        assert!(all.starts_with(&format!("OK;{fault}")) && all.ends_with(";OK;2,2"), "{all}");
        assert_eq!(all.split(';').count(), 4, "{all}");
    }
    assert!(answers("BEGIN").contains("send START first"));
}

#[test]
fn end_cuts_a_search_of_an_hour_short() {
    let all = answers("INFO timeout_turn 3600000;INFO max_memory 1;START 20;TURN 9,9;END");
    assert_eq!(all.split(';').count(), 2, "{all}");
}

/// A command with a number for each `#`. Now and then a number is wild, missing or doubled.
fn random_command(random: &mut Xoshiro256PlusPlus) -> String {
    let forms = "START #|RECTSTART #,#|RESTART|RESTART|BEGIN|TURN #,#|TURN #,#|TURN #,#|PLAY #,#|\
                 TAKEBACK #,#|BOARD;#,#,1;#,#,2;#,#,#;DONE|YXBOARD;#,#,2;#,#,1;DONE|YXSHOWFORBID|\
                 SWAP2BOARD;DONE|SWAP2BOARD;#,#;#,#;#,#;DONE|BOARD|DONE|#,#||é|INFO rule #|\
                 INFO rule 4|INFO time_left #|INFO timeout_match #|INFO max_memory #";
    let forms = Vec::from_iter(forms.split('|'));
    let wild = ["", "1,1", "21", "22", "-1", "99999999999999999999"];
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let form = forms[below(forms.len())];
    let fill = |c: char| match c {
        '#' if below(10) == 0 => wild[below(wild.len())].to_owned(),
        '#' => below(8).to_string(),
        _ => c.to_string(),
    };
    form.chars().map(fill).collect::<String>() + ";"
}

#[test]
fn random_lines_get_only_answers_that_the_protocol_knows() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let count = std::env::var("VGAHI_EVENTS").map_or(1_000, |count| count.parse().unwrap());
    let all = answers(&String::from_iter((0..count).map(|_| random_command(&mut random))));
    let is_move =
        |answer: &str| answer.split([',', ' ']).all(|n| n.parse().is_ok_and(|n: u8| n < 22));
    let is_word = |answer: &str| {
        ["OK", "ERROR ", "UNKNOWN ", "FORBID ", "SWAP"].iter().any(|word| answer.starts_with(word))
    };
    assert!(all.split(';').all(|answer| is_move(answer) || is_word(answer)), "{all}");
    assert!(all.split(';').filter(|answer| is_move(answer)).count() > count / 20);
}
