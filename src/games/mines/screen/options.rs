//! F4: choosing a board.

use crate::games::mines::grid::Grid;
use crate::games::mines::setup::{HEIGHTS, LEVELS, Setup, WIDTHS};
use crate::shell::Shell;
use crate::ui::Field;
use crate::{Pc, PowerOff};

/// Returns the board that the player asks for, which is `old` if the form is cancelled.
pub fn ask(pc: &mut Pc, shell: &mut Shell, old: Setup) -> Result<Setup, PowerOff> {
    let levels = LEVELS.map(|level| format!("{} {}, {}", level.name, level.grid, level.mines));
    let boards = [&levels[..], &["Custom, as below".to_owned()]].concat();
    let number = |label, value: usize, least: usize, most: usize| {
        Field::number(label, value as i32, least as i32..=most as i32)
    };
    let fields = vec![
        Field::choice("Board", &boards, old.level().unwrap_or(LEVELS.len())),
        number("Custom width", old.grid.width, *WIDTHS.start(), *WIDTHS.end()),
        number("Custom height", old.grid.height, *HEIGHTS.start(), *HEIGHTS.end()),
        number("Custom mines", old.mines, 1, WIDTHS.end() * HEIGHTS.end() - 1),
        Field::yes_no("No guessing", old.no_guess),
    ];
    let accepted = shell.options(pc, fields, |fields| chosen(fields, old).map(drop))?;
    Ok(accepted.and_then(|fields| chosen(&fields, old).ok()).unwrap_or(old))
}

/// The numbers count unless another level was picked, so changing them is enough to go custom.
fn chosen(fields: &[Field], old: Setup) -> Result<Setup, String> {
    let [board, width, height, mines, no_guess] = fields else { unreachable!("five fields") };
    let (grid, mines) = match LEVELS.get(board.index()) {
        Some(level) if Some(board.index()) != old.level() => (level.grid, None),
        _ => {
            let grid = Grid { width: width.value() as usize, height: height.value() as usize };
            (grid, Some(mines.value().into()))
        }
    };
    Setup::new(grid, mines, no_guess.is_yes()).map_err(|error| format!("Sorry: {error}."))
}
