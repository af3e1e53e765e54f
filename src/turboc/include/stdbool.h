/* Not Turbo C's, but in programs that have been near a later compiler. */

#define bool _Bool
#define false 0
#define true 1
