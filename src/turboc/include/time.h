#include <stddef.h>

#define CLK_TCK 18.2
#define CLOCKS_PER_SEC CLK_TCK

typedef long time_t;
typedef long clock_t;

struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };
struct timeb { long time; short millitm, timezone, dstflag; };
