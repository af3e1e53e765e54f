/* These are Turbo C's in every model, since programs divide rand() by MAXINT. */

#define BITSPERBYTE 8
#define MAXSHORT 0x7fff
#define MAXINT 0x7fff
#define MAXLONG 0x7fffffffL
#define HIBITS 0x8000
#define HIBITI 0x8000
#define HIBITL 0x80000000
#define MINFLOAT 8.43e-37
#define MAXFLOAT 3.37e38
#define MINDOUBLE 2.225074e-308
#define MAXDOUBLE 1.797693e308
#define FMINEXP (-37)
#define FMAXEXP 38
#define DMINEXP (-307)
#define DMAXEXP 308
#define FSIGNIF 24
#define DSIGNIF 53
#define FMAXPOWTWO 127
#define DMAXPOWTWO 1023
#define LN_MINDOUBLE (-708.4)
#define LN_MAXDOUBLE 709.78
