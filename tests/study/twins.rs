//! The C, built and run, against the Rust.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use vgahi::bios::TurboRand;

use crate::common::{Frame, recorded};
use crate::{frames, has_color};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn c_file(name: &str) -> String {
    format!("{ROOT}/src/lessons/{name}.c")
}

/// Steps drawn from `choices`, after one that does nothing.
fn random_steps(seed: u64, count: usize, choices: &[impl AsRef<str>]) -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let steps = (0..count).map(|_| choices.choose(&mut random).unwrap().as_ref().to_owned());
    [String::new()].into_iter().chain(steps).collect()
}

/// Asserts that the twins show the same after every step, and returns what they show.
fn assert_same(name: &str, seed: u16, steps: &[String]) -> Vec<Frame> {
    let seed = seed.to_string();
    let c = frames(&["run", &c_file(name), "--seed", &seed], steps);
    let rust = frames(&["lesson", name, "--seed", &seed], steps);
    let parting = c.iter().zip(&rust).position(|(c, rust)| c != rust);
    assert_eq!(parting, None, "{name} with seed {seed}: {steps:?}");
    assert!(c[0].0.iter().any(|&pixel| pixel != 0), "{name} shows nothing");
    c
}

#[test]
fn each_lesson_draws_the_same_frames_in_both_languages() {
    let keys = "left right up down home end space enter a f5 ctrl+z".split(' ');
    let keys = Vec::from_iter(keys.map(|key| format!("key {key};tick")));
    let runs = ["left", "right", "up", "down"].map(|key| format!("key {key};").repeat(23));
    let waits = ["tick", "tick 7", "tick 18", "key a", "click 9 9"].map(String::from);
    let to_the_end = [random_steps(5, 20, &waits), vec!["tick 200".into()]].concat();
    assert_same("lesson1", 1, &random_steps(1, 1, &["tick 5"]));
    // Enough lines to scroll the screen.
    assert_same("lesson2", 1, &random_steps(2, 30, &keys));
    assert_same("lesson3", 1, &keys);
    assert_same("lesson4", 1, &random_steps(4, 30, &[&keys[..5], &runs].concat()));
    assert_same("lesson5", 1, &to_the_end);
    let shapes = assert_same("lesson6", 1, &random_steps(6, 18, &keys));
    assert!(shapes.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_c_tetris_draws_the_frames_of_the_original() {
    assert_eq!(recorded::replay_all(&["run", &c_file("tetris")]).len(), 107);
}

fn typed(line: &str) -> String {
    let key = |c| if c == ' ' { "key space;".to_owned() } else { format!("key {c};") };
    line.chars().map(key).collect::<String>() + "key enter;"
}

/// The rows and columns of the mines, when the first cell opened is 5 5.
fn mines(seed: u16) -> Vec<(i32, i32)> {
    let (mut random, mut mines) = (TurboRand::srand(seed), Vec::new());
    while mines.len() < 10 {
        let cell = (random.rand() % 9 + 1, random.rand() % 9 + 1);
        if cell != (5, 5) && !mines.contains(&cell) {
            mines.push(cell);
        }
    }
    mines
}

/// How many cells of the console's board are written in a colour.
fn cells_in(frame: &Frame, color: u8) -> usize {
    (0..81).filter(|cell| has_color(frame, 4 + cell % 9 * 2, 2 + cell / 9, color)).count()
}

#[test]
fn the_two_minesweepers_open_the_same_cells() {
    const HIDDEN: u8 = 7;
    const MINE: u8 = 12;
    const FLAG: u8 = 14;
    let cell = |(row, column): (i32, i32)| typed(&format!("{row} {column}"));
    let flag = |at| typed("0 0") + &cell(at);
    for seed in [1, 2, 3] {
        let mines = mines(seed);
        let all = (1..=9).flat_map(|row| (1..=9).map(move |column| (row, column)));
        let safe = Vec::from_iter(all.filter(|at| !mines.contains(at) && *at != (5, 5)));
        let (&guarded, others) = safe.split_last().unwrap();

        // A flag that is set before the first move holds out against every spread.
        let mut steps = vec![flag(guarded), cell(guarded), cell((5, 5)), flag((5, 5))];
        steps.extend(["", "x", "5", "-1 2", "1 2 3", "10 3", "0 4", "0 0", "55"].map(typed));
        steps.extend(others.chunks(4).map(|cells| cells.iter().copied().map(cell).collect()));
        let wins = seed != 3;
        steps.push(if wins { flag(guarded) + &cell(guarded) } else { cell(mines[0]) });

        let seen = assert_same("mines", seed, &steps);
        let [.., before, end] = &seen[..] else { unreachable!() };
        let census = |frame| [HIDDEN, FLAG, MINE].map(|color| cells_in(frame, color));
        assert_eq!(census(before), [10, 1, 0]);
        assert_eq!(census(end), if wins { [10, 0, 0] } else { [0, 1, 10] });
    }
}
