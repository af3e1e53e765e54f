//! Gobang: the twin of `gobang.c`. The original is
//! a JavaScript tutorial. What C keeps in globals
//! is a `Game`.

use crate::prelude::*;

const SIDE: i32 = 13;
const SIZE: i32 = 30;
const LEFT: i32 = 140;
const TOP: i32 = 66;

#[derive(Default)]
struct Game {
    /// As `[x][y]`: 0 is empty, 1 black and 2 white.
    chessboard: [[i32; 13]; 13],
    /// x, y and colour for each move. A vector
    /// knows its length, and needs no header.
    sparse_arr: Vec<[i32; 3]>,
    cursor_x: i32, cursor_y: i32, can_take_back: bool,
}

fn stone(g: &Game, x: i32, y: i32) -> i32 {
    g.chessboard[x as usize][y as usize]
}

/// How many stones of its colour follow the one at
/// (x, y), in the direction (dx, dy).
fn ergodicity(g: &Game, mut x: i32, mut y: i32,
              dx: i32, dy: i32) -> i32 {
    let (colour, mut count) = (stone(g, x, y), 0);
    loop {
        x += dx;
        y += dy;
        if x.min(y) < 0 || x.max(y) >= SIDE ||
           stone(g, x, y) != colour {
            return count;
        }
        count += 1;
    }
}

/// The length of each line through a stone.
fn crosswise(g: &Game, x: i32, y: i32) -> i32 {
    ergodicity(g, x, y, -1, 0) + 1 +
        ergodicity(g, x, y, 1, 0)
}

fn lengthways(g: &Game, x: i32, y: i32) -> i32 {
    ergodicity(g, x, y, 0, -1) + 1 +
        ergodicity(g, x, y, 0, 1)
}

fn inclined_up(g: &Game, x: i32, y: i32) -> i32 {
    ergodicity(g, x, y, -1, 1) + 1 +
        ergodicity(g, x, y, 1, -1)
}

fn inclined_down(g: &Game, x: i32, y: i32) -> i32 {
    ergodicity(g, x, y, -1, -1) + 1 +
        ergodicity(g, x, y, 1, 1)
}

/// Five or more in a line wins.
fn is_not_win(g: &Game, x: i32, y: i32) -> bool {
    crosswise(g, x, y) < 5 &&
        lengthways(g, x, y) < 5 &&
        inclined_up(g, x, y) < 5 &&
        inclined_down(g, x, y) < 5
}

/// A point: its lines, its stone and the cursor.
fn draw_point(pc: &mut Pc, g: &Game,
              x: i32, y: i32) {
    let (px, py) = (LEFT + x * SIZE, TOP + y * SIZE);
    pc.setfillstyle(SOLID_FILL, BROWN);
    pc.bar(px - 15, py - 15, px + 14, py + 14);
    pc.setcolor(BLACK);
    pc.line(if x > 0 { px - 15 } else { px }, py,
        if x < SIDE - 1 { px + 14 } else { px }, py);
    pc.line(px, if y > 0 { py - 15 } else { py },
        px, if y < SIDE - 1 { py + 14 } else { py });
    if stone(g, x, y) != 0 {
        pc.setfillstyle(SOLID_FILL,
            if stone(g, x, y) == 1 { BLACK }
            else { WHITE });
        pc.fillellipse(px, py, 12, 12);
    }
    if x == g.cursor_x && y == g.cursor_y {
        pc.setcolor(YELLOW);
        pc.rectangle(px - 14, py - 14,
                     px + 14, py + 14);
    }
}

fn draw_message(pc: &mut Pc, text: &str) {
    pc.setfillstyle(SOLID_FILL, BLACK);
    pc.bar(0, 0, 639, 47);
    pc.setcolor(YELLOW);
    pc.outtextxy(320, 20, text);
}

fn restart(pc: &mut Pc, g: &mut Game) {
    *g = Game::default();
    (g.cursor_x, g.cursor_y) = (SIDE / 2, SIDE / 2);
    for x in 0..SIDE {
        for y in 0..SIDE {
            draw_point(pc, g, x, y);
        }
    }
}

/// The cursor comes round at the edges.
fn move_cursor(pc: &mut Pc, g: &mut Game,
               dx: i32, dy: i32) {
    let (x, y) = (g.cursor_x, g.cursor_y);
    g.cursor_x = (x + dx + SIDE) % SIDE;
    g.cursor_y = (y + dy + SIDE) % SIDE;
    draw_point(pc, g, x, y);
    draw_point(pc, g, g.cursor_x, g.cursor_y);
}

/// Black is first. A taken point is refused.
fn place(pc: &mut Pc, g: &mut Game, x: i32, y: i32) {
    let count = g.sparse_arr.len() as i32;
    if stone(g, x, y) != 0 {
        return;
    }
    g.chessboard[x as usize][y as usize] =
        count % 2 + 1;
    g.sparse_arr.push([x, y, stone(g, x, y)]);
    g.can_take_back = true;
    draw_point(pc, g, x, y);
}

/// The last move, but not two in a row.
fn take_back(pc: &mut Pc, g: &mut Game) {
    if g.can_take_back
        && let Some([x, y, _]) = g.sparse_arr.pop()
    {
        g.chessboard[x as usize][y as usize] = 0;
        g.can_take_back = false;
        draw_point(pc, g, x, y);
    }
}

/// Says whose turn it is, or how the game ended,
/// and returns true if it goes on.
fn show_turn(pc: &mut Pc, g: &Game) -> bool {
    let count = g.sparse_arr.len() as i32;
    if let Some(&[x, y, colour]) = g.sparse_arr.last()
        && !is_not_win(g, x, y)
    {
        draw_message(pc, match colour {
            1 => "Black wins! G plays again",
            _ => "White wins! G plays again",
        });
        return false;
    }
    if count == SIDE * SIDE {
        draw_message(pc, "A draw. G plays again");
        return false;
    }
    draw_message(pc, match count % 2 {
        0 => "Black to play",
        _ => "White to play",
    });
    true
}

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    let g = &mut Game::default();
    pc.initgraph();
    pc.settextjustify(CENTER_TEXT, TOP_TEXT);
    pc.outtextxy(320, 460, "Arrows move  Space places  \
        U takes back  G restarts  Esc ends");
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    restart(pc, g);
    loop {
        let playing = show_turn(pc, g);
        let key = pc.bioskey(0)?;
        let letter = key.ascii().to_ascii_lowercase();
        match key {
            VK_ESC => break,
            _ if letter == b'g' => restart(pc, g),
            _ if !playing => {}
            _ if letter == b'u' => take_back(pc, g),
            VK_LEFT => move_cursor(pc, g, -1, 0),
            VK_RIGHT => move_cursor(pc, g, 1, 0),
            VK_UP => move_cursor(pc, g, 0, -1),
            VK_DOWN => move_cursor(pc, g, 0, 1),
            VK_SPACE | VK_ENTER =>
                place(pc, g, g.cursor_x, g.cursor_y),
            _ => {}
        }
    }
    pc.closegraph();
    Ok(())
}
