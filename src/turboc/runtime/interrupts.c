/* int86 and its kin: the functions of the BIOS, DOS and the mouse driver. */

/* Each of these carries out an interrupt's function, and returns 0 if it does not know it. */

static void fill_cells(int left, int top, int right, int bottom, char character, char attribute)
{
    char cells[80 * 30][2];
    for (int i = 0; i < 80 * 30; i++) cells[i][0] = character, cells[i][1] = attribute;
    tc_puttext(left, top, right < 80 ? right : 80, bottom, cells);
}

static int video_interrupt(union REGS *r)
{
    enum {
        SET_MODE, SHAPE_CURSOR, MOVE_CURSOR, FIND_CURSOR, SCROLL_UP = 6, SCROLL_DOWN, READ_CELL,
        WRITE_CELLS, WRITE_PIXEL = 0xc, READ_PIXEL, TELETYPE, GET_MODE
    };
    enum { LAST_TEXT_MODE = 3, GRAPHICS_MODE = 0x12 };
    int x = tc_wherex(), y = tc_wherey();
    switch (r->h.ah) {
    case SET_MODE:
        if (r->h.al <= LAST_TEXT_MODE) tc_textmode(r->h.al);
        else if (r->h.al == GRAPHICS_MODE) tc_setgraphmode(VGAHI);
        else fail("int86 asks for video mode 0x%x, which vgahi does not have", r->h.al);
        break;
    case GET_MODE: r->h.al = in_graphics_mode ? GRAPHICS_MODE : LAST_TEXT_MODE, r->h.ah = 80; break;
    case SHAPE_CURSOR: break;
    case MOVE_CURSOR: tc_gotoxy(r->h.dl + 1, r->h.dh + 1); break;
    case FIND_CURSOR: r->h.dl = x - 1, r->h.dh = y - 1; break;
    case SCROLL_UP:
    case SCROLL_DOWN:
        /* Only by 0 lines, which clears the box. */
        if (r->h.al) return 0;
        fill_cells(r->h.cl + 1, r->h.ch + 1, r->h.dl + 1, r->h.dh + 1, ' ', r->h.bh);
        break;
    case READ_CELL: tc_gettext(x, y, x, y, &r->x.ax); break;
    case WRITE_CELLS: fill_cells(x, y, x + r->x.cx - 1, y, r->h.al, r->h.bl); break;
    case WRITE_PIXEL: tc_putpixel(r->x.cx, r->x.dx, r->h.al); break;
    case READ_PIXEL: r->h.al = tc_getpixel(r->x.cx, r->x.dx); break;
    case TELETYPE: tc_putchar(r->h.al); break;
    default: return 0;
    }
    return 1;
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
    enum {
        READ_AND_SHOW = 1, WRITE, READ_RAW = 7, READ, HAS_KEY = 0xb, DATE = 0x2a, TIME = 0x2c,
        EXIT = 0x4c
    };
    int hundredths;
    struct tm now;
    switch (r->h.ah) {
    case READ_AND_SHOW: r->h.al = tc_getche(); break;
    case WRITE: tc_putchar(r->h.dl); break;
    case READ_RAW:
    case READ: r->h.al = tc_getch(); break;
    case HAS_KEY: r->h.al = tc_kbhit() ? 0xff : 0; break;
    case DATE:
        now = local_time(&hundredths);
        r->x.cx = 1900 + now.tm_year, r->h.dh = now.tm_mon + 1, r->h.dl = now.tm_mday;
        r->h.al = now.tm_wday;
        break;
    case TIME:
        now = local_time(&hundredths);
        r->h.ch = now.tm_hour, r->h.cl = now.tm_min, r->h.dh = now.tm_sec, r->h.dl = hundredths;
        break;
    case EXIT: exit(r->h.al);
    default: return 0;
    }
    return 1;
}

/* The driver is in mouse.rs. */
static int mouse_interrupt(union REGS *r)
{
    enum { POSITION = 3, PRESSES = 5, RELEASES, MOTION = 11, SET_HANDLER };
    int function = r->x.ax;
    int polls = function == POSITION || function == PRESSES || function == RELEASES ||
                function == MOTION;
    if (function == SET_HANDLER && r->x.cx) tc_lacking("function 12 of the mouse driver (int86)");
    if (polls) before_polling();
    ask("mouse", "iiiii", polls, function, (short)r->x.bx, (short)r->x.cx, (short)r->x.dx);
    r->x.ax = reply.values[0];
    r->x.bx = reply.values[1];
    r->x.cx = reply.values[2];
    r->x.dx = reply.values[3];
    if (polls) after_polling();
    return 1;
}

int tc_int86(int number, const void *in, void *out)
{
    static int (*const interrupts[256])(union REGS *) = {
        [0x10] = video_interrupt, [0x16] = keyboard_interrupt, [0x1a] = clock_interrupt,
        [0x21] = dos_interrupt, [0x33] = mouse_interrupt,
    };
    union REGS r = *(union REGS *)usable(in);
    number &= 0xff;
    r.x.cflag = 0;
    if (!interrupts[number] || !interrupts[number](&r)) {
        fail("the program called int86 for function 0x%x of interrupt 0x%x, "
             "which vgahi does not have", r.h.ah, number);
    }
    *(union REGS *)usable(out) = r;
    return r.x.ax;
}

union REGS tc_registers;
struct SREGS tc_segments;

int tc_int86x(int number, const void *in, void *out, void *segments)
{
    return tc_int86(number, in, out);
}

int tc_intdos(const void *in, void *out) { return tc_int86(0x21, in, out); }
int tc_intdosx(const void *in, void *out, void *segments) { return tc_intdos(in, out); }
void tc_geninterrupt(int number) { tc_int86(number, &tc_registers, &tc_registers); }
void tc_segread(void *segments) { *(struct SREGS *)usable(segments) = tc_segments; }

void tc_intr(int number, void *registers)
{
    struct REGPACK *pack = usable(registers);
    union REGS r = {{pack->r_ax, pack->r_bx, pack->r_cx, pack->r_dx}};
    tc_int86(number, &r, &r);
    pack->r_ax = r.x.ax, pack->r_bx = r.x.bx, pack->r_cx = r.x.cx, pack->r_dx = r.x.dx;
    pack->r_flags = r.x.flags;
}
