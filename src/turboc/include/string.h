#include <stddef.h>

/* Turbo C++'s forms for far pointers. Here the plain ones reach as far. */
#define _fmemcmp memcmp
#define _fmemcpy memcpy
#define _fmemmove memmove
#define _fmemset memset
#define _fstrcat strcat
#define _fstrcmp strcmp
#define _fstrcpy strcpy
#define _fstrlen strlen
