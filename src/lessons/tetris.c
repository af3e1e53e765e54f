/* Tetris, for Turbo C 2.0: a reconstruction.
   The original is Russia.c by Chen Chang, from
   the article "Writing Tetris in TC 2.0". This
   is not his code. It has his functions, and
   makes his BGI calls in his order. It differs
   in its title screen, and in falling no faster
   than a row a tick. */

#include <bios.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { VK_LEFT  = 0x4b00, VK_RIGHT = 0x4d00,
       VK_DOWN  = 0x5000, VK_UP    = 0x4800,
       VK_END   = 0x4f00, VK_SPACE = 0x3920,
       VK_ENTER = 0x1c0d, VK_ESC   = 0x011b };
enum { TIMER = 0x1c };

/* The screen is a grid of 40 cells by 30. */
enum { SIZE = 16 };
enum { COLUMNS = 10, ROWS = 20 };
enum { EMPTY = DARKGRAY, LANDED = WHITE };
enum direction { Left, Right, Down };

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

/* The landed cells, as [x][y], counted from 1,
   in a wall of ones at the sides and floor. */
int board[COLUMNS + 2][ROWS + 2];

/* The falling shape, the cell of its anchor,
   and the shape in the preview. */
int CurShape, sx, sy, next;
int score, speed;
long lnNextLevelScore;

/* Ticks since the piece last fell. */
volatile int TimerCounter;
void interrupt (*oldtimer)(void);

/* Counts a tick, and passes it on. */
void interrupt newtimer(void)
{
    TimerCounter++;
    oldtimer();
}

void SetTimer(void interrupt (*IntProc)(void))
{
    oldtimer = getvect(TIMER);
    disable();
    setvect(TIMER, IntProc);
    enable();
}

void KillTimer(void)
{
    disable();
    setvect(TIMER, oldtimer);
    enable();
}

/* A label in a box. All three are in pixels. */
void MsgBoard(int x, int y, int width, char *szMsg)
{
    setcolor(WHITE);
    rectangle(x, y, x + width, y + SIZE);
    settextjustify(CENTER_TEXT, TOP_TEXT);
    outtextxy(x + width / 2, y, szMsg);
}

/* A number on a green bar with a shadow. */
void NumBoard(int x, int y, int width, int num)
{
    int right = x + width, bottom = y + SIZE;
    char text[12];
    sprintf(text, "%d", num);
    setfillstyle(SOLID_FILL, GREEN);
    bar(x, y, right, bottom);
    setcolor(YELLOW);
    line(x + 1, bottom + 1, right, bottom + 1);
    line(right, y + 1, right, bottom + 1);
    setcolor(RED);
    settextjustify(RIGHT_TEXT, TOP_TEXT);
    outtextxy(right, y + 1, text);
}

/* It leaves the text at size 2, for the rest. */
void Welcome(void)
{
    settextjustify(CENTER_TEXT, TOP_TEXT);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 8);
    setcolor(YELLOW);
    outtextxy(320, 120, "TETRIS");
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    setcolor(WHITE);
    outtextxy(320, 240, "Press any key, twice");
    setcolor(GREEN);
    outtextxy(320, 312, "Arrows move, Up turns");
    outtextxy(320, 336, "End pauses, Esc ends");
    bioskey(0);
    cleardevice();
}

/* The board's cell (1, 1) is the screen's cell
   (10, 5). Two sides stay black, as a grid. */
void DrawBlock(int x, int y)
{
    int left = (x + 9) * SIZE;
    int top = (y + 4) * SIZE;
    bar(left + 1, top + 1, left + 15, top + 15);
}

/* Cells above the board are not drawn. To erase
   a shape is to draw it in the empty colour. */
void DrawShape(int index, int sx, int sy, int color)
{
    int *xy = shapes[index].xy, i;
    setfillstyle(SOLID_FILL, color);
    for (i = 0; i < 8; i += 2)
        if (sy + xy[i + 1] >= 1)
            DrawBlock(sx + xy[i], sy + xy[i + 1]);
}

void NewGame(void)
{
    int x, y;
    for (x = 0; x <= COLUMNS + 1; x++)
        for (y = 0; y <= ROWS + 1; y++)
            board[x][y] =
                x < 1 || x > COLUMNS || y > ROWS;
    score = speed = 0;
    lnNextLevelScore = 30;

    setfillstyle(SOLID_FILL, BLACK);
    bar(160, 80, 320, 400);
    setcolor(WHITE);
    rectangle(160, 80, 320, 400);
    setfillstyle(SOLID_FILL, EMPTY);
    for (y = 1; y <= ROWS; y++)
        for (x = 1; x <= COLUMNS; x++)
            DrawBlock(x, y);
    for (y = 3; y <= 6; y++)
        for (x = 14; x <= 17; x++)
            DrawBlock(x, y);
    MsgBoard(352, 80, 112, "Next");
    MsgBoard(352, 224, 112, "Speed");
    NumBoard(352, 243, 112, speed);
    MsgBoard(352, 288, 112, "Score");
    NumBoard(352, 307, 112, score);
}

/* Each of the seven pieces gets four of the 28
   numbers, however many turns it has. */
int GetNextShape(void)
{
    int i = rand() % 28;
    if (i < 12)
        return i;
    return i < 24 ? 12 + (i - 12) / 2 : 18;
}

/* Would the shape overlap the wall or a landed
   cell? The sides count even above the board, or
   a piece could hang on a top corner. The name
   is spelt as in the original. */
int Confilict(int ShapeIndex, int x, int y)
{
    int *xy = shapes[ShapeIndex].xy, i;
    for (i = 0; i < 8; i += 2) {
        int cx = x + xy[i], cy = y + xy[i + 1];
        if (cx < 1 || cx > COLUMNS)
            return 1;
        if (cy >= 1 && board[cx][cy])
            return 1;
    }
    return 0;
}

int Moveable(int ShapeIndex, int x, int y,
             enum direction dir)
{
    switch (dir) {
    case Left:  x--; break;
    case Right: x++; break;
    case Down:  y++; break;
    }
    return !Confilict(ShapeIndex, x, y);
}

/* Erase, step, draw: all the animation there is. */
void Move(int ShapeIndex, int *x, int *y,
          enum direction dir)
{
    int color = shapes[ShapeIndex].color;
    DrawShape(ShapeIndex, *x, *y, EMPTY);
    switch (dir) {
    case Left:  *x -= 1; break;
    case Right: *x += 1; break;
    case Down:  *y += 1; break;
    }
    DrawShape(ShapeIndex, *x, *y, color);
}

/* Can it turn, if nudged aside by *offset? */
int Rollable(int ShapeIndex, int x, int y,
             int *offset)
{
    static int nudges[5] = {0, -1, 1, -2, 2};
    int turned = shapes[ShapeIndex].next, i;
    for (i = 0; i < 5; i++) {
        *offset = nudges[i];
        if (!Confilict(turned, x + *offset, y))
            return 1;
    }
    return 0;
}

void Roll(int *ShapeIndex, int *x, int y,
          int offset)
{
    int color = shapes[*ShapeIndex].color;
    DrawShape(*ShapeIndex, *x, y, EMPTY);
    *ShapeIndex = shapes[*ShapeIndex].next;
    *x += offset;
    DrawShape(*ShapeIndex, *x, y, color);
}

int RowFull(int y)
{
    int x;
    for (x = 1; x <= COLUMNS; x++)
        if (!board[x][y])
            return 0;
    return 1;
}

/* Only the cells that change are drawn. Row 1 is
   copied down, but not emptied. */
void DeleteRow(int y)
{
    int x, above;
    for (; y > 1; y--)
        for (x = 1; x <= COLUMNS; x++) {
            above = board[x][y - 1];
            if (board[x][y] != above) {
                board[x][y] = above;
                setfillstyle(SOLID_FILL,
                    above ? LANDED : EMPTY);
                DrawBlock(x, y);
            }
        }
}

/* A piece with its anchor in row y can fill that
   row and the three above. Returns how many. */
int DeleteRows(int y)
{
    int row, num = 0;
    for (row = y - 3; row <= y; row++)
        if (row >= 1 && RowFull(row)) {
            DeleteRow(row);
            num++;
        }
    return num;
}

/* 1, 2, 3 or 4 rows score 1, 3, 6 or 10. */
int Bonus(int num)
{
    return num * (num + 1) / 2;
}

int CheckGameOver(void)
{
    int x;
    for (x = 1; x <= COLUMNS; x++)
        if (board[x][1])
            return 1;
    return 0;
}

/* Returns 1 if the player wants another. */
int GameOver(void)
{
    int key;
    settextjustify(CENTER_TEXT, TOP_TEXT);
    setcolor(RED);
    outtextxy(240, 192, "Game Over");
    setcolor(YELLOW);
    outtextxy(242, 194, "Game Over");
    setcolor(GREEN);
    outtextxy(240, 224, "Enter:New ");
    outtextxy(240, 240, "Esc  :Exit");
    do
        key = bioskey(0);
    while (key != VK_ENTER && key != VK_ESC);
    return key == VK_ENTER;
}

/* The shape in the preview starts to fall. This
   and the next two are not the original's names. */
void Deal(void)
{
    CurShape = next;
    next = GetNextShape();
    sx = 5;
    sy = 1;
    DrawShape(next, 15, 6, shapes[next].color);
    DrawShape(CurShape, sx, sy,
              shapes[CurShape].color);
    TimerCounter = 0;
}

/* The piece becomes part of the board. */
void Land(void)
{
    int *xy = shapes[CurShape].xy, i, num;
    DrawShape(CurShape, sx, sy, LANDED);
    for (i = 0; i < 8; i += 2)
        if (sy + xy[i + 1] >= 1)
            board[sx + xy[i]][sy + xy[i + 1]] = 1;

    num = DeleteRows(sy);
    if (num > 0) {
        score += Bonus(num);
        NumBoard(352, 307, 112, score);
    }
    if (score > lnNextLevelScore) {
        speed++;
        lnNextLevelScore += 30;
        NumBoard(352, 243, 112, speed);
    }
}

/* One game. Each pass of the loop takes at most
   one key, and then looks at the timer. */
void Play(void)
{
    int key, offset, ticks;
    next = GetNextShape();
    Deal();
    for (;;) {
        key = bioskey(1) ? bioskey(0) : 0;
        switch (key) {
        case VK_LEFT:
            if (Moveable(CurShape, sx, sy, Left))
                Move(CurShape, &sx, &sy, Left);
            break;
        case VK_RIGHT:
            if (Moveable(CurShape, sx, sy, Right))
                Move(CurShape, &sx, &sy, Right);
            break;
        case VK_UP:
        case VK_SPACE:
            if (Rollable(CurShape, sx, sy, &offset))
                Roll(&CurShape, &sx, sy, offset);
            break;
        case VK_END:
            bioskey(0);
            break;
        case VK_ESC:
            return;
        }

        /* The original lets this go below 0. */
        ticks = speed < 10 ? 20 - 2 * speed : 0;
        if (key == VK_DOWN || TimerCounter > ticks) {
            TimerCounter = 0;
            if (Moveable(CurShape, sx, sy, Down)) {
                Move(CurShape, &sx, &sy, Down);
            } else {
                Land();
                if (CheckGameOver())
                    return;
                DrawShape(next, 15, 6, EMPTY);
                Deal();
            }
        }
    }
}

int main(void)
{
    int driver = VGA, mode = VGAHI;
    initgraph(&driver, &mode, "");
    if (graphresult() != grOk) {
        puts("No VGA, or no EGAVGA.BGI here.");
        return 1;
    }
    randomize();
    SetTimer(newtimer);
    Welcome();
    do {
        NewGame();
        bioskey(0);
        Play();
    } while (GameOver());
    KillTimer();
    closegraph();
    return 0;
}
