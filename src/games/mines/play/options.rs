//! F4: choosing a board.

use crate::games::mines::rules::{Grid, HEIGHTS, LEVELS, Setup, WIDTHS};
use crate::shell::Shell;
use crate::ui::Field;
use crate::{Pc, PowerOff};

/// Where the board that was last chosen is kept.
pub const SETTINGS: &str = "mines/settings";

/// Where the fields are in the form. The numbers are the width, the height and the mines.
const BOARD: usize = 0;
const NUMBERS: [usize; 3] = [1, 2, 3];
const NO_GUESS: usize = 4;

/// The choice of board that comes after the levels.
const CUSTOM: usize = LEVELS.len();

/// Returns the board that the player asks for, which is `old` if the form is cancelled.
pub fn ask(pc: &mut Pc, shell: &mut Shell, old: Setup) -> Result<Setup, PowerOff> {
    let levels = LEVELS.map(|level| format!("{} {}, {}", level.name, level.grid, level.mines));
    let boards = [&levels[..], &["Custom, as below".to_owned()]].concat();
    let number = |label, value: usize, least: usize, most: usize| {
        Field::number(label, value as i32, least as i32..=most as i32).leading(go_custom_if_changed)
    };
    let fields = vec![
        Field::choice("Board", &boards, old.level().unwrap_or(CUSTOM)).leading(fill_in_level),
        number("Width", old.grid.width, *WIDTHS.start(), *WIDTHS.end()),
        number("Height", old.grid.height, *HEIGHTS.start(), *HEIGHTS.end()),
        number("Mines", old.mines, 1, WIDTHS.end() * HEIGHTS.end() - 1),
        Field::yes_no("No guessing", old.no_guess),
    ];
    let accepted = shell.options(pc, fields, |fields| chosen(fields).map(drop))?;
    Ok(accepted.and_then(|fields| chosen(&fields).ok()).unwrap_or(old))
}

/// The numbers that stand for a level, if one is picked.
fn level_numbers(board: &Field) -> Option<[usize; 3]> {
    LEVELS.get(board.index()).map(|level| [level.grid.width, level.grid.height, level.mines])
}

fn numbers(fields: &[Field]) -> [usize; 3] {
    NUMBERS.map(|index| fields[index].value() as usize)
}

fn fill_in_level(fields: &mut [Field]) {
    let Some(level) = level_numbers(&fields[BOARD]) else { return };
    for (index, number) in NUMBERS.into_iter().zip(level) {
        fields[index].set(number);
    }
}

fn go_custom_if_changed(fields: &mut [Field]) {
    if level_numbers(&fields[BOARD]) != Some(numbers(fields)) {
        fields[BOARD].set(CUSTOM);
    }
}

fn chosen(fields: &[Field]) -> Result<Setup, String> {
    let [width, height, mines] = numbers(fields);
    Setup::new(Grid { width, height }, Some(mines as i64), fields[NO_GUESS].is_yes())
        .map_err(|error| format!("Sorry: {error}."))
}
