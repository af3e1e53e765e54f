/* Lesson 4: moving a block. Nothing on a screen
   moves. It is painted over in black, and then
   painted again somewhere else. */

#include <bios.h>
#include <graphics.h>
#define VK_LEFT  0x4b00
#define VK_RIGHT 0x4d00
#define VK_DOWN  0x5000
#define VK_UP    0x4800
#define VK_ESC   0x011b

/* Think of the screen as 40 cells by 30. */
#define SIZE 16

void DrawBlock(int x, int y, int color)
{
    int left = x * SIZE, right = left + SIZE - 1;
    int top = y * SIZE, bottom = top + SIZE - 1;
    setfillstyle(SOLID_FILL, color);
    bar(left, top, right, bottom);
}

int main(void)
{
    int driver = VGA, mode = VGAHI;
    int x = 20, y = 15, key;
    initgraph(&driver, &mode, "");

    do {
        /* Erasing the block rubs out any text
           under it, so that is drawn again. */
        outtextxy(4, 4, "Arrows, or Esc");
        DrawBlock(x, y, YELLOW);
        key = bioskey(0);
        DrawBlock(x, y, BLACK);

        /* At an edge the block stays put. */
        switch (key) {
        case VK_LEFT:  if (x > 0)  x--; break;
        case VK_RIGHT: if (x < 39) x++; break;
        case VK_UP:    if (y > 0)  y--; break;
        case VK_DOWN:  if (y < 29) y++; break;
        }
    } while (key != VK_ESC);

    closegraph();
    return 0;
}
