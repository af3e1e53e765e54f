/* Tetris, for Turbo C 2.0: a reconstruction.
   The original is Russia.c by Chen Chang, from
   the article "Writing Tetris in TC 2.0". This
   is not his code. It was written for vgahi from
   a description, under his function names. It
   differs in its title screen, and in falling no
   faster than a row a tick. */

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

enum { COLUMNS = 10, ROWS = 20 };

/* The screen is a grid of 40 cells by 30. */
enum { SIZE = 16 };
enum { EMPTY = DARKGRAY, LANDED = WHITE };

/* The boxes at the right of the board. */
enum { PANEL_LEFT = 352, PANEL_RIGHT = 464,
       NEXT_TOP = 80, SPEED_TOP = 224,
       SCORE_TOP = 288 };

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

/* A shape, with its anchor on a cell. */
struct piece { int shape, x, y; } falling;

int preview, score, speed;

/* Ticks since the piece last fell. */
volatile int TimerCounter;
void interrupt (*OldHandler)(void);

void interrupt NewHandler(void)
{
    TimerCounter++;
    OldHandler();
}

void SetTimer(void)
{
    OldHandler = getvect(TIMER);
    disable();
    setvect(TIMER, NewHandler);
    enable();
}

void KillTimer(void)
{
    disable();
    setvect(TIMER, OldHandler);
    enable();
}

/* The board's cell (1, 1) is the screen's cell
   (10, 5). Two sides stay black, as a grid. */
void DrawBlock(int x, int y, int color)
{
    int left = (x + 9) * SIZE;
    int top = (y + 4) * SIZE;
    setfillstyle(SOLID_FILL, color);
    bar(left + 1, top + 1, left + 15, top + 15);
}

/* Cells above the board are not drawn. */
void DrawShape(int index, int x, int y, int color)
{
    int *xy = shapes[index].xy, i;
    for (i = 0; i < 8; i += 2)
        if (y + xy[i+1] >= 1)
            DrawBlock(x+xy[i], y+xy[i+1], color);
}

void DrawPiece(int index, int x, int y)
{
    DrawShape(index, x, y, shapes[index].color);
}

void DrawBoard(void)
{
    int x, y;
    for (y = 1; y <= ROWS; y++)
        for (x = 1; x <= COLUMNS; x++)
            DrawBlock(x, y,
                board[x][y] ? LANDED : EMPTY);
}

/* An index of -1 leaves the box empty. */
void DrawPreview(int index)
{
    int x, y;
    for (y = 3; y <= 6; y++)
        for (x = 14; x <= 17; x++)
            DrawBlock(x, y, EMPTY);
    if (index >= 0)
        DrawPiece(index, 15, 6);
}

/* A label in a box. */
void MsgBoard(int top, char *text)
{
    int left = PANEL_LEFT, right = PANEL_RIGHT;
    setcolor(WHITE);
    rectangle(left, top, right, top + SIZE);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    settextjustify(CENTER_TEXT, TOP_TEXT);
    outtextxy((left + right) / 2, top, text);
}

/* A number on a green bar with a shadow. */
void NumBoard(int top, int number)
{
    int left = PANEL_LEFT, right = PANEL_RIGHT;
    int bottom = top + SIZE;
    char text[12];
    sprintf(text, "%d", number);
    setfillstyle(SOLID_FILL, GREEN);
    bar(left, top, right, bottom);
    setcolor(YELLOW);
    line(right, top + 1, right, bottom + 1);
    line(left + 1, bottom + 1, right, bottom + 1);
    setcolor(RED);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    settextjustify(RIGHT_TEXT, TOP_TEXT);
    outtextxy(right, top + 1, text);
}

void DrawNumbers(void)
{
    NumBoard(SPEED_TOP + SIZE + 3, speed);
    NumBoard(SCORE_TOP + SIZE + 3, score);
}

/* Would the piece overlap the wall or a landed
   cell? The sides count even above the board, or
   a piece could hang on a top corner. The name
   is spelt as in the original. */
int Confilict(struct piece p)
{
    int *xy = shapes[p.shape].xy, i, x, y;
    for (i = 0; i < 8; i += 2) {
        x = p.x + xy[i];
        y = p.y + xy[i+1];
        if (x < 1 || x > COLUMNS)
            return 1;
        if (y >= 1 && board[x][y])
            return 1;
    }
    return 0;
}

/* All the animation there is. */
void EraseAndRedraw(struct piece p)
{
    struct piece old = falling;
    DrawShape(old.shape, old.x, old.y, EMPTY);
    falling = p;
    DrawPiece(p.shape, p.x, p.y);
}

/* Can the piece take a step? *p is where to. */
int Moveable(int dx, int dy, struct piece *p)
{
    *p = falling;
    p->x += dx;
    p->y += dy;
    return !Confilict(*p);
}

/* Returns 0 if something is in the way. */
int Move(int dx, int dy)
{
    struct piece moved;
    if (!Moveable(dx, dy, &moved))
        return 0;
    EraseAndRedraw(moved);
    return 1;
}

/* Can it turn, nudged aside if need be? */
int Rollable(struct piece *p)
{
    static int nudges[5] = {0, -1, 1, -2, 2};
    int i;
    *p = falling;
    p->shape = shapes[falling.shape].next;
    for (i = 0; i < 5; i++) {
        p->x = falling.x + nudges[i];
        if (!Confilict(*p))
            return 1;
    }
    return 0;
}

void Roll(void)
{
    struct piece turned;
    if (Rollable(&turned))
        EraseAndRedraw(turned);
}

int RowFull(int y)
{
    int x;
    for (x = 1; x <= COLUMNS; x++)
        if (!board[x][y])
            return 0;
    return 1;
}

/* Row 1 is copied down, but not emptied. */
void DeleteRow(int row)
{
    int x, y;
    for (y = row; y > 1; y--)
        for (x = 1; x <= COLUMNS; x++)
            board[x][y] = board[x][y - 1];
}

/* From the top down, so that a row never moves
   before it has been looked at. */
int DeleteRows(void)
{
    int y, rows = 0;
    for (y = 1; y <= ROWS; y++)
        if (RowFull(y)) {
            DeleteRow(y);
            rows++;
        }
    return rows;
}

/* 1, 2, 3 or 4 rows score 1, 3, 6 or 10. */
int Bonus(int rows)
{
    return rows * (rows + 1) / 2;
}

int CheckGameOver(void)
{
    int x;
    for (x = 1; x <= COLUMNS; x++)
        if (board[x][1])
            return 1;
    return 0;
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

void Deal(void)
{
    falling.shape = preview;
    falling.x = 5;
    falling.y = 1;
    preview = GetNextShape();
    DrawPiece(falling.shape, 5, 1);
    DrawPreview(preview);
}

/* The piece becomes part of the board. */
void Land(void)
{
    int *xy = shapes[falling.shape].xy, i, y;
    for (i = 0; i < 8; i += 2) {
        y = falling.y + xy[i+1];
        if (y >= 1)
            board[falling.x + xy[i]][y] = 1;
    }
    score += Bonus(DeleteRows());
    if (score > 30 * (speed + 1))
        speed++;
}

/* The piece falls when the counter is above
   this. The original lets it go below 0. */
int TicksPerRow(void)
{
    return speed < 10 ? 20 - 2 * speed : 0;
}

/* Returns 0 when the game is over. */
int MoveDownOrLand(void)
{
    if (Move(0, 1))
        return 1;
    Land();
    DrawBoard();
    DrawNumbers();
    if (CheckGameOver())
        return 0;
    Deal();
    return 1;
}

void Begin(void)
{
    preview = GetNextShape();
    Deal();
    TimerCounter = 0;
}

/* One pass of the game's loop: at most one key,
   and then the timer. Returns 0 at the end. */
int Pass(void)
{
    int key = bioskey(1) ? bioskey(0) : 0;
    switch (key) {
    case VK_LEFT:  Move(-1, 0); break;
    case VK_RIGHT: Move(1, 0);  break;
    case VK_UP:
    case VK_SPACE: Roll();      break;
    case VK_END:   bioskey(0);  break;
    case VK_ESC:   return 0;
    }
    if (key == VK_DOWN ||
        TimerCounter > TicksPerRow()) {
        TimerCounter = 0;
        return MoveDownOrLand();
    }
    return 1;
}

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
}

void NewGame(void)
{
    int x, y;
    for (x = 0; x <= COLUMNS + 1; x++)
        for (y = 0; y <= ROWS + 1; y++)
            board[x][y] =
                x < 1 || x > COLUMNS || y > ROWS;
    score = speed = 0;
    cleardevice();
    setcolor(WHITE);
    rectangle(160, 80, 320, 400);
    DrawBoard();
    MsgBoard(NEXT_TOP, "Next");
    DrawPreview(-1);
    MsgBoard(SPEED_TOP, "Speed");
    MsgBoard(SCORE_TOP, "Score");
    DrawNumbers();
}

/* Returns 1 if the player wants another. */
int GameOver(void)
{
    int key;
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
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

int main(void)
{
    int driver = VGA, mode = VGAHI;
    initgraph(&driver, &mode, "");
    if (graphresult() != grOk) {
        puts("No VGA, or no EGAVGA.BGI here.");
        return 1;
    }
    randomize();
    SetTimer();
    Welcome();
    do {
        NewGame();
        bioskey(0);
        Begin();
        while (Pass())
            continue;
    } while (GameOver());
    KillTimer();
    closegraph();
    return 0;
}
