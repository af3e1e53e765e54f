//! F4: choosing a board.

use std::cell::Cell;
use std::rc::Rc;

use crate::games::mines::rules::{Grid, HEIGHTS, LEVELS, Setup, WIDTHS};
use crate::shell::Shell;
use crate::ui::Field;
use crate::{Pc, PowerOff};

/// Where the board that was last chosen is kept.
pub const SETTINGS: &str = "mines/settings";
/// Where the custom board that was last left is kept.
const LAST_CUSTOM: &str = "mines/custom";

/// Where the fields are in the form. The numbers are the width, the height and the mines.
const BOARD: usize = 0;
const NUMBERS: [usize; 3] = [1, 2, 3];
const NO_GUESS: usize = 4;

/// The choice of board that comes after the levels.
const CUSTOM: usize = LEVELS.len();

/// The numbers of the custom board, once there is one, kept while the levels' are shown.
type Custom = Rc<Cell<Option<[usize; 3]>>>;

/// Returns the board that the player asks for, which is `old` if the form is cancelled.
pub fn ask(pc: &mut Pc, shell: &mut Shell, old: Setup) -> Result<Setup, PowerOff> {
    let last_custom =
        old.level().is_none().then_some(old).or_else(|| shell.store.load(LAST_CUSTOM));
    let custom = Custom::default();
    custom.set(last_custom.map(|setup| [setup.grid.width, setup.grid.height, setup.mines]));
    // In version 0.1.0, Custom took over the numbers of the level before it.
    let recalled = if shell.replays_first_release() { Custom::default() } else { custom.clone() };

    let levels = LEVELS.map(|level| format!("{} {}, {}", level.name, level.grid, level.mines));
    let boards = [&levels[..], &["Custom, as below".to_owned()]].concat();
    let number = |label, value: usize, least: usize, most: usize| {
        let custom = custom.clone();
        Field::number(label, value as i32, least as i32..=most as i32)
            .leading(move |fields| note_numbers(fields, &custom))
    };
    let fields = vec![
        Field::choice("Board", &boards, old.level().unwrap_or(CUSTOM))
            .leading(move |fields| fill_in_numbers(fields, &recalled)),
        number("Width", old.grid.width, *WIDTHS.start(), *WIDTHS.end()),
        number("Height", old.grid.height, *HEIGHTS.start(), *HEIGHTS.end()),
        number("Mines", old.mines, 1, WIDTHS.end() * HEIGHTS.end() - 1),
        Field::yes_no("No guessing", old.no_guess),
    ];
    let accepted = shell.options(pc, fields, |fields| chosen(fields).map(drop))?;
    let new = accepted.and_then(|fields| chosen(&fields).ok()).unwrap_or(old);
    if new != old && old.level().is_none() {
        shell.store.save(LAST_CUSTOM, old);
    }
    Ok(new)
}

/// The numbers that stand for a level, if one is picked.
fn level_numbers(board: &Field) -> Option<[usize; 3]> {
    LEVELS.get(board.index()).map(|level| [level.grid.width, level.grid.height, level.mines])
}

fn numbers(fields: &[Field]) -> [usize; 3] {
    NUMBERS.map(|index| fields[index].value() as usize)
}

fn fill_in_numbers(fields: &mut [Field], custom: &Custom) {
    let Some(numbers) = level_numbers(&fields[BOARD]).or(custom.get()) else { return };
    for (index, number) in NUMBERS.into_iter().zip(numbers) {
        fields[index].set(number);
    }
}

/// Numbers that are not those of the level make the board a custom one.
fn note_numbers(fields: &mut [Field], custom: &Custom) {
    if level_numbers(&fields[BOARD]) != Some(numbers(fields)) {
        fields[BOARD].set(CUSTOM);
        custom.set(Some(numbers(fields)));
    }
}

fn chosen(fields: &[Field]) -> Result<Setup, String> {
    let [width, height, mines] = numbers(fields);
    Setup::new(Grid { width, height }, Some(mines as i64), fields[NO_GUESS].is_yes())
        .map_err(|error| format!("Sorry: {error}."))
}
