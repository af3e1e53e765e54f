//! A ball that bounces until a key is pressed: `cargo run --example bounce`.

use vgahi::prelude::*;

const RADIUS: i32 = 12;

fn main() -> Result<(), vgahi::Error> {
    vgahi::run("Bounce", bounce)
}

fn bounce(pc: &mut Pc) -> Result<(), PowerOff> {
    pc.initgraph();
    let (mut x, mut y, mut dx, mut dy) = (100, 100, 3, 2);
    while !pc.kbhit()? {
        draw_ball(pc, x, y, YELLOW);
        pc.delay(15)?;
        draw_ball(pc, x, y, BLACK);
        if !(RADIUS..=pc.getmaxx() - RADIUS).contains(&(x + dx)) {
            dx = -dx;
        }
        if !(RADIUS..=pc.getmaxy() - RADIUS).contains(&(y + dy)) {
            dy = -dy;
        }
        (x, y) = (x + dx, y + dy);
    }
    Ok(())
}

fn draw_ball(pc: &mut Pc, x: i32, y: i32, color: Color) {
    pc.setcolor(color);
    pc.setfillstyle(SOLID_FILL, color);
    pc.fillellipse(x, y, RADIUS, RADIUS);
}
