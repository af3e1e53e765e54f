/* Also stands for fcntl.h and sys\stat.h. */

#define O_RDONLY 1
#define O_WRONLY 2
#define O_RDWR 4
#define O_CREAT 0x100
#define O_TRUNC 0x200
#define O_EXCL 0x400
#define O_APPEND 0x800
#define O_TEXT 0x4000
#define O_BINARY 0x8000
#define S_IREAD 0x100
#define S_IWRITE 0x80
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

int access(const char *name, int mode);
int close(int handle);
int creat(const char *name, int mode);
int eof(int handle);
long filelength(int handle);
long lseek(int handle, long offset, int origin);
int open(const char *name, int flags, ...);
int read(int handle, void *bytes, unsigned count);
long tell(int handle);
int write(int handle, const void *bytes, unsigned count);
#define tc__close(handle) tc_close(handle)
#define tc__creat(name, attributes) tc_creat(name, attributes)
#define tc__open(name, flags) tc_open(name, flags)
#define tc__read(handle, bytes, count) tc_read(handle, bytes, count)
#define tc__write(handle, bytes, count) tc_write(handle, bytes, count)
#define tc_setmode(handle, mode) 0
