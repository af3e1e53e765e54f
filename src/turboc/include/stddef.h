#ifdef __FLAT__
typedef unsigned long size_t;
typedef long ptrdiff_t;
#else
typedef unsigned size_t;
typedef int ptrdiff_t;
#endif

#ifdef __SMALL__
#define NULL 0
#else
#define NULL 0L
#endif

#define offsetof(type, member) ((size_t)&((type *)0)->member)
