//! Minesweeper, on the console: the twin of
//! `mines.c`. What C keeps in globals is a `Game`.

use crate::prelude::*;

const SIDE: usize = 9;
const MINES: usize = 10;

#[derive(PartialEq)]
enum Status { Playing, Won, Lost }

struct Game {
    /// The truth. Rows and columns count from 1,
    /// and a border lets `count_mine` look around
    /// any cell.
    mine: [[bool; SIDE + 2]; SIDE + 2],
    mines_laid: usize,
    exploded: bool,
    /// What the player sees: '*' is hidden, '@' is
    /// a flag, and a digit is open.
    show: [[u8; SIDE + 2]; SIDE + 2],
}

/// The name is spelt as in the original.
fn inti_board() -> Game {
    Game {
        mine: [[false; SIDE + 2]; SIDE + 2],
        show: [[b'*'; SIDE + 2]; SIDE + 2],
        mines_laid: 0,
        exploded: false,
    }
}

fn on_board(row: usize, col: usize) -> bool {
    (1..=SIDE).contains(&row) &&
        (1..=SIDE).contains(&col)
}

/// The mines are laid at the first opening, and
/// spare it.
fn set_bomb(pc: &mut Pc, g: &mut Game,
            safe_row: usize, safe_col: usize) {
    while g.mines_laid < MINES {
        let row = pc.random(SIDE as i32) as usize + 1;
        let col = pc.random(SIDE as i32) as usize + 1;
        if row == safe_row && col == safe_col {
            continue;
        }
        if !g.mine[row][col] {
            g.mine[row][col] = true;
            g.mines_laid += 1;
        }
    }
}

/// Only ever asked of a cell with no mine.
fn count_mine(g: &Game, row: usize, col: usize) -> u8 {
    let mut count = 0;
    for r in row - 1..=row + 1 {
        for c in col - 1..=col + 1 {
            count += u8::from(g.mine[r][c]);
        }
    }
    count
}

/// Opens a safe cell and, if it shows 0, those
/// around it.
fn spread_board(g: &mut Game, row: usize, col: usize) {
    if !on_board(row, col) {
        return;
    }
    if g.show[row][col] != b'*' {
        return;
    }
    g.show[row][col] = b'0' + count_mine(g, row, col);
    if g.show[row][col] == b'0' {
        for r in row - 1..=row + 1 {
            for c in col - 1..=col + 1 {
                spread_board(g, r, c);
            }
        }
    }
}

/// Opens a cell, unless it is open or flagged.
fn lookup_bomb(pc: &mut Pc, g: &mut Game,
               row: usize, col: usize) {
    if g.show[row][col] != b'*' {
        return;
    }
    if g.mines_laid == 0 {
        set_bomb(pc, g, row, col);
    }
    if g.mine[row][col] {
        g.exploded = true;
    } else {
        spread_board(g, row, col);
    }
}

fn flag(g: &mut Game, row: usize, col: usize) {
    if g.show[row][col] == b'*' {
        g.show[row][col] = b'@';
    } else if g.show[row][col] == b'@' {
        g.show[row][col] = b'*';
    }
}

/// A win leaves only the mines unopened.
fn inspect_game(g: &Game) -> Status {
    if g.exploded {
        return Status::Lost;
    }
    let unopened = g.show[1..=SIDE].iter()
        .flat_map(|row| &row[1..=SIDE])
        .filter(|cell| matches!(cell, b'*' | b'@'));
    match unopened.count() {
        MINES => Status::Won,
        _ => Status::Playing,
    }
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

/// After a loss, every mine is an 'M'.
fn print_board(pc: &mut Pc, g: &Game) {
    pc.clrscr();
    pc.print("    1 2 3 4 5 6 7 8 9\n");
    pc.print("  +------------------\n");
    for row in 1..=SIDE {
        pc.print(&format!("{row} |"));
        for col in 1..=SIDE {
            let mut cell = char::from(g.show[row][col]);
            if g.exploded && g.mine[row][col] {
                cell = 'M';
            }
            pc.textcolor(color_of(cell));
            pc.cputs(&format!(" {cell}"));
        }
        pc.print("\n");
    }
    pc.textcolor(LIGHTGRAY);
}

/// Asks until two digits are typed, and returns
/// false if Q is typed instead.
fn ask(pc: &mut Pc, prompt: &str, row: &mut usize,
       col: &mut usize) -> Result<bool, PowerOff> {
    loop {
        pc.print(prompt);
        let line = pc.gets()?.replace(' ', "");
        if line.starts_with(['q', 'Q']) {
            return Ok(false);
        }
        if let [r @ b'0'..=b'9', c @ b'0'..=b'9'] =
                *line.as_bytes() {
            *row = usize::from(r - b'0');
            *col = usize::from(c - b'0');
            return Ok(true);
        }
        pc.print("Type two digits, such as 5 5.\n");
    }
}

/// One move; false if the player has quit.
fn take_turn(pc: &mut Pc, g: &mut Game)
             -> Result<bool, PowerOff> {
    let (row, col) = (&mut 0, &mut 0);
    pc.print("\n0 0 sets or lifts a flag. ");
    pc.print("Q quits.\n");
    if !ask(pc, "Row and column: ", row, col)? {
        return Ok(false);
    }
    let flagging = *row == 0 && *col == 0;
    if flagging && !ask(pc, "Flag: ", row, col)? {
        return Ok(false);
    }
    while !on_board(*row, *col) {
        if !ask(pc, "From 1 to 9: ", row, col)? {
            return Ok(false);
        }
    }
    if flagging {
        flag(g, *row, *col);
    } else {
        lookup_bomb(pc, g, *row, *col);
    }
    Ok(true)
}

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    pc.randomize();
    let mut g = inti_board();
    print_board(pc, &g);
    while inspect_game(&g) == Status::Playing {
        if !take_turn(pc, &mut g)? {
            return Ok(());
        }
        print_board(pc, &g);
    }
    if inspect_game(&g) == Status::Won {
        pc.print("\nYou win! Press any key.");
    } else {
        pc.print("\nA mine! Press any key.");
    }
    pc.bioskey(0)?;
    Ok(())
}
