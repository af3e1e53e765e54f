/* Gobang, for Turbo C 2.0. The original is not in
   C: it is a JavaScript tutorial. This has its
   names and its rules, and none of its code.
   Mended: a full board is a draw. */

#include <bios.h>
#include <ctype.h>
#include <graphics.h>

enum { VK_LEFT  = 0x4b00, VK_RIGHT = 0x4d00,
       VK_DOWN  = 0x5000, VK_UP    = 0x4800,
       VK_SPACE = 0x3920, VK_ENTER = 0x1c0d,
       VK_ESC   = 0x011b };
enum { SIDE = 13, SIZE = 30, LEFT = 140, TOP = 66 };

/* As [x][y]: 0 is empty, 1 black and 2 white. */
int chessboard[SIDE][SIDE];

/* A header of the width, the height and the count
   of moves; then x, y and colour for each move. */
int sparseArr[SIDE * SIDE + 1][3];
int CursorX, CursorY, CanTakeBack;

/* How many stones of its colour follow the one at
   (x, y), in the direction (dx, dy). */
int ergodicity(int x, int y, int dx, int dy)
{
    int colour = chessboard[x][y], count = 0;
    for (;;) {
        x += dx;
        y += dy;
        if (x < 0 || x >= SIDE || y < 0 || y >= SIDE ||
            chessboard[x][y] != colour)
            return count;
        count++;
    }
}

/* The length of each line through a stone. */
int Crosswise(int x, int y)
{
    return ergodicity(x, y, -1, 0) + 1 +
           ergodicity(x, y, 1, 0);
}

int Lengthways(int x, int y)
{
    return ergodicity(x, y, 0, -1) + 1 +
           ergodicity(x, y, 0, 1);
}

int InclinedUp(int x, int y)
{
    return ergodicity(x, y, -1, 1) + 1 +
           ergodicity(x, y, 1, -1);
}

int InclinedDown(int x, int y)
{
    return ergodicity(x, y, -1, -1) + 1 +
           ergodicity(x, y, 1, 1);
}

/* Five or more in a line wins. */
int isNotWin(int x, int y)
{
    return Crosswise(x, y) < 5 &&
           Lengthways(x, y) < 5 &&
           InclinedUp(x, y) < 5 &&
           InclinedDown(x, y) < 5;
}

/* A point: its lines, its stone and the cursor. */
void DrawPoint(int x, int y)
{
    int px = LEFT + x * SIZE, py = TOP + y * SIZE;
    setfillstyle(SOLID_FILL, BROWN);
    bar(px - 15, py - 15, px + 14, py + 14);
    setcolor(BLACK);
    line(x > 0 ? px - 15 : px, py,
         x < SIDE - 1 ? px + 14 : px, py);
    line(px, y > 0 ? py - 15 : py,
         px, y < SIDE - 1 ? py + 14 : py);
    if (chessboard[x][y] != 0) {
        setfillstyle(SOLID_FILL,
            chessboard[x][y] == 1 ? BLACK : WHITE);
        fillellipse(px, py, 12, 12);
    }
    if (x == CursorX && y == CursorY) {
        setcolor(YELLOW);
        rectangle(px - 14, py - 14, px + 14, py + 14);
    }
}

void DrawMessage(char *text)
{
    setfillstyle(SOLID_FILL, BLACK);
    bar(0, 0, 639, 47);
    setcolor(YELLOW);
    outtextxy(320, 20, text);
}

void Restart(void)
{
    int x, y;
    sparseArr[0][0] = sparseArr[0][1] = SIDE;
    sparseArr[0][2] = CanTakeBack = 0;
    CursorX = CursorY = SIDE / 2;
    for (x = 0; x < SIDE; x++)
        for (y = 0; y < SIDE; y++) {
            chessboard[x][y] = 0;
            DrawPoint(x, y);
        }
}

/* The cursor comes round at the edges. */
void MoveCursor(int dx, int dy)
{
    int x = CursorX, y = CursorY;
    CursorX = (x + dx + SIDE) % SIDE;
    CursorY = (y + dy + SIDE) % SIDE;
    DrawPoint(x, y);
    DrawPoint(CursorX, CursorY);
}

/* Black is first. A taken point is refused. */
void Place(int x, int y)
{
    int count = sparseArr[0][2];
    if (chessboard[x][y] != 0)
        return;
    chessboard[x][y] = count % 2 + 1;
    sparseArr[count + 1][0] = x;
    sparseArr[count + 1][1] = y;
    sparseArr[count + 1][2] = chessboard[x][y];
    sparseArr[0][2]++;
    CanTakeBack = 1;
    DrawPoint(x, y);
}

/* The last move, but not two in a row. */
void TakeBack(void)
{
    int *last = sparseArr[sparseArr[0][2]];
    if (!CanTakeBack)
        return;
    chessboard[last[0]][last[1]] = 0;
    sparseArr[0][2]--;
    CanTakeBack = 0;
    DrawPoint(last[0], last[1]);
}

/* Says whose turn it is, or how the game ended,
   and returns 1 if it goes on. */
int ShowTurn(void)
{
    int count = sparseArr[0][2];
    int *last = sparseArr[count];
    if (count > 0 && !isNotWin(last[0], last[1])) {
        DrawMessage(last[2] == 1
            ? "Black wins! G plays again"
            : "White wins! G plays again");
        return 0;
    }
    if (count == SIDE * SIDE) {
        DrawMessage("A draw. G plays again");
        return 0;
    }
    DrawMessage(count % 2 == 0
        ? "Black to play" : "White to play");
    return 1;
}

int main(void)
{
    int driver = VGA, mode = VGAHI, key, playing;
    initgraph(&driver, &mode, "");
    settextjustify(CENTER_TEXT, TOP_TEXT);
    outtextxy(320, 460, "Arrows move  Space places  "
        "U takes back  G restarts  Esc ends");
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    Restart();
    do {
        playing = ShowTurn();
        key = bioskey(0);
        if (tolower(key & 0xff) == 'g')
            Restart();
        else if (playing && tolower(key & 0xff) == 'u')
            TakeBack();
        else if (playing)
            switch (key) {
            case VK_LEFT:  MoveCursor(-1, 0); break;
            case VK_RIGHT: MoveCursor(1, 0);  break;
            case VK_UP:    MoveCursor(0, -1); break;
            case VK_DOWN:  MoveCursor(0, 1);  break;
            case VK_SPACE:
            case VK_ENTER: Place(CursorX, CursorY);
            }
    } while (key != VK_ESC);
    closegraph();
    return 0;
}
