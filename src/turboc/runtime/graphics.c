/* graphics.h. All drawing is the machine's: these only pass the calls on. */

/* Both send the name of the function that they stand in, less its tc_. */
#define DRAW(cost, ...) (spend(cost), tell(__func__ + sizeof "tc", __VA_ARGS__))
#define QUERY(...) (spend(PIXEL), ask(__func__ + sizeof "tc", __VA_ARGS__))

/* Keeps a polygon's message within the wire's limit. */
#define MOST_POINTS 16384

/* The cost of a round shape grows with its radius, up to the screen's. */
static int curve(unsigned radius) { return SHAPE + 40 * (radius < 320 ? radius : 320); }
static int disc(unsigned radius) { return 3 * curve(radius); }

void tc_arc(int x, int y, int s, int e, int r) { DRAW(curve(r), "iiiii", x, y, s, e, r); }
void tc_bar(int l, int t, int r, int b) { DRAW(FILL, "iiii", l, t, r, b); }
void tc_bar3d(int l, int t, int r, int b, int d, int c) { DRAW(FILL, "iiiiii", l, t, r, b, d, c); }
void tc_circle(int x, int y, int r) { DRAW(curve(r), "iii", x, y, r); }
void tc_cleardevice(void) { wipe("cleardevice"); }
void tc_clearviewport(void) { wipe("clearviewport"); }
void tc_fillellipse(int x, int y, int a, int b) { DRAW(disc(a), "iiii", x, y, a, b); }
void tc_floodfill(int x, int y, int border) { DRAW(10 * FILL, "iii", x, y, border); }
void tc_graphdefaults(void) { DRAW(SETTING, ""); }
void tc_line(int x1, int y1, int x2, int y2) { DRAW(SHAPE, "iiii", x1, y1, x2, y2); }
void tc_linerel(int dx, int dy) { DRAW(SHAPE, "ii", dx, dy); }
void tc_lineto(int x, int y) { DRAW(SHAPE, "ii", x, y); }
void tc_moverel(int dx, int dy) { DRAW(SETTING, "ii", dx, dy); }
void tc_moveto(int x, int y) { DRAW(SETTING, "ii", x, y); }
void tc_outtext(const char *text) { DRAW(FILL, "s", text); }
void tc_outtextxy(int x, int y, const char *text) { DRAW(FILL, "iis", x, y, text); }
void tc_pieslice(int x, int y, int s, int e, int r) { DRAW(disc(r), "iiiii", x, y, s, e, r); }
void tc_rectangle(int l, int t, int r, int b) { DRAW(SHAPE, "iiii", l, t, r, b); }
void tc_restorecrtmode(void) { tc_closegraph(); }
void tc_setactivepage(int page) { DRAW(FILL, "i", page); }
void tc_setaspectratio(int xasp, int yasp) { DRAW(SETTING, "ii", xasp, yasp); }
void tc_setbkcolor(int color) { DRAW(SETTING, "i", color); }
void tc_setcolor(int color) { DRAW(SETTING, "i", color); }
void tc_setfillpattern(const char *pattern, int color) { DRAW(SETTING, "bi", 8, pattern, color); }
void tc_setfillstyle(int style, int color) { DRAW(SETTING, "ii", style, color); }
void tc_setlinestyle(int style, int bits, int width) { DRAW(SETTING, "iii", style, bits, width); }
void tc_setpalette(int color, int entry) { DRAW(SETTING, "ii", color, entry); }
void tc_setrgbpalette(int entry, int r, int g, int b) { DRAW(SETTING, "iiii", entry, r, g, b); }
void tc_settextjustify(int horiz, int vert) { DRAW(SETTING, "ii", horiz, vert); }
void tc_setusercharsize(int mx, int dx, int my, int dy) { DRAW(SETTING, "iiii", mx, dx, my, dy); }
void tc_setvisualpage(int page) { DRAW(WHOLE_SCREEN, "i", page); }
void tc_setwritemode(int mode) { DRAW(SETTING, "i", mode); }

void tc_ellipse(int x, int y, int start, int end, int xradius, int yradius)
{
    DRAW(curve(xradius), "iiiiii", x, y, start, end, xradius, yradius);
}

void tc_sector(int x, int y, int start, int end, int xradius, int yradius)
{
    DRAW(disc(xradius), "iiiiii", x, y, start, end, xradius, yradius);
}

int tc_getbkcolor(void) { return QUERY(""); }
int tc_getcolor(void) { return QUERY(""); }
int tc_getx(void) { return QUERY(""); }
int tc_gety(void) { return QUERY(""); }
int tc_graphresult(void) { return QUERY(""); }
unsigned tc_imagesize(int l, int t, int r, int b) { return QUERY("iiii", l, t, r, b); }
int tc_textheight(const char *text) { return QUERY("s", text); }
int tc_textwidth(const char *text) { return QUERY("s", text); }

/* A fill by recursion reads every pixel several times, and each question to the machine is slow. So
   whole rows are fetched, and kept for as long as only putpixel draws. */
static struct { unsigned screen_version; char pixels[640]; } rows[480];
static int has_viewport;

static int is_in_rows(unsigned x, unsigned y) { return !has_viewport && x < 640 && y < 480; }

int tc_getpixel(int x, int y)
{
    if (!is_in_rows(x, y)) return QUERY("ii", x, y);
    spend(PIXEL);
    if (rows[y].screen_version != screen_version) {
        ask("getrow", "i", y);
        reply_as_bytes(rows[y].pixels);
        rows[y].screen_version = screen_version;
    }
    return rows[y].pixels[x];
}

void tc_putpixel(int x, int y, int color)
{
    DRAW(PIXEL, "iii", x, y, color);
    if (is_in_rows(x, y)) {
        rows[y].pixels[x] = color & 15;
        /* The rows are as true as they were. */
        screen_version--;
    }
}

void tc_setviewport(int left, int top, int right, int bottom, int clip)
{
    has_viewport = 1;
    DRAW(SETTING, "iiiii", left, top, right, bottom, clip);
}

/* Fills in a structure whose members are all ints. */
static void reply_as_ints(void *structure)
{
    memcpy(usable(structure), reply.values, reply.length * sizeof(int));
}

void tc_getarccoords(void *coords) { QUERY(""), reply_as_ints(coords); }
void tc_getfillsettings(void *settings) { QUERY(""), reply_as_ints(settings); }
void tc_getlinesettings(void *settings) { QUERY(""), reply_as_ints(settings); }
void tc_gettextsettings(void *settings) { QUERY(""), reply_as_ints(settings); }
void tc_getviewsettings(void *settings) { QUERY(""), reply_as_ints(settings); }
void tc_getfillpattern(char *pattern) { QUERY(""), reply_as_bytes(pattern); }
void tc_getpalette(void *palette) { QUERY(""), reply_as_bytes(palette); }

void tc_getaspectratio(int *xasp, int *yasp)
{
    *xasp = QUERY("");
    *yasp = reply.values[1];
}

struct palettetype *tc_getdefaultpalette(void)
{
    static char palette[17];
    QUERY("");
    return reply_as_bytes(palette);
}

void tc_setallpalette(const void *palette)
{
    const signed char *size_and_colors = palette;
    int entries[16];
    for (int i = 0; i < 16; i++) entries[i] = size_and_colors[1 + i];
    DRAW(SETTING, "a", 16, entries);
}

char *tc_grapherrormsg(int code)
{
    static char message[80];
    QUERY("i", code);
    return reply_as_text(message);
}

static void polygon(const char *name, int count, const int *points)
{
    if (count > MOST_POINTS) count = MOST_POINTS;
    spend(FILL);
    tell(name, "ia", count, count < 0 ? 0 : 2 * count, points);
}

void tc_drawpoly(int count, const int *points) { polygon("drawpoly", count, points); }
void tc_fillpoly(int count, const int *points) { polygon("fillpoly", count, points); }

void tc_settextstyle(int font, int direction, int size)
{
    /* Turbo C++ added fonts 5 to 10. Each is drawn as the nearer of triplex and sans serif. */
    static const char stand_ins[] = {1, 3, 1, 1, 3, 3};
    if (font >= 5 && font <= 10) font = stand_ins[font - 5];
    DRAW(SETTING, "iii", font, direction, size);
}

void tc_getimage(int l, int t, int r, int b, void *image)
{
    QUERY("iiii", l, t, r, b);
    spend(reply.length);
    reply_as_bytes(image);
}

void tc_putimage(int left, int top, const void *image, int mode)
{
    const unsigned char *header = usable(image);
    int width = header[0] + 256 * header[1] + 1, height = header[2] + 256 * header[3] + 1;
    if (width <= 640 && height <= 480) {
        int size = 4 + 4 * ((width + 7) / 8) * height;
        DRAW(SHAPE + size, "iibi", left, top, size, header, mode);
    }
}

/* The modes that fit our screen: those of 640 columns and 16 colours. */
enum { DETECT, CGA, MCGA, EGA, VGA = 9, LAST_DRIVER, VGAHI = 2 };
static const int mode_heights[] = {200, 350, 480};
static const char *const short_mode_notes[] = {
    "vgahi has no mode VGALO or EGALO (640x200), and shows its rows at the top of VGAHI's",
    "vgahi has no mode VGAMED or EGAHI (640x350), and shows its rows at the top of VGAHI's",
};
static int graphics_driver = VGA, graphics_mode = VGAHI, in_graphics_mode;

static int highest_mode(int driver) { return driver == EGA ? 1 : VGAHI; }

static void refuse_mode(int driver, int mode)
{
    static const char *const drivers[] = {
        "", "CGA", "MCGA", "EGA", "EGA64", "EGAMONO", "IBM8514", "HERCMONO", "ATT400", "", "PC3270",
    };
    static const char *const cga_modes[] = {"C0", "C1", "C2", "C3", "HI"};
    int has_name = mode >= 0 && (driver == CGA ? mode <= 4 : driver == MCGA && mode <= 3);
    char name[20];
    if (has_name) sprintf(name, "%s%s", drivers[driver], cga_modes[mode]);
    else sprintf(name, "%d", mode);
    fail("initgraph asks for the %s driver in mode %s, which vgahi does not have: "
         "use DETECT, or VGA and VGAHI", drivers[driver], name);
}

void tc_setgraphmode(int mode)
{
    int highest = highest_mode(graphics_driver);
    graphics_mode = mode >= 0 && mode <= highest ? mode : highest;
    if (graphics_mode != VGAHI) note(short_mode_notes[graphics_mode]);
    in_graphics_mode = 1;
    spend(WHOLE_SCREEN);
    tell("initgraph", "");
}

void tc_closegraph(void)
{
    if (in_graphics_mode) DRAW(WHOLE_SCREEN, "");
    in_graphics_mode = 0;
}

void tc_initgraph(int *driver, int *mode, const char *path)
{
    driver = usable(driver);
    mode = usable(mode);
    /* A number that is no driver's is a variable that was never set. */
    if (*driver <= DETECT || *driver > LAST_DRIVER) tc_detectgraph(driver, mode);
    if (*driver != VGA && *driver != EGA) refuse_mode(*driver, *mode);
    graphics_driver = *driver;
    tc_setgraphmode(*mode);
}

void tc_detectgraph(int *driver, int *mode)
{
    /* In this order, for a program that passes one place for both. */
    *(int *)usable(mode) = VGAHI;
    *(int *)usable(driver) = VGA;
}

void tc_getmoderange(int driver, int *lowest, int *highest)
{
    *lowest = 0;
    *highest = highest_mode(driver == -1 ? graphics_driver : driver);
}

char *tc_getmodename(int mode)
{
    static char names[][14] = {"640 x 200 EGA", "640 x 350 EGA", "640 x 480 VGA"};
    return names[mode >= 0 && mode < VGAHI ? mode : VGAHI];
}

char *tc_getdrivername(void) { return "EGAVGA"; }
int tc_getgraphmode(void) { return graphics_mode; }
int tc_getmaxcolor(void) { return 15; }
int tc_getmaxmode(void) { return highest_mode(graphics_driver); }
int tc_getmaxx(void) { return 639; }
int tc_getmaxy(void) { return mode_heights[graphics_mode] - 1; }
int tc_getpalettesize(void) { return 16; }
unsigned tc_setgraphbufsize(unsigned size) { return 4096; }
