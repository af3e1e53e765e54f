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

int directvideo, _wscroll;

char *cgets(char *buffer);
void clreol(void);
void clrscr(void);
int cprintf(const char *format, ...);
int cputs(const char *text);
int cscanf(const char *format, ...);
void delline(void);
int getch(void);
int getche(void);
char *getpass(const char *prompt);
int gettext(int left, int top, int right, int bottom, void *cells);
void gettextinfo(void *info);
void gotoxy(int x, int y);
void highvideo(void);
void insline(void);
int kbhit(void);
void lowvideo(void);
int movetext(int left, int top, int right, int bottom, int x, int y);
void normvideo(void);
int putch(int character);
int puttext(int left, int top, int right, int bottom, const void *cells);
void textattr(int attribute);
void textbackground(int color);
void textcolor(int color);
void textmode(int mode);
int ungetch(int character);
int wherex(void);
int wherey(void);
void window(int left, int top, int right, int bottom);
void _setcursortype(int shape);
