/* What later compilers allowed. */

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

struct point { int x, y; };
struct value { char kind; union { int whole; struct point point; }; };
int sparse[] = { [4] = 1, 2, [1] = 3 };
struct value marked = { .point.y = 7, .kind = 'p' };
struct point *origin = &(struct point){ 1, 2 };
const int SIDE = 3;

static inline int sum(struct point p) { return p.x + p.y; }

int triangle(int n)
{
    int rows[n][n + 1], flat[n], total = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j <= n; j++) rows[i][j] = flat[i] = j <= i;
    for (int i = 0; i < n; i++)
        for (int j = 0; j <= n; j++) total += rows[i][j];
    assert(sizeof flat == n * sizeof(int));
    return total;
}

int main(void)
{
    bool truth = 256;
    int64_t wide = 1LL << 40;
    int square[SIDE][SIDE] = { 0 }, far = 1, i = 9;
    assert(sizeof(int) == 4 && sizeof(struct value) == 12 && truth == true && wide >> 38 == 4);
    assert(sizeof sparse == 6 * sizeof(int) && sparse[5] == 2 && sparse[1] == 3);
    assert(marked.point.y == 7 && origin->y == 2 && sum((struct point){ .y = far }) == 1);
    for (int i = 0; i < 2000; i++) assert(triangle(4) == 10);
    assert(i == 9 && sizeof square == 36);
    switch (i) { case 1 ... 9: return 0; }
    return 1;
}
