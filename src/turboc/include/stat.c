#include <io.h>

/* Every file is dated 1 January 1990. A size of -1 is a failure, and -2 a folder. */
static int describe(struct stat *status, long size)
{
    static struct stat blank;
    if (size == -1) return -1;
    *status = blank;
    status->st_mode = (size < 0 ? S_IFDIR | S_IEXEC : S_IFREG) | S_IREAD | S_IWRITE;
    status->st_nlink = 1;
    status->st_size = size < 0 ? 0 : size;
    status->st_atime = status->st_mtime = status->st_ctime = 631152000L;
    return 0;
}

int stat(const char *name, void *status) { return describe(status, __size_or_folder(name)); }
int fstat(int handle, void *status) { return describe(status, filelength(handle)); }
