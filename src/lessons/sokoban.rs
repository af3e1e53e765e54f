//! Sokoban: the twin of `sokoban.c`. The original
//! is a C# console tutorial. What C keeps in
//! globals is a `Game`.

use crate::prelude::*;
use Cell::*;

const SIDE: usize = 9;
const SIZE: i32 = 44;
const LEFT: i32 = 122;
const TOP: i32 = 48;
#[derive(Clone, Copy, PartialEq)]
enum Cell { Floor, Wall, Box, Man, Goal, BoxOnGoal }
const CELLS: [Cell; 6] =
    [Floor, Wall, Box, Man, Goal, BoxOnGoal];

/// A digit for each cell, as numbered above.
const LEVEL: [&[u8]; SIDE] = [
    b"000111000",
    b"000141000",
    b"000101111",
    b"011120241",
    b"014023111",
    b"011112100",
    b"000014100",
    b"000011100",
    b"000000000",
];

/// The man hides a goal that he stands on, so
/// `targe_map` (so spelt) remembers them.
struct Game {
    map: [[Cell; SIDE]; SIDE],
    targe_map: [[bool; SIDE]; SIDE],
    man_row: usize, man_col: usize, moves: i32,
}

fn init_map() -> Game {
    let mut g = Game {
        map: [[Floor; SIDE]; SIDE],
        targe_map: [[false; SIDE]; SIDE],
        man_row: 0, man_col: 0, moves: 0,
    };
    for (row, digits) in LEVEL.iter().enumerate() {
        for (col, digit) in digits.iter().enumerate() {
            let cell = CELLS[usize::from(digit - b'0')];
            g.map[row][col] = cell;
            g.targe_map[row][col] =
                matches!(cell, Goal | BoxOnGoal);
            if cell == Man {
                (g.man_row, g.man_col) = (row, col);
            }
        }
    }
    g
}

/// x and y are the cell's top left pixel.
fn draw_cell(pc: &mut Pc, cell: Cell,
             x: i32, y: i32) {
    pc.setfillstyle(SOLID_FILL, BLACK);
    pc.bar(x, y, x + SIZE - 1, y + SIZE - 1);
    pc.setcolor(YELLOW);
    match cell {
        Wall => {
            pc.setfillstyle(HATCH_FILL, LIGHTRED);
            pc.bar(x, y, x + SIZE - 1, y + SIZE - 1);
        }
        Box | BoxOnGoal => {
            pc.setfillstyle(SOLID_FILL,
                if cell == Box { BROWN }
                else { GREEN });
            pc.bar3d(x + 4, y + 4, x + 39, y + 39,
                     0, false);
        }
        Man => {
            pc.setfillstyle(SOLID_FILL, LIGHTBLUE);
            pc.fillellipse(x + 22, y + 29, 12, 11);
            pc.fillellipse(x + 22, y + 11, 7, 7);
        }
        Floor | Goal => {}
    }
    if matches!(cell, Goal | BoxOnGoal) {
        pc.circle(x + 22, y + 22, 8);
    }
}

fn update_map(pc: &mut Pc, g: &Game) {
    for (row, cells) in (0..).zip(g.map) {
        for (col, cell) in (0..).zip(cells) {
            draw_cell(pc, cell,
                LEFT + col * SIZE, TOP + row * SIZE);
        }
    }
    pc.setfillstyle(SOLID_FILL, BLACK);
    pc.bar(0, 0, 639, TOP - 1);
    let text = format!("Moves: {}", g.moves);
    pc.outtextxy(320, 16, &text);
}

fn is_free(g: &Game, row: usize, col: usize) -> bool {
    matches!(g.map[row][col], Floor | Goal)
}

/// The man pushes one box, never two, and never
/// pulls. The walls keep him inside the array.
fn r#move(g: &mut Game, down: isize, right: isize) {
    let row = g.man_row.strict_add_signed(down);
    let col = g.man_col.strict_add_signed(right);
    if g.map[row][col] == Wall {
        return;
    }
    if !is_free(g, row, col) {
        let r = row.strict_add_signed(down);
        let c = col.strict_add_signed(right);
        if !is_free(g, r, c) {
            return;
        }
        g.map[r][c] =
            if g.targe_map[r][c] { BoxOnGoal }
            else { Box };
    }
    let on_goal = g.targe_map[g.man_row][g.man_col];
    g.map[g.man_row][g.man_col] =
        if on_goal { Goal } else { Floor };
    g.map[row][col] = Man;
    g.man_row = row;
    g.man_col = col;
    g.moves += 1;
}

/// It is won when no box is off a goal.
fn is_game_over(g: &Game) -> bool {
    !g.map.as_flattened().contains(&Box)
}

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    pc.initgraph();
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.outtextxy(320, 452,
        "Arrows push  G restarts  Esc ends");
    let mut g = init_map();
    loop {
        update_map(pc, &g);
        if is_game_over(&g) {
            pc.outtextxy(320, 412, "Solved!");
        }
        match pc.bioskey(0)? {
            VK_ESC => break,
            key if matches!(key.ascii(), b'g' | b'G') =>
                g = init_map(),
            _ if is_game_over(&g) => {}
            VK_LEFT => r#move(&mut g, 0, -1),
            VK_RIGHT => r#move(&mut g, 0, 1),
            VK_UP => r#move(&mut g, -1, 0),
            VK_DOWN => r#move(&mut g, 1, 0),
            _ => {}
        }
    }
    pc.closegraph();
    Ok(())
}
