//! What is drawn.

use crate::common::{Frame, frame, state};
use crate::mines::*;

/// A checksum of one cell's pixels.
fn look(frame: &Frame, state: &Value, (x, y): Place) -> u32 {
    let grid = |field: &str| state["grid"][field].as_u64().unwrap() as usize;
    let size = grid("cell");
    let (left, top) = (grid("left") + x * size, grid("top") + y * size);
    frame.checksum([left, top, left + size - 1, top + size - 1])
}

#[test]
fn drawing_only_the_changes_gives_the_same_screen_as_drawing_it_all() {
    let play = format!(
        "key enter;key f5;key enter;key o;key f5;key f;tick 40;key p;key p;{}key o;key f5;\
         move 200 200;press middle;move 220 240;move 3 200;release middle;key u;key left",
        keys("1 1f2 2f1 1f")
    );
    for size in ["3x30", "9x9", "16x16", "30x16", "40x25", "50x30"] {
        let args = ["mines", "--size", size, "--seed", "2"];
        let [patched, whole] =
            ["", "key f7;key esc"].map(|end| frame(&args, &format!("{play};{end}")));
        assert!(patched == whole, "{size}");
    }
}

#[test]
fn a_loss_tells_every_kind_of_cell_apart() {
    let (mines, _) = layout(BEGINNER);
    let (flagged, exploded, missed, wrong, hidden) = ((0, 0), mines[1], mines[2], (8, 0), (8, 2));
    let script = format!("key enter;{}{}", keys("1 1f1 9f"), typed(&[exploded]));
    let (lost, screen) = (state(BEGINNER, &script), frame(BEGINNER, &script));
    let numbers = ["0", "1", "2"].map(|number| cells(&lost, number)[0]);
    let kinds = [flagged, exploded, missed, wrong, hidden].into_iter().chain(numbers);
    let looks: std::collections::HashSet<_> =
        kinds.map(|cell| look(&screen, &lost, cell)).collect();
    assert_eq!(looks.len(), 8);
}

#[test]
fn neither_hidden_cells_nor_a_pause_give_anything_away() {
    let (opened, screen) = (state(BEGINNER, "key enter"), frame(BEGINNER, "key enter"));
    let hidden = cells(&opened, "*");
    assert!(
        hidden
            .iter()
            .all(|&cell| look(&screen, &opened, cell) == look(&screen, &opened, hidden[0]))
    );
    let paused = frame(BEGINNER, "key enter;key p");
    assert_eq!(look(&paused, &opened, (1, 1)), look(&paused, &opened, (7, 7)));
}

#[test]
fn a_dialog_covers_the_board_while_the_clock_stands_still() {
    for key in ["f1", "f4", "f7", "f9"] {
        let [one, other] = ["1", "2"].map(|seed| {
            frame(
                &["mines", "--size", "expert", "--no-guess", "--seed", seed],
                &format!("key enter;key {key}"),
            )
        });
        let field = [0, 90, 639, 440];
        assert_eq!(one.checksum(field), other.checksum(field), "{key}");
    }
}

#[test]
fn the_best_times_show_a_name_as_soon_as_it_is_given() {
    let args = ["mines", "--size", "3x3", "--mines", "8"];
    let best_times = |script| frame(&args, script).checksum([320, 230, 639, 430]);
    let named_first = best_times(
        "key f4;key down;key down;key down;key down;key down;type Ada;key enter;key enter",
    );
    assert_eq!(best_times("key enter;key tab;type Ada;key enter"), named_first);
    assert_ne!(best_times("key enter"), named_first);
}
