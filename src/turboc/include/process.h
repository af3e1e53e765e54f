#include <stdlib.h>

#define P_WAIT 0
#define P_NOWAIT 1
#define P_OVERLAY 2

#define getpid() (_psp)
