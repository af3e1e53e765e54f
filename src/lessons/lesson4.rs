//! Lesson 4: moving a block. Nothing on a screen
//! moves. It is painted over in black, and then
//! painted again somewhere else.

use crate::prelude::*;

/// Think of the screen as 40 cells by 30.
const SIZE: i32 = 16;

fn draw_block(pc: &mut Pc, x: i32, y: i32, color: Color) {
    let (left, top) = (x * SIZE, y * SIZE);
    let right = left + SIZE - 1;
    let bottom = top + SIZE - 1;
    pc.setfillstyle(SOLID_FILL, color);
    pc.bar(left, top, right, bottom);
}

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    let (mut x, mut y) = (20, 15);
    pc.initgraph();

    loop {
        // Erasing the block rubs out any text
        // under it, so that is drawn again.
        pc.outtextxy(4, 4, "Arrows, or Esc");
        draw_block(pc, x, y, YELLOW);
        let key = pc.bioskey(0)?;
        draw_block(pc, x, y, BLACK);

        // At an edge the block stays put.
        match key {
            VK_LEFT if x > 0 => x -= 1,
            VK_RIGHT if x < 39 => x += 1,
            VK_UP if y > 0 => y -= 1,
            VK_DOWN if y < 29 => y += 1,
            VK_ESC => break,
            _ => {}
        }
    }

    pc.closegraph();
    Ok(())
}
