/* The CGA's driver has its own way with lines and patterns. */

#include <graphics.h>
#include <stdio.h>

int main(void)
{
    int driver = CGA, mode = CGAC1, x, y;
    initgraph(&driver, &mode, "");
    line(8, 0, 0, 2), line(10, 0, 8, 8);
    setlinestyle(USERBIT_LINE, 0xc803, NORM_WIDTH);
    line(12, 0, 12, 8), line(30, 0, 14, 0);
    setfillstyle(LTSLASH_FILL, 2);
    bar(15, 2, 30, 8);
    for (y = 0; y < 9; y++, putchar('\n'))
        for (x = 0; x < 32; x++) putchar(".123"[getpixel(x, y)]);
    setgraphmode(CGAHI);
    setfillstyle(LINE_FILL, 0);
    bar(0, 0, 3, 3);
    printf("%d\n", getpixel(0, 0));
    closegraph();
    return 0;
}
