#include <colors.h>

enum graphics_errors {
    grOk = 0, grNoInitGraph = -1, grNotDetected = -2, grFileNotFound = -3, grInvalidDriver = -4,
    grNoLoadMem = -5, grNoScanMem = -6, grNoFloodMem = -7, grFontNotFound = -8, grNoFontMem = -9,
    grInvalidMode = -10, grError = -11, grIOerror = -12, grInvalidFont = -13,
    grInvalidFontNum = -14, grInvalidDeviceNum = -15, grInvalidVersion = -18
};
enum graphics_drivers {
    CURRENT_DRIVER = -1,
    DETECT, CGA, MCGA, EGA, EGA64, EGAMONO, IBM8514, HERCMONO, ATT400, VGA, PC3270
};
enum graphics_modes {
    CGAC0 = 0, CGAC1, CGAC2, CGAC3, CGAHI,
    MCGAC0 = 0, MCGAC1, MCGAC2, MCGAC3, MCGAMED, MCGAHI,
    EGALO = 0, EGAHI, EGA64LO = 0, EGA64HI, EGAMONOHI = 3, HERCMONOHI = 0,
    ATT400C0 = 0, ATT400C1, ATT400C2, ATT400C3, ATT400MED, ATT400HI,
    VGALO = 0, VGAMED, VGAHI, PC3270HI = 0, IBM8514LO = 0, IBM8514HI
};
enum CGA_COLORS {
    CGA_LIGHTGREEN = 1, CGA_LIGHTRED, CGA_YELLOW, CGA_LIGHTCYAN = 1, CGA_LIGHTMAGENTA, CGA_WHITE,
    CGA_GREEN = 1, CGA_RED, CGA_BROWN, CGA_CYAN = 1, CGA_MAGENTA, CGA_LIGHTGRAY
};
enum EGA_COLORS {
    EGA_BLACK, EGA_BLUE, EGA_GREEN, EGA_CYAN, EGA_RED, EGA_MAGENTA, EGA_BROWN = 20,
    EGA_LIGHTGRAY = 7, EGA_DARKGRAY = 56, EGA_LIGHTBLUE, EGA_LIGHTGREEN, EGA_LIGHTCYAN,
    EGA_LIGHTRED, EGA_LIGHTMAGENTA, EGA_YELLOW, EGA_WHITE
};
enum line_styles { SOLID_LINE, DOTTED_LINE, CENTER_LINE, DASHED_LINE, USERBIT_LINE };
enum line_widths { NORM_WIDTH = 1, THICK_WIDTH = 3 };
enum font_names {
    DEFAULT_FONT, TRIPLEX_FONT, SMALL_FONT, SANS_SERIF_FONT, GOTHIC_FONT,
    SCRIPT_FONT, SIMPLEX_FONT, TRIPLEX_SCR_FONT, COMPLEX_FONT, EUROPEAN_FONT, BOLD_FONT
};
enum fill_patterns {
    EMPTY_FILL, SOLID_FILL, LINE_FILL, LTSLASH_FILL, SLASH_FILL, BKSLASH_FILL, LTBKSLASH_FILL,
    HATCH_FILL, XHATCH_FILL, INTERLEAVE_FILL, WIDE_DOT_FILL, CLOSE_DOT_FILL, USER_FILL
};
enum putimage_ops { COPY_PUT, XOR_PUT, OR_PUT, AND_PUT, NOT_PUT };
enum text_just { LEFT_TEXT, CENTER_TEXT, RIGHT_TEXT, BOTTOM_TEXT = 0, TOP_TEXT = 2 };

#define HORIZ_DIR 0
#define VERT_DIR 1
#define USER_CHAR_SIZE 0
#define MAXCOLORS 15

struct palettetype { unsigned char size; signed char colors[MAXCOLORS + 1]; };
struct linesettingstype { int linestyle; unsigned upattern; int thickness; };
struct textsettingstype { int font, direction, charsize, horiz, vert; };
struct fillsettingstype { int pattern, color; };
struct pointtype { int x, y; };
struct viewporttype { int left, top, right, bottom, clip; };
struct arccoordstype { int x, y, xstart, ystart, xend, yend; };

void arc(int x, int y, int start, int end, int radius);
void bar(int left, int top, int right, int bottom);
void bar3d(int left, int top, int right, int bottom, int depth, int lid);
void circle(int x, int y, int radius);
void cleardevice(void);
void clearviewport(void);
void closegraph(void);
void detectgraph(int *driver, int *mode);
void drawpoly(int count, const int *points);
void ellipse(int x, int y, int start, int end, int xradius, int yradius);
void fillellipse(int x, int y, int xradius, int yradius);
void fillpoly(int count, const int *points);
void floodfill(int x, int y, int border);
void getarccoords(void *coords);
void getaspectratio(int *xasp, int *yasp);
int getbkcolor(void);
int getcolor(void);
struct palettetype *getdefaultpalette(void);
char *getdrivername(void);
void getfillpattern(char *pattern);
void getfillsettings(void *settings);
int getgraphmode(void);
void getimage(int left, int top, int right, int bottom, void *image);
void getlinesettings(void *settings);
int getmaxcolor(void);
int getmaxmode(void);
int getmaxx(void);
int getmaxy(void);
char *getmodename(int mode);
void getmoderange(int driver, int *lowest, int *highest);
void getpalette(void *palette);
int getpalettesize(void);
int getpixel(int x, int y);
void gettextsettings(void *settings);
void getviewsettings(void *settings);
int getx(void);
int gety(void);
void graphdefaults(void);
char *grapherrormsg(int code);
int graphresult(void);
unsigned imagesize(int left, int top, int right, int bottom);
void initgraph(int *driver, int *mode, const char *path);
void line(int x1, int y1, int x2, int y2);
void linerel(int dx, int dy);
void lineto(int x, int y);
void moverel(int dx, int dy);
void moveto(int x, int y);
void outtext(const char *text);
void outtextxy(int x, int y, const char *text);
void pieslice(int x, int y, int start, int end, int radius);
void putimage(int left, int top, const void *image, int mode);
void putpixel(int x, int y, int color);
void rectangle(int left, int top, int right, int bottom);
void restorecrtmode(void);
void sector(int x, int y, int start, int end, int xradius, int yradius);
void setactivepage(int page);
void setallpalette(const void *palette);
void setaspectratio(int xasp, int yasp);
void setbkcolor(int color);
void setcolor(int color);
void setfillpattern(const char *pattern, int color);
void setfillstyle(int style, int color);
unsigned setgraphbufsize(unsigned size);
void setgraphmode(int mode);
void setlinestyle(int style, int pattern, int thickness);
void setpalette(int color, int entry);
void setrgbpalette(int entry, int red, int green, int blue);
void settextjustify(int horiz, int vert);
void settextstyle(int font, int direction, int size);
void setusercharsize(int multx, int divx, int multy, int divy);
void setviewport(int left, int top, int right, int bottom, int clip);
void setvisualpage(int page);
void setwritemode(int mode);
int textheight(const char *text);
int textwidth(const char *text);

/* The driver and the fonts are built in, so the argument, which names an object file's symbol,
   is dropped. */
#define tc_registerbgidriver(driver) 0
#define tc_registerbgifont(font) 0
#define tc_registerfarbgidriver(driver) 0
#define tc_registerfarbgifont(font) 0
