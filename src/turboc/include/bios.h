#include <registers.h>

#define _KEYBRD_READ 0
#define _KEYBRD_READY 1
#define _KEYBRD_SHIFTSTATUS 2

int bioskey(int command);
long biostime(int command, long ticks);
#define tc__bios_keybrd(command) tc_bioskey(command)
