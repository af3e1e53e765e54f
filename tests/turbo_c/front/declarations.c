/* Declarators, initialisers and layout. Real Turbo C 2.01 passes every assertion here. */

#include <assert.h>
#include <stddef.h>
#include <string.h>

struct point { int x, y; };
struct shape { char name[4]; struct point corners[2]; union { long whole; char bytes[4]; } tag; };
struct shape shapes[] = { "box", 1, 2, 3, 4, 0x01020304L, { "dot", { { 5 } } }, "bar" };
int grid[2][3] = { { 1 }, 4, 5, 6 }, *middle = &grid[1][1], *after = grid[0] + 3;
char exact[3] = "abc", braced[] = { "abc" }, *words[] = { "one", "two" };

struct packed { char c; unsigned low:3; char d; };
struct crossing { unsigned a:9, b:16, c:3; };
struct parted { unsigned a:4; int :0; int b:4; };

typedef int row[3], (*operation)(int, int);
int add(int x, int y) { return x + y; }
int subtract(int x, int y) { return x - y; }
operation operations[] = { add, &subtract };
int (*choose(int which))(int, int) { return operations[which]; }
int last(row *rows) { return rows[1][2]; }

void initialisers(void)
{
    struct shape local = { "ab" };
    assert(sizeof shapes == 3 * 16 && shapes[0].corners[1].y == 4 && shapes[0].tag.bytes[3] == 1);
    assert(shapes[1].corners[0].x == 5 && !shapes[1].corners[1].x && !strcmp(shapes[2].name, "bar"));
    assert(grid[0][1] == 0 && *middle == 5 && *after == 4 && last(grid) == 6);
    assert(sizeof exact == 3 && sizeof braced == 4 && words[1][2] == 'o');
    assert(local.name[1] == 'b' && !local.tag.whole);
    local.tag.whole = 9;
}

void bit_fields(void)
{
    static struct crossing crossing;
    struct parted parted;
    assert(sizeof(struct packed) == 3 && sizeof crossing == 5 && sizeof parted == 2);
    crossing.b--;
    assert(!memcmp(&crossing, "\0\0\377\377\0", 5));
    parted.a = parted.b = 7;
    parted.b++;
    parted.a += 10;
    assert(parted.a == 1 && parted.b == -8 && !(parted.a - 2 < 0));
}

void types(void)
{
    float single = 1.1;
    char far *screen, near_by;
    void *next = grid;
    assert(sizeof(single * single) == 8 && sizeof screen == 4 && sizeof near_by == 1);
    assert(sizeof(screen - screen) == 4 && sizeof &*screen == 4);
    assert(sizeof 40000 == 4 && sizeof 0xffff == 2 && sizeof -32768 == 4 && 4000000000 > 0);
    assert((int)&((struct shape *)0)->tag == 12);
    assert(*((int *)next)++ == 1 && next == &grid[0][1]);
    assert(choose(1)(5, 3) == 2 && (**choose(0))(5, 3) == 8);
}

main()
{
    initialisers();
    initialisers();
    bit_fields();
    types();
    return 0;
}
