//! Random input through every game and the launcher: nothing may crash or hang, and whatever a run
//! saves, the next must open. `VGAHI_EVENTS` sets how many events each gets.

use std::fs;
use std::process::Command;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::common::VGAHI;

const USUAL_EVENTS: usize = 500;
/// Each Enter can take a file dialog up one folder. A run starts deeper in the temporary folder
/// than it has Enters, and types no `/`, so whatever it saves stays there.
const ENTERS_A_RUN: usize = 30;
const DEPTH: usize = 40;

const COMMON_KEYS: &str =
    "left right up down left right up down left right up down space space enter u r";
const RARE_KEYS: &str = "a b c d e f g h i j k l m n o p q s t v w x y z 0 1 2 3 4 5 6 7 8 9 + - . \
    tab backspace home end pgup pgdn insert delete ctrl+z ctrl+y ctrl+c ctrl+v ctrl+s G U";
const SHELL_KEYS: &str = "f1 f2 f3 f4 f4 f7 f8 f9 f9 esc esc esc";

fn random_event(random: &mut Xoshiro256PlusPlus) -> String {
    let mut one_of =
        |words: &'static str| *Vec::from_iter(words.split_whitespace()).choose(random).unwrap();
    let [common, rare, shell, button, search] =
        [COMMON_KEYS, RARE_KEYS, SHELL_KEYS, "left left right middle", "f5 f6"].map(&mut one_of);
    let (x, y) = (random.random_range(0..640), random.random_range(0..480));
    match random.random_range(0..400) {
        0 => format!("key {search}\ncancel 20"),
        1..14 => format!("key {shell}"),
        14..70 => format!("key {rare}"),
        70..120 => format!("click {x} {y} {button}"),
        120..130 => format!("press {button}\nmove {x} {y}\nrelease {button}"),
        130..136 => format!("wheel {}", random.random_range(-3..=3)),
        136..150 => format!("keydown {common}\nwait {x}\nkeyup {common}"),
        150..200 => "tick".to_owned(),
        _ => format!("key {common}"),
    }
}

/// A run that is left early is followed by another, in the same data folder, with the events that
/// it did not take. A `state` line after each event tells how many it took.
fn soak(command: &str) {
    let count = std::env::var("VGAHI_EVENTS").map_or(USUAL_EVENTS, |count| count.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(command.bytes().map(u64::from).sum());
    let events = Vec::from_iter((0..count).map(|_| random_event(&mut random)));
    let folder = tempfile::tempdir().unwrap();
    let (deep, script) = (folder.path().join("d/".repeat(DEPTH)), folder.path().join("script"));
    fs::create_dir_all(&deep).unwrap();

    let mut done = 0;
    while done < count {
        let mut enters = 0;
        let taken = events[done..].iter().take_while(|event| {
            enters += usize::from(event.contains("enter"));
            enters <= ENTERS_A_RUN
        });
        fs::write(&script, String::from_iter(taken.map(|event| format!("{event}\nstate\n"))))
            .unwrap();
        let mut run = Command::new(VGAHI);
        run.args(command.split_whitespace()).args(["--seed", &done.to_string()]).current_dir(&deep);
        let ran =
            run.arg("--data-dir").arg(folder.path()).arg("--script").arg(&script).output().unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.success() && said.is_empty(), "`{command}`, from event {done}: {said}");
        done += ran.stdout.iter().filter(|&&byte| byte == b'\n').count() + 1;

        fs::write(&script, "").unwrap();
        let mut resume = Command::new(VGAHI);
        resume.args(command.split_whitespace().take(1)).arg("--data-dir").arg(folder.path());
        let said = resume.arg("--script").arg(&script).output().unwrap().stderr;
        assert_eq!(String::from_utf8_lossy(&said), "", "`{command}`, resumed at event {done}");
    }
}

macro_rules! soaks {
    ($($name:ident $command:literal,)*) => {
        $(#[test] fn $name() { soak($command) })*
    };
}

soaks! {
    launcher "",
    classic_tetris "tetris --rules classic",
    modern_tetris "tetris --rules modern",
    sokoban "sokoban",
    mines "mines",
    game2048 "2048 --size 3",
    gobang "gobang",
}
