//! What is on the screen while the tiles move, and afterwards.

use super::common::frame;
use super::*;

const TRAY: [usize; 4] = [0, 16, 439, 447];
const OPENING: &str = "key left;key up;key right;key down;tick 9;";

fn tray(args: &[&str], script: &str) -> u32 {
    frame(args, script).checksum(TRAY)
}

#[test]
fn tiles_slide_then_pop_then_rest() {
    let [sliding, later, popping, resting, still] =
        [0, 50, 150, 220, 900].map(|ms| tray(NEW_GAME, &format!("{OPENING}key left;wait {ms}")));
    let moments = [tray(NEW_GAME, OPENING), sliding, later, popping, resting];
    assert!(moments.array_windows().all(|[a, b]| a != b), "{moments:?}");
    assert_eq!(resting, still);
}

#[test]
fn moving_tiles_arrows_and_banners_leave_no_trace() {
    let (folder, winning_key) = Folder::about_to_win();
    let keys = [&*winning_key, "key up", "key right", "key down", "key u", "key f5", "key left"];
    let script = keys.map(|key| format!("{key};wait 30 8;")).concat();
    let watched = tray(&folder.resume(), &script);
    assert_eq!(watched, tray(&folder.resume(), ""));
}

#[test]
fn the_animation_can_be_turned_off_for_good() {
    let folder = Folder::new();
    common::state(&folder.new_game(), "key f4;key right;key right;key enter");
    assert_eq!(tray(&folder.new_game(), "key left"), tray(NEW_GAME, "key left;tick 9"));
}

#[test]
fn making_2048_shows_a_banner_until_the_next_key() {
    let trays = ["", "key x"].map(|key| {
        let (folder, winning_key) = Folder::about_to_win();
        let shown = tray(&folder.resume(), &format!("{winning_key};tick 9;{key}"));
        shown == tray(&folder.resume(), "")
    });
    assert_eq!(trays, [false, true]);
}

#[test]
fn a_win_is_counted_and_does_not_look_like_a_loss() {
    const YELLOW: u8 = 14;
    let (folder, winning_key) = Folder::about_to_win();
    let in_banner =
        |args: &[&str], keys: &str| frame(args, &format!("{keys};tick 9")).pixel(76, 246);
    assert_eq!(in_banner(&folder.resume(), &winning_key), YELLOW);
    assert_ne!(in_banner(NEW_GAME, &losing_keys()), YELLOW);
    let counted = fs::read(folder.file("statistics.json")).unwrap();
    let tally = &serde_json::from_slice::<Value>(&counted).unwrap()["data"]["2048"];
    assert_eq!([&tally["played"], &tally["won"], &tally["streak"]], [1; 3]);
}
