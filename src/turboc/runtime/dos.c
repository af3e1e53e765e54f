/* dos.h and time.h: waiting, the clocks and the interrupts. */

#define TICKS_A_SECOND (1193182 / 65536.0)
/* A program that looks at a clock more often than this, with no input or delay, is waiting for it. */
#define MOST_LOOKS_AT_CLOCK 16

/* When the program started: in the machine's ticks, and in seconds since 1970. */
static int first_tick;
static time_t start_time;

void tc_delay(int milliseconds)
{
    /* The argument had 16 bits. A handler gets its turn several times a tick. */
    int left = milliseconds & 0xffff, most = has_tick_handler() ? 20 : left;
    for (; left > 0; left -= most) {
        ask("delay", "i", left < most ? left : most);
        after_waiting();
    }
}

void tc_sleep(int seconds)
{
    for (seconds &= 0xffff; seconds > 0; seconds--) tc_delay(1000);
}

void tc_sound(int frequency) {}
void tc_nosound(void) {}

long tc_clock(void)
{
    if (++looks_at_clock > MOST_LOOKS_AT_CLOCK) {
        ask("tick", "");
        after_waiting();
    }
    return reply.ticks - first_tick;
}

long tc_time(void *now)
{
    long seconds = start_time + (long)(tc_clock() / TICKS_A_SECOND);
    if (now) *(long *)usable(now) = seconds;
    return seconds;
}

static struct tm local_time(int *hundredths)
{
    long elapsed = tc_clock() * 100 / TICKS_A_SECOND;
    time_t now = start_time + elapsed / 100;
    *hundredths = elapsed % 100;
    return *localtime(&now);
}

long tc_biostime(int command, long ticks)
{
    static long adjustment;
    struct tm start = *localtime(&start_time);
    long now = tc_clock() + (start.tm_hour * 3600 + start.tm_min * 60 + start.tm_sec) * TICKS_A_SECOND;
    if (command == 1) adjustment = ticks - now;
    return now + adjustment;
}

void tc_gettime(void *time)
{
    int hundredths;
    struct tm now = local_time(&hundredths);
    memcpy(usable(time), (char[]){now.tm_min, now.tm_hour, hundredths, now.tm_sec}, 4);
}

void tc__dos_gettime(void *time)
{
    int hundredths;
    struct tm now = local_time(&hundredths);
    memcpy(usable(time), (char[]){now.tm_hour, now.tm_min, now.tm_sec, hundredths}, 4);
}

void tc_getdate(void *date)
{
    struct tm now = local_time(&(int){0});
    struct { int year; char day, month; } today = {1900 + now.tm_year, now.tm_mday, now.tm_mon + 1};
    memcpy(usable(date), &today, sizeof today);
}

void tc__dos_getdate(void *date)
{
    struct tm now = local_time(&(int){0});
    struct { char day, month; int year; char weekday; } today = {
        now.tm_mday, now.tm_mon + 1, 1900 + now.tm_year, now.tm_wday,
    };
    memcpy(usable(date), &today, sizeof today);
}

void tc_disable(void) { interrupts_disabled = 1; }
void tc_enable(void) { interrupts_disabled = 0; }
void tc_ctrlbrk(void *handler) {}
void *tc_getvect(int number) { return vectors[number & 0xff]; }

void tc_setvect(int number, void *handler)
{
    if (number == 9 && handler != do_nothing) tc_lacking("setvect for the keyboard's interrupt 9");
    vectors[number & 0xff] = handler ? handler : do_nothing;
}

void tc_outportb(int port, int value)
{
    char call[40];
    /* A handler on interrupt 8 tells the interrupt controller that it has finished. */
    if (port == 0x20) return;
    sprintf(call, "outportb for port 0x%x", port);
    tc_lacking(call);
}

/* Each of these carries out an interrupt's function, and returns 0 if it does not know it. */

static int video_interrupt(union REGS *r)
{
    switch (r->h.ah) {
    case 0x00:
        if (r->h.al <= 3) tc_closegraph();
        else if (r->h.al == 0x12) tc_setgraphmode(VGAHI);
        else fail("int86 asks for video mode 0x%x, which vgahi does not have", r->h.al);
        return 1;
    case 0x01: return 1;
    case 0x02: tc_gotoxy(r->h.dl + 1, r->h.dh + 1); return 1;
    case 0x03: r->h.dl = tc_wherex() - 1, r->h.dh = tc_wherey() - 1; return 1;
    case 0x0c: tc_putpixel(r->x.cx, r->x.dx, r->h.al); return 1;
    case 0x0d: r->h.al = tc_getpixel(r->x.cx, r->x.dx); return 1;
    case 0x0e: tc_putchar(r->h.al); return 1;
    }
    return 0;
}

static int keyboard_interrupt(union REGS *r)
{
    enum { ZERO_FLAG = 0x40 };
    if ((r->h.ah & 0xf) > 2) return 0;
    r->x.ax = tc_bioskey(r->h.ah);
    r->x.flags = r->x.ax ? 0 : ZERO_FLAG;
    return 1;
}

static int clock_interrupt(union REGS *r)
{
    long ticks = tc_biostime(0, 0);
    r->x.cx = ticks >> 16;
    r->x.dx = ticks;
    return r->h.ah == 0;
}

static int dos_interrupt(union REGS *r)
{
    char time[4];
    switch (r->h.ah) {
    case 0x01: r->h.al = tc_getche(); return 1;
    case 0x02: tc_putchar(r->h.dl); return 1;
    case 0x07: case 0x08: r->h.al = tc_getch(); return 1;
    case 0x0b: r->h.al = tc_kbhit() ? 0xff : 0; return 1;
    case 0x2c:
        tc__dos_gettime(time);
        r->h.ch = time[0], r->h.cl = time[1], r->h.dh = time[2], r->h.dl = time[3];
        return 1;
    }
    return 0;
}

static int mouse_interrupt(union REGS *r)
{
    int function = r->x.ax;
    if (function == 12 && r->x.cx) tc_lacking("function 12 of the mouse driver, for a handler of its own");
    r->x.ax = ask("mouse", "iiii", function, (short)r->x.bx, (short)r->x.cx, (short)r->x.dx);
    r->x.bx = reply.values[1];
    r->x.cx = reply.values[2];
    r->x.dx = reply.values[3];
    if (reply.values[4]) after_waiting();
    return 1;
}

int tc_int86(int number, const void *in, void *out)
{
    union REGS r = *(union REGS *)usable(in);
    char call[60];
    sprintf(call, "function 0x%x of interrupt 0x%x (int86)", r.h.ah, number);
    r.x.cflag = 0;
    if (!(number == 0x10 ? video_interrupt(&r) : number == 0x16 ? keyboard_interrupt(&r) :
          number == 0x1a ? clock_interrupt(&r) : number == 0x21 ? dos_interrupt(&r) :
          number == 0x33 && mouse_interrupt(&r)))
        tc_lacking(call);
    *(union REGS *)usable(out) = r;
    return (short)r.x.ax;
}

union REGS tc_registers;
struct SREGS tc_segments;

int tc_int86x(int number, const void *in, void *out, void *segments) { return tc_int86(number, in, out); }
int tc_intdos(const void *in, void *out) { return tc_int86(0x21, in, out); }
void tc_geninterrupt(int number) { tc_int86(number, &tc_registers, &tc_registers); }
void tc_segread(void *segments) { *(struct SREGS *)usable(segments) = tc_segments; }

void tc_intr(int number, void *registers)
{
    struct REGPACK *pack = registers;
    union REGS r = {{pack->r_ax, pack->r_bx, pack->r_cx, pack->r_dx}};
    tc_int86(number, &r, &r);
    pack->r_ax = r.x.ax, pack->r_bx = r.x.bx, pack->r_cx = r.x.cx, pack->r_dx = r.x.dx;
    pack->r_flags = r.x.flags;
}
