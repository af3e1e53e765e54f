//! Lesson 1: graphics mode. The screen is 640
//! pixels by 480, with (0, 0) at the top left.

use crate::prelude::*;

pub fn main(pc: &mut Pc) -> Result<(), PowerOff> {
    // Enter graphics mode. This PC has one
    // mode, and its driver is built in.
    pc.initgraph();

    // Did it work? graphresult tells once.
    let error = pc.graphresult();
    if error != GR_OK {
        let message = pc.grapherrormsg(error);
        pc.print(&message);
        return Ok(());
    }

    // Lines and outlines take the pen's
    // colour. Both ends are drawn.
    pc.setcolor(LIGHTCYAN);
    pc.line(320, 60, 320, 420);
    pc.setcolor(YELLOW);
    pc.rectangle(100, 60, 540, 420);

    // One x for both: the first text ends at
    // it, and the second starts at it.
    pc.setcolor(WHITE);
    pc.settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    pc.settextjustify(RIGHT_TEXT, TOP_TEXT);
    pc.outtextxy(320, 120, "RIGHT_TEXT");
    pc.settextjustify(LEFT_TEXT, TOP_TEXT);
    pc.outtextxy(320, 160, "LEFT_TEXT");

    // A bar ignores the pen. It takes the fill
    // style, and has no outline.
    pc.setfillstyle(SOLID_FILL, GREEN);
    pc.bar(140, 240, 280, 380);
    pc.setfillstyle(XHATCH_FILL, LIGHTRED);
    pc.bar(360, 240, 500, 380);

    // The ? leaves if the window is closed.
    pc.setcolor(LIGHTGRAY);
    pc.outtextxy(216, 444, "Press any key");
    pc.bioskey(0)?;
    pc.closegraph();
    Ok(())
}
