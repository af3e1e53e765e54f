/* The services of the BIOS and DOS, and the text screen. */

#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <stdio.h>

unsigned far *cells = MK_FP(0xb800, 0);
int calls;

void interrupt add(bp, di, si, ds, es, dx, cx, bx, ax) { ax = bx + cx; }
void interrupt count(void) { calls++; }

void calendar(void)
{
    struct date date = {1994, 28, 2};
    struct time time = {59, 23, 0, 30};
    long seconds = dostounix(&date, &time);
    unixtodos(seconds + 45, &date, &time);
    printf("%ld %d %d %d %d\n", seconds, date.da_mon, date.da_day, time.ti_hour, time.ti_sec);
}

void vectors(void)
{
    union REGS r;
    struct SREGS s;
    struct REGPACK pack;
    setvect(0x61, add);
    pack.r_bx = 40, pack.r_cx = 2;
    intr(0x61, &pack);
    r.x.ax = 0x3561;
    intdosx(&r, &r, (segread(&s), &s));
    printf("%d %d\n", pack.r_ax, r.x.bx == FP_OFF(add));
    r.x.ax = 0x2562, r.x.dx = FP_OFF(count), s.ds = FP_SEG(getvect(0x61));
    intdosx(&r, &r, &s);
    geninterrupt(0x62);
    geninterrupt(0x62);
    printf("%d\n", calls);
}

void palette(void)
{
    static char levels[6] = {1, 2, 3, 40, 50, 60};
    char back[6];
    union REGS r;
    struct SREGS s;
    int ax;
    _AX = 0x13;
    geninterrupt(0x10);
    _AH = 0x0f;
    geninterrupt(0x10);
    ax = _AX;
    segread(&s), s.es = s.ds;
    r.x.ax = 0x1012, r.x.bx = 100, r.x.cx = 2, r.x.dx = (unsigned)levels;
    int86x(0x10, &r, &r, &s);
    outportb(0x3c7, 101);
    printf("%x %d", ax, inportb(0x3c9));
    r.x.ax = 0x1017, r.x.bx = 100, r.x.cx = 2, r.x.dx = (unsigned)back;
    int86x(0x10, &r, &r, &s);
    printf(" %d %d\n", back[2], back[5]);
    r.x.ax = 3;
    int86(0x10, &r, &r);
}

void text(void)
{
    struct text_info info;
    int last, length;
    textmode(C80);
    textattr(0x1e);
    clrscr();
    last = cputs("one\r\ntwo\r\nthree");
    length = cprintf("%5d", 4);
    printf("%d %d %d %d\n", last, length, putch('x'), wherex());
    printf("%d ", movetext(1, 1, 3, 2, 11, 1));
    gotoxy(2, 1), clreol(), gotoxy(1, 2), insline(), gotoxy(1, 4), delline();
    printf("%x %x %x %x %x\n", cells[0], cells[1], cells[80], cells[170], cells[240]);
    printf("%d %d\n", gettext(1, 1, 81, 2, &info), movetext(1, 1, 3, 2, 79, 1));
    textmode(C40);
    textmode(LASTMODE);
    gettextinfo(&info);
    printf("%d %d %d\n", info.currmode, info.screenwidth, info.screenheight);
    textmode(C80);
    printf("%d ", ungetch('a'));
    printf("%d ", ungetch('b'));
    printf("%c ", getch());
    printf("%d\n", kbhit());
}

void blocks(void)
{
    unsigned segment;
    printf("%d ", allocmem(10, &segment));
    poke(segment, 158, -2);
    printf("%d %d ", peek(segment + 9, 14), peekb(segment, 159));
    printf("%d ", setblock(segment, 5));
    printf("%d %d\n", freemem(segment), allocmem(0xffff, &segment) != -1);
}

int main(void)
{
    calendar();
    vectors();
    palette();
    text();
    blocks();
    return 0;
}
