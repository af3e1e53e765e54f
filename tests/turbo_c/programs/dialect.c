/* What Turbo C accepted and today's compilers refuse, or take to mean something else. */

#include <ASSERT.H>
#include "Graphics.h"
#include <c:\tc\include\stdlib.h>
#include <sys\stat.h>
#include <dos.h>;
#pragma warn -par
/* #include <nowhere.h> */

#define NULL 0
#define left 75

/* Names that later C, or the system's library, has taken. */
enum bool { false, true };
int y1, j0, index, link, pipe, select, unix, restrict, typeof;
char read[4];
int round(double x) { return 7; }
void write(int *to) { *to = 5; }

/* Implicit int, and definitions in the old style. */
counter;
static twice(n) { return 2 * n; }
sum(a, b, c) int a; char b; float c; { register i = a; return i + b + c; }
first_letter(text) { return *(char *)text; }
mixed(int x, y, int z) { return x + y + z; }

/* Prototypes that fit neither the library nor the definitions. */
char *malloc();
double sqrt(), pow();
int strlen(char far *);
void interrupt (*getvect(int))();
void vague();
int named(x, y);
void corner(int [][]);
int other_sign(unsigned char *);
extern unsigned _stklen = 20000;

typedef enum { NORTH, EAST, } heading;
void interrupt far (*old_handler)(...);
void interrupt far handler(...) { counter++; }
long float near cdecl half(long float x) { return x / 2; }
no_value(int x) { if (x) return; return 3; }
void some_value(void) { return 0; }

void functions(void)
{
    char local[] = "stack", *heap = malloc(200000L);
    int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
    assert(twice(4) == 8 && sum(1, 2, 3.0) == 6 && mixed(1, 2, 3) == 6 && named(3, 4) == 12);
    assert(half(5.0) == 2.5 && sqrt(16) == 4 && pow(2, 3) == 8 && no_value(0) == 3);
    later('a', 1.5);
    assert(counter == 'a' + 3);
    vague(2.5);
    assert(counter == 5);
    corner(grid);
    assert(counter == 6 && other_sign("x") == 'x' && is_odd(3) == true && hidden() == 9);
#ifdef __linux__
    strcpy(heap, "heap");
    assert(first_letter("literal") == 'l' && first_letter(local) == 's' && first_letter(heap) == 'h');
#endif
}

void later(char c, float f) { counter = c + 2 * f; }
void vague(float f) { counter = 2 * f; }
int named(int x, int y) { return x * y; }
void corner(int grid[][3]) { counter = grid[1][2]; }
int other_sign(char *text) { return *text; }
enum bool is_odd(int n) { return n % 2; }
static unsigned hidden() { return 9; }

void names(void)
{
    int random, max, line = 4;
    struct time time;
    srand(1);
    random = random(100);
    max = max(random, 50);
    write(&y1);
    assert(random == 46 && max == 50 && line == 4 && y1 == 5 && round(1.0) == 7);
    gettime(&time);
    assert(time.ti_hour < 24 && random() == 130);
}

void sixteen_bits(void)
{
    heading turn = NORTH;
    int minus_one = -1;
    char high = 200;
    turn--;
    assert(turn < 0 && minus_one == 0xffff && !(minus_one != 0xFFFF) && high < 0);
    assert(RAND_MAX == 32767);
}

void literals(void)
{
    int reached = 0;
    assert(!strcmp("C:\Users\egavga\xyz", "C:Usersegavgaxyz"));
    assert(!strcmp("\x41\x042\1034\x41bc", "ABC4Abc") && '\333' == '█');
    // a roof: /\
    reached = 1;
    assert(reached);
}

void statements(void)
{
    register int n = '';
    write(&n), n -= 5;
    for (int i = 0; i < 3; i++) n++;
    do n++; while (n < 5);
again:
    if (++n < 8) goto again; else n *= 2;
    switch (n) {
    case 16: int more = 1; n += more;
    default:
    }
    for (;;) break;
    assert(n == 17);
    goto end;
end:
}

void main()
{
    functions();
    names();
    sixteen_bits();
    literals();
    statements();
    /* Without their headers, these took any arguments. */
    clrscr(0);
    gotoxy();
    if (counter) return 7;
}
