/* 2048, for Turbo C 2.0. The original is not in
   C: it is a C++ tutorial for Windows' MFC. This
   has its names and its rules, and none of its
   code. The odds and the score, which it lacks,
   are those of Gabriele Cirulli's game. */

#include <bios.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { VK_LEFT = 0x4b00, VK_RIGHT = 0x4d00,
       VK_DOWN = 0x5000, VK_UP    = 0x4800,
       VK_ESC  = 0x011b };
enum { SIZE = 96, LEFT = 128, TOP = 56 };

/* An int has 16 bits: too few for a good game. */
long m_nArray[4][4], score;

/* Puts a tile on an empty cell: a 2 nine times
   in ten. The name is spelt as in the original. */
void RandonNum(void)
{
    int row, col;
    do {
        row = random(4);
        col = random(4);
    } while (m_nArray[row][col] != 0);
    m_nArray[row][col] = random(10) < 9 ? 2 : 4;
}

void Reset(void)
{
    int row, col;
    for (row = 0; row < 4; row++)
        for (col = 0; col < 4; col++)
            m_nArray[row][col] = 0;
    score = 0;
    RandonNum();
    RandonNum();
}

/* Gathers a line's tiles at its start, joins equal
   neighbours once each, and pads it with zeros. */
void Add(long list[4])
{
    int from, to = 0;
    long tile, joinable = 0;
    for (from = 0; from < 4; from++) {
        tile = list[from];
        list[from] = 0;
        if (tile != 0 && tile == joinable) {
            list[to - 1] = 2 * tile;
            score += 2 * tile;
            joinable = 0;
        } else if (tile != 0) {
            list[to++] = joinable = tile;
        }
    }
}

/* Reverses a line. So spelt in the original. */
void ReservedLst(long list[4])
{
    long first = list[0], second = list[1];
    list[0] = list[3];
    list[1] = list[2];
    list[2] = second;
    list[3] = first;
}

long *Cell(int upright, int lane, int i)
{
    return upright ? &m_nArray[i][lane]
                   : &m_nArray[lane][i];
}

/* A tile appears only if the board has changed. */
void Slide(int upright, int reversed)
{
    int lane, i, changed = 0;
    long list[4];
    for (lane = 0; lane < 4; lane++) {
        for (i = 0; i < 4; i++)
            list[i] = *Cell(upright, lane, i);
        if (reversed)
            ReservedLst(list);
        Add(list);
        if (reversed)
            ReservedLst(list);
        for (i = 0; i < 4; i++) {
            long *cell = Cell(upright, lane, i);
            changed |= *cell != list[i];
            *cell = list[i];
        }
    }
    if (changed)
        RandonNum();
}

void Up(void)    { Slide(1, 0); }
void Down(void)  { Slide(1, 1); }
void Left(void)  { Slide(0, 0); }
void Right(void) { Slide(0, 1); }

/* No cell is empty, and no neighbours are equal. */
int CalcEnd(void)
{
    int row, col;
    long tile;
    for (row = 0; row < 4; row++)
        for (col = 0; col < 4; col++) {
            tile = m_nArray[row][col];
            if (tile == 0 ||
                (row < 3 &&
                 tile == m_nArray[row + 1][col]) ||
                (col < 3 &&
                 tile == m_nArray[row][col + 1]))
                return 0;
        }
    return 1;
}

/* Each power of two takes the next colour. */
void DrawTile(long tile, int x, int y)
{
    int power = 0;
    char text[12];
    while (tile >> power > 1)
        power++;
    setfillstyle(SOLID_FILL,
        tile == 0 ? DARKGRAY : (power - 1) % 14 + 1);
    bar(x + 3, y + 3, x + SIZE - 4, y + SIZE - 4);
    if (tile != 0) {
        sprintf(text, "%ld", tile);
        setcolor(power == 7 || power > 9
                 ? BLACK : WHITE);
        outtextxy(x + SIZE / 2, y + 40, text);
    }
}

void DrawMessage(char *text)
{
    setfillstyle(SOLID_FILL, BLACK);
    bar(0, 0, 639, TOP - 1);
    setcolor(YELLOW);
    outtextxy(320, 24, text);
}

void DrawBoard(void)
{
    int row, col;
    char text[40];
    for (row = 0; row < 4; row++)
        for (col = 0; col < 4; col++)
            DrawTile(m_nArray[row][col],
                LEFT + col * SIZE, TOP + row * SIZE);
    sprintf(text, "Score: %ld", score);
    DrawMessage(text);
}

int main(void)
{
    int driver = VGA, mode = VGAHI, key;
    initgraph(&driver, &mode, "");
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    settextjustify(CENTER_TEXT, TOP_TEXT);
    outtextxy(320, 452, "Arrows slide  Esc ends");
    randomize();
    Reset();
    do {
        DrawBoard();
        if (CalcEnd())
            DrawMessage("No move is left. Press a key");
        key = bioskey(0);
        if (CalcEnd())
            Reset();
        else
            switch (key) {
            case VK_UP:    Up();    break;
            case VK_DOWN:  Down();  break;
            case VK_LEFT:  Left();  break;
            case VK_RIGHT: Right(); break;
            }
    } while (key != VK_ESC);
    closegraph();
    return 0;
}
