//! 2048: the twin of `game2048.c`. The original is
//! a C++ tutorial for Windows' MFC. What C keeps
//! in globals is a `Game`.

use crate::prelude::*;

const SIZE: i32 = 96;
const LEFT: i32 = 128;
const TOP: i32 = 56;

#[derive(Default)]
struct Game { m_n_array: [[i32; 4]; 4], score: i32 }

/// Puts a tile on an empty cell: a 2 nine times
/// in ten. The name is spelt as in the original.
fn randon_num(pc: &mut Pc, g: &mut Game) {
    loop {
        let row = pc.random(4) as usize;
        let col = pc.random(4) as usize;
        if g.m_n_array[row][col] == 0 {
            g.m_n_array[row][col] =
                if pc.random(10) < 9 { 2 } else { 4 };
            return;
        }
    }
}

fn reset(pc: &mut Pc, g: &mut Game) {
    g.m_n_array = [[0; 4]; 4];
    g.score = 0;
    randon_num(pc, g);
    randon_num(pc, g);
}

/// Gathers a line's tiles at its start, joins equal
/// neighbours once each, and pads it with zeros.
fn add(g: &mut Game, list: &mut [i32; 4]) {
    let mut to = 0;
    let mut joinable = 0;
    for from in 0..4 {
        let tile = list[from];
        list[from] = 0;
        if tile != 0 && tile == joinable {
            list[to - 1] = 2 * tile;
            g.score += 2 * tile;
            joinable = 0;
        } else if tile != 0 {
            (list[to], joinable) = (tile, tile);
            to += 1;
        }
    }
}

/// Reverses a line. So spelt in the original.
fn reserved_lst(list: &mut [i32; 4]) {
    list.reverse();
}

fn cell(g: &mut Game, upright: bool,
        lane: usize, i: usize) -> &mut i32 {
    if upright { &mut g.m_n_array[i][lane] }
    else { &mut g.m_n_array[lane][i] }
}

/// A tile appears only if the board has changed.
fn slide(pc: &mut Pc, g: &mut Game,
         upright: bool, reversed: bool) {
    let mut changed = false;
    for lane in 0..4 {
        let mut list = [0, 1, 2, 3]
            .map(|i| *cell(g, upright, lane, i));
        if reversed {
            reserved_lst(&mut list);
        }
        add(g, &mut list);
        if reversed {
            reserved_lst(&mut list);
        }
        for (i, tile) in list.into_iter().enumerate() {
            let cell = cell(g, upright, lane, i);
            changed |= *cell != tile;
            *cell = tile;
        }
    }
    if changed {
        randon_num(pc, g);
    }
}

fn up(pc: &mut Pc, g: &mut Game) {
    slide(pc, g, true, false);
}
fn down(pc: &mut Pc, g: &mut Game) {
    slide(pc, g, true, true);
}
fn left(pc: &mut Pc, g: &mut Game) {
    slide(pc, g, false, false);
}
fn right(pc: &mut Pc, g: &mut Game) {
    slide(pc, g, false, true);
}

/// No cell is empty, and no neighbours are equal.
fn calc_end(g: &Game) -> bool {
    let tiles = &g.m_n_array;
    for row in 0..4 {
        for col in 0..4 {
            let tile = tiles[row][col];
            if tile == 0 ||
               (row < 3 &&
                tile == tiles[row + 1][col]) ||
               (col < 3 &&
                tile == tiles[row][col + 1]) {
                return false;
            }
        }
    }
    true
}

/// Each power of two takes the next colour.
fn draw_tile(pc: &mut Pc, tile: i32, x: i32, y: i32) {
    let power = tile.max(1).ilog2() as i32;
    let color = Color::new((power - 1) % 14 + 1);
    pc.setfillstyle(SOLID_FILL,
        if tile == 0 { DARKGRAY } else { color });
    pc.bar(x + 3, y + 3, x + SIZE - 4, y + SIZE - 4);
    if tile != 0 {
        let text = tile.to_string();
        let pale = power == 7 || power > 9;
        pc.setcolor(if pale { BLACK } else { WHITE });
        pc.outtextxy(x + SIZE / 2, y + 40, &text);
    }
}

fn draw_message(pc: &mut Pc, text: &str) {
    pc.setfillstyle(SOLID_FILL, BLACK);
    pc.bar(0, 0, 639, TOP - 1);
    pc.setcolor(YELLOW);
    pc.outtextxy(320, 24, text);
}

fn draw_board(pc: &mut Pc, g: &Game) {
    for (row, tiles) in (0..).zip(g.m_n_array) {
        for (col, tile) in (0..).zip(tiles) {
            draw_tile(pc, tile,
                LEFT + col * SIZE, TOP + row * SIZE);
        }
    }
    let text = format!("Score: {}", g.score);
    draw_message(pc, &text);
}

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    let g = &mut Game::default();
    pc.initgraph();
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.outtextxy(320, 452, "Arrows slide  Esc ends");
    pc.randomize();
    reset(pc, g);
    loop {
        draw_board(pc, g);
        if calc_end(g) {
            draw_message(pc,
                "No move is left. Press a key");
        }
        match pc.bioskey(0)? {
            VK_ESC => break,
            _ if calc_end(g) => reset(pc, g),
            VK_UP => up(pc, g),
            VK_DOWN => down(pc, g),
            VK_LEFT => left(pc, g),
            VK_RIGHT => right(pc, g),
            _ => {}
        }
    }
    pc.closegraph();
    Ok(())
}
