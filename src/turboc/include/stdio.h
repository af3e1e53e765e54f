#include <stdarg.h>
#include <stddef.h>

typedef struct { char hidden; } FILE;
typedef long fpos_t;

#define FOPEN_MAX 64
#define OPEN_MAX FOPEN_MAX
#define SYS_OPEN FOPEN_MAX
#define FILENAME_MAX 80
#define BUFSIZ 512
#define EOF (-1)
#define L_tmpnam 13
#define TMP_MAX 0xFFFF
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

extern FILE _streams[FOPEN_MAX];

#define stdin (&_streams[0])
#define stdout (&_streams[1])
#define stderr (&_streams[2])
#define stdaux (&_streams[3])
#define stdprn (&_streams[4])
