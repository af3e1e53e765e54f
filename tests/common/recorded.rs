//! Games of the original Tetris, built by Turbo C 2.01 and played under DOSBox with scripted input.
//!
//! A file in `data/tetris` gives the seed, and then a line for each frame that was captured: the
//! CRC-32 of the original's area, the score, the speed, and the events since the frame before.

use std::fmt::Write;

use serde_json::Value;

use super::{pictures, states};

/// The part of the screen that the original draws on.
const ORIGINAL_AREA: [usize; 4] = [160, 80, 464, 400];

const GAMES: [(&str, &str); 4] = [
    ("gravity", include_str!("../data/tetris/gravity.txt")),
    ("random-keys", include_str!("../data/tetris/random-keys.txt")),
    ("four-rows", include_str!("../data/tetris/four-rows.txt")),
    ("all-speeds", include_str!("../data/tetris/all-speeds.txt")),
];

/// What the original's panels said at a frame, and what a `state` line said there in the replay.
pub struct Moment {
    pub score: u64,
    pub speed: u64,
    pub state: Value,
}

/// Plays every recorded game on `vgahi COMMAND`, and asserts that each frame is the original's.
pub fn replay_all(command: &[&str]) -> Vec<Moment> {
    GAMES.into_iter().flat_map(|(name, record)| replay(command, name, record)).collect()
}

fn replay(command: &[&str], name: &str, record: &str) -> Vec<Moment> {
    let mut lines = record.lines().map(|line| Vec::from_iter(line.split(' ')));
    let seed = lines.next().unwrap()[1];
    let frames = Vec::from_iter(lines);
    let folder = tempfile::tempdir().unwrap();
    let picture = |index: usize| folder.path().join(format!("{index}.png"));

    // A record begins after the title screen.
    let mut script = "key space\n".to_owned();
    for (index, fields) in frames.iter().enumerate() {
        script.extend(fields.get(3).unwrap_or(&"").chars().map(script_line));
        writeln!(script, "shot {}\nstate", picture(index).display()).unwrap();
    }
    let states = states(&[command, &["--seed", seed]].concat(), &script);
    assert_eq!(states.len(), frames.len(), "{name} ended early");

    let moment = |(index, (fields, state)): (usize, (&Vec<&str>, Value))| {
        let frame = format!("{}-{name}-{index}", command[0]);
        assert!(
            pictures::has_checksum(&frame, &picture(index), ORIGINAL_AREA, fields[0]),
            "{frame}"
        );
        Moment { score: fields[1].parse().unwrap(), speed: fields[2].parse().unwrap(), state }
    };
    frames.iter().zip(states).enumerate().map(moment).collect()
}

fn script_line(event: char) -> &'static str {
    match event {
        '.' => "tick\n",
        '<' => "key left\n",
        '>' => "key right\n",
        'v' => "key down\n",
        '^' => "key up\n",
        '_' => "key space\n",
        'E' => "key end\n",
        'H' => "key home\n",
        'N' => "key enter\n",
        'X' => "key esc\n",
        'a' => "key a\n",
        _ => panic!("{event} is not an event"),
    }
}
