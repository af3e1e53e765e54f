#include <stddef.h>

#define CLK_TCK 18.2
#define CLOCKS_PER_SEC 18.2

typedef long time_t;
typedef long clock_t;

struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
    long tc_system_fields[2];
};
struct timeb { long time; short millitm, timezone, dstflag; };

void ftime(void *time);
long clock(void);
long time(void *now);
extern char *asctime(const void *parts);
extern char *ctime(const long *time);
extern double difftime(long end, long start);
extern struct tm *gmtime(const long *time);
extern struct tm *localtime(const long *time);
extern long mktime(void *parts);
extern int strftime(char *text, unsigned long size, const char *format, const void *parts);
