//! Minesweeper, on the console: the twin of
//! `mines.c`. The rules are those of the game in
//! the launcher, so only the talking is here.

use crate::games::mines::grid::{Cell, Grid};
use crate::games::mines::rules::{Board, Show, Status};
use crate::prelude::*;

const GRID: Grid = Grid { width: 9, height: 9 };
const MINES: usize = 10;

/// A row and a column, as they were typed.
type Typed = (u32, u32);

/// C: `on_board`.
fn cell_at((row, col): Typed) -> Option<Cell> {
    let x = col.checked_sub(1)? as usize;
    let y = row.checked_sub(1)? as usize;
    GRID.cell(x, y)
}

/// Lays the mines where the C does, by Turbo C's
/// random numbers, under any flags.
fn set_bomb(pc: &mut Pc, board: &mut Board, safe: Cell) {
    let mut mines = Vec::new();
    while mines.len() < MINES {
        let (y, x) = (pc.random(9), pc.random(9));
        let cell = (y * 9 + x) as Cell;
        if cell != safe && !mines.contains(&cell) {
            mines.push(cell);
        }
    }
    let mut laid = Board::new(GRID, &mines);
    for cell in GRID.cells() {
        if board.show(cell) == Show::Flag {
            laid.flag(cell);
        }
    }
    *board = laid;
}

fn color_of(cell: char) -> Color {
    match cell {
        '*' => LIGHTGRAY,
        '@' => YELLOW,
        'M' => LIGHTRED,
        '0' => DARKGRAY,
        '1' => LIGHTCYAN,
        '2' => LIGHTGREEN,
        _ => LIGHTMAGENTA,
    }
}

fn print_board(pc: &mut Pc, board: &Board) {
    pc.clrscr();
    pc.print("    1 2 3 4 5 6 7 8 9\n");
    pc.print("  +------------------\n");
    let rows = board.print_board();
    for (row, cells) in (1..).zip(rows) {
        pc.print(&format!("{row} |"));
        for cell in cells.chars() {
            pc.textcolor(color_of(cell));
            pc.cputs(&format!(" {cell}"));
        }
        pc.print("\n");
    }
    pc.textcolor(LIGHTGRAY);
}

/// Asks until two digits are typed, and returns
/// `None` if Q is typed instead.
fn ask(pc: &mut Pc, prompt: &str) -> Result<Option<Typed>, PowerOff> {
    loop {
        pc.print(prompt);
        let line = pc.gets()?.replace(' ', "");
        if line.starts_with(['q', 'Q']) {
            return Ok(None);
        }
        let digits: Vec<_> = line.chars().map(|c| c.to_digit(10)).collect();
        if let [Some(row), Some(col)] = digits[..] {
            return Ok(Some((row, col)));
        }
        pc.print("Type two digits, such as 5 5.\n");
    }
}

/// One move; false if the player has quit.
fn take_turn(pc: &mut Pc, board: &mut Board) -> Result<bool, PowerOff> {
    pc.print("\n0 0 sets or lifts a flag. ");
    pc.print("Q quits.\n");
    let mut typed = ask(pc, "Row and column: ")?;
    let flagging = typed == Some((0, 0));
    if flagging {
        typed = ask(pc, "Flag: ")?;
    }
    let cell = loop {
        match typed.map(cell_at) {
            Some(Some(cell)) => break cell,
            Some(None) => typed = ask(pc, "From 1 to 9: ")?,
            None => return Ok(false),
        }
    };
    if flagging {
        board.flag(cell);
    } else if board.show(cell) == Show::Hidden {
        if !GRID.cells().any(|c| board.is_mine(c)) {
            set_bomb(pc, board, cell);
        }
        board.lookup_bomb(cell);
    }
    Ok(true)
}

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    pc.randomize();
    let mut board = Board::new(GRID, &[]);
    print_board(pc, &board);
    while board.inspect_game() == Status::Playing {
        if !take_turn(pc, &mut board)? {
            return Ok(());
        }
        print_board(pc, &board);
    }
    if board.inspect_game() == Status::Won {
        pc.print("\nYou win! Press any key.");
    } else {
        pc.print("\nA mine! Press any key.");
    }
    pc.bioskey(0).map(drop)
}
