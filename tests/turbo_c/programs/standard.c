/* The library that touches no file or device. Turbo C 2.01 passes this too. */
#include <alloc.h>
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <mem.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SAME(a, b) assert(strcmp(a, b) == 0)

char text[40];

void copying(void)
{
    SAME(strncat(strcat(strcpy(text, "ab"), "cd"), "efg", 2), "abcdef");
    assert(stpcpy(text, "xy") == text + 2 && strlen(text) == 2);
    assert(memcmp(strncpy(text, "q", 4), "q\0\0\0ef", 6) == 0);
    SAME(strrev(strupr(strdup("abc1"))), "1CBA");
    SAME(strnset(strset(strcpy(text, "abc"), 'x'), 'y', 2), "yyx");
    strcpy(text, "abcdef");
    memmove(text + 1, text, 4);
    SAME(text, "aabcdf");
    assert(memccpy(text, "12:4", ':', 4) == text + 3 && !memccpy(text, "12", ':', 2));
    setmem(text, 1, '0');
    SAME(text, "02:cdf");
    swab("badc", text, 4);
    SAME(text, "abcddf");
}

void comparing(void)
{
    char *path = "a/b/c";
    assert(strcmp("a", "\xe0") == -127 && strcmp("ab", "a") == 'b' && !strncmp("abc", "abd", 2));
    assert(stricmp("_", "a") == 30 && !strnicmp("ABx", "aby", 2) && memicmp("a", "C", 1) == -2);
    assert(strchr(path, '/') == path + 1 && strrchr(path, '/') == path + 3);
    assert(strchr(path, 0) == path + 5 && !strchr(path, 'x') && memchr(path, 'b', 5) == path + 2);
    assert(strstr(path, "b/") == path + 2 && strpbrk(path, "cb") == path + 2);
    assert(strspn(path, "/a") == 2 && strcspn(path, "c") == 4);
    SAME(strtok(strcpy(text, " one,, two"), " ,"), "one");
    SAME(strtok(NULL, " ,"), "two");
    assert(strtok(NULL, " ,") == NULL);
    SAME(strerror(ENOENT), "No such file or directory\n");
    assert(isspace('\n') == 1 && isdigit('0') == 2 && isalpha('a') == 8 && isxdigit('a') == 16);
    assert(ispunct('~') == 64 && toupper(0x1e61) == 'A' && tolower(-1) == -1 && !isprint(127));
}

void numbers(void)
{
    char *end;
    int point, sign;
    assert(atoi(" -12a") == -12 && atoi("70000") == 4464 && atof(" +.5e1x") == 5);
    assert(strtol("0x1fz", &end, 0) == 31 && *end == 'z' && strtol("017", NULL, 0) == 15);
    assert(strtol(" z", &end, 10) == 0 && *end == ' ' && strtod("2e", &end) == 2);
    assert(strtol("-99999999999", NULL, 10) == LONG_MIN && errno == ERANGE);
    assert(strtoul("99999999999", NULL, 10) == ULONG_MAX && strtol("ffffffff", NULL, 16) == -1);
    SAME(itoa(-1, text, 16), "ffff");
    SAME(ltoa(-70000L, text, 10), "-70000");
    SAME(ultoa(35, text, 36), "z");
    SAME(ecvt(-0.00123, 5, &point, &sign), "12300");
    assert(point == -2 && sign);
    SAME(fcvt(99.99, 1, &point, &sign), "1000");
    assert(point == 3 && !sign);
    assert(div(-7, 2).rem == -1 && ldiv(70000L, 2L).quot == 35000L && _rotl(0x8001, 1) == 3);
    assert(rand() == 346 && random(100) == 30 && labs(-70000L) == 70000L);
}

void mathematics(void)
{
    static double coefficients[] = {1, 2, 3};
    errno = 0;
    assert(pow(5, 3) == 125 && log10(1000) == 3 && fmod(1, 0) == 0 && errno == 0);
    assert(exp(1000) == DBL_MAX && errno == ERANGE);
    assert(log(0) == -DBL_MAX && errno == EDOM && pow(-2, 0.5) == 0);
    assert(poly(2, 2, coefficients) == 17 && pow10(2) == 100);
}

int ascending(int *a, int *b) { return *a - *b; }

void sorting(void)
{
    int list[51], i, key = 17;
    size_t count = 50;
    for (i = 0; i < 50; i++) list[i] = i * 37 % 50;
    qsort(list, 50, sizeof *list, ascending);
    for (i = 0; i < 50; i++) assert(bsearch(&i, list, 50, sizeof *list, ascending) == list + i);
    assert(!bsearch(&i, list, 50, sizeof *list, ascending));
    assert(lfind(&key, list, &count, sizeof *list, ascending) == list + 17);
    assert(lsearch(&i, list, &count, sizeof *list, ascending) == list + 50 && count == 51);
}

void heap(void)
{
    unsigned before = coreleft();
    char **names = calloc(2, sizeof *names);
    char huge *big = farmalloc(100000L);
    assert(malloc(0) == NULL && coreleft() < before && before > 40000U);
    names[1] = "kept";
    names = realloc(names, 1000);
    assert(names[0] == NULL);
    SAME(names[1], "kept");
    assert(realloc(names, 0) == NULL);
    big[99999L] = 7;
    assert(big[99999L] == 7);
    farfree((char far *)big);
}

void calendar(void)
{
    time_t winter = 631370880L, summer = winter + 197 * 86400L;
    SAME(asctime(gmtime(&winter)), "Wed Jan 03 12:48:00 1990\n");
    putenv("TZ=PST8PDT");
    tzset();
    SAME(getenv("TZ"), "PST8PDT");
    SAME(ctime(&winter), "Wed Jan 03 04:48:00 1990\n");
    SAME(ctime(&summer), "Thu Jul 19 05:48:00 1990\n");
    assert(localtime(&summer)->tm_isdst && localtime(&summer)->tm_yday == 199);
}

int caught;
void catch(int number) { caught = number; }

main()
{
    copying();
    comparing();
    numbers();
    mathematics();
    sorting();
    heap();
    calendar();
    assert(signal(SIGTERM, catch) == SIG_DFL && raise(SIGTERM) == 0 && caught == SIGTERM);
    return 0;
}
