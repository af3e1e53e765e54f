/* A flight down a tunnel, with a tune. Try it with: vgahi run examples/tunnel.c

   The picture is drawn once, in mode 13h, and all that moves is the palette. The timer's interrupt
   plays the tune through the speaker's ports. */

#include <conio.h>
#include <dos.h>
#include <math.h>

#define RING 64 /* A wall has so many colours, from one ring to the next. */
#define TITLE (2 * RING + 1)

unsigned char far *screen = (unsigned char far *)0xA0000000L;
unsigned char far *rom_font = (unsigned char far *)0xF000FA6EL;

/* Grieg's "In the Hall of the Mountain King", in hertz. A 0 lets the last note ring on. */
int tune[] = {
    247, 277, 294, 330, 370, 294, 370, 0, 349, 277, 349, 0, 330, 262, 330, 0,
    247, 277, 294, 330, 370, 294, 370, 494, 440, 370, 294, 370, 440, 0, 0, 0,
};
void interrupt (*old_handler)(void);

void play(unsigned hertz)
{
    unsigned divisor = 1193182L / hertz;
    outportb(0x43, 0xB6);
    outportb(0x42, divisor & 0xFF);
    outportb(0x42, divisor >> 8);
    outportb(0x61, inportb(0x61) | 3);
}

void interrupt on_tick(void)
{
    static unsigned ticks;
    int hertz = tune[ticks / 4 % 32];
    if (ticks++ % 4 == 0 && hertz) play(hertz);
    (*old_handler)();
}

void set_mode(int mode)
{
    union REGS r;
    r.x.ax = mode;
    int86(0x10, &r, &r);
}

/* A pixel's colour is its depth in the tunnel. Every other stripe has a second set of colours. */
void draw_tunnel(void)
{
    int x, y, stripe;
    double dx, dy, depth;
    for (y = 0; y < 200; y++)
        for (x = 0; x < 320; x++) {
            dx = x - 159.5, dy = (y - 99.5) * 1.2;
            depth = 12000 / sqrt(dx * dx + dy * dy);
            stripe = (atan2(dy, dx) / M_PI + 1) * 6 + depth / 150;
            screen[320U * y + x] = depth > 700 ? 0 : 1 + (int)depth % RING + stripe % 2 * RING;
        }
}

void draw_title(int left, int top, char *text, int color)
{
    int x, y;
    for (; *text; text++, left += 16)
        for (y = 0; y < 16; y++)
            for (x = 0; x < 16; x++)
                if (rom_font[8 * *text + y / 2] & 0x80 >> x / 2)
                    screen[320U * (top + y) + left + x] = color;
}

void set_color(int color, int red, int green, int blue)
{
    outportb(0x3C8, color);
    outportb(0x3C9, red);
    outportb(0x3C9, green);
    outportb(0x3C9, blue);
}

void turn_palette(unsigned frame)
{
    int depth, light;
    for (depth = 0; depth < RING; depth++) {
        light = (depth + frame) % RING;
        set_color(1 + depth, light, light * light / 90, 8);
        set_color(1 + RING + depth, 4, (RING - 1 - light) / 2, RING - 1 - light);
    }
}

int main(void)
{
    unsigned frame = 0;
    set_mode(0x13);
    turn_palette(0);
    set_color(TITLE, 63, 63, 63);
    draw_tunnel();
    draw_title(57, 175, "PRESS ANY KEY", 0);
    draw_title(56, 174, "PRESS ANY KEY", TITLE);
    old_handler = getvect(0x1C);
    setvect(0x1C, on_tick);
    while (!kbhit()) {
        while (inportb(0x3DA) & 8) ;
        while (!(inportb(0x3DA) & 8)) ;
        turn_palette(frame++);
    }
    getch();
    setvect(0x1C, old_handler);
    nosound();
    set_mode(3);
    return 0;
}
