/* Sokoban, for Turbo C 2.0. The original is not
   in C: it is a C# console tutorial. This has its
   names, its rules and its one level, and none of
   its code. */

#include <bios.h>
#include <graphics.h>
#include <stdio.h>

enum { VK_LEFT = 0x4b00, VK_RIGHT = 0x4d00,
       VK_DOWN = 0x5000, VK_UP    = 0x4800,
       VK_ESC  = 0x011b };
enum { SIDE = 9, SIZE = 44, LEFT = 122, TOP = 48 };
enum { FLOOR, WALL, BOX, MAN, GOAL, BOX_ON_GOAL };

/* A digit for each cell, as numbered above. */
char *level[SIDE] = {
    "000111000",
    "000141000",
    "000101111",
    "011120241",
    "014023111",
    "011112100",
    "000014100",
    "000011100",
    "000000000"
};

/* The man hides a goal that he stands on, so
   targeMap (so spelt) remembers them. */
int map[SIDE][SIDE], targeMap[SIDE][SIDE];
int ManRow, ManCol, moves;

void InitMap(void)
{
    int row, col, cell;
    for (row = 0; row < SIDE; row++)
        for (col = 0; col < SIDE; col++) {
            cell = level[row][col] - '0';
            map[row][col] = cell;
            targeMap[row][col] = cell >= GOAL;
            if (cell == MAN) {
                ManRow = row;
                ManCol = col;
            }
        }
    moves = 0;
}

/* x and y are the cell's top left pixel. */
void DrawCell(int cell, int x, int y)
{
    setfillstyle(SOLID_FILL, BLACK);
    bar(x, y, x + SIZE - 1, y + SIZE - 1);
    setcolor(YELLOW);
    switch (cell) {
    case WALL:
        setfillstyle(HATCH_FILL, LIGHTRED);
        bar(x, y, x + SIZE - 1, y + SIZE - 1);
        break;
    case BOX:
    case BOX_ON_GOAL:
        setfillstyle(SOLID_FILL,
            cell == BOX ? BROWN : GREEN);
        bar3d(x + 4, y + 4, x + 39, y + 39, 0, 0);
        break;
    case MAN:
        setfillstyle(SOLID_FILL, LIGHTBLUE);
        fillellipse(x + 22, y + 29, 12, 11);
        fillellipse(x + 22, y + 11, 7, 7);
        break;
    }
    if (cell >= GOAL)
        circle(x + 22, y + 22, 8);
}

void UpdateMap(void)
{
    int row, col;
    char text[40];
    for (row = 0; row < SIDE; row++)
        for (col = 0; col < SIDE; col++)
            DrawCell(map[row][col],
                LEFT + col * SIZE, TOP + row * SIZE);
    setfillstyle(SOLID_FILL, BLACK);
    bar(0, 0, 639, TOP - 1);
    sprintf(text, "Moves: %d", moves);
    outtextxy(320, 16, text);
}

int IsFree(int row, int col)
{
    return map[row][col] == FLOOR ||
           map[row][col] == GOAL;
}

/* The man pushes one box, never two, and never
   pulls. The walls keep him inside the array. */
void Move(int down, int right)
{
    int row = ManRow + down, col = ManCol + right;
    if (map[row][col] == WALL)
        return;
    if (!IsFree(row, col)) {
        int r = row + down, c = col + right;
        if (!IsFree(r, c))
            return;
        map[r][c] = targeMap[r][c] ? BOX_ON_GOAL : BOX;
    }
    map[ManRow][ManCol] =
        targeMap[ManRow][ManCol] ? GOAL : FLOOR;
    map[row][col] = MAN;
    ManRow = row;
    ManCol = col;
    moves++;
}

/* It is won when no box is off a goal. */
int IsGameOver(void)
{
    int row, col;
    for (row = 0; row < SIDE; row++)
        for (col = 0; col < SIDE; col++)
            if (map[row][col] == BOX)
                return 0;
    return 1;
}

int main(void)
{
    int driver = VGA, mode = VGAHI, key;
    initgraph(&driver, &mode, "");
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    settextjustify(CENTER_TEXT, TOP_TEXT);
    outtextxy(320, 452,
        "Arrows push  G restarts  Esc ends");
    InitMap();
    do {
        UpdateMap();
        if (IsGameOver())
            outtextxy(320, 412, "Solved!");
        key = bioskey(0);
        if ((key & 0xff) == 'g' || (key & 0xff) == 'G')
            InitMap();
        else if (!IsGameOver())
            switch (key) {
            case VK_LEFT:  Move(0, -1); break;
            case VK_RIGHT: Move(0, 1);  break;
            case VK_UP:    Move(-1, 0); break;
            case VK_DOWN:  Move(1, 0);  break;
            }
    } while (key != VK_ESC);
    closegraph();
    return 0;
}
