/* The library's answers. */

#include <assert.h>
#include <conio.h>
#include <ctype.h>
#include <dir.h>
#include <dos.h>
#include <fcntl.h>
#include <graphics.h>
#include <math.h>
#include <mem.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <values.h>

char text[100];
#define IS(expected) assert(!strcmp(text, expected))

void say(char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsprintf(text, format, arguments);
    va_end(arguments);
}

int ascending(int *a, int *b) { return *a - *b; }

void formats(void)
{
    say("%5d|%-4s|%c|%05.1f|%*d|%%", -12, "ab", 'z', 2.25 + 1, 3, 7), IS("  -12|ab  |z|003.2|  7|%");
    say("%x %u %lx %ld %ld", -2, -1, -2L, -3L, 100000L), IS("fffe 65535 fffffffe -3 100000");
    say("%#x %Fs %Lg 100%", 0x4b00, (char far *)"far", (long double)0.5), IS("0x4b00 far 0.5 100%");
    sprintf(text, "<%s>", strcpy(text, "self")), IS("<self>");
    itoa(-1, text, 16), IS("ffff");
    itoa(-25, text, 10), IS("-25");
    ltoa(5L, text, 2), IS("101");
    gcvt(1.5, 4, text), IS("1.5");
    strrev(strupr(strcpy(text, "abc"))), IS("CBA");
}

void standard(void)
{
    static jmp_buf place;
    int numbers[3] = {3, 1, 2};
    assert(rand() == 346 && rand() == 130);
    srand(0x10000L + 42);
    assert(random(640) == 14544 % 640);
    qsort(numbers, 3, sizeof(int), ascending);
    assert(numbers[0] == 1 && numbers[2] == 3 && div(7, 2).rem == 1 && abs(-2.7) == 2);
    assert(!isalpha(0x1e61) && isdigit('4') && toupper('q') == 'Q' && !strcmpi("Ab", "aB"));
    assert(pow10(3) == 1000 && fabs(sin(M_PI)) < 1e-9 && MAXINT == 32767);
    assert(signal(SIGINT, SIG_IGN) != SIG_ERR && system("del *.*") == -1);
    if (!setjmp(place)) longjmp(place, 1);
}

void console(void)
{
    struct text_info info;
    union REGS r;
    char cells[8];
    window(11, 5, 30, 10);
    textattr(YELLOW + 16 * BLUE);
    cprintf("Hi\r\n%d", 42);
    assert(wherex() == 3 && wherey() == 2);
    gettextinfo(&info);
    assert(info.winleft == 11 && info.winbottom == 10 && info.attribute == 0x1e && info.screenheight == 25);
    movetext(11, 5, 12, 6, 1, 1);
    gettext(1, 1, 2, 2, cells);
    assert(!memcmp(cells, "H\x1ei\x1e" "4\x1e" "2\x1e", 8));

    textmode(C80);
    r.h.ah = 2, r.h.dh = 3, r.h.dl = 4;
    int86(0x10, &r, &r);
    r.h.ah = 9, r.h.al = '*', r.h.bl = 0x4f, r.x.cx = 2;
    int86(0x10, &r, &r);
    gettext(5, 4, 7, 4, cells);
    assert(!memcmp(cells, "*\x4f*\x4f \7", 6));
    _AH = 0xf;
    geninterrupt(0x10);
    assert(_AL == 3);
}

void graphics(void)
{
    int driver = DETECT, mode;
    struct viewporttype view;
    struct textsettingstype style;
    struct arccoordstype ends;
    struct palettetype palette;
    assert(registerbgidriver(EGAVGA_driver) >= 0);
    initgraph(&driver, &mode, "C:\\TC\\BGI");
    assert(graphresult() == grOk && driver == VGA && mode == VGAHI && getmaxy() == 479);
    setviewport(10, 20, 110, 220, 1);
    getviewsettings(&view);
    assert(view.top == 20 && view.right == 110 && view.clip);
    arc(50, 50, 0, 90, 10);
    getarccoords(&ends);
    assert(ends.xstart == 60 && ends.yend == 40);
    assert(textwidth("abc") == 24 && imagesize(0, 0, 15, 15) == 134);
    settextstyle(GOTHIC_FONT, VERT_DIR, 4);
    gettextsettings(&style);
    assert(style.font == GOTHIC_FONT && style.direction == VERT_DIR && style.charsize == 4);
    getpalette(&palette);
    palette.colors[1] = EGA_YELLOW;
    setallpalette(&palette);
    getpalette(&palette);
    assert(palette.size == 16 && palette.colors[1] == EGA_YELLOW);
    setfillstyle(99, RED);
    assert(graphresult() == grError && !strcmp(grapherrormsg(grOk), "No error"));
}

int main(int argc, char *argv[])
{
    formats();
    standard();
    console();
    graphics();
    return argc == 2 ? atoi(argv[1]) : 100;
}
