int *tc_errno(void);

#define errno (*tc_errno())
#define ENOENT 2
#define EACCES 13
#define EDOM 33
#define ERANGE 34
