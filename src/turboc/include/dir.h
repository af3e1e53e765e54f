#define MAXPATH 80
#define MAXDRIVE 3
#define MAXDIR 66
#define MAXFILE 9
#define MAXEXT 5

/* What fnsplit found. */
#define WILDCARDS 1
#define EXTENSION 2
#define FILENAME 4
#define DIRECTORY 8
#define DRIVE 16

struct ffblk {
    char ff_reserved[21], ff_attrib;
    unsigned ff_ftime, ff_fdate;
    long ff_fsize;
    char ff_name[13];
};
