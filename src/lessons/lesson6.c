/* Lesson 6: shapes and the board as data. With
   both in tables, one function draws any piece,
   and turning it is a look-up. */

#include <bios.h>
#include <graphics.h>
#include <stdio.h>
#define VK_ESC 0x011b
#define SIZE   16

/* Four cells, as x and y from an anchor, with y
   pointing down; a colour; and the shape that
   this one turns into. */
struct shape {
    int xy[8];
    int color;
    int next;
};

/* Seven pieces, in all their turns. */
struct shape shapes[19] = {
    {{ 0,-2,  0,-1,  0, 0,  1, 0}, CYAN,     1},
    {{-1, 0,  0, 0,  1,-1,  1, 0}, CYAN,     2},
    {{ 0,-2,  1,-2,  1,-1,  1, 0}, CYAN,     3},
    {{-1,-1, -1, 0,  0,-1,  1,-1}, CYAN,     0},
    {{ 0,-2,  0,-1,  0, 0,  1,-2}, MAGENTA,  5},
    {{-1,-1, -1, 0,  0, 0,  1, 0}, MAGENTA,  6},
    {{ 0, 0,  1,-2,  1,-1,  1, 0}, MAGENTA,  7},
    {{-1,-1,  0,-1,  1,-1,  1, 0}, MAGENTA,  4},
    {{-1, 0,  0,-1,  0, 0,  1, 0}, YELLOW,   9},
    {{-1,-1,  0,-2,  0,-1,  0, 0}, YELLOW,  10},
    {{-1,-1,  0,-1,  0, 0,  1,-1}, YELLOW,  11},
    {{ 0,-2,  0,-1,  0, 0,  1,-1}, YELLOW,   8},
    {{-1, 0,  0,-1,  0, 0,  1,-1}, BROWN,   13},
    {{ 0,-2,  0,-1,  1,-1,  1, 0}, BROWN,   12},
    {{-1,-1,  0,-1,  0, 0,  1, 0}, WHITE,   15},
    {{ 0,-1,  0, 0,  1,-2,  1,-1}, WHITE,   14},
    {{ 0,-3,  0,-2,  0,-1,  0, 0}, RED,     17},
    {{-1, 0,  0, 0,  1, 0,  2, 0}, RED,     16},
    {{ 0,-1,  0, 0,  1,-1,  1, 0}, BLUE,    18}
};

/* The board's cell (1, 1) is the screen's cell
   (10, 5). Two sides stay black, as a grid. */
void DrawBlock(int x, int y, int color)
{
    int left = (x + 9) * SIZE;
    int top = (y + 4) * SIZE;
    setfillstyle(SOLID_FILL, color);
    bar(left + 1, top + 1, left + 15, top + 15);
}

void DrawShape(int x, int y, int index)
{
    int *xy = shapes[index].xy, i;
    int color = shapes[index].color;
    for (i = 0; i < 8; i += 2)
        DrawBlock(x + xy[i], y + xy[i+1], color);
}

/* [x][y]: 10 columns and 20 rows, counted from
   1, in a wall of ones at the sides and floor. */
int board[12][22];
void InitBoard(void)
{
    int x, y;
    for (x = 0; x < 12; x++)
        for (y = 0; y < 22; y++)
            board[x][y] = x % 11 == 0 || y == 21;
}

/* The wall is drawn too, to show that it is
   only cells that are already taken. */
void DrawBoard(void)
{
    static int colors[2] = {DARKGRAY, LIGHTGRAY};
    int x, y;
    for (x = 0; x < 12; x++)
        for (y = 1; y < 22; y++)
            DrawBlock(x, y, colors[board[x][y]]);
}

/* The preview is 16 more cells of the grid. */
void DrawPreview(int index)
{
    int x, y;
    for (x = 14; x <= 17; x++)
        for (y = 3; y <= 6; y++)
            DrawBlock(x, y, DARKGRAY);
    DrawShape(15, 6, index);
}

void DrawCaption(int index)
{
    int next = shapes[index].next;
    char text[40];
    sprintf(text, "%d turns to %d", index, next);
    setfillstyle(SOLID_FILL, BLACK);
    bar(368, 192, 639, 199);
    outtextxy(368, 192, text);
}

int main(void)
{
    int driver = VGA, mode = VGAHI, index;
    initgraph(&driver, &mode, "");
    InitBoard();
    DrawBoard();
    outtextxy(368, 88, "Any key, or Esc");

    for (index = 0; index < 19; index++) {
        DrawPreview(index);
        DrawCaption(index);
        if (bioskey(0) == VK_ESC)
            break;
    }
    closegraph();
    return 0;
}
