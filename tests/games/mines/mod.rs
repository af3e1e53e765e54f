//! Minesweeper, through the built program.

mod computer;
mod playing;
mod saves;
mod screen;

use crate::common;
use serde_json::Value;

type Place = (usize, usize);

const BEGINNER: &[&str] = &["mines", "--seed", "1"];

fn rows(state: &Value) -> Vec<&str> {
    state["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect()
}

/// The cells that show one of these characters.
fn cells(state: &Value, kinds: &str) -> Vec<Place> {
    let row = |(y, row): (usize, &str)| {
        row.match_indices(|shown| kinds.contains(shown)).map(|(x, _)| (x, y)).collect::<Vec<_>>()
    };
    rows(state).into_iter().enumerate().flat_map(row).collect()
}

/// The middle of a cell, as a script gives a pixel.
fn pixel(state: &Value, (x, y): Place) -> String {
    let grid = |field: &str| state["grid"][field].as_u64().unwrap() as usize;
    let along = |edge, index: usize| grid(edge) + index * grid("cell") + grid("cell") / 2;
    format!("{} {}", along("left", x), along("top", y))
}

/// The script that types these characters.
fn keys(text: &str) -> String {
    let line = |character| match character {
        ' ' => "key space;".to_owned(),
        '\n' => "key enter;".to_owned(),
        _ => format!("key {character};"),
    };
    text.chars().map(line).collect()
}

/// The script that opens these cells by their rows and columns.
fn typed(places: &[Place]) -> String {
    places.iter().map(|(x, y)| keys(&format!("{} {}\n", y + 1, x + 1))).collect()
}

/// The mines and the safe cells of a 9x9 game that begins in the middle, found by losing it.
fn layout(args: &[&str]) -> (Vec<Place>, Vec<Place>) {
    let all: Vec<Place> = (0..81).map(|cell| (cell % 9, cell / 9)).collect();
    let mines = cells(&common::state(args, &format!("key enter;{}", typed(&all))), "M");
    all.into_iter().partition(|cell| mines.contains(cell))
}

fn message(state: &Value) -> &str {
    state["message"].as_str().unwrap()
}
