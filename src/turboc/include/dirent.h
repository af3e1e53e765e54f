#include <dir.h>

struct dirent { char d_name[13]; };

typedef struct _folder {
    char pattern[MAXPATH + 4], is_over;
    struct ffblk next;
    struct dirent entry;
} DIR;
