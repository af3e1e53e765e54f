/* Larger than any system's own. */
typedef long double jmp_buf[64];

extern int _setjmp(void *place);
extern void _longjmp(void *place, int value);

#define setjmp(place) _setjmp(place)
#define longjmp(place, value) _longjmp(place, value)
