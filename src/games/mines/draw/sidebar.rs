//! The two boxes beside a board that leaves room for them: this game, and the best times.

use crate::games::mines::rules::Status;
use crate::games::mines::state::State;
use crate::prelude::*;
use crate::store::scores::{Entry, PLACES};
use crate::ui::{self, Ink, Rect};

const FACTS: usize = 7;
const COLUMNS: usize = 22;
const GAP: i32 = 18;

/// The lines of both boxes, each as its left and its right part.
pub type Lines = Vec<[String; 2]>;

pub fn lines(state: &State, assisted: bool, best: &[Entry]) -> Lines {
    let setup = state.setup;
    let yes_no = |yes| if yes { "yes" } else { "no" }.to_owned();
    let unknown = || "-".to_owned();
    let is_won = state.status() == Status::Won;
    // A board's 3BV is a clue to its mines, so it is kept back until the end.
    let three_bv = (!state.is_playing()).then(|| state.board().three_bv().to_string());
    let facts: [_; FACTS] = [
        ("Board", setup.grid.to_string()),
        ("Mines", setup.mines.to_string()),
        ("No guessing", yes_no(setup.no_guess)),
        ("Cells to open", state.cells_left().to_string()),
        ("Helped", yes_no(assisted)),
        ("3BV", three_bv.unwrap_or_else(unknown)),
        ("3BV/s", if is_won { format!("{:.2}", state.speed()) } else { unknown() }),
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
