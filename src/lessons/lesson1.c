/* Lesson 1: graphics mode. The screen is 640
   pixels by 480, with (0, 0) at the top left. */

#include <bios.h>
#include <graphics.h>
#include <stdio.h>

int main(void)
{
    /* Enter graphics mode. The "" is the folder
       of the driver, EGAVGA.BGI. */
    int driver = VGA, mode = VGAHI, error;
    initgraph(&driver, &mode, "");

    /* Did it work? graphresult tells once. */
    error = graphresult();
    if (error != grOk) {
        puts(grapherrormsg(error));
        return 1;
    }

    /* Lines and outlines take the pen's
       colour. Both ends are drawn. */
    setcolor(LIGHTCYAN);
    line(320, 60, 320, 420);
    setcolor(YELLOW);
    rectangle(100, 60, 540, 420);

    /* One x for both: the first text ends at
       it, and the second starts at it. */
    setcolor(WHITE);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    settextjustify(RIGHT_TEXT, TOP_TEXT);
    outtextxy(320, 120, "RIGHT_TEXT");
    settextjustify(LEFT_TEXT, TOP_TEXT);
    outtextxy(320, 160, "LEFT_TEXT");

    /* A bar ignores the pen. It takes the fill
       style, and has no outline. */
    setfillstyle(SOLID_FILL, GREEN);
    bar(140, 240, 280, 380);
    setfillstyle(XHATCH_FILL, LIGHTRED);
    bar(360, 240, 500, 380);

    /* Text mode wipes the picture, so wait. */
    setcolor(LIGHTGRAY);
    outtextxy(216, 444, "Press any key");
    bioskey(0);
    closegraph();
    return 0;
}
