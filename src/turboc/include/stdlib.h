#include <errno.h>
#include <stddef.h>

#define RAND_MAX 0x7fff
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1

typedef struct tc_division { int quot, rem; } div_t;

char *gcvt(double number, int digits, char *text);
char *itoa(int number, char *text, int radix);
char *ltoa(long number, char *text, int radix);
int rand(void);
int random(int limit);
void randomize(void);
void srand(unsigned seed);
int system(const char *command);
char *ultoa(unsigned long number, char *text, int radix);
extern void abort(void);
extern int abs(int number);
extern int atexit(void *function);
extern double atof(const char *text);
extern int atoi(const char *text);
extern long atol(const char *text);
extern void *bsearch(const void *key, const void *items, long count, long size, void *compare);
extern struct tc_division div(int dividend, int divisor);
extern char *ecvt(double number, int digits, int *point, int *sign);
extern void exit(int status);
extern char *fcvt(double number, int digits, int *point, int *sign);
extern char *getenv(const char *name);
extern long labs(long number);
extern void qsort(void *items, long count, long size, void *compare);
extern double strtod(const char *text, char **end);
extern long strtol(const char *text, char **end, int radix);
extern unsigned long strtoul(const char *text, char **end, int radix);
#define tc__exit(status) exit(status)
#define tc_max(a, b) ((a) > (b) ? (a) : (b))
#define tc_min(a, b) ((a) < (b) ? (a) : (b))
