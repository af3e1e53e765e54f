//! The two boxes beside a board that leaves room for them: this game, and the best times.

use crate::games::mines::rules::Status;
use crate::games::mines::state::State;
use crate::prelude::*;
use crate::store::scores::{Entry, PLACES};
use crate::ui::{self, Ink, Rect};

const FACTS: usize = 8;
const COLUMNS: usize = 22;
const GAP: i32 = 18;

/// The lines of both boxes, each as its left and its right part.
pub type Lines = Vec<[String; 2]>;

/// The time, the 3BV, 3BV a second and the efficiency. A board's 3BV is a clue to its mines, so they
/// are kept back until the end.
pub fn results(state: &State) -> Option<[String; 4]> {
    let board = state.board();
    let three_bv = match state.status() {
        Status::Playing => return None,
        Status::Won => board.three_bv().to_string(),
        Status::Lost => format!("{}/{}", board.three_bv_cleared(), board.three_bv()),
    };
    let (speed, efficiency) = (state.speed(), state.efficiency());
    Some([state.time.to_string(), three_bv, format!("{speed:.2}"), format!("{efficiency:.0}%")])
}

pub fn lines(state: &State, assisted: bool, best: &[Entry]) -> Lines {
    let unknown = || "-".to_owned();
    let [time, three_bv, speed, efficiency] = results(state).unwrap_or([(); 4].map(|()| unknown()));
    let facts: [_; FACTS] = [
        ("Board", format!("{}, {}", state.setup.grid, state.setup.mines)),
        ("Cells to open", state.cells_left().to_string()),
        ("Helped", if assisted { "yes" } else { "no" }.to_owned()),
        ("Clicks", state.clicks.to_string()),
        ("Time", time),
        ("3BV", three_bv),
        ("3BV/s", speed),
        ("Efficiency", efficiency),
    ];
    let best = (0..PLACES).map(|index| match best.get(index) {
        Some(Entry { name, score, .. }) => {
            let mark = if score.assisted { "*" } else { "" };
            [format!("{:2} {name}", index + 1), format!("{mark}{}", score.result)]
        }
        None => [format!("{:2}", index + 1), unknown()],
    });
    facts.into_iter().map(|(name, value)| [name.to_owned(), value]).chain(best).collect()
}

pub fn draw(pc: &mut Pc, area: Rect, lines: &Lines) {
    let (facts, best) = lines.split_at(FACTS);
    let height = (area.height - GAP) * (FACTS + 2) as i32 / (FACTS + PLACES + 4) as i32;
    draw_box(pc, Rect { height, ..area }, "This game", facts);
    let rest = Rect { top: area.top + height + GAP, height: area.height - height - GAP, ..area };
    draw_box(pc, rest, "Best times", best);
}

fn draw_box(pc: &mut Pc, area: Rect, title: &str, lines: &[[String; 2]]) {
    let inside = ui::window(pc, area, title, Ink(WHITE, CYAN));
    let pitch = (inside.height - 4) / lines.len() as i32;
    for (index, [name, value]) in (0..).zip(lines) {
        let (left, top) = (inside.left + ui::CELL_WIDTH, inside.top + 4 + index * pitch);
        let value = ui::fit(value, ui::columns(value).min(COLUMNS / 2));
        let name = ui::fit(name, COLUMNS - ui::columns(&value) - 1);
        let x = ui::label(pc, left, top, &name, Ink(BLACK, CYAN));
        ui::label(pc, x + ui::CELL_WIDTH, top, &value, Ink(WHITE, CYAN));
    }
}
