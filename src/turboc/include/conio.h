#include <colors.h>

#define BLINK 128
#define _NOCURSOR 0
#define _SOLIDCURSOR 1
#define _NORMALCURSOR 2

enum text_modes { LASTMODE = -1, BW40, C40, BW80, C80, MONO = 7, C4350 = 64 };

struct text_info {
    unsigned char winleft, wintop, winright, winbottom, attribute, normattr;
    unsigned char currmode, screenheight, screenwidth, curx, cury;
};

extern int directvideo, _wscroll;
