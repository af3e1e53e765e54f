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

/* The drivers and the fonts are built in, so the argument, which names an object file's symbol,
   need not exist. */
#define registerbgidriver(driver) __linked_driver()
#define registerfarbgidriver(driver) __linked_driver()
#define registerbgifont(font) __linked_font(#font)
#define registerfarbgifont(font) __linked_font(#font)

/* WinBGIm's. */
#define NO_CLICK (-1)
#define WM_MOUSEMOVE 0x200
#define WM_LBUTTONDOWN 0x201
#define WM_LBUTTONUP 0x202
#define WM_LBUTTONDBLCLK 0x203
#define WM_RBUTTONDOWN 0x204
#define WM_RBUTTONUP 0x205
#define WM_RBUTTONDBLCLK 0x206
#define WM_MBUTTONDOWN 0x207
#define WM_MBUTTONUP 0x208
#define WM_MBUTTONDBLCLK 0x209
#ifdef __cplusplus
inline void getmouseclick(int kind, int &x, int &y) { __getmouseclick(kind, &x, &y); }
#endif
