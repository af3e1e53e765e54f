//! 2048, through the built program.

mod player;
mod saves;
mod screen;
mod sizes;

use crate::common;
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

/// Its first moves, left, up, right and down, all move a tile.
const NEW_GAME: &[&str] = &["2048", "--seed", "1"];

const DIRECTIONS: [&str; 4] = ["left", "up", "right", "down"];

/// What a new game looks like after a script.
fn after(script: &str) -> Value {
    common::state(NEW_GAME, script)
}

/// Enough keys to lose [`NEW_GAME`].
fn losing_keys() -> String {
    "key left;key right;".repeat(12) + &"key left;key up;key right;key down;".repeat(70)
}

/// A data folder.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn holding(game: Value) -> Self {
        let folder = Self::new();
        let saved = json!({ "slot": "4x4", "summary": "", "id": 1, "sitting": 1, "game": game });
        let file = folder.file("saves/4x4.json");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, json!({ "format": 1, "data": saved }).to_string()).unwrap();
        folder
    }

    /// One that holds a game a move short of 2048, and the script line for that move.
    fn about_to_win() -> (Self, String) {
        let mut moves: String = include_str!("winning-moves.txt").split_whitespace().collect();
        let last = moves.pop().unwrap().to_ascii_lowercase();
        let key = DIRECTIONS.iter().find(|name| name.starts_with(last)).unwrap();
        let game = json!({ "seed": 1, "moves": moves, "undone": "", "assisted": false });
        (Self::holding(game), format!("key {key}"))
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join("2048").join(name)
    }

    fn resume(&self) -> Vec<&str> {
        vec!["2048", "--data-dir", common::text(self.0.path())]
    }

    fn new_game(&self) -> Vec<&str> {
        [NEW_GAME, &self.resume()[1..]].concat()
    }

    fn scores(&self) -> Vec<Value> {
        let file: Value =
            serde_json::from_slice(&fs::read(self.file("scores.json")).unwrap()).unwrap();
        file["data"]["2048"].as_array().unwrap().clone()
    }
}

/// The board, the score and the count of moves.
fn essence(state: &Value) -> [Value; 3] {
    ["board", "score", "moves"].map(|field| state[field].clone())
}

fn tiles(state: &Value) -> Vec<u64> {
    serde_json::from_value::<Vec<Vec<u64>>>(state["board"].clone()).unwrap().concat()
}

/// A plain model of a move: the tiles before the new one appears, and the points.
fn slide(tiles: &[u64], direction: &str) -> (Vec<u64>, u64) {
    let (mut slid, mut points) = (vec![0; 16], 0);
    for line in 0..4 {
        let cell = |n: usize| match direction {
            "left" => 4 * line + n,
            "right" => 4 * line + 3 - n,
            "up" => 4 * n + line,
            _ => 4 * (3 - n) + line,
        };
        let mut row: Vec<u64> = (0..4).map(|n| tiles[cell(n)]).filter(|&tile| tile > 0).collect();
        for n in 0..4 {
            if n + 1 < row.len() && row[n] == row[n + 1] {
                row[n] += row.remove(n + 1);
                points += row[n];
            }
            slid[cell(n)] = row.get(n).copied().unwrap_or(0);
        }
    }
    (slid, points)
}

#[test]
fn a_whole_game_agrees_with_a_plain_model() {
    let keys = losing_keys();
    let states = common::states(NEW_GAME, &format!("state;{}", keys.replace(';', ";state;")));
    assert_eq!(tiles(&states[0]).iter().filter(|&&tile| tile > 0).count(), 2);
    for ([before, now], key) in states.array_windows().zip(keys.split(';')) {
        let (slid, points) = slide(&tiles(before), &key["key ".len()..]);
        let changes = Vec::from_iter(slid.iter().copied().zip(tiles(now)).filter(|(a, b)| a != b));
        if slid == tiles(before) {
            assert_eq!(changes, [], "a move that moves nothing brings no tile");
        } else {
            assert!(matches!(changes[..], [(0, 2 | 4)]), "{before} {key} {now}");
        }
        assert_eq!(now["score"], before["score"].as_u64().unwrap() + points);
        assert_eq!(now["over"], DIRECTIONS.iter().all(|d| slide(&tiles(now), d).0 == tiles(now)));
    }
    assert_eq!(states.last().unwrap()["over"], true);
}

#[test]
fn letters_buttons_and_drags_do_what_the_arrows_do() {
    let drag = |x, y| format!("move 200 200;press left;move {x} {y};release left;");
    let drags = [drag(100, 230), drag(190, 170), drag(639, 0), drag(180, 479)].concat();
    let buttons = "click 480 400;click 533 350;click 586 400;click 533 400";
    let arrows = after("key left;key up;key right;key down");
    assert_eq!(arrows["moves"], 4);
    for script in ["key a;key W;key d;key s", buttons, &drags] {
        assert_eq!(after(script), arrows, "{script}");
    }
}

#[test]
fn a_drag_makes_one_move_and_other_mouse_work_makes_none() {
    let cases = [
        ("press left;move 150 200;move 150 100;move 300 100;release left", 1),
        ("press left;move 190 195;release left;move 20 200", 0),
        ("press right;move 20 200;release right", 0),
        ("press left;key f1;release left;key esc;move 20 200", 0),
        ("move 630 455;press left;move 20 455;release left", 0),
    ];
    for (script, moves) in cases {
        assert_eq!(after(&format!("move 200 200;{script}"))["moves"], moves, "{script}");
    }
}

#[test]
fn undo_marks_the_game_and_cannot_win_a_better_tile() {
    let (two, three) = (after("key left;key up"), after("key left;key up;key right"));
    let undone = after("key left;key up;key right;key u");
    assert_eq!(essence(&undone), essence(&two));
    assert_eq!([&undone["assisted"], &after("key u;key left")["assisted"]], [true, false]);
    for again in ["key r", "key down;key u;key right"] {
        let again = after(&format!("key left;key up;key right;key u;{again}"));
        assert_eq!(essence(&again), essence(&three));
    }
}

#[test]
fn a_restart_is_marked_and_the_old_game_can_be_brought_back() {
    let script = "state;key left;key up;state;key g;state;key f8;key enter;state";
    let [first, played, restarted, back] = &common::states(NEW_GAME, script)[..] else { panic!() };
    assert_eq!((essence(restarted), &restarted["assisted"]), (essence(first), &json!(true)));
    assert_eq!(back, played);
}

#[test]
fn a_lost_game_is_scored_and_stays_until_another_is_asked_for() {
    let folder = Folder::new();
    let script = losing_keys() + "key x;state;key u;state;key r;tick 9;key enter;state";
    let states = common::states(&folder.new_game(), &script);
    assert_eq!(Vec::from_iter(states.iter().map(|state| &state["over"])), [true, false, false]);
    assert_eq!([&states[2]["moves"], &states[2]["best"]], [&json!(0), &states[0]["score"]]);
    let [entry] = &folder.scores()[..] else { panic!("not one line in the scores") };
    assert_eq!([&entry["rank"], &entry["assisted"]], [&states[0]["score"], &json!(false)]);
}
