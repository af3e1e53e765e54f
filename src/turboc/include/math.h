#define M_E 2.718281828459045
#define M_LOG2E 1.4426950408889634
#define M_LOG10E 0.4342944819032518
#define M_LN2 0.6931471805599453
#define M_LN10 2.302585092994046
#define M_PI 3.141592653589793
#define M_PI_2 1.5707963267948966
#define M_PI_4 0.7853981633974483
#define M_1_PI 0.3183098861837907
#define M_2_PI 0.6366197723675814
#define M_1_SQRTPI 0.5641895835477563
#define M_2_SQRTPI 1.1283791670955126
#define M_SQRT2 1.4142135623730951
#define M_SQRT_2 0.7071067811865476
#define M_SQRT1_2 M_SQRT_2
#define HUGE_VAL 1.7976931348623157e308
#define EDOM 33
#define ERANGE 34

struct complex { double x, y; };

/* A program may define matherr, but it is never called. */
struct exception { int type; char *name; double arg1, arg2, retval; };
typedef enum { DOMAIN = 1, SING, OVERFLOW, UNDERFLOW, TLOSS, PLOSS } _mexcep;

#define cabs(z) hypot((z).x, (z).y)
