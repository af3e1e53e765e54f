//! Random input.

use std::process::Command;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::sokoban::*;

/// Plain, open, unwinnable, unplayable, won from the start, walled off, and one that scrolls.
const LEVELS: &str = "8#|#6-#|#-@$-$-#|#6-#|#-.--.-#|8#\n\n#@$-.|#-$.\n\n6#|#@$$.#|6#\n\n5#|#-$.#|5#\n\n\
                      6#|#4-#|#@*--#|#4-#|6#\n\n9#|#@$-.#$.#|9#\n\n\
                      6#|#-@--#|#-$--#|#--.-#|60(#4-#|)6#";

/// What works on the board and opens no dialog.
#[rustfmt::skip]
const PLAY: [&str; 26] = [
    "key left", "key right", "key up", "key down", "key u", "key r", "key g", "key end", "key n",
    "key p", "key z", "key s", "key w", "key enter", "key f2", "key f5", "tick", "tick 5",
    "wheel 1", "wheel -2", "press left", "release left", "key [", "key ]", "key ,", "key .",
];

/// Each file name follows its key at once, and nothing exports, so a run stays in its own folder.
/// Esc alone would end it: 3 and Space first end a replay or answer a question, and F1 opens the help.
#[rustfmt::skip]
const DIALOGS: [&str; 18] = [
    "key f1", "key f3", "key f4", "key f6", "key f7", "key f8", "key v", "key +", "key tab", "key 3",
    "key 3;key space;key f1;key esc", "key 3;key space;key f1;key esc",
    "key i;key 7;key enter", "key o;key 8;key enter",
    "key ctrl+c;key m", "key ctrl+v", "key ctrl+t", "key ctrl+o",
];

fn script(seed: u64, events: usize, choices: &[&str]) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
    let event = |_| match below(10) {
        0..3 => format!("{};", PLAY[below(4)]),
        3 | 4 => format!("click {} {};", 140 + below(360), 100 + below(300)),
        5 => format!("click {} {} {};", below(640), 54 + below(390), ["left", "right"][below(2)]),
        _ => format!("{};", choices[below(choices.len())]),
    };
    (0..events).map(event).collect()
}

#[test]
fn drawing_only_what_changed_gives_the_same_screen_as_drawing_it_all() {
    for seed in 0..6 {
        let desk = Desk::with(LEVELS);
        let [patched, redrawn] = ["patched.png", "redrawn.png"].map(|name| desk.path(name));
        let (first, second) = (patched.display(), redrawn.display());
        let play = script(seed, 150, &PLAY);
        desk.state(&format!("{play}tick 20;shot {first};key f1;key esc;shot {second}"));
        let desktop = |path| common::Frame::load(path).checksum(DESKTOP);
        assert_eq!(desktop(&patched), desktop(&redrawn), "seed {seed}");
    }
}

fn events() -> usize {
    std::env::var("VGAHI_EVENTS").map_or(2_000, |count| count.parse().unwrap())
}

#[test]
fn random_input_to_the_editor_breaks_nothing_and_its_draft_is_kept() {
    #[rustfmt::skip]
    const EDITING: [&str; 21] = [
        "key 1", "key 2", "key 3", "key 4", "key 5", "key space", "key delete", "key #", "key +", "key -",
        "key u", "key u", "key r", "key f2", "key ctrl+c", "key ctrl+v", "press left", "release left",
        "move 200 90", "move 600 380", "key f4;key up;key up;key left;key enter",
    ];
    let (desk, copy) = (Desk::with(ROOM), "key ctrl+c;clipboard");
    let edits = script(1, events() / 4, &EDITING);
    let left = desk.open(|args| common::states(args, &format!("key ctrl+e;key t;{edits}{copy}")));
    assert_eq!(desk.open(|args| common::states(args, &format!("key ctrl+e;key d;{copy}"))), left);
}

#[test]
fn random_input_breaks_nothing_and_loses_nothing() {
    let runs = 2.max(events() / 20_000);
    let (runs, events) = (runs as u64, events() / runs);
    let desk = Desk::with(LEVELS);
    desk.write("7", "rd");
    desk.write("8", LEVELS);
    for seed in 0..runs {
        let play = script(seed, events, &[&PLAY[..], &DIALOGS].concat());
        let ending = "key 3;key space;key f1;key esc;key f1;key esc;state";
        desk.write("script", &(play + ending).replace(';', "\n"));
        let mut command = Command::new(common::VGAHI);
        command.args(["sokoban", "levels.xsb", "--data-dir", "data", "--script", "script"]);
        let done = command.current_dir(desk.path("")).output().unwrap();
        let told = String::from_utf8_lossy(&done.stderr);
        assert!(done.status.success() && told.is_empty(), "seed {seed}: {told}");

        let left: Value = serde_json::from_slice(&done.stdout).expect("the run ended early");
        let number = left["level"].to_string();
        let back = desk.open(|args| common::state(&[args, &["--level", &number]].concat(), ""));
        assert!(left["solved"] == true || back["moves"] == left["moves"], "seed {seed}");
        assert_eq!(back["best"], left["best"], "seed {seed}");
    }
}
