/* The preprocessor. */

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define TEXT(x) #x
#define EXPANDED(x) TEXT(x)
#define JOIN(x, y) x##y
#define FIRST(x, ...) x
#define REST(x, ...) __VA_ARGS__
#define TWICE(f, x) f(f(x))
#define NEXT(x) ((x) + \
    1)
#define HEADER <limits.h>
#include HEADER

int count = 1;
#define count (count + 1)

#if defined NOTHING || 2 * 3 != 6 || sizeof(long) != 4
#error never
#elif !defined(NEXT) && 1 / 0
It's not C, and is never read.
#else
#define CHOSEN 'c'
#endif

/* stdlib.h has a macro of this name. */
int max(int x, int y) { return 42; }

main()
{
    assert(!strcmp(TEXT( a  "b\n" ), "a \"b\\n\"") && !strcmp(EXPANDED(NEXT(2)), "((2) + 1)"));
    assert(JOIN(1, 2) == 12 && JOIN(, 3) == 3 && FIRST(1, 2, 3) == 1 && (REST(1, 2, 3)) == 3);
    assert(TWICE(NEXT, 5) == 7 && count == 2 && CHOSEN == 'c' && INT_MAX == 32767 && max(1, 2) == 42);
#line 500
    assert(__LINE__ == 500);
    return 0;
}
