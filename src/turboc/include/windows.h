#include <stdlib.h>
#include <string.h>

#define TRUE 1
#define FALSE 0
#define WINAPI
#define SM_CXSCREEN 0
#define SM_CYSCREEN 1

typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef short SHORT;
typedef long LONG;
typedef void *HANDLE;
typedef struct { int x, y; } POINT;
typedef struct { short X, Y; } COORD;

enum {
    VK_LBUTTON = 0x01, VK_RBUTTON, VK_MBUTTON = 0x04, VK_BACK = 0x08, VK_TAB, VK_RETURN = 0x0d,
    VK_SHIFT = 0x10, VK_CONTROL, VK_MENU, VK_ESCAPE = 0x1b,
    VK_SPACE = 0x20, VK_PRIOR, VK_NEXT, VK_END, VK_HOME, VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN,
    VK_F1 = 0x70, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6, VK_F7, VK_F8, VK_F9, VK_F10
};

#define STD_OUTPUT_HANDLE (-11)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCursorPosition(console, place) __move_cursor((place).X, (place).Y)
