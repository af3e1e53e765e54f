/* A wall clock in Turbo C 2.0. Try it with: vgahi run examples/clock.c */

#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <math.h>
#include <stdio.h>

#define X 320
#define Y 216
#define FACE WHITE

unsigned ticks;
void interrupt (*old_handler)(void);

void interrupt count_tick(void)
{
    ticks++;
    (*old_handler)();
}

/* A point on the dial, so many minutes round and so far from the middle. */
void dial(double minutes, int distance, int *point)
{
    point[0] = X + floor(distance * sin(minutes * M_PI / 30) + 0.5);
    point[1] = Y - floor(distance * cos(minutes * M_PI / 30) + 0.5);
}

void paint_with(int color)
{
    setcolor(color);
    setfillstyle(SOLID_FILL, color);
}

void disc(int x, int y, int radius, int color)
{
    paint_with(color);
    fillellipse(x, y, radius, radius);
}

void draw_case(void)
{
    int minute, at[2];
    char hour[3];

    setfillstyle(CLOSE_DOT_FILL, LIGHTBLUE);
    bar(0, 0, 639, 479);
    setbkcolor(BLUE);
    disc(X + 10, Y + 10, 196, DARKGRAY);
    disc(X, Y, 196, BROWN);
    disc(X, Y, 182, YELLOW);
    disc(X, Y, 178, FACE);
    settextjustify(CENTER_TEXT, CENTER_TEXT);
    settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4);
    for (minute = 1; minute <= 60; minute++) {
        dial(minute, 168, at);
        disc(at[0], at[1], minute % 5 ? 1 : 4, DARKGRAY);
        if (minute % 5 == 0) {
            dial(minute, 140, at);
            sprintf(hour, "%d", minute / 5);
            setcolor(BLUE);
            outtextxy(at[0], at[1], hour);
        }
    }
    setcolor(YELLOW);
    outtextxy(X, 446, "Turbo C 2.0");
}

void draw_hand(double minutes, int length, int width, int color)
{
    int corners[8];

    dial(minutes, length, corners);
    dial(minutes + 15, width, corners + 2);
    dial(minutes + 30, 22, corners + 4);
    dial(minutes + 45, width, corners + 6);
    paint_with(color);
    fillpoly(4, corners);
}

void draw_hands(void)
{
    struct time now;

    gettime(&now);
    disc(X, Y, 116, FACE);
    draw_hand(now.ti_hour * 5 + now.ti_min / 12.0, 76, 9, DARKGRAY);
    draw_hand(now.ti_min + now.ti_sec / 60.0, 112, 7, DARKGRAY);
    draw_hand(now.ti_sec, 114, 2, RED);
    disc(X, Y, 5, RED);
}

void main()
{
    int driver = DETECT, mode;

    initgraph(&driver, &mode, "C:\\TC\\BGI");
    draw_case();
    draw_hands();
    old_handler = getvect(0x1c);
    setvect(0x1c, count_tick);
    while (!kbhit()) {
        if (ticks >= 3) {
            ticks = 0;
            draw_hands();
        }
    }
    setvect(0x1c, old_handler);
    closegraph();
}
