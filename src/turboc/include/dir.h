#define MAXPATH 80
#define MAXDRIVE 3
#define MAXDIR 66
#define MAXFILE 9
#define MAXEXT 5

struct ffblk {
    char ff_reserved[21], ff_attrib;
    unsigned ff_ftime, ff_fdate;
    long ff_fsize;
    char ff_name[13];
};

int chdir(const char *name);
int mkdir(const char *name);
int rmdir(const char *name);
extern char *getcwd(char *name, unsigned long size);
