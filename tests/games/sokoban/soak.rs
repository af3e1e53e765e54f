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
const PLAY: [&str; 22] = [
    "key left", "key right", "key up", "key down", "key u", "key r", "key g", "key end", "key n",
    "key p", "key z", "key s", "key w", "key enter", "key f2", "key f5", "tick", "tick 5",
    "wheel 1", "wheel -2", "press left", "release left",
];

/// Each file name follows its key at once, and nothing exports, so a run stays in its own folder.
/// Esc alone would end it.
#[rustfmt::skip]
const DIALOGS: [&str; 14] = [
    "key f1", "key f3", "key f4", "key f6", "key f7", "key f8", "key v", "key +", "key tab", "key 3",
    "key space;key f1;key esc", "key space;key f1;key esc",
    "key i;key 7;key enter", "key o;key 8;key enter",
];

fn script(seed: u64, events: usize, choices: &[&str]) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
    let event = |_| match below(10) {
        0..3 => format!("{};", PLAY[below(4)]),
        3 | 4 => format!("click {} {};", 140 + below(360), 100 + below(300)),
        5 => format!("click {} {} {};", below(640), 54 + below(410), ["left", "right"][below(2)]),
        _ => format!("{};", choices[below(choices.len())]),
    };
    (0..events).map(event).collect()
}

#[test]
fn drawing_only_what_changed_gives_the_same_screen_as_drawing_it_all() {
    for seed in 0..12 {
        let desk = Desk::with(LEVELS);
        let [patched, redrawn] = ["patched.png", "redrawn.png"].map(|name| desk.path(name));
        let (first, second) = (patched.display(), redrawn.display());
        let play = script(seed, 150, &PLAY);
        desk.state(&format!("{play}tick 20;shot {first};key f1;key esc;shot {second}"));
        let desktop = |path| common::Frame::load(path).checksum(DESKTOP);
        assert_eq!(desktop(&patched), desktop(&redrawn), "seed {seed}");
    }
}

#[test]
fn random_input_breaks_nothing_and_loses_nothing() {
    soak(2, 1_000);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_events_break_nothing_and_lose_nothing() {
    soak(50, 20_000);
}

fn soak(runs: u64, events: usize) {
    let desk = Desk::with(LEVELS);
    desk.write("7", "rd");
    desk.write("8", LEVELS);
    for seed in 0..runs {
        let play = script(seed, events, &[&PLAY[..], &DIALOGS].concat());
        let ending = "key space;key f1;key esc;key f1;key esc;state";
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
